"""Hearing what the other servers on one PostgreSQL have changed."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from typing import Any

from sqlalchemy import exc

from parlour.store.database import CHANNEL, Database

log = logging.getLogger(__name__)
POLL_SECONDS = 0.5


def listen(
    database: Database, heard: Callable[[str, str], None], missed: Callable[[], None], stop: threading.Event
) -> None:
    """Calls `heard(table_id, topic)` until stopped, and `missed()` after any gap in the listening."""
    import psycopg

    while not stop.is_set():
        try:
            with closing(database.engine.raw_connection()) as pooled:
                line: Any = pooled.driver_connection
                pooled.detach()
                line.autocommit = True
                line.execute(f"LISTEN {CHANNEL}")
                database.cannot_listen = False
                missed()
                while not stop.is_set():
                    for notice in line.notifies(timeout=POLL_SECONDS):
                        server, table_id, topic = notice.payload.split()
                        if server != database.server:
                            heard(table_id, topic)
        except (psycopg.Error, exc.SQLAlchemyError) as error:
            database.cannot_listen = True
            log.warning("Other servers cannot be heard: %s", str(error).partition("\n")[0])
            stop.wait(POLL_SECONDS)
