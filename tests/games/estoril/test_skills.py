"""The boards lie as 0 1 2 over 3 4 5, unless a test says otherwise. Round 4 keeps the last hands in view."""

import pytest

from tests.games.estoril.positions import position

WAIT = {"#5 I": "0 HU0D"}  # A diplomat on the last board, so that play stops there.


@pytest.mark.rule("E20")
def test_each_symbol_is_one_use_and_may_be_passed_up():
    placed = {"#0 I": "0 PT1AA", "#0 II": "1 UK2", "#0 III": "1 UK3"}
    assert position(placed).play("assassinate #0 II", "assassinate #0 III").winner(0) == 0
    assert position(placed).play("assassinate #0 II", "pass").winner(0) == 1
    assert position(placed).refused("seduce #0 II") == "E20"
    assert position(placed | {"#0 I": "0 PT1A"}).play("assassinate #0 II").winner(0) == 1


@pytest.mark.rule("E21")
def test_the_controller_orders_a_tiles_symbols():
    table = position({"#0 I": "0 PT1AD", "#0 II": "1 UK2"})
    assert table.choices() == ["assassinate #0 II", "shield #0 I", "shield #0 II", "pass"]
    assert table.play("shield #0 I").choices() == ["assassinate #0 II", "pass"]


@pytest.mark.rule("E21")
def test_a_tile_that_has_left_the_board_loses_its_unused_symbols():
    assassinated = position({"#0 I": "0 PT1A", "#0 II": "1 UK2A"}).play("assassinate #0 II")
    assert assassinated.winner(0) == 0
    gone_home = position({"#0 I": "0 PT1DX", "#1 I": "1 UK2"}, round=4).play("control #1 I")
    assert gone_home.state.is_over()


@pytest.mark.rule("E22")
def test_an_assassin_sends_a_character_on_its_board_back_to_hand():
    table = position({"#0 I": "0 PT0A", "#0 II": "1 UK5", "#1 I": "1 DE1", **WAIT})
    assert table.refused("assassinate #1 I") == "E22"
    table.play("assassinate #0 II")
    assert (table.hand(1), table.tile("#0 II"), table.winner(0)) == (["CH0", "UK5"], None, 0)


@pytest.mark.rule("E23")
def test_an_assassin_may_pick_a_friend_but_not_itself():
    table = position({"#0 I": "0 PT0A", "#0 II": "0 UK5", **WAIT})
    assert table.refused("assassinate #0 I") == "E23"
    assert table.play("assassinate #0 II").hand(0) == ["CH0", "UK5"]


@pytest.mark.rule("E22", "E23", "E32")
def test_an_assassinated_double_agent_target_is_borrowed_until_the_round_ends():
    placed = {"#1 I": "0 PT1X", "#2 I": "1 UK0A", "#2 II": "1 DE5", **WAIT}
    table = position(placed, rewards=dict.fromkeys("012345", ""), round=4)
    table.play("control #2 II", "assassinate #2 II")
    assert table.view(None)["players"][0]["borrowed"] == [{"name": "DE5", "owner": 1}]
    assert (table.hand(1), table.winner(2)) == ([], 1)
    table.play("pass")
    assert (table.hand(0), table.hand(1)) == (["HU0D", "PT1X"], ["DE5", "UK0A"])


@pytest.mark.rule("E24", "E35")
def test_a_seducer_brings_a_neighbour_with_its_marker_and_without_its_skills():
    table = position({"#0 I": "0 PT1S", "#1 III": "1 UK3A", "#4 I": "1 DE1", **WAIT})
    assert table.refused("seduce #4 I") == "E24"
    assert table.play("seduce #1 III").choices() == ["place #0 II", "place #0 III"]
    assert table.refused("place #1 I") == "E24"
    table.play("place #0 III")
    assert (table.tile("#0 III"), table.tile("#1 III")) == ("UK3A", None)
    assert (table.winner(0), table.winner(1), table.events("assassin")) == (1, None, [])


@pytest.mark.rule("E24", "E35")
def test_a_seducer_on_a_full_board_is_passed_over():
    full = {"#0 I": "0 PT1S", "#0 II": "1 UK1", "#0 III": "1 UK2", "#1 I": "0 DE5"}
    assert position(full).winner(0) == 1
    assert position(full | {"#0 I": "0 PT1SD"}).refused("seduce #1 I") == "E24"


@pytest.mark.rule("E25")
def test_a_seduced_character_is_turned_up_may_take_an_inner_space_and_gives_no_peek():
    table = position({"#1 I": "0 PT1S", "#2 I": "1 UK3", **WAIT}).play("seduce #2 I", "place #1 II")
    assert not table.space("#1 II")["outer"]
    assert table.events("seduction", seat=0)[0]["card"] == "UK3"
    table = position({"#1 I": "0 PT1S", "#2 I": "1 UK3", **WAIT}).play("seduce #2 I", "place #1 III")
    assert table.view()["active"] == "#5 I"


@pytest.mark.rule("E25", "E10")
def test_a_character_can_win_one_board_and_be_seduced_to_win_another_without_its_bonuses():
    placed = {"#2 I": "0 UK2N", "#1 I": "0 UK0", "#5 I": "0 PT0S", "#5 II": "1 DE1"}
    table = position(placed).play("rally", "seduce #2 I")
    assert table.sums(2) == {"UK2N": {"printed": 2, "flag": 1, "nationalism": 1}}
    assert table.sums(5)["UK2N"] == {"printed": 2}
    assert [table.winner(2), table.winner(5)] == [0, 0]


@pytest.mark.rule("E25", "L2", "L4", "L9", "L10")
@pytest.mark.parametrize(
    ("board", "tile", "bonus"),
    [("2", "UK1", {"flag": 1}), ("4", "DE1", {"flag": 1}), ("9", "US1N", {}), ("10", "US1w", {"woman": 2})],
)
def test_a_seduced_character_gains_the_bonus_for_its_flag_or_woman_symbol_only(board, tile, bonus):
    table = position({f"#{board} I": "0 PT0S", "#8 I": f"1 {tile}"}, f"{board} 8 0 / 1 3 5")
    assert table.play("seduce #8 I", f"place #{board} II").sums(board)[tile] == {"printed": 1, **bonus}


@pytest.mark.rule("E26")
@pytest.mark.parametrize(("chosen", "under"), [("US1", "IT5"), ("IT5", "US1")])
def test_a_conspirator_shows_one_tile_as_the_reward_and_puts_the_other_under_the_pile(chosen, under):
    table = position({"#0 I": "0 PT1C", **WAIT}, rewards={"0": "US1"}, pile="IT5 ES2").play("conspire")
    assert table.choices() == ["choose US1", "choose IT5"]
    assert (table.tile("#0 reward", 1), table.view(1)["pile"]) == (None, [None, None])
    table.play(f"choose {chosen}")
    assert table.award(0)["rewards"] == [{"card": chosen, "to": 0}]
    assert (table.view(0)["pile"], table.view(1)["pile"]) == ([None, under], [None, None])


@pytest.mark.rule("E27")
@pytest.mark.parametrize("lacking", [{"pile": ""}, {"pile": "IT5", "rewards": {"0": ""}}])
def test_a_conspiracy_needs_a_pile_and_a_reward(lacking):
    assert position({"#0 I": "0 PT1CD"}, **lacking).refused("conspire") == "E27"
    assert position({"#0 I": "0 PT1C"}, **lacking).winner(0) == 0


@pytest.mark.rule("E27")
def test_a_conspirator_on_two_rewards_picks_one_before_looking():
    table = position({"#10 I": "0 PT1C"}, "10 1 2 / 3 4 5", {"10": "US1 US2"}, pile="IT5")
    assert table.choices() == ["conspire", "conspire 2", "pass"]
    assert table.play("conspire 2").tile("#10 reward 1", 0) is None
    assert [each["card"] for each in table.play("choose IT5").award(10)["rewards"]] == ["US1", "IT5"]


@pytest.mark.rule("E28")
def test_a_diplomat_shields_itself_or_anyone_on_its_own_or_an_adjacent_board():
    table = position({"#0 I": "0 PT1D", "#0 II": "1 UK1", "#1 III": "1 UK2", "#4 I": "0 UK3"})
    assert table.choices() == ["shield #0 I", "shield #0 II", "shield #1 III", "pass"]
    assert table.refused("shield #4 I") == "E28"
    assert "card" not in table.play("shield #1 III").events("diplomacy", seat=0)[0]


@pytest.mark.rule("E35")
def test_nobody_is_given_a_second_shield():
    table = position({"#0 I": "0 PT1DD", "#0 II": "1 UK1"}).play("shield #0 I")
    assert table.choices() == ["shield #0 II", "pass"]
    assert table.refused("shield #0 I") == "E35"


@pytest.mark.rule("E25", "L6")
def test_a_character_seduced_to_the_casino_rolls_its_dice():
    table = position({"#6 I": "0 PT1S", "#1 I": "1 UK2"}, boards="6 1 2 / 3 4 5")
    roll = table.play("seduce #1 I", "place #6 II").events("dice")[1]
    assert table.sums(6)["UK2"] == {"printed": 2, "dice": max(roll["dice"]) - min(roll["dice"])}


@pytest.mark.rule("E28")
@pytest.mark.parametrize(
    ("skill", "attacker", "verb"),
    [("A", "#2 I", "assassinate"), ("S", "#5 I", "seduce"), ("X", "#5 I", "control")],
)
def test_a_shield_keeps_off_each_of_the_three_skills(skill, attacker, verb):
    placed = {"#1 I": "0 PT1D", "#2 II": "0 UK2", "#2 III": "0 UK3", attacker: f"1 DE1{skill}"}
    table = position(placed).play("shield #2 II")
    assert table.choices() == [f"{verb} #2 III", "pass"]
    assert table.refused(f"{verb} #2 II") == "E28"


@pytest.mark.rule("E29")
def test_nationalism_counts_anyones_matching_flags_here_and_next_door_with_face_up_rewards():
    placed = {"#4 I": "0 PT1N", "#4 II": "1 PT0", "#4 III": "1 ES0", "#5 I": "0 PT2", "#0 I": "0 PT3"}
    table = position(placed, rewards={"1": "PT4", "4": "PT5", "5": "PT6"}).play("rally")
    assert table.sums(4)["PT1N"] == {"printed": 1, "nationalism": 3}  # #4 II, #5 I, and the reward of #1.


@pytest.mark.rule("E30")
def test_two_symbols_count_twice_and_face_down_flags_not_at_all():
    table = position({"#0 I": "0 PT1NN", "#0 II": "1 PT0", "#1 III": "1 PT2"}).play("rally", "rally")
    assert table.sums(0)["PT1NN"]["nationalism"] == 2
    assert position({"#0 I": "0 PT1ND", "#1 III": "1 PT2"}).refused("rally") == "E30"


@pytest.mark.rule("E30")
def test_flags_are_counted_when_the_symbol_is_used():
    table = position({"#0 I": "0 PT1N", "#0 II": "1 UK0A", "#0 III": "1 PT0"}).play(
        "rally", "assassinate #0 III"
    )
    assert table.sums(0)["PT1N"]["nationalism"] == 1


@pytest.mark.rule("E30", "E33")
def test_to_count_all_flags_the_adjacent_characters_are_turned_up_but_no_reward():
    placed = {"#0 I": "0 PT1ND", "#1 III": "1 PT2", "#1 II": "1 UK2", "#2 I": "1 PT3"}
    table = position(placed, rewards={"1": "PT4"}, flags="all").play("rally")
    assert table.events("nationalism")[0]["bonus"] == 1
    assert [table.tile(at, None) for at in ("#1 III", "#1 II", "#2 I", "#1 reward")] == [
        "PT2",
        "UK2",
        None,
        None,
    ]


@pytest.mark.rule("E31")
def test_a_double_agent_goes_home_and_its_player_gets_a_rivals_strength_and_skills():
    placed = {"#1 I": "0 PT1X", "#1 II": "1 UK0", "#2 I": "1 DE2A", "#2 II": "1 DE5", "#0 I": "0 ES1", **WAIT}
    table = position(placed)
    assert table.choices() == ["control #2 I", "control #2 II", "pass"]
    assert (table.refused("control #1 II"), table.refused("control #0 I")) == ("E31", "E31")
    table.play("control #2 I")
    assert (table.hand(0), table.winner(1), table.state.to_act()) == (["CH0", "PT1X"], 1, 0)
    assert table.play("assassinate #2 II").winner(2) == 0


@pytest.mark.rule("E31")
def test_a_controlled_character_cannot_be_taken_again_nor_use_double_agent():
    placed = {"#0 I": "0 PT1X", "#0 II": "2 ES1X", "#1 I": "1 DE2DX", "#1 II": "1 DE3", "#2 I": "2 UK1"}
    table = position(placed, hands=[""] * 3).play("control #1 I")
    assert table.refused("control #1 I") == "E31"
    assert table.play("pass").refused("control #2 I") == "E31"


@pytest.mark.rule("E32", "E24")
def test_the_controller_alone_sees_the_character_and_keeps_it_if_it_is_seduced():
    placed = {"#0 I": "0 PT1X", "#0 II": "2 ES1S", "#1 III": "1 DE3"}
    table = position(placed, rewards={"0": "US1"}, hands=[""] * 3, round=4).play("control #1 III")
    assert [table.tile("#1 III", seat) for seat in range(3)] == ["DE3", "DE3", None]
    table.play("seduce #1 III", "place #0 I")
    assert (table.hand(0), table.hand(1)) == (["PT1X", "US1"], ["DE3"])
