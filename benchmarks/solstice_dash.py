"""A scripted French player, who buys nothing and spends a whole hand on one dash at the rival's only planet."""

import parlour
from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.position import Phase

SET_UP = [
    *["captain Margot de Kerval", "captain Lucien Desmarais"],
    *["crew French Chief Mate"] * 3,
    *["crew French Pilot", "crew French Gunner"],
]
LAST_ROUND = 12


def offered(state, *starts):
    return [action for action in state.legal_actions() if state.describe(action).startswith(starts)]


def after(state, *actions):
    state = state.clone()
    for action in actions:
        state.apply(action)
    return state


def towards(state, planet):
    """The sailing that brings the Galleon nearest to a planet, if any brings it nearer."""
    galleon, distances = state.player_on_turn().galleon(), state.chart.distances(planet)
    sailings = sorted(offered(state, "sail galleon"), key=lambda each: distances[numbering.space_in(each)])
    return [each for each in sailings[:1] if distances[numbering.space_in(each)] < distances[galleon.space]]


def dash(state, planet):
    """The actions that take the planet this turn: all the wind, and then on, shooting what is in the way."""
    if state.is_over():
        return []
    if state.pending is not None:
        steps = state.legal_actions()
    elif state.phase is Phase.CONSTRUCTION:
        steps = offered(state, "conquer") if planet == state.player_on_turn().galleon().space else []
    else:
        winds = offered(state, "play French Chief Mate", "play French Pilot", "spend Fair Wind")
        steps = winds[:1] or [*towards(state, planet), *offered(state, "play French Gunner"), numbering.DONE]
    for step in steps:
        if (rest := dash(after(state, step), planet)) is not None:
            return [step, *rest]
    return None


class Dasher(parlour.Bot):
    """Until the dash would work it waits at home, or if it `advances`, sails towards the planet."""

    def __init__(self, seed=None, advances=False):
        super().__init__(seed)
        self.advances = advances
        self.medium = parlour.bot("medium", seed)
        self.set_up = SET_UP.copy()

    def decide(self, situation):
        state = situation.sample(self.chance.seed())
        if state.round == 0:
            return state.parse(self.set_up.pop(0))
        if state.voters or state.on_turn != situation.seat or state.to_place:
            return self.medium.choose(state)
        planets = state.opponents()[0].planets
        if state.player_on_turn().galleon() is None or len(planets) > 1:
            return numbering.DONE
        steps = dash(state, planets[0]) or (towards(state, planets[0]) if self.advances else [])
        return steps[0] if steps else numbering.DONE


def round_of_the_dash(game, seed, bot, advances):
    """The round in which seat 0, who is French, wins by it. None if that does not happen."""
    state, bots = game.start(seed), [Dasher(seed, advances), bot]
    while not state.is_over() and state.round <= LAST_ROUND and len(state.players[1].planets) == 1:
        state.apply(bots[state.to_act()].choose(state))
    return state.round if state.winners() == [0] else None
