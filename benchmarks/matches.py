"""What the benchmarks of single games share: runs of games, tables of speeds, and running parts by name."""

import statistics
import sys

import parlour
from benchmarks.speeds import engine_works
from benchmarks.timing import heading, rates, rounded, row
from parlour.lab.runners import runner_for
from parlour.lab.simulate import Tally


def share(standing):
    wins = standing.rate()
    return f"{wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})"


def played(match, games):
    tally = Tally(match)
    with runner_for() as runner:
        for result in runner.run(match.play, games):
            tally.add(result)
    return tally


def watched(match, number, watch):
    """One game's result. `watch` is given the state, the action and the bot's name at each decision."""

    def watch_seat(state, action):
        watch(state, action, match.bots[(state.to_act() - number) % len(match.bots)])

    return match.play_on(match.game.for_match(number).start(match.seed_for(number)), number, watch_seat)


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
