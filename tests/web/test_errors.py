"""An error page says what was wrong in words, and leads back."""

import html
import re

import httpx
import pytest

from tests.patience import PATIENCE_SECONDS
from tests.web.in_process import served

SITE = "http://games.example"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with served(tmp_path_factory.mktemp("errors")) as address_and_site:
        yield address_and_site


@pytest.fixture(scope="module")
def client(running):
    headers = {"Accept": "text/html", "Host": "games.example", "Connection": "close"}
    with httpx.Client(
        base_url=running[0], timeout=PATIENCE_SECONDS, headers=headers, trust_env=False
    ) as browser:
        yield browser


def message_of(page):
    return html.unescape(re.search(r'role="alert">(.*?)</p>', page.text)[1])


def way_back_of(page):
    return html.unescape(re.search(r'class="button primary" href="([^"]*)"', page.text)[1])


@pytest.mark.parametrize(
    ("path", "form", "message"),
    [
        ("/t/x/review/first", None, 'The "seat" in the address must be a whole number.'),
        ("/studio/pivot/stand-in/print?backs=2", None, 'The "backs" in the address must be yes or no.'),
        (
            "/studio/pivot/stand-in/download.doc",
            None,
            "The \"suffix\" in the address must be 'xlsx' or 'zip'.",
        ),
        ("/t/x/add-bot", {"seat": 9, "level": "easy"}, 'The "seat" in what was sent must be less than 7.'),
        ("/records", {}, 'The "record" in what was sent is missing.'),
        ("/records", {"record": "text"}, 'The "record" in what was sent cannot be read.'),
        ("/t/x/join", None, "This address cannot be used in that way. It may belong to a button."),
        ("/nowhere", None, "There is no such page."),
    ],
)
def test_a_page_says_what_was_wrong_in_words(client, path, form, message):
    assert message_of(client.get(path) if form is None else client.post(path, data=form)) == message


def test_a_script_is_given_words_and_a_program_the_field(client):
    for_a_script = client.post("/t/x/seats/0/say", json={}, headers={"Accept": "*/*"})
    assert for_a_script.json() == {"detail": 'The "text" in what was sent is missing.'}
    assert client.post("/api/tables", json={"game": "pivot"}).json() == {
        "detail": "body.seats: Field required."
    }


def test_a_fault_of_the_servers_own_is_a_page_too_and_tells_no_details(running, client, monkeypatch):
    monkeypatch.setattr(running[1].host, "get", lambda _: {}["a secret"])
    page = client.get("/t/x", headers={"Referer": f"{SITE}/decks"})
    assert (page.status_code, way_back_of(page)) == (500, "/decks")
    assert "secret" not in page.text


@pytest.mark.parametrize(
    ("referer", "back"),
    [
        (f"{SITE}/", "/"),
        (f"{SITE}/t/y/replay?step=4&view=1", "/t/y/replay?step=4&view=1"),
        (f"{SITE}/t/y/join", "/t/y"),
        (f"{SITE}/studio/pivot", "/studio"),
        (f"{SITE}/studio/pivot/mine/simulate", "/studio/pivot/mine"),
        ("", "/t/x"),
        ("https://elsewhere.example/decks", "/t/x"),
        (f"{SITE}.elsewhere.example/decks", "/t/x"),
        (f"{SITE}//elsewhere.example", "/t/x"),
        (f"{SITE}/\\elsewhere.example", "/t/x"),
        ("javascript:alert(1)", "/t/x"),
    ],
)
def test_a_refused_form_leads_back_to_a_page_of_this_site(client, referer, back):
    assert way_back_of(client.post("/t/x/add-bot", headers={"Referer": referer})) == back


@pytest.mark.parametrize(
    ("method", "path", "referer", "back"),
    [
        ("GET", "/t/x", "/decks", "/decks"),
        ("GET", "/t/x", "/t/x/delete", "/"),
        ("GET", "/t/x/join", "", "/t/x"),
        ("GET", "/studio/pivot/gone", "", "/studio"),
        ("GET", "/studio/pivot/stand-in/print?backs=2", "", "/studio/pivot/stand-in"),
        ("POST", "/t/x/join", "/t/x", "/"),
        ("POST", "/studio/pivot/gone/rename", "/studio/pivot/gone", "/studio"),
        ("POST", "/decks/pivot/gone/delete", "/decks", "/decks"),
    ],
)
def test_the_way_back_is_never_to_what_is_missing(client, method, path, referer, back):
    assert way_back_of(client.request(method, path, headers={"Referer": referer and SITE + referer})) == back
