"""Whatever is sent twice acts once."""

import base64
import html
import re
import sqlite3
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
from starlette.responses import Response

import parlour
from parlour.store import StoreUnavailable, schema
from parlour.store.database import new_id
from parlour.tables.limits import Limits
from parlour.web.http import once
from parlour.web.http.app import ROUTERS
from parlour.web.http.responses import POSTED_FORM
from tests.patience import PATIENCE_SECONDS
from tests.web.in_process import served
from tests.web.studio.designs import KRAKEN, workbook

SOURCE = Path(parlour.__file__).parent
POST_ROUTES = [
    route.path for router in ROUTERS for route in router.routes if "POST" in getattr(route, "methods", ())
]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with served(tmp_path_factory.mktemp("once")) as address_and_site:
        yield address_and_site


class Hasty:
    """A visitor who sends what a page's form holds."""

    def __init__(self, running):
        url, self.site = running
        self.client = httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False)
        self.client.get("/")

    def form(self, page, action):
        """The hidden fields of the page's first form with that action."""
        text = html.unescape(self.client.get(page).raise_for_status().text)
        form = re.search(rf'<form [^>]*action="{re.escape(action)}".*?</form>', text, re.DOTALL)[0]
        return dict(re.findall(r'type="hidden" name="([^"]*)"(?: value="([^"]*)")?', form))

    def stored(self):
        """Every row but the replies, and the progress of simulations."""
        queries = [sa.select(schema.simulations.c.id)] + [
            table.select()
            for table in schema.metadata.sorted_tables
            if table not in (schema.replies, schema.simulations)
        ]
        with self.site.database.reading() as connection:
            return [connection.execute(query).all() for query in queries]

    def twice(self, path, **request):
        """Checks that it works, and that a repeat changes nothing and gets the same reply."""
        first = self.client.post(path, **request)
        assert first.status_code in (200, 303), first.text
        before = self.stored()
        second = self.client.post(path, **request)
        assert outcome(second) == outcome(first)
        assert self.stored() == before
        return first

    def submit(self, page, action, files=None, **fields):
        """Sends a form twice, and gives the path that it leads to."""
        reply = self.twice(action, data=self.form(page, action) | fields, files=files)
        return re.split("[?#]", reply.headers["location"])[0]

    def fetch(self, path, **body):
        return self.twice(path, json=body, headers={once.KEY_HEADER: new_id()})

    def tables(self):
        return set(re.findall(r'href="(/t/[\w-]+)', self.client.get("/").text))


def outcome(response):
    return response.status_code, response.headers.get("location"), response.content


@pytest.fixture
def ann(running):
    return Hasty(running)


@pytest.fixture
def bob(running):
    return Hasty(running)


def test_no_route_is_reached_by_a_repeat(ann, monkeypatch):
    async def earlier_reply(_):
        return Response("As before")

    monkeypatch.setattr(once.Submission, "earlier_reply", earlier_reply)
    assert len(POST_ROUTES) > 40
    for route in POST_ROUTES:
        path = re.sub(r"\{.*?\}", "1", route)
        assert ann.client.post(path, data={"once": "key"}).text == "As before"
        assert ann.client.post(path, data={"once": "key"}, files={"file": b"1"}).text == "As before"
        assert ann.client.post(path, json={}, headers={once.KEY_HEADER: "key"}).text == "As before"


def test_every_posted_form_is_written_so_that_it_gets_a_key():
    found = 0
    for template in SOURCE.rglob("*.html"):
        text = template.read_text(encoding="utf-8")
        posts = re.findall(r"""method\s*=\s*["']?(?!get|dialog)[\w{]""", text, re.IGNORECASE)
        assert len(POSTED_FORM.findall(text)) == len(posts), f'{template}: write <form method="post">.'
        found += len(posts)
    assert found > 20


def test_scripts_post_through_the_module_that_gives_keys():
    posting = {
        script.name
        for script in SOURCE.rglob("*.js")
        if re.search(r"""["']POST["']|sendBeacon|XMLHttpRequest""", script.read_text(encoding="utf-8"))
    }
    # Previewing and opening a list change nothing, and a push subscription is stored under its own address.
    assert posting == {"once.js", "open-list.js", "preview.js", "push.js", "notification-worker.js"}


def test_a_table_is_set_up_played_and_deleted_with_every_form_sent_twice(running, ann, bob):
    table = ann.submit("/new/gustavor", "/new/gustavor", players=3)
    assert ann.tables() == {table}
    bob.submit(table, f"{table}/join", name="Bob")
    ann.submit(table, f"{table}/free-seat", seat=1)
    bob.submit(table, f"{table}/join", name="Bob")
    ann.submit(table, f"{table}/add-bot", level="easy")

    ann.fetch(f"{table}/seats/0/say", text="Hello")
    link = re.search(r"#([\w-]{22})", bob.fetch(f"{table}/seats/1/link").json()["html"])[1]
    phone = Hasty(running)
    assert phone.submit(f"{table}/seat", f"{table}/seat", link=link) == table
    ann.fetch(f"{table}/seats/0/cover/0")
    ann.fetch(f"{table}/seats/0/return")
    phone.fetch(f"{table}/seats/1/resign")
    ann.fetch(f"{table}/seats/0/resign")

    ann.submit(table, f"{table}/rematch")
    record = ann.client.get(table.replace("/t/", "/api/tables/") + "/record").content
    replay = ann.submit("/", "/records", files={"record": record})
    ann.submit(replay, replay.replace("/replay", "/play-on"), seat=0, level="easy")
    assert ann.submit(table, f"{table}/delete") == "/"


@pytest.mark.slow
def test_a_pack_is_made_edited_and_deleted_with_every_form_sent_twice(ann):
    files = {"files": ("Deep.xlsx", workbook(points=9))}
    pack = ann.submit("/studio", "/studio/gustavor", files=files)
    ann.submit(pack, f"{pack}/upload", files=files)
    ann.submit(pack, f"{pack}/rename", name="Deeper")
    ann.submit(pack, f"{pack}/share")
    ann.submit(pack + KRAKEN, pack + KRAKEN, **{"cell-points": "8"})
    ann.submit(f"{pack}/rows/cards/new", f"{pack}/rows/cards/new", **{"cell-name": "Squid"})
    ann.submit(pack + KRAKEN, f"{pack}{KRAKEN}/delete")
    ann.submit(pack, f"{pack}/delete")

    pack = ann.submit("/studio", "/studio/pivot/stand-in/copy")
    page = f"{pack}/list?file="
    ann.submit(page, page, name="Mine", list="40 Nothing")


def test_a_deck_is_saved_and_deleted_with_everything_sent_twice(ann):
    deck = "/decks/pivot/" + ann.fetch("/decks/pivot", name="Mine", cards={}).json()["id"]
    ann.fetch(f"{deck}/share", shared=True)
    ann.submit("/decks", f"{deck}/delete")


def test_a_form_acts_again_from_a_new_page_with_other_fields_or_without_its_key(ann):
    form = ann.form("/", "/play/gustavor")
    for fields in (form, form | {"name": "Ann"}, ann.form("/", "/play/gustavor"), {"name": ""}, {"name": ""}):
        before = ann.tables()
        ann.client.post("/play/gustavor", data=fields)
        assert len(ann.tables() - before) == 1


def test_another_file_under_the_same_key_is_another_upload(ann):
    form = ann.form("/studio", "/studio/gustavor")
    uploads = [{"files": ("Deep.xlsx", workbook(points=points))} for points in (1, 2)]
    packs = {
        ann.client.post("/studio/gustavor", data=form, files=each).headers["location"] for each in uploads
    }
    assert len(packs) == 2


def test_a_key_is_only_its_visitors(ann, bob):
    form = ann.form("/", "/play/gustavor")
    for each in (ann, bob):
        each.client.post("/play/gustavor", data=form)
    assert len(ann.tables() | bob.tables()) == 2


def test_a_refused_form_works_once_the_cause_has_gone(ann, monkeypatch):
    form = ann.form("/", "/play/gustavor")
    with monkeypatch.context() as patch:
        patch.setattr(ann.site.host, "limits", Limits(tables=0))
        assert ann.client.post("/play/gustavor", data=form).status_code == 429
    assert ann.client.post("/play/gustavor", data=form).status_code == 303


def test_a_repeat_waits_for_the_first_which_is_still_running(ann, monkeypatch):
    form, waiting = ann.form("/", "/play/gustavor"), threading.Event()
    create, get = ann.site.host.create, ann.site.replies.get
    monkeypatch.setattr(ann.site.host, "create", lambda table: waiting.wait(30) and create(table))
    monkeypatch.setattr(ann.site.replies, "get", lambda request: (get(request), waiting.set())[0])
    with ThreadPoolExecutor() as threads:
        first, second = threads.map(lambda _: ann.client.post("/play/gustavor", data=form), range(2))
    assert outcome(first) == outcome(second)
    assert len(ann.tables()) == 1


def test_if_the_first_reply_was_never_kept_a_repeat_warns_and_does_not_act(ann, monkeypatch):
    def fail(*_):
        raise StoreUnavailable("The disk is full.")

    form = ann.form("/", "/play/gustavor")
    monkeypatch.setattr(ann.site.replies, "keep", fail)
    monkeypatch.setattr(once, "PATIENCE_SECONDS", 0)
    first, second = (ann.client.post("/play/gustavor", data=form) for _ in range(2))
    assert (first.status_code, second.status_code, second.json()["detail"]) == (303, 409, once.UNFINISHED)
    assert len(ann.tables()) == 1


def test_the_database_holds_neither_a_key_nor_a_reply_that_can_be_read(ann):
    table = ann.submit("/", "/play/gustavor")
    key = new_id()
    reply = ann.twice(f"{table}/seats/0/link", headers={once.KEY_HEADER: key})
    link = re.search(r"#([\w-]{22})", reply.json()["html"])[1]
    with closing(sqlite3.connect(ann.site.settings.database)) as database:
        dump = "".join(database.iterdump())
        (kept,) = database.execute("SELECT reply FROM replies ORDER BY number DESC").fetchone()
    assert key not in dump and link not in dump
    for content in (kept, base64.urlsafe_b64decode(kept)):
        assert link.encode() not in content
        with pytest.raises(zlib.error):
            zlib.decompress(content)


def test_a_damaged_form_is_refused(ann):
    refused = ann.client.post("/records", content=b"x", headers={"Content-Type": "multipart/form-data"})
    assert (refused.status_code, list(refused.json())) == (400, ["detail"])
