import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import sqlalchemy as sa

import parlour
from parlour.store import Message, Outdated, StoredTable, Tables, Talk, schema, talk
from parlour.store.database import unpack_json
from tests.clients import eventually
from tests.hosting import new_host

PACK = parlour.load("gustavor").pack


@pytest.fixture
def tables(database):
    return Tables(database)


def create(tables, id="t", visitors=(), open=True, due_at=None):
    table = StoredTable(id, 0, PACK.digest, "{}", open, due_at)
    tables.create(table, PACK, {0: {"move": "deal"}}, visitors)
    return table


def entries(tables, id="t"):
    return {number: unpack_json(blob)["move"] for number, blob in tables.entries(id, 0, 99).items()}


def rows(database):
    with database.reading() as connection:
        count = sa.select(sa.func.count())
        return {
            name: connection.scalar(count.select_from(each)) for name, each in schema.metadata.tables.items()
        }


def test_a_table_comes_back_with_its_pack_and_entries(tables):
    table = replace(create(tables), version=1, head='{"name": "Zoë 🎲"}')
    tables.save(table, {1: {"move": "a\0b"}})
    assert tables.get("t") == table
    assert entries(tables) == {0: "deal", 1: "a\0b"}
    assert tables.pack(table.pack).to_json() == PACK.to_json()
    assert tables.get("' OR 1=1 --") is None


def test_of_racing_saves_exactly_one_counts(tables):
    table = create(tables)

    def save(racer):
        try:
            tables.save(replace(table, version=1, head=racer), {1: {"move": racer}})
        except Outdated:
            return None
        return racer

    with ThreadPoolExecutor(6) as threads:
        [winner] = filter(None, threads.map(save, "abcdef"))
    assert tables.get("t").head == entries(tables)[1] == winner


def test_saves_that_wait_together_commit_together_and_an_outdated_one_spoils_no_other(tmp_path):
    tables = new_host(tmp_path).tables
    stored, commits = [create(tables, name) for name in "abcd"], []
    sa.event.listen(tables.database.engine, "commit", commits.append)
    with ThreadPoolExecutor(4) as threads, tables.saves.turn:
        saves = [
            threads.submit(tables.save, replace(table, version=version, head="new"), {})
            for table, version in zip(stored, (1, 1, 5, 1), strict=True)
        ]
        eventually(lambda: len(tables.saves.waiting) == 4)
    assert [isinstance(save.exception(), Outdated) for save in saves] == [False, False, True, False]
    assert [tables.get(name).head == "new" for name in "abcd"] == [True, True, False, True]
    assert len(commits) == 1


def test_an_entry_is_never_overwritten_and_a_failed_save_changes_nothing(tables):
    table = create(tables)
    with pytest.raises(sa.exc.IntegrityError):
        tables.save(replace(table, version=1), {1: {"move": "new"}, 0: {"move": "again"}})
    assert (tables.get("t"), entries(tables)) == (table, {0: "deal"})


def test_a_visitor_has_their_open_tables_first(tables):
    create(tables, "open", ["ann"])
    create(tables, "over", ["ann", "bob"], open=False)
    create(tables, "other", ["bob"])
    assert [table.id for table in tables.of_visitor("ann", 10)] == ["open", "over"]
    assert (tables.count_open("ann"), tables.count_open()) == (1, 2)


def test_only_one_server_takes_up_a_table_that_is_due(tables):
    create(tables, "due", due_at=10)
    create(tables, "later", due_at=30)
    create(tables, "never")
    assert tables.due(20, 10) == ["due"]
    assert [tables.claim("due", 20, 25), tables.claim("due", 20, 25)] == [True, False]
    assert tables.due(26, 10) == ["due"]


def test_deleting_the_last_table_leaves_nothing_behind(database, tables):
    empty = rows(database)
    create(tables, "first", ["ann"])
    create(tables, "second")
    Talk(database).say("first", Message(0, "Hello"))
    Talk(database).arrive("first", "ann")
    tables.delete("first")
    assert tables.pack(PACK.digest).digest == PACK.digest
    tables.delete("second")
    assert rows(database) == empty


def test_only_idle_unfinished_tables_are_abandoned(tables):
    create(tables, "idle")
    create(tables, "finished", open=False)
    lively = create(tables, "lively")
    cut_off = time.time()
    tables.save(replace(lively, version=1), {})
    assert tables.delete_abandoned(cut_off) == ["idle"]


def test_chat_keeps_its_order_and_its_text(database, tables):
    create(tables)
    said = [Message(number % 2, text) for number, text in enumerate(["one", "'); DROP TABLE x; --", "%s 🎲"])]
    for message in said:
        Talk(database).say("t", message)
    Talk(database).say("deleted", said[0])
    assert list(Talk(database).messages("t", 2).values()) == said[1:]


def test_a_page_that_no_server_vouches_for_is_forgotten(database, tables, monkeypatch):
    create(tables)
    room = Talk(database)
    staying, leaving, _ = (room.arrive("t", visitor) for visitor in ("ann", "bob", "cy"))
    room.leave(leaving)
    assert room.present("t") == {"ann", "cy"}
    later = time.time() + talk.ABSENT_AFTER_SECONDS + 1
    monkeypatch.setattr(talk.time, "time", lambda: later)
    assert room.heartbeat([staying]) == {"t"}
    assert room.present("t") == {"ann"}
