"""Nothing that is sent to a viewer differs between states that they cannot tell apart."""

from itertools import islice

import pytest

import parlour
from parlour.core import registry
from parlour.testing import check_twins, random_states
from parlour.web.play.frames import page_of
from tests.hosting import positions

TABLES = [(game, registry.game_type(game).sizes[end]) for game in parlour.games() for end in (0, -1)]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), sorted(set(TABLES)))
def test_twins_are_shown_the_same_page(game, players):
    loaded = parlour.load(game, players=players)
    wild, sensible = list(islice(random_states(loaded, seed=3), 1000)), list(positions(loaded, 3))
    some = [state for states in (wild, sensible) for state in states[:: max(1, len(states) // 17)]]
    for step, state in enumerate([*some, wild[-1]]):
        for seat in {None, step % players, max(state.to_act(), 0)}:
            check_twins(state, seat, step, page_of)
