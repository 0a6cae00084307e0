"""How a game tells the lab what became of each seat's pieces in one simulated game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

PASSED_OVER = ""
"""What a piece was short of in a turn in which it could have been played."""


def turn_of(seat: int, turns: int, starter: int, players: int) -> int:
    """How many turns a seat has begun, when the table has begun so many. It is at least 1."""
    return max(1, (turns - 1 - (seat - starter) % players) // players + 1)


@dataclass
class Holding:
    """A piece that a seat held, up to the turn of its own in which it first `played` it, if it did."""

    played: int = 0
    turns_kept: int = 0
    short_of: Counter[str] = field(default_factory=Counter)


@dataclass
class Notes:
    """What a watcher saw of one seat.

    `dealt` is what chance alone gave it at the start. If it lost by its own move, `self_defeat` says how, in words
    that follow "A player", and `undone_by` names the piece that did it, if one did.
    """

    holdings: dict[str, Holding] = field(default_factory=dict)
    dealt: tuple[str, ...] = ()
    self_defeat: str = ""
    undone_by: str = ""

    def play(self, piece: str, turn: int) -> None:
        holding = self.holdings.setdefault(piece, Holding())
        holding.played = holding.played or turn

    def has_played(self, piece: str) -> bool:
        return piece in self.holdings and self.holdings[piece].played > 0

    def keep(self, piece: str, short_of: Iterable[str]) -> None:
        """Notes that a turn ended with the piece in hand."""
        holding = self.holdings.setdefault(piece, Holding())
        if not holding.played:
            holding.turns_kept += 1
            holding.short_of.update(short_of)


class Watcher:
    """Follows one game. It sees the true state, and must not change it."""

    def __init__(self, players: int) -> None:
        self.seats = [Notes() for _ in range(players)]

    def before(self, state: Any, action: int) -> None:
        """Is called with each action that is about to be applied."""

    def finish(self, state: Any) -> None:
        """Is called with the last state."""
