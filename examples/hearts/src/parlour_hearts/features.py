"""A view as numbers, for learning agents. Seats are listed from the observer's own, clockwise."""

from collections.abc import Iterable

from parlour.core import Json, one_hot
from parlour_hearts.engine.cards import ALL_POINTS, DECK_SIZE, NAMES, SUITS
from parlour_hearts.engine.position import DIRECTIONS, SEATS

NUMBERS = {name: card for card, name in enumerate(NAMES)}


def marks(*groups: Iterable[str]) -> list[float]:
    """For each group of cards, a 1 in the place of each card in it."""
    block = [0.0] * (DECK_SIZE * len(groups))
    for place, names in enumerate(groups):
        for name in names:
            block[place * DECK_SIZE + NUMBERS[name]] = 1.0
    return block


def features(view: Json, seat: int) -> dict[str, list[float]]:
    seats = [(seat + step) % SEATS for step in range(SEATS)]
    players = [view["players"][each] for each in seats]
    trick = view["trick"]
    return {
        "passing": [float(view["phase"] == "passing")],
        "pass_direction": one_hot(view["pass_direction"], DIRECTIONS),
        "hearts_broken": [float(view["hearts_broken"])],
        "hand": marks(view["hand"]),
        "passed": marks(view["passed"]),
        "received": marks(view["received"]),
        "leader": one_hot(trick[0]["seat"] if trick else None, seats),
        "suit_led": one_hot(NUMBERS[trick[0]["card"]] % len(SUITS) if trick else None, range(len(SUITS))),
        "trick": marks(play["card"] for play in trick),
        "played": marks(*(player["played"] for player in players)),
        "out_of": [float(suit in player["out_of"]) for player in players for suit in SUITS],
        "points": [player["points"] / ALL_POINTS for player in players],
    }
