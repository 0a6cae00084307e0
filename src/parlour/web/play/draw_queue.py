"""The order in which pages' frames are drawn, and whether the server is falling behind."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")

THREADS = 2
"""More would only take turns at the interpreter, and keep the event loop waiting for it."""
CROWD = 12


class DrawQueue:
    def __init__(self, saving: Sized) -> None:
        self.saving = saving
        self.threads = ThreadPoolExecutor(THREADS, "drawing")
        self.waiting: Counter[str] = Counter()
        self.urgent: deque[asyncio.Future[None]] = deque()
        self.later: deque[asyncio.Future[None]] = deque()
        self.is_calling = False

    async def in_a_thread(self, table_id: str, job: Callable[[], Result]) -> Result:
        """For a job that reads the database."""
        with self.counting(table_id):
            return await asyncio.get_running_loop().run_in_executor(self.threads, job)

    async def in_turn(self, table_id: str, job: Callable[[], Result], urgent: bool) -> Result:
        """For a short job with all that it needs at hand, which a thread would make a third dearer.

        One runs with each round of the event loop, the urgent ones first. A server that is behind finishes the
        moves that it has begun instead, or their pages would wait for as long as it stayed busy.
        """
        turn = asyncio.get_running_loop().create_future()
        (self.urgent if urgent else self.later).append(turn)
        if not self.is_calling:
            self.call_next()
        with self.counting(table_id):
            await turn
            return job()

    def call_next(self) -> None:
        self.is_calling = bool(self.urgent or self.later)
        if self.is_calling:
            first, second = (self.later, self.urgent) if self.is_behind() else (self.urgent, self.later)
            turn = (first or second).popleft()
            if not turn.cancelled():
                turn.set_result(None)
            asyncio.get_running_loop().call_soon(self.call_next)

    @contextmanager
    def counting(self, table_id: str) -> Iterator[None]:
        self.waiting[table_id] += 1
        try:
            yield
        finally:
            self.waiting[table_id] -= 1
            if not self.waiting[table_id]:
                del self.waiting[table_id]

    def is_behind(self) -> bool:
        """Tables are counted rather than pages, so that a server with a few tables is never hurried.

        Those that wait to be saved count too, since drawing is what holds them up.
        """
        return len(self.waiting) + len(self.saving) >= CROWD

    def close(self) -> None:
        self.threads.shutdown(cancel_futures=True)
