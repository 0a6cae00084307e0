import pytest

import parlour
from parlour.core import BadInput

CARDS = """name,type,kind,points,positions,count
Heir,prince,,0,,1
Rower,character,Crew,2,,9
Cook,character,crew,-1,,8
Brawl,conflict,,,1 & 2,3
Pebble,rock,,,,2
Fiend,devol,,,,1
Coin,treasure,,,,5
"""


@pytest.fixture
def load(tmp_path):
    def changed(*changes, players=2):
        text = CARDS
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "cards.csv").write_text(text, encoding="utf-8")
        return parlour.load("gustavor", players, tmp_path / "cards.csv")

    return changed


@pytest.mark.parametrize(
    ("cell", "positions"),
    [
        *[(cell, [1, 2]) for cell in ("1 & 2", "1,2", "1+2", "Cards 1 and 2", "2/1", "1st & 2nd", "1–2")],
        *[(cell, [1, 2, 3, 4]) for cell in ("all", "All four", "all cards", "1 to 4")],
        ("Card 3 only", [3]),
        ("3.0", [3]),
    ],
)
def test_positions_read_as_people_write_them(load, cell, positions):
    assert load("1 & 2", f'"{cell}"').pack.tables["cards"][3]["positions"] == positions


@pytest.mark.parametrize("cell", ["02-Jan", "1/2/2026", "2026-01-02"])
def test_positions_that_became_a_date_are_refused_with_the_mend(load, cell):
    with pytest.raises(BadInput, match=r"row 5, column positions: .* is a date.* Write 1 & 2"):
        load("1 & 2", cell)


@pytest.mark.parametrize("cell", ["5", "12", "1.2", "1 & 1", "3-1", "front"])
def test_other_positions_are_refused_and_never_guessed(load, cell):
    with pytest.raises(BadInput, match="row 5, column positions"):
        load("1 & 2", cell)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (["0,,1", "0,,0"], "nobody could win without a Prince"),
        (["0,,1", "0,,2"], "2 Princes"),
        (["Coin,treasure,,,,5\n", ""], "nobody could win without Treasure"),
        (["Pebble,rock,,,,2\n", ""], "no card of type rock"),
        (["Fiend,devol,,,,1\n", "", "2,3", "2,0"], "no devol and no conflict"),
        (["2,,9", "2,,1", "-1,,8", "-1,,6"], "8 characters, and two players need at least 9"),
        (["Crew,2", "Crew,"], "row 3, column points: a character needs points"),
        (["1 & 2", ""], "row 5, column positions: a Conflict needs"),
        (["rock,,,", "rock,,,1"], "row 6, column positions: only a Conflict"),
        (["Rower,character", "Rower,charcter"], 'row 3, column type: .*Did you mean "character"'),
    ],
)
def test_a_deck_that_could_not_finish_a_game_is_refused(load, changes, message):
    with pytest.raises(BadInput, match=message):
        load(*changes)


def test_a_small_deck_seats_as_many_as_it_can(load):
    assert "enough for 3 players at most" in load("2,,9", "2,,7", players=3).pack.warnings[0]
    with pytest.raises(BadInput, match="4 players need at least 17"):
        load("2,,9", "2,,7", players=4)


def test_a_kind_is_one_kind_in_any_letter_case(load):
    assert [row["kind"] for row in load().pack.tables["cards"][1:3]] == ["Crew", "Crew"]
