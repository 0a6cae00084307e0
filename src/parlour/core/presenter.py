"""A game in words, for the browser and the terminal.

Everything here but `automatic` is made from one viewer's view and events, so it cannot leak. `names` are
the players' names by seat. All results are plain text, never markup.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from parlour.core.contract import Json, State
from parlour.core.options import Option

if TYPE_CHECKING:
    from parlour.core.game import Game


@dataclass(frozen=True)
class Prompt:
    """What a seat is asked. `tip` explains this `kind` of decision in a line, the first time it comes up."""

    text: str
    kind: str = ""
    tip: str = ""
    rule: str = ""


@dataclass(frozen=True)
class Outcome:
    """Why the game ended, and the score taken apart: a row for each seat, a cell for each heading."""

    reason: str
    headings: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()


class Presenter:
    """Gives any game plain but usable words. A game overrides what it can say better."""

    orders: ClassVar[tuple[Option, ...]] = ()
    """The standing orders that each player can set for their own seat."""

    def __init__(self, game: "Game") -> None:
        self.game = game

    def narrate(self, event: Json, names: Sequence[str]) -> str | None:
        """The log's line for an event, or None if it gets none."""
        who = "" if event["seat"] is None else f"{names[event['seat']]}: "
        facts = ", ".join(f"{key} {value}" for key, value in event.items() if key not in ("kind", "seat"))
        return f"{who}{event['kind']}" + (f" ({facts})" if facts else "")

    def prompt(self, view: Json, seat: int, names: Sequence[str]) -> Prompt:
        """What the seat is asked, when it is to act."""
        return Prompt("Choose a move.")

    def label(self, view: Json, action: str, names: Sequence[str]) -> str:
        """What a button or a menu calls the legal action with this text."""
        return action

    def board_line(
        self, event: Json, view: Callable[[], Json], names: Sequence[str]
    ) -> tuple[str | None, str]:
        """`narrate` for a browser, which draws a map where a terminal prints its codes.

        It gives the line, and the place that picking the line should show, or "". `view()` is the scene's.
        """
        return self.narrate(event, names), ""

    def board_label(self, view: Json, action: str, names: Sequence[str]) -> str:
        """`label` for a browser, likewise."""
        return self.label(view, action, names)

    def outcome(self, view: Json, names: Sequence[str]) -> Outcome:
        return Outcome("The game is over.")

    def standings(self, view: Json) -> Sequence[tuple[float, ...]]:
        """How well each seat stands at the end, higher being better. By default all are level.

        It picks the winner when the seat that finished on top had resigned.
        """
        return [()] * self.game.players

    def text(self, view: Json, seat: int | None, names: Sequence[str]) -> str:
        """The table, drawn for a terminal."""
        return "\n".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in view.items())

    def context(self, view: Json, events: Sequence[Json]) -> Json:
        """Extra values for the game's templates, such as geometry or the pack's card text."""
        return {}

    def pace(self, events: Sequence[Json]) -> float:
        """For how many seconds a table shows a scene with these events."""
        return 0.9 if events else 0.0

    def automatic(self, state: State, orders: Mapping[str, object], among_people: bool) -> int | None:
        """The action to take for the person who is to act without asking them, if there is one.

        An instant answer shows other people that there was no choice. So by default a lone action is taken
        only where the game has no secrets or nobody else is there to notice.
        """
        legal = state.legal_actions()
        if len(legal) == 1 and not (among_people and self.game.has_secrets):
            return legal[0]
        return None
