import queue
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from parlour.core import BadInput
from parlour.store import Database, StoreUnavailable, listener
from parlour.store.schema import metadata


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
    [("mysql://localhost/parlour", "mysql address cannot be used"), ("://", "cannot be read")],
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


@pytest.mark.slow
def test_a_server_hears_what_others_commit_and_nothing_else(postgres):
    location = postgres.new_database()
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
