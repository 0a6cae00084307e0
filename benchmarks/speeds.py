"""How fast each game does the things that a search asks of it."""

import itertools
import statistics

import parlour
from benchmarks.timing import heading, rates, rounded, row
from parlour.bots.search import search
from parlour.core import Chance

POSITIONS = 40
PLAYOUT_LIMIT = 1000
SIMULATIONS = 100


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


def report(game_ids, seconds):
    heading("Each game: work done in a CPU second", "game", "decisions", "clones", "resamples", "simulations")
    for game in map(parlour.load, game_ids):
        found = rates(engine_works(game), seconds)
        row(game.id, *(rounded(statistics.median(each)) for each in found.values()))
