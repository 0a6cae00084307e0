"""Which row gets which picture, and that it stays so through export, records and the studio's edits."""

import itertools
from dataclasses import replace

import pytest

from parlour.core import Pack
from parlour.packs import Column, PackFormat, Table, cells, export
from parlour.packs.files import open_files
from parlour.packs.pictures import read_picture
from parlour.studio import edits, picture_edits
from parlour.studio.studio_pack import StudioPack
from tests.packs.saving import png, write, zipped

CARDS = Table("cards", (Column("name", cells.name, ""), Column("cost", cells.Whole(0, 9), "")), size=(60, 90))
TILES = Table("tiles", (Column("shape", cells.name, ""), Column("sides", cells.Whole(0, 9), "")), size=(9, 9))
FILES = {colour: png(colour=colour) for colour in ("red", "green", "blue")}
COLOURS = {read_picture("any.png", data): colour for colour, data in FILES.items()}
URLS = {colour: url for url, colour in COLOURS.items()}


@pytest.fixture
def studio(tmp_path):
    """Opens rows, each a name with any picture cell after a comma, and files, each with its colour."""
    ours = write(tmp_path / "ours", {"cards.csv": "name,cost\nAce,1\n", "tiles.csv": "shape,sides\nHex,6\n"})
    game = type("Toy", (), {"pack_format": PackFormat((CARDS, TILES), ours, lambda checked: None)})

    def opened(rows, pictures, **others):
        header = "cost,name,picture" if "," in "".join(rows) else "cost,name"
        table = "\n".join([header, *(f"{cost},{row}" for cost, row in enumerate(rows))])
        files = {"cards.csv": table.encode()} | {path: FILES[colour] for path, colour in pictures.items()}
        return StudioPack(game, game.pack_format.find_tables(open_files(files | others), "mine"))

    return opened


def colours(pack, table="cards"):
    return [COLOURS.get(pack.picture(row)) for row in pack.tables[table]]


def shown(studio_pack):
    """Each card's colour, which must be the same after an export and in a record."""
    pack, pack_format = replace(studio_pack).pack, studio_pack.format
    files = export.as_files(pack_format, studio_pack.raw)
    assert len(set(map(str.casefold, files))) == len(files)
    again = pack_format.publish(pack_format.review(pack_format.find_tables(open_files(files), "again")))
    pack_format.recheck(Pack.from_json(pack.to_json()))
    assert (colours(again), colours(again, "tiles")) == (colours(pack), colours(pack, "tiles"))
    return colours(pack)


@pytest.mark.parametrize(
    ("rows", "pictures", "expected"),
    [
        (["Moth", "Moth+"], {"moth.png": "red", "Moth+.png": "blue"}, ["red", "blue"]),
        (["Moth", "Moth+"], {"Moth.png": "red"}, ["red", None]),
        (["カラス", "ガラス"], {"カ\u3099ラス.png": "red"}, [None, "red"]),
        (["Côte", "Côté"], {"Côte.png": "red"}, ["red", None]),
        (["Señor Owl"], {"senor_owl.png": "red"}, ["red"]),
        (
            ["Who?", "Moth*", "Fire/Ice"],
            {"Who.png": "red", "Moth-.png": "blue", "Fire-Ice.png": "green"},
            ["red", "blue", "green"],
        ),
        (["Guard", "guard"], {"Guard.png": "red", "copy/Guard.png": "red"}, ["red", "red"]),
        (
            ["Guard,", "Guard,C:\\Art\\B.JPG", "Guard,None"],
            {"Guard.png": "red", "b.png": "blue"},
            ["red", "blue", None],
        ),
        (["Ace,a/1.png", "Two,b/1.png"], {"art/a/1.png": "red", "art/b/1.png": "blue"}, ["red", "blue"]),
        (["Ace,Ace.png", "Ace,Ace.jpg"], {"Ace.png": "red", "Ace.jpg": "blue"}, ["red", "blue"]),
        (["Ace,Two", "Two,Ace"], {"Ace.png": "red", "Two.png": "blue"}, ["blue", "red"]),
    ],
)
def test_each_row_gets_its_own_picture(studio, rows, pictures, expected):
    opened = studio(rows, pictures)
    assert (shown(opened), opened.pack.warnings) == (expected, ())


@pytest.mark.parametrize(
    ("rows", "pictures", "expected", "message"),
    [
        (
            ["Ace"],
            {"Ace.png": "red", "ace.jpg": "blue"},
            [None],
            '"Ace.png" and "ace.jpg" could each be its picture',
        ),
        (["Ace"], {"old/Ace.png": "red", "new/Ace.png": "blue"}, [None], "row 2, column name"),
        (
            ["An Ace"],
            {"An Ace.png": "red", "an_ace.png": "blue"},
            ["red"],
            '"an_ace" was left alone, as "An Ace"',
        ),
        (["Côte", "Côté"], {"cote.png": "red"}, [None, None], 'could be for "Côte" and "Côté"'),
        (["Moth"], {"Moth+.png": "red"}, [None], '"Moth+" has the name of no card'),
        (["Ace,1.png"], {"a/1.png": "red", "b/1.png": "blue"}, [None], 'could be "a/1.png" and "b/1.png"'),
        (["Ace,Acee.png"], {"Ace.png": "red"}, ["red"], 'no picture "Acee.png". Did you mean "Ace"?'),
        (["Ace,a.png", "Two,#VALUE!"], {}, [None, None], 'no picture "a.png", nor any other'),
    ],
)
def test_a_doubt_gets_one_warning(studio, rows, pictures, expected, message):
    opened = studio(rows, pictures)
    (warning,) = opened.pack.warnings
    assert (shown(opened), message in warning) == (expected, True)


def test_two_archives_with_one_path_are_not_taken_for_one(studio):
    archives = {f"{colour}.zip": zipped({"Ace.png": FILES[colour]}) for colour in ("red", "blue")}
    assert "could each be its picture" in studio(["Ace"], {}, **archives).pack.warnings[0]


def test_a_template_that_asks_by_name_gets_the_picture_that_the_row_names(studio):
    pack = studio(["Ace,1.png", "Two,1.png", "Two,"], {"1.png": "red", "Two.png": "blue"}).pack
    assert [COLOURS.get(pack.picture(name)) for name in ("Ace", "Two", "Six", None)] == [
        "red",
        "red",
        None,
        None,
    ]
    assert pack.picture({"name": "Ace"}) == URLS["red"]


def test_a_row_without_a_name_can_be_given_a_picture_and_stays_a_stand_in(studio):
    opened = studio(["Ace"], {})
    picture_edits.set_picture(opened, TILES, 2, URLS["red"])
    assert (shown(opened), colours(opened.pack, "tiles")) == ([None], ["red"])
    assert (opened.pack.stand_ins, opened.pack.warnings) == (("tiles",), ())


def test_a_picture_is_set_and_removed_on_one_row_of_a_name(studio):
    opened = studio(["Guard"] * 3, {"Guard.png": "red"})
    picture_edits.set_picture(opened, CARDS, 3, URLS["blue"])
    picture_edits.set_picture(opened, CARDS, 4, None)
    assert shown(opened) == ["red", "blue", None]
    picture_edits.set_picture(opened, CARDS, 3, None)
    picture_edits.set_picture(opened, CARDS, 4, URLS["green"])
    assert (shown(opened), len(opened.raw.pictures)) == (["red", None, "green"], 2)


def test_names_that_no_file_can_have_keep_their_pictures(studio):
    opened = studio(["A/B", "A:B", "A-B", "None", "語" * 80], {})
    wanted = ["red", "green", "blue", "red", "green"]
    for number, colour in enumerate(wanted, 2):
        picture_edits.set_picture(opened, CARDS, number, URLS[colour])
    assert shown(opened) == wanted
    opened.raw.pictures = {"A/B": URLS["red"], "A:B": URLS["green"]}  # As an older studio titled them.
    opened.raw.pages = studio(["A/B", "A:B", "A-B"], {}).raw.pages
    assert shown(opened) == ["red", "green", None]


def test_no_rename_changes_any_rows_picture(studio):
    names = ["Moth", "Moth+", "Guard", "Guard", "Plain"]
    pictures = {"Moth.png": "red", "Moth+.png": "blue", "Guard.png": "green"}
    for number, name in itertools.product((2, 4), ["Moth", "moth+", "Guard", "Plain", "New"]):
        opened = studio(names, pictures)
        edits.write_row(opened, CARDS, number, {"cell-name": name})
        assert shown(opened) == ["red", "blue", "green", "green", None], (number, name)


def test_a_picture_takes_its_cards_new_name_and_goes_with_the_last_row_that_shows_it(studio):
    opened = studio(["Moth", "Guard", "Guard"], {"Moth.png": "red", "Guard.png": "blue"})
    edits.write_cells(opened, {"cell/cards/2/name": "Owl", "was/cards/2/name": "Moth"})
    edits.delete_row(opened, CARDS, 3)
    assert (sorted(opened.raw.pictures), opened.page("cards").headers) == (["Guard", "Owl"], ["cost", "name"])
    edits.delete_row(opened, CARDS, 4)
    assert list(opened.raw.pictures) == ["Owl"]


def test_a_newer_file_replaces_the_pictures_of_its_name_and_no_other(studio):
    files = {"Moth.png": "red", "Moth.jpg": "blue", "Moth+.png": "red", "a/1.png": "red", "b/1.png": "blue"}
    opened = studio(["Moth,", "Moth+,", "Ace,a/1.png", "Two,b/1.png"], files)
    opened.raw.replace_pictures({"moth": URLS["green"], "a/1.png": URLS["green"]})
    assert (shown(opened), opened.pack.warnings) == (["green", "red", "green", "blue"], ())
