import importlib
import pickle
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import parlour
from parlour.adapters.pettingzoo import env
from parlour.core import BadInput
from parlour.testing import check_twins, random_states
from tests.high_card import CARDS, FOLD, KEEP, HighCard, HighCardState
from tests.sizes import TABLES

# PettingZoo's tests warn of whatever is not on its own list of games, and of the empty mask after the end.
pytestmark = pytest.mark.filterwarnings(
    "ignore:(Action mask numpy array is all zeros|Observation space for each)"
)


def play_to_the_end(table):
    """What each agent is last told: its reward, and whether the game was ended or cut short."""
    told = {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        told[agent] = (reward, terminated, truncated)
        done = terminated or truncated
        table.step(None if done else table.action_space(agent).sample(observation["action_mask"]))
    return told


def started(game, seed=1, **settings):
    table = env(game, **settings)
    table.reset(seed=seed)
    for agent in table.agents:
        table.action_space(agent).seed(seed)
    return table


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pettingzoos_own_tests_pass(game, players):
    api_test(env(game, players=players), num_cycles=300)
    seed_test(lambda: env(game, players=players), num_cycles=50)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_twins_give_the_same_observation(game, players):
    table = started(game, players=players).unwrapped

    def observed(state, seat):
        table.game_state = state
        return {key: array.tolist() for key, array in table.observe(f"player_{seat}").items()}

    for step, state in enumerate(random_states(table.game, seed=2, limit=80)):
        if step % 5 == 0:
            check_twins(state, step % players, step, observed)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_winners_are_rewarded_and_rewards_sum_to_nothing(game, players):
    table = started(game, players=players)
    told = play_to_the_end(table)
    rewards = [told[agent][0] for agent in table.possible_agents]
    winners = table.unwrapped.game_state.winners()
    assert sum(rewards) == pytest.approx(0)
    assert [seat for seat in range(players) if rewards[seat] > 0] == (
        winners if len(winners) < players else []
    )


@pytest.mark.parametrize(("winners", "rewards"), [([1], [-1, 1]), ([0, 1], [0, 0]), ([], [0, 0])])
def test_a_win_is_worth_one_and_a_draw_nothing(winners, rewards, monkeypatch):
    monkeypatch.setattr(HighCardState, "winners", lambda state: winners if state.is_over() else [])
    told = play_to_the_end(started(HighCard()))
    assert told == {f"player_{seat}": (reward, True, False) for seat, reward in enumerate(rewards)}


def test_a_game_that_reaches_its_limit_is_truncated_and_not_drawn(monkeypatch):
    monkeypatch.setattr(HighCard, "decision_limit", 3)
    assert set(play_to_the_end(started(HighCard())).values()) == {(0, False, True)}


def test_the_layout_names_each_block_and_only_the_seat_to_act_has_actions():
    table = started(HighCard())
    first, second = table.observe("player_0"), table.observe("player_1")
    card = table.unwrapped.game_state.hands[1].top()
    assert second["observation"][table.unwrapped.layout["card"]].tolist() == [each == card for each in CARDS]
    assert (first["action_mask"].tolist(), second["action_mask"].tolist()) == ([1, 1, 0], [0, 0, 0])


def test_an_illegal_action_is_refused_and_play_can_go_on():
    table = started(HighCard())
    with pytest.raises(parlour.IllegalAction):
        table.step(FOLD)
    assert table.agent_selection == "player_0"
    table.step(np.int64(KEEP))
    assert table.agent_selection == "player_1"


def test_a_seed_settles_its_own_deal_and_those_that_follow():
    def deals(seed):
        table = started(HighCard(), seed)
        assert table.unwrapped.game_state.snapshot() == HighCard().start(seed).snapshot()
        return [(table.reset(), str(table.unwrapped.game_state.snapshot())) for _ in range(3)]

    assert deals(1) == deals(1) != deals(2)
    assert len(set(deals(1))) == 3


def test_an_environment_pickles_in_the_middle_of_a_game():
    table = started("gustavor", players=3)
    assert play_to_the_end(pickle.loads(pickle.dumps(table))) == play_to_the_end(table)


def test_a_rendering_shows_no_secret():
    assert "hands: [null, null]" in started(HighCard(), render_mode="ansi").render()


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("gustavor", {"render_mode": "rgb_array"}, 'no render mode "rgb_array"'),
        ("gustavor", {"players": 9}, "seats 2 to 4"),
        (HighCard(), {"players": 2}, "already loaded"),
    ],
)
def test_bad_settings_are_refused(game, settings, message):
    with pytest.raises(BadInput, match=message):
        env(game, **settings)


def test_a_missing_library_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "parlour.adapters.pettingzoo")
    with pytest.raises(ModuleNotFoundError, match=r"needs pettingzoo.*\[research\]"):
        importlib.import_module("parlour.adapters.pettingzoo")
