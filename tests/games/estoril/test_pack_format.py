from collections import Counter

import pytest

import parlour
from parlour.core import BadInput
from parlour.games.estoril import Estoril
from parlour.packs import PackError

STAND_IN = Estoril.folder() / "pack"


def read(tmp_path, table, *changes):
    text = (STAND_IN / f"{table}.csv").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (tmp_path / f"{table}.csv").write_text(text, encoding="utf-8")
    return Estoril.read_pack(tmp_path)


def test_the_stand_in_has_six_starting_characters_and_31_recruits():
    tables = parlour.load("estoril").pack.tables
    assert Counter(row["set"] for row in tables["characters"]) == {"starting": 6, "recruit": 31}
    assert (len(tables["boards"]), len(tables["missions"])) == (12, 15)


@pytest.mark.parametrize(
    ("cell", "skills"),
    [
        ("diplomacy + assassin", ["Assassin", "Diplomacy"]),
        ("Seduction x2", ["Seduction"] * 2),
        ("2× Seduction; double-agent", ["Seduction", "Seduction", "Double Agent"]),
        ("Conspiracy and Nationalism", ["Conspiracy", "Nationalism"]),
        ("–", []),
    ],
)
def test_skills_are_read_as_people_write_them(tmp_path, cell, skills):
    pack = read(tmp_path, "characters", ("0,1,Assassin", f"0,1,{cell}"))
    assert pack.tables["characters"][0]["skills"] == skills


def test_board_cells_numbers_and_flags_are_tidied(tmp_path):
    pack = read(
        tmp_path,
        "boards",
        ("III down adjacent", '"iii, face-down, peek Adjacent"'),
        ("\n2,", "\n#2,"),
        ("UK", "uk"),
    )
    assert pack.tables == parlour.load("estoril").pack.tables


@pytest.mark.parametrize(
    ("table", "old", "new", "message"),
    [
        ("characters", "0,1,Assassin", "0,1,Asassin", r'row 2, column skills: .*Did you mean "Assassin"'),
        ("characters", "0,1,Assassin", "0,1,Assassin x5", "room for 4"),
        ("characters", "Doorman,starting", "Doorman,recruit", "5 starting characters"),
        ("characters", "Doorman", "Newsboy", "row 7, column name: .* already in row 4"),
        ("boards", "I down,II down,III", "I down,I down,III", "row 2: its cells are I, I, III, reward"),
        ("boards", "reward,I down", "reward,I", "row 2, column top right: .*not a cell"),
        ("boards", "flag,UK", "flag,", "row 4, column flag: this needs a country"),
        ("boards", "\n10,", "\n?,", "already in row 12"),
        ("missions", "symbols,Assassin", "symbols,", "row 2, column of: this needs a skill"),
        ("missions", "symbols,Assassin", "symbols,Poison", "row 2, column of: .*not known"),
    ],
)
def test_a_fault_is_refused_with_its_place_and_cause(tmp_path, table, old, new, message):
    with pytest.raises(PackError, match=message):
        read(tmp_path, table, (old, new))


@pytest.mark.parametrize(("table", "rows", "message"), [("boards", 5, "needs 6"), ("missions", 3, "needs 4")])
def test_too_few_boards_or_missions_are_refused(tmp_path, table, rows, message):
    lines = (STAND_IN / f"{table}.csv").read_text(encoding="utf-8").splitlines()
    with pytest.raises(PackError, match=message):
        read(tmp_path, table, ("\n".join(lines[rows + 1 :]), ""))


def test_a_flag_that_nobody_has_is_a_warning(tmp_path):
    assert (
        'no character has the flag "GB"' in read(tmp_path, "missions", ("flags,UK", "flags,GB")).warnings[0]
    )


def test_flags_that_only_our_missions_name_get_one_warning(tmp_path):
    pack = read(tmp_path, "characters", (",IT,", ",BR,"), (",HU,", ",BR,"))
    assert [warning.split(",")[0] for warning in pack.warnings] == ["Our stand-in missions name IT and HU"]


def test_the_base_boards_must_be_there_to_play_with_them_alone(tmp_path):
    pack = read(tmp_path, "boards", *((f"\n{number},", f"\n2{number},") for number in (1, 2, 3)))
    with pytest.raises(BadInput, match="5 boards numbered from 1 to 8"):
        parlour.load("estoril", pack=pack, boards="base")


@pytest.mark.parametrize("level", ["random", "medium", "hard"])
def test_a_game_ends_with_no_recruits_and_a_cliff_on_every_board(tmp_path, level):
    cliffs = [f"{number},Cliff,cliff,,reward,I down,II down,III down any" for number in range(6)]
    boards = (STAND_IN / "boards.csv").read_text(encoding="utf-8").partition("\n")[2]
    read(tmp_path, "boards", (boards, "\n".join(cliffs)))
    recruits = (STAND_IN / "characters.csv").read_text(encoding="utf-8").split("\n", 7)[7]
    pack = read(tmp_path, "characters", (recruits, ""))
    assert "0 recruits" in pack.warnings[0]
    state, bot = parlour.load("estoril", pack=pack).start(1), parlour.bot(level, 1, simulations=4)
    while not state.is_over():
        state.apply(bot.choose(state))
    assert len(state.view(None)["removed"]) >= 6
