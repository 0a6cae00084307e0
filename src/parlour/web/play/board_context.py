"""What a game's templates are given. It is made from one viewer's view, and holds no state."""

from collections.abc import Callable, Sequence
from functools import cached_property

from markupsafe import Markup, escape

from parlour.core import REFEREE, SPECTATOR, Json, Prompt, State

Macro = Callable[..., str]


def view_for(state: State, viewer: int) -> Json:
    if viewer == REFEREE:
        return state.full_view()
    return state.view(None if viewer == SPECTATOR else viewer)


class BoardContext:
    """One moment at the table. Templates know it as `t`, and docs/tables.md lists what it offers."""

    def __init__(
        self,
        state: State,
        viewer: int,
        names: Sequence[str],
        events: Sequence[Json] = (),
        asked: bool = False,
    ) -> None:
        self._presenter = state.game.presenter()
        self._pack = state.game.pack
        self._drawn: set[str] = set()
        self.view = view_for(state, viewer)
        self.seat = viewer if viewer < SPECTATOR else None
        self.names = names
        self.events = events
        self._last_events = {event["kind"]: event for event in events}
        self.offered = [state.describe(action) for action in state.legal_actions()] if asked else []
        self.asked = bool(self.offered)
        self._legal = frozenset(self.offered)
        first = self.seat or 0
        self.seats = [(first + step) % len(names) for step in range(len(names))]

    @cached_property
    def extra(self) -> Json:
        return self._presenter.context(self.view, self.events)

    @cached_property
    def prompt(self) -> Prompt | None:
        if self.seat is None or not self.offered:
            return None
        return self._presenter.prompt(self.view, self.seat, self.names)

    def happened(self, kind: str) -> Json | None:
        return self._last_events.get(kind)

    def picture(self, piece: Json | str) -> str | None:
        return self._pack.picture(piece)

    def can(self, action: str) -> bool:
        return action in self._legal

    def label(self, action: str) -> str:
        return self._presenter.board_label(self.view, action, self.names)

    def act(self, action: str, name: str) -> Markup:
        """Attributes for a thing that sends an action when picked. If it is illegal, picking says why."""
        if not self.offered:
            return Markup(f'role="img" aria-label="{escape(name)}"')
        if action in self._legal:
            self._drawn.add(action)
            status = 'data-legal tabindex="0"'
        else:
            status = 'aria-disabled="true" tabindex="-1"'
        return Markup(f'role="button" aria-label="{escape(name)}" data-act="{escape(action)}" {status}')

    def handled(self, *actions: str) -> str:
        """Says that the game's own script offers these, so that they get no button."""
        self._drawn.update(actions)
        return ""

    def region(self, name: str, macro: Macro, *arguments: object) -> str:
        """A part of the page that seldom changes. Here it is drawn in place: `regions.py` does better."""
        return macro(self, *arguments)

    def place(self, name: str, markup: str) -> str:
        """A region that has been drawn already."""
        return markup

    def undrawn(self) -> list[str]:
        return [action for action in self.offered if action not in self._drawn]
