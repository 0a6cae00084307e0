"""A bot against the same level of release 9da9641, on that release's pack and rules.

    python -m benchmarks.against_release pivot --beside RELEASE_PYTHON --games 400 --ms 5

Each deal is played twice, with the seats exchanged. `hard` gets `--ms` of CPU time a decision, and the release's
is then given as much more or less as keeps the two totals equal. A game in which one side makes a move that the
other's rules refuse is left out and counted, and its last moves are printed. In Pivot that happens when a product
changes sides: the release made it wait again before it could pivot, and today's rules do not (P13).
"""

import argparse
import json
import subprocess
import sys
from dataclasses import dataclass

import parlour
from benchmarks.load_releases import ROOT, Release
from benchmarks.release_player import Player
from benchmarks.timing import heading, row
from parlour.lab.intervals import wilson
from tests.fixtures.release_packs.tables import RELEASE_OPTIONS, release_game


class OldPlayer:
    def __init__(self, process):
        self.process = process
        self.moves = []
        self.seconds = 0.0

    def send(self, **message):
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def start(self, number, level, allowance):
        self.moves, self.seconds = [], 0.0
        self.send(start=[number, level, allowance])

    def choose(self, seat):
        self.send(moves=self.moves, seat=seat)
        self.moves = []
        move, self.seconds = json.loads(self.process.stdout.readline())
        return move


@dataclass
class Score:
    """A game that nobody wins counts as half."""

    games: int = 0
    wins: float = 0.0
    undecided: int = 0
    left_out: int = 0
    our_seconds: float = 0.0
    their_seconds: float = 0.0


def our_share(new, old, number):
    """Our seats' share of the win, or None if the two engines parted ways."""
    state, moves = new.state, []
    for _ in range(state.game.decision_limit):
        if state.is_over():
            break
        seat, legal = state.to_act(), state.legal_actions()
        if len(legal) == 1:
            move = state.describe(legal[0])
        else:
            move = new.choose() if seat % 2 == number % 2 else old.choose(seat)
        if move is None or state.parse(move) not in legal:
            print(f"Game {number} is left out after: {', '.join(moves[-8:])}", file=sys.stderr)
            return None
        new.follow(move)
        old.moves.append(move)
        moves.append(move)
    winners = state.winners()
    return sum(seat % 2 == number % 2 for seat in winners) / len(winners) if winners else 0.5


def match(game, old, level, numbers, allowance):
    score, granted = Score(), 0.0
    for played, number in enumerate(numbers):
        theirs = (
            granted / played * score.our_seconds / score.their_seconds if score.their_seconds else allowance
        )
        granted += theirs
        new = Player(game, number, level, allowance)
        old.start(number, level, theirs)
        share = our_share(new, old, number)
        score.our_seconds += new.seconds
        score.their_seconds += old.seconds
        if share is None:
            score.left_out += 1
            continue
        score.games += 1
        score.wins += share
        score.undecided += not new.state.winners()
    return score


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=parlour.games())
    parser.add_argument("--beside", required=True, metavar="PYTHON", help="the Python that has the release")
    parser.add_argument("--bot", default="hard", choices=["easy", "medium", "hard"])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first", type=int, default=0, help="the first game's number, for other deals")
    parser.add_argument("--ms", type=float, default=5.0, help="CPU time a decision, for `hard`")
    asked = parser.parse_args()
    release = Release.old(asked.beside)
    if release.is_compiled() != parlour.COMPILED:
        parser.error("one side is compiled and the other is not")
    game = release_game(asked.game) if asked.game in RELEASE_OPTIONS else parlour.load(asked.game)
    command = [release.python, "-m", "benchmarks.release_player", asked.game]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=release.environment(), **pipes) as process:
        numbers = range(asked.first, asked.first + asked.games)
        score = match(game, OldPlayer(process), asked.bot, numbers, asked.ms / 1000)
    rate = wilson(score.wins, score.games)
    columns = ["games", "ours wins", "nobody won", "left out", "our CPU s", "its CPU s"]
    heading(f"{game.title}: `{asked.bot}` against that of release 9da9641", *columns)
    wins = f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"
    times = (f"{seconds:.1f}" for seconds in (score.our_seconds, score.their_seconds))
    row(score.games, wins, score.undecided, score.left_out, *times)


if __name__ == "__main__":
    main()
