"""How a game lets the lab measure what each of its pieces is worth.

Who holds a card at the end says little, since winners come to hold more of everything. So the lab plays
*trials*: games in which seats are handed pieces by lot before anyone moves.
"""

import itertools
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeAlias

from parlour.core.contract import Json, State
from parlour.core.deck_space import DeckSpace
from parlour.core.watching import Watcher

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


@dataclass(frozen=True)
class Loop:
    """Cards that can be used in turn again and again, as `actions` show when they are played from `start`.

    `result` is a sentence on what comes of it, and `outlets` are other cards that can spend that.
    """

    cards: tuple[str, ...]
    result: str
    outlets: tuple[str, ...]
    start: State
    actions: tuple[int, ...]

    def to_json(self) -> Json:
        return {"cards": list(self.cards), "result": self.result, "outlets": list(self.outlets)}


@dataclass(frozen=True)
class Loops:
    """A search is not `complete` if it reached its limit of work."""

    found: tuple[Loop, ...] = ()
    complete: bool = True


@dataclass(frozen=True)
class Bargain:
    """What a card costs, and about what it is worth, in any units that are the same for all cards."""

    price: int
    worth: float

    @property
    def value(self) -> float:
        return self.worth / self.price


class Cure(Enum):
    WEAKER = "weaker"
    STRONGER = "stronger"
    EASIER = "easier to play"
    LIMITED = "unable to loop"


@dataclass(frozen=True)
class Lever:
    """A cell that bears on a piece, with values that change it more and more. `row` is one of `Pack.tables`."""

    table: str
    row: Json
    column: str
    values: tuple[str, ...]

    @classmethod
    def counting(cls, table: str, row: Json, column: str, cure: Cure, lowest: int = 0) -> "Lever | None":
        """For a cell that holds a number, of which more is stronger."""
        now = row.get(column)
        if not isinstance(now, int) or cure not in (Cure.WEAKER, Cure.STRONGER):
            return None
        numbers = range(now - 1, lowest - 1, -1) if cure is Cure.WEAKER else range(now + 1, now + 6)
        return cls(table, row, column, tuple(map(str, numbers))) if numbers else None


class Balance(ABC):
    method: str
    """Tells a designer what a seat is handed in a trial, and which pieces are not measured."""

    pools: Mapping[str, Sequence[str]]
    """The pieces' names, under a plural such as "characters". A piece is compared with the rest of its pool."""

    short_game: int = 0
    """A game that is won within so many of the winner's turns is very short."""

    @abstractmethod
    def start(self, seed: int, lot: Lot) -> State:
        """A new game in which each seat has the pieces that were drawn for it."""

    def is_passive(self, piece: str) -> bool:
        """Whether the piece has its effect without a bot choosing to use it."""
        return True

    def used_by(self, state: Any, action: int) -> str | None:
        """The piece, if any, that the seat to act is about to put to use with this action."""
        return None

    def watcher(self, state: Any) -> Watcher | None:
        """What follows a game or trial from this, its first state, for the report's figures on each card."""
        return None

    def needs_playing(self, piece: str) -> bool:
        """Whether a piece that the watcher saw held is of no use until it is played."""
        return True

    def bargains(self) -> Mapping[str, Bargain]:
        """The cards that have a price, and whose worth can be told from their print."""
        return {}

    def loops(self) -> Loops | None:
        """None in a game that can have none."""
        return None

    def deck_space(self) -> DeckSpace | None:
        """Without it, `parlour explore` refuses the game."""
        return None

    def lever(self, piece: str, cure: Cure) -> Lever | None:
        """What `tune` should vary to mend a finding about this piece."""
        return None
