"""The clock. It counts from when a question could be on the screen, and only once everybody has come."""

import time
from collections.abc import Sequence

from parlour.core import SPECTATOR, Presenter
from parlour.tables.entry import Author, Entry
from parlour.tables.head import Head

SLOWEST_PACE = 1.6
"""The slowest choice under Pace, in templates/table/shell.html."""


def allow_for_scenes(head: Head, presenter: Presenter, entries: Sequence[Entry]) -> None:
    """Notes how long these entries take to watch. Only public events count, as everyone sees the deadline."""
    now = time.time()
    for entry in entries:
        shown = filter(None, (scene.shown_to(SPECTATOR) for scene in entry.scenes))
        seconds = SLOWEST_PACE * sum(map(presenter.pace, shown))
        for number, seat in enumerate(head.seats):
            # A page skips what it has yet to show when its own person moves.
            caught_up = entry.author is Author.PERSON and entry.seat == number
            seat.watching_until = (now if caught_up else max(now, seat.watching_until)) + seconds


def start(head: Head) -> None:
    """No clock runs for the last of several people, since nobody is waiting for them."""
    present = [seat for seat in head.people if not head.seats[seat].covered]
    everyone_came = not any(head.seats[seat].awaited for seat in present)
    head.deadline = None
    if (
        head.clock
        and head.to_act in present
        and everyone_came
        and (len(present) > 1 or not head.among_people)
    ):
        head.deadline = max(time.time(), head.seats[head.to_act].watching_until) + head.clock


def await_people(head: Head, here: str) -> None:
    """Holds the clock of a game that is about to start, for everyone but the visitor who started it."""
    for seat in head.seats:
        seat.awaited = bool(head.clock) and seat.is_person and seat.visitor != here


def arrive(head: Head, seats: Sequence[int]) -> None:
    if awaited := [seat for seat in seats if head.seats[seat].awaited]:
        for seat in awaited:
            head.seats[seat].awaited = False
        start(head)
