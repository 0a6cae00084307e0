"""The one way to start worker processes, for the tables' bots and for the lab."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def local_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_worker(pipe_from_parent: Connection, niceness: int) -> None:
    """Runs first in each worker. It leaves Ctrl-C to the parent, and exits when the parent closes the pipe or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def exit_when_closed() -> None:
        with contextlib.suppress(EOFError, OSError):
            pipe_from_parent.recv_bytes()
        os._exit(0)

    threading.Thread(target=exit_when_closed, daemon=True).start()


@contextlib.contextmanager
def interrupts_blocked() -> Iterator[None]:
    """A process that is started in this block ignores Ctrl-C from its first instruction."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class WorkerPool:
    """Starts its processes when they are first needed. Any thread may submit a job.

    If a process dies, every unfinished job fails with `BrokenExecutor`, and the next job starts new processes.
    """

    def __init__(self, size: int, niceness: int = 0) -> None:
        self.size = size
        self.niceness = niceness
        self.lock = threading.Lock()
        self.start()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        their_end, self.pipe = context.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(self.size, context, start_worker, (their_end, self.niceness))

    def submit(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        with self.lock, interrupts_blocked():
            try:
                future = self.executor.submit(job, *args, **kwargs)
            except BrokenExecutor:
                self.close()
                self.start()
                future = self.executor.submit(job, *args, **kwargs)
        return future

    def close(self) -> None:
        """Ends the processes at once, without waiting for their jobs."""
        self.pipe.close()
        self.executor.shutdown()
