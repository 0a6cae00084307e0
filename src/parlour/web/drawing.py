"""The threads that draw frames for open pages, first come first served."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sized
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

THREADS = 2
"""More would only take turns at the interpreter, and keep the event loop waiting for it."""
CROWD = 8


class Drawing:
    def __init__(self, saving: Sized) -> None:
        self.saving = saving
        self.threads = ThreadPoolExecutor(THREADS, "drawing")
        self.waiting: Counter[str] = Counter()

    async def run(self, table_id: str, job: Callable[[], Result]) -> Result:
        self.waiting[table_id] += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.threads, job)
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
