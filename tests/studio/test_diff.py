import json
from dataclasses import replace

import pytest
import sqlalchemy as sa

import parlour
from benchmarks.rigging import PLANTS, design, named, planted, rewrite
from parlour.core import BadInput
from parlour.packs.pictures import as_url
from parlour.packs.raw_pack import RawPack
from parlour.store import Database, SavedItems
from parlour.store.room import Room
from parlour.store.saved_items import ref_of
from parlour.store.versions import Revision
from parlour.studio import edits, printing
from parlour.studio.diff import Diff
from parlour.studio.reprint import changed_since
from parlour.studio.studio_pack import StudioPack
from tests.cli.commands import run
from tests.picture_packs import names_of, webp


def ours(game):
    game_type = type(parlour.load(game))
    return StudioPack(game_type, game_type.pack_format.raw_stand_in.copy())


def changed(pack, edit):
    draft = pack.copy()
    edit(draft)
    return replace(draft)


def number_of(pack, name, table="cards"):
    page = pack.page(table)
    return next(number for number in page.numbers() if page.cell(number, "name") == name)


def write(name, /, **cells):
    fields = {f"cell-{column}": str(text) for column, text in cells.items()}
    return lambda pack: edits.write_row(pack, pack.table("cards"), name and number_of(pack, name), fields)


def reprinted(old, new):
    only = changed_since(old.usual_game, new.usual_game)
    return {
        row["name"]: copies for *_, rows in printing.wanted(new.usual_game, [], only) for row, copies in rows
    }


@pytest.mark.parametrize("game", PLANTS)
def test_one_changed_piece_is_the_only_change_and_the_only_reprint_whatever_the_order_of_rows(game):
    table, name, cells = PLANTS[game]
    old = ours(game)
    new = StudioPack(old.game, planted(game).raw, version=2)
    page = new.page(table)
    page.grid[page.header + 1 :] = page.grid[: page.header : -1]
    (change,) = Diff(old, new).rows
    assert (change.table.name, change.title, change.kind) == (table, name, "changed")
    assert change.cells and set(change.cells) <= set(cells)
    assert list(reprinted(old, new)) == [name]


def test_rows_are_added_removed_and_renamed():
    def edit(pack):
        write("Kraken", name="Leviathan", points=8)(pack)
        write(None, name="Newt", type="character", kind="Pond", points=1)(pack)
        edits.delete_row(pack, pack.table("cards"), number_of(pack, "Pearl Diver"))

    diff = Diff(old := ours("gustavor"), new := changed(old, edit))
    assert list(diff.headlines()) == ["Renamed Kraken to Leviathan", "Added Newt", "Removed Pearl Diver"]
    assert diff.rows[0].cells == {"name": ("Kraken", "Leviathan"), "points": ("5", "8")}
    assert set(reprinted(old, new)) == {"Leviathan", "Newt"}


def test_of_two_rows_with_one_name_the_right_one_is_changed():
    old = ours("solstice")
    nation, name = (old.pack.tables["crew"][0][column] for column in ("nation", "name"))
    raw = rewrite(
        design("solstice"), "crew", lambda cell: (cell("nation"), cell("name")) == (nation, name), name="Zed"
    ).raw
    assert sum(row["name"] == name for row in old.pack.tables["crew"]) > 1
    (change,) = Diff(old, StudioPack(old.game, raw)).rows
    assert (change.cells, change.after.row["nation"]) == ({"name": (name, "Zed")}, nation)


def test_another_way_of_writing_is_no_change_and_ones_own_column_needs_no_reprint():
    old = ours("gustavor")
    assert len(Diff(old, changed(old, write("Kraken", points="5 VP", type="Character")))) == 0
    noted = changed(old, lambda pack: pack.page("cards").write(number_of(pack, "Kraken"), "To do", "Art"))
    assert Diff(old, noted).rows[0].cells == {"To do": ("", "Art")}
    with pytest.raises(BadInput, match="nothing to print"):
        reprinted(old, noted)


def test_pictures_and_decks_are_compared_and_a_renamed_card_has_not_left_its_deck():
    old = ours("pivot")
    title, deck = next(iter(old.pack.decks.items()))
    first, second, *_ = deck
    assert list(Diff(old, changed(old, write(first, name="Zed"))).headlines()) == [f"Renamed {first} to Zed"]

    def edit(pack):
        pack.raw.lists[f"{title}.txt"] += f"1 {second}\n"
        pack.raw.pictures = {first: as_url(webp(1)), "sketch": as_url(webp(2))}

    found = Diff(old, changed(old, edit)).to_json()
    assert [(row["name"], row["cells"], row["picture"]) for row in found["rows"]] == [(first, {}, "added")]
    assert found["decks"][0]["cards"] == {second: {"before": deck[second], "after": deck[second] + 1}}
    assert found["pictures"] == [{"name": "sketch", "change": "added"}]


@pytest.mark.parametrize(
    ("column", "text"), [("flavour", "Down it goes."), ("frame", "#112233"), ("artist", "Zoë")]
)
def test_a_change_of_look_is_a_change_to_print(column, text):
    new = changed(old := ours("gustavor"), write("Kraken", **{column: text}))
    assert [change.cells for change in Diff(old, new).rows] == [{column: ("", text)}]
    assert list(reprinted(old, new)) == ["Kraken"]


def test_a_new_back_is_one_change_and_reprints_the_pieces_that_have_it():
    new = changed(
        old := ours("gustavor"), lambda pack: pack.raw.pictures.update({"back conflict": as_url(webp(1))})
    )
    assert list(Diff(old, new).headlines()) == ["Added the picture back conflict"]
    assert set(reprinted(old, new)) == {
        row["name"] for row in new.pack.tables["cards"] if row["type"] == "conflict"
    }


def test_the_commands_show_and_print_what_changed_and_refuse_a_broken_pack(capsys, tmp_path):
    run(capsys, "pack", "export", "gustavor", tmp_path / "new")
    cards, diff = tmp_path / "new/cards.csv", ("pack", "diff", "gustavor", "stand-in", tmp_path / "new")
    assert run(capsys, *diff)[:2] == (0, "No changes.\n")
    cards.write_bytes(cards.read_bytes().replace(b"Kraken,character,Beast,5", b"Kraken,character,Beast,6"))
    assert run(capsys, *diff).out == 'cards: Kraken (changed)\n  points: "5" -> "6"\n1 change.\n'
    assert json.loads(run(capsys, *diff, "--json").out)["rows"][0]["cells"] == {
        "points": {"before": "5", "after": "6"}
    }
    sheets = tmp_path / "new.html"
    run(
        capsys,
        "pack",
        "print",
        "gustavor",
        sheets,
        "--pack",
        cards,
        "--since",
        "stand-in",
        "--version",
        7,
        "--single",
    )
    assert sheets.read_text(encoding="utf-8").count('"version-mark">v7<') == 1
    cards.write_bytes(cards.read_bytes().replace(b"Beast,6", b"Beast,six or so"))
    refused = run(capsys, *diff, "--json")
    assert refused[:2] == (1, "") and "column points" in refused.err


@pytest.mark.slow
def test_a_hundred_versions_of_a_pack_with_pictures_take_under_twice_the_room_of_one(tmp_path):
    """Each is a whole upload, pictures and all, in which one card has changed."""
    database = Database(str(tmp_path / "parlour.sqlite"))
    database.migrate()
    items, names, game = SavedItems(database), names_of("gustavor"), type(parlour.load("gustavor"))
    pictures = {name: as_url(webp(name, 120)) for name in names}

    def upload(number):
        raw = rewrite(
            design("gustavor"), "cards", named("Kraken"), points=number % 50, kind=f"Beast {number}"
        ).raw
        return StudioPack(game, replace(raw, pictures=pictures)).to_json()

    def room():
        with database.reading() as connection:
            pages, free, size = (
                connection.scalar(sa.text(f"PRAGMA {each}"))
                for each in ("page_count", "freelist_count", "page_size")
            )
        return Room(database).used(), (pages - free) * size

    empty = room()[1]
    id = items.add("ann", "pack", "gustavor", "Mine", upload(1))
    one = room()
    for number in range(2, 101):
        items.revise("ann", id, lambda _, number=number: upload(number), Revision(["Uploaded"], apart=True))
    hundred = room()
    assert hundred[0] < 2 * one[0] and hundred[1] - empty < 2 * (one[1] - empty)
    for number in (1, 57, 100):
        raw = RawPack.from_json(items.open("ann", "pack", ref_of(id, number))[1]["manuscript"])
        assert (
            f"Beast {number}" in str(raw.pages["cards"].grid)
            and items.pictures.embedded(raw.pictures) == pictures
        )
    database.close()
