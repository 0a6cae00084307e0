"""One column spread over several, and owners' own words for headers."""

import pytest

from tests.packs.test_export import FORMATS
from tests.packs.test_layouts import cards, messages, opened, review

ESTORIL, PIVOT = FORMATS["estoril"], FORMATS["pivot"]
CARD = "name,type,cost,talents,points,traits,{}\nOwl,clash,,,0,,{}\n"
CHARACTER = "name,set,flag,strength,points,count,{}\nSpy,recruit,PT,1,1,1,{}\n"


@pytest.mark.parametrize(
    ("headers", "cells", "text"),
    [
        ("Ability 1,Ability 2,Ability 3", "One.,-,Three.", "One.\nThree."),
        ("Text,Text 2", "One.,Two.", "One.\nTwo."),
        ("Effect (2),Effect (1)", "Two.,One.", "One.\nTwo."),
        ("Text,Ability 1,Ability 2", "Both.,One.,Two.", "Both."),
        ("Text,Description 2", "One.,A tale.", "One."),
    ],
)
def test_numbered_columns_are_joined(headers, cells, text):
    checked = review(PIVOT, {"cards.csv": CARD.format(headers, cells)})
    assert (checked.errors, cards(checked, "text")) == ([], [(text,)])


@pytest.mark.parametrize("cell", ["#REF!", "~~Two.~~"])
def test_a_bad_cell_is_not_lost_among_joined_ones(cell):
    checked = review(PIVOT, {"cards.csv": CARD.format("Text 1,Text 2", f"One.,{cell}")})
    assert [(error.row, error.column) for error in checked.errors] == [(2, "text")]


@pytest.mark.parametrize(
    ("headers", "cells", "woman"),
    [
        ("Skill 1,Skill 2,Skill 3,Gender", "Assassin,Diplomacy,Assassin,F", True),
        ("Assassin,Seduction,Conspiracy,Diplomacy,Sex", "2,,0,x,Male", False),
        ("skills,woman", "Assassin (2) + Diplomacy,yes", True),
    ],
)
def test_a_characters_symbols(headers, cells, woman):
    (row,) = review(ESTORIL, {"mine.csv": CHARACTER.format(headers, cells)}).rows("characters")
    assert (row["skills"], row["woman"]) == (["Assassin", "Assassin", "Diplomacy"], woman)


@pytest.mark.parametrize(("headers", "cells"), [("Assassin,Seduction,woman", "?,,"), ("skills,Gender", ",1")])
def test_a_doubtful_symbol_is_refused(headers, cells):
    assert review(ESTORIL, {"mine.csv": CHARACTER.format(headers, cells)}).errors


def test_a_mission_takes_usual_headers_for_its_points():
    raw = opened(ESTORIL, {"missions.csv": "Mission,Most,Of,VP\nIberia,flags,ES or PT,8 VP\n"})
    (row,) = ESTORIL.review(raw).tables["missions"]
    assert (row["of"], row["points"]) == (["ES", "PT"], 8)


def test_rows_without_a_count_are_one_copy_each():
    text = "name,set,flag,strength,points,skills,woman\nSpy,recruit,PT,1,1,,\n"
    checked = review(ESTORIL, {"mine.csv": text})
    assert [row["count"] for row in checked.rows("characters")] == [1]
    assert messages(checked.warnings) == [
        'mine.csv, row 1: there is no column "count", so each row is one copy.'
    ]
