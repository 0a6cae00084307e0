"""Pictures are stored once, are kept for as long as something uses them, and tell nobody of anybody else's."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import sqlalchemy as sa

from parlour.core import BadInput, Pack
from parlour.packs.pictures import as_url
from parlour.store import SavedItems, StoredTable, Tables, saved_items, schema
from parlour.store.picture_links import Linker, name_in
from parlour.store.pictures import Pictures
from parlour.store.room import NoRoom, Room, sender
from tests.picture_packs import webp

RED, BLUE = webp(1), webp(2)


def content(*files):
    pictures = {str(number): as_url(file) for number, file in enumerate(files)}
    return {"manuscript": {"pictures": pictures}, "pack": Pack(pictures=pictures).to_json()}


def add(items, owner, content):
    """The new pack's id, and its content as it is stored."""
    id = items.add(owner, "pack", "gustavor", "Mine", content)
    return id, items.open(owner, "pack", id)[1]


def links(stored):
    return list(stored["pack"]["pictures"].values())


def seen(database, link):
    return Pictures(database).read(name_in(link))


def files_in(database):
    with database.reading() as connection:
        return sorted(connection.scalars(sa.select(schema.pictures.c.content)))


def open_table(database, stored, id="t"):
    pack = Pack.from_json(stored["pack"])
    Tables(database).create(StoredTable(id, 0, pack.digest, "{}", True, None), pack, {}, [])


@pytest.fixture
def items(database):
    return SavedItems(database)


@pytest.fixture
def send_from():
    yield sender.set
    sender.set("")


def test_a_picture_stays_until_the_last_pack_and_table_with_it_are_gone(database, items):
    first, stored = add(items, "ann", content(RED, BLUE, RED))
    assert stored["manuscript"]["pictures"] == stored["pack"]["pictures"]
    copy, copied = add(items, "bob", stored)
    open_table(database, stored)
    assert copied == stored
    assert not items.delete("bob", first)
    for owner, id in (("ann", first), ("bob", copy)):
        assert items.delete(owner, id)
        assert files_in(database) == sorted([RED, BLUE])
        assert [seen(database, link) for link in links(stored)] == [RED, BLUE, RED]
    Tables(database).delete("t")
    assert files_in(database) == []


def test_an_edit_keeps_the_links_of_the_same_files_and_deletes_the_others(database, items):
    id, before = add(items, "ann", content(RED, BLUE))
    assert items.revise("ann", id, lambda _: content(RED))
    assert links(items.open("ann", "pack", id)[1]) == links(before)[:1]
    assert not items.change("bob", id, content=content(BLUE))
    assert files_in(database) == [RED]


def test_having_the_same_file_tells_nothing_of_a_private_pack(database, items, send_from):
    def what_bob_sees():
        send_from("bob's")
        id, stored = add(items, "bob", {"pack": content(RED)["pack"]})
        charged = Room(database).used("bob's") - items.size(id)
        assert len(files_in(database)) == 1
        items.delete("bob", id)
        return links(stored)[0], (charged, seen(database, links(stored)[0]))

    _, alone = what_bob_sees()
    send_from("ann's")
    [anns] = links(add(items, "ann", content(RED))[1])
    bobs, beside_ann = what_bob_sees()
    assert alone == beside_ann == (len(RED), None)
    assert bobs != anns and seen(database, anns) == RED


def test_pictures_count_once_towards_a_share_and_stop_counting_when_let_go(database, send_from):
    large, other = webp(1, 200), webp(2, 200)
    room = Room(database, share=1.5 * len(large))
    items = SavedItems(database, room)
    send_from("here")
    id, stored = add(items, "ann", content(large))
    copy, _ = add(items, "ann", stored)
    assert len(large) < room.used("here") == room.used() < 1.1 * len(large)
    with pytest.raises(NoRoom):
        items.revise("ann", id, lambda _: content(large, other))
    assert files_in(database) == [large]
    send_from("there")
    add(items, "bob", stored)
    items.delete("ann", id)
    items.delete("ann", copy)
    assert (room.used("here"), room.used("there") > len(large)) == (0, True)


def test_a_pack_that_is_refused_leaves_no_picture(database, items, monkeypatch):
    monkeypatch.setattr(saved_items, "MOST_FOR_ONE_OWNER", 0)
    with pytest.raises(BadInput, match="limit"):
        add(items, "ann", content(RED))
    assert files_in(database) == []


def test_a_sweep_takes_what_a_killed_server_left_and_harms_no_upload(database, items, monkeypatch):
    linker = Linker()
    linker.link(lambda: BLUE)
    with database.writing() as connection:
        items.pictures.put(connection, linker.new)
    enter = items.pictures.brought

    def swept_meanwhile(new):
        block = enter(new)
        block.__enter__()
        items.pictures.sweep()
        assert files_in(database) == []
        return enter({})

    monkeypatch.setattr(items.pictures, "brought", swept_meanwhile)
    [link] = links(add(items, "ann", content(RED))[1])
    assert (seen(database, link), files_in(database)) == (RED, [RED])


def test_a_copy_of_what_was_just_deleted_is_refused_whole(database, items):
    id, stored = add(items, "ann", content(RED))
    items.delete("ann", id)
    for take in (lambda: add(items, "bob", stored), lambda: open_table(database, stored)):
        with pytest.raises(BadInput, match="just been deleted"):
            take()
    assert (items.owned("bob", "pack"), Tables(database).get("t")) == ([], None)


def test_deleting_races_with_copying_and_uploading_and_no_link_dangles(database, items):
    def at_once(job):
        start.wait()
        with suppress(BadInput):
            return job()

    start = threading.Barrier(4)
    with ThreadPoolExecutor(4) as pool:
        for _ in range(12):
            id, stored = add(items, "ann", content(RED, BLUE))
            jobs = [
                lambda stored=stored: add(items, "bob", stored),
                lambda: add(items, "bob", content(BLUE, RED)),
                lambda id=id: items.delete("ann", id),
                items.pictures.sweep,
            ]
            copy, upload, deleted, _ = pool.map(at_once, jobs)
            assert upload and deleted
            for id, kept in filter(None, (copy, upload)):
                assert {seen(database, link) for link in links(kept)} == {RED, BLUE}
                items.delete("bob", id)
    items.pictures.sweep()
    assert files_in(database) == []


def test_a_hundred_copies_take_under_twice_the_room_of_one(database, items):
    _, stored = add(items, "ann", content(*(webp(seed, 280) for seed in range(4))))
    one = Room(database).used()
    for _ in range(99):
        items.add("ann", "pack", "gustavor", "Copy", stored)
    assert Room(database).used() < 2 * one
