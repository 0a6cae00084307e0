"""From the location that a host gives to a SQLAlchemy engine."""

import re
import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import exc

from parlour.core import BadInput

OLDEST_SQLITE = (3, 35)  # The first with DELETE … RETURNING.
PATIENCE_SECONDS = 5
POSTGRES_SETTINGS: dict[str, Any] = {
    "client_encoding": "utf8",  # Without it, a SQL_ASCII database gives bytes for text.
    "connect_timeout": PATIENCE_SECONDS,
    # A database that vanishes without closing its connections is given up on too.
    "keepalives_idle": PATIENCE_SECONDS,
    "keepalives_interval": 1,
    "tcp_user_timeout": 2000 * PATIENCE_SECONDS,
}
SQLITE_SETTINGS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "journal_size_limit=8000000",
    "secure_delete=FAST",  # Otherwise deleting writes as much as it frees, which a full disk cannot take.
)
POSTGRES = "postgresql+psycopg"
# What libpq reads and SQLAlchemy does not: keywords with values, and a URL with several hosts.
LIBPQ_ONLY = re.compile(
    r"\s*(?:host|hostaddr|port|dbname|user|password|passfile|service|options|ssl\w+|\w+_(?:timeout|name|attrs))\s*="
    r"|postgres(?:ql)?://(?:[^@]*@)?[^@/?]*,[^@]*$"
)
UNREADABLE = "The database's address cannot be read. Write postgresql://user:password@host/name."


def postgres_engine(url: sa.URL, libpq_form: str = "") -> sa.Engine:
    try:
        import psycopg
    except ImportError:
        raise BadInput("PostgreSQL needs an extra: pip install 'parlour[postgres]'.") from None
    try:
        settings = psycopg.conninfo.conninfo_to_dict(libpq_form) | POSTGRES_SETTINGS
        return sa.create_engine(
            url.set(drivername=POSTGRES),
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=PATIENCE_SECONDS,
            connect_args=settings,
        )
    except (psycopg.ProgrammingError, exc.ArgumentError):
        raise BadInput(UNREADABLE) from None  # The library's own message may quote the password.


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
        if connection.execute("PRAGMA page_count").fetchone() == (0,):
            connection.execute("PRAGMA auto_vacuum=INCREMENTAL")  # It can only be chosen for a new file.
        for pragma in SQLITE_SETTINGS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def engine_for(location: str) -> sa.Engine:
    if LIBPQ_ONLY.match(location):
        return postgres_engine(sa.URL.create(POSTGRES), location)
    if "://" not in location:
        return sqlite_engine(Path(location).expanduser())
    try:
        url = sa.make_url(location)
    except (exc.ArgumentError, ValueError):
        raise BadInput(UNREADABLE) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return postgres_engine(url)
    if url.get_backend_name() == "sqlite" and url.database:
        return sqlite_engine(Path(url.database))
    raise BadInput(
        f"A {url.get_backend_name()} address cannot be used. Give a file's path, or postgresql://…"
    )
