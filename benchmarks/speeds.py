"""How fast each game does the things that a search or a learner asks of it."""

import itertools
import random
import statistics

import parlour
from benchmarks.timing import heading, rates, rounded, row
from parlour.bots.search import search
from parlour.core import Chance

POSITIONS = 40
PLAYOUT_LIMIT = 1000
SIMULATIONS = 100
STEPS = 100


def positions(game, count=POSITIONS):
    """Decisions with a choice, spread evenly through games between `medium` bots."""
    bot, found = parlour.bot("medium", seed=0), []
    for seed in range(3):
        state = game.start(seed)
        for _ in range(game.decision_limit):
            if state.is_over():
                break
            if len(state.legal_actions()) > 1:
                found.append(state.clone())
            state.apply(bot.choose(state))
    return [found[place * len(found) // count] for place in range(count)]


def engine_works(game):
    states, seeds = positions(game), itertools.count()
    dealt = [game.start(seed) for seed in range(POSITIONS)]
    situations, chance = itertools.cycle(map(parlour.Situation, states[4::8])), Chance.seeded(0)

    def simulations():
        searched = (search(next(situations), chance, SIMULATIONS) for _ in states[4::8])
        return sum(finding.simulations for findings in searched for finding in findings)

    return {
        "decisions": lambda: sum(state.clone().playout(next(seeds), PLAYOUT_LIMIT) for state in dealt),
        "clones": lambda: len([state.clone() for state in states]),
        "resamples": lambda: len([state.resample(state.to_act(), next(seeds)) for state in states]),
        "simulations": simulations,
    }


def pettingzoo_steps(game):
    from parlour.adapters.pettingzoo import env

    table, choice = env(game), random.Random(0).choice
    table.reset(seed=0)

    def work():
        for _ in range(STEPS):
            observation, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.reset()
                observation = table.last()[0]
            table.step(choice(observation["action_mask"].nonzero()[0]))
        return STEPS

    return work


def openspiel_steps(game):
    import pyspiel

    from parlour.adapters.openspiel import register

    register()
    loaded = pyspiel.load_game(f"parlour_{game.id}", {"players": game.players})
    state, choice = loaded.new_initial_state(), random.Random(0).choice

    def work():
        nonlocal state
        for _ in range(STEPS):
            if state.is_terminal():
                state = loaded.new_initial_state()
            while state.is_chance_node():
                state.apply_action(choice(state.legal_actions()))
            state.observation_tensor()
            state.apply_action(choice(state.legal_actions()))
        return STEPS

    return work


def report(game_ids, seconds):
    columns = ["decisions", "clones", "resamples", "simulations", "PettingZoo steps", "OpenSpiel steps"]
    heading("Each game: work done in a CPU second", "game", *columns)
    for game in map(parlour.load, game_ids):
        works = {
            **engine_works(game),
            "PettingZoo": pettingzoo_steps(game),
            "OpenSpiel": openspiel_steps(game),
        }
        row(game.id, *(rounded(statistics.median(each)) for each in rates(works, seconds).values()))
