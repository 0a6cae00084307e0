import json

import pytest

from tests.cli.commands import run
from tests.web.decks.packs import many_cards


@pytest.fixture
def check(capsys, tmp_path):
    (tmp_path / "cards.csv").write_bytes(many_cards(12))

    def check(text, *more):
        (tmp_path / "mine.txt").write_text(text, encoding="cp1252")
        return run(capsys, "deck", "check", tmp_path / "mine.txt", "--pack", tmp_path / "cards.csv", *more)

    return check


def test_a_pasted_list_gives_its_cards(check):
    checked = check("Resources:\n- 20x émigré’s mine\nWidget 3 x19\nwidget 3\n", "--json")
    assert (checked.status, json.loads(checked.out)) == (0, {"cards": {"Émigré's Mine": 20, "Widget 3": 20}})


def test_a_list_is_checked_against_a_tables_limit_on_copies(check):
    assert check("40 Widget 3", "--set", "copies=40").status == 0
    assert "this table allows 39 (P2)" in check("40 Widget 3", "--set", "copies=39").err


def test_advice_is_a_warning_only(check):
    checked = check("40 Widget 3")
    assert (checked.status, checked.out.splitlines()[0]) == (0, " 40 Widget 3")
    assert "Warning: Nothing in the deck gives Metal" in checked.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("39 Widget 3", "39 cards, where 40 to 100 are needed (P1)"),
        (
            "20 Widget 3\n20 Emigres Mien",
            'mine.txt, line 2: there is no card "Emigres Mien". Did you mean "Émigré\'s',
        ),
        ("", "0 cards"),
    ],
)
def test_a_refused_list_exits_with_1_and_says_why(check, text, message):
    checked = check(text, "--json")
    assert (checked.status, checked.out) == (1, "")
    assert message in checked.err


def test_a_missing_file_and_a_game_without_decks_are_refused(capsys, tmp_path):
    assert "cannot be read" in run(capsys, "deck", "check", tmp_path / "none.txt").err
    assert "no decks to Estoril" in run(capsys, "deck", "check", tmp_path, "--game", "estoril").err


def test_a_sideboard_that_leaves_the_deck_short_is_named_with_the_fault(check):
    checked = check("36 Widget 3\nSideboard (4 cards)\n4 Widget 4")
    assert checked.status == 1
    assert "mine.txt, line 3: a sideboard" in checked.err and "36 cards" in checked.err
