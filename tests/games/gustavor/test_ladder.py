import pytest

import parlour
from parlour.lab.simulate import Match
from tests.ladder import assert_beats


def test_medium_beats_random():
    assert_beats(parlour.load("gustavor"), "medium", "random", wins=18, games=20)


@pytest.mark.slow
def test_medium_beats_easy():
    assert_beats(parlour.load("gustavor"), "medium", "easy", wins=63, games=100)


@pytest.mark.slow
def test_nine_games_in_ten_take_under_40_turns_a_player():
    match = Match.between(parlour.load("gustavor", players=2), ["medium"])
    turns = sorted(match.play(number).summary.turns for number in range(100))
    assert turns[90] < 2 * 40
