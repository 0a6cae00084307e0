"""Missions and boards that an owner builds from parts, from the cells to the score."""

import csv

import pytest

import parlour
from parlour.core import Pack
from parlour.games.estoril import Estoril, words
from parlour.packs import PackError
from tests.games.estoril.positions import position


def pack_with(tmp_path, table, **first_row):
    """The stand-in, with other cells in the first row of one table."""
    with (Estoril.folder() / "pack" / f"{table}.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    rows[0] |= first_row
    with (tmp_path / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    pack = Estoril.read_pack(tmp_path)
    Estoril.pack_format.recheck(Pack.from_json(pack.to_json()))
    return pack


def with_mission(tmp_path, most, of="", **more):
    return pack_with(tmp_path, "missions", most=most, of=of, **more).tables


def with_board(tmp_path, effect, flag=""):
    return pack_with(tmp_path, "boards", effect=effect, flag=flag).tables


@pytest.mark.parametrize(
    ("most", "of", "kept", "printed"),
    [
        ("Most Discards", "", ("discards", None), "Most discards"),
        ("starting characters kept", "", ("starting characters", None), "Most starting characters"),
        ("VP", "", ("points", None), "Most points"),
        ("Lowest total strength", "", ("fewest strength", None), "Least strength"),
        ("fewest different flags", "", ("fewest different flags", None), "Fewest different flags"),
        ("flags", "es, FR & it", ("flags", ["ES", "FR", "IT"]), "Most ES, FR and IT flags"),
        ("flags", "ES FR", ("flags", ["ES", "FR"]), "Most ES and FR flags"),
        ("most DE + IT flags", "", ("flags", ["DE", "IT"]), "Most DE and IT flags"),
        ("Fewest assassin symbols", "", ("fewest symbols", "Assassin"), "Fewest Assassin symbols"),
        ("symbols", "double agents", ("symbols", "Double Agent"), "Most Double Agent symbols"),
        ("women", "DE, Assassin", ("women", ["DE", "Assassin"]), "Most DE women with Assassin"),
    ],
)
def test_a_mission_is_read_as_people_write_it(tmp_path, most, of, kept, printed):
    row = with_mission(tmp_path, most, of)["missions"][0]
    assert ((row["most"], row["of"]), words.aim_of(row)) == (kept, printed)


@pytest.mark.parametrize(
    ("most", "of", "message"),
    [
        ("fewest strenght", "", 'column most: .*Did you mean "fewest strength"'),
        ("fewest assassins", "", 'column most: .*Did you mean "fewest Assassin symbols"'),
        ("no strength", "", "column most: .*Choose from"),
        ("fewst strength", "", "column most: .*Choose from"),
        ("second most strength", "", "column most: .*Choose from"),
        ("strength 3 or more", "", "column most: .*Choose from"),
        ("discards", "DE", "column of: discards lie face down"),
        ("DE flags", "UK", 'column of: this differs from "DE flags"'),
        ("flags", "Assassin", "column of: this needs a country"),
    ],
)
def test_an_unclear_mission_is_refused_with_advice_that_keeps_its_meaning(tmp_path, most, of, message):
    with pytest.raises(PackError, match=f"row 2, {message}"):
        with_mission(tmp_path, most, of)


@pytest.mark.parametrize(
    ("most", "of", "hands", "measures", "awards"),
    [
        ("fewest strength", "", ["UK1 UK2", "DE4"], [3, 4], [9, 0]),
        ("fewest women", "", ["UK1w", "DE4"], [1, 0], [0, 9]),
        ("fewest women", "", ["UK1", "DE4"], [0, 0], [4, 4]),
        ("women", "", ["UK1", "DE4"], [0, 0], [0, 0]),
        ("men", "", ["UK1w UK2", "DE4 DE1"], [1, 2], [0, 9]),
        ("points", "", ["UK1/3 UK2/1", "DE4/2"], [4, 2], [9, 0]),
        ("flags", "ES, FR, IT", ["ES1 UK2 UK3", "FR1 IT1"], [1, 2], [0, 9]),
        ("symbols", "Assassin, Seduction", ["UK1AA UK2N", "DE1S DE1AS"], [2, 3], [0, 9]),
        ("symbols", "any", ["UK1AA UK2NN", "DE1S"], [4, 1], [9, 0]),
        ("different skills", "", ["UK1AA UK2A", "DE1SN"], [1, 2], [0, 9]),
        ("strength", "DE", ["UK5 DE1", "DE2"], [1, 2], [0, 9]),
        ("women", "Assassin", ["UK1w UK2w", "DE1Aw DE1A"], [0, 1], [0, 9]),
        ("starting characters", "", ["UK1 UK2", "SE0"], [0, 1], [0, 9]),
        ("recruits", "", ["UK1 UK2", "SE0 DE1"], [2, 1], [9, 0]),
    ],
)
def test_a_mission_scores_its_own_points(tmp_path, most, of, hands, measures, awards):
    tables = with_mission(tmp_path, most, of, points="9")
    view = position(hands=hands, missions=["Silent Service"], round=4, tables=tables).view()
    assert view["missions"][0]["measures"] == measures
    assert [score["missions"][0] for score in view["scores"]] == awards


def test_the_most_discards_counts_those_of_the_last_round():
    table = position(hands=["UK1 " * 7, "DE1 " * 6], missions=["Burnt Bridges"], round=4)
    assert [score["missions"] for score in table.play("discard UK1").view()["scores"]] == [[6], [0]]


@pytest.mark.parametrize(("most", "dropped"), [("strength", "UK0/1"), ("fewest strength", "UK5/1")])
def test_a_bot_discards_for_the_way_that_a_mission_goes(tmp_path, most, dropped):
    hands = ["UK0/1 UK5/1 " + "UK2/3 " * 5, "DE2 " * 6]
    state = position(
        hands=hands, missions=["Silent Service"], round=4, tables=with_mission(tmp_path, most)
    ).state
    assert state.describe(parlour.bot("medium", 1).choose(state)) == f"discard {dropped}"


@pytest.mark.parametrize(
    ("effect", "flag", "kept", "printed"),
    [
        ("flag +2, face up", "de", "flag +2, face up", "DE characters get +2. Every tile lies face up."),
        ("Flag+1", "DE/IT", "flag", "DE and IT characters get +1."),
        ("+2 strength for PT; uk −1", "", "PT +2, UK -1", "PT characters get +2. UK characters get −1."),
        ("2 rewards and women: 3", "", "two rewards, women +3", "Two rewards. Women get +3."),
        ("Face-Up + all outer", "", "face up, all outer", "Every tile lies face up. Every space is outer."),
        (
            "no assassins, No Seduction here",
            "",
            "sanctuary, no Seduction",
            "No Assassin or Seduction works here.",
        ),
    ],
)
def test_an_effect_is_read_as_people_write_it(tmp_path, effect, flag, kept, printed):
    row = with_board(tmp_path, effect, flag)["boards"][0]
    assert (row["effect"], words.effect_of(row | {"reward_corner": 0})) == (kept, printed)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("flg +2", 'Did you mean "flag \\+2"'),
        ("not face up", "Any of these"),
        ("face down", "Any of these"),
        ("no dice", "Any of these"),
        ("dice +1", '"dice" takes no amount'),
        ("women", "needs an amount"),
        ("PT +12", "out of range"),
        ("cliff, cliff", "is here twice"),
        ("gala, women +1", "gala already"),
    ],
)
def test_an_unclear_effect_is_refused(tmp_path, effect, message):
    with pytest.raises(PackError, match=f"row 2, column effect: .*{message}"):
        with_board(tmp_path, effect)


def test_a_boards_amounts_add_up_and_may_be_negative(tmp_path):
    tables = with_board(tmp_path, "flag +2, UK -3, women +1, men -1, patriots +3", "DE, IT")
    table = position({"#0 I": "0 DE1w", "#0 II": "1 UK1", "#1 I": "1 PT0N"}, tables=tables)
    assert table.sums(0) == {
        "DE1w": {"printed": 1, "flag": 2, "woman": 1},
        "UK1": {"printed": 1, "flag": -3, "man": -1},
    }
    assert table.sums(1) == {"PT0N": {"printed": 0, "patriot": 3}}
    terms = next(each for each in table.events("count") if each["board"] == "0")["sums"][1]["terms"]
    assert words.sum_of(terms) == "1 − 3 (flag) − 1 (man) = -3"


def test_a_board_bars_the_skills_that_it_names(tmp_path):
    placed = {"#0 I": "0 UK1AS", "#0 II": "1 DE1", "#1 I": "1 DE2"}
    table = position(placed, tables=with_board(tmp_path, "no Seduction"))
    assert table.choices() == ["assassinate #0 II", "pass"]
    assert table.refused("seduce #1 I") == "L1"


def test_the_dice_are_rolled_before_the_weakest_leaves(tmp_path):
    table = position({"#0 I": "0 UK1", "#0 II": "1 DE1"}, tables=with_board(tmp_path, "cliff, dice"))
    assert [each["kind"] for each in table.events() if each["kind"] in ("dice", "removed")] == [
        "dice",
        "dice",
        "removed",
    ]
