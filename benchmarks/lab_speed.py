"""How `parlour simulate` scales, and how long a report takes. It needs a quiet machine with two cores.

    make build && .venv/bin/python benchmarks/lab_speed.py [GAME ...]

Every figure is of the whole command, start-up included. Memory is the peak of its largest process.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import parlour

SCALING_GAME = "gustavor"
SCALING_GAMES = 10_000
REPORT_GAMES = 2_000


@dataclass(frozen=True)
class Run:
    seconds: float
    kilobytes: int
    output: bytes


def simulate(game: str, games: int, jobs: int, *more: str) -> Run:
    command = [sys.executable, "-m", "parlour", "simulate", game, f"--games={games}", f"--jobs={jobs}", "--json"]
    started = time.perf_counter()
    with subprocess.Popen([*command, *more], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    return Run(time.perf_counter() - started, usage.ru_maxrss, output)


def show(name: str, figure: float, met: bool, target: str, detail: str = "") -> None:
    print(f"{name:46}{figure:7.2f}  {'met' if met else 'MISSED':7}{target:14}{detail}", flush=True)


def main(games: list[str]) -> None:
    if not parlour.COMPILED:
        sys.exit("The installed package is not compiled. Run `make build` first.")
    one, two = (simulate(SCALING_GAME, SCALING_GAMES, jobs) for jobs in (1, 2))
    if one.output != two.output:
        sys.exit("One job and two gave different JSON.")
    speed_up = one.seconds / two.seconds
    show("Two jobs against one", speed_up, speed_up >= 1.8, "at least 1.8", f"{one.seconds:.1f} s, {two.seconds:.1f} s")
    tenth = simulate(SCALING_GAME, SCALING_GAMES // 10, 2)
    longer, larger = two.seconds / tenth.seconds, two.kilobytes / tenth.kilobytes
    show("Ten times the games: time", longer, longer <= 11, "at most 11", f"{tenth.seconds:.1f} s, {two.seconds:.1f} s")
    show("Ten times the games: memory", larger, larger <= 1.2, "at most 1.2", f"{tenth.kilobytes} kB, {two.kilobytes} kB")
    with tempfile.TemporaryDirectory() as folder:
        for game in games or [game for game in parlour.games() if parlour.load(game).balance()]:
            seconds = simulate(game, REPORT_GAMES, 2, f"--report={Path(folder, 'report.html')}").seconds
            show(f"Seconds to report on {REPORT_GAMES:,} games of {game}", seconds, seconds < 60, "under 60")


if __name__ == "__main__":
    main(sys.argv[1:])
