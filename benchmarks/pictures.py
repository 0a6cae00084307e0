"""What pictures and junk cost a server, on Linux: `python -m benchmarks.pictures [PYTHON_OF_RELEASE_9da9641]`."""

import io
import random
import re
import resource
import sqlite3
import sys
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil

from benchmarks.junk_records import JUNK
from benchmarks.load_releases import Release
from benchmarks.timing import heading, row
from tests.clients import ApiTable
from tests.picture_packs import names_of, pack_zip, webp
from tests.servers import Server
from tests.web.studio.designs import Designer

PACK_BYTES, JUNK_BYTES = 7_900_000, 45_000_000
DECISIONS = 60
MOST_MEMORY = 3_000_000_000


def stored_bytes(server: Server) -> int:
    query = (
        "SELECT (page_count - freelist_count) * page_size "
        "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    with closing(sqlite3.connect(server.database)) as database:
        return int(database.execute(query).fetchone()[0])


def cost_of(server: Server, request: Callable[[], httpx.Response]) -> str:
    """CPU time and the growth of peak memory, summed over the server and its workers."""

    def processes() -> list[psutil.Process]:
        return [main := psutil.Process(server.process.pid), *main.children(recursive=True)]

    def totals() -> tuple[float, int]:
        statuses = "".join(Path(f"/proc/{each.pid}/status").read_text() for each in processes())
        peaks = sum(map(int, re.findall(r"VmHWM:\s+(\d+)", statuses)))
        return sum(sum(each.cpu_times()[:2]) for each in processes()), 1024 * peaks

    for each in processes():
        Path(f"/proc/{each.pid}/clear_refs").write_text("5")  # The peak starts again from what is in use.
    before, reply, after = totals(), request(), totals()
    seconds, memory = after[0] - before[0], after[1] - before[1]
    return f"{seconds:.1f} s, {memory / 1e6:,.0f} MB: status {reply.status_code}, {len(reply.content) / 1e6:.1f} MB"


def at_a_table(ann: Designer, pack: str) -> None:
    """What a spectator is sent of random play."""
    table = ApiTable(ann.client, "pivot", ["human"] * 2, {"pack": pack.rpartition("/")[2]})
    chance, received = random.Random(0), 0
    table.play(chance, DECISIONS)
    row("A Pivot page", f"{len(ann.get(f'/t/{table.id}').content) / 1000:,.0f} kB")
    with ann.listen(f"/t/{table.id}") as socket:
        socket.recv()
        for _ in range(DECISIONS):
            table.play(chance, 1)
            with suppress(TimeoutError):
                while True:
                    received += len(socket.recv(0.2))
    row("A decision's messages", f"{received / DECISIONS / 1000:,.1f} kB")


def record_of(ann: Designer, game: str, pack: str = "") -> httpx.Response:
    form = {"players": 2, "seat-1": "here", "pack": pack.rpartition("/")[2]}
    path = ann.post(f"/new/{game}", **form).raise_for_status().url.path
    ann.do(path, 1, "resign").raise_for_status()
    return ann.get(f"/api/tables/{path.removeprefix('/t/')}/record").raise_for_status()


def stand_in_of(ann: Designer, game: str) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(ann.get(f"/studio/{game}/stand-in/download.zip").content)) as ours:
        return {name: ours.read(name) for name in ours.namelist()}


def printing(server: Server, ann: Designer) -> None:
    files = stand_in_of(ann, "gustavor")
    for number in range(12):
        files["cards.csv"] += f"Extra {number},character,Crew,1,,99\r\n".encode()
        files[f"Extra {number}.webp"] = webp(number, 700)
    pack = ann.upload({"art.zip": pack_zip("gustavor", [], files)})
    row("Printing 99 copies of 12 pictures", cost_of(server, partial(ann.get, f"{pack}/print")))


def measure(server: Server) -> None:
    ann, names = Designer(server), names_of("pivot")
    ann.client.timeout = httpx.Timeout(300)
    ann.client.headers["Connection"] = "close"  # The server closes one on which it has failed.
    files = stand_in_of(ann, "pivot")
    printing(server, ann)

    def upload(pictures: list[bytes]) -> str:
        return str(ann.upload({"art.zip": pack_zip("pivot", pictures, files)}, "pivot"))

    large = [webp(seed, 700) for seed in range(len(names))]
    side = round(700 * (PACK_BYTES / sum(map(len, large))) ** 0.5)
    pack = upload(small := [webp(seed, side) for seed in range(len(names))])
    before = stored_bytes(server)
    ann.post(f"{pack}/copy").raise_for_status()
    row(
        f"A copy of a {sum(map(len, small)) / 1e6:.1f} MB pack",
        f"{(stored_bytes(server) - before) / 1000:,.0f} kB",
    )
    at_a_table(ann, pack)

    def opening(record: bytes) -> str:
        return cost_of(server, partial(ann.post, "/records", {"record": record}))

    opening((plain := record_of(ann, "gustavor")).content)
    for kind, make in JUNK.items():
        row(f"Junk: {kind}", opening(make(plain.json(), JUNK_BYTES)))
    own = record_of(ann, "pivot", upload(large)).content
    row(f"Opening its own {len(own) / 1e6:.0f} MB record", opening(own))


def main() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))  # The servers inherit it.
    for release in (Release(), *map(Release.old, sys.argv[1:])):
        heading("Pictures and junk", "", release.name)
        with tempfile.TemporaryDirectory() as folder, release.serve(f"{folder}/parlour.sqlite") as server:
            measure(server)


if __name__ == "__main__":
    main()
