"""Hearing what the other servers on one PostgreSQL have changed."""

import logging
import threading
from collections.abc import Callable

from parlour.store.database import CHANNEL, POSTGRES_PATIENCE, Database

log = logging.getLogger(__name__)
POLL_SECONDS = 0.5


def listen(
    database: Database, heard: Callable[[str, str], None], missed: Callable[[], None], stop: threading.Event
) -> None:
    """Calls `heard(table_id, topic)` until stopped, and `missed()` after any gap in the listening."""
    import psycopg

    url = database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while not stop.is_set():
        try:
            with psycopg.connect(url, autocommit=True, **POSTGRES_PATIENCE) as line:
                line.execute(f"LISTEN {CHANNEL}")
                missed()
                while not stop.is_set():
                    for notice in line.notifies(timeout=POLL_SECONDS):
                        server, table_id, topic = notice.payload.split()
                        if server != database.server:
                            heard(table_id, topic)
        except psycopg.Error as error:
            log.warning("Other servers cannot be heard: %s", str(error).partition("\n")[0])
            stop.wait(POLL_SECONDS)
