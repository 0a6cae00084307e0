"""Estoril 1942's large counts: random games that must end whole, and the strength and cost of the bots.

    make build && .venv/bin/python benchmarks/estoril.py [random] [bots]

Times are the process's own CPU time.
"""

import sys
import time

import parlour
from parlour.lab.intervals import wilson

RANDOM_GAMES = 10_000
SIMULATIONS = 200
MATCHES = [("medium", "random", 400), ("medium", "easy", 400), ("hard", "medium", 200)]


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
    game, wins, costs = parlour.load("estoril"), 0.0, []
    for number in range(games):
        seat, state = number % 2, game.start(number)
        bots = {seat: parlour.bot(level, number, SIMULATIONS), 1 - seat: parlour.bot(rival, number)}
        while not state.is_over():
            started = time.process_time()
            action = bots[state.to_act()].choose(state)
            if state.to_act() == seat and len(state.legal_actions()) > 1:
                costs.append(time.process_time() - started)
            state.apply(action)
        wins += (seat in state.winners()) / len(state.winners())
    low, high = wilson(wins, games)
    print(
        f"{level} beat {rival} in {wins / games:.1%} of {games} games ({low:.1%} to {high:.1%}), "
        f"at {1000 * sum(costs) / len(costs):.2f} ms a decision and {1000 * max(costs):.0f} ms at most"
    )


if __name__ == "__main__":
    parts = sys.argv[1:] or ["random", "bots"]
    if unknown := set(parts) - {"random", "bots"}:
        sys.exit(f"There is no part {', '.join(sorted(unknown))}. Choose from: random, bots.")
    if "random" in parts:
        random_games()
    if "bots" in parts:
        for each in MATCHES:
            match(*each)
