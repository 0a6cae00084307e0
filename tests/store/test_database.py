import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from parlour.core import BadInput
from parlour.store import Database, StoreUnavailable, listener
from parlour.store.schema import metadata
from tests.postgres import free_port


def test_the_migrations_build_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_version_is_refused_and_left_alone(database):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(BadInput, match="newer Parlour"):
        database.migrate()
    with database.reading() as connection:
        assert connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == "9999"


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("mysql://localhost/parlour", "mysql address cannot be used"),
        ("://", "cannot be read"),
        ("host=a pasword=b", "cannot be read"),
    ],
)
def test_an_unusable_address_is_refused(address, message):
    with pytest.raises(BadInput, match=message):
        Database(address)


def test_an_old_sqlite_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.34.1")
    with pytest.raises(BadInput, match=r"needs SQLite 3\.35 or later, and this Python has 3\.34\.1"):
        Database(str(tmp_path / "new" / "parlour.sqlite"))
    assert not (tmp_path / "new").exists()
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 35, 0))
    Database(str(tmp_path / "new" / "parlour.sqlite")).close()


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "essay.txt"
    path.write_text("It was a dark and stormy night. " * 40)
    with pytest.raises(StoreUnavailable, match="not a database"):
        Database(str(path)).migrate()
    assert path.read_text().startswith("It was a dark")


def test_writers_give_up_together_while_sqlite_is_locked_from_outside(tmp_path, monkeypatch):
    monkeypatch.setattr("parlour.store.database.PATIENCE_SECONDS", 0.01)
    database = Database(str(tmp_path / "db"))
    database.migrate()
    with database.writing(), pytest.raises(StoreUnavailable, match="locked for too long"), database.writing():
        pass
    with database.writing() as connection:
        assert connection.exec_driver_sql("DELETE FROM tables").rowcount == 0


@pytest.mark.slow
def test_text_is_kept_whole_in_a_sql_ascii_database(postgres):
    with closing(Database(postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0"))) as database:
        database.migrate()
        with database.reading() as connection:
            assert connection.exec_driver_sql("SELECT 'Gökhan −3 ガラス'").scalar() == "Gökhan −3 ガラス"


@pytest.mark.slow
def test_a_server_that_cannot_hear_the_others_is_not_healthy(postgres, monkeypatch):
    monkeypatch.setattr(listener, "CHANNEL", "not a channel")
    stop = threading.Event()
    monkeypatch.setattr(stop, "wait", lambda _: stop.set())
    with closing(Database(postgres.new_database())) as database:
        database.migrate()
        database.check()
        listener.listen(database, print, print, stop)
        with pytest.raises(StoreUnavailable, match="other servers"):
            database.check()


@pytest.mark.slow
@pytest.mark.parametrize(
    "form",
    [
        "postgresql://parlour@127.0.0.1:{port}/{name}",
        "postgres://parlour@127.0.0.1:{port}/{name}?options=-c%20statement_timeout%3D60000",
        "postgresql://parlour:a%2Cb@127.0.0.1:{closed},127.0.0.1:{port}/{name}",
        "postgresql+psycopg://parlour@/{name}?host=127.0.0.1:{closed}&host=127.0.0.1:{port}",
        "host=127.0.0.1 port={port} user=parlour password='a b' dbname={name}",
    ],
)
def test_a_server_hears_what_others_commit_and_nothing_else(postgres, form):
    location = form.format(
        port=postgres.port, closed=free_port(), name=postgres.new_database().rpartition("/")[2]
    )
    ours, theirs = Database(location), Database(location)
    heard, stop = queue.Queue(), threading.Event()
    with ThreadPoolExecutor() as threads:
        threads.submit(listener.listen, ours, lambda *news: heard.put(news), lambda: heard.put("gap"), stop)
        try:
            assert heard.get(timeout=60) == "gap"
            with ours.writing() as connection:
                ours.announce(connection, "our-own", "table")
            with pytest.raises(ZeroDivisionError), theirs.writing() as connection:
                theirs.announce(connection, "rolled-back", "table")
                raise ZeroDivisionError
            with theirs.writing() as connection:
                theirs.announce(connection, "committed", "talk")
            assert heard.get(timeout=60) == ("committed", "talk")
        finally:
            stop.set()
