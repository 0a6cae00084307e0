"""How fast the environments step, beside OpenSpiel's gin rummy. Each step has an observation and a random action."""

import random
import statistics

import numpy as np
import pyspiel

import parlour
from benchmarks.timing import heading, rates, rounded, row
from parlour.adapters.gymnasium import vector_env
from parlour.adapters.openspiel import register
from parlour.adapters.pettingzoo import env

STEPS = 100
ENVS = 64
SETTLING_STEPS = 500  # Until the vector environment's games are no longer all at their first turns.


def openspiel_steps(game, left_out=frozenset()):
    state, choice = game.new_initial_state(), random.Random(0).choice

    def work():
        nonlocal state
        for _ in range(STEPS):
            while state.is_terminal() or state.is_chance_node():
                if state.is_terminal():
                    state = game.new_initial_state()
                else:
                    state.apply_action(choice(state.legal_actions()))
            np.asarray(state.observation_tensor(), np.float32)
            legal = state.legal_actions()
            state.apply_action(
                choice([each for each in legal if each not in left_out] if left_out else legal)
            )
        return STEPS

    return work


def pettingzoo_steps(game):
    table, choice = env(game), random.Random(0).choice
    table.reset(seed=0)

    def work():
        for _ in range(STEPS):
            observation, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.reset()
                observation = table.last()[0]
            legal = observation["action_mask"].nonzero()[0].tolist()
            table.step(choice(game.without_agreed_draws(legal)))
        return STEPS

    return work


def random_actions(masks, chance):
    """A legal action for each row that has one, and how many rows do."""
    rows, width = masks.shape
    legal = masks.ravel().view(bool).nonzero()[0]
    bounds = legal.searchsorted(np.arange(0, masks.size + 1, width))
    counts = bounds[1:] - bounds[:-1]
    places = bounds[:-1] + (chance.random(rows) * counts).astype(int)
    return legal.take(places, mode="clip") % width, np.count_nonzero(counts)


def vector_steps(game, opponent):
    """Only the learner's decisions count: not its opponent's, and not a step that deals again."""
    tables, chance = vector_env(game, num_envs=ENVS, opponent=opponent), np.random.default_rng(0)
    observations, _ = tables.reset(seed=0)

    def work():
        nonlocal observations
        actions, decisions = random_actions(observations["action_mask"], chance)
        observations = tables.step(actions)[0]
        return decisions

    for _ in range(SETTLING_STEPS):
        work()
    return work


def report(game_ids, seconds):
    register()
    columns = [
        "gin rummy",
        "PettingZoo",
        "vector, against `random`",
        "vector, self-play",
        "OpenSpiel adapter",
    ]
    heading("Steps in a CPU second, and their ratio to gin rummy's", "game", *columns)
    for game in map(parlour.load, game_ids):
        works = [
            openspiel_steps(pyspiel.load_game("gin_rummy")),
            pettingzoo_steps(game),
            vector_steps(game, "random"),
            vector_steps(game, None),
            openspiel_steps(pyspiel.load_game(f"parlour_{game.id}"), game.agreed_draw_actions),
        ]
        theirs, *ours = rates(dict(zip(columns, works, strict=True)), seconds).values()
        cells = [
            f"{rounded(statistics.median(each))} ({np.median(np.divide(each, theirs)):.2f})" for each in ours
        ]
        row(game.id, rounded(statistics.median(theirs)), *cells)
