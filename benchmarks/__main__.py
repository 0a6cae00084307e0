"""The engine, the search and the bots, side by side in one run, as Markdown.

make bench
make bench ARGS="--quick"
make bench ARGS="speeds ladder --game pivot"
"""

import argparse
import os
import platform
import sys
import time
from importlib.metadata import version

import parlour
from benchmarks import against_openspiel, ladder, one_second, speeds, strength, training

SECTIONS = ["agreement", "openspiel", "strength", "speeds", "training", "second", "ladder"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}")
    parser.add_argument("--quick", action="store_true", help="smaller samples, for about four minutes in all")
    parser.add_argument(
        "--game", action="append", choices=parlour.games(), help="only this game; may be repeated"
    )
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count(), help="processes for `strength` and `ladder`"
    )
    asked = parser.parse_args()
    if asked.jobs < 1:
        parser.error("--jobs must be at least 1")
    if unknown := [name for name in asked.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(SECTIONS)}")
    if not parlour.COMPILED:
        sys.exit("The installed package is not compiled. Run `make build` first.")
    games, scale = asked.game or parlour.games(), 1 if asked.quick else 5
    sections = {
        "agreement": lambda: against_openspiel.agreement(games=10_000),
        "openspiel": lambda: against_openspiel.speed(seconds=1.0 * scale),
        "strength": lambda: strength.report(deals=36 * scale, jobs=asked.jobs),
        "speeds": lambda: speeds.report(games, seconds=0.4 * scale),
        "training": lambda: training.report(games, seconds=0.6 * scale),
        "second": lambda: one_second.report(games, searches=3 + scale),
        "ladder": lambda: ladder.report(games, scale / 5, asked.jobs),
    }
    started = time.perf_counter()
    print(f"Python {platform.python_version()} on {platform.machine()}, OpenSpiel {version('open_spiel')}.")
    for name in asked.sections or SECTIONS:
        sections[name]()
    print(f"\nMeasured in {(time.perf_counter() - started) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
