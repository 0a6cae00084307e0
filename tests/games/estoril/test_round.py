import pytest

import parlour
from tests.games.estoril.positions import fresh, played_out, position

SIX = "PT1/1 PT2/1 PT3/1 PT4/1 PT5/1 PT6/1"


def spaces_open(table):
    return [text.removeprefix("place ") for text in table.choices()]


def peeks(table):
    return [text.removeprefix("peek ") for text in table.choices() if text != "pass"]


@pytest.mark.rule("E1")
@pytest.mark.parametrize(("players", "markers"), [(2, 6), (3, 4), (4, 3)])
def test_all_start_with_the_same_six_and_their_share_of_markers(players, markers):
    table = fresh(players)
    assert [player["markers"] for player in table.view()["players"]] == [markers] * players
    assert all(table.hand(seat) == table.hand(0) for seat in range(players))
    assert len(set(table.hand(0))) == 6
    assert len({mission["name"] for mission in table.view(None)["missions"]}) == 4
    assert set(table.view(0)["pile"]) == {None}


@pytest.mark.rule("E2", "E3", "E5")
def test_four_rounds_each_have_new_boards_a_new_first_player_and_twelve_turns_in_order():
    table = played_out(players=3, seed=5)
    rounds = table.events("round")
    first = rounds[0]["seat"]
    assert [each["seat"] for each in rounds] == [(first + step) % 3 for step in range(4)]
    assert len({str(each["boards"]) for each in rounds}) == 4
    assert all(len({board["board"] for board in each["boards"]}) == 6 for each in rounds)
    expected = [(each["seat"] + turn) % 3 for each in rounds for turn in range(12)]
    assert [event["seat"] for event in table.events("place")] == expected


@pytest.mark.rule("E2", "E3", "E16")
def test_boards_lie_any_way_up_with_a_face_down_reward_and_anyone_may_start():
    views = [fresh(3, seed).view(None) for seed in range(12)]
    boards = [board for view in views for board in view["boards"] if board["number"] not in ("3", "8", "10")]
    assert {board["turns"] for board in boards} == {0, 1, 2, 3}
    assert {view["first"] for view in views} == {0, 1, 2}
    for board in boards:
        assert [reward["tile"] for reward in board["rewards"]] == [None]
        assert sorted([board["reward_corner"], *(space["corner"] for space in board["spaces"])]) == [
            0,
            1,
            2,
            3,
        ]


@pytest.mark.rule("E4")
@pytest.mark.parametrize(
    ("option", "numbers"), [("base", "1 2 3 4 5 6 7 8"), ("all", "0 1 2 3 4 5 6 7 8 9 10 ?")]
)
def test_the_shuffle_holds_twelve_boards_or_the_base_eight(option, numbers):
    drawn = {number for seed in range(12) for number in fresh(seed=seed, boards=option).view()["order"]}
    assert drawn == set(numbers.split())


@pytest.mark.rule("E5")
def test_a_character_goes_from_hand_to_a_free_space_with_a_marker():
    table = position({"#2 I": "1 DE1"}, hands=["PT1 PT2", "UK1"], markers=2)
    assert table.refused("pick UK1") == "E5"
    table.play("pick PT2")
    assert table.state.mid_move()
    assert table.refused("place #2 I") == "E5"
    table.play("place #4 I")
    assert (table.tile("#4 I"), table.hand(0), table.view()["players"][0]["markers"]) == ("PT2", ["PT1"], 1)
    assert table.state.to_act() == 1


@pytest.mark.rule("E6")
def test_inner_spaces_are_closed_to_a_player_with_nobody_beside_them():
    table = position({"#1 I": "1 DE1"}, hands=["PT1", "UK1"], markers=1).play("pick PT1")
    every = {space["at"] for board in table.view()["boards"] for space in board["spaces"]}
    assert every - set(spaces_open(table)) == {"#0 II", "#1 I", "#1 II", "#1 III", "#2 II", "#3 I", "#4 II"}
    assert table.refused("place #1 II") == "E6"


@pytest.mark.rule("E4", "E6")
def test_a_character_opens_the_inner_cells_at_its_edges_on_any_board_but_not_at_its_corners():
    table = position({"#0 II": "0 DE1"}, hands=["PT1", ""], markers=1).play("pick PT1")
    assert {"#1 III", "#3 I"} <= set(spaces_open(table))
    table = position({"#0 I": "0 DE1"}, hands=["PT1", ""], markers=1).play("pick PT1")
    assert "#0 II" in spaces_open(table)
    assert "#1 III" not in spaces_open(table)


@pytest.mark.rule("E6")
def test_the_space_says_whether_a_character_lies_face_down():
    table = position(hands=["PT1 PT2", "UK1 UK2"], markers=2)
    table.play("pick PT1", "place #1 I", "pick UK1", "place #2 I")
    assert [table.tile("#1 I", seat) for seat in (0, 1, None)] == ["PT1"] * 3
    assert [table.tile("#2 I", seat) for seat in (0, 1, None)] == [None, "UK1", None]


@pytest.mark.rule("E7", "E4")
@pytest.mark.parametrize(
    ("space", "boards"),
    [("#5 II", "5"), ("#2 III", "1 2 5"), ("#3 III", "0 1 2 4 5")],
    ids=["here", "adjacent", "any"],
)
def test_a_peek_reaches_as_far_as_its_symbol(space, boards):
    table = position(hands=["PT1", "UK1"], markers=1).play("pick PT1", f"place {space}")
    assert peeks(table) == [f"#{number} reward" for number in boards.split()]
    if "0" not in boards:
        assert table.refused("peek #0 reward") == "E7"


@pytest.mark.rule("E7", "E8")
def test_all_see_where_a_player_peeks_and_only_they_see_what_is_there():
    table = position({"#5 III": "1 DE1"}, hands=["PT1", "UK1", ""], markers=1)
    table.play("pick PT1", "place #5 II", "peek #5 III")
    assert [table.tile("#5 III", seat) for seat in (0, 2, None)] == ["DE1", None, None]
    assert table.events("peek", seat=2) == [{"kind": "peek", "seat": 0, "at": "#5 III"}]
    assert table.space("#5 III", 2)["character"]["seen_by"] == [0, 1]


@pytest.mark.rule("E8")
def test_a_peek_may_be_at_a_reward_or_be_declined_but_not_be_at_ones_own_tile():
    def offered():
        table = position({"#5 III": "0 DE1"}, rewards={"5": "US3"}, hands=["PT1", "UK1"], markers=1)
        return table.play("pick PT1", "place #5 II")

    assert offered().refused("peek #5 III") == "E8"
    assert offered().play("pass").tile("#5 reward", 0) is None
    table = offered().play("peek #5 reward")
    assert [table.tile("#5 reward", seat) for seat in (0, 1)] == ["US3", None]


@pytest.mark.rule("E8")
def test_a_player_with_no_open_space_may_use_any_free_one():
    boards = "0 1 2 / 3 4 6"
    empty = position(boards=boards, hands=["PT1", ""], markers=1).play("pick PT1")
    table = position(dict.fromkeys(spaces_open(empty), "1 DE1"), boards, hands=["PT1", ""], markers=1)
    assert spaces_open(table.play("pick PT1")) == ["#0 II", "#1 II", "#1 III", "#2 II", "#3 I", "#4 II"]


@pytest.mark.rule("E8")
def test_a_player_with_no_character_is_skipped_and_placing_ends_with_markers_left():
    table = position(hands=["PT1 PT2", ""], markers=3).play("pick PT1", "place #2 I")
    assert table.state.to_act() == 0
    table.play("pick PT2", "place #1 I")
    assert table.view()["round"] == 2


@pytest.mark.rule("E9")
def test_boards_resolve_in_ascending_number_wherever_they_lie():
    assert [event["board"] for event in position(boards="10 4 0 / 9 2 7").events("open")][:6] == [
        *"02479",
        "10",
    ]


@pytest.mark.rule("E9")
def test_each_step_of_a_board_is_a_scene_of_its_own_in_the_printed_order():
    table = position({"#6 I": "0 PT1D", "#6 II": "1 UK1D"}, "6 7 8 / 9 10 2")
    start = len(table.scenes) - 1
    table.play("shield #6 I", "shield #6 II")
    steps = [[event.kind for event in scene.events] for scene in table.scenes[start - 1 :] if scene.events]
    assert steps[:7] == [
        ["open"],
        ["diplomacy"],
        ["diplomacy"],
        ["reward"],
        ["dice"],
        ["dice"],
        ["count", "award"],
    ]
    assert [event["seat"] for event in table.events("diplomacy")] == [0, 1]


@pytest.mark.rule("E9")
def test_a_players_characters_add_up():
    table = position({"#5 I": "1 UK3", "#5 II": "0 PT2", "#5 III": "0 ES2"})
    assert (table.winner(5), table.award(5)["totals"]) == (0, [4, 3])


@pytest.mark.rule("E10")
def test_a_tie_goes_to_the_lowest_space_among_the_tied():
    assert position({"#5 I": "2 ES1", "#5 II": "1 UK2", "#5 III": "0 PT2"}, hands=[""] * 3).winner(5) == 1
    assert position({"#5 I": "0 ES1", "#5 II": "1 UK2", "#5 III": "0 PT1"}).winner(5) == 0


@pytest.mark.rule("E10")
def test_no_strength_is_needed_to_win():
    assert position({"#5 III": "1 UK0"}).winner(5) == 1


@pytest.mark.rule("E10")
def test_a_reward_goes_to_its_winners_hand_at_once_and_all_know_it():
    table = position({"#1 I": "1 UK1", "#5 I": "0 PT1D"}, rewards={"1": "US3"})
    assert (table.board(1)["rewards"], table.hand(1)) == ([], ["US3"])
    assert table.dossier(1, seat=0) == {"US3": "in hand"}
    assert table.events("take", seat=0)[0]["tiles"] == [{"at": "#1 reward", "card": "US3", "to": 1}]


@pytest.mark.rule("E10")
def test_a_late_reward_stays_on_its_board_until_the_round_ends():
    table = position({"#1 I": "1 UK1", "#5 I": "0 PT1D"}, rewards={"1": "US3"}, round=4, late=True)
    assert (table.tile("#1 reward"), table.hand(1)) == ("US3", [])
    assert table.play("pass").hand(1) == ["UK1", "US3"]


@pytest.mark.rule("E10", "E29")
@pytest.mark.parametrize(("late", "flags", "winner"), [(False, 1, 1), (True, 2, 0)])
def test_a_reward_that_was_won_feeds_nationalism_only_if_it_is_taken_late(late, flags, winner):
    placed = {"#1 I": "1 UK1", "#4 I": "1 ES2", "#4 II": "0 PT1N", "#5 I": "1 PT0"}
    table = position(placed, rewards={"1": "PT4"}, late=late).play("rally")
    assert (table.sums(4)["PT1N"]["nationalism"], table.winner(4)) == (flags, winner)


@pytest.mark.rule("E10", "L10")
def test_the_reward_that_a_lone_winner_leaves_stays_behind_unclaimed():
    placed = {"#10 I": "0 PT1", "#? I": "1 UK1D"}
    table = position(placed, "0 1 2 / 3 10 ?", {"10": "US1 US2"}, die=12, double_reward="split", round=4)
    table.play("die 12", "choose US1")
    assert (table.hand(0), table.tile("#10 reward 1")) == (["US1"], "US2")
    assert table.board(10)["count"]["takers"] == [None]
    assert table.play("pass").view(None)["pile"][-1] == "US2"


@pytest.mark.rule("E10", "E16")
def test_unclaimed_rewards_wait_for_the_last_board_then_go_under_the_pile_in_order():
    rewards = {str(number): f"US{number}" for number in range(6)}
    table = position({"#5 I": "0 PT1D", "#1 I": "1 UK1"}, "5 4 3 / 2 1 0", rewards, pile="IT5", round=4)
    assert (table.tile("#0 reward"), table.tile("#1 I")) == ("US0", "UK1")
    assert table.play("pass").view(None)["pile"] == [None, "US0", "US2", "US3", "US4"]


@pytest.mark.rule("E11", "E12")
def test_players_take_back_characters_with_rewards_and_discard_face_down_to_six():
    table = position({"#1 I": "0 UK1"}, rewards={"1": "US3"}, hands=[SIX, SIX])
    assert table.hand(0) == [*SIX.split(), "UK1", "US3"]
    assert table.refused("pass") == "E11"
    table.play("discard PT1/1")
    assert table.state.mid_move()
    table.play("discard US3")
    assert table.view(0)["players"][0]["discards"] == ["PT1/1", "US3"]
    seen = table.view(1)["players"][0]
    assert (seen["discards"], seen["discard_rounds"], seen["hand_size"], seen["markers"]) == (
        None,
        [1, 1],
        6,
        6,
    )
    assert "card" not in table.events("discard", seat=1)[0]


@pytest.mark.rule("E12")
@pytest.mark.parametrize("seed", range(6))
def test_a_short_pile_fills_the_lowest_boards_first_and_the_die_board_last(seed):
    bare = dict.fromkeys("012345", "")
    view = position(rewards=bare, pile="US1 US2 US3 US4 US5", hands=["PT1", "UK1"], seed=seed).view()
    boards = sorted(view["boards"], key=lambda board: 99 if board["number"] == "?" else int(board["number"]))
    dealt = [reward["tile"]["name"] for board in boards for reward in board["rewards"]]
    assert dealt == ["US1", "US2", "US3", "US4", "US5"]
    assert (boards[-1]["rewards"], view["pile"]) == ([], [])


@pytest.mark.rule("E12")
def test_a_board_without_a_reward_is_still_resolved():
    table = position({"#7 I": "0 PT1", "#7 II": "1 UK2"}, "7 1 2 / 3 4 5", {"7": ""}, round=4)
    assert (table.award(7)["rewards"], table.hand(0), table.hand(1)) == ([], [], ["UK2"])


@pytest.mark.rule("E12", "E13", "E14")
def test_the_score_is_the_final_six_with_one_for_each_discard_and_six_for_each_mission():
    table = position(hands=[f"{SIX} UK1A/4 US0/9", "DE1/3"], round=4)
    assert not table.state.is_over()
    table.play("discard US0/9", "discard PT1/1")
    assert table.view(None)["scores"][0] == {
        "characters": 9,
        "discards": 2,
        "missions": [6, 0, 0, 0],
        "total": 17,
    }
    assert table.state.winners() == [0]


@pytest.mark.rule("E14")
@pytest.mark.parametrize(
    ("mission", "winner", "loser"),
    [
        ("Honey Trap", "PT1SS", "PT1S DE1A"),
        ("London Calling", "UK0 UK1", "UK5 US1 US2"),
        ("Ladies' Night", "PT1w", "PT2 PT3"),
        ("Show of Force", "PT5", "PT2 DE2N"),
        ("Open Borders", "PT1 ES1 FR1", "DE1 DE2 UK1 UK2"),
    ],
)
def test_each_kind_of_mission_goes_to_its_majority(mission, winner, loser):
    scores = position(hands=[loser, winner], missions=[mission], round=4).view()["scores"]
    assert [score["missions"] for score in scores] == [[0], [6]]


@pytest.mark.rule("E15")
@pytest.mark.parametrize(("tied", "share"), [(0, 0), (2, 3), (3, 2), (4, 1)])
def test_a_tied_mission_is_split_rounding_down_and_needs_at_least_one(tied, share):
    scores = position(hands=["PT1A"] * tied + ["PT1"] * (4 - tied), round=4).view()["scores"]
    assert [score["total"] for score in scores] == [share] * tied + [0] * (4 - tied)


@pytest.mark.rule("E15")
def test_a_discard_counts_for_no_mission():
    table = position(hands=[f"{SIX} UK1AA", "DE1A"], round=4).play("discard UK1AA")
    assert [score["missions"][0] for score in table.view()["scores"]] == [0, 6]


@pytest.mark.rule("E15")
def test_a_tied_game_goes_to_mission_points_and_is_then_shared():
    assert position(hands=["PT1/7", "DE1A/1"], round=4).state.winners() == [1]
    assert position(hands=["PT1S/1", "DE1A/1", "UK1/6"], round=4).state.winners() == [0, 1]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games_end_with_every_tile_accounted_for(players):
    game = parlour.load("estoril", players=players)
    for seed in range(60):
        state = game.start(seed)
        state.playout(seed)
        assert state.is_over()
        assert game.pieces_on_table(state) == game.pieces_in_box(state)
        assert max(player["hand_size"] for player in state.view(None)["players"]) <= 6
