"""The optional hook by which a designer tries one piece of a pack, at a table that they can rearrange."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from parlour.core.contract import Json
from parlour.core.events import Scene
from parlour.core.pack import Pack

OPENING_EVENT = "workbench"
"""The kind of a workbench's first event."""


@dataclass(frozen=True)
class Edit:
    """A change by hand. It comes from a request, so any field may hold anything of its type.

    | verb | does |
    |---|---|
    | put | Puts a new piece called `name` in a `place` of a `seat`. |
    | move | Moves the piece that has this `handle` and `name` there. |
    | supply | Gives a `seat` a `count` of the supply `name`, or of each if that is empty. Below 0, it takes. |
    | turn | Gives a `seat` the turn. |

    Any other verb is one of a piece's `tools`. With `triggers`, other pieces react as they would in play.
    """

    verb: str
    seat: int = 0
    place: str = ""
    name: str = ""
    handle: str = ""
    count: int = 1
    triggers: bool = False


@dataclass(frozen=True)
class Piece:
    """`handle` tells the game where it lies, and `tools` has the label of each verb that it takes besides "move"."""

    name: str
    handle: str
    note: str = ""
    tools: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Area:
    """One of a seat's zones. A `folded` one is shown only when asked for."""

    title: str
    pieces: Sequence[Piece]
    folded: bool = False


class Workbench(ABC):
    """`Game.workbench_type` names the class, and an instance serves one game. One person holds all of its seats."""

    table: ClassVar[str]
    """The table of the pack whose rows can be tried."""
    noun: ClassVar[str]
    """What one of those is called, as in "Try this card"."""
    names: ClassVar[tuple[str, ...]]
    """The seats."""
    places: ClassVar[Mapping[str, str]]
    """Where a seat's piece can be put, each with its label."""
    supplies_title: ClassVar[str] = "Supplies"
    orders: ClassVar[Mapping[str, object]] = {}
    """The standing orders that every seat starts with."""

    def __init__(self, game: Any) -> None:
        self.game = game

    @classmethod
    def leaves_out(cls, table: str, row: Json) -> bool:
        """Whether a row has no bearing on a trial, and so must not stand in the way of one."""
        return False

    @classmethod
    def prepare(cls, pack: Pack, name: str) -> tuple[Pack, Json]:
        """The pack and the options with which to try a piece. The pack must still pass its check."""
        return pack, {}

    @abstractmethod
    def opening(self, name: str, seed: int) -> list[Scene]:
        """A position in which the piece can be seen to work. The first event is of the kind `OPENING_EVENT`."""

    @abstractmethod
    def pieces(self) -> Sequence[str]:
        """The names of all that can be put on the table."""

    def supplies(self) -> Sequence[str]:
        """The names of what a seat has amounts of."""
        return ()

    def waits_at(self, state: Any) -> bool:
        """Whether play stops here though the seat has no choice, so that the table can be looked at and changed."""
        return True

    @abstractmethod
    def areas(self, state: Any, seat: int) -> Sequence[Area]:
        """All that a seat has, hidden or not."""

    @abstractmethod
    def change(self, state: Any, edit: Edit) -> list[Scene]:
        """What an edit comes to, up to the next decision, or `BadInput`. The state is a copy, and can be changed."""
