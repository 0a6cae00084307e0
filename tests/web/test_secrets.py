"""Nothing that is sent to a viewer differs between states that they cannot tell apart."""

from itertools import islice

import pytest

import parlour
from parlour.testing import check_twins, page_of, random_states
from tests.hosting import positions
from tests.sizes import TABLES

STATES_OF_A_GAME = 30


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_twins_are_shown_the_same_page(game, players):
    loaded = parlour.load(game, players=players)
    wild = list(islice(random_states(loaded, seed=3), 1500))
    sensible = list(positions(loaded, 3, most=loaded.decision_limit))
    some = [
        state for states in (wild, sensible) for state in states[:: max(1, len(states) // STATES_OF_A_GAME)]
    ]
    for step, state in enumerate([*some, wild[-1]]):
        for seat in {None, step % players, max(state.to_act(), 0)}:
            check_twins(state, seat, step, page_of)
