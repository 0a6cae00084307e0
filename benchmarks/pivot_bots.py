"""How well Pivot's `medium` sees a whole turn, on the pack of release 9da9641 unless another is named.

python -m benchmarks.pivot_bots wins [--games N]
python -m benchmarks.pivot_bots time --beside RELEASE_PYTHON
python -m benchmarks.pivot_bots decks DECK.txt... [--pack PATH]
"""

import argparse
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import parlour
from benchmarks.load_releases import ROOT, Release
from benchmarks.sure_wins import sure_win
from benchmarks.timing import heading, row
from parlour.cli.running import read_deck
from parlour.games.pivot.engine.agenda import Window
from parlour.games.pivot.engine.numbering import PASS
from parlour.games.pivot.engine.position import Phase
from parlour.lab.intervals import wilson
from parlour.lab.simulate import Match
from tests.fixtures.release_packs.tables import FOLDER, release_game

WITHIN_REACH = 8  # A turn that begins further than this from the goal is not searched.
TIMED_ROUNDS = 5
TIMED = """
import sys, time, parlour
from parlour.lab.simulate import Match
match = Match.between(parlour.load("pivot", pack=sys.argv[1]), ["medium"])
for number in range(24):
    match.play(number)
for line in sys.stdin:
    started = time.process_time()
    for number in range(*map(int, line.split())):
        match.play(number)
    print(time.process_time() - started, flush=True)
"""


def percent(count, games):
    rate = wilson(count, games)
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def is_free(state):
    return state.top() is None and state.phase is Phase.MAIN


def wins_unanswered(state, bot):
    """Whether the bot wins this turn, if the others pass."""
    state, seat, turn = state.clone(), state.to_act(), state.turn
    while not state.is_over() and state.turn == turn:
        passes = state.to_act() != seat and isinstance(state.top(), Window)
        state.apply(PASS if passes else bot.choose(state))
    return seat in state.winners()


def turns_within_reach(match, number):
    """The first free decision of each turn of a game in which the seat is near enough to the goal."""
    turns = {}

    def watch(state, _):
        if is_free(state) and state.players[state.seat].points + WITHIN_REACH >= state.box.quotas.points:
            turns.setdefault(state.turn, state.clone())

    match.play_on(match.game.for_match(number).start(match.seed_for(number)), number, watch)
    return turns.values()


def wins(game, asked):
    match, games_with_a_miss, searched, complete = Match.between(game, ["medium"], seed=asked.seed), 0, 0, 0
    advisor = replace(game.advisor(), plan=None) if asked.unplanned else None
    for number in range(asked.games):
        missed = False
        for state in turns_within_reach(match, number):
            if not wins_unanswered(state, parlour.bot("medium", number, advisor=advisor)):
                line, is_complete = sure_win(state, asked.steps)
                searched, complete, missed = searched + 1, complete + is_complete, missed or line is not None
        games_with_a_miss += missed
    heading("Pivot: sure wins that `medium` misses", "games", "with a miss", "turns searched", "to the end")
    row(asked.games, percent(games_with_a_miss, asked.games), searched, complete)


def times(_, asked):
    """The two builds take turns, so that a slow spell falls on both."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    pack, each = str(asked.pack or FOLDER / "pivot"), asked.games // TIMED_ROUNDS
    old = Release.old(asked.beside)
    if old.is_compiled() != parlour.COMPILED:
        raise SystemExit("One side is compiled and the other is not.")
    with (
        subprocess.Popen([sys.executable, "-c", TIMED, pack], **pipes) as ours,
        subprocess.Popen([old.python, "-c", TIMED, pack], env=old.environment(), **pipes) as theirs,
    ):
        seconds = {ours: [], theirs: []}
        for first in range(0, each * TIMED_ROUNDS, each):
            for process, found in seconds.items():
                print(first, first + each, file=process.stdin, flush=True)
                found.append(float(process.stdout.readline()))
    heading("Pivot: CPU ms for a game between `medium` bots", "games", "now", "release 9da9641", "ratio")
    now, then = (1000 * statistics.fmean(found) / each for found in seconds.values())
    row(each * TIMED_ROUNDS, f"{now:.1f}", f"{then:.1f}", f"{now / then:.2f}")


def against(game, number, rival_passes):
    """The last state of a game in which `medium` has the first deck, and which seat that is."""
    state = game.for_match(number).start(number)
    seat = [player.deck_name for player in state.players].index(game.decks[0]["name"])
    bots = [parlour.bot("medium", 2 * number + each) for each in range(2)]
    while not state.is_over():
        passes = rival_passes and state.to_act() != seat and PASS in state.legal_actions()
        state.apply(PASS if passes else bots[state.to_act()].choose(state))
    return state, seat


def decks(game, asked):
    columns = ["deck", "against", "wins", "on its first turn", "CPU ms a game"]
    heading(f"Pivot: `medium` with a deck, in {asked.games} games each", *columns)
    for file in asked.decks:
        deck = {"name": file.stem, "cards": read_deck(game, file)}
        table = release_game("pivot", pack=asked.pack, decks=[deck])
        for rival, passes in {"a seat that only passes": True, "`medium` with the starters": False}.items():
            started = time.process_time()
            ends = [against(table, number, passes) for number in range(asked.games)]
            turns = [state.turn for state, seat in ends if seat in state.winners()]
            spent = 1000 * (time.process_time() - started) / asked.games
            row(
                file.stem,
                rival,
                percent(len(turns), asked.games),
                sum(turn <= 2 for turn in turns),
                f"{spent:.0f}",
            )


def main():
    parts = {"wins": wins, "time": times, "decks": decks}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("decks", nargs="*", type=Path, help="deck lists, for `decks`")
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--beside", metavar="PYTHON", help="the Python that has the release, for `time`")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0, help="for `wins`")
    parser.add_argument("--steps", type=int, default=1500, help="the most that `wins` tries in one turn")
    parser.add_argument("--unplanned", action="store_true", help="`wins` judges the ratings alone")
    asked = parser.parse_args()
    if asked.part == "time" and not asked.beside:
        parser.error("`time` needs --beside")
    parts[asked.part](release_game("pivot", pack=asked.pack), asked)


if __name__ == "__main__":
    main()
