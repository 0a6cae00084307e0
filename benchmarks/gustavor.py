"""Gustavor's large counts: the length and fairness of the stand-in deck, and the bots' strength.

make build && .venv/bin/python -m benchmarks.gustavor [fairness] [bots] [hard]
"""

import parlour
from benchmarks.matches import played, report_duels, run
from benchmarks.timing import heading, row
from parlour.lab.simulate import Match

GAMES = 16_000
DUELS = 400
SIMULATIONS = 100


def win_rates(standings):
    return ", ".join(f"{standing.rate().value:.1%}" for standing in standings)


def fairness():
    columns = ["players", "median turns a player", "wins by seat", "wins by turn order", "unfinished"]
    heading(f"Gustavor: {GAMES:,} games between `medium` bots", *columns)
    for players in (2, 3, 4):
        tally = played(Match.between(parlour.load("gustavor", players=players), ["medium"]), GAMES)
        turns = f"{tally.median_turns().value:.1f}"
        row(players, turns, win_rates(tally.seats), win_rates(tally.turn_order.values()), tally.unfinished)


def bots():
    pairs = [("easy", "random"), ("medium", "random"), ("medium", "easy")]
    report_duels(parlour.load("gustavor"), pairs, DUELS)


def hard():
    report_duels(parlour.load("gustavor"), [("hard", "random"), ("hard", "medium")], DUELS, SIMULATIONS)


if __name__ == "__main__":
    run(fairness, bots, hard)
