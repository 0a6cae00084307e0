"""A view as numbers, for learning agents. Seats are listed from the observer's own, clockwise."""

from parlour.core import Json, one_hot
from parlour.games.gustavor.engine.box import LINE_UP, Box
from parlour.games.gustavor.engine.line_up import MOST_SWAPS
from parlour.games.gustavor.engine.position import Phase


def features(box: Box, view: Json, seat: int) -> dict[str, list[float]]:
    seats = [(seat + step) % box.players for step in range(box.players)]
    players = [view["players"][each] for each in seats]
    conflict = view["conflict"] or {}
    drawn = view["drawn"] or {}
    positions = range(1, LINE_UP + 1)
    scale = max(1, max([abs(card.points) for card in box.cards]))
    discarded = [card["name"] for card in view["discards"]]
    copies: dict[str, int] = {}
    for card in box.cards:
        copies[card.name] = copies.get(card.name, 0) + card.count

    def character(card: Json) -> list[float]:
        return [
            card.get("points", 0) / scale,
            card.get("type") == "prince",
            *one_hot(card.get("kind"), box.kinds),
        ]

    return {
        "seat": one_hot(seat, range(box.players)),
        "phase": one_hot(view["phase"], [phase.value for phase in Phase]),
        "on_turn": one_hot(view["on_turn"], seats),
        "line_ups": [float(n) for player in players for card in player["line_up"] for n in character(card)],
        "chests": [player["treasures"] / box.treasures for player in players],
        "kinds_used": [float(kind in player["kinds_used"]) for player in players for kind in box.kinds],
        "drawn": [
            *map(float, character(drawn)),
            *[float(at in drawn.get("positions", ())) for at in positions],
        ],
        "conflict_on_top": [float(view["pile"]["conflict_on_top"])],
        "swaps": [view["swaps"] / MOST_SWAPS],
        "loser": one_hot(conflict.get("loser"), seats),
        "offered": one_hot(conflict.get("offered"), positions),
        "discards": [discarded.count(name) / max(count, 1) for name, count in copies.items()],
    }
