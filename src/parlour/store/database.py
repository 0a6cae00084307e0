"""Opening a database, bringing it up to date, and transactions."""

import json
import secrets
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import exc

from parlour.core import BadInput, ParlourError
from parlour.store.engines import PATIENCE_SECONDS, engine_for
from parlour.store.reserve import Reserve

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x7061726C  # Any number that all of Parlour's servers agree on.
CHANNEL = "parlour"
PAGES_A_SHRINK = 500
CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"
FREE_PAGES = "SELECT freelist_count * auto_vacuum FROM pragma_freelist_count, pragma_auto_vacuum"


class StoreUnavailable(ParlourError):
    """The database cannot be reached or written. It may work again later."""


class DiskFull(StoreUnavailable):
    """There is no room to write. Deleting may still work."""


def new_id() -> str:
    """128 random bits, fit for a URL."""
    return secrets.token_urlsafe(16)


def storable(text: str) -> str:
    """A request's text without what a database refuses outright: NUL, and halves of surrogate pairs."""
    return text.replace("\0", "?").encode(errors="replace").decode()


def pack_json(content: object) -> bytes:
    return zlib.compress(json.dumps(content, separators=(",", ":")).encode(), level=3)


def unpack_json(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))


def default_location() -> str:
    import platformdirs

    return str(platformdirs.user_data_path("parlour") / "parlour.sqlite")


class Database:
    """`location` is a SQLite file's path, a URL, or libpq's keywords and values."""

    def __init__(self, location: str) -> None:
        self.engine = engine_for(location)
        self.is_shared = self.engine.dialect.name == "postgresql"
        self.server = new_id()
        self.writer = threading.Lock()
        self.cannot_listen = False
        self.reserve = Reserve(Path(self.engine.url.database or "").parent)

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        """SQLite has one writer, and would make the others poll for their turn."""
        if self.is_shared:
            yield
            return
        if not self.writer.acquire(timeout=PATIENCE_SECONDS):
            raise StoreUnavailable("The database cannot be used: it has been locked for too long.")
        try:
            yield
        finally:
            self.writer.release()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with unavailable_on_failure(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction, which is on disk by the time that the block has ended."""
        with unavailable_on_failure(), self.turn_to_write(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def deleting(self) -> Iterator[sa.Connection]:
        """As `writing`, for a transaction that only deletes. On SQLite it works on a full disk too."""
        with unavailable_on_failure(), self.turn_to_write(), self.reserve.lent():
            with self.engine.begin() as connection:
                yield connection
            self.shrink_in_turn()

    def shrink(self) -> None:
        """Gives some of SQLite's free pages back to the disk."""
        if not self.is_shared:
            with self.reading() as connection:
                free = connection.exec_driver_sql(FREE_PAGES).scalar()
            if free:
                with self.turn_to_write():
                    self.shrink_in_turn()

    def shrink_in_turn(self) -> None:
        """A checkpoint comes first, since the log is written from its start again after one."""
        if not self.is_shared:
            with suppress(sqlite3.OperationalError), self.engine.connect() as connection:
                sqlite: Any = connection.connection.driver_connection
                sqlite.executescript(
                    f"{CHECKPOINT}; PRAGMA incremental_vacuum({PAGES_A_SHRINK}); {CHECKPOINT}"
                )

    def announce(self, connection: sa.Connection, table_id: str, topic: str) -> None:
        """Tells the other servers, if and when the transaction commits."""
        if self.is_shared:
            connection.execute(sa.select(sa.func.pg_notify(CHANNEL, f"{self.server} {table_id} {topic}")))

    def migrate(self) -> None:
        """Brings the schema up to date, wholly or not at all. Servers that start together take turns."""
        from alembic import command, config, util

        settings = config.Config()
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            lock = f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})" if self.is_shared else "BEGIN IMMEDIATE"
            connection.exec_driver_sql(lock)
            settings.attributes["connection"] = connection
            try:
                command.upgrade(settings, "head")
            except util.CommandError as error:
                raise BadInput(
                    f"The database is from a newer Parlour. Upgrade to open it. ({error})"
                ) from None

    def check(self) -> None:
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version")
        if self.cannot_listen:
            raise StoreUnavailable("The database cannot be used: it does not pass on other servers' changes.")

    def close(self) -> None:
        self.reserve.release()
        self.engine.dispose()


@contextmanager
def unavailable_on_failure() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError:
        raise
    except (exc.DBAPIError, exc.TimeoutError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        kind = DiskFull if is_disk_full(getattr(error, "orig", None)) else StoreUnavailable
        raise kind(f"The database cannot be used: {cause}") from error


def is_disk_full(error: object) -> bool:
    """By SQLite's code for it, or PostgreSQL's."""
    return (
        getattr(error, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(error, "sqlstate", "") == "53100"
    )
