import re
import sqlite3
from contextlib import closing

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed, InvalidStatus

from parlour.web.http.guards import address_of
from tests.clients import ApiTable, Guest, eventually, hear
from tests.servers import Server

pytestmark = pytest.mark.slow

FOREIGN = "https://elsewhere.example"
MARKUP = "<img src=x onerror=x>\"'&"


@pytest.fixture
def ann(server):
    return Guest(server)


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = [
        "requests_a_second=20",
        "connections=1",
        "messages_a_minute=2",
        "upload_bytes=5000",
        "coach_jobs=0",
    ]
    with Server(tmp_path_factory.mktemp("strict") / "db", *(f"--limit={each}" for each in limits)) as server:
        yield server


@pytest.mark.parametrize(
    "headers", [{"Origin": FOREIGN}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_a_form_from_another_site_is_refused(ann, headers):
    path = ann.open_table("gustavor", ["here", "easy"])
    assert ann.client.post(f"{path}/delete", headers=headers).status_code == 403
    assert ann.client.get(path).status_code == 200


@pytest.mark.parametrize(
    "headers", [{"Origin": FOREIGN}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
)
def test_refusing_another_sites_form_leaves_the_visitors_cookie_alone(server, headers):
    """A browser sends no cookie with such a form, and on plain HTTP no `Sec-Fetch-Site` either."""
    with server.client() as client:
        refusal = client.post("/play/gustavor", headers=headers)
    assert (refusal.status_code, refusal.headers.get("set-cookie")) == (403, None)


@pytest.mark.parametrize("path", ["/", "/healthz", "/rules/gustavor", "/static/once.js", "/nowhere"])
def test_head_is_answered_as_get_is_without_the_body(server, path):
    with server.client() as client:
        head, get = client.head(path), client.get(path)
    assert (head.status_code, head.headers["content-type"]) == (get.status_code, get.headers["content-type"])
    assert get.content and not head.content


@pytest.mark.parametrize(
    ("host", "counted"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2:3::4", "2001:db8:1:2::/64"),
    ],
)
def test_an_ipv6_subscriber_is_one_address(host, counted):
    assert address_of(HTTPConnection({"type": "http", "client": (host, 1)})) == counted


def test_a_websocket_from_another_site_is_refused(server, ann):
    path = ann.open_table("gustavor", ["here", "easy"])
    with pytest.raises(InvalidStatus, match="403"):
        ann.listen(path, Origin=FOREIGN)
    with ann.listen(path, Origin=server.url) as socket:
        assert hear(socket, lambda news: "frames" in news)


@pytest.mark.parametrize("header", ["Host", "X-Forwarded-Host"])
def test_behind_a_tls_proxy_links_and_cookies_are_secure(server, header):
    proxy = {header: "games.example", "X-Forwarded-Proto": "https", "Origin": "https://games.example"}
    with server.client() as client:
        opened = client.post("/new/gustavor", data={"players": 2}, headers=proxy)
        path = opened.headers["location"].partition("?")[0]
        assert f'value="https://games.example{path}"' in client.get(path, headers=proxy).text
    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(opened.headers["set-cookie"].split("; "))


@pytest.mark.parametrize(
    "path", ["/", "/rules/gustavor", "/static/page.js", "/nothing", "/api/tables/nothing"]
)
def test_every_response_has_a_strict_content_security_policy(ann, path):
    policy = ann.client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|\*|http", policy)


@pytest.mark.parametrize(
    "path", ["/assets/gustavor/%2e%2e/game.py", "/static/%2e%2e/app.py", "/assets/x/a.css"]
)
def test_only_assets_are_served(ann, path):
    assert ann.client.get(path).status_code == 404


def test_names_stay_text(server, ann):
    path = ann.open_table("gustavor", ["here", "friend"], **{"name-0": MARKUP})
    pages = [ann.client.get(path).text]
    Guest(server).join(path, "Bob")
    ann.do(path, 0, "resign")
    pages += [ann.client.get(each).text for each in ("/", path, f"{path}/replay")]
    for page in pages:
        assert "&lt;img src=x" in page
        assert "<img src=x" not in page


@pytest.mark.parametrize("verb", ["undo", "resign", "link", "hint", "return", "cover/0", "say", "answer"])
def test_nobody_acts_from_another_persons_seat(server, ann, verb):
    path = ann.open_table("gustavor", ["here", "friend"])
    bob = Guest(server)
    bob.join(path, "Bob")
    assert bob.do(path, 0, verb, text="Hello", prompt="0-1", actions=["draw"]).status_code == 403


def test_only_the_host_deletes_a_table_or_seats_a_bot(server, ann):
    path = ann.open_table("gustavor", ["here", "friend"])
    bob = Guest(server)
    assert bob.client.post(f"{path}/add-bot", data={"seat": 1, "level": "easy"}).status_code == 403
    assert bob.client.post(f"{path}/delete").status_code == 403
    assert ann.client.post(f"{path}/delete").status_code == 303
    assert ann.client.get(path).status_code == 404


def test_hints_among_people_need_the_table_option(server, ann):
    path = ann.open_table("gustavor", ["here", "friend"])
    Guest(server).join(path, "Bob")
    assert ann.do(path, 0, "hint").json() == {"detail": "Hints are off at this table."}


def test_secrets_are_stored_hashed_and_kept_out_of_the_log(tmp_path):
    with (tmp_path / "log").open("w") as log, Server(tmp_path / "db", stderr=log) as server:
        ann = Guest(server)
        table = ApiTable(ann.client, "gustavor", ["human", "human"])
        table.act(0, "stale", "draw")
        path = ann.open_table("gustavor", ["here", "easy"])
        link = re.search(r"#([\w-]{22})", ann.do(path, 0, "link").json()["html"])[1]
        with ann.listen(path) as socket:
            hear(socket, lambda news: "frames" in news)
    secrets = [*table.tokens, link, ann.client.cookies["parlour"]]
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        stored = "".join(database.iterdump())
    logged = (tmp_path / "log").read_text()
    assert table.id in stored
    assert all(len(secret) >= 22 and secret not in stored for secret in secrets)
    assert not any(secret in logged for secret in [*secrets, table.id, path])


@pytest.mark.parametrize("declared", [True, False])
def test_a_large_body_is_refused_with_the_limit(ann, declared):
    body = b" " * 100_001
    refused = ann.client.post("/api/tables", content=body if declared else iter([body]))
    assert (refused.status_code, refused.json()["detail"]) == (
        413,
        "This is too large: the limit is 100,000 bytes.",
    )


def from_address(server, number):
    """A guest whom the server counts apart from the others, as it would behind a proxy."""
    return Guest(server, {"X-Forwarded-For": f"192.0.2.{number}"})


def test_too_many_requests_are_refused_for_that_client_and_for_a_moment(strict):
    hasty = from_address(strict, 1).client
    refused = eventually(lambda: [each for _ in range(30) if (each := hasty.get("/healthz")).is_error])[0]
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
    assert "20 a second" in refused.json()["detail"]
    assert from_address(strict, 2).client.get("/healthz").is_success
    eventually(lambda: hasty.get("/healthz").is_success)


def test_chat_is_limited_in_length_and_rate(strict):
    ann = from_address(strict, 3)
    path = ann.open_table("gustavor", ["here", "friend"])
    said = [ann.do(path, 0, "say", text=text) for text in ("a" * 501, "Hello", "Hello?")]
    assert [each.status_code for each in said] == [422, 200, 429]


def test_open_pages_are_limited(strict):
    ann = from_address(strict, 4)
    path, address = ann.open_table("gustavor", ["here", "friend"]), {"X-Forwarded-For": "192.0.2.4"}
    with ann.listen(path, **address) as first:
        first.recv(60)
        with ann.listen(path, **address) as second, pytest.raises(ConnectionClosed, match="the limit is 1"):
            second.recv(60)


def test_uploads_and_the_coach_are_limited(strict):
    ann = from_address(strict, 5)
    assert ann.client.post("/studio/gustavor", files={"files": b" " * 5001}).status_code == 413
    path = ann.open_table("gustavor", ["here", "here"], hints="on")
    assert sorted(ann.do(path, seat, "hint").status_code for seat in (0, 1)) == [409, 429]
