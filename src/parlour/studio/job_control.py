"""Admitting a long job of the studio, and keeping in touch with the database while it runs."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from parlour.store import StoreUnavailable
from parlour.store.jobs import Jobs, Stored
from parlour.tables.errors import TooMuch

BEAT_SECONDS = 0.5


def admit(store: Jobs[Stored], new: Stored, most: int, owner_is_busy: str, server_is_busy: str) -> None:
    """Takes a job out again and raises `TooMuch`, if its owner has another, or `most` others are running.

    It is entered before the others are counted, so servers that race cannot pass the limit together.
    """
    busy_for = [each.owner for each in store.live() if each.id != new.id]
    if new.owner in busy_for or len(busy_for) >= most:
        store.delete(new.owner, new.id)
        raise TooMuch(owner_is_busy if new.owner in busy_for else server_is_busy)


class Progress:
    def __init__(self) -> None:
        self.done = 0

    def tick(self) -> None:
        self.done += 1


@contextmanager
def reported(
    store: Jobs[Stored], id: str, stop: threading.Event, seconds: float = math.inf
) -> Iterator[Progress]:
    """Tells the store of a job's progress, even while it makes none.

    It sets `stop` once the job has been stopped or deleted, on any server, or has run for so many seconds.
    """
    progress, over, deadline = Progress(), threading.Event(), time.monotonic() + seconds

    def keep_in_touch() -> None:
        while not over.wait(BEAT_SECONDS):
            with suppress(StoreUnavailable):
                if not store.beat(id, progress.done):
                    stop.set()
            if time.monotonic() > deadline:
                stop.set()

    threading.Thread(target=keep_in_touch, daemon=True).start()
    try:
        yield progress
    finally:
        over.set()
