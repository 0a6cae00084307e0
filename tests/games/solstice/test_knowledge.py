"""What each seat knows of the crew and the pile, and that a resample keeps exactly that."""

from collections import Counter

import pytest

import parlour
from parlour.core import Chance
from parlour.testing import check_game, check_twins
from parlour.testing.suite import check_state
from tests.games.solstice.positions import Side, end_turn, hand, long_game, play, position, reserve

SPY, JANISSARY = "play Ottoman Chief Mate", "play Ottoman Janissary"
SPANISH = Side(hand="Gunner, Envoy, Purser")
SEEDS = range(30)


def assert_twins(table):
    for seat in [*range(table.game.players), None]:
        for seed in range(3):
            check_twins(table, seat, seed)


def guesses(table, seat, look):
    """What `look` finds in a seat's resamples."""
    return {tuple(look(table.resample(seat, seed))) for seed in SEEDS}


def hands_guessed(table, seat, holder):
    return guesses(table, seat, lambda twin: hand(twin, holder))


def pile(table):
    return table.full_view()["pile"]


@pytest.mark.rule("S7")
def test_a_resample_keeps_ones_own_hand_and_deals_an_opponents_from_their_nations_twelve():
    table = position(Side("Gökhan", "Gunner, Janissary"), SPANISH)
    assert_twins(table)
    assert hands_guessed(table, 0, 0) == {("Gunner", "Janissary")}
    assert len(hands_guessed(table, 0, 1)) > 10
    twelve = Counter(hand(table, 1) + reserve(table, 1))
    assert all(Counter(cards) == twelve for cards in guesses(table, 0, lambda t: hand(t, 1) + reserve(t, 1)))


@pytest.mark.rule("C1")
def test_after_gokhans_look_his_resamples_keep_the_hand_and_nobody_elses_do():
    table = play(position(Side("Gökhan", "Chief"), SPANISH, Side(hand="Pilot")), SPY, "player 2")
    assert_twins(table)
    assert hands_guessed(table, 0, 1) == {("Gunner", "Purser", "Envoy")}
    for seat, holder in [(2, 1), (None, 1), (0, 2)]:
        assert len(hands_guessed(table, seat, holder)) > 1


@pytest.mark.rule("C1", "S24")
def test_gokhan_goes_on_knowing_the_cards_that_he_saw_but_not_one_recruited_since():
    table = play(
        position(Side("Gökhan", "Chief"), Side(hand="Envoy, Purser", spices=(2, 0))), SPY, "player 2"
    )
    play(end_turn(table), "play Spanish Purser", "spices 1 1", "done", "recruit", "crew Spanish Gunner")
    assert_twins(table)
    assert hand(table, 1, seen_by=0) == ["Envoy", None]
    guessed = hands_guessed(table, 0, 1)
    assert len(guessed) > 1
    assert all("Envoy" in cards for cards in guessed)


@pytest.mark.rule("K1")
def test_after_a_theft_only_the_thief_and_the_victim_can_name_the_card():
    table = play(position(Side("Gökhan", "Janissary"), SPANISH, Side()), JANISSARY, "player 2")
    assert_twins(table)
    assert hands_guessed(table, 0, 0) == hands_guessed(table, 1, 0) == {tuple(hand(table))}
    assert len(hands_guessed(table, 2, 0)) > 1
    assert len(hands_guessed(table, 0, 1)) > 1


@pytest.mark.rule("C1", "K1")
def test_a_thief_who_has_looked_knows_what_is_left():
    table = position(Side("Gökhan", "Chief, Janissary"), SPANISH, Side())
    play(table, SPY, "player 2", JANISSARY, "player 2")
    assert_twins(table)
    assert hands_guessed(table, 0, 1) == {tuple(hand(table, 1))}


@pytest.mark.rule("C1", "K1", "S4")
def test_a_partner_shares_neither_a_look_nor_a_stolen_card():
    sides = Side("Gökhan", "Chief, Janissary"), SPANISH, Side("Aslan", second="Ilkay"), Side("Catalina")
    table = play(position(*sides, teams=True), SPY, "player 2", JANISSARY, "player 2")
    assert_twins(table)
    assert hand(table, 0, seen_by=2) == [None]
    assert hand(table, 1, seen_by=2) == [None, None]


@pytest.mark.rule("S8")
def test_nobody_knows_the_order_of_the_pile():
    table = position(Side(), pile="Lane 0, Lane 1, Lane 2")
    assert len(guesses(table, 0, pile)) == len(guesses(table, None, pile)) == 6


def hilletje_draws():
    return end_turn(position(Side(), Side("Hilletje"), pile="Lane 0, Lane 1, Lane 2, Lane 3, Dead End 0"))


def lay(table, *names):
    for name in names:
        play(table, f"tile {name}")
        assert_twins(table)
        table.apply(table.legal_actions()[0])
    return table


@pytest.mark.rule("C9")
def test_hilletjes_three_tiles_are_hers_alone_to_know_until_she_picks_one():
    table = hilletje_draws()
    assert_twins(table)
    assert guesses(table, 1, lambda twin: twin.full_view()["drawn"]) == {("Lane 0", "Lane 1", "Lane 2")}
    assert len(guesses(table, 0, lambda twin: twin.full_view()["drawn"])) > 10
    assert play(table, "tile Lane 1").view(0)["drawn"] == [None, None, "Lane 1"]


@pytest.mark.rule("C9")
def test_hilletjes_spare_tile_stays_under_the_pile_in_her_resamples_alone():
    table = lay(hilletje_draws(), "Lane 0", "Lane 2")
    assert_twins(table)
    assert guesses(table, 1, lambda twin: pile(twin)[:1]) == {("Lane 1",)}
    assert guesses(table, 0, lambda twin: pile(twin)[:1]) == {("Lane 1",), ("Lane 3",), ("Dead End 0",)}


@pytest.mark.rule("C4")
def test_a_destroyed_tile_stays_under_the_pile_in_everybodys_resamples():
    table = play(position(Side("Ilkay", "Chief"), pile="Lane 0, Lane 1"), SPY, "cell C3")
    assert_twins(table)
    assert guesses(table, 1, pile) == {("Mill", "Lane 0", "Lane 1"), ("Mill", "Lane 1", "Lane 0")}


@pytest.mark.parametrize("options", [{"players": 3}, {"players": 4, "teams": True}])
def test_whatever_a_seat_is_told_of_a_hand_or_reserve_is_true(options):
    nations = ["Ottoman", "Dutch", "Spanish"][: 2 if "teams" in options else 3]
    game = parlour.load("solstice", nations=nations, **options)
    for state in list(long_game(game, seed=2, decisions=600))[::20]:
        truths = state.full_view()["players"]
        for seat in [*range(game.players), None]:
            for told, truth in zip(state.view(seat)["players"], truths, strict=True):
                for zone in ("hand", "reserve"):
                    named = Counter(tuple(card.values()) for card in told[zone] if card["name"])
                    assert named <= Counter(tuple(card.values()) for card in truth[zone])


@pytest.mark.slow
def test_team_mode_keeps_the_contract():
    check_game(parlour.load("solstice", players=4, teams=True), seeds=[0], limit=40)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("nations", "teams"),
    [
        ("Ottoman,Portuguese", False),
        ("Dutch,Ottoman,French", False),
        ("English,Spanish,Portuguese,Ottoman", False),
        ("Ottoman,Dutch", True),
    ],
)
def test_each_mode_keeps_the_contract_deep_into_a_game(nations, teams):
    game = parlour.load(
        "solstice", players=4 if teams else nations.count(",") + 1, teams=teams, nations=nations
    )
    for state in list(long_game(game, seed=1, decisions=700))[::23]:
        check_state(state, Chance.seeded(state.turns), render=None)
