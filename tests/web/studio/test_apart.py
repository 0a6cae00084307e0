"""What the tables' process leaves to workers, and how often a pack is checked."""

import io
import random
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

import parlour
from parlour.packs import PackFormat
from parlour.packs.decks import MOST_LINES, TOO_LONG
from parlour.packs.raw_pack import RawPack
from parlour.studio.picture_edits import has_picture
from parlour.studio.studio_pack import StudioPack
from parlour.web.http import once
from tests.clients import eventually
from tests.patience import PATIENCE_SECONDS
from tests.web.in_process import served
from tests.web.studio.designs import KRAKEN, Designer, cards_csv, text_of


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with served(tmp_path_factory.mktemp("apart")) as address_and_site:
        yield address_and_site


@pytest.fixture
def ann(running):
    url = running[0]
    return Designer(
        SimpleNamespace(
            url=url, client=lambda: httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False)
        )
    )


def forbidden(*_):
    raise AssertionError("The tables' process did a worker's job.")


def large_zip():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("cards.csv", cards_csv())
        archive.writestr("notes.bin", random.Random(1).randbytes(1_000_000))
    return out.getvalue()


def test_the_tables_process_opens_no_file_and_no_saved_pack(running, ann, monkeypatch, tmp_path):
    for game in ("gustavor", "pivot"):
        parlour.load(game)
    for name in ("review_cells", "find_tables"):
        monkeypatch.setattr(PackFormat, name, forbidden)
    monkeypatch.setattr(running[1].saved_items, "open", forbidden)
    monkeypatch.setattr(once, "digest_of", forbidden)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    files = {"files": ("Deep.zip", large_zip())}
    first, again = (ann.post("/studio/gustavor", files, once="key").raise_for_status() for _ in range(2))
    pack = first.url.path
    assert again.url.path == pack
    assert "Kraken" in first.text
    for path in ("/print", "/download.xlsx", "/download.zip", KRAKEN):
        ann.get(pack + path).raise_for_status()
    assert "Deep" in text_of(ann.get("/studio"))
    assert "Copy of Deep" in text_of(ann.post(f"{pack}/copy"))
    assert ann.post("/play/gustavor", pack=pack.rpartition("/")[2]).url.path.startswith("/t/")
    assert "number of games must be" in text_of(ann.post(f"{pack}/simulate", players=2, games="x"))
    ann.save(pack + KRAKEN, **{"cell-points": "many"}).raise_for_status()
    assert "has errors" in ann.post("/play/gustavor", pack=pack.rpartition("/")[2]).text
    assert not list(Path(tmp_path).iterdir())


@pytest.mark.browser
def test_the_tables_process_draws_no_images(running, ann, monkeypatch):
    monkeypatch.setattr("parlour.studio.images.plan.Pieces.__init__", forbidden)
    monkeypatch.setattr("parlour.rendering.browser.output_of", forbidden)
    room = running[1].host.room
    before = room.used()
    pack = ann.upload(
        {"cards.csv": b"name,type,cost,talents,points,traits,text\nOwl,product,,,1,,\n"}, "pivot"
    )
    export = ann.post(f"{pack}/images").raise_for_status().url.path
    eventually(lambda: not ann.get(f"{export}/progress").json()["live"])
    download = ann.get(f"{export}/download").content
    assert "cards/Owl.png" in zipfile.ZipFile(io.BytesIO(download)).namelist()
    assert room.used() - before > len(download) and room.used("") == 0


def test_what_a_worker_stores_is_charged_to_the_sender(running, ann):
    room = running[1].host.room
    before = room.used()
    ann.post("/studio/gustavor/stand-in/copy").raise_for_status()
    assert room.used() > before
    assert room.used("") == 0


def test_a_preview_leaves_no_trace_on_later_pages(ann):
    pack = ann.upload({"cards.csv": cards_csv()})
    ann.post(f"{pack}{KRAKEN}/preview", **{"cell-name": "Leviathan"}).raise_for_status()
    assert "Leviathan" not in ann.get(pack + KRAKEN).text + ann.csv(pack)


def test_with_no_place_in_the_queue_a_pack_can_still_be_deleted(running, ann, monkeypatch):
    pack = ann.upload({"cards.csv": cards_csv()})
    monkeypatch.setattr(running[1].workshop, "most_jobs", 0)
    refused = ann.get(pack)
    assert (refused.status_code, "busy with other packs" in refused.text) == (429, True)
    assert ann.post(f"{pack}/delete").status_code == 200


def test_the_same_cells_are_checked_once_whatever_their_pictures():
    game, checks = type(parlour.load("pivot")), []
    ours = game.pack_format
    counting = PackFormat(ours.tables, ours.stand_in_folder, lambda pack: checks.append(ours.check(pack)))

    class Counted(StudioPack):
        format = counting

    raw = ours.raw_stand_in.copy()
    for url in ("data:image/webp;base64,AAAA", "/pictures/link.webp"):
        raw.pictures = {"Riveter": url}
        studio_pack = Counted(game, RawPack.from_json(raw.to_json()))
        assert studio_pack.checked.pictures == {"Riveter": url}
        assert studio_pack.lists
        assert has_picture(studio_pack, studio_pack.table("cards"), 2)
    assert len(checks) == 1
    raw.pages["cards"].write(2, "points", "many")
    assert Counted(game, raw).checked.errors


@pytest.mark.parametrize("form", ["folder", "sheet", "editor"])
def test_a_list_inside_a_pack_has_the_limit_of_any_list(ann, form):
    text, pack = "1 Riveter\n" * (MOST_LINES + 1), ann.post("/studio/pivot/stand-in/copy").url.path
    if form == "editor":
        reply = ann.save(f"{pack}/list", name="Long", list=text)
    else:
        files = {"decks/Long.txt": text} if form == "folder" else {"decks.csv": f"Long\n{text}"}
        reply = ann.send(f"{pack}/upload", {name: content.encode() for name, content in files.items()})
    assert TOO_LONG.lower() in text_of(reply).lower()
