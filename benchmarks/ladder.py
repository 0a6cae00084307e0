"""The bots against each other. The seats are shared evenly, and seats, decks and nations rotate."""

import statistics
import time
from dataclasses import dataclass

import parlour
from benchmarks.matches import share, watched
from benchmarks.timing import heading, row
from parlour.lab.runners import runner_for
from parlour.lab.simulate import Match, Tally

RUNGS = [("easy", "random"), ("medium", "random"), ("medium", "easy")]
GAMES = 400
# For `hard`: its simulations a decision, and the number of games against each opponent.
SEARCHES = {
    "gustavor": (100, {"random": 400, "medium": 600}),
    "estoril": (30, {"medium": 200}),
    "pivot": (40, {"medium": 192}),
    "solstice": (20, {"medium": 120}),
}
OTHER_SEARCH = (100, {"medium": 400})


class Stopwatch:
    """One bot's CPU time for each move in which it had a choice. A move may be several decisions."""

    def __init__(self, name):
        self.name = name
        self.moves = []
        self.is_timing = False
        self.last = time.process_time()

    def __call__(self, state, action, name):
        self.is_timing = self.is_timing and state.mid_move()
        if name == self.name and len(state.legal_actions()) > 1:
            if not self.is_timing:
                self.moves.append(0.0)
            self.is_timing = True
            self.moves[-1] += time.process_time() - self.last
        self.last = time.process_time()


@dataclass(frozen=True)
class TimedGame:
    match: Match

    def __call__(self, number):
        watch = Stopwatch(self.match.bots[0])
        return watched(self.match, number, watch), watch.moves


def duel(runner, game, first, second, games, simulations):
    match = Match.between(game, [(first, second)[seat % 2] for seat in range(game.players)], 0, simulations)
    tally, moves = Tally(match), []
    for result, costs in runner.run(TimedGame(match), games):
        tally.add(result)
        moves += costs
    name = f"hard, {simulations} simulations" if first == "hard" else first
    times = [f"{1000 * cost:.1f}" for cost in (statistics.fmean(moves), max(moves))]
    row(game.id, name, second, f"{games:,}", share(tally.bots[first]), tally.draws + tally.unfinished, *times)


def report(game_ids, fraction, jobs):
    columns = [
        "game",
        "first",
        "second",
        "games",
        "first wins",
        "nobody won",
        "its mean ms a move",
        "longest",
    ]
    heading("The ladder, with 95% intervals", *columns)
    with runner_for(jobs) as runner:
        for game in map(parlour.load, game_ids):
            simulations, opponents = SEARCHES.get(game.id, OTHER_SEARCH)
            counts = dict.fromkeys(RUNGS, GAMES) | {
                ("hard", name): games for name, games in opponents.items()
            }
            for (first, second), games in counts.items():
                duel(runner, game, first, second, round(games * fraction), simulations)
