"""Random playouts on one core, compiled and uncompiled, in one run.

    make build && .venv/bin/python -m benchmarks.playouts [GAME ...]

Each build plays the same seeds, and the run fails unless they give identical games. Times are the
process's own CPU time, leave out the deal, and are the best of five rounds.
"""

import hashlib
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import parlour

SOURCE = Path(__file__).parents[1] / "src"
ROUNDS = 5
DECISIONS_A_ROUND = 100_000


def measure(game_id: str, players: int) -> dict[str, object]:
    game = parlour.load(game_id, players=players)
    seeds = decisions = 0
    while decisions < DECISIONS_A_ROUND:
        decisions += game.start(seeds).playout(seeds)
        seeds += 1
    best = float("inf")
    for _ in range(ROUNDS):
        states = [game.start(seed) for seed in range(seeds)]
        started = time.process_time()
        for seed, state in enumerate(states):
            state.playout(seed)
        best = min(best, time.process_time() - started)
    games = hashlib.sha256(json.dumps([state.snapshot() for state in states]).encode()).hexdigest()
    return {"compiled": parlour.COMPILED, "rate": decisions / best, "games": games}


def measure_source(game_id: str, players: int) -> dict[str, object]:
    command = [sys.executable, __file__, "--one", game_id, str(players)]
    return json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(SOURCE)}))


def main(game_ids: list[str]) -> None:
    if not parlour.COMPILED:
        sys.exit("The installed package is not compiled. Run `make build` first.")
    print(f"{'game':10}{'players':>8}{'compiled/s':>13}{'uncompiled/s':>14}{'ratio':>7}")
    for game_id in game_ids or parlour.games():
        for players in parlour.load(game_id).sizes:
            fast, slow = measure(game_id, players), measure_source(game_id, players)
            if slow["compiled"] or fast["games"] != slow["games"]:
                sys.exit(f"{game_id} for {players}: the two builds did not play identical games.")
            ratio = fast["rate"] / slow["rate"]
            print(f"{game_id:10}{players:8}{fast['rate']:13,.0f}{slow['rate']:14,.0f}{ratio:7.1f}")
    print("Both builds played identical games.")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        print(json.dumps(measure(sys.argv[2], int(sys.argv[3]))))
    else:
        main(sys.argv[1:])
