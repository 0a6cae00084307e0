import copy
import os
import pickle
import random
import shutil
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import parlour
from parlour.adapters.openspiel import register
from parlour.adapters.recall import Moment
from parlour.core import BadInput, registry
from tests.high_card import KEEP, SWAP, HighCardState, position
from tests.sizes import TABLES


def load(game, **parameters):
    register()
    return pyspiel.load_game(f"parlour_{game}", parameters)


def advanced(game, steps, seed=0):
    state, chance = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal() and state.move_number() < game.max_chance_nodes_in_history() + steps:
        state.apply_action(chance.choice(state.legal_actions()))
    return state


def test_registering_twice_names_every_game():
    assert register() == register() == [f"parlour_{game}" for game in parlour.games()]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_openspiels_own_test_passes(game, players):
    pyspiel.random_sim_test(load(game, players=players), num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
@pytest.mark.parametrize("game", parlour.games())
def test_openspiels_python_ismcts_plays_a_whole_game(game):
    loaded, chance = load(game), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(random_state=chance, max_length=10)
    bot = ismcts.ISMCTSBot(loaded, evaluator, uct_c=2, max_simulations=4, random_state=chance)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, chance.uniform))
    state, rival = advanced(loaded, 0), parlour.bot("medium", seed=1)
    while not state.is_terminal():
        state.apply_action(
            bot.step(state) if state.current_player() == 0 else rival.choose(state.moment.state)
        )
    assert state.moment.state.is_over()
    assert sum(state.returns()) == pytest.approx(0)


@pytest.mark.parametrize("game", parlour.games())
def test_a_resample_tells_the_player_the_same_and_holds_no_more(game):
    def told(state):
        return state.information_state_string(0), state.observation_string(0), state.observation_tensor(0)

    def resampled(state, number):
        return state.resample_from_infostate(0, lambda: number)

    state = advanced(load(game), steps=15)
    twin = resampled(state, 0.25)
    assert told(twin) == told(state)
    assert str(twin) != str(state)
    assert twin.history() == []
    assert resampled(twin, 0.5).information_state_string(1) == resampled(state, 0.5).information_state_string(
        1
    )


def test_the_ismcts_bot_needs_no_help_to_resample():
    game = load("gustavor")
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), uct_c=2, max_simulations=5)
    state = advanced(game, 0)
    assert bot.step(state) in state.legal_actions()


def test_the_opening_chance_nodes_spell_the_seed():
    state = load("gustavor", players=3, draw_again=True).new_initial_state()
    for digit in "0000012f":
        state.apply_action(int(digit, 16))
    ours = parlour.load("gustavor", players=3, draw_again=True)
    assert state.moment.state.snapshot() == ours.start(0x12F).snapshot()
    assert state.moment.state.game.options == ours.options


def test_a_seat_recalls_its_own_decisions_and_no_others(monkeypatch):
    monkeypatch.setattr(HighCardState, "seen_by", lambda state, viewer: {})

    def recalled(*actions):
        moment = Moment.first(position(1, 2, top=3))
        for action in actions:
            moment = moment.after(action)
        return moment.recalls[0].digest()

    assert recalled(KEEP, KEEP, KEEP) == recalled(KEEP, SWAP, KEEP) != recalled(SWAP, KEEP, KEEP)


def test_a_game_at_its_limit_ends_with_no_reward(monkeypatch):
    monkeypatch.setattr(registry.game_type("gustavor"), "decision_limit", 3)
    state = advanced(load("gustavor"), steps=100)
    assert (state.moment.decisions, state.is_terminal(), state.returns()) == (3, True, [0, 0])


@pytest.mark.parametrize("game", parlour.games())
def test_games_and_states_pickle(game):
    state = advanced(load(game), steps=10)
    assert str(pickle.loads(pickle.dumps(state.get_game()))) == str(state.get_game())
    copy = pickle.loads(pickle.dumps(state))
    assert (str(copy), copy.history()) == (str(state), state.history())
    assert copy.information_state_string(0) == state.information_state_string(0)
    assert copy.child(copy.legal_actions()[0]).returns() == state.child(state.legal_actions()[0]).returns()


def test_openspiels_learning_environment_runs():
    step = rl_environment.Environment(load("gustavor")).reset()
    assert len(step.observations["info_state"][0]) == load("gustavor").observation_tensor_size()


def test_an_option_that_is_a_word_or_a_number_survives_as_a_game_string():
    assert load("pivot").game.options["first"] == "random"
    options = pyspiel.load_game(str(load("pivot", first=1, copies=4))).game.options
    assert (options["first"], options["copies"]) == (1, 4)


def test_bad_parameters_and_actions_get_parlours_reasons():
    with pytest.raises(BadInput, match="seats 2 to 4"):
        load("gustavor", players=9)
    with pytest.raises(parlour.IllegalAction):
        advanced(load("gustavor"), 0).apply_action(999)


@pytest.mark.slow
def test_a_process_that_registers_the_games_exits_cleanly():
    command = [sys.executable, "-c", "from parlour.adapters.openspiel import register; register()"]
    assert subprocess.run(command, check=False).returncode == 0


LONG_MEMORY = """
import parlour
for game in parlour.games():
    state, chain = parlour.load(game).start(0), []
    for _ in range(500):
        chain = [chain, state.clone()]
    del chain
"""


@pytest.mark.slow
def test_a_long_chain_of_states_is_freed_soundly():
    """A seat's recall is such a chain. Freeing one corrupts memory if it holds a class that mypyc has as `acyclic`."""
    checked = {**os.environ, "PYTHONMALLOC": "debug"}
    assert subprocess.run([sys.executable, "-c", LONG_MEMORY], env=checked, check=False).returncode == 0


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("pivot", {"decks": "Ironworks,Night Market"}),
        ("solstice", {"nations": "Dutch,French"}),
        *[("gustavor", {"pack": folder}) for folder in ("mine, too", "set (2)", "a=b", "2024")],
    ],
)
def test_any_parameter_survives_a_copy_a_pickle_and_the_games_string(name, parameters, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if "pack" in parameters:
        shutil.copytree(registry.game_type(name).folder() / "pack", parameters["pack"])
    state = advanced(load(name, **parameters), 5)
    for other in (copy.deepcopy(state), pickle.loads(pickle.dumps(state)), state.clone()):
        assert (str(other), other.history()) == (str(state), state.history())
    again = pyspiel.load_game(str(state.get_game()))
    assert again.game.options == state.get_game().game.options
