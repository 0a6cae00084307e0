"""The private key, on SQLite with one server and on PostgreSQL with two."""

import re
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from parlour.store import Database
from parlour.store.push import PushSubscriptions
from parlour.store.schema import metadata
from tests.clients import hear
from tests.push_service import Device
from tests.servers import NO_RATE_LIMIT, Server
from tests.web.studio.designs import KRAKEN, Designer, text_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory, push_service):
    is_shared = request.param == "postgresql"
    where = (
        request.getfixturevalue("postgres").new_database()
        if is_shared
        else tmp_path_factory.mktemp("keys") / "db"
    )
    with ExitStack() as stack:
        arguments = *NO_RATE_LIMIT, "--push-service", push_service.url
        running = [stack.enter_context(Server(where, *arguments)) for _ in range(1 + is_shared)]
        yield running[0], running[-1]


@pytest.fixture
def ann(servers):
    return Designer(servers[0])


@pytest.fixture
def phone(servers):
    return Designer(servers[1])


def key_in(page):
    return re.search(r'value="http[^"#]*/key/use#([^"]+)"', page.text)[1]


def new_deck(owner, name):
    return "/decks/pivot/" + owner.client.post("/decks/pivot", json={"name": name}).json()["id"]


def new_table(host, seats=("here", "here")):
    kinds = {f"seat-{number}": kind for number, kind in enumerate(seats)}
    return host.post("/new/gustavor", players=len(seats), **kinds).url.path


def has(visitor, table):
    return table in visitor.get("/").text


def test_a_key_brings_seats_and_decks_and_both_devices_keep_them(ann, phone):
    table, deck = new_table(ann), new_deck(ann, "Aggro")
    key = key_in(ann.post("/key"))
    assert key_in(ann.post("/key")) == key
    assert phone.get(f"/key/use?key={key}").is_success and not has(phone, table)
    assert phone.post("/key/use", key=key[:-1]).status_code == 422
    assert (
        phone.client.post(
            "/key/use", data={"key": key}, headers={"Origin": "https://other.example"}
        ).status_code
        == 403
    )
    for _ in range(2):
        page = phone.post("/key/use", key=f" https://parlour.example/key/use#{key}\n")
    assert "1 table and 1 deck" in page.text and "1 other device" in page.text and key_in(page) == key
    assert has(phone, table) and phone.get(deck).is_success
    assert phone.move(table).is_success and ann.move(table).is_success
    assert has(ann, new_table(phone))
    with closing(Database(ann.server.database)) as database, database.reading() as connection:
        stored = repr([connection.execute(each.select()).all() for each in metadata.sorted_tables])
    assert key not in stored and ann.client.cookies["parlour"] not in stored


def test_a_devices_own_things_are_kept_apart_and_come_back(ann, phone):
    hers, own, deck = new_table(ann), new_table(phone), new_deck(phone, "Own")
    assert "has things of its own: 1 table and 1 deck" in phone.get("/key/use").text
    phone.post("/key/use", key=key_in(ann.post("/key")), own="apart")
    assert [has(phone, hers), has(phone, own), has(ann, own), ann.get(deck).is_success] == [
        True,
        False,
        False,
        False,
    ]
    for _ in range(2):
        phone.post("/key/leave")
    assert [has(phone, hers), has(phone, own), phone.get(deck).is_success] == [False, True, True]


def test_a_devices_own_things_are_added_and_its_old_key_gains_nothing(servers, ann, phone):
    own, deck, both = new_table(phone), new_deck(phone, "Own"), new_table(ann, ["here", "friend"])
    phone.join(both, "Also Ann")
    old_key, tablet = key_in(phone.post("/key")), Designer(servers[0])
    tablet.post("/key/use", key=old_key)
    phone.post("/key/use", key=key_in(ann.post("/key")), own="merge")
    assert "This device now also plays for Also Ann" in ann.get(both).text
    assert ann.get(deck).is_success and ann.move(own).is_success and ann.move(both).is_success
    assert ann.post(f"{own}/delete").is_success
    assert not has(tablet, both) and tablet.get(deck).status_code == 404
    assert tablet.post("/key/use", key=old_key).status_code == 422


def test_a_device_that_had_set_a_key_aside_does_not_get_it_back_once_it_is_replaced(servers, ann, phone):
    table, key = new_table(ann), key_in(ann.post("/key"))
    phone.post("/key/use", key=key)
    ann.post("/key/use", key=key_in(Designer(servers[0]).post("/key")))
    phone.post("/key/replace")
    ann.post("/key/leave")
    assert has(phone, table) and not has(ann, table)


@pytest.mark.parametrize("thief_made_it", [False, True], ids=["a leaked key", "a stolen device"])
def test_a_replaced_key_cuts_off_whoever_used_it_and_all_that_they_left_for_themselves(
    servers, ann, phone, push_service, thief_made_it
):
    thief, friend = phone, Designer(servers[0])
    first, second = (thief, ann) if thief_made_it else (ann, thief)
    pack = first.post("/studio/gustavor/stand-in/copy").url.path
    table, deck, key = new_table(first), new_deck(first, "Aggro"), key_in(first.post("/key"))
    second.post("/key/use", key=key)
    for name, each in (("ann", ann), ("thief", thief)):
        each.client.post(
            "/push/subscribe", json=Device(f"{push_service.url}/{name}{table}").subscription
        ).raise_for_status()
    seat_link = re.search(r'#([\w-]{22})"', thief.do(table, 0, "link").json()["html"])[1]
    invitation = re.search(r'/join#([^"]+)"', thief.post(f"{pack}/co-designers", name="Friend").text)[1]
    friend.post(f"{pack}/join", secret=invitation).raise_for_status()
    thief.post(f"{pack}/share", shared=True)
    assert "invited from another device: Friend" in text_of(ann.get("/key"))

    with thief.listen(table) as stolen, ann.listen(table) as own:
        for socket in (stolen, own):
            hear(socket, lambda news: "frames" in news)
        new_key = key_in(ann.post("/key/replace", unshare=True))
        with pytest.raises(ConnectionClosed, match="4404"):
            hear(stolen, lambda _: False)
        ann.do(table, 0, "say", text="Still here")
        hear(own, lambda news: "Still here" in str(news))

    assert new_key != key and thief.post("/key/use", key=key).status_code == 422
    assert thief.post("/key/replace").status_code == 422 and new_key not in thief.get("/key").text
    for outsider in (thief, friend):
        assert not has(outsider, table) and outsider.move(table).status_code == 403
        assert outsider.post(f"{table}/seat", link=seat_link).status_code == 422
        assert {outsider.get(path).status_code for path in (pack, deck, f"{pack}/versions")} == {404}
        assert {
            outsider.post(path).status_code for path in (pack + KRAKEN, f"{pack}/delete", f"{deck}/delete")
        } == {404}
    with closing(Database(ann.server.database)) as database:
        pushed = [each.endpoint for each in PushSubscriptions(database).at_table(table[3:])]
    assert pushed == [f"{push_service.url}/ann{table}"]
    assert ann.move(table).is_success and ann.get(pack).is_success
