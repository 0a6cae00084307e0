"""A position as it is stored. Cards are their rows' numbers in the pack; -1 is no card or no seat."""

from typing import Any

from parlour.core.pile import Pile
from parlour.games.gustavor.engine.box import NO_CARD
from parlour.games.gustavor.engine.pieces import Player
from parlour.games.gustavor.engine.position import Phase, Position
from parlour.games.gustavor.engine.view import kinds_used


def save(position: Position) -> dict[str, Any]:
    return {
        "players": [
            {
                "line_up": player.line_up.copy(),
                "treasures": player.treasures,
                "kinds": kinds_used(position.box, player),
            }
            for player in position.players
        ],
        "pile": position.pile.cards(),
        "discards": position.discards.copy(),
        "treasures": position.treasures,
        "phase": position.phase.value,
        "on_turn": position.on_turn,
        "turns": position.turns,
        "drawn": position.drawn,
        "swaps": position.swaps,
        "defender": position.defender,
        "victor": position.victor,
        "offered": position.offered,
        "winner": position.winner,
    }


def load(position: Position, stored: dict[str, Any]) -> None:
    box = position.box
    for seat, player in enumerate(stored["players"]):
        used = sum([1 << box.kinds.index(kind) for kind in player["kinds"]])
        position.players.append(Player(seat, list(player["line_up"]), player["treasures"], used))
    position.pile = Pile.of(stored["pile"])
    position.discards = list(stored["discards"])
    position.treasures = stored["treasures"]
    position.phase = Phase(stored["phase"])
    position.on_turn = stored["on_turn"]
    position.turns = stored["turns"]
    position.drawn = stored["drawn"]
    position.swaps = stored["swaps"]
    position.defender = stored["defender"]
    position.victor = stored["victor"]
    position.offered = stored["offered"]
    position.winner = stored["winner"]
    if len(position.players) != box.players:
        raise ValueError(f"it is for {len(position.players)} players")
    if cards_in_play(position) != sorted(box.characters + box.conflicts + box.rocks_and_devols):
        raise ValueError("its cards are not this pack's")


def cards_in_play(position: Position) -> list[int]:
    cards = (
        position.pile.cards()
        + position.discards
        + [card for player in position.players for card in player.line_up]
    )
    return sorted(cards if position.drawn == NO_CARD else [*cards, position.drawn])
