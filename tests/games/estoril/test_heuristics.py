import pytest

import parlour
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


def test_two_discards_are_chosen_together():
    """Either assassin can be spared while the other is held, but one must stay for the mission."""
    table = position(hands=["PT1/2 PT2/2 PT3/3 PT4/3 PT5/3 PT6/3 UK0A/0 DE0A/1", "DE1"], round=4)
    while table.view()["phase"] == "discard":
        table.play(choice(table, "hard"))
    assert [name for name in table.hand(0) if not name.startswith("PT")] == ["DE0A/1"]


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(("turns", "chosen"), [(3, "turn right"), (0, "pass")])
def test_board_0_is_turned_if_that_shuts_the_rival_out(level, turns, chosen):
    rewards = dict.fromkeys("12345", "") | {"0": "IT5/4"}
    table = position(
        boards="1 0 2 / 3 4 5", turns={"0": turns}, rewards=rewards, hands=["PT1", "UK5"], markers=1
    )
    assert choice(table.play("pick PT1", "place #0 I"), level) == chosen


def before_the_cliff(hand, placed):
    """Seat 0 has the last placement, and the reward of #7 is the only one."""
    rewards = dict.fromkeys("12345", "") | {"7": "IT5/4"}
    boards, turns = "7 1 2 / 3 4 5", {"7": 0}
    return position(placed, boards, rewards, hands=[hand, ""], markers=1, turns=turns).play(f"pick {hand}")


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(
    ("hand", "placed"),
    [
        pytest.param("PT4", {"#7 I": "1 UK1"}, id="against a weaker rival"),
        pytest.param("PT0", {"#7 I": "0 PT5/3"}, id="to fall in a better tile's place"),
        pytest.param("PT3S", {"#1 I": "1 UK1"}, id="with somebody to seduce"),
    ],
)
def test_board_7_is_contested_where_another_will_fall(level, hand, placed):
    assert choice(before_the_cliff(hand, placed), level).startswith("place #7")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_nobody_is_sent_to_board_7_alone(level):
    assert not choice(before_the_cliff("PT4/3", {"#1 I": "1 UK1"}), level).startswith("place #7")


@pytest.mark.slow
def test_medium_beats_random():
    assert_beats(parlour.load("estoril"), "medium", "random", wins=18, games=20)


@pytest.mark.slow
def test_hard_beats_medium():
    assert_beats(parlour.load("estoril"), "hard", "medium", wins=22, games=30, simulations=30)
