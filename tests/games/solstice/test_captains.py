import pytest

from parlour.games.solstice.engine.hexes import space_named
from tests.games.solstice.positions import (
    Side,
    building,
    choices,
    end_turn,
    hand,
    laid,
    moves,
    play,
    player,
    position,
    refused,
    ships,
    spices,
    tokens,
)

OTTOMAN, PORTUGUESE = "play Ottoman Chief Mate", "play Portuguese Chief Mate"


@pytest.mark.rule("S26")
def test_a_captain_needs_a_chief_mate_and_stays_in_command_after_a_sinking():
    assert choices(position(Side("Roxelane"), Side(spices=(1, 0))), "play") == set()
    table = position(Side("Roxelane", "Chief", galleon=None), Side(spices=(1, 0)))
    assert spices(play(table, OTTOMAN, "player 2", "spices 1 0")) == (1, 0)


@pytest.mark.rule("S26")
def test_the_second_captain_does_nothing_while_the_first_commands():
    assert refused(building(Side("Anna", second="Lijsbet", spices=(3, 0))), "enlist") == "C12"


@pytest.mark.rule("C1")
def test_gokhan_alone_sees_the_hand_that_he_looks_at():
    table = play(position(Side("Gökhan", "Chief"), Side(hand="Gunner, Envoy"), Side()), OTTOMAN)
    assert choices(table) == {"player 2"}
    play(table, "player 2")
    assert [hand(table, 1, seen_by=seat) for seat in (0, 2)] == [["Gunner", "Envoy"], [None, None]]


@pytest.mark.rule("C2")
def test_roxelanes_victim_chooses_among_the_spices_that_they_have():
    table = play(position(Side("Roxelane", "Chief"), Side(spices=(2, 1)), Side()), OTTOMAN)
    assert choices(table) == {"player 2"}
    play(table, "player 2")
    assert (table.to_act(), choices(table, "spices")) == (1, {"1 0", "0 1"})
    play(table, "spices 0 1")
    assert (table.to_act(), spices(table), spices(table, 1)) == (0, (0, 1), (2, 0))


@pytest.mark.rule("C2")
def test_a_tribute_over_the_maximum_goes_to_the_bank():
    table = position(Side("Roxelane", "Chief, Chief", spices=(7, 0)), Side(spices=(1, 0)))
    play(table, OTTOMAN, "player 2", "spices 1 0")
    assert (spices(table), spices(table, 1), refused(table, OTTOMAN)) == ((7, 0), (0, 0), "C2")


@pytest.mark.rule("C3")
def test_aslan_buys_a_third_frigate_which_acts_from_his_next_turn():
    table = position(Side("Aslan", "Chief", frigates="D2a D2c", spices=(7, 7)), Side(frigates="E4b"))
    table.players[0].frigates_built = 4
    assert choices(play(table, OTTOMAN)) == {"ship E4b"}
    play(table, "ship E4b")
    assert (ships(table)["frigate3"], ships(table, 1)) == ("E4b", {"galleon": "D6b"})
    assert (spices(table), spices(table, 1)) == ((7, 5), (0, 2))
    assert refused(table, "sail frigate3 E4a") == refused(play(table, "done"), "conquer E4b") == "C3"
    assert moves(end_turn(table, 2)) == [3, 4, 4, 4]


@pytest.mark.rule("C3")
def test_aslan_needs_two_vanilla():
    assert refused(position(Side("Aslan", "Chief", spices=(7, 1)), Side(frigates="E4b")), OTTOMAN) == "C3"


@pytest.mark.rule("C4")
def test_ilkay_puts_a_tile_without_planet_ship_or_rose_under_the_pile_and_may_cut_the_map():
    table = play(position(Side("Ilkay", "Chief"), Side(frigates="C3b"), pile="Lane 0"), OTTOMAN)
    assert choices(table, "cell") == {"D3", "D5", "C4"}
    play(table, "cell D3")
    assert ("D3" in laid(table), table.view(1)["pile"]) == (False, ["Road 0", None])
    assert choices(table, "sail galleon") == {"D2a", "D2c"}


@pytest.mark.rule("C4")
def test_tokens_on_a_destroyed_tile_are_discarded_and_do_not_come_back_with_the_next():
    table = position(Side("Ilkay", "Chief", gardens="C4a D5a"), Side("Vasco", astrolabes="C4b"))
    play(table, OTTOMAN, "cell C4")
    assert (tokens(table), player(table)["slots"], player(table, 1)["slots"]) == (
        {"D5a": "Skerry garden"},
        [],
        [],
    )
    play(end_turn(table), "place C4 5")
    assert table.barred[space_named("C4a")] == 0 != table.barred[space_named("C4b")]


@pytest.mark.rule("C5")
def test_baltasars_slowing_stacks_and_lasts_one_turn():
    table = position(Side("Baltasar", "Chief, Chief"), Side("Mayken", frigates="D5a"))
    twice = play(table.clone(), *[PORTUGUESE, "ship D5a"] * 2)
    assert moves(end_turn(twice), 1) == [2, 2]
    assert moves(end_turn(twice, 2), 1) == [2, 4]
    end_turn(play(table, *[PORTUGUESE, "ship D6b"] * 2))
    assert (moves(table, 1), refused(table, "sail galleon D6a")) == ([0, 4], "C5")


@pytest.mark.rule("C5", "S19")
def test_a_ship_slowed_by_more_than_its_moves_still_gets_a_whole_fair_wind():
    table = position(
        Side("Baltasar", "Chief, Chief"), Side("Catalina", "Chief"), Side("Mayken", slots="Fair Wind")
    )
    end_turn(play(table, *[PORTUGUESE, "ship F2b"] * 2))
    end_turn(play(table, "play Spanish Chief Mate", "ship F2b"))
    assert moves(table, 2) == [0]
    assert moves(play(table, "spend Fair Wind", "ship F2b"), 2) == [2]


@pytest.mark.rule("C5", "K6")
def test_officers_make_up_for_baltasar_on_one_frigate():
    table = position(
        Side("Baltasar", "Chief, Chief"), Side("Anna", "Officer, Officer, Officer", frigates="D5a")
    )
    end_turn(play(table, *[PORTUGUESE, "ship D5a"] * 2))
    assert moves(play(table, *["play Dutch Officer of the Watch", "ship D5a"] * 3), 1) == [3, 5]


@pytest.mark.rule("C6", "C11")
@pytest.mark.parametrize("victim", ["Inés", "Anna"])
def test_a_ship_falls_when_antao_moves_its_astrolabe(victim):
    table = position(Side("Antão", "Chief", astrolabes="C4b"), Side(victim, galleon="C4b"))
    assert choices(play(table, PORTUGUESE, "token C4b")) == {"space C4d"}
    play(table, "space C4d")
    assert (tokens(table), ships(table, 1)) == ({"C4d": "Astrolabe"}, {})


@pytest.mark.rule("C6")
@pytest.mark.parametrize("astrolabes", ["", "C4b C4d"])
def test_antao_needs_a_placed_astrolabe_and_an_uncovered_singularity(astrolabes):
    assert refused(position(Side("Antão", "Chief", astrolabes=astrolabes)), PORTUGUESE) == "C6"


@pytest.mark.rule("C7")
def test_estevao_takes_a_spice_that_the_planet_yields_in_its_owners_next_collection_only():
    table = play(position(Side("Estevão", "Chief"), Side(planets="E4b")), PORTUGUESE, "space E4b")
    assert choices(table) == {"spices 1 0"}
    assert spices(play(table, "spices 1 0")) == (0, 0)
    assert (spices(end_turn(table)), spices(table, 1)) == ((1, 0), (2, 1))
    assert (spices(end_turn(table, 2)), spices(table, 1)) == ((2, 1), (5, 2))


@pytest.mark.rule("C7")
def test_estevaos_claim_lapses_when_the_planet_changes_hands():
    table = position(Side("Estevão", "Chief"), Side(frigates="E4b", spices=(7, 7)), Side(planets="E4b"))
    end_turn(play(table, PORTUGUESE, "space E4b", "spices 1 0"))
    play(table, "done", "conquer E4b", "done")
    assert (spices(end_turn(table, 2)), table.view(None)["levies"]) == ((1, 1), [])


@pytest.mark.rule("C8")
def test_vasco_jumps_within_his_tile_to_where_he_could_stop_and_keeps_his_moves():
    table = play(position(Side("Vasco", "Chief", galleon="C4a"), Side(frigates="C4c")), PORTUGUESE)
    assert choices(table) == {"space C4e"}
    assert (ships(play(table, "space C4e")), moves(table)) == ({"galleon": "C4e"}, [3])


@pytest.mark.rule("C9")
def test_hilletje_draws_three_places_two_and_alone_knows_the_third():
    table = end_turn(position(Side(), Side("Hilletje"), pile="Lane 0, Lane 1, Lane 2, Lane 3"))
    assert (choices(table, "tile"), table.view(0)["drawn"]) == ({"Lane 0", "Lane 1", "Lane 2"}, [None] * 3)
    play(table, "tile Lane 2", "place D7 0", "tile Lane 0", "place D1 0")
    assert [table.view(seat)["pile"] for seat in (0, 1)] == [[None, None], ["Lane 1", None]]


@pytest.mark.rule("C10")
def test_maykens_galleon_moves_two_and_attacks_at_range_three():
    table = position(Side("Mayken", "Gunner", frigates="D2a"), Side(frigates="D3a D4a"))
    assert moves(table) == [2, 4]
    assert choices(play(table, "play Dutch Gunner")) == {"ship D3a"}


@pytest.mark.rule("C11")
@pytest.mark.parametrize(
    ("pusher", "push"),
    [
        (Side(slots="Squall"), "spend Squall"),
        (Side("Edmund", "Chief"), "play English Chief Mate"),
        (Side(hand="Marine"), "play English Marine"),
    ],
)
def test_no_bonus_captain_or_crew_moves_annas_galleon(pusher, push):
    assert refused(position(pusher, Side("Anna")), push) == "C11"
    table = play(position(pusher, Side("Anna", frigates="D4a")), push)
    assert (refused(table, "ship D6b"), choices(table)) == ("C11", {"ship D4a"})
    assert ships(play(position(pusher, Side("Mayken")), push, "ship D6b", "space D6a"), 1) == {
        "galleon": "D6a"
    }


@pytest.mark.rule("C11")
def test_anna_sails_for_herself():
    assert ships(play(position(Side("Anna")), "sail galleon D3a")) == {"galleon": "D3a"}


@pytest.mark.rule("C12")
def test_lijsbet_recruits_two_for_three_pepper_or_one_at_the_usual_price():
    table = play(
        building(Side("Lijsbet", spices=(5, 0))), "enlist", "crew Dutch Gunner", "crew Dutch Saboteur"
    )
    assert (hand(table), spices(table), refused(table, "enlist")) == (["Gunner", "Saboteur"], (2, 0), "C12")
    assert len(hand(play(table, "recruit", "crew Dutch Gunner"))) == 3
