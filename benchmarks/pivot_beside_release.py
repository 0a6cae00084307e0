"""Pivot's playouts, and its loading of 2,000 cards, beside release 9da9641.

    python -m benchmarks.pivot_beside_release RELEASE_PYTHON RELEASE_CHECKOUT

The large pack is the one that the release's own benchmark writes. Each measure is CPU time in a new process. The
two sides take turns, and a ratio is the median of the rounds'.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from benchmarks.load_releases import Release
from benchmarks.timing import heading, row
from tests.fixtures.release_packs.tables import FOLDER

WRITE = """
import pathlib, sys
sys.path[0] = sys.argv[2]
from benchmarks.pivot import write_large_pack
write_large_pack(pathlib.Path(sys.argv[1]))
"""
STORE = """
import json, sys, parlour
json.dump(parlour.load("pivot", pack=sys.argv[1]).pack.to_json(), open(sys.argv[2], "w"))
"""
PLAY = """
import sys, time, parlour
game = parlour.load("pivot", pack=sys.argv[1])
started = time.process_time()
decisions = sum(game.for_match(seed).start(seed).playout(seed) for seed in range(600))
print((time.process_time() - started) / decisions * 1e6)
"""
LOAD = """
import json, sys, time, parlour
started = time.process_time()
pack = sys.argv[1]
if pack.endswith(".json"):
    pack = parlour.core.Pack.from_json(json.load(open(pack)))
parlour.load("pivot", pack=pack).start(0)
print(time.process_time() - started)
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", help="the Python that has the release")
    parser.add_argument("checkout", help="the release's source")
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    sides = Release(), Release.old(asked.python)
    with tempfile.TemporaryDirectory() as folder:
        large = str(Path(folder, "large"))
        sides[1].run(WRITE, large, asked.checkout)
        stored = [str(Path(folder, f"{number}.json")) for number in range(2)]
        for side, path in zip(sides, stored, strict=True):
            side.run(STORE, large, path)
        measures = {
            "A million random decisions on the release's pack": (PLAY, [str(FOLDER / "pivot")] * 2),
            "Loading 2,000 cards from a spreadsheet": (LOAD, [large] * 2),
            "Loading them as each side stores them": (LOAD, stored),
        }
        heading("Pivot beside release 9da9641: CPU seconds", "", "this one", "the release", "ratio")
        for name, (code, packs) in measures.items():
            rounds = [
                [float(side.run(code, pack)) for side, pack in zip(sides, packs, strict=True)]
                for _ in range(asked.rounds)
            ]
            medians = (f"{statistics.median(times):.2f}" for times in zip(*rounds, strict=True))
            row(name, *medians, f"{statistics.median(ours / theirs for ours, theirs in rounds):.2f}")


if __name__ == "__main__":
    main()
