"""What the benchmarks of single games share: tables of speeds and duels, and running parts by name."""

import statistics
import sys
import time

import parlour
from benchmarks.speeds import engine_works
from benchmarks.timing import heading, rates, rounded, row
from parlour.lab.simulate import Match, Tally


def share(standing):
    wins = standing.rate()
    return f"{wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})"


def played(match, games, watch=None):
    """The tally of so many games. `watch` is given the state, the action and the bot's name at each decision."""
    tally = Tally(match)
    for number in range(games):

        def watch_seat(state, action, number=number):
            watch(state, action, match.bots[(state.to_act() - number) % len(match.bots)])

        state = match.game.for_match(number).start(match.seed_for(number))
        tally.add(match.play_on(state, number, watch and watch_seat))
    return tally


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


def report_duels(game, pairs, games, simulations=None):
    budget = f", `hard` with {simulations} simulations a decision" if simulations else ""
    columns = ["first", "second", "first wins", "its mean CPU ms a move", "its longest"]
    heading(f"{game.title}: {games} games for two, seats rotated{budget}", *columns)
    for first, second in pairs:
        watch = Stopwatch(first)
        tally = played(Match.between(game, [first, second], simulations=simulations), games, watch)
        costs = [f"{1000 * cost:.2f}" for cost in (statistics.fmean(watch.moves), max(watch.moves))]
        row(first, second, share(tally.bots[first]), *costs)


def report_speeds(title, games, seconds=1.0):
    heading(f"{title}: work done in a CPU second", "", "decisions", "clones", "resamples", "simulations")
    for name, game in games.items():
        row(name, *(rounded(statistics.median(each)) for each in rates(engine_works(game), seconds).values()))


def run(*parts):
    """Runs the parts that the command line names, or else all of them."""
    known = {part.__name__: part for part in parts}
    if unknown := [name for name in sys.argv[1:] if name not in known]:
        sys.exit(f"There is no part {unknown[0]}. Choose from: {', '.join(known)}.")
    if not parlour.COMPILED:
        sys.exit("The installed package is not compiled. Run `make build` first.")
    for name in sys.argv[1:] or known:
        known[name]()
