"""Shares of the stored bytes, archives of finished tables, and a disk that is full."""

import contextvars
import random
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest

from parlour.core import Pack
from parlour.store import Database, Message, SavedItems, StoredTable, Tables, Talk
from parlour.store.archives import RUN, archive_next
from parlour.store.database import DiskFull, unpack_json
from parlour.store.reserve import RESERVE_BYTES
from parlour.store.room import NoRoom, Room, sender

PACK = Pack()


def noise(size):
    """Content that takes about so many bytes when it is compressed."""
    return {"noise": random.Random(size).randbytes(size * 7 // 8).hex()}


def sent_from(address, act, *arguments, **more):
    context = contextvars.copy_context()
    context.run(sender.set, address)
    return context.run(act, *arguments, **more)


def test_an_address_has_a_share_whatever_cookies_it_brings_and_the_server_a_total(database):
    items = SavedItems(database, Room(database, total=25_000, share=10_000))

    def add(address, owner, size):
        return sent_from(address, items.add, owner, "pack", "game", "Mine", noise(size))

    first = add("here", "ann", 8000)
    with pytest.raises(NoRoom, match="One address may keep 10,000 bytes"):
        add("here", "bob", 4000)
    with pytest.raises(NoRoom, match="One address"):
        sent_from("here", items.change, "ann", first, content=noise(12_000))
    with pytest.raises(NoRoom, match="One address"):
        sent_from("here", items.revise, "ann", first, lambda _: noise(12_000))
    add("there", "cy", 8000)
    add("yonder", "di", 8000)
    with pytest.raises(NoRoom, match="This server keeps 25,000 bytes"):
        add("elsewhere", "ed", 4000)
    assert sent_from("here", items.change, "ann", first, content=noise(1000))
    add("here", "bob", 4000)


def test_a_game_goes_on_beyond_its_share_but_not_beyond_twice_that(database):
    room = Room(database, share=10_000)
    tables, table = Tables(database, room), StoredTable("t", 0, PACK.digest, "{}", True, None, address="here")
    sent_from("here", tables.create, table, PACK, {0: noise(9000)}, [])
    with pytest.raises(NoRoom):
        sent_from("here", tables.create, replace(table, id="u"), PACK, {0: noise(2000)}, [])
    tables.save(replace(table, version=1), {1: noise(6000)})
    tables.save(replace(table, version=2), {200: noise(1)})
    Talk(database).say("t", Message(0, "x" * 6000))
    with pytest.raises(NoRoom, match="twice its share"):
        tables.save(replace(table, version=3), {400: noise(1)})
    tables.delete("t")
    assert room.used() == 0


def test_a_finished_table_is_archived_whole_and_takes_far_less_room(database):
    tables, room = Tables(database), Room(database)
    moves = {number: noise(500) | {"move": f"line\n{number}"} for number in range(2 * RUN + 5)}
    tables.create(StoredTable("playing", 0, PACK.digest, "{}", True, None), PACK, {0: {}}, [])
    tables.create(StoredTable("over", 0, PACK.digest, "{}", False, None), PACK, moves, [])
    before = room.used()
    assert (archive_next(database), archive_next(database)) == (True, False)
    assert room.used() < before / 10
    for first, last in [(0, 999), (-32, 0), (RUN - 1, RUN), (2 * RUN, 2 * RUN + 4), (900, 999)]:
        found = {number: unpack_json(blob) for number, blob in tables.entries("over", first, last).items()}
        assert found == {number: move for number, move in moves.items() if first <= number <= last}


def test_sqlite_gives_deleted_room_back_to_the_disk(tmp_path):
    database = Database(str(tmp_path / "db"))
    database.migrate()
    items = SavedItems(database)
    id = items.add("ann", "pack", "game", "Mine", noise(3_000_000))
    items.delete("ann", id)
    database.shrink()
    assert (tmp_path / "db").stat().st_size < 500_000


def test_a_full_sqlite_is_told_from_other_failures(tmp_path):
    database = Database(str(tmp_path / "db"))
    database.migrate()
    with pytest.raises(DiskFull), database.writing() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 100")
        connection.exec_driver_sql("INSERT INTO server_keys VALUES ('large', zeroblob(1000000))")


def test_the_reserve_is_free_while_deleting_on_a_full_disk_and_leaves_no_file(tmp_path, monkeypatch):
    database = Database(str(tmp_path / "db"))
    database.reserve.take()
    assert (database.reserve.file.tell(), list(tmp_path.iterdir())) == (RESERVE_BYTES, [])
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2000))
    with database.deleting():
        assert database.reserve.file is None
    assert database.reserve.file.tell() == 1000
