import pytest

import parlour
from parlour.testing import random_states
from tests.games.estoril.positions import position
from tests.ladder import assert_beats


def choice(table, level="medium"):
    return table.state.describe(parlour.bot(level, seed=1, simulations=40).choose(table.state))


def test_medium_assassinates_the_rival_who_would_win():
    table = position({"#0 I": "0 PT2A", "#0 II": "1 UK1", "#0 III": "1 UK4"})
    assert choice(table) == "assassinate #0 III"


def test_medium_does_not_seduce_a_rival_into_winning():
    assert choice(position({"#2 I": "0 PT1S", "#1 I": "1 UK4"})) == "pass"


@pytest.mark.parametrize(("rival", "chosen"), [("UK0", "IT5/4"), ("UK5", "US0/1")])
def test_a_conspirator_leaves_the_better_reward_only_for_themselves(rival, chosen):
    table = position({"#0 I": "0 PT2C", "#0 II": f"1 {rival}"}, rewards={"0": "US0/1"}, pile="IT5/4")
    assert choice(table.play("conspire")) == f"choose {chosen}"


def test_medium_keeps_a_poor_tile_that_wins_a_mission():
    table = position(hands=["PT1/2 PT2/3 PT3/3 PT4/3 PT5/3 PT6/3 UK0A/0", "DE1"], round=4)
    assert choice(table) == "discard PT1/2"


def test_prospects_are_chances_that_favour_the_better_hand():
    advisor = parlour.load("estoril").advisor()
    ahead, behind = advisor.evaluate(position(hands=["PT3/4 PT4/4", "UK0 UK1"], markers=1).state)
    assert 0.5 < ahead < 1
    assert ahead + behind == pytest.approx(1)


def test_a_rating_of_a_placement_or_a_skill_rests_on_no_face_down_tile():
    game = parlour.load("estoril")
    for step, state in enumerate(random_states(game, seed=3, limit=40)):
        rate = game.advisor().rate
        assert rate(state) == pytest.approx(rate(state.resample(state.to_act(), step)))


def test_medium_beats_random():
    assert_beats(parlour.load("estoril"), "medium", "random", wins=18, games=20)


@pytest.mark.slow
def test_hard_beats_medium():
    assert_beats(parlour.load("estoril"), "hard", "medium", wins=22, games=30, simulations=30)
