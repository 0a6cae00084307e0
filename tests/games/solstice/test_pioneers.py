"""The stand-in English, Spanish and French: each captain, and each crew card of their own."""

import pytest

from tests.games.solstice.positions import (
    Side,
    choices,
    end_turn,
    moves,
    play,
    player,
    position,
    refused,
    ships,
    spices,
)

ENGLISH_MATE, SPANISH_MATE, FRENCH_MATE = (
    f"play {each} Chief Mate" for each in ("English", "Spanish", "French")
)


@pytest.mark.rule("S25")
def test_grace_lets_a_frigate_attack_but_not_her_galleon():
    table = play(position(Side("Grace", "Chief", galleon="D6c", frigates="D6a D3a")), ENGLISH_MATE)
    assert choices(table) == {"ship D6a"}
    assert ships(play(table, "ship D6a", "ship D6b"), 1) == {}


@pytest.mark.rule("S25")
@pytest.mark.parametrize(("captain", "card"), [("Edmund", "Chief Mate"), ("Grace", "Marine")])
def test_edmund_or_a_marine_pushes_an_enemy_ship_one_space(captain, card):
    table = play(position(Side(captain, card)), f"play English {card}", "ship D6b")
    assert choices(table) == {"space D6a", "space D6c"}
    assert ships(play(table, "space D6c"), 1) == {"galleon": "D6c"}


@pytest.mark.rule("S25")
def test_judith_fortifies_for_nothing_but_not_twice_in_one_place():
    table = play(position(Side("Judith", "Chief, Chief")), ENGLISH_MATE, "space D2b")
    assert (table.view(None)["fortresses"], spices(table)) == (["D2b"], (0, 0))
    assert refused(table, ENGLISH_MATE) == "S17"


@pytest.mark.rule("S25")
@pytest.mark.parametrize(("card", "in_range"), [("Chief Mate", {"D5b", "D6a"}), ("Lookout", {"D5b"})])
def test_silas_adds_two_to_the_range_and_a_lookout_one(card, in_range):
    table = position(Side("Silas", f"{card}, Gunner", galleon="D4a"), Side(frigates="D5b D6a"))
    assert choices(play(table, f"play English {card}", "play English Gunner"), "ship") == in_range


@pytest.mark.rule("S25")
@pytest.mark.parametrize("card", ["Chief Mate", "Purser"])
def test_ines_or_a_purser_takes_any_two_spices(card):
    table = play(position(Side("Inés", card), Side("Anna")), f"play Spanish {card}")
    assert choices(table, "spices") == {"2 0", "1 1", "0 2"}
    assert spices(play(table, "spices 1 1")) == (1, 1)


@pytest.mark.rule("S25")
def test_rodrigo_draws_a_bonus_while_he_has_a_free_slot():
    table = play(position(Side("Rodrigo", "Chief, Chief", slots="Cargo, Cargo"), Side("Anna")), SPANISH_MATE)
    assert (len(player(table)["slots"]), refused(table, SPANISH_MATE)) == (3, "S25")


@pytest.mark.rule("S25")
@pytest.mark.parametrize(("card", "left"), [("Chief Mate", 1), ("Envoy", 2)])
def test_catalina_takes_two_moves_from_an_enemy_ship_and_an_envoy_one(card, left):
    table = play(position(Side("Catalina", card), Side("Anna")), f"play Spanish {card}", "ship D6b")
    assert moves(end_turn(table), 1) == [left]


@pytest.mark.rule("S25")
def test_alvaro_trades_up_to_four_spices():
    table = play(position(Side("Álvaro", "Chief", spices=(5, 1)), Side("Anna")), SPANISH_MATE)
    assert choices(table, "spices") == {"1 0", "0 1", "0 2", "0 3", "0 4"}
    assert spices(play(table, "spices 0 4")) == (1, 5)


@pytest.mark.rule("S25")
@pytest.mark.parametrize(
    ("captain", "card", "targets", "fleet", "speeds"),
    [
        ("Margot", "Chief Mate", ["ship D4a"], ["D4a", "D5a"], [5, 4]),
        ("Lucien", "Chief Mate", [], ["D4a", "D5a"], [4, 5]),
        ("Apolline", "Chief Mate", ["space D2b"], ["D2b", "D5a"], [3, 4]),
        ("Gaspard", "Chief Mate", ["space D2a"], ["D4a", "D5a", "D2a"], [3, 4, 4]),
        ("Margot", "Pilot", ["ship D4a"], ["D4a", "D5a"], [4, 4]),
        ("Margot", "Topman", ["ship D5a"], ["D4a", "D5a"], [3, 6]),
    ],
)
def test_the_french_get_ships_about(captain, card, targets, fleet, speeds):
    table = play(
        position(Side(captain, card, galleon="D4a", frigates="D5a")), f"play French {card}", *targets
    )
    assert (list(ships(table).values()), moves(table)) == (fleet, speeds)


@pytest.mark.rule("S25", "S14")
def test_gaspard_keeps_to_the_limit_on_frigates():
    assert refused(position(Side("Gaspard", "Chief", frigates="D4a D5a")), FRENCH_MATE) == "S18"


@pytest.mark.rule("S25")
def test_apolline_needs_a_planet_with_no_ship_on_it():
    assert refused(position(Side("Apolline", "Chief", galleon="D4a", frigates="D2b")), FRENCH_MATE) == "S25"
