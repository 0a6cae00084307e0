"""The lab's figures. `speed` times whole commands, so it needs a quiet machine with two cores.

make build
.venv/bin/python -m benchmarks.lab
.venv/bin/python -m benchmarks.lab planted alike same tune --game pivot --jobs 1
"""

import argparse
import itertools
import json
import logging
import os
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import parlour
from benchmarks import rigging
from parlour.lab.explore import Allowance, Exploration
from parlour.lab.goals import parse_goal
from parlour.lab.knobs import parse_knobs
from parlour.lab.report import Report
from parlour.lab.runners import ClusterRunner, ProcessRunner, Runner, runner_for
from parlour.lab.simulate import Match
from parlour.lab.study import Study
from parlour.lab.tune import Budget, Tuner

SECTIONS = ["speed", "planted", "alike", "same", "tune", "explore"]
SCALING_GAME, SCALING_GAMES = "gustavor", 20_000
REPORT_GAMES = 2_000
RUNS = 20
SAME_GAMES = 60
EXPLORE_GAMES = 10_000
RELEASE_PACK = Path(__file__).parents[1] / "tests/fixtures/release_packs/pivot"
STRONG_RATE = 0.69
TRIALS_OF_ALIKE = {"gustavor": 500, "estoril": 500, "pivot": 500, "solstice": 600}
"""Enough for nearly every piece to be measured, and so to have its chance of a false finding."""


def show(name, figure, met, target, detail=""):
    print(f"| {name} | {figure} | {target}: {'met' if met else 'MISSED'} | {detail} |", flush=True)


@dataclass(frozen=True)
class Run:
    """`kilobytes` is the peak of the command's largest process."""

    seconds: float
    cpu_seconds: float
    kilobytes: int
    output: bytes


def simulate(game, games, jobs, *more):
    command = [sys.executable, "-m", "parlour", "simulate", game, f"--games={games}", f"--jobs={jobs}", *more]
    started = time.perf_counter()
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    return Run(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, output)


def times(*runs):
    return ", ".join(f"{run.seconds:.1f} s ({run.cpu_seconds:.1f} s of CPU)" for run in runs)


def scaling():
    one, two = (simulate(SCALING_GAME, SCALING_GAMES, jobs) for jobs in (1, 2))
    if one.output != two.output:
        sys.exit("One job and two gave different JSON.")
    faster = one.seconds / two.seconds
    show("Two jobs against one", f"{faster:.2f}×", faster >= 1.8, "at least 1.8", times(one, two))
    tenth = simulate(SCALING_GAME, SCALING_GAMES // 10, 2)
    longer, larger = two.seconds / tenth.seconds, two.kilobytes / tenth.kilobytes
    show("Ten times the games: time", f"{longer:.2f}×", longer <= 11, "at most 11", times(tenth, two))
    sizes = f"{tenth.kilobytes:,} kB, {two.kilobytes:,} kB"
    show("Ten times the games: memory", f"{larger:.2f}×", larger <= 1.2, "at most 1.2", sizes)


def report_time(game):
    with tempfile.TemporaryDirectory() as folder:
        run = simulate(game, REPORT_GAMES, 2, f"--report={Path(folder, 'report.html')}")
    name = f"A report on {REPORT_GAMES:,} games of {game}"
    show(name, f"{run.seconds:.1f} s", run.seconds < 60, "under 60", times(run))


def report_on(version, games, trials, seed, runner):
    study = Study(Match.between(version.game(), ["medium"], seed), games, trials)
    study.run(runner)
    return Report(study)


def planted(game, runner):
    report = report_on(rigging.planted(game), REPORT_GAMES // 10, REPORT_GAMES, 0, runner)
    name, first = rigging.PLANTS[game][1], next(iter(report.findings), None)
    found = first is not None and (first.kind, first.subject) == ("pieces", name)
    show(f"First finding in {game}", report.headline(), found, name, first.detail if first else "")


def alike(game, runner):
    version, trials = rigging.alike(game), TRIALS_OF_ALIKE[game]
    reports = [report_on(version, trials // 2, trials, seed, runner) for seed in range(RUNS)]
    alarms = sum(any(finding.pieces for finding in report.findings) for report in reports)
    runs = [report.effects for report in reports]
    measured = min(sum(not effect.unmeasured for effect in effects) for effects in runs)
    detail = f"{trials:,} trials a run, which measured at least {measured} of {len(runs[0])} pieces"
    show(
        f"Runs with a finding among identical pieces of {game}",
        f"{alarms} of {RUNS}",
        alarms <= 2,
        "at most 2",
        detail,
    )


def killing_one(cluster):
    """Its workers, one of which is killed after a third of the games."""
    runner, victim, played = (
        ClusterRunner(cluster.scheduler_address),
        cluster.workers[0].pid,
        itertools.count(1),
    )
    runner.tick = lambda: next(played) == SAME_GAMES // 3 and os.kill(victim, signal.SIGKILL)
    return runner


def same(game):
    from distributed import LocalCluster

    def document(runner):
        with runner:
            return json.dumps(report_on(rigging.planted(game), SAME_GAMES, SAME_GAMES, 1, runner).to_json())

    documents = {document(Runner()), document(ProcessRunner(2))}
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": logging.CRITICAL}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        documents |= {document(ClusterRunner(cluster.scheduler_address)), document(killing_one(cluster))}
    detail = "1 job, 2 jobs, two Dask workers, and the same with one killed"
    show(f"Different JSON documents for {game}", len(documents), len(documents) == 1, "1", detail)


def strong_deck(runner):
    """The first version in which the deck wins about 70% of its games, and the points that were raised."""
    for version, points in rigging.ever_stronger_decks():
        rates = (
            report_on(version, games, 0, 1, runner).tally.sides[rigging.STRONG_DECK] for games in (200, 1000)
        )
        if next(rates).rate().high >= STRONG_RATE and next(rates).rate().value >= STRONG_RATE:
            return version, points
    sys.exit(f"{rigging.STRONG_DECK} never came to win {STRONG_RATE:.0%}.")


def tune(runner):
    version, points = strong_deck(runner)
    knobs = parse_knobs([f"cards/{name}/points=0..{most + 1}" for name, most in points.items()], version)
    goals = [parse_goal(f"wins:{rigging.STRONG_DECK}=45..55%")]
    tuner = Tuner(version, Match.between(version.game(), ["medium"]), knobs, goals)
    tuned = tuner.run(runner, Budget(tries=30, games=300, confirm=2_000))
    before, after = (
        f"{each.value:.1%} ({each.low:.1%} to {each.high:.1%})"
        for each in (tuned.before[0].estimate, tuned.after[0].estimate)
    )
    changes = ", ".join(f"{knob.name} {knob.current} to {value}" for knob, value in tuned.changes.items())
    show(f"A deck that won {before}, tuned", after, tuned.met, "45% to 55%", changes)


def explore():
    """In this process, so that its CPU time is all of the run's."""
    exploration = Exploration(
        Match.between(parlour.load("pivot", pack=RELEASE_PACK), ["medium"], 1), Allowance(EXPLORE_GAMES)
    )
    started = time.process_time()
    exploration.run(Runner())
    seconds, rate = time.process_time() - started, exploration.finalists[0].rate()
    figure = f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"
    met = rate.value >= 0.9 and seconds <= 480
    show("The best deck of the first release's cards", figure, met, "90% in 480 s", f"{seconds:.0f} s of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}")
    parser.add_argument("--game", action="append", choices=list(rigging.PLANTS), help="may be repeated")
    parser.add_argument("--jobs", type=int, help="processes for all but `speed`")
    asked = parser.parse_args()
    if not set(asked.sections) <= set(SECTIONS):
        parser.error(f"choose sections from {', '.join(SECTIONS)}")
    if not parlour.COMPILED:
        sys.exit("The installed package is not compiled. Run `make build` first.")
    sections, games = asked.sections or SECTIONS, asked.game or list(rigging.PLANTS)
    print("| measure | figure | target | detail |\n|---|---|---|---|")
    if "speed" in sections:
        scaling()
        for game in games:
            report_time(game)
    for game in games if "same" in sections else []:
        same(game)
    with runner_for(asked.jobs) as runner:
        for check in (planted, alike):
            for game in games if check.__name__ in sections else []:
                check(game, runner)
        if "tune" in sections:
            tune(runner)
    if "explore" in sections:
        explore()


if __name__ == "__main__":
    main()
