"""Opening a database, bringing it up to date, and transactions."""

import json
import secrets
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import exc

from parlour.core import BadInput, ParlourError

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x7061726C  # Any number that all of Parlour's servers agree on.
CHANNEL = "parlour"
OLDEST_SQLITE = (3, 35)  # The first with DELETE … RETURNING.
PATIENCE_SECONDS = 5
POSTGRES_PATIENCE: dict[str, Any] = {
    "connect_timeout": PATIENCE_SECONDS,
    # A database that vanishes without closing its connections is given up on too.
    "keepalives_idle": PATIENCE_SECONDS,
    "keepalives_interval": 1,
    "tcp_user_timeout": 2000 * PATIENCE_SECONDS,
}


class StoreUnavailable(ParlourError):
    """The database cannot be reached or written. It may work again later."""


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


def postgres_engine(url: sa.URL) -> sa.Engine:
    try:
        return sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=PATIENCE_SECONDS,
            connect_args=POSTGRES_PATIENCE,
        )
    except ImportError:
        raise BadInput("PostgreSQL needs an extra: pip install 'parlour[postgres]'.") from None


def sqlite_engine(path: Path) -> sa.Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise BadInput(
            f"Parlour needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Use a Python with a newer SQLite, or give --db postgresql://…"
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: its folder cannot be made: {error.strerror}.") from None
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(
        url, hide_parameters=True, max_overflow=-1, connect_args={"timeout": PATIENCE_SECONDS}
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def engine_for(location: str) -> sa.Engine:
    if "://" not in location:
        return sqlite_engine(Path(location).expanduser())
    try:
        url = sa.make_url(location)
    except (exc.ArgumentError, ValueError):
        raise BadInput(
            "The database's address cannot be read. Write postgresql://user:password@host/name."
        ) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return postgres_engine(url)
    if url.get_backend_name() == "sqlite" and url.database:
        return sqlite_engine(Path(url.database))
    raise BadInput(
        f"A {url.get_backend_name()} address cannot be used. Give a file's path, or postgresql://…"
    )


class Database:
    """`location` is a SQLite file's path, or a URL."""

    def __init__(self, location: str) -> None:
        self.engine = engine_for(location)
        self.is_shared = self.engine.dialect.name == "postgresql"
        self.server = new_id()
        # SQLite has one writer, and would make the others poll for their turn.
        self.turn_to_write: AbstractContextManager[object] = (
            nullcontext() if self.is_shared else threading.Lock()
        )

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with unavailable_on_failure(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction, which is on disk by the time that the block has ended."""
        with unavailable_on_failure(), self.turn_to_write, self.engine.begin() as connection:
            yield connection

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

    def close(self) -> None:
        self.engine.dispose()


@contextmanager
def unavailable_on_failure() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError:
        raise
    except (exc.DBAPIError, exc.TimeoutError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise StoreUnavailable(f"The database cannot be used: {cause}") from error
