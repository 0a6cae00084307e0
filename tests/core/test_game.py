import copy

import numpy as np
import pytest

import parlour
from parlour.core import BadInput


@pytest.mark.parametrize("value", [True, "true", " TRUE ", "yes", "on"])
def test_an_option_is_given_as_its_value_or_as_text(value):
    assert parlour.load("gustavor", draw_again=value).options == {"kind_once": "player", "draw_again": True}


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("estorl", {}, 'Did you mean "estoril"'),
        ("gustavor", {"players": "2"}, "seats 2 to 4 players, not '2'"),
        ("gustavor", {"kind_one": "game"}, 'Did you mean "kind_once"'),
        ("gustavor", {"kind_once": "never"}, "Choose from: player, game"),
        ("gustavor", {"pack": "missing.csv"}, "missing.csv"),
        ("hearts", {"pack": "cards.csv"}, "takes no pack"),
    ],
)
def test_what_cannot_be_loaded_is_refused_with_the_cause(game, settings, message):
    with pytest.raises(BadInput, match=message):
        parlour.load(game, **settings)


def test_games_without_a_seed_differ():
    game = parlour.load("gustavor")
    assert game.start().full_view() != game.start().full_view()


@pytest.mark.parametrize("game", parlour.games())
def test_numpys_integers_serve_as_seeds_seats_and_actions(game):
    ours, theirs = parlour.load(game).start(3), parlour.load(game).start(np.int64(3))
    ours.apply(ours.legal_actions()[0])
    theirs.apply(np.int32(theirs.legal_actions()[0]))
    assert theirs.view(np.int64(1)) == ours.view(1)
    assert theirs.resample(np.int8(1), np.uint32(2)).snapshot() == ours.resample(1, 2).snapshot()


@pytest.mark.parametrize("game", parlour.games())
@pytest.mark.parametrize("seat", [-1, 7, 8, "0"])
def test_there_is_no_view_for_what_is_not_a_seat(game, seat):
    with pytest.raises(BadInput, match="There is no seat"):
        parlour.load(game).start(1).view(seat)


@pytest.mark.parametrize("game", parlour.games())
@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_pythons_copies_are_independent(game, copier):
    state = parlour.load(game).start(1)
    before = state.snapshot()
    assert copier(state).playout(seed=1, limit=5) == 5
    assert state.snapshot() == before


@pytest.mark.parametrize("game", parlour.games())
def test_a_snapshot_of_something_else_is_refused(game):
    loaded = parlour.load(game)
    snapshot = loaded.start(1).snapshot()
    for stored, message in [
        ([], "not a snapshot"),
        (snapshot | {"game": "chess"}, "not a snapshot"),
        (snapshot | {"version": 99}, "newer version"),
        ({"game": game, "version": 1}, "does not fit"),
    ]:
        with pytest.raises(BadInput, match=message):
            loaded.restore(stored)
