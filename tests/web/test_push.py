"""Web Push through real servers, and the files that let the site be installed."""

import io
import re
import subprocess
import sys
from urllib.parse import urljoin

import pytest
from PIL import Image

from tests.clients import Guest, eventually, hear
from tests.hosting import sensible_answer
from tests.servers import NO_RATE_LIMIT, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory, push_service):
    database = tmp_path_factory.mktemp("push") / "parlour.sqlite"
    with Server(database, *NO_RATE_LIMIT, "--push-service", push_service.url) as running:
        yield running


def subscribed(guest, push_service):
    device = push_service.new_device()
    guest.client.post("/push/subscribe", json=device.subscription).raise_for_status()
    return device


def start(ann, bob):
    """The table's path, then whoever moves first, and the other."""
    path = ann.open_table("gustavor", ["here", "friend"])
    bob.join(path, "Bob")
    first = seat_to_act(ann, path)
    return path, (ann, bob)[first], (bob, ann)[first]


def seat_to_act(guest, path):
    return sensible_answer(guest.server.database, path.removeprefix("/t/"))[0]


def finish_turn(guest, path):
    seat = seat_to_act(guest, path)
    while seat_to_act(guest, path) == seat:
        guest.move(path).raise_for_status()


@pytest.mark.slow
def test_a_page_that_says_it_is_away_is_pushed_to_and_a_silent_service_holds_up_no_move(server, push_service):
    path, first, second = start(Guest(server), Guest(server))
    with first.listen(path) as watching, second.listen(path) as pocketed:
        hear(watching, lambda news: "talk" in news)
        devices = [subscribed(guest, push_service) for guest in (first, second)]
        devices[1].answering.clear()
        pocketed.send("away")
        finish_turn(first, path)
        eventually(lambda: "Your turn" in devices[1].titles)
        finish_turn(second, path)
        devices[1].answering.set()
        first.do(path, seat_to_act(first, path), "resign").raise_for_status()
        eventually(lambda: "The game is over" in devices[1].titles)
    assert devices[0].pushes == []


@pytest.mark.slow
def test_of_several_servers_one_sends_and_all_sign_with_one_key(postgres, push_service):
    arguments = (postgres.new_database(), *NO_RATE_LIMIT, "--push-service", push_service.url)
    with Server(*arguments) as one, Server(*arguments) as other:
        path, first, second = start(Guest(one), Guest(other))
        device, key = subscribed(second, push_service), second.client.get("/push/key").json()["key"]
        finish_turn(first, path)
        eventually(lambda: "Your turn" in device.titles)
        first.do(path, 1 - seat_to_act(first, path), "resign").raise_for_status()
        eventually(lambda: "The game is over" in device.titles)
    assert device.titles.count("Your turn") == 1
    assert {push.signature[0] for push in device.pushes} == {key}


@pytest.mark.parametrize(
    "change",
    [
        {"endpoint": "https://push.example/device"},
        {"endpoint": None},
        {"keys": {}},
        {"p256dh": ""},
        {"p256dh": "B" + "A" * 86},
        {"p256dh": "é"},
        {"auth": "short"},
        {"auth": "\0" * 22},
    ],
    ids=ascii,
)
def test_a_subscription_that_cannot_be_used_is_refused(server, push_service, change):
    body = push_service.new_device().subscription
    (body if change.keys() <= body.keys() else body["keys"]).update(change)
    assert Guest(server).client.post("/push/subscribe", json=body).status_code == 422


def test_an_endpoint_past_the_limit_is_refused(server, push_service):
    body = push_service.new_device().subscription | {"endpoint": f"{push_service.url}/".ljust(2001, "x")}
    assert Guest(server).client.post("/push/subscribe", json=body).status_code == 422


def test_the_manifest_is_standalone_and_every_icon_is_the_size_that_it_says(server):
    client = server.client()
    links = dict(re.findall(r'<link rel="([\w-]+)" href="(.*?)"', client.get("/").text))
    response = client.get(links["manifest"])
    # Browsers fetch a manifest without the cookie, so a new one would take the visitor's seats away.
    assert "set-cookie" not in response.headers
    assert response.json()["display"] == "standalone"
    icons = {urljoin(links["manifest"], icon["src"]): icon["sizes"] for icon in response.json()["icons"]}
    assert set(icons.values()) == {"192x192", "512x512"}
    for address, size in (icons | {links["apple-touch-icon"]: "180x180"}).items():
        assert "{}x{}".format(*Image.open(io.BytesIO(client.get(address).content)).size) == size


def test_the_server_starts_without_importing_the_push_libraries():
    code = "import sys, parlour.web.http.server; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "parlour.tables.push.notifier" in modules
    assert not {"pywebpush", "aiohttp", "requests", "py_vapid"} & set(modules)
