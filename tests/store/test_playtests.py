from dataclasses import replace

import pytest

import parlour
from parlour.core import BadInput
from parlour.store import co_designers, comments, devices
from parlour.store.co_designers import CoDesigner
from parlour.store.devices import Key
from parlour.store.room import NoRoom, charged_to
from parlour.store.versions import Revision
from parlour.tables import absence
from parlour.tables.head import Playtest
from parlour.tables.host import Host
from tests.hosting import Sitting


@pytest.fixture
def host(database):
    return Host(database)


@pytest.fixture
def pack(host):
    return host.saved_items.add("ann", "pack", "gustavor", "Mine", {"manuscript": 1})


def playtest(host, pack, finished=True):
    ours = parlour.load("gustavor")
    game = type(ours)(2, replace(ours.pack, version=1))
    sitting = Sitting(host, game, playtest=Playtest(pack=pack, name="Mine", version=1))
    if finished:
        sitting.do(absence.resign, 1)
    return host.playtests.at_table(sitting.id)


def test_only_finished_games_are_given_and_a_version_takes_its_own_with_it(host, pack):
    assert playtest(host, pack, finished=False) is None
    game = playtest(host, pack)
    host.playtests.keep_outcome(game.id, {"won": 1})
    for outcomes in ([], [{"won": 0}]):
        host.playtests.keep_bot_games(pack, 1, "2", outcomes)
    host.comments.add(game, "Bob", "Bob", ("cards", "Kraken"), "Strong")
    assert host.playtests.of_version(pack, 1, 9) == [replace(game, outcome={"won": 1})]
    assert (host.playtests.counts(pack), host.playtests.bot_games(pack, 1, "2")) == ({1: 1}, [{"won": 0}])
    assert host.comments.waiting(pack) == ({1: 1}, {("cards", "Kraken"): 1})
    assert [bool(host.playtests.for_designer(each, game.id)) for each in ("ann", "Bob")] == [True, False]

    host.saved_items.revise("ann", pack, lambda _: {"manuscript": 2}, Revision())
    host.saved_items.versions.delete(pack, 1)
    assert (host.playtests.counts(pack), host.comments.versions(pack), playtest(host, pack)) == (
        {},
        set(),
        None,
    )
    assert host.get(game.table_id).head.status == "over"
    with pytest.raises(BadInput, match="deleted"):
        host.comments.add(game, "Bob", "Bob", ("", ""), "Late")


def test_comments_have_limits_and_count_towards_their_writers_share(host, pack, monkeypatch):
    game = playtest(host, pack)
    monkeypatch.setattr(comments, "MOST_FOR_A_GAME", 1)
    monkeypatch.setattr(comments, "MOST_FOR_A_PACK", 2)
    host.room.share = 3000
    with charged_to("bob's"):
        host.comments.add(game, "Bob", "Bob", ("", ""), "é" * 1000)
        assert host.room.used("bob's") > 2000
        with pytest.raises(NoRoom):
            host.comments.add(game, "Cy", "Cy", ("", ""), "é" * 1000)
    with pytest.raises(BadInput, match="A player can leave"):
        host.comments.add(game, "Bob", "Bob", ("", ""), "More")
    host.comments.add(game, "Cy", "Cy", ("", ""), "Fine")
    with pytest.raises(BadInput, match="This pack has 2 comments"):
        host.comments.add(game, "Di", "Di", ("", ""), "More")
    host.comments.delete(pack, host.comments.by_player(game.id, "Bob")[0].id, by="Cy")
    assert host.comments.waiting(pack)[0] == {1: 2}
    host.saved_items.delete("ann", pack)
    assert host.room.used("bob's") == 0


def test_co_designers_and_devices_have_limits_and_nobody_co_designs_their_own_pack(host, pack, monkeypatch):
    monkeypatch.setattr(co_designers, "MOST_FOR_A_PACK", 1)
    monkeypatch.setattr(devices, "MOST_FOR_A_KEY", 2)
    host.co_designers.invite(CoDesigner("first", pack, "Phone", None, "ann"), "secret")
    with pytest.raises(BadInput, match="Remove one first"):
        host.co_designers.invite(CoDesigner("second", pack, "Cy", None, "ann"), "other")
    host.co_designers.accept(pack, "secret", "phone")
    host.devices.make_key("ann", Key.of("key", "ann"))
    host.devices.use_key("phone", Key.of("key", "phone"), merge=True)
    assert (host.devices.visitor("phone"), host.co_designers.of_pack(pack)) == ("ann", [])
    with pytest.raises(BadInput, match="2 devices"):
        host.devices.use_key("tablet", Key.of("key", "tablet"), merge=False)
