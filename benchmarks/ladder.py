"""Each bot against the one below it, through `parlour simulate`. The seats are shared evenly, and rotate."""

import json
import subprocess
import sys

import parlour
from benchmarks.timing import heading, row

RUNGS = [("easy", "random"), ("medium", "easy"), ("hard", "medium")]
QUICK_BOT_GAMES = 200
# For `hard`: its simulations a decision, and the number of games in a quick run.
SEARCHES = {"gustavor": (200, 200), "hearts": (200, 100)}
OTHER_SEARCH = (100, 40)


def duel(game, stronger, weaker, games, simulations, jobs):
    bots = ",".join((stronger, weaker)[seat % 2] for seat in range(game.players))
    settings = ["--bots", bots, "--games", games, "--simulations", simulations, "--seed", 1, "--jobs", jobs]
    command = [sys.executable, "-m", "parlour", "simulate", game.id, "--json", *map(str, settings)]
    return json.loads(
        subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, check=True).stdout
    )


def share(figures):
    low, high = figures["interval"]
    return f"{figures['win_rate']:.1%} ({low:.1%} to {high:.1%})"


def report(game_ids, scale, jobs):
    columns = ["game", "first", "second", "games", "first wins", "second wins", "drawn", "unfinished"]
    heading("The ladder, with 95% intervals", *columns)
    for game in map(parlour.load, game_ids):
        simulations, searched_games = SEARCHES.get(game.id, OTHER_SEARCH)
        for stronger, weaker in RUNGS:
            games = scale * (searched_games if stronger == "hard" else QUICK_BOT_GAMES)
            tally = duel(game, stronger, weaker, games, simulations, jobs)
            name = f"hard, {simulations} simulations" if stronger == "hard" else stronger
            shares = [share(tally["bots"][each]) for each in (stronger, weaker)]
            row(game.id, name, weaker, f"{games:,}", *shares, tally["draws"], tally["unfinished"])
