"""How long a search that is given one second takes by the wall clock, and its process's peak memory."""

import multiprocessing
import random
import re
import resource
import time
from pathlib import Path

import parlour
from benchmarks.speeds import positions
from benchmarks.timing import heading, row

POSITIONS_A_SEARCH = 10


def peak_megabytes():
    """Linux's `ru_maxrss` starts from the parent's, so there the process's own record is read."""
    status = Path("/proc/self/status")
    if status.exists() and (peak := re.search(r"VmHWM:\s*(\d+) kB", status.read_text())):
        return int(peak[1]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def measure(game_id, searches):
    game = parlour.load(game_id, players=parlour.load(game_id).sizes[-1])
    times, states = [], positions(game, POSITIONS_A_SEARCH * searches)
    random.Random(0).shuffle(states)
    for state in states:
        started = time.perf_counter()
        parlour.bot("hard", seed=0, seconds=1).choose(state)
        if (spent := time.perf_counter() - started) > 0.5:  # An obvious move is made with no search.
            times.append(spent)
        if len(times) == searches:
            break
    return game.players, f"{max(times):.3f}", f"{peak_megabytes():.0f}"


def report(game_ids, searches):
    heading("A search given one second", "game", "players", f"longest of {searches}, s", "peak memory, MB")
    for game_id in game_ids:
        with multiprocessing.get_context("spawn").Pool(1) as fresh:
            row(game_id, *fresh.apply(measure, (game_id, searches)))
