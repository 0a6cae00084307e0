"""Exports of images, by the command and in the studio."""

import csv
import io
import json
import re
import threading
import unicodedata
import zipfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import httpx
import pytest
from PIL import Image

import parlour
from parlour.core import BadInput
from parlour.rendering import browser
from parlour.store import Database
from parlour.store.room import Room
from parlour.studio.images.bleed import bled
from parlour.studio.images.export import Export
from parlour.studio.images.folder import ExportFolder
from parlour.studio.images.plan import FileNames
from parlour.studio.images.targets import Target
from tests.cli.commands import run
from tests.clients import eventually
from tests.servers import NO_RATE_LIMIT, Server
from tests.web.studio.designs import GAMES, Designer, text_of
from tests.web.studio.wordy_packs import files_of, write_pack

STEP = 32


def png(colour, size=(8, 8)):
    out = io.BytesIO()
    Image.new("RGB", size, colour).save(out, "PNG")
    return out.getvalue()


def colour_of(number):
    """Far enough from every other to be known again after compression."""
    return tuple(STEP // 2 + STEP * (number // 8**place % 8) for place in range(3))


def number_at(image, x, y):
    return sum(level // STEP * 8**place for place, level in enumerate(image.getpixel((x, y))[:3]))


def cards(*names):
    card = {"type": "product", "cost": "", "talents": "", "points": 0, "traits": "", "text": ""}
    return {"cards": [{"name": name} | card for name in names]}


def numbered_pack(folder, count):
    """Each card's picture is of a colour that gives its number."""
    write_pack(folder, cards(*(f"Card {number}" for number in range(count))))
    for number in range(count):
        (folder / f"Card {number}.png").write_bytes(png(colour_of(number)))
    return folder


def lines_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def cards_in(saved):
    return [card for pile in saved["ObjectStates"] for card in pile.get("ContainedObjects", [pile])]


@pytest.mark.browser
@pytest.mark.parametrize(
    ("count", "grids"), [(1, [(1, 1)]), (70, [(10, 7)]), (300, [(10, 7)] * 4 + [(5, 4)])]
)
def test_the_saved_object_agrees_with_its_images(capsys, tmp_path, count, grids):
    pack = numbered_pack(tmp_path / "Numbers", count)
    ran = run(capsys, "pack", "images", "pivot", tmp_path / "out here", "--pack", pack, "--for", "tts")
    assert ran.status == 0, ran.err
    saved = json.loads((tmp_path / "out here/Numbers.json").read_text())
    [pile] = saved["ObjectStates"]
    assert pile["Name"] == ("Card" if count == 1 else "Deck")
    assert pile.get("DeckIDs", [100]) == [card["CardID"] for card in cards_in(saved)]
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in pile["CustomDeck"].values()] == grids
    images = {
        url: Image.open(unquote(urlsplit(url).path))
        for sheet in pile["CustomDeck"].values()
        for url in (sheet["FaceURL"], sheet["BackURL"])
    }
    assert all(max(image.size) <= 4096 and image.mode == "RGB" for image in images.values())
    seen = []
    for card in cards_in(saved):
        number, slot = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(number)]
        assert card["CustomDeck"] == {str(number): sheet} and sheet["BackIsHidden"]
        image = images[sheet["FaceURL"]]
        wide, high = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
        assert wide.is_integer() and high.is_integer() and wide / high == pytest.approx(63 / 88, abs=0.003)
        row, column = divmod(slot, sheet["NumWidth"])
        # Both ends of the picture, so that a grid that drifts would be seen.
        ends = {number_at(image, (column + x) * wide, (row + 0.3) * high) for x in (0.05, 0.95)}
        assert [f"Card {each}" for each in ends] == [card["Nickname"]]
        seen += ends
    assert seen == list(range(count))


@pytest.mark.parametrize("game", GAMES)
def test_every_export_has_each_piece_as_often_as_printing_does(game):
    loaded = parlour.load(game)
    exports = {target: Export(loaded, target, "", "file:///sheets") for target in Target}
    wanted = Counter()
    for piece in exports[Target.PNG].pieces.all:
        wanted[piece.title] += piece.copies
    saved = json.loads(next(iter(exports[Target.TTS].plan.documents.values())))
    assert Counter(card["Nickname"] for card in cards_in(saved)) == wanted
    for name, deck in loaded.pack.decks.items():
        [pile] = [pile for pile in saved["ObjectStates"] if pile["Nickname"] == name]
        assert Counter(card["Nickname"] for card in pile["ContainedObjects"]) == deck
    for target in (Target.PNG, Target.PRINTER):
        files = {image.name: image.sides[0] for image in exports[target].plan.images}
        lines = lines_of(next(iter(exports[target].plan.documents.values())))
        for line, piece in zip(lines, exports[target].pieces.all, strict=True):
            assert (files[line["front"]], int(line["copies"])) == (piece.front, piece.copies)
            assert (files[line["back"]].markup if line["back"] else "") == piece.back.markup
    sheets = {image.name: image.sides for image in exports[Target.SCREENTOP].plan.images}
    lines = lines_of(exports[Target.SCREENTOP].plan.documents["screentop.csv"])
    for line, piece in zip(lines, exports[Target.SCREENTOP].pieces.all, strict=True):
        assert sheets[line["fronts"]][int(line["index"]) - 1] == piece.front
        assert line["fronts"].endswith(f"-{line['columns']}x{line['rows']}.png")
        assert not piece.back.markup or sheets[line["backs"]][int(line["back index"]) - 1] == piece.back


@pytest.mark.browser
@pytest.mark.parametrize("game", ["gustavor", "estoril", "solstice"])
def test_a_piece_of_each_table_fills_its_image(game):
    export = Export(parlour.load(game), Target.PNG, "", "")
    export.plan.images = list({image.name.rpartition("/")[0]: image for image in export.plan.images}.values())
    for image, (_, content) in zip(export.plan.images, export.files(), strict=False):
        drawn = Image.open(io.BytesIO(content))
        assert drawn.getpixel((0, 0))[3] == 0 and len(drawn.getcolors(10**6)) > 100
        assert drawn.getchannel("A").getbbox() == pytest.approx((0, 0, *image.cell), abs=2)
        assert [side / 300 * 25.4 for side in drawn.size] == pytest.approx(image.sides[0].size, abs=0.1)


@pytest.mark.browser
def test_a_print_shop_gets_bleed_and_a_warning_for_just_the_art_that_is_too_small(capsys, tmp_path):
    pack = write_pack(tmp_path / "pack", cards("Tiny", "Enough", "Tall", "Plain"))
    for name, size in {"Tiny": (175, 175), "Enough": (700, 440), "Tall": (1000, 2000)}.items():
        (pack / f"{name}.png").write_bytes(png("teal", size))
    ran = run(capsys, "pack", "images", "pivot", tmp_path / "out", "--pack", pack, "--for", "printer")
    assert re.findall(r'"(\w+)": its picture is too small.*? at (\d+) dpi', ran.err) == [("Tiny", "75")]
    image = Image.open(tmp_path / "out/cards-with-bleed/Tiny.png")
    assert (image.size, image.mode, round(image.info["dpi"][0])) == ((825, 1125), "RGB", 300)
    frame = pytest.approx((0x23, 0x48, 0x8C), abs=2)
    assert all(image.getpixel((x, y)) == frame for x in (0, 42, 783, 824) for y in (0, 44, 560, 1080, 1124))
    # The piece is not enlarged to make the bleed: its picture starts 3% of 63 mm inside the cut.
    assert image.getpixel((59, 350)) == frame and image.getpixel((66, 350)) == pytest.approx(
        (0, 128, 128), abs=4
    )


@pytest.mark.browser
def test_a_game_that_draws_no_pieces_of_its_own_gets_plain_cards_and_a_blank_back(monkeypatch, tmp_path):
    monkeypatch.setattr("parlour.studio.piece_renderer.has_file", lambda *_: False)
    export = Export(parlour.load("pivot", pack=numbered_pack(tmp_path, 2)), Target.TTS, "", "")
    sheet, back = (
        Image.open(io.BytesIO(content)) for name, content in export.files() if name.endswith(".png")
    )
    assert [number_at(sheet, x, 200) for x in (372, 1116)] == [0, 1]
    assert back.size == (744, 1039) and len(back.getcolors()) == 1


def test_bleed_carries_each_edge_outwards_and_fills_the_corners():
    piece = Image.new("RGBA", (4, 4), "red")
    piece.paste("blue", (2, 0, 4, 4))
    piece.putpixel((0, 0), (0, 0, 0, 0))
    expected = Image.new("RGB", (8, 8), "red")
    expected.paste("blue", (4, 0, 8, 8))
    assert bled(piece, (8, 8)).tobytes() == expected.tobytes()


def test_file_names_are_safe_and_distinct():
    wishes = [
        "../../x",
        "a/b",
        "a\\b",
        "a:b",
        "A-B",
        "CON",
        "nul.txt",
        "..",
        ".",
        "",
        "x.",
        "x ",
        "X",
        "x (2)",
        "-rf",
    ]
    wishes += [
        "é",
        "e\u0301",
        "Straße",
        "STRASSE",
        "\u202egnp.exe",
        "a\x00b",
        "\ud800",
        "語" * 99,
        "語" * 100,
    ]
    names = list(map(FileNames().new, wishes))
    assert len({unicodedata.normalize("NFD", name.casefold()) for name in names}) == len(wishes)
    for name in names:
        assert re.fullmatch(r'(?![.-])(?!(?i:con|nul)(\.|$))[^<>:"/\\|?*]*[^ .]', name), name
        assert name.isprintable() and len(name.encode()) < 200


def test_an_export_replaces_its_own_files_and_no_others(tmp_path):
    def export(**files):
        ExportFolder(tmp_path, "kind", list(files)).write(files.items())
        return {path.name: path.read_bytes() for path in tmp_path.glob("[!.]*")}

    export(renamed=b"1", kept=b"1", retouched=b"1")
    (tmp_path / "retouched").write_bytes(b"mine")
    assert export(kept=b"2") == {"kept": b"2", "retouched": b"mine"}
    with pytest.raises(BadInput, match="retouched is there already"):
        export(kept=b"3", retouched=b"3")
    assert (tmp_path / "kept").read_bytes() == b"2"


def test_without_a_browser_the_command_says_what_to_install(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("PARLOUR_CHROMIUM", str(tmp_path / "nothing"))
    ran = run(capsys, "pack", "images", "gustavor", tmp_path / "out")
    assert (
        ran.status == 1 and "Install Chrome, Chromium or Edge" in ran.err and not (tmp_path / "out").exists()
    )
    assert run(capsys, "pack", "images", "gustavor", tmp_path / "out", "--for", "fax").status == 2


@pytest.mark.browser
@pytest.mark.parametrize("policy", [browser.POLICY, ""], ids=["as it is", "without its policy"])
def test_the_browser_reaches_nothing_but_its_page(monkeypatch, tmp_path, policy):
    asked = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    monkeypatch.setattr(browser, "POLICY", policy)
    (tmp_path / "red.png").write_bytes(png("red", (99, 99)))
    with HTTPServer(("127.0.0.1", 0), Listener) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        urls = [f"http://{host}:{listener.server_port}/" for host in ("127.0.0.1", "localhost")]
        tags = [f'<img src="{url}" alt="">' for url in [*urls, (tmp_path / "red.png").as_uri()]]
        script = "<script>document.body.style.background = 'red'</script>" if policy else ""
        picture = browser.as_picture(f'<body style="background: blue">{"".join(tags)}{script}', 200, 200)
        listener.shutdown()
    assert asked == [] and {colour for _, colour in picture.convert("RGB").getcolors()} == {(0, 0, 255)}


def drawn(designer, pack, **fields):
    """The export's page, once it has ended."""
    path = designer.post(f"{pack}/images", **fields).raise_for_status().url.path
    eventually(lambda: not designer.get(f"{path}/progress").json()["live"])
    return path


@pytest.mark.browser
def test_the_studio_draws_once_for_a_double_click_and_serves_the_sheets_to_whoever_has_the_object(
    server, ann, bob
):
    pack = ann.upload(files_of(cards("Owl", "=Fox")) | {"Owl.png": png(colour_of(5))}, "pivot")
    ann.post(f"{pack}/share", shared=True)
    with closing(Database(server.database)) as database, ThreadPoolExecutor(2) as clicks:
        before = Room(database).used()
        [path] = set(clicks.map(lambda _: drawn(bob, pack, target="tts", once="one page"), range(2)))
        download = bob.get(f"{path}/download").content
        assert Room(database).used() - before >= len(download)
    assert re.findall(r'href="([^"]*/images/[^"]*)"', bob.get(pack).text) == [path]
    archive = zipfile.ZipFile(io.BytesIO(download))
    [name] = [name for name in archive.namelist() if name.endswith(".json")]
    url = json.loads(archive.read(name))["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"]
    sheet = httpx.get(url, trust_env=False).content
    assert sheet == archive.read(Path(url).name) and number_at(Image.open(io.BytesIO(sheet)), 300, 300) == 5
    assert ann.get(f"{path}/download").status_code == 404
    ann.post(f"{pack}/share", shared=False)
    assert [bob.get(each).status_code for each in (path, f"{path}/download", url)] == [404] * 3


@pytest.mark.browser
def test_the_studios_limits_are_stated_and_kept(tmp_path):
    limits = ("--limit", "exported_pieces=3", "--limit", "stored_bytes=1500000")
    with Server(tmp_path / "parlour.sqlite", *NO_RATE_LIMIT, *limits) as server:
        ann = Designer(server)
        assert "Up to 3 different pieces" in text_of(ann.get("/studio/gustavor/stand-in"))
        refused = ann.post("/studio/gustavor/stand-in/images")
        assert refused.status_code == 422 and "the studio draws 3 at once" in refused.text
        pack = ann.upload(files_of(cards("Owl", "Fox", "Elk")), "pivot")
        path = drawn(ann, pack, target="printer")
        assert "One address may keep 150,000 bytes" in text_of(ann.get(path))
        assert ann.get(f"{path}/download").status_code == 404
