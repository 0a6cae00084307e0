from collections import Counter

import pytest

import parlour
from parlour.testing import check_game
from tests.games.gustavor.positions import chests, choices, discards, game_of, line_up, play, position

STRONG = "Crew3 Crew2 Guard1 Sage1"
WEAK = "Thief-2 Guard1 Crew1 Sage0"
ROYAL = "Crew3 Crew2 Guard1 Prince"


def refused(table, text):
    with pytest.raises(parlour.IllegalAction) as refusal:
        play(table, text)
    return refusal.value.rule


def dealt(game, seed):
    return game.opening(seed)[0].state.full_view()


@pytest.mark.rule("G1")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_is_dealt_four_characters_face_up(players):
    view = parlour.load("gustavor", players=players).start(seed=1).view(None)
    assert [len(player["line_up"]) for player in view["players"]] == [4] * players
    assert {card["type"] for player in view["players"] for card in player["line_up"]} <= {
        "character",
        "prince",
    }


@pytest.mark.rule("G1")
@pytest.mark.parametrize("players", [1, 5])
def test_other_table_sizes_are_refused(players):
    with pytest.raises(parlour.ParlourError, match="2 to 4 players"):
        parlour.load("gustavor", players=players)


@pytest.mark.rule("G2")
def test_the_pile_holds_all_that_was_not_dealt_but_no_treasure():
    cards = "Prince A1 B1 C1 D1 E1 F1 G1 H1 I1 Rock Rock Devol Conflict1"
    view = dealt(game_of(cards), seed=3)
    in_line_ups = [card["name"] for player in view["players"] for card in player["line_up"]]
    assert Counter(view["pile"]["cards"] + in_line_ups) == Counter(cards.split())
    assert view["treasures"]["left"] == 7


@pytest.mark.rule("G3")
@pytest.mark.parametrize(("treasures", "needed"), [(7, 4), (8, 5), (3, 2), (1, 1)])
def test_a_majority_of_the_packs_treasures_is_needed(treasures, needed):
    table = position([ROYAL, WEAK], "Rock", chests=[needed - 1, 0], treasures=treasures)
    assert table.winners() == [0]
    assert not position([ROYAL, WEAK], "Crew1", chests=[needed - 1, 0], treasures=treasures).is_over()


@pytest.mark.rule("G3")
def test_anyone_may_start_and_play_goes_clockwise():
    game = parlour.load("gustavor", players=3)
    assert {dealt(game, seed)["on_turn"] for seed in range(30)} == {0, 1, 2}
    table, order = position([STRONG, WEAK, ROYAL], "Crew1 Crew1"), []
    for _ in range(4):
        order.append(table.to_act())
        play(table, "replace 1", "keep")
    assert order == [0, 1, 2, 0]


@pytest.mark.rule("G4")
def test_treasure_wins_only_with_the_prince():
    table = position([STRONG, WEAK], "Prince", chests=[4, 0])
    assert not table.is_over()
    assert play(table, "replace 2").winners() == [0]
    assert refused(table, "keep") == "G4"


@pytest.mark.rule("G5")
def test_a_defender_can_win_on_the_attackers_turn():
    table = position([WEAK, ROYAL], "Conflict1&2", chests=[1, 3])
    assert play(table, "treasure").winners() == [1]


@pytest.mark.rule("G5")
def test_being_handed_the_prince_wins():
    table = position([ROYAL, WEAK], "Conflict1&2", chests=[0, 4])
    assert play(table, "give 4", "take 1").winners() == [1]


@pytest.mark.rule("G6")
def test_a_drawn_character_must_replace_one_in_the_line_up():
    table = position([STRONG, WEAK], "Thief-3")
    assert choices(table) == ["replace 1", "replace 2", "replace 3", "replace 4"]
    assert refused(table, "keep") == "G6"
    play(table, "replace 3")
    assert (line_up(table, 0), discards(table)) == ("Crew3 Crew2 Thief-3 Sage1", "Guard1")


@pytest.mark.rule("G7")
def test_every_order_can_be_reached_after_a_replacement():
    orders, open_tables = set(), [play(position([STRONG, WEAK], "Thief-3"), "replace 1")]
    while open_tables:
        table = open_tables.pop()
        if table.to_act() == 0:
            open_tables += [play(table.clone(), text) for text in choices(table)]
        else:
            orders.add(line_up(table, 0))
    assert len(orders) == 24


@pytest.mark.rule("G7")
def test_the_third_swap_ends_the_turn():
    table = play(position([STRONG, WEAK], "Thief-3"), "replace 1", "swap 1 2", "swap 2 3")
    assert table.to_act() == 0
    assert play(table, "swap 3 4").to_act() == 1
    assert line_up(table, 0).split() == [*STRONG.split()[1:], "Thief-3"]


@pytest.mark.rule("G7")
@pytest.mark.parametrize("top", ["Thief-3", "Conflict1&2"])
def test_no_rearranging_at_any_other_time(top):
    assert refused(position([STRONG, WEAK], top), "swap 1 2") == "G7"


@pytest.mark.rule("G8")
def test_an_opponent_is_named_before_the_conflict_is_turned_over():
    table, other = (position([STRONG, WEAK, ROYAL], top) for top in ("Conflict1&2", "Conflict3&4"))
    assert table.view(0)["pile"]["conflict_on_top"]
    assert table.view(0) == other.view(0)
    assert choices(table) == ["challenge 2", "challenge 3"]
    assert refused(table, "challenge 1") == refused(table, "challenge 4") == "G8"
    assert play(table, "challenge 2").view(0)["drawn"]["positions"] == [1, 2]


@pytest.mark.rule("G8")
def test_with_two_players_nobody_is_asked():
    assert position([STRONG, WEAK], "Conflict1&2").view(0)["conflict"]["sides"] == [0, 1]


@pytest.mark.rule("G9")
@pytest.mark.parametrize(
    ("top", "totals"), [("Conflict1&2", [5, -1]), ("Conflict4", [1, 0]), ("Conflictall", [7, 0])]
)
def test_only_the_named_positions_are_added_up(top, totals):
    assert position([STRONG, WEAK], top).view(0)["conflict"]["totals"] == totals


@pytest.mark.rule("G9")
def test_a_tie_changes_nothing_and_the_conflict_is_discarded():
    table = position([STRONG, WEAK], "Conflict3", chests=[1, 1])
    assert (line_up(table, 0), line_up(table, 1), chests(table)) == (STRONG, WEAK, [1, 1])
    assert (discards(table), table.to_act()) == ("Conflict3", 1)


@pytest.mark.rule("G10")
def test_the_winner_may_take_a_treasure_or_trade_but_not_pass():
    table = position([STRONG, WEAK], "Conflict1&2", chests=[0, 2])
    assert choices(table) == ["treasure", "give 1", "give 2", "give 3", "give 4"]
    assert refused(table, "keep") == "G10"
    assert chests(play(table, "treasure")) == [1, 1]
    assert discards(table) == "Conflict1&2"


@pytest.mark.rule("G10")
def test_the_winner_must_trade_when_the_loser_has_no_treasure():
    table = position([WEAK, STRONG], "Conflict1&2", chests=[0, 2])
    assert table.to_act() == 1
    assert refused(table, "treasure") == "G10"


@pytest.mark.rule("G11")
def test_traded_cards_take_each_others_positions_and_nobody_rearranges():
    table = position([STRONG, WEAK], "Conflict1&2")
    assert refused(table, "take 3") == "G11"
    play(table, "give 1", "take 4")
    assert (line_up(table, 0), line_up(table, 1)) == (
        "Sage0 Crew2 Guard1 Sage1",
        "Thief-2 Guard1 Crew1 Crew3",
    )
    assert (table.to_act(), table.view(1)["phase"]) == (1, "replace")


@pytest.mark.rule("G12")
def test_four_of_a_kind_earns_one_treasure_once():
    table = position(["Crew1 Crew2 Crew3 Sage1", WEAK], "Crew4 Extra0 Crew5")
    assert chests(play(table, "replace 4", "keep")) == [1, 0]
    assert chests(play(table, "replace 1", "keep", "replace 1")) == [1, 0]
    assert line_up(table, 0) == "Crew5 Crew2 Crew3 Crew4"


@pytest.mark.rule("G13")
@pytest.mark.parametrize(("once", "earned"), [("player", 1), ("game", 0)])
def test_another_player_can_use_a_kind_unless_it_is_once_a_game(once, earned):
    table = position(["Crew1 Crew2 Crew3 Sage1", WEAK], "Crew4", kinds=["", "Crew"], kind_once=once)
    assert chests(play(table, "replace 4")) == [earned, 0]


@pytest.mark.rule("G13")
@pytest.mark.parametrize(("held", "after"), [([0, 0], [1, 1]), ([3, 3], [4, 3])])
def test_both_sides_of_a_trade_are_checked_the_winner_first(held, after):
    table = position(["Crew3 Crew3 Crew3 Sage1", "Sage0 Sage0 Sage0 Crew1"], "Conflict1", chests=held)
    assert chests(play(table, "give 4", "take 4")) == after


@pytest.mark.rule("G13")
def test_a_kind_is_not_used_up_while_no_treasure_is_left():
    table = position(["Crew1 Crew2 Crew3 Sage1", WEAK], "Crew4 Devol Crew5", chests=[0, 7])
    play(table, "replace 4")
    assert table.view(0)["players"][0]["kinds_used"] == []
    assert chests(play(table, "keep")) == [0, 0]
    assert chests(play(table, "replace 1")) == [1, 0]


@pytest.mark.rule("G13")
def test_a_kind_stays_used_when_its_treasure_is_lost():
    table = position(
        ["Crew1 Crew2 Crew3 Crew4", WEAK], "Devol Extra0 Crew5", chests=[1, 0], kinds=["Crew", ""]
    )
    assert chests(play(table, "replace 1", "keep", "replace 1")) == [0, 0]


@pytest.mark.rule("G14")
@pytest.mark.parametrize(("before", "after"), [([0, 2], [1, 2]), ([0, 7], [0, 7])])
def test_a_rock_earns_a_treasure_if_one_is_left(before, after):
    table = position([STRONG, WEAK], "Rock", chests=before)
    assert (chests(table), discards(table)) == (after, "Rock")


@pytest.mark.rule("G15")
def test_devol_returns_all_of_a_players_treasure_to_the_pile():
    table = position([STRONG, WEAK], "Devol", chests=[3, 2])
    assert (chests(table), table.view(0)["treasures"]["left"], discards(table)) == ([0, 2], 5, "Devol")


@pytest.mark.rule("G16")
@pytest.mark.parametrize("top", ["Rock", "Devol", "Conflict3"])
@pytest.mark.parametrize(("again", "next_seat"), [(False, 1), (True, 0)])
def test_a_card_that_is_no_character_ends_the_turn_unless_the_table_draws_again(top, again, next_seat):
    assert position([STRONG, WEAK], top, draw_again=again).to_act() == next_seat


@pytest.mark.rule("G17", "G18")
def test_the_discards_become_the_pile_once_the_turns_card_is_among_them():
    table = position([ROYAL, WEAK], "Thief-3", rest="", discards="Rock Devol")
    assert table.view(0)["pile"]["size"] == 0
    play(table, "replace 1")
    assert sorted(table.full_view()["pile"]["cards"]) == ["Crew3", "Devol", "Rock"]
    assert discards(table) == ""


@pytest.mark.rule("G19")
@pytest.mark.parametrize(("kind", "earned"), [(None, 0), ("Crew", 1)])
def test_the_prince_is_of_a_kind_only_if_the_pack_says_so(kind, earned):
    table = position(["Crew1 Crew2 Prince Sage1", WEAK], "Crew4", prince_kind=kind)
    assert chests(play(table, "replace 4")) == [earned, 0]


@pytest.mark.rule("G13", "G20")
def test_a_kind_dealt_to_both_players_pays_the_first_player_when_it_is_once_a_game():
    game = game_of("Crew1 " * 9 + "Prince Rock Devol", prince_kind="Crew", kind_once="game")
    for seed in range(8):
        view = dealt(game, seed)
        assert [player["treasures"] for player in view["players"]] == [
            seat == view["on_turn"] for seat in (0, 1)
        ]


def test_the_contract_holds_with_both_options_changed():
    check_game(parlour.load("gustavor", players=3, kind_once="game", draw_again=True), seeds=[2], limit=60)


def test_the_smallest_pack_always_finishes():
    game = game_of("A1 B1 C1 D1 E1 F1 G1 H1 Prince Rock Devol", treasures=1)
    for seed in range(50):
        state = game.start(seed)
        state.playout(seed)
        assert len(state.winners()) == 1


def test_a_resample_keeps_the_back_on_top_and_varies_the_rest():
    table = position([STRONG, WEAK, ROYAL], "Conflict1 Rock Conflict2 Devol")
    piles = {tuple(table.resample(0, seed).full_view()["pile"]["cards"]) for seed in range(40)}
    assert {pile[-1] for pile in piles} == {"Conflict1", "Conflict2"}
    assert len(piles) > 20
