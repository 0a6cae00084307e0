"""Jobs that wait for worker processes, and whose turn it is."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from typing import Any, TypeVar

from parlour.workers import WorkerPool

Result = TypeVar("Result")
Job = tuple[Future[Any], Callable[[], Any], bool]


class FairQueue:
    """Jobs that a person is waiting for go first. Among those, and among the rest, addresses take turns.

    A job whose worker dies is tried once more, unless it says `retry=False`.
    """

    def __init__(self, size: int, niceness: int = 0) -> None:
        self.size = size
        self.pool = WorkerPool(size, niceness)
        self.changed = threading.Condition()
        self.queues: dict[bool, dict[str, deque[Job]]] = {True: {}, False: {}}
        self.unfinished = {True: 0, False: 0}
        self.threads: list[threading.Thread] = []
        self.closed = False

    def submit(
        self, address: str, urgent: bool, job: Callable[..., Result], *arguments: object, retry: bool = True
    ) -> Future[Result]:
        future: Future[Result] = Future()
        with self.changed:
            if self.closed:
                raise BrokenExecutor("The server is stopping.")
            self.queues[urgent].setdefault(address, deque()).append((future, partial(job, *arguments), retry))
            self.unfinished[urgent] += 1
            if len(self.threads) < self.size:
                self.threads.append(threading.Thread(target=self.work, daemon=True))
                self.threads[-1].start()
            self.changed.notify()
        return future

    def ahead_of(self, urgent: bool) -> int:
        """How many unfinished jobs a new one shares the workers with."""
        return self.unfinished[True] + (0 if urgent else self.unfinished[False])

    def take(self) -> tuple[bool, Job] | None:
        """Waits for the next job. Once the queue is closed and empty, there is none."""
        with self.changed:
            self.changed.wait_for(lambda: self.closed or any(self.queues.values()))
            for urgent, queues in self.queues.items():
                for address in queues:
                    jobs = queues.pop(address)
                    job = jobs.popleft()
                    if jobs:
                        queues[address] = jobs  # At the back.
                    return urgent, job
        return None

    def run(self, job: Callable[[], Result]) -> Result:
        with self.changed:
            if self.closed:
                raise BrokenExecutor("The server is stopping.")
            running = self.pool.submit(job)
        return running.result()

    def work(self) -> None:
        while taken := self.take():
            urgent, (future, job, retry) = taken
            try:
                try:
                    finish = partial(future.set_result, self.run(job))
                except BrokenExecutor:
                    if not retry:
                        raise
                    finish = partial(future.set_result, self.run(job))
            except Exception as error:
                finish = partial(future.set_exception, error)
            with self.changed:
                self.unfinished[urgent] -= 1
            finish()

    def close(self) -> None:
        """Ends the processes at once. Every unfinished job fails."""
        with self.changed:
            self.closed = True
            self.changed.notify_all()
        self.pool.close()
