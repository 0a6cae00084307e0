"""Keeping the database small: expiring tables, archiving finished ones, and giving room back to the disk."""

import threading
import time
from collections.abc import Callable

from parlour.store.archives import archive_next
from parlour.tables.errors import logging_errors
from parlour.tables.host import Host

ROUND_SECONDS = 0.5
EXPIRY_ROUND_SECONDS = 600
DAY = 86_400


def expire(host: Host, expire_days: float | None) -> list[str]:
    """Deletes the tables that are past their time, and gives their ids."""
    now, unplayed_days = time.time(), host.limits.unplayed_days
    gone = host.tables.delete_abandoned(now - expire_days * DAY) if expire_days else []
    return gone + (host.tables.delete_unplayed(now - unplayed_days * DAY) if unplayed_days else [])


def keep_tidy(
    host: Host, expire_days: float | None, gone: Callable[[str], None], stop: threading.Event
) -> None:
    next_expiry = 0.0
    while not stop.is_set():
        with logging_errors():
            if time.time() >= next_expiry:
                next_expiry = time.time() + EXPIRY_ROUND_SECONDS
                for table_id in expire(host, expire_days):
                    gone(table_id)
                host.pictures.sweep()
                host.exports.expire()
            started = time.monotonic()
            while archive_next(host.database) and not stop.wait(time.monotonic() - started):
                started = time.monotonic()  # It rests for as long as it has worked.
            host.database.shrink()
        stop.wait(ROUND_SECONDS)
