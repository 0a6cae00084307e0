import parlour
from parlour.games.solstice.engine import sailing
from parlour.games.solstice.engine.hexes import NOWHERE
from tests.games.solstice.positions import long_game


def test_both_searches_find_the_same_spaces_in_the_same_order_and_as_far_away():
    farthest = 0
    for state in long_game(parlour.load("solstice", 3), seed=1, decisions=300):
        for ship in state.player_on_turn().ships:
            if ship.moves_left():
                routes, actions = sailing.find_routes(state, ship, ship.moves_left(), 0), [7]
                sailing.add_free_spaces(state, ship, 1000, actions, NOWHERE)
                assert actions == [7, *(1000 + sailing.end_of(route) for route in routes[1:])]
                for route in routes[1:]:
                    left = sailing.add_free_spaces(state, ship, 0, [], sailing.end_of(route))
                    assert left == ship.moves_left() - sailing.moves_in(route)
                farthest = max(farthest, sailing.moves_in(routes[-1]))
    assert farthest >= 3
