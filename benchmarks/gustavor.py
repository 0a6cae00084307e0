"""The length and fairness of Gustavor's stand-in deck.

make build && .venv/bin/python -m benchmarks.gustavor
"""

import statistics

import parlour
from benchmarks.matches import played, run
from benchmarks.timing import heading, row
from parlour.lab.simulate import Match

GAMES = 16_000


def win_rates(standings):
    return ", ".join(f"{standing.rate().value:.1%}" for standing in standings)


def fairness():
    columns = [
        "players",
        "median turns a player",
        "ninth decile",
        "wins by seat",
        "wins by turn order",
        "unfinished",
    ]
    heading(f"Gustavor: {GAMES:,} games between `medium` bots", *columns)
    for players in (2, 3, 4):
        tally = played(Match.between(parlour.load("gustavor", players=players), ["medium"]), GAMES)
        turns = f"{tally.median_turns().value:.1f}"
        decile = statistics.quantiles(tally.lengths.elements(), n=10)[-1] / players
        shares = win_rates(tally.seats), win_rates(tally.turn_order.values())
        row(players, turns, f"{decile:.1f}", *shares, tally.unfinished)


if __name__ == "__main__":
    run(fairness)
