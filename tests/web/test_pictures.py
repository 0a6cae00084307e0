"""Pictures on a real server: pages hold links, and files that leave hold each picture once."""

import base64
import hashlib
import io
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from parlour.core.record import Record
from parlour.packs.limits import LONGEST_SIDE_OF_A_BACK
from parlour.packs.pictures import as_url
from tests.clients import hear
from tests.picture_packs import names_of, pack_zip, webp
from tests.servers import NO_RATE_LIMIT, Server
from tests.web.studio.designs import GAMES, Designer

LINK = re.compile(r"/pictures/[\w-]+\.webp")


def upload(designer, game, files=None):
    """The address of a pack in which each card has a picture of its own."""
    files = files or [webp(seed) for seed in range(len(names_of(game)))]
    return designer.upload({"art.zip": pack_zip(game, files)}, game)


def table_with(designer, game, pack, seats=("here", "friend")):
    form = {"players": 2, "seat-0": seats[0], "seat-1": seats[1], "pack": pack.rpartition("/")[2]}
    return designer.post(f"/new/{game}", **form).raise_for_status().url.path


def record_of(designer, game, pack, moves=0):
    path = table_with(designer, game, pack, ("here", "here"))
    for _ in range(moves):
        designer.move(path).raise_for_status()
    designer.do(path, 1, "resign").raise_for_status()
    return designer.get(f"/api/tables/{path.removeprefix('/t/')}/record").raise_for_status().content


def open_record(designer, record):
    return designer.post("/records", {"record": ("mine.json", record)})


def test_pages_and_messages_hold_links_that_anyone_who_has_them_can_follow(server):
    ann, stranger, file = Designer(server), Designer(server), webp("one for all")
    pack = upload(ann, "pivot", [file] * len(names_of("pivot")))
    path = table_with(ann, "pivot", pack, ("here", "easy"))
    with ann.listen(path) as socket:
        message = json.dumps(hear(socket, lambda news: "/pictures/" in json.dumps(news)))
    replay = open_record(stranger, record_of(ann, "pivot", pack, moves=40)).url.path
    builder = ann.client.post("/decks/pivot/bench/cards", json={"pack": pack.rpartition("/")[2]})
    preview = ann.post(f"{pack}/rows/cards/2/preview")
    for text in (
        message,
        *(page.text for page in (ann.get(pack), builder, preview, stranger.get(f"{replay}/8"))),
    ):
        assert "data:image/webp" not in text
        [link] = set(LINK.findall(text))
        got = stranger.get(link)
        assert (got.content, got.headers["content-type"]) == (file, "image/webp")
        assert got.headers["cache-control"] == "private, max-age=31536000, immutable"
        assert "set-cookie" not in got.headers
    for guess in (hashlib.sha256(file).hexdigest(), "%00", "a" * 22):
        refused = stranger.get(f"/pictures/{guess}.webp")
        assert (refused.status_code, refused.headers["cache-control"]) == (404, "no-cache")


def test_a_spectator_is_sent_no_link_of_a_card_in_a_hand(server):
    ann = Designer(server)
    path = table_with(ann, "pivot", upload(ann, "pivot"), ("here", "easy"))
    with ann.listen(path) as socket:
        hand = set(LINK.findall(json.dumps(hear(socket, lambda news: "/pictures/" in json.dumps(news)))))
    assert len(hand) > 1
    assert hand.isdisjoint(LINK.findall(Designer(server).get(path).raise_for_status().text))


@pytest.mark.parametrize("game", GAMES)
def test_what_leaves_the_server_holds_each_picture_once(server, game):
    ann, files = Designer(server), [webp(1), webp(2), webp(1)]
    pack = upload(ann, game, files)
    record = record_of(ann, game, pack)
    for text in (ann.get(f"{pack}/print").raise_for_status().text, record.decode()):
        assert [text.count(as_url(file)) for file in files] == [1, 1, 1]
        assert "/picture" not in text
    opened = Record.from_json(json.loads(record), trusted=False).game.pack
    assert [opened.picture(name) for name in names_of(game)[:3]] == list(map(as_url, files))
    with zipfile.ZipFile(io.BytesIO(ann.get(f"{pack}/download.zip").content)) as archive:
        assert [archive.read(f"images/{name}.webp") for name in names_of(game)[:3]] == files


def test_a_record_cannot_bring_a_link_or_anything_but_a_picture(server):
    ann = Designer(server)
    pack = upload(ann, "gustavor", [webp(1)])
    record = record_of(ann, "gustavor", pack).decode()
    script = "data:image/webp;base64," + base64.b64encode(b"<script>").decode()
    for other in (
        LINK.search(ann.get(pack).text)[0],
        script,
        as_url(webp(1, LONGEST_SIDE_OF_A_BACK + 1)),
        "https://example.com/a.png",
    ):
        refused = open_record(ann, record.replace(as_url(webp(1)), other).encode())
        assert refused.status_code == 422 and refused.json()["detail"].startswith("mine.json: ")


@pytest.mark.slow
def test_a_server_opens_its_own_record_though_it_is_over_the_limit_for_uploads(tmp_path):
    limits = ("--limit", "upload_bytes=300000", "--limit", "stored_bytes=6000000")
    with Server(tmp_path / "parlour.sqlite", *NO_RATE_LIMIT, *limits) as small:
        ann = Designer(small)
        record = record_of(ann, "gustavor", upload(ann, "gustavor", [webp(1, 440), webp(2, 440)]))
        assert len(record) > 300_000
        path = open_record(ann, record).raise_for_status().url.path.removesuffix("/replay")
        assert ann.get(f"/api/tables/{path.removeprefix('/t/')}/record").content == record
        assert "Delete some tables" in open_record(ann, record).text
        assert open_record(ann, b" " * 1_100_001).status_code == 413


@pytest.mark.browser
def test_pictures_show_in_the_gallery_and_at_a_table(person):
    ann, archive = person(), pack_zip("pivot", [webp(seed) for seed in range(len(names_of("pivot")))])
    page = ann.page
    page.goto("/studio")
    files = {"files": {"name": "art.zip", "mimeType": "application/zip", "buffer": archive}}
    pack = page.request.post("/studio/pivot", multipart=files).url
    table = page.request.post("/play/pivot", form={"pack": pack.rpartition("/")[2]}).url
    for name, url in (("gallery", pack), ("table", table)):
        page.goto(url)
        picture = page.locator("img.picture:visible").first
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_js_property("naturalWidth", 24)
        ann.screenshot(f"pictures-{name}")
