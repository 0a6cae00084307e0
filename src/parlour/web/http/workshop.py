"""Worker processes for whatever costs as much as a visitor's file or pack is large."""

import asyncio
import math
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, TypeVar

from cachetools import LRUCache
from starlette.exceptions import HTTPException

from parlour.core import ParlourError
from parlour.store.room import sender
from parlour.tables.errors import TooMuch
from parlour.tables.fair_queue import FairQueue
from parlour.workers import local_cores

if TYPE_CHECKING:
    from parlour.web.http.site import Site

Result = TypeVar("Result")

NICENESS = 3  # Behind the tables, and ahead of bots that think long: somebody is waiting.
LONG_NICENESS = 10
MOST_WORKERS = 4
BUSY = "The server is busy with other packs and files, so this was not done. Try again in a moment."


class Workshop:
    """An address uses one worker at a time, and the same one while it can, since each remembers its last packs.

    `make_site` gives each worker a site of its own. Only the event loop may call `run`.
    """

    def __init__(self, make_site: Callable[[], "Site"], most_jobs: int, most_long_jobs: int = 1) -> None:
        self.make_site = make_site
        self.most_jobs = most_jobs
        self.benches = [FairQueue(1, NICENESS) for _ in range(min(max(local_cores(), 2), MOST_WORKERS))]
        self.long_jobs = FairQueue(max(most_long_jobs, 1), LONG_NICENESS)
        self.last_bench: LRUCache[str, FairQueue] = LRUCache(10_000)
        self.jobs: Counter[str] = Counter()
        self.prepared: set[object] = set()

    def bench_for(self, address: str) -> FairQueue:
        bench = self.last_bench.get(address)
        if bench is None or (bench.ahead_of(True) and not self.jobs[address]):
            bench = self.last_bench[address] = min(self.benches, key=lambda each: each.ahead_of(True))
        return bench

    async def run(
        self, job: Callable[..., Result], *arguments: object, harmless_twice: bool = False
    ) -> Result:
        """Gives `job(site, *arguments)`, with the worker's site, on behalf of the sender. It waits in no thread.

        What goes in and comes out is pickled in this process, so it should be small, or bytes.
        """
        address = sender.get()
        if self.jobs.total() >= self.most_jobs or self.jobs[address] >= math.ceil(self.most_jobs / 2):
            raise TooMuch(BUSY)
        future: Future[Result] = self.bench_for(address).submit(
            address, True, in_worker, self.make_site, address, job, arguments, retry=harmless_twice
        )
        self.jobs[address] += 1
        try:
            return await asyncio.shield(asyncio.wrap_future(future))
        finally:
            self.jobs -= Counter([address])

    def start(self, job: Callable[..., None], *arguments: object) -> None:
        """As `run`, for a long job that stores its own result. It has other workers, and any thread may call it."""
        address = sender.get()
        self.long_jobs.submit(address, False, in_worker, self.make_site, address, job, arguments, retry=False)

    def prepare(self, job: Callable[..., None], *arguments: object) -> None:
        """Has the first worker do this in its own time, unless it has been asked before. Any thread may call it."""
        if (job, arguments) not in self.prepared:
            self.prepared.add((job, arguments))
            self.benches[0].submit("", False, in_worker, self.make_site, "", job, arguments)

    def close(self) -> None:
        for bench in (*self.benches, self.long_jobs):
            bench.close()


sites: list["Site"] = []
"""In a worker, its one site."""


def in_worker(
    make_site: Callable[[], "Site"], address: str, job: Callable[..., Result], arguments: tuple[Any, ...]
) -> Result:
    if not sites:
        sites.append(make_site())
    sender.set(address)
    try:
        return job(sites[0], *arguments)
    except (ParlourError, OSError):
        raise
    except HTTPException as error:  # Only arguments that were given by position are pickled.
        raise HTTPException(error.status_code, error.detail) from None
    except Exception:
        # A library's error may not come out of a pickle, which the pool would take for the worker's death.
        raise RuntimeError(traceback.format_exc()) from None
