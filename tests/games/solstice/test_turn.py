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
    reserve,
    ships,
    spices,
)


def exploring(pile):
    """Seat 1 has just drawn. The open cells are D1 and D7, beyond the homes, and B2, beyond the Mill."""
    return end_turn(position(Side(), pile=pile))


@pytest.mark.rule("S9")
def test_exits_that_face_each_other_form_a_path_and_others_do_not():
    table = play(exploring("Lane 0"), "place D7 3", "sail galleon D7a")
    assert table.chart.links[space_named("D6c")] == [space_named("D6b"), space_named("D7b")]
    assert table.chart.links[space_named("C3b")] == [space_named("C3a"), space_named("C3c")]
    assert moves(table, 1) == [0]


@pytest.mark.rule("S10")
def test_a_turn_explores_collects_manoeuvres_and_builds_in_that_order():
    table = position(Side(), pile="Lane 0")
    assert refused(table, "build frigate") == "S15"
    assert refused(play(table, "done"), "sail galleon D2a") == "S10"
    assert refused(play(table, "done"), "sail galleon D6a") == "S11"
    assert spices(table, 1) == (0, 0)
    play(table, "place D7 0")
    assert (table.view(None)["phase"], spices(table, 1)) == ("tactics", (1, 1))


@pytest.mark.rule("S11")
def test_two_tiles_are_drawn_face_up_and_placed_in_either_order():
    table = exploring("Lane 0, Lane 1, Lane 2")
    assert set(table.view(0)["drawn"]) == choices(table, "tile") == {"Lane 0", "Lane 1"}
    play(table, "tile Lane 1", "place D7 0", "place D1 0")
    assert (laid(table)["D7"], laid(table)["D1"], table.view(1)["pile"]) == ("Lane 1", "Lane 0", [None])


@pytest.mark.rule("S11", "S12")
def test_a_short_pile_gives_what_it_has_and_an_empty_one_skips_exploration():
    table = play(exploring("Lane 0"), "place D7 0")
    assert table.view(None)["phase"] == end_turn(table).view(None)["phase"] == "tactics"


@pytest.mark.rule("S12")
def test_a_tile_goes_in_any_rotation_that_joins_an_exit():
    table = exploring("Lane 0")
    assert choices(table, "place") == {"D1 0", "D1 3", "D7 0", "D7 3", "B2 1", "B2 4"}
    assert [refused(table, f"place {where}") for where in ("D7 1", "A1 0", "D4 0")] == ["S12"] * 3


@pytest.mark.rule("S12")
def test_a_planet_goes_beside_another_only_when_there_is_no_other_place():
    table = exploring("Home 2, Dead End 0")
    assert {where[:2] for where in choices(play(table.clone(), "tile Home 2"), "place")} == {"B2"}
    assert refused(play(table.clone(), "tile Home 2"), "place D7 0") == "S12"
    play(table, "tile Dead End 0", "place B2 4")
    assert {where[:2] for where in choices(table, "place")} == {"D1", "D7"}


@pytest.mark.rule("S12")
def test_a_tile_that_fits_nowhere_goes_under_the_pile_and_is_not_replaced():
    table = exploring("Dead End 0, Dead End 1, Dead End 2, Dead End 3, Lane 0")
    end_turn(play(table, "tile Dead End 0", "place D7 0", "place D1 3"))
    play(table, "tile Dead End 2", "place B2 4")
    assert (table.view(None)["phase"], table.view(None)["pile"]) == ("tactics", ["Dead End 3", None])


@pytest.mark.rule("S13")
def test_planets_and_manned_factories_yield_and_an_anchorage_earns_a_bonus():
    table = end_turn(position(Side(planets="E3b", frigates="C3b C3c")), 2)
    assert (spices(table), len(player(table)["slots"])) == ((3, 3), 1)
    assert (spices(table, 1), player(table, 1)["slots"]) == ((1, 1), [])


@pytest.mark.rule("S14", "S16")
def test_spices_over_seven_go_to_the_bank():
    assert spices(end_turn(position(Side(spices=(6, 2), frigates="C3b")), 2)) == (7, 3)


@pytest.mark.rule("S14", "S16")
def test_a_galleon_moves_three_and_a_frigate_four():
    table = position(Side(galleon="D2b", frigates="D6a"), Side(galleon=None))
    assert choices(table, "sail galleon") == {"D2c", "D2a", "D3b", "D3a"}
    assert "D3a" in choices(table, "sail frigate1")
    assert refused(table, "sail frigate1 D3b") == "S16"


@pytest.mark.rule("S14", "S16")
@pytest.mark.parametrize(
    ("own", "enemy"),
    [({"frigates": "E4b"}, {}), ({}, {"frigates": "E4b"}), ({}, {"planets": "E4b", "fortresses": "E4b"})],
)
def test_any_ship_or_an_enemy_fortress_bars_a_space(own, enemy):
    assert "E4b" not in choices(position(Side(galleon="D4a", **own), Side(**enemy)), "sail galleon")
    assert "E4b" in choices(position(Side(galleon="D4a", planets="E4b", fortresses="E4b")), "sail galleon")


@pytest.mark.rule("S14", "S16")
@pytest.mark.parametrize("beyond", ["C4b", "C4c", "D5b"])
def test_no_ship_passes_another_or_a_singularity(beyond):
    assert refused(position(Side(galleon="D4a", frigates="D5a")), f"sail galleon {beyond}") == "S14"


@pytest.mark.rule("S15", "S16")
def test_a_move_is_spent_in_parts_around_an_attack():
    table = position(Side(hand="Gunner"), Side(frigates="D3b"))
    assert refused(table, "play English Gunner") == "K8"
    play(table, "sail galleon D2a", "play English Gunner", "ship D3b", "sail galleon D3a")
    assert (ships(table, 1), moves(table)) == ({"galleon": "D6b"}, [0])
    assert (hand(table), reserve(table).count("Gunner")) == ([], 3)


@pytest.mark.rule("S15")
def test_a_frigate_does_not_attack_and_a_galleon_needs_a_card():
    assert choices(position(Side(hand="Gunner", frigates="D6a")), "play") == set()
    assert refused(position(Side(galleon="D6a")), "play English Gunner") == "S15"


@pytest.mark.rule("S16")
def test_an_attack_destroys_one_thing_of_several_on_a_space():
    table = position(Side(hand="Gunner", galleon="D6a", frigates="D5b"), Side(fortresses="D6b"))
    assert choices(play(table, "play English Gunner")) == {"ship D6b", "fortress D6b"}
    play(table, "fortress D6b")
    assert (table.view(None)["fortresses"], ships(table, 1)) == ([], {"galleon": "D6b"})


@pytest.mark.rule("S17", "S18")
@pytest.mark.parametrize(
    ("purchase", "left"),
    [
        (["recruit", "crew English Marine"], (5, 7)),
        (["build frigate", "space D2a"], (7, 5)),
        (["build fortress", "space D2b"], (5, 5)),
        (["build galleon", "space D2b"], (4, 4)),
        (["conquer E4b"], (5, 3)),
    ],
)
def test_each_purchase_has_its_price(purchase, left):
    side = {"galleon": None, "frigates": "E4b"}
    assert spices(play(building(Side(spices=(7, 7), **side)), *purchase)) == left
    assert refused(building(Side(spices=(1, 1), **side)), purchase[0]) in ("S17", "S18")


@pytest.mark.rule("S17")
def test_an_enemys_planet_is_conquered_at_its_price_by_a_ship_that_stands_on_it():
    table = building(Side(frigates="E4b", spices=(7, 7)), Side(planets="E4b"))
    assert refused(table, "conquer E3b") == "S17"
    play(table, "conquer E4b")
    assert [player(table, seat)["planets"] for seat in (0, 1)] == [["D2b", "E4b"], ["D6b"]]
    assert (spices(table, 1), choices(table, "conquer")) == ((0, 0), set())


@pytest.mark.rule("S17")
def test_a_fortress_goes_on_an_own_planet_with_no_fortress_and_no_enemy_ship():
    table = building(Side(spices=(7, 7), planets="E3b E4b", fortresses="E3b"), Side(frigates="E4b"))
    assert choices(play(table, "build fortress")) == {"space D2b"}


@pytest.mark.rule("S14", "S18")
def test_a_frigate_is_launched_by_an_own_planet_and_two_is_the_limit():
    table = play(building(Side(spices=(0, 7))), "build frigate")
    assert choices(table, "space") == {"D2a", "D2c"}
    play(table, "space D2a", "build frigate", "space D2c")
    assert refused(table, "build frigate") == "S14"
    assert refused(building(Side(spices=(0, 7)), Side(frigates="D2a D2c")), "build frigate") == "S18"


@pytest.mark.rule("S18")
def test_a_fifth_frigate_cannot_be_built():
    table = building(Side(spices=(0, 7)))
    table.players[0].frigates_built = 3
    assert refused(play(table, "build frigate", "space D2a"), "build frigate") == "S18"


@pytest.mark.rule("S18", "S26")
def test_the_second_galleon_has_the_second_captain_and_there_is_no_third():
    target = Side("Anna", second="Mayken", galleon="D2a", spices=(7, 7))
    table = position(Side(hand="Gunner, Gunner", spices=(7, 7)), target)
    assert refused(play(table.clone(), "done"), "build galleon") == "S18"
    end_turn(play(table, "play English Gunner", "ship D2a"))
    assert player(table, 1)["command"] == 0
    end_turn(play(table, "done", "build galleon", "space D6a"), 2)
    assert (player(table, 1)["command"], moves(table, 1)) == (1, [2])
    end_turn(play(table, "sail galleon D5a"))
    end_turn(play(table, "sail galleon D3a"), 2)
    end_turn(play(table, "sail galleon D4a", "play English Gunner", "ship D5a"))
    assert refused(play(table, "done"), "build galleon") == "S18"


@pytest.mark.rule("S19")
def test_an_anchorage_gives_any_of_the_four_bonuses():
    table = position(Side(frigates="C3c"))
    drawn = {player(end_turn(table.resample(0, seed), 2))["slots"][0] for seed in range(30)}
    assert drawn == {"Fair Wind", "Squall", "Cargo", "Spyglass"}


@pytest.mark.rule("S19")
def test_a_fair_wind_gives_two_moves_and_a_cargo_any_two_spices():
    table = play(position(Side(slots="Fair Wind, Cargo")), "spend Fair Wind", "ship D2b", "spend Cargo")
    assert choices(table, "spices") == {"2 0", "1 1", "0 2"}
    play(table, "spices 1 1")
    assert (moves(table), spices(table), player(table)["slots"]) == ([5], (1, 1), [])


@pytest.mark.rule("S19")
def test_a_squall_pushes_an_enemy_one_space_and_never_into_a_singularity():
    table = play(position(Side(slots="Squall"), Side(galleon="C4a")), "spend Squall", "ship C4a")
    assert choices(table) == {"space D4a"}
    assert ships(play(table, "space D4a"), 1) == {"galleon": "D4a"}


@pytest.mark.rule("S16", "S19")
def test_a_spyglass_adds_range_to_one_attack_and_range_is_counted_over_anything():
    table = position(Side(hand="Gunner, Gunner", galleon="C4a", slots="Spyglass"), Side(frigates="C4c D5a"))
    play(table, "spend Spyglass", "play English Gunner")
    assert choices(table, "ship") == {"C4c", "D5a"}
    assert refused(play(table, "ship C4c"), "play English Gunner") == "K8"
