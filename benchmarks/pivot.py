"""Pivot's large counts: speeds, a pack of 2,000 cards, and the starters' balance.

make build && .venv/bin/python -m benchmarks.pivot [speed] [large] [balance]

Times are CPU times.
"""

import csv
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import parlour
from benchmarks.matches import played, report_speeds, run, share
from benchmarks.timing import heading, rates, rounded, row
from parlour.games.pivot.meanings import vocabulary_of
from parlour.lab.simulate import Match
from tests.games.pivot.random_cards import Designer

LARGE_PACK = 2000
BALANCE_GAMES = 4800
LOAD = """
import sys, time, parlour
started = time.process_time()
parlour.load("pivot", pack=sys.argv[1]).start(0)
print(time.process_time() - started)
"""


def playouts(game):
    """Whole games from the deal, with the starters taking turns. The same seeds in every round."""

    def work():
        return sum(game.for_match(seed).start(seed).playout(seed) for seed in range(24))

    return work


def medium_games(game):
    match = Match.between(game, ["medium"])
    numbers = itertools.cycle(range(24))
    return lambda: len([match.play(next(numbers))])


def speed():
    games = {timing: parlour.load("pivot", timing=timing) for timing in ("immediate", "stack")}
    games["4 players"] = parlour.load("pivot", players=4)
    heading("Pivot: random playouts with the starters, the deal included", "", "decisions a CPU second")
    for name, found in rates({name: playouts(game) for name, game in games.items()}, seconds=2).items():
        row(name, rounded(statistics.median(found)))
    report_speeds("Pivot", {"2 players": games["immediate"]})


def write_large_pack(folder):
    """The stand-in pack, filled up with cards whose texts are derived from the grammar, and all differ."""
    game = parlour.load("pivot")
    shutil.copytree(game.folder() / "pack", folder, dirs_exist_ok=True)
    tables, made = game.pack.tables, {}
    designer = Designer(0, vocabulary_of(tables["symbols"], tables["cards"]))
    while len(tables["cards"]) + len(made) < LARGE_PACK:
        card = designer.card()
        made[card["text"]] = card
    with (folder / "cards.csv").open("a", encoding="utf-8", newline="") as file:
        for number, card in enumerate(made.values()):
            cost = ", ".join(f"{count} {symbol}" for symbol, count in card["cost"].items())
            talents, traits = ", ".join(card["talents"]), ", ".join(card["traits"])
            csv.writer(file).writerow(
                [f"Card {number}", card["type"], cost, talents, card["points"], traits, card["text"]]
            )
    return statistics.fmean(len(text.split()) for text in made)


def seconds_to_load(pack, cache):
    environment = {**os.environ, "XDG_CACHE_HOME": cache}
    return float(subprocess.check_output([sys.executable, "-c", LOAD, pack], env=environment))


def large():
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as cache:
        words = write_large_pack(Path(folder))
        first, *later = (seconds_to_load(folder, cache) for _ in range(4))
        games = {"small": parlour.load("pivot"), "large": parlour.load("pivot", pack=folder)}
    heading(f"Pivot: a pack of {LARGE_PACK:,} cards, with {words:.0f} words on each new one", "", "measured")
    row("loading it in a new process, CPU s", f"{statistics.median(later):.2f}")
    row("the first time, when the parser is built too", f"{first:.2f}")
    for name, work in {"random playouts": playouts, "games between `medium` bots": medium_games}.items():
        found = rates({size: work(game) for size, game in games.items()}, seconds=3)
        ratios = [small / large for small, large in zip(found["small"], found["large"], strict=True)]
        row(f"more time for {name} with the starters", f"{statistics.median(ratios) - 1:+.0%}")


def balance():
    tally = played(Match.between(parlour.load("pivot"), ["medium"]), BALANCE_GAMES)
    heading(f"Pivot: {BALANCE_GAMES:,} games between `medium` bots, seats and decks rotated", "", "measured")
    for deck, standing in sorted(tally.sides.items()):
        row(f"{deck} wins", share(standing))
    row("the first player wins", share(tally.turn_order[0]))
    row("games that end on victory points", f"{tally.endings['victory points'] / tally.games:.1%}")
    row("median turns a player", f"{tally.median_turns().value:g}")
    in_range = sum(games for turns, games in tally.lengths.items() if 2 * 7 <= turns <= 2 * 14)
    row("games of 7 to 14 turns a player", f"{in_range / tally.games:.1%}")


if __name__ == "__main__":
    run(speed, large, balance)
