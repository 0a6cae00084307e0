"""Estoril 1942's large counts: speeds, and random games that must end whole.

make build && .venv/bin/python -m benchmarks.estoril [speed] [whole]
"""

import sys

import parlour
from benchmarks.matches import report_speeds, run
from benchmarks.timing import heading, row

RANDOM_GAMES = 10_000


def tables():
    return {f"{players} players": parlour.load("estoril", players=players) for players in (2, 3, 4)}


def speed():
    report_speeds("Estoril 1942", tables())


def whole():
    heading("Estoril 1942: random games", "", "ended with every tile in one place", "decisions a game")
    for name, game in tables().items():
        decisions, in_box = 0, game.pieces_in_box(game.start(0))
        for seed in range(RANDOM_GAMES):
            state = game.start(seed)
            decisions += state.playout(seed)
            if not state.is_over() or game.pieces_on_table(state) != in_box:
                sys.exit(f"{name}, seed {seed}: the game did not end with every tile in one place.")
        row(name, f"all {RANDOM_GAMES:,}", f"{decisions / RANDOM_GAMES:.0f}")


if __name__ == "__main__":
    run(speed, whole)
