"""A designer's own look: flavour, rarity, artist, frames, backs and icons."""

import io
import itertools
import json
import random
import re
import zipfile
from dataclasses import replace

import pytest
from PIL import Image

import parlour
from parlour.core import BadInput, Pack
from parlour.packs import export
from parlour.packs.cells import BadCell
from parlour.packs.files import open_files
from parlour.packs.look_columns import colour
from parlour.packs.look_pictures import OwnArt
from parlour.packs.pictures import picture_bytes
from parlour.rendering.own_look import frame_vars, luminance
from parlour.studio.piece_renderer import PieceRenderer
from parlour.testing import page_of
from tests.cli.commands import run
from tests.web.studio.designs import KRAKEN, text_of
from tests.web.studio.looks import BACK, FLAVOUR, ICON, ICONS, dressed, picture, write_files
from tests.web.studio.proofs import proofs, share_of

GAMES = list(ICONS)
CARDS = "name,type,cost,talents,points,traits,text"
FUEL = {"symbols.csv": b"name,type\nFuel,resource\n"}
RED, BLUE = picture("red", (9, 9)), picture("blue", (9, 9))


def read(game, files):
    pack_format = parlour.load(game).pack_format
    raw = pack_format.find_tables(open_files(files), "the files")
    return raw, pack_format.publish(pack_format.review(raw))


def owl(headers="", cells="", name="Owl", **files):
    """A pack of one card, with more columns."""
    sheet = f"{CARDS},{headers}\n{name},product,1 Fuel,,1,,,{cells}\n"
    return read("pivot", {"cards.csv": sheet.encode()} | FUEL | files)


def colour_in(url):
    levels = url and Image.open(io.BytesIO(picture_bytes(url))).getpixel((4, 4))
    return url and ("red" if levels[0] > levels[2] else "blue")


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return parlour.load(request.param, pack=read(request.param, dressed(request.param))[1])


@pytest.mark.parametrize(
    ("column", "headers"),
    [
        (
            "flavour",
            ["Flavour", "Flavor", "FLAVOR TEXT", "flavour_text", "FlavorText", "Text (flavour)", "Lore"],
        ),
        ("rarity", ["Rarity", "Card rarity", "Rarity (C/U/R)"]),
        ("artist", ["Artist", "Illustrator", "Art by", "Art Credit", "Artist(s)"]),
        ("frame", ["Frame", "Frame Colour", "frame_color", "Color", "Card colour", "Border color"]),
    ],
)
def test_the_usual_headers_are_read(column, headers):
    for header in headers:
        pack = owl(header, "<i>#008080</i>")[1]
        assert pack.tables["cards"][0][column] == "#008080"
        assert not any("left alone" in warning for warning in pack.warnings)


def test_a_colour_is_read_as_people_write_it_and_nothing_else_is():
    for cell in ["#008080", "008080", "0x008080", "Teal", "rgb(0, 128, 128)", "0, 128, 128", "'008080"]:
        assert colour(cell) == "#008080"
    assert colour("123456.0") == colour("\uff03123456") == "#123456"
    assert [colour(cell) for cell in ("#F80", "Dark Slate-Grey", "None")] == ["#ff8800", "#2f4f4f", ""]
    for cell in ["8080", "336", "#0808", "rgb(300,0,0)", "Red/Blue", "red;top:0", 'red" onload="x', "url(x)"]:
        with pytest.raises(BadCell, match="is not a colour"):
            colour(cell)


def test_what_cannot_be_used_is_a_warning_and_never_stops_a_pack():
    pack = owl("Color,Frame color,Artist,Illustrator,Flavor,Rarity", f"red,gren,One,Two,{'x' * 401},#REF!")[1]
    [row], said = pack.tables["cards"], "\n".join(pack.warnings)
    assert {column: row[column] for column in row.keys() - set(CARDS.split(","))} == {"artist": "One"}
    assert 'row 2, column Frame color: "gren" is not a colour. Did you mean "green"?' in said
    assert 'column Illustrator: this column is not used, and was left alone. The column "Artist"' in said
    assert "401 characters long" in said and "formula with no result" in said


def test_a_sheet_of_frame_colours_is_told_where_they_go():
    _, pack = owl(**{"frames.csv": b"Type,Colour\nproduct,teal\n"})
    assert 'in a column "frame"' in pack.warnings[0]


def test_look_columns_make_no_sheet_a_table_and_no_row_a_piece():
    files = {
        "Products.csv": f'{CARDS},Artist\nOwl,product,,,1,,,One\nElk,product,,,1,,,""""\n,,,,,,,ask again\n'.encode(),
        "Clashes.csv": f"Illustrator,{CARDS}\nTwo,Fox,clash,,,0,,\n".encode(),
        "credits.csv": b"Name,Artist,Rarity,Flavor\nOwl,Three,Rare,Hoo\n",
    }
    rows = read("pivot", files)[1].tables["cards"]
    assert {row["name"]: row["artist"] for row in rows} == {"Owl": "One", "Elk": "One", "Fox": "Two"}


def test_the_ink_reads_on_any_frame_and_only_numbers_reach_the_styles():
    for levels in map(bytes, itertools.product(range(0, 256, 15), repeat=3)):
        ink = int(frame_vars(f"#{levels.hex()}").rpartition("=")[2])
        dark, light = sorted([luminance(levels), luminance(bytes([ink] * 3))])
        assert (light + 0.05) / (dark + 0.05) >= 4.5
    assert [frame_vars(each) for each in ("red", "#008080;top:0", "#008080\n", 7, None)] == [""] * 5


@pytest.mark.parametrize("file", ["Fuel.png", "icons/fuel.PNG", "fuel_icon.png", "Symbol - Fuel.png"])
def test_a_symbols_icon_takes_the_place_of_its_letters(file):
    pack = owl(**{file: RED})[1]
    card = PieceRenderer(parlour.load("pivot", pack=pack)).front("cards", pack.tables["cards"][0])
    assert OwnArt(pack).icon("Fuel") in card and ">F<" not in card
    assert not any("picture" in warning for warning in pack.warnings)


@pytest.mark.parametrize(
    "file", ["back.png", "Card Back.jpg", "art/card_back.png", "CardBack.png", "backs/back.png"]
)
def test_a_back_is_found_and_kept_large_enough_to_print(file):
    back = OwnArt(owl(**{file: picture(BACK, (750, 1050))})[1]).back("")
    assert Image.open(io.BytesIO(picture_bytes(back))).size == (750, 1050)


def test_a_picture_that_a_card_shows_is_no_back_or_icon_and_a_card_has_no_back_of_its_own():
    pack = owl(name="Back", **{"back.png": RED, "backs/Back 2.png": BLUE})[1]
    assert (colour_in(pack.picture("Back")), OwnArt(pack).back("")) == ("red", None)
    assert 'so it is no back. For that, call a file "card back".' in "".join(pack.warnings)
    pack = owl(**{"backs/Owl.png": RED})[1]
    assert not pack.pictures and '"back Owl" has the name of no card' in "".join(pack.warnings)
    pack = owl(name="Fuel", **{"Fuel.png": RED})[1]
    assert (colour_in(pack.picture("Fuel")), OwnArt(pack).icon("Fuel")) == ("red", None)


def test_a_card_and_a_symbol_of_one_name_keep_their_own_pictures_through_an_export():
    raw, pack = owl(name="Fuel", **{"mine/art/Fuel.png": RED, "mine/icons/Fuel.png": BLUE})
    again = read("pivot", export.as_files(parlour.load("pivot").pack_format, raw))[1]
    for each in (pack, again):
        assert colour_in(each.picture(each.tables["cards"][0])) == "red"
        assert colour_in(OwnArt(each).icon("Fuel")) == "blue"


def test_a_record_may_hold_a_look_but_only_as_the_reader_gives_it(game):
    stored = json.loads(json.dumps(game.pack.to_json()))
    game.pack_format.recheck(Pack.from_json(stored))
    next(iter(stored["tables"].values()))[0]["frame"] = "red;top:0"
    with pytest.raises(BadInput, match="is not as Parlour writes it"):
        game.pack_format.recheck(Pack.from_json(stored))


def test_a_pack_from_before_icons_opens_as_it_was():
    pack = owl(**{"Fuel.png": RED})[1]
    earlier = replace(pack, pictures={"Fuel": pack.pictures["Fuel"]})
    parlour.load("pivot").pack_format.recheck(earlier)
    assert not OwnArt(earlier).pictures


def test_backs_differ_no_more_than_ours_do(game):
    plain = parlour.load(game.id)
    ours, theirs = PieceRenderer(plain), PieceRenderer(game)
    assert game.pack.stand_ins == plain.pack.stand_ins and not game.pack.warnings
    for table in filter(lambda table: table.size, game.pack_format.tables):
        rows = zip(plain.pack.tables[table.name], game.pack.tables[table.name], strict=True)
        pairs = {(ours.back(table.name, row), theirs.back(table.name, own)) for row, own in rows}
        assert len(pairs) == len(dict(pairs)) == len({back for _, back in pairs})
        assert table.name == "boards" or any(OwnArt(game.pack).back("") in back for _, back in pairs)


@pytest.mark.slow
def test_a_page_with_a_look_tells_nothing_that_is_hidden(game):
    state, chance, pages = game.start(1), random.Random(1), set()
    for step in range(60):
        if step % 6 == 0:
            pages.add(page := page_of(state, 0))
            assert page == page_of(state.resample(0, step), 0)
        if not state.is_over():
            state.apply(chance.choice(state.legal_actions()))
    wanted = [FLAVOUR, "Art: Our own stand-in", "data-frame", *OwnArt(game.pack).pictures.values()]
    assert all(any(each in page for page in pages) for each in wanted[:3])
    assert any(url in page for url in wanted[3:] for page in pages)


@pytest.mark.browser
@pytest.mark.parametrize("game_id", GAMES)
def test_every_word_is_printed_on_any_frame_with_the_icons(capsys, tmp_path, game_id):
    pack = write_files(tmp_path / "pack", dressed(game_id, flavour=" ".join([FLAVOUR] * 3)))
    run(capsys, "pack", "print", game_id, tmp_path / "proof.pdf", "--pack", pack, "--single", "--no-backs")
    printed = proofs(parlour.load(game_id, pack=pack), tmp_path / "proof.pdf")
    assert [(proof.table, lost) for proof in printed if (lost := proof.lost("Our own stand-in"))] == []
    assert any(share_of(proof.picture, ICON) > 0.002 for proof in printed) == bool(ICONS[game_id])


def test_a_look_is_set_in_the_studio_and_survives_download_and_upload(ann, bob, pack):
    def set_back(designer, **fields):
        return designer.post(f"{pack}/look/picture", {"picture": ("IMG_1.png", RED)}, kind="back", **fields)

    assert set_back(ann, name="conflict").url.params["table"] == "look"
    assert set_back(ann, name="Kraken").status_code == 422
    ann.post(f"{pack}/share", shared=True)
    assert (
        set_back(bob).status_code == 403
        and "Choose" not in text_of(bob.get(f"{pack}?table=look")).split("Backs")[-1]
    )
    assert "is not a colour" in text_of(ann.post(f"{pack}/look/frames", group="cards//", colour="red;top:0"))
    coloured = ann.post(f"{pack}/look/frames", group="cards/kind/Beast", colour="#008080")
    assert "The frames are changed." in coloured.text
    ann.save(
        pack + KRAKEN, **{"cell-flavour": "<script>Deep & cold", "cell-artist": "=Ann", "cell-frame": "gold"}
    )
    download = ann.get(f"{pack}/download.zip").content
    for page in (pack, ann.upload({"again.zip": download})):
        markup = ann.get(page).text
        assert "&lt;script&gt;Deep &amp; cold" in markup and "Art: =Ann" in markup
        assert re.findall(r"own-red=(\d+) own-green=(\d+)", markup) == [("0", "128"), ("255", "215")]
        assert ann.get(f"{page}?table=look").text.count('class="own-back"') == 1
    assert "images/back conflict.webp" in zipfile.ZipFile(io.BytesIO(download)).namelist()
    assert "own-back" not in ann.post(f"{pack}/look/picture", kind="back", name="conflict", remove="yes").text
    ann.post(f"{pack}/look/frames", group="cards//", clear="yes")
    assert "own-red" not in ann.get(pack).text
