import pytest

from tests.games.estoril.positions import position

CLIFF = "7 1 2 / 3 4 5"
TRAIN = "? 1 2 / 3 4 5"


def outer(table, number):
    return [space["numeral"] for space in table.board(number)["spaces"] if space["outer"]]


def resolved(table):
    return "".join(event["board"] for event in table.events("open")[:6])


@pytest.mark.rule("L0")
@pytest.mark.parametrize(
    ("turn", "corner"), [("pass", 1), ("turn right", 2), ("turn half", 3), ("turn left", 0)]
)
def test_the_first_to_place_on_0_may_turn_it_with_their_tile_and_the_second_may_not(turn, corner):
    table = position(hands=["PT1 PT2", "UK1 UK2"], markers=2).play("pick PT1", "place #0 I", turn)
    assert (table.space("#0 I")["corner"], table.tile("#0 I")) == (corner, "PT1")
    table.play("pick UK1", f"place #0 {outer(table, 0)[-1]}")
    assert table.view()["phase"] != "turn"


@pytest.mark.rule("L0", "E6")
def test_a_turn_of_0_makes_inner_spaces_outer_and_comes_before_the_peek():
    table = position(boards="1 0 2 / 3 4 5", turns={"0": 1}, hands=["PT1", "UK1"], markers=1)
    assert outer(table, 0) == ["III"]
    table.play("pick PT1", "place #0 III")
    assert table.refused("peek #0 reward") == "L0"
    table.play("turn half", "peek #0 reward", "pick UK1")
    assert outer(table, 0) == ["I", "II"]
    assert {"place #0 I", "place #0 II"} <= set(table.choices())


@pytest.mark.rule("L1")
def test_an_assassin_may_stand_on_1_but_does_nothing():
    table = position({"#1 II": "1 UK2"}, hands=["PT1AD", ""], markers=1).play("pick PT1AD", "place #1 I")
    assert table.refused("assassinate #1 II") == "L1"
    assert table.play("pass").winner(1) == 1


@pytest.mark.rule("L2", "L4")
@pytest.mark.parametrize(("board", "flag"), [(2, "UK"), (4, "DE")])
def test_a_flag_gains_one_on_its_own_board_only(board, flag):
    table = position({f"#{board} I": "0 PT1", f"#{board} II": f"1 {flag}1", "#1 I": f"1 {flag}2"})
    assert table.sums(board) == {"PT1": {"printed": 1}, f"{flag}1": {"printed": 1, "flag": 1}}
    assert (table.winner(board), table.sums(1)) == (1, {f"{flag}2": {"printed": 2}})


@pytest.mark.rule("L3")
def test_everything_on_3_lies_face_up():
    tables = (position(pile="US1 US2", hands=["PT1 PT2", "UK1"], seed=seed) for seed in range(20))
    table = next(table for table in tables if "3" in table.view()["order"])
    beach = table.board(3, None)
    assert beach["rewards"][0]["tile"] is not None
    assert [space["face_up"] for space in beach["spaces"]] == [True] * 3
    table = position(hands=["PT1", "UK1"], markers=1).play("pick PT1", "place #3 II")
    assert table.tile("#3 II", None) == "PT1"


@pytest.mark.rule("L5")
def test_every_space_of_5_is_outer():
    table = position(boards="1 5 2 / 3 4 0", hands=["PT1", "UK1"], markers=1).play("pick PT1")
    assert outer(table, 5) == ["I", "II", "III"]
    assert {"place #5 II", "place #5 III"} <= set(table.choices())


@pytest.mark.rule("L6")
def test_each_character_on_6_gains_the_difference_of_two_dice():
    gains = set()
    for seed in range(40):
        table = position({"#6 I": "0 PT1", "#6 II": "1 UK2"}, "6 1 2 / 3 4 5", round=4, seed=seed)
        rolled = [abs(event["dice"][0] - event["dice"][1]) for event in table.events("dice")]
        assert [terms["dice"] for terms in table.sums(6).values()] == rolled
        assert table.winner(6) == int(2 + rolled[1] > 1 + rolled[0])
        gains.update(rolled)
    assert gains == {0, 1, 2, 3, 4, 5}


@pytest.mark.rule("L7")
def test_the_weakest_on_7_by_current_strength_leaves_the_game_and_scores_nothing():
    placed = {"#7 I": "0 PT0NN", "#7 II": "1 UK1/4", "#7 III": "1 PT2"}
    table = position(placed, CLIFF, round=4).play("rally", "rally")
    assert (table.removed(), table.winner(7), table.hand(1)) == (["UK1/4"], 0, ["PT2"])
    assert table.view()["scores"][1]["total"] == 0


@pytest.mark.rule("L7")
def test_a_tie_on_7_removes_the_highest_space():
    table = position({"#7 I": "0 PT1", "#7 II": "1 UK1", "#7 III": "0 ES3"}, CLIFF, round=4)
    assert table.removed() == ["UK1"]


@pytest.mark.rule("L7")
def test_neither_being_alone_nor_a_shield_helps_on_7():
    table = position({"#7 I": "0 PT5D"}, CLIFF, round=4).play("shield #7 I")
    assert (table.removed(), table.winner(7)) == (["PT5D"], None)


@pytest.mark.rule("L8")
def test_8_has_four_spaces_and_the_fourth_peeks_anywhere():
    table = position(boards="8 1 2 / 3 4 5", hands=["PT1", "UK1"], markers=1).play("pick PT1")
    assert table.board(8)["reward_corner"] is None
    assert table.refused("place #1 IV") == "E3"
    assert table.play("place #8 IV", "peek #5 reward").tile("#5 reward", 0) == "CH0"


@pytest.mark.rule("L9")
def test_a_nationalist_on_or_beside_9_gains_one_even_before_9_is_resolved():
    placed = {"#9 I": "0 PT1NN", "#9 II": "1 ES1", "#1 I": "1 US1N", "#4 I": "1 FR1N"}
    table = position(placed, "9 1 2 / 3 4 5")
    assert table.sums(9) == {"PT1NN": {"printed": 1, "patriot": 1}, "ES1": {"printed": 1}}
    assert (table.sums(1), table.sums(4)) == (
        {"US1N": {"printed": 1, "patriot": 1}},
        {"FR1N": {"printed": 1}},
    )


def gala(placed, **setup):
    return position(placed, "10 1 2 / 3 4 5", {"10": "US1 US2"}, round=4, **setup)


@pytest.mark.rule("L10")
def test_women_gain_two_on_10_and_its_winner_takes_both_rewards():
    table = gala({"#10 I": "0 PT2", "#10 II": "1 UK1w"})
    assert (table.award(10)["totals"], table.hand(1)) == ([3, 2], ["UK1w", "US1", "US2"])


@pytest.mark.rule("L10")
def test_split_rewards_go_to_the_winners_choice_and_the_runner_up_on_the_lower_space():
    table = gala(
        {"#10 I": "2 ES1", "#10 II": "0 PT1", "#10 III": "1 UK2"}, hands=[""] * 3, double_reward="split"
    )
    assert (table.state.to_act(), table.choices()) == (1, ["choose US1", "choose US2"])
    table.play("choose US2")
    assert [table.hand(seat) for seat in range(3)] == [["PT1"], ["UK2", "US2"], ["ES1", "US1"]]


@pytest.mark.rule("L10")
def test_with_no_runner_up_the_second_split_reward_is_unclaimed():
    table = gala({"#10 I": "0 PT1"}, double_reward="split").play("choose US1")
    assert (table.hand(0), table.view(None)["pile"][-1]) == (["PT1", "US1"], "US2")


@pytest.mark.rule("L?")
def test_the_die_is_rolled_when_placing_ends():
    assert position(boards=TRAIN, hands=["PT1", ""], markers=1).view()["die"] is None
    rolls = {position(boards=TRAIN, round=4, seed=seed).view()["die"] for seed in range(100)}
    assert rolls == set(range(1, 13))


@pytest.mark.rule("L?")
@pytest.mark.parametrize(("die", "order"), [(1, "?12345"), (3, "12?345"), (6, "12345?")])
def test_the_die_board_goes_before_a_board_of_the_same_number(die, order):
    assert resolved(position(boards=TRAIN, die=die)) == order


@pytest.mark.rule("L?")
def test_each_space_in_turn_shifts_the_die_by_its_own_number_within_its_faces():
    table = position({"#? I": "1 PT1", "#? II": "0 UK1", "#? III": "1 DE1"}, TRAIN, die=12)
    assert (table.state.to_act(), table.choices(), table.refused("die 10")) == (1, ["die 11", "die 12"], "L?")
    assert (table.play("die 11").state.to_act(), table.choices()[0]) == (0, "die 9")
    assert table.play("die 9").choices() == [f"die {number}" for number in range(6, 13)]
    assert resolved(position({"#? III": "1 DE1"}, TRAIN, die=2).play("die 5")) == "1234?5"
    assert position({"#? III": "1 DE1"}, TRAIN, die=2).choices()[0] == "die 1"
