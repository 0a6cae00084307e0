"""A position as it is stored. Cards are their rows' numbers in the pack; -1 is no card or no seat."""

from typing import Any

from parlour.core.pile import Pile
from parlour.games.gustavor.engine.cards import NO_CARD
from parlour.games.gustavor.engine.position import Phase, Player, Position
from parlour.games.gustavor.engine.view import kinds_used


def save(table: Position) -> dict[str, Any]:
    return {
        "players": [
            {
                "line_up": player.line_up.copy(),
                "treasures": player.treasures,
                "kinds": kinds_used(table.box, player),
            }
            for player in table.players
        ],
        "pile": table.pile.cards(),
        "discards": table.discards.copy(),
        "treasures": table.treasures,
        "phase": table.phase.value,
        "on_turn": table.on_turn,
        "turns": table.turns,
        "drawn": table.drawn,
        "swaps": table.swaps,
        "defender": table.defender,
        "victor": table.victor,
        "offered": table.offered,
        "winner": table.winner,
    }


def load(table: Position, stored: dict[str, Any]) -> None:
    box = table.box
    for seat, player in enumerate(stored["players"]):
        used = sum([1 << box.kinds.index(kind) for kind in player["kinds"]])
        table.players.append(Player(seat, list(player["line_up"]), player["treasures"], used))
    table.pile = Pile.of(stored["pile"])
    table.discards = list(stored["discards"])
    table.treasures = stored["treasures"]
    table.phase = Phase(stored["phase"])
    table.on_turn = stored["on_turn"]
    table.turns = stored["turns"]
    table.drawn = stored["drawn"]
    table.swaps = stored["swaps"]
    table.defender = stored["defender"]
    table.victor = stored["victor"]
    table.offered = stored["offered"]
    table.winner = stored["winner"]
    if len(table.players) != box.players:
        raise ValueError(f"it is for {len(table.players)} players")
    if cards_in_play(table) != sorted(box.characters + box.conflicts + box.rocks_and_devols):
        raise ValueError("its cards are not this pack's")


def cards_in_play(table: Position) -> list[int]:
    cards = (
        table.pile.cards() + table.discards + [card for player in table.players for card in player.line_up]
    )
    return sorted(cards if table.drawn == NO_CARD else [*cards, table.drawn])
