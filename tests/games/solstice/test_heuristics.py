import pytest

import parlour
from parlour.games.solstice.engine.tiles import Terrain
from tests.games.solstice.positions import Side, building, hand, long_game, player, position, ships
from tests.ladder import assert_beats


def turn_of(table, level="medium"):
    """Plays out seat 0's turn, and returns what was done."""
    bot, done = parlour.bot(level, seed=1, simulations=12), []
    while table.to_act() == 0:
        action = bot.choose(table)
        done.append(table.describe(action))
        table.apply(action)
    return done


def test_medium_sails_to_a_planet_that_it_can_pay_for_and_conquers_it():
    assert "conquer E4b" in turn_of(position(Side(galleon="D4a", spices=(2, 4))))


def test_medium_sends_a_ship_to_a_factory_while_it_saves():
    table = position(Side(frigates="D3a"), Side(fortresses="D6b"))
    turn_of(table)
    assert "C3b" in ships(table).values()


def test_medium_saves_for_next_turns_conquest_rather_than_spend():
    assert turn_of(building(Side(hand="Gunner, Gunner", galleon="E4b", frigates="D3a", spices=(1, 3)))) == [
        "done"
    ]


def test_medium_trades_for_the_spice_that_a_conquest_lacks():
    done = turn_of(position(Side(hand="Merchant", galleon="E4b", spices=(4, 2))))
    assert done[:2] == ["play English Merchant", "spices 0 2"]
    assert "conquer E4b" in done


def test_medium_guards_its_last_planet_from_a_frigate_that_could_take_it():
    table = position(Side(galleon="D2a", spices=(0, 0)), Side(frigates="D2c", spices=(4, 4)))
    turn_of(table)
    assert ships(table)["galleon"] == "D2b"


def test_medium_fortifies_a_planet_that_no_ship_of_its_own_can_guard():
    table = building(
        Side(galleon="C4a", frigates="C3b C3c", spices=(2, 2)), Side(frigates="D2a", spices=(4, 4))
    )
    assert turn_of(table)[:2] == ["build fortress", "space D2b"]


def test_medium_shoots_its_way_onto_the_last_enemy_planet():
    table = position(Side(hand="Gunner", galleon="D5b", spices=(4, 4)))
    turn_of(table)
    assert table.winners() == [0]


@pytest.mark.parametrize(
    ("side", "rival"),
    [
        (Side("Aslan", "Chief", spices=(0, 2)), Side(frigates="C3b")),
        (Side("Antão", "Chief", astrolabes="C4b"), Side(galleon="C4b")),
        (Side("Grace", "Chief", frigates="D6a"), Side()),
        (Side("Vasco", "Boatswain", galleon="D4a", frigates="", spices=(2, 4)), Side(frigates="E4a")),
        (Side("Anna", "Officer", galleon=None, frigates="D2a", spices=(2, 4)), Side()),
    ],
)
def test_medium_plays_a_card_that_wins_a_ship_or_a_planet(side, rival):
    table = position(side, rival)
    card = hand(table)[0]
    assert f"play {player(table)['nation']} {card}" in turn_of(table)


def test_medium_pays_for_a_planet_in_lace_when_it_has_three():
    side = Side("Anna", "Commodore, Commodore, Commodore", "E4b", slots="Lace, Lace, Lace")
    assert turn_of(building(side))[:2] == ["lace planet", "space E4b"]


def lead_at(state, space, seat):
    """How much nearer a seat's nearest ship or planet is than its rival's."""
    bases = [[ship.space for ship in each.ships] + each.planets for each in state.players]
    away = [state.chart.distances_from_any(each)[space] for each in bases]
    return away[1 - seat] - away[seat]


def test_medium_lays_planets_and_factories_on_its_own_side():
    game, leads = parlour.load("solstice"), []
    for seed in range(6):
        state, bot = game.start(seed), parlour.bot("medium", seed)
        while state.round < 4:
            seat, known = state.on_turn, state.chart.landmarks()
            state.apply(bot.choose(state))
            for space in set(state.chart.landmarks()) - set(known):
                if state.chart.terrain(space) in (Terrain.PLANET, Terrain.FACTORY):
                    leads.append(lead_at(state, space, seat))
    assert len(leads) >= 20
    assert sum(lead > 0 for lead in leads) >= 0.75 * len(leads)


def test_prospects_are_chances_that_favour_more_planets_and_that_partners_share():
    evaluate = parlour.load("solstice").advisor().evaluate
    ahead, behind = evaluate(position(Side(planets="E4b")))
    assert (0.5 < ahead < 1, ahead + behind) == (True, pytest.approx(1))
    chances = evaluate(position(Side(planets="D4a"), Side(), Side("Judith"), Side("Catalina"), teams=True))
    assert chances[0] == chances[2] > chances[1] == chances[3]


def test_rating_gives_a_number_for_each_action_and_leaves_the_state_as_it_was():
    game = parlour.load("solstice", players=4, nations="Portuguese,English,French,Ottoman")
    for state in long_game(game, seed=1, decisions=200):
        before = state.snapshot(), state.barred.copy()
        assert len(game.advisor().rate(state)) == len(state.legal_actions())
        assert (state.snapshot(), state.barred) == before


@pytest.mark.slow
def test_medium_beats_random():
    assert_beats(parlour.load("solstice"), "medium", "random", wins=11, games=12)


def test_hard_takes_a_win_that_is_three_decisions_away():
    table = position(Side(hand="Gunner", galleon="D6a", spices=(4, 4)))
    turn_of(table, "hard")
    assert table.winners() == [0]
