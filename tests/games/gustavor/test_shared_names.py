"""Cards that share a name are each their own row."""

import re

import pytest

import parlour
from parlour.core import Chance
from parlour.core.record import Record
from parlour.rendering.templates import environment
from parlour.studio.piece_renderer import PieceRenderer
from parlour.web.play.board_context import BoardContext
from tests.packs.saving import png, write

CARDS = """name,type,kind,points,positions,count,picture
Heir,prince,,0,,1,
Guard,character,Watch,4,,4,
Guard,character,Watch,-3,,4,sleepy.png
Guard,character,Palace,4,,4,none
Guard,character,Palace,4,,4,sleepy.png
Brawl,conflict,,,1 & 2,3,
Brawl,conflict,,,4,3,
Pebble,rock,,,,4,
Coin,treasure,,,,5,
"""
NAMES = ["Ann", "Bob"]


@pytest.fixture
def game(tmp_path):
    files = {"cards.csv": CARDS, "Guard.png": png(colour="red"), "sleepy.png": png(colour="blue")}
    return parlour.load("gustavor", 2, write(tmp_path, files))


def points_in(markup):
    return [int(points.replace("−", "-")) for points in re.findall(r'class="points[^>]*>\s*(−?\d+)', markup)]


def pictures_in(markup):
    return re.findall(r'src="([^"]*)"', markup)


def test_each_is_printed_with_its_own_numbers_and_picture(game):
    drawn = [PieceRenderer(game).front("cards", row) for row in game.pack.tables["cards"]]
    guard, sleepy = game.pack.pictures["Guard"], game.pack.pictures["sleepy.png"]
    assert [points_in(card) for card in drawn[1:5]] == [[4], [-3], [4], [4]]
    assert [pictures_in(card) for card in drawn[1:5]] == [[guard], [sleepy], [], [sleepy]]
    assert [re.findall(r'class="on">(\d)', card) for card in drawn[5:7]] == [["1", "2"], ["4"]]


def test_the_table_shows_the_rows_that_were_dealt(game):
    hand = environment.get_template("gustavor/board.html").module.hand
    for seed in range(5):
        state = game.start(seed=seed)
        rows = [game.pack.tables["cards"][number] for number in state.snapshot()["players"][0]["line_up"]]
        drawn = hand(BoardContext(state, 0, NAMES))
        assert points_in(drawn) == [row["points"] for row in rows]
        assert pictures_in(drawn) == list(filter(None, map(game.pack.picture, rows)))


def test_the_log_and_the_questions_say_which_card_it_is(game):
    record, chance, words = Record.begin(game, 3, NAMES), Chance.seeded(1), game.presenter()
    lines = []
    while not (state := record.state).is_over():
        seat, view = state.to_act(), state.view(None)
        question = words.prompt(view, seat, NAMES).text
        action = state.random_action(chance)
        label = words.label(view, state.describe(action), NAMES)
        record.play(action)
        told = [
            words.narrate(event.shown_to(0), NAMES) or ""
            for scene in record.moves[-1].scenes
            for event in scene.events
        ]
        if label.startswith("Replace Guard"):
            assert f"discards {label.removeprefix('Replace ')}." in " ".join(told)
        lines += [question, *told]
    text = " ".join(lines)
    assert "You drew Guard (Watch −3)." in text and "Brawl (scores 4):" in text
    assert not re.search(r"(Guard|Brawl)(?! \()", text)


def test_the_lab_measures_each_apart(game):
    assert game.balance().pools["characters"] == [
        "Guard (Watch, 4 points)",
        "Guard (-3 points)",
        "Guard (Palace, 4 points)",
        "Guard (Palace, 4 points) #2",
    ]
