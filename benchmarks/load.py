"""The server under load. It starts its own on loopback, and `crowd` needs a quiet machine with two cores.

make build
.venv/bin/python -m benchmarks.load
.venv/bin/python -m benchmarks.load crowd --quick
.venv/bin/python -m benchmarks.load cost --beside PYTHON_OF_RELEASE_9da9641
"""

import argparse
import asyncio
import gc
import json
import sqlite3
import statistics
import tempfile
import time
from collections import deque
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import psutil

import parlour
from benchmarks.load_clients import Crowd, Pair, Run
from benchmarks.load_cost import cost_section, spectators_section
from benchmarks.load_releases import GAMES, ONE_ADDRESS, Release, cpu_seconds, verdict
from benchmarks.load_tables import open_host, scripted, some_history, store_idle_tables
from benchmarks.timing import heading, row
from parlour.core import Game
from parlour.web.http.server import allow_many_connections
from tests.servers import Server

SECTIONS = ["cost", "spectators", "crowd", "scale"]
RATE, TARGET_MS, TARGET_MB, TARGET_RATIO = 100, 150, 500, 1.5
BOT_TABLES = [["hard", "hard"]] * 5 + [["medium", "medium"]] * 5
"""For each game. With nobody to wait for, they think for as long as they are let."""
MOVES_AT_AN_IDLE_TABLE = 40
USUAL_SCRIPT = 25  # Moves. Some tables are near the end of their game.


@dataclass(frozen=True)
class Size:
    tables: int = 500
    seconds: int = 30
    faster_rates: tuple[int, ...] = (125, 150, 175, 200, 250, 300)
    slower_rates: tuple[int, ...] = (80, 70, 60, 50, 40, 30)
    seconds_at_each: int = 15
    stored: int = 5000
    history: int = 2000
    tables_compared: int = 5
    tables_costed: int = 10
    tables_watched: int = 3


QUICK = Size(40, 2, (125,), (50,), 1, 200, 200, 1, 3, 1)


def megabytes(server: Server) -> float:
    """The resident memory of the server and all its workers, with what they share counted in each."""
    process, total = psutil.Process(server.process.pid), 0
    for each in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 1e6


def tables_needed(size: Size, rates: tuple[int, ...]) -> int:
    """Of each game: one for every pair, and more for those who finish theirs."""
    moves = 2 * RATE * size.seconds + sum(rates) * size.seconds_at_each
    return (size.tables + moves // USUAL_SCRIPT) // len(GAMES)


async def measure(server: Server, crowd: Crowd, name: str, rate: int, seconds: int) -> Run:
    before, memory = cpu_seconds(server), 0.0
    playing = asyncio.create_task(crowd.play(rate, seconds))
    while not playing.done():
        await asyncio.wait([playing], timeout=3)
        memory = max(memory, await asyncio.to_thread(megabytes, server))
    run = playing.result()
    cost = 1000 * (cpu_seconds(server) - before) / run.moves
    delays = [
        f"{each:.0f}" for each in (run.percentile(run.first, 0.5), run.p99, run.percentile(run.last, 0.99))
    ]
    load = [f"{run.shortened / run.moves:.1%}", f"{cost:.1f}", f"{memory:.0f}"]
    row(name, rate, run.failed, *delays, *load, verdict(run.p99 < TARGET_MS and memory < TARGET_MB))
    return run


async def highest_rate(server: Server, crowd: Crowd, size: Size) -> int:
    """Starts at the target's rate, and goes up while the delay holds, or down until it does."""

    async def holds(rate: int, seconds: int = size.seconds_at_each) -> bool:
        return (await measure(server, crowd, "people", rate, seconds)).p99 < TARGET_MS

    if await holds(RATE, size.seconds):
        for slower, faster in pairwise([RATE, *size.faster_rates]):
            if not await holds(faster):
                return slower
        return size.faster_rates[-1]
    for rate in size.slower_rates:
        if await holds(rate):
            return rate
    return size.slower_rates[-1]


def start_bots(server: Server) -> list[str]:
    with server.client() as client:
        wanted = [{"game": game, "seats": seats} for game in GAMES for seats in BOT_TABLES]
        return [client.post("/api/tables", json=each).raise_for_status().json()["id"] for each in wanted]


async def crowd_section(folder: Path, release: Release, size: Size) -> None:
    location = str(folder / f"crowd-{release.route}.sqlite")
    rates = size.faster_rates if release.route == "socket" else size.slower_rates
    scripts = release.scripts(location, tables_needed(size, rates))
    with release.serve(location) as server:
        crowd = Crowd(server.port, {game: deque(made) for game, made in scripts.items()}, release.route)
        for game in GAMES * (size.tables // len(GAMES)):
            await crowd.seat_a_pair(game)
        gc.freeze()
        heading(
            f"{size.tables} tables of two people, from a move to the other seat's update: {release.name}",
            *("load", "moves/s", "failed", "median ms", "p99 ms", "p99 ms to its last frame"),
            *("moves with scenes left out", "server CPU ms a move", "MB"),
            f"under {TARGET_MS} ms and {TARGET_MB} MB",
        )
        rate = await highest_rate(server, crowd, size)
        tables = start_bots(server)
        name = f"and {len(tables)} tables of thinking bots"
        await measure(server, crowd, name, min(rate, RATE), size.seconds)
        await crowd.leave()
    with closing(sqlite3.connect(location)) as database:  # Plainly, since it may be the old release's.
        heads = dict(database.execute("SELECT id, head FROM tables"))
    decisions = sum(json.loads(heads[table])["entries"] - 1 for table in tables)
    print(f"\nThe bots made {decisions:,} decisions.")


async def scale_section(folder: Path, games: list[Game], size: Size) -> None:
    """The same moves from the same positions on three servers, which take turns."""
    names = ["a new database", f"{size.stored:,} stored tables", f"after move {size.history:,}"]
    locations = [str(folder / f"scale-{number}.sqlite") for number in range(len(names))]
    hosts, scripts = list(map(open_host, locations)), []
    store_idle_tables(hosts[1], games, size.stored, MOVES_AT_AN_IDLE_TABLE)
    for game in games:
        histories = [None, None, some_history(game, size.history)]
        for seed in range(size.tables_compared):
            scripts.append(
                [scripted(host, game, seed, past) for host, past in zip(hosts, histories, strict=True)]
            )
    with ExitStack() as running:
        servers = [running.enter_context(Server(location, *ONE_ADDRESS)) for location in locations]
        tables = [
            [await Pair.sit_down(server.port, script) for server, script in zip(servers, alike, strict=True)]
            for alike in scripts
        ]
        before, delays, moves = list(map(cpu_seconds, servers)), [[] for _ in servers], 0
        for pairs in tables:
            while pairs[0].script.answers:
                moves += 1
                for pair, found in zip(pairs, delays, strict=True):
                    sent = time.perf_counter()
                    answer, update = await pair.move()
                    found += [update.last - sent] if answer.frames else []
        costs = [(cpu_seconds(server) - start) / moves for server, start in zip(servers, before, strict=True)]
        await asyncio.gather(*(pair.leave() for pairs in tables for pair in pairs))
    heading(
        f"The cost of the same {moves} moves",
        *(
            "with",
            "server CPU ms a move",
            "ratio",
            "median ms to the update",
            "ratio",
            f"at most {TARGET_RATIO}",
        ),
    )
    medians = list(map(statistics.median, delays))
    for name, cost, median in zip(names, costs, medians, strict=True):
        ratios = cost / costs[0], median / medians[0]
        figures = (f"{figure:.2f}" for figure in (1000 * cost, ratios[0], 1000 * median, ratios[1]))
        row(name, *figures, verdict(max(ratios) <= TARGET_RATIO))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}")
    parser.add_argument("--quick", action="store_true", help="a small trial, whose figures mean little")
    parser.add_argument("--beside", metavar="PYTHON", help="the Python in which release 9da9641 is installed")
    asked = parser.parse_args()
    if unknown := [name for name in asked.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(SECTIONS)}")
    allow_many_connections()
    started, size = time.perf_counter(), QUICK if asked.quick else Size()
    releases = [Release(), *([Release.old(asked.beside)] if asked.beside else [])]
    with tempfile.TemporaryDirectory(prefix="parlour-load-") as name:
        folder, sections = Path(name), asked.sections or SECTIONS
        if "cost" in sections:
            asyncio.run(cost_section(folder, releases, size.tables_costed))
        if "spectators" in sections:
            asyncio.run(spectators_section(folder, releases, size.tables_watched))
        for release in releases if "crowd" in sections else []:
            asyncio.run(crowd_section(folder, release, size))
        if "scale" in sections:
            asyncio.run(scale_section(folder, list(map(parlour.load, GAMES)), size))
    builds = [f"{each.name} {'compiled' if each.is_compiled() else 'not compiled'}" for each in releases]
    print(
        f"\nMeasured in {(time.perf_counter() - started) / 60:.1f} minutes, on SQLite: {', '.join(builds)}."
    )


if __name__ == "__main__":
    main()
