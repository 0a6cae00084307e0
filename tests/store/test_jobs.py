"""The studio's long jobs: simulations and exports."""

import io
import threading

import pytest

from parlour.store import jobs
from parlour.store.exports import Exports
from parlour.store.room import Room
from parlour.store.saved_items import SavedItems
from parlour.store.simulations import Simulations
from parlour.studio import job_control
from parlour.tables.errors import TooMuch
from tests.clients import eventually


@pytest.fixture(params=["simulations", "exports"])
def store(request, database):
    return Simulations(database) if request.param == "simulations" else Exports(database, Room(database))


def add(store, owner="ann", pack=None):
    return store.add(owner, "gustavor", pack, "png", 100)


def test_only_its_owner_sees_or_deletes_a_job(store):
    job = add(store)
    store.delete("bob", job.id)
    assert [store.get(*asked) for asked in (("ann", job.id), ("bob", job.id), ("ann", "\0"))] == [
        job,
        None,
        None,
    ]
    assert store.beat(job.id, 40) and getattr(store.get("ann", job.id), store.progress) == 40
    store.delete("ann", job.id)
    assert not store.beat(job.id, 50)


def test_only_its_owner_stops_a_simulation_or_reads_its_report(database):
    store = Simulations(database)
    id = add(store).id
    store.stop("bob", id)
    assert store.beat(id, 40)
    store.stop("ann", id)
    assert not store.beat(id, 50)
    store.finish(id, 55, "All is well.", {"page": "<p>é</p>"})
    assert not store.beat(id, 54)
    assert (store.get("ann", id).played, store.live()) == (55, [])
    assert (store.report("ann", id), store.report("bob", id)) == ({"page": "<p>é</p>"}, None)


def test_a_simulation_that_was_stopped_is_live_while_it_writes_its_report(database):
    store = Simulations(database)
    id = add(store).id
    store.stop("ann", id)
    store.change(id, seen_at=0)
    store.beat(id, 50)
    assert store.get("ann", id).is_live


def test_only_its_owner_deletes_an_exports_zip(database):
    store = Exports(database, Room(database))
    id = add(store).id
    store.finish(id, io.BytesIO(b"a zip"), {}, "")
    store.delete("bob", id)
    assert store.by_link(id).is_done and list(store.read(id, 0, 5)) == [b"a zip"]
    store.delete("ann", id)
    assert store.by_link(id) is None and list(store.read(id, 0, 5)) == []


def test_a_job_whose_server_has_gone_silent_is_not_live(store, monkeypatch):
    job = add(store)
    assert store.live() == [job]
    monkeypatch.setattr(jobs, "SILENCE_SECONDS", -1)
    assert store.live() == []


def test_jobs_go_with_their_pack_and_the_oldest_make_room(store, database):
    saved_items = SavedItems(database)
    pack = saved_items.add("ann", "pack", "gustavor", "Mine", {})
    ids = [add(store, pack=pack).id for _ in range(3)]
    store.kept_for_one_owner = 2
    store.drop_oldest("ann")
    assert [each.id for each in store.of_pack("ann", "gustavor", pack)] == [ids[2], ids[1]]
    saved_items.delete("ann", pack)
    assert not store.beat(ids[2], 1)


def test_each_visitor_runs_one_job_at_a_time_and_all_share_a_limit(store):
    def start(owner):
        job_control.admit(store, add(store, owner), 2, "You are busy.", "The server is busy.")

    start("ann")
    with pytest.raises(TooMuch, match="You are busy"):
        start("ann")
    start("bob")
    with pytest.raises(TooMuch, match="The server is busy"):
        start("cy")
    assert [each.owner for each in store.where()] == ["bob", "ann"]


def test_a_running_job_is_told_to_stop_when_it_is_deleted_or_out_of_time(store, monkeypatch):
    monkeypatch.setattr(job_control, "BEAT_SECONDS", 0.01)
    job, deleted, late = add(store), threading.Event(), threading.Event()
    with job_control.reported(store, job.id, late, seconds=0):
        assert late.wait(30)
    with job_control.reported(store, job.id, deleted) as progress:
        progress.tick()
        eventually(lambda: getattr(store.get("ann", job.id), store.progress) == 1)
        assert not deleted.is_set()
        store.delete("ann", job.id)
        assert deleted.wait(30)
