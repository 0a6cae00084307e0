from pathlib import Path

import pytest

from parlour.packs import PackError
from parlour.packs.export import as_workbook
from tests.packs.owners import exported, owners_pivot


@pytest.fixture
def review(tmp_path):
    def review(owned):
        (tmp_path / "mine.xlsx").write_bytes(owned.workbook())
        return owned.pack_format.review(owned.pack_format.open(tmp_path / "mine.xlsx"))

    return review


def test_two_mistakes_in_a_filled_in_workbook_are_two_problems(review):
    checked = review(owners_pivot(mistakes=True))
    assert [(error.row, error.column) for error in checked.errors] == [(3, "type"), (5, "points")]
    assert sum("stand-in decks" in warning.message for warning in checked.warnings) == 1


def test_the_starters_that_the_release_exported_are_still_known_as_ours(review):
    owned = owners_pivot()
    lists = (Path(__file__).parents[1] / "fixtures/release_packs/pivot/decks").glob("*.txt")
    owned.raw.lists = {file.name: file.read_text(encoding="utf-8") for file in lists}
    checked = review(owned)
    assert (checked.errors, len(checked.dropped_lists)) == ([], 4)


def test_a_deck_of_the_owners_beside_ours_is_kept_and_checked(review):
    owned = owners_pivot()
    owned.raw.lists["Mine.txt"] = "40 Digger 1\nSideboard\n1 Digger 2"
    checked = review(owned)
    assert (checked.errors, checked.decks) == ([], {"Mine": {"Digger 1": 40}})
    assert any(str(warning).startswith("Mine.txt, line 4: a sideboard") for warning in checked.warnings)
    owned.raw.lists["Mine.txt"] = "40 Diger 1"
    assert [error.sheet for error in review(owned).errors] == ["Mine.txt, line 2"]


def test_a_deck_of_ours_that_the_owner_began_to_change_is_one_problem(review):
    owned = owners_pivot()
    owned.raw.lists["Ironworks.txt"] += "2 Digger 1\n"
    (error,) = review(owned).errors
    assert str(error).startswith("Ironworks.txt: ") and "no longer has: Riveter" in error.message


def test_our_cards_among_an_owners_symbols_are_one_problem(review):
    owned = exported("pivot")
    owned.raw.pages["symbols"].write(6, "name", "Ore")
    (error,) = review(owned).errors
    assert "rows of the table cards are our stand-ins" in error.message


def test_a_symbol_that_our_table_lacks_is_one_problem(review):
    owned = owners_pivot()
    for number in range(2, 14):
        owned.raw.pages["cards"].write(number, "cost", "1 Wool")
    (error,) = review(owned).errors
    assert "used 12 times, and the table symbols is still our stand-in" in error.message


def test_lists_of_any_form_are_read_from_a_packs_folder_and_no_two_share_a_name(tmp_path):
    pack_format = exported("pivot").pack_format
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks/One.dck").write_text("[metadata]\nName=One\n[Main]\n40 Riveter|AB1")
    (tmp_path / "decks/Two.cod").write_text(
        '<cockatrice_deck><card number="41" name="Riveter"/></cockatrice_deck>'
    )
    (tmp_path / "decks/Three.tsv").write_text("Set\tQty\tCost\tName\nA\t42\t1\tRiveter")
    decks = {"One": {"Riveter": 40}, "Two": {"Riveter": 41}, "Three": {"Riveter": 42}}
    assert pack_format.read(tmp_path).decks == decks
    (tmp_path / "book.xlsx").write_bytes(as_workbook(pack_format, pack_format.open(tmp_path)))
    assert pack_format.read(tmp_path / "book.xlsx").decks == decks
    (tmp_path / "book.xlsx").unlink()
    (tmp_path / "decks/One.txt").write_text("40 Riveter")
    with pytest.raises(PackError, match="both the deck One"):
        pack_format.read(tmp_path)


@pytest.mark.parametrize(("theirs", "ours"), [("captains", "crew"), ("crew", "captains")])
def test_our_nations_beside_an_owners_are_one_problem(review, theirs, ours):
    owned = exported("solstice")
    page = owned.raw.pages[theirs]
    for number in page.numbers():
        page.write(number, "nation", f"Far {page.cell(number, 'nation')}")
    (error,) = review(owned).errors
    assert error.message.startswith(f"The table {ours} is still our stand-in")
