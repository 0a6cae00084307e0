"""Estoril 1942's large counts: speeds, random games that must end whole, and the bots' strength and cost.

    make build && .venv/bin/python benchmarks/estoril.py [speed] [random] [ladder] [hard]

Times are the process's own CPU time.
"""

import sys
import time
from itertools import islice

import parlour
from parlour.bots import Situation
from parlour.bots.search import search
from parlour.core import Chance
from parlour.lab.intervals import wilson
from parlour.lab.simulate import Match
from parlour.testing import random_states

RANDOM_GAMES = 10_000
SIMULATIONS = 200
REPEATS = 5


def rate(work) -> float:
    """The best of several runs of `work`, which returns how many things it did."""
    best = 0.0
    for _ in range(REPEATS):
        started = time.process_time()
        done = work()
        best = max(best, done / (time.process_time() - started))
    return best


def speeds_at(players: int) -> list[float]:
    game = parlour.load("estoril", players=players)
    states = [state for state in random_states(game, seed=1) if len(state.legal_actions()) > 1]
    match = Match.between(game, ["medium"])

    def simulations(state) -> int:
        return sum(each.simulations for each in search(Situation(state), Chance.seeded(1), SIMULATIONS))

    return [
        rate(lambda: sum(game.start(seed).playout(seed) for seed in range(1000))),
        rate(lambda: sum(1 for state in states * 200 if state.clone())),
        rate(lambda: sum(1 for state in states * 100 if state.resample(state.to_act(), 1))),
        rate(lambda: sum(map(simulations, islice(states, 0, None, 15)))),
        rate(lambda: len([match.play(number) for number in range(20)])),
    ]


def speeds() -> None:
    headings = ("decisions/s", "clones/s", "resamples/s", "simulations/s", "medium games/s")
    print("players" + "".join(f"{heading:>16}" for heading in headings))
    for players in (2, 3, 4):
        print(f"{players:7}" + "".join(f"{speed:16,.0f}" for speed in speeds_at(players)))


def random_games() -> None:
    for players in (2, 3, 4):
        game, decisions = parlour.load("estoril", players=players), 0
        for seed in range(RANDOM_GAMES):
            state = game.start(seed)
            decisions += state.playout(seed)
            if not state.is_over() or game.pieces_on_table(state) != game.pieces_in_box(state):
                sys.exit(
                    f"{players} players, seed {seed}: the game did not end with every tile in one place."
                )
        mean = decisions / RANDOM_GAMES
        print(
            f"{players} players: {RANDOM_GAMES:,} games ended with every tile, in {mean:.0f} decisions each"
        )


def match(level: str, rival: str, games: int) -> None:
    """Each deal is played twice, with the seats exchanged."""
    game, wins, costs = parlour.load("estoril"), 0.0, []
    for number in range(games):
        seat, state = number % 2, game.start(number // 2)
        bots = {seat: parlour.bot(level, number, SIMULATIONS), 1 - seat: parlour.bot(rival, number)}
        while not state.is_over():
            started = time.process_time()
            action = bots[state.to_act()].choose(state)
            if state.to_act() == seat and len(state.legal_actions()) > 1:
                costs.append(time.process_time() - started)
            state.apply(action)
        wins += (seat in state.winners()) / len(state.winners())
    low, high = wilson(wins, games).interval
    print(
        f"{level} beat {rival} in {wins / games:.1%} of {games} games ({low:.1%} to {high:.1%}), "
        f"at {1000 * sum(costs) / len(costs):.2f} ms a decision and {1000 * max(costs):.0f} ms at most"
    )


def ladder() -> None:
    for level, rival in (("easy", "random"), ("medium", "random"), ("medium", "easy")):
        match(level, rival, 400)


PARTS = {
    "speed": speeds,
    "random": random_games,
    "ladder": ladder,
    "hard": lambda: match("hard", "medium", 200),
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part {', '.join(sorted(unknown))}. Choose from: {', '.join(PARTS)}.")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
