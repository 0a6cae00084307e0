"""The larger copies of pictures that the studio keeps for exports."""

import io
import random
import re
from contextlib import closing

import pytest
from PIL import Image

from parlour.packs.pictures import making_print_copies, picture_bytes, read_picture
from parlour.store import Database
from parlour.store.saved_items import SavedItems
from parlour.store.schema import saved_items
from tests.servers import NO_RATE_LIMIT, Server
from tests.web.studio.designs import Designer, text_of
from tests.web.studio.test_images import cards, drawn, png
from tests.web.studio.wordy_packs import files_of

OWL = "/rows/cards/2"
TALL = png("teal", (1000, 1500))


def size_of(content):
    return Image.open(io.BytesIO(content)).size


def copies_of(designer, pack):
    """The link of each, by its picture's title."""
    id = pack.rpartition("/")[2]
    with closing(Database(designer.server.database)) as database:
        with database.reading() as connection:
            owner = connection.execute(saved_items.select().where(saved_items.c.id == id)).one().owner
        return SavedItems(database).open(owner, "pack", id)[1]["manuscript"].get("print_copies", {})


@pytest.mark.parametrize(
    ("name", "size", "copy"),
    [
        ("Owl.png", (700, 500), None),
        ("Owl.png", (800, 600), (800, 600)),
        ("Owl.png", (1000, 1500), (750, 1125)),
        ("Owl.png", (800, 1600), (750, 1500)),
        ("Owl.png", (3600, 200), (1800, 100)),
        ("back.png", (1000, 1500), None),
    ],
)
def test_a_copy_spans_a_card_and_is_made_only_if_it_is_larger(name, size, copy):
    with making_print_copies() as copies:
        shown = read_picture(name, png("teal", size))
    assert {url: size_of(picture_bytes(larger)) for url, larger in copies.items()} == (
        {shown: copy} if copy else {}
    )


@pytest.mark.slow
def test_a_copy_follows_its_picture_and_no_page_has_it(ann):
    pack = ann.upload(files_of(cards("Owl")) | {"Owl.png": TALL}, "pivot")
    link = copies_of(ann, pack)["Owl"]
    assert size_of(ann.get(link).content) == (750, 1125)
    [shown] = set(re.findall(r"/pictures/[\w-]+\.webp", ann.get(pack).text))
    assert size_of(ann.get(shown).content) == (467, 700)
    ann.save(pack + OWL, **{"cell-name": "Elk"})
    ann.send(f"{pack}/upload", {"again.zip": ann.get(f"{pack}/download.zip").content})
    assert copies_of(ann, pack) == {"Elk": link}
    ann.save(pack + OWL, {"picture": ("small.png", png("red"))})
    assert copies_of(ann, pack) == {}
    ann.save(pack + OWL, {"picture": ("large.png", png("red", (900, 600)))})
    assert size_of(ann.get(copies_of(ann, pack)["Elk"]).content) == (900, 600)
    ann.post(f"{pack}/versions/1/restore")
    assert copies_of(ann, pack) == {"Owl": link}
    ann.post(f"{pack}/delete")
    assert ann.get(link).status_code == 404


@pytest.mark.browser
def test_a_print_shop_is_warned_only_of_art_that_came_too_small(ann):
    pictures = {"Owl.png": TALL, "Fox.png": png("red", (175, 175)), "Elk.png": png("blue", (350, 700))}
    pack = ann.upload(files_of(cards("Owl", "Fox", "Elk")) | pictures, "pivot")
    page = text_of(ann.get(drawn(ann, pack, target="printer")))
    assert re.findall(r'"(\w+)": its picture is too small', page) == ["Fox"]
    assert "has 1 picture at only 700 pixels" in page and "as much of a picture" not in page


@pytest.mark.slow
def test_an_upload_that_fits_only_without_its_copies_is_kept_without_them(tmp_path):
    def noise(seed):
        out = io.BytesIO()
        Image.frombytes("L", (1125, 750), random.Random(seed).randbytes(1125 * 750)).save(out, "BMP")
        return out.getvalue()

    with Server(tmp_path / "parlour.sqlite", *NO_RATE_LIMIT, "--limit", "stored_bytes=5000000") as server:
        ann = Designer(server)
        pack = ann.upload(files_of(cards("Owl", "Fox")) | {"Owl.bmp": noise(1)}, "pivot")
        page = ann.send(f"{pack}/upload", {"Fox.bmp": noise(2)}).raise_for_status()
        assert len(set(re.findall(r"/pictures/[\w-]+", page.text))) == 2
        assert copies_of(ann, pack) == {}
