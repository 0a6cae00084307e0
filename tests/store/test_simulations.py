from parlour.store import schema, simulations
from parlour.store.database import pack_json
from parlour.store.saved_items import SavedItems
from parlour.store.simulations import Simulations


def test_only_its_owner_sees_stops_or_deletes_a_simulation(database):
    store = Simulations(database)
    id = store.add("ann", "gustavor", None, "2 players", 100)
    store.stop("bob", id)
    store.delete("bob", id)
    assert store.beat(id, 40)
    store.stop("ann", id)
    assert not store.beat(id, 50)
    store.finish(id, 55, "All is well.", {"page": "<p>é</p>"})
    assert (store.get("ann", id).played, store.report("ann", id), store.live()) == (
        55,
        {"page": "<p>é</p>"},
        [],
    )
    assert (store.get("bob", id), store.report("bob", id), store.get("ann", "\0")) == (None, None, None)


def test_a_report_that_was_stored_as_a_page_alone_still_opens(database):
    store = Simulations(database)
    id = store.add("ann", "gustavor", None, "", 1)
    store.write(schema.simulations.update().values(status=simulations.DONE, report=pack_json("<p>Old</p>")))
    assert store.report("ann", id) == {"page": "<p>Old</p>"}


def test_a_simulation_whose_server_has_gone_silent_is_not_live(database, monkeypatch):
    store = Simulations(database)
    id = store.add("ann", "gustavor", None, "", 100)
    assert [each.id for each in store.live()] == [id]
    monkeypatch.setattr(simulations, "SILENCE_SECONDS", -1)
    assert store.live() == []


def test_reports_go_with_their_pack_and_the_oldest_make_room(database, monkeypatch):
    store, saved_items = Simulations(database), SavedItems(database)
    pack = saved_items.add("ann", "pack", "gustavor", "Mine", {})
    ids = [store.add("ann", "gustavor", pack, "", 1) for _ in range(3)]
    monkeypatch.setattr(simulations, "KEPT_FOR_ONE_OWNER", 2)
    store.drop_oldest("ann")
    assert [each.id for each in store.of_pack("ann", "gustavor", pack)] == [ids[2], ids[1]]
    saved_items.delete("ann", pack)
    assert not store.beat(ids[2], 1)
