"""What happened, and who may know of it.

A *viewer* is a seat, `SPECTATOR` or `REFEREE`. An *audience* is a set of viewers, held as a bit mask.
"""

from typing import TYPE_CHECKING, Any, Final, final

if TYPE_CHECKING:
    from parlour.core.contract import State

MOST_SEATS: Final = 7
SPECTATOR: Final = 7
REFEREE: Final = 8
"""Sees everything. No client is shown this viewer's table before the game is over."""

NOBODY: Final = 0
EVERYONE: Final = 0xFF


def only(seat: int) -> int:
    """The audience of one seat. Audiences combine with `|`."""
    return 1 << seat


def sees(viewer: int, audience: int) -> bool:
    return viewer == REFEREE or audience >> viewer & 1 == 1


def seats_in(audience: int) -> list[int] | None:
    """An audience as it is stored: its seats, or None for everyone."""
    if audience == EVERYONE:
        return None
    return [seat for seat in range(MOST_SEATS) if audience >> seat & 1]


def audience_of(seats: list[int] | None) -> int:
    """The inverse of `seats_in`."""
    if seats is None:
        return EVERYONE
    audience = NOBODY
    for seat in seats:
        audience |= only(seat)
    return audience


@final
class Event:
    """One thing that happened. Everyone gets its `facts`; only the audience `seen_by` gets its `secret`.

    Both are JSON-ready, and name cards rather than number them. A `private` event is not known to have
    happened outside that audience. A `fleeting` one tells something that the state does not keep, such
    as a card shown and then shuffled away; the contract suite takes any other such news for a leak.
    """

    def __init__(
        self,
        kind: str,
        seat: int | None,
        facts: dict[str, Any],
        secret: dict[str, Any] | None = None,
        seen_by: int = NOBODY,
        private: bool = False,
        fleeting: bool = False,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.facts = facts
        self.secret = secret
        self.seen_by = seen_by
        self.private = private
        self.fleeting = fleeting

    def shown_to(self, viewer: int) -> dict[str, Any] | None:
        """The event as one flat dict, with its `kind` and `seat`, or None if it is not for this viewer."""
        admitted = sees(viewer, self.seen_by)
        if self.private and not admitted:
            return None
        shown: dict[str, Any] = {"kind": self.kind, "seat": self.seat, **self.facts}
        if admitted and self.secret is not None:
            shown.update(self.secret)
        return shown

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = {"kind": self.kind, "seat": self.seat, "facts": self.facts}
        if self.secret is not None or self.private:
            stored.update(secret=self.secret, seen_by=seats_in(self.seen_by), private=self.private)
        return stored

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Event":
        seen_by = audience_of(stored.get("seen_by", []))
        private = stored.get("private", False)
        return Event(stored["kind"], stored["seat"], stored["facts"], stored.get("secret"), seen_by, private)


@final
class Scene:
    """A moment that a table pauses on: some events, and a copy of the state just after them.

    `reveals` says that somebody learnt a hidden card or a chance result, which no undo can take back.
    Only a move's last scene can be played on from; the earlier ones are for `view` and `snapshot`.
    """

    def __init__(self, events: list[Event], state: "State", reveals: bool) -> None:
        self.events = events
        self.state = state
        self.reveals = reveals

    def shown_to(self, viewer: int) -> list[dict[str, Any]]:
        shown = [event.shown_to(viewer) for event in self.events]
        return [event for event in shown if event is not None]


@final
class Log:
    """Gathers a move's events into scenes. A state has one only while somebody is watching it."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.events: list[Event] = []
        self.reveals = False

    def close_scene(self, state: "State") -> None:
        self.scenes.append(Scene(self.events, state, self.reveals))
        self.events = []
        self.reveals = False
