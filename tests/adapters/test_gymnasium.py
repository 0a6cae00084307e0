import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import parlour
from parlour.adapters.gymnasium import single_env, vector_env
from parlour.adapters.pettingzoo import env as pettingzoo_env
from parlour.core import BadInput
from tests.high_card import HighCard

GAMES = parlour.games()


def first_legal(observation):
    return observation["action_mask"].argmax(axis=-1)


def assert_same(one, other):
    assert one.keys() == other.keys()
    for key in one:
        np.testing.assert_array_equal(one[key], other[key])


def played_out(table, seed):
    """Each step's results, with random legal actions."""
    observation, _ = table.reset(seed=seed)
    table.action_space.seed(seed)
    steps = []
    while not steps or not (steps[-1][2] or steps[-1][3]):
        steps.append(table.step(table.action_space.sample(observation["action_mask"])))
        observation = steps[-1][0]
    return steps


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponent", ["medium", None])
@pytest.mark.parametrize("game", GAMES)
def test_gymnasiums_own_checker_passes(game, opponent):
    check_env(single_env(game, opponent=opponent))


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_registered(game):
    name = f"parlour/{game}-v{parlour.load(game).environment_version}"
    made, direct = gymnasium.make(name, opponent="random"), single_env(game, opponent="random")
    assert_same(made.reset(seed=3)[0], direct.reset(seed=3)[0])
    many = gymnasium.make_vec(name, num_envs=2, opponent="random")
    assert many.reset(seed=3)[0] in many.observation_space


def test_the_learner_sees_its_own_seat_and_is_rewarded_for_its_own_result():
    table, seats, results = single_env("gustavor", opponent="random", players=3), set(), set()
    for seed in range(12):
        *steps, (observation, reward, terminated, _, info) = played_out(table, seed)
        seat, state = info["seat"], table.game_state
        assert terminated and {(step[1], step[4]["seat"]) for step in steps} <= {(0, seat)}
        assert reward == info["rewards"][seat] == (1 if state.winners() == [seat] else -0.5)
        blocks = state.game.features(state.view(seat), seat).values()
        assert observation["observation"].tolist() == pytest.approx([n for block in blocks for n in block])
        seats.add(seat)
        results.add(reward)
    assert (seats, results) == ({0, 1, 2}, {1, -0.5})


def test_self_play_is_the_game_that_pettingzoo_plays():
    table, other = single_env("estoril", opponent=None), pettingzoo_env("estoril")
    observation, info = table.reset(seed=5)
    other.reset(seed=5)
    terminated = False
    while not terminated:
        assert other.agent_selection == f"player_{info['seat']}"
        assert_same(observation, other.observe(other.agent_selection))
        np.testing.assert_array_equal(table.action_masks(), observation["action_mask"])
        action, actor = first_legal(observation), other.agent_selection
        other.step(action)
        observation, reward, terminated, _, info = table.step(action)
    assert reward == other.rewards[actor] != 0
    assert info["rewards"].tolist() == list(other.rewards.values())


@pytest.mark.parametrize("opponent", ["easy", None, parlour.bot("random")])
def test_the_vector_environment_is_so_many_single_ones(opponent):
    ours = vector_env("gustavor", num_envs=3, opponent=opponent)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: single_env("gustavor", opponent=opponent)] * 3)
    (observations, _), (expected, _) = ours.reset(seed=9), theirs.reset(seed=9)
    ended, endings, chance = np.zeros(3, bool), 0, np.random.default_rng(1)
    for _ in range(250):
        assert_same(observations, expected)
        actions = np.where(ended, 23, (observations["action_mask"] * (1 + chance.random(24))).argmax(axis=1))
        (observations, *results, infos), (expected, *expected_results, expected_infos) = (
            each.step(actions) for each in (ours, theirs)
        )
        np.testing.assert_array_equal(results, expected_results)
        np.testing.assert_array_equal(infos["seat"], expected_infos["seat"])
        assert not infos["illegal_action"].any()
        ended = results[1]
        endings += ended.sum()
    assert endings >= 3


def test_an_observation_is_not_changed_by_later_steps():
    tables = vector_env("gustavor", num_envs=2, opponent=None)
    observations, _ = tables.reset(seed=1)
    kept = copy.deepcopy(observations)
    tables.step(first_legal(observations))
    assert_same(observations, kept)


def test_changing_what_a_step_gave_changes_no_later_step():
    ours, other = (vector_env("gustavor", num_envs=2, opponent=None) for _ in range(2))
    (observations, infos), _ = ours.reset(seed=1), other.reset(seed=1)
    for _ in range(3):
        actions = first_legal(observations)
        for array in (*observations.values(), *infos.values()):
            array[:] = array == 0
        (observations, *_, infos), (expected, *_, expected_infos) = ours.step(actions), other.step(actions)
        assert_same(observations | infos, expected | expected_infos)


def test_an_action_outside_the_mask_loses_and_says_so():
    table = single_env("gustavor", seat=1)
    observation, _ = table.reset(seed=1)
    _, reward, terminated, _, info = table.step(observation["action_mask"].argmin())
    assert (reward, terminated, info["illegal_action"], info["rewards"].tolist()) == (-1, True, True, [1, -1])
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)


def test_numpy_numbers_are_taken_and_a_fraction_is_refused_with_nothing_lost():
    table = single_env("gustavor", seat=np.int64(1))
    observation, _ = table.reset(seed=1)
    with pytest.raises(BadInput, match="whole number"):
        table.step(0.5)
    assert "illegal_action" not in table.step(np.array(first_legal(observation)))[4]
    tables = vector_env("gustavor", num_envs=2, seat=np.int64(1))
    np.testing.assert_array_equal(
        tables.reset(seed=np.arange(1, 3))[0]["observation"][0], observation["observation"]
    )


def test_a_game_that_reaches_its_limit_is_truncated(monkeypatch):
    monkeypatch.setattr(type(parlour.load("gustavor")), "decision_limit", 6)
    assert played_out(single_env("gustavor", opponent=None), 1)[5][1:4] == (0, False, True)


def test_no_draw_can_be_proposed():
    table = single_env("solstice", opponent=None)
    observation, _ = table.reset(seed=1)
    table.action_space.seed(1)
    draws, offers = table.game.agreed_draw_actions, 0
    for _ in range(200):
        offers += not draws.isdisjoint(table.game_state.legal_actions())
        assert not observation["action_mask"][list(draws)].any()
        observation = table.step(table.action_space.sample(observation["action_mask"]))[0]
    assert offers


def deal_of(table):
    table.reset()
    states = getattr(table.unwrapped, "game_states", None) or [table.unwrapped.game_state]
    return str(states[0].snapshot())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("make", [single_env, vector_env, pettingzoo_env])
def test_copies_deal_alike_only_once_seeded(make, duplicate):
    table = make("gustavor")
    for _ in range(2):
        assert deal_of(duplicate(table)) != deal_of(duplicate(table))
        table.reset()
    table.reset(seed=4)
    assert deal_of(duplicate(table)) == deal_of(table)


def test_a_game_with_no_observer_is_observed_through_its_features():
    tables = vector_env(HighCard(), num_envs=2, opponent=None)
    observations, infos = tables.reset(seed=1)
    for tensor, state, seat in zip(
        observations["observation"], tables.game_states, infos["seat"], strict=True
    ):
        blocks = state.game.features(state.view(seat), seat).values()
        assert tensor.tolist() == pytest.approx([number for block in blocks for number in block])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"opponent": "meduim"}, 'Did you mean "medium"'),
        ({"opponent": 3}, "must be a bot"),
        ({"seat": 2}, "no seat 2"),
        ({"seat": 0, "opponent": None}, "every seat"),
        ({"num_envs": 0}, "num_envs"),
        ({"colour": "red"}, 'no option "colour"'),
    ],
)
def test_wrong_settings_are_named(settings, message):
    with pytest.raises(BadInput, match=message):
        vector_env("gustavor", **settings)
