"""Gustavor's large counts: the length and fairness of the stand-in deck, and the bots' strength.

make build && .venv/bin/python -m benchmarks.gustavor
"""

import parlour
from benchmarks.timing import heading, row
from parlour.lab.simulate import Match, Tally

GAMES = 4000
DUELS = 400
SIMULATIONS = 200


def played(players, bots, games):
    match = Match.between(parlour.load("gustavor", players=players), bots, simulations=SIMULATIONS)
    tally = Tally(match)
    for result in match.results(games):
        tally.add(result)
    return tally


def rates(standings):
    return ", ".join(f"{standing.rate().value:.1%}" for standing in standings)


def fairness():
    columns = ["players", "median turns a player", "wins by seat", "wins by turn order", "unfinished"]
    heading(f"Gustavor: {GAMES:,} games between `medium` bots", *columns)
    for players in (2, 3, 4):
        tally = played(players, ["medium"], GAMES)
        turns = f"{tally.median_turns().value:.1f}"
        row(players, turns, rates(tally.seats), rates(tally.turn_order.values()), tally.unfinished)


def strength():
    heading(
        f"Gustavor: {DUELS} games, `hard` with {SIMULATIONS} simulations", "first", "second", "first wins"
    )
    for bots in (["medium", "random"], ["hard", "random"], ["hard", "medium"]):
        rate = played(2, bots, DUELS).bots[bots[0]].rate()
        row(*bots, f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})")


if __name__ == "__main__":
    fairness()
    strength()
