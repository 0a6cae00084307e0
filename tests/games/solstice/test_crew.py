import pytest

from tests.games.solstice.positions import (
    Side,
    building,
    choices,
    end_turn,
    hand,
    moves,
    play,
    player,
    position,
    refused,
    reserve,
    ships,
    spices,
    tokens,
)

JANISSARY, ASTRONOMER = "play Ottoman Janissary", "play Ottoman Astronomer"
BOATSWAIN, ENGINEER = "play Portuguese Boatswain", "play Portuguese Engineer"
OFFICER = "play Dutch Officer of the Watch"
THREE_COMMODORES, THREE_LACE = "Commodore, Commodore, Commodore", "Lace, Lace, Lace"


@pytest.mark.rule("K1")
def test_a_janissary_takes_any_card_at_random_and_only_the_two_players_see_it():
    table = position(Side("Gökhan", "Janissary"), Side(hand="Gunner, Envoy, Purser"), Side())
    play(table, JANISSARY)
    thefts = [play(table.resample(1, seed), "player 2") for seed in range(20)]
    assert {name for theft in thefts for name in hand(theft)} == {"Gunner", "Envoy", "Purser"}
    assert hand(thefts[0], seen_by=1) == hand(thefts[0]) != hand(thefts[0], seen_by=2) == [None]


@pytest.mark.rule("K1", "S16")
def test_a_stolen_card_is_played_at_once_and_goes_to_its_own_nations_reserve():
    table = position(Side("Gökhan", "Janissary", galleon="D6a"), Side(hand="Gunner"))
    play(table, JANISSARY, "player 2", "play Spanish Gunner", "ship D6b")
    assert (ships(table, 1), len(reserve(table, 1)), len(reserve(table))) == ({}, 12, 12)


@pytest.mark.rule("K1", "K7")
def test_a_commodore_is_of_no_use_to_the_janissary_who_takes_it():
    table = position(
        Side("Gökhan", "Janissary", slots="Skerry garden"), Side("Anna", "Commodore", slots="Lace")
    )
    play(table, JANISSARY, "player 2")
    assert (hand(table), refused(table, "play Dutch Commodore")) == (["Commodore"], "K7")
    assert refused(play(table, "done"), "lace crew") == "K7"
    assert refused(play(end_turn(table), "done"), "lace crew") == "K7"


@pytest.mark.rule("K2", "S6")
def test_an_astronomer_plants_one_garden_under_the_galleon_but_not_on_the_rose():
    side = Side("Gökhan", "Astronomer, Astronomer", galleon="D4a", slots="Skerry garden, Skerry garden")
    table = position(side)
    assert refused(table, ASTRONOMER) == "K2"
    play(table, "sail galleon D5a", ASTRONOMER)
    assert (tokens(table), player(table)["slots"]) == ({"D5a": "Skerry garden"}, ["Skerry garden"])
    assert refused(table, ASTRONOMER) == refused(position(Side("Gökhan", "Astronomer")), ASTRONOMER) == "K2"


@pytest.mark.rule("K2", "K3")
def test_a_garden_lets_its_owner_through_bars_an_opponent_and_is_crossed_by_a_boatswain():
    table = position(Side("Gökhan", galleon="D4a", gardens="D5b"), Side("Vasco", "Boatswain"))
    assert {"D5b", "D6a"} <= choices(table, "sail galleon")
    end_turn(table)
    assert (refused(table, "sail galleon D5b"), refused(table, "sail galleon D5a")) == ("K2", "S14")
    assert choices(play(table, BOATSWAIN), "sail galleon") == {"D6c", "D6a", "D5a"}


@pytest.mark.rule("K2")
def test_an_attack_destroys_a_garden():
    table = play(
        position(Side(hand="Gunner"), Side("Gökhan", gardens="D2a")), "play English Gunner", "token D2a"
    )
    assert (tokens(table), "D3a" in choices(table, "sail galleon")) == ({}, True)


@pytest.mark.rule("K3")
@pytest.mark.parametrize("obstacle", [Side(), Side(galleon=None, fortresses="D6b")])
def test_a_boatswain_crosses_a_ship_or_a_fortress_once_for_a_move(obstacle):
    table = play(position(Side("Vasco", "Boatswain", frigates="D6a"), obstacle), BOATSWAIN)
    assert "D6b" not in choices(table, "sail frigate1")
    play(table, "sail frigate1 D6c")
    assert (moves(table), choices(table, "sail frigate1")) == ([3, 2], set())


@pytest.mark.rule("K3")
def test_a_crossing_is_not_over_a_singularity_and_is_lost_with_the_turn():
    table = play(position(Side("Vasco", "Boatswain", galleon="C4a"), Side(frigates="D4a")), BOATSWAIN)
    assert "C4c" not in choices(table, "sail galleon") > {"D5a"}
    assert choices(end_turn(table, 2), "sail galleon") == set()


@pytest.mark.rule("K4")
def test_an_engineer_opens_any_singularity_to_everyone():
    table = play(
        position(Side("Vasco", "Engineer, Engineer", slots="Astrolabe"), Side(galleon="C4a")), ENGINEER
    )
    assert choices(table, "space") == {"C4b", "C4d"}
    assert refused(play(table, "space C4b"), ENGINEER) == "K4"
    assert {"C4b", "C4c"} <= choices(end_turn(table), "sail galleon")


@pytest.mark.rule("K4")
def test_a_ship_falls_when_its_astrolabe_is_shot():
    table = position(Side(hand="Gunner", galleon="C4a"), Side("Vasco", galleon="C4b", astrolabes="C4b"))
    shot_ship = play(table.clone(), "play English Gunner", "ship C4b")
    assert (ships(shot_ship, 1), tokens(shot_ship)) == ({}, {"C4b": "Astrolabe"})
    play(table, "play English Gunner", "token C4b")
    assert (ships(table, 1), tokens(table), refused(table, "sail galleon C4b")) == ({}, {}, "S14")


@pytest.mark.rule("K5")
def test_a_saboteur_discards_a_chosen_bonus_or_token_from_the_slots():
    table = position(Side("Anna", "Saboteur"), Side("Gökhan", slots="Skerry garden, Cargo"), Side())
    assert choices(play(table, "play Dutch Saboteur")) == {"player 2"}
    assert choices(play(table, "player 2"), "discard") == {"Skerry garden", "Cargo"}
    assert player(play(table, "discard Skerry garden"), 1)["slots"] == ["Cargo"]
    assert (
        refused(position(Side("Anna", "Saboteur"), Side("Gökhan", gardens="D5a")), "play Dutch Saboteur")
        == "K5"
    )


@pytest.mark.rule("K6")
def test_officers_stack_on_a_frigate_for_one_round():
    table = play(position(Side("Anna", "Officer, Officer, Officer", frigates="D4a")), OFFICER)
    assert choices(table) == {"ship D4a"}
    assert moves(play(table, "ship D4a", *[OFFICER, "ship D4a"] * 2)) == [3, 7]
    assert moves(end_turn(table, 2)) == [3, 4]


@pytest.mark.rule("K6")
def test_an_officer_comes_before_the_move_and_stops_at_seven():
    table = position(Side("Anna", "Officer, Officer", frigates="D4a", slots="Fair Wind"))
    assert refused(play(table.clone(), "sail frigate1 D5a"), OFFICER) == "K6"
    assert refused(play(table, "spend Fair Wind", "ship D4a", OFFICER, "ship D4a"), OFFICER) == "K6"


@pytest.mark.rule("K6", "S19")
def test_a_fair_wind_after_the_officers_takes_a_frigate_past_seven():
    table = position(Side("Anna", "Officer, Officer, Officer", frigates="D4a", slots="Fair Wind"))
    assert moves(play(table, *[OFFICER, "ship D4a"] * 3, "spend Fair Wind", "ship D4a")) == [3, 9]


@pytest.mark.rule("K7")
def test_a_commodore_trades_a_lace_for_crew_a_frigate_or_a_fortress():
    table = building(Side("Anna", THREE_COMMODORES, slots=THREE_LACE))
    play(table, "lace crew", "crew Dutch Gunner", "lace frigate", "space D2a", "lace fortress", "space D2b")
    assert (hand(table), len(ships(table)), table.view(None)["fortresses"]) == (["Gunner"], 2, ["D2b"])
    assert (player(table)["slots"], spices(table)) == ([], (0, 0))


@pytest.mark.rule("K7")
def test_lace_keeps_to_construction_and_to_the_limit_on_frigates():
    table = position(Side("Anna", "Commodore", frigates="D3a D4a", slots="Lace"))
    assert refused(table, "play Dutch Commodore") == "K7"
    assert refused(play(table, "done"), "lace frigate") == "S14"


@pytest.mark.rule("K7")
def test_three_commodores_and_three_lace_take_an_enemy_planet_under_any_ship():
    table = building(Side("Anna", THREE_COMMODORES, frigates="E4b", slots=THREE_LACE), Side(planets="E4b"))
    play(table, "lace planet", "space E4b")
    assert [player(table, seat)["planets"] for seat in (0, 1)] == [["D2b", "E4b"], ["D6b"]]
    assert (hand(table), player(table)["slots"]) == ([], [])


@pytest.mark.rule("K7")
@pytest.mark.parametrize(
    ("crew", "slots"), [("Commodore, Commodore", THREE_LACE), (THREE_COMMODORES, "Lace, Lace")]
)
def test_two_of_either_do_not_take_a_planet(crew, slots):
    assert refused(building(Side("Anna", crew, frigates="E4b", slots=slots)), "lace planet") == "K7"


@pytest.mark.rule("K8")
def test_a_merchant_trades_up_to_two_spices():
    table = play(position(Side(hand="Merchant", spices=(3, 1))), "play English Merchant")
    assert choices(table, "spices") == {"0 1", "0 2", "1 0"}
    assert spices(play(table, "spices 0 2")) == (1, 3)


@pytest.mark.rule("K8")
def test_a_shipwright_launches_a_frigate_that_sails_at_once_and_counts_as_built():
    table = play(position(Side("Vasco", "Shipwright")), "play Portuguese Shipwright", "space D2a")
    assert (moves(table), spices(table), player(table)["frigates_left"]) == ([3, 4], (0, 0), 3)
