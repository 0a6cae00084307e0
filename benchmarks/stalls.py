"""What the studio costs the tables. It starts its own servers on loopback, and `delays` needs a quiet machine.

.venv/bin/python -m benchmarks.stalls
.venv/bin/python -m benchmarks.stalls delays --beside PYTHON_OF_RELEASE_9da9641
"""

import argparse
import asyncio
import gc
import re
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from benchmarks.load import start_bots
from benchmarks.load_clients import Crowd, Run
from benchmarks.load_releases import GAMES, Release, cpu_seconds, verdict
from benchmarks.stall_packs import many_cards, many_pictures
from benchmarks.timing import heading, row
from parlour.workers import WorkerPool
from tests.servers import Server

SECTIONS = ["delays", "actions", "views"]
MEGABYTES, TARGET_RATIO = 39, 3
ROWS = (1_380, 13_800)
RATE, PAIRS_A_GAME, TABLES_A_GAME = 20, 5, 16
WARMING_SECONDS, USUAL_SECONDS, MOST_BUSY_SECONDS, SLICE_SECONDS = 3, 12, 36, 3


class Designer:
    """Each action fails loudly unless the server has done it."""

    def __init__(self, url: str, file: Path) -> None:
        self.client = httpx.Client(base_url=url, timeout=600, trust_env=False)
        self.file, self.pack = file, ""

    def post(self, path: str, **content: object) -> str:
        reply = self.client.post(path, **{"data": {"once": str(time.time())}} | content)
        if reply.status_code != 303:
            raise RuntimeError(f"{path} gave {reply.status_code}.")
        return reply.headers["location"]

    def get(self, path: str = "") -> str:
        return self.client.get(self.pack + path).raise_for_status().text

    def upload(self) -> None:
        with self.file.open("rb") as file:
            self.pack = self.post("/studio/pivot", files={"files": (self.file.name, file)})

    def copy(self) -> None:
        self.post(f"{self.pack}/copy")

    def print(self) -> None:
        self.get("/print")

    def play(self) -> None:
        self.post("/play/pivot", data={"pack": self.pack.rpartition("/")[2]})


def upload_copy_and_print(url: str, file: Path) -> float:
    started, designer = time.perf_counter(), Designer(url, file)
    designer.upload()
    designer.copy()
    designer.print()
    return time.perf_counter() - started


async def delays_of(folder: Path, release: Release, file: Path) -> None:
    location = str(folder / f"delays-{release.route}.sqlite")
    scripts = release.scripts(location, TABLES_A_GAME)
    # The designer has a process, so that sending and receiving do not hold up the players' clocks.
    with closing(WorkerPool(1, niceness=10)) as elsewhere, release.serve(location) as server:
        await asyncio.wrap_future(elsewhere.submit(verdict, True))
        crowd = Crowd(server.port, {game: deque(made) for game, made in scripts.items()}, release.route)
        for game in GAMES * PAIRS_A_GAME:
            await crowd.seat_a_pair(game)
        gc.freeze()
        await crowd.play(RATE, WARMING_SECONDS)
        usual, busy = await crowd.play(RATE, USUAL_SECONDS), Run()
        start_bots(server)
        work = elsewhere.submit(upload_copy_and_print, server.url, file)
        for played in range(0, MOST_BUSY_SECONDS, SLICE_SECONDS):
            if played >= USUAL_SECONDS and work.done():
                break
            part = await crowd.play(RATE, SLICE_SECONDS)
            busy.first += part.first
            busy.moves, busy.failed = busy.moves + part.moves, busy.failed + part.failed
        covered = work.done()
        seconds = await asyncio.wrap_future(work)
        await crowd.leave()
    ratio = busy.p99 / usual.p99
    delays = (run.percentile(run.first, share) for run in (usual, busy) for share in (0.5, 0.99))
    row(
        *(release.name, usual.moves, busy.moves, busy.failed, *(f"{delay:.0f}" for delay in delays)),
        *(f"{seconds:.0f}", f"{ratio:.1f}"),
        verdict(ratio <= TARGET_RATIO) if covered else "the moves ended before the work did",
    )


def delays_section(folder: Path, releases: list[Release], file: Path) -> None:
    heading(
        f"From a move to the other seat's update, during a {MEGABYTES} MB upload, a copy, a print and 40 bots",
        *("release", "usual moves", "busy moves", "failed", "usual median ms", "usual p99 ms"),
        *("busy median ms", "busy p99 ms", "seconds of work", "ratio", f"at most {TARGET_RATIO}"),
    )
    for release in releases:
        asyncio.run(delays_of(folder, release, file))


def workers_seconds(server: Server) -> float:
    total = 0.0
    for each in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:2])
    return total


def measure(server: Server, action: Callable[[], object], *labels: object) -> None:
    own, others = cpu_seconds(server), workers_seconds(server)
    action()
    row(*labels, f"{cpu_seconds(server) - own:.2f}", f"{workers_seconds(server) - others:.2f}")


@contextmanager
def warmed(folder: Path, release: Release, file: Path) -> Iterator[tuple[Server, Designer]]:
    """A server that has made and shown one small pack."""
    with release.serve(str(folder / f"{file.stem}-{release.route}.sqlite")) as server:
        designer = Designer(server.url, file)
        designer.pack = designer.post("/studio/pivot/stand-in/copy")
        designer.get()
        yield server, designer


def actions_section(folder: Path, releases: list[Release], file: Path) -> None:
    heading(f"CPU seconds, for {MEGABYTES} MB of pictures", "release", "action", "tables' process", "workers")
    for release in releases:
        with warmed(folder, release, file) as (server, designer):
            for action in (designer.upload, designer.copy, designer.print):
                measure(server, action, release.name, action.__name__)


def views_of(designer: Designer) -> dict[str, Callable[[], object]]:
    card = "/rows/cards/2"

    def preview() -> None:
        path = f"{designer.pack}{card}/preview"
        designer.client.post(path, data={"cell-points": "3"}).raise_for_status()

    def save() -> None:
        was = re.findall(r'name="was" value="(\w+)"', designer.get(card))[0]
        designer.post(designer.pack + card, data={"cell-points": "3", "was": was})

    return {
        "upload": designer.upload,
        "first view": designer.get,
        "next page": lambda: designer.get("?page=2"),
        "a card's form": lambda: designer.get(card),
        "preview": preview,
        "save": save,
        "play now": designer.play,
    }


def views_section(folder: Path, releases: list[Release]) -> None:
    heading("CPU seconds, for many cards", "release", "rows", "action", "tables' process", "workers")
    for rows in ROWS:
        file = many_cards(folder, rows)
        for release in releases:
            with warmed(folder, release, file) as (server, designer):
                for name, action in views_of(designer).items():
                    measure(server, action, release.name, f"{rows:,}", name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.stalls", description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}")
    parser.add_argument("--beside", metavar="PYTHON", help="the Python in which release 9da9641 is installed")
    asked = parser.parse_args()
    if unknown := [name for name in asked.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(SECTIONS)}")
    started, sections = time.perf_counter(), asked.sections or SECTIONS
    releases = [Release(), *([Release.old(asked.beside)] if asked.beside else [])]
    with tempfile.TemporaryDirectory(prefix="parlour-stalls-") as name:
        folder = Path(name)
        for section, run in {"delays": delays_section, "actions": actions_section}.items():
            if section in sections:
                run(folder, releases, many_pictures(folder, MEGABYTES))
        if "views" in sections:
            views_section(folder, releases)
    builds = [f"{each.name} {'compiled' if each.is_compiled() else 'not compiled'}" for each in releases]
    print(
        f"\nMeasured in {(time.perf_counter() - started) / 60:.1f} minutes, on SQLite: {', '.join(builds)}."
    )


if __name__ == "__main__":
    main()
