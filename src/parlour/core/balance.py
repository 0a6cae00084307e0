"""How a game lets the lab measure what each of its pieces is worth.

Who holds a card at the end says little, since winners come to hold more of everything. So the lab plays
*trials*: games in which seats are handed pieces by lot before anyone moves.
"""

import itertools
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from parlour.core.contract import State

Lot: TypeAlias = Callable[[int, str], str]
"""Given a seat and a pool's name, draws one of the pool's pieces for that seat."""


def distinct_names(pieces: Sequence[tuple[str, str]]) -> list[str]:
    """Each piece's name, followed by its description where another piece has the same name.

    Pieces that are still alike are numbered, so that no two are ever counted as one.
    """
    uses = Counter(name for name, _ in pieces)
    names: dict[str, None] = {}
    for name, description in pieces:
        label = name if uses[name] == 1 else f"{name} ({description})"
        numbered = (f"{label} #{number}" for number in itertools.count(2))
        names[next(each for each in itertools.chain([label], numbered) if each not in names)] = None
    return list(names)


class Balance(ABC):
    method: str
    """Tells a designer what a seat is handed in a trial, and which pieces are not measured."""

    pools: Mapping[str, Sequence[str]]
    """The pieces' names, under a plural such as "characters". A piece is compared with the rest of its pool."""

    @abstractmethod
    def start(self, seed: int, lot: Lot) -> State:
        """A new game in which each seat has the pieces that were drawn for it."""

    def is_passive(self, piece: str) -> bool:
        """Whether the piece has its effect without a bot choosing to use it."""
        return True

    def used_by(self, state: Any, action: int) -> str | None:
        """The piece, if any, that the seat to act is about to put to use with this action."""
        return None
