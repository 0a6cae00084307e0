"""Processes that think, so that the server never does."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def settle_in(niceness: int) -> None:
    """Yields the processor to the server, and ends with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


class Workers:
    """A pool that starts its processes when they are first needed, and again if one dies."""

    def __init__(self, size: int, niceness: int) -> None:
        self.size = size
        self.niceness = niceness
        self.lock = threading.Lock()
        self.pool = self.new_pool()
        self.jobs: set[object] = set()

    def new_pool(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.size, context, initializer=settle_in, initargs=(self.niceness,))

    def submit(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        with self.lock:
            try:
                future = self.pool.submit(job, *args, **kwargs)
            except BrokenProcessPool:
                self.pool = self.new_pool()
                future = self.pool.submit(job, *args, **kwargs)
        self.jobs.add(future)
        future.add_done_callback(self.jobs.discard)
        return future

    def close(self) -> None:
        """Nothing is lost by cutting a job short: its table is still due."""
        for process in list((self.pool._processes or {}).values()):
            process.terminate()
        self.pool.shutdown(cancel_futures=True)
