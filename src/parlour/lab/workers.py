"""Where games are played: in this process, on the local cores, or on a Dask cluster."""

import contextlib
import functools
import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from multiprocessing.connection import Connection
from typing import Any, Self, TypeAlias, TypeVar

from parlour.core import BadInput, ParlourError

T = TypeVar("T")
Batch: TypeAlias = tuple[list[Any], float]
"""Some results, and the seconds that they took."""

BATCH_SECONDS = 0.1  # Long enough to outweigh the posting, and short enough that stopping loses little.
LARGEST_BATCH = 200
BATCHES_AHEAD = 4  # For each worker.
POLL_SECONDS = 0.1
MOST_RESTARTS = 3
CONNECT_SECONDS = 10


def local_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.lru_cache(maxsize=2)
def unpack(parcel: bytes) -> Callable[[int], Any]:
    task: Callable[[int], Any] = pickle.loads(parcel)
    return task


def play_batch(parcel: bytes, numbers: range) -> Batch:
    task = unpack(parcel)
    started = time.perf_counter()
    return [task(number) for number in numbers], time.perf_counter() - started


class Workers:
    """Does the work in this process. Setting `stop` ends a run early, and `tick` is called for each result."""

    def __init__(self) -> None:
        self.stop = threading.Event()
        self.tick: Callable[[], None] = lambda: None

    def run(self, task: Callable[[int], T], count: int) -> Iterator[T]:
        """`task(0)`, `task(1)` and so on, in order, so that a run cut short does not favour quick games."""
        for result in self.results(task, count):
            yield result
            self.tick()

    def results(self, task: Callable[[int], T], count: int) -> Iterator[T]:
        for number in range(count):
            if self.stop.is_set():
                return
            yield task(number)

    def close(self) -> None:
        self.stop.set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Dispatcher(Workers):
    """Sends batches elsewhere. Each carries the pickled task, pack and all, so workers need no files."""

    def slots(self) -> int:
        raise NotImplementedError

    def submit(self, parcel: bytes, numbers: range) -> "Future[Batch]":
        raise NotImplementedError

    def recover(self) -> None:
        raise NotImplementedError

    def results(self, task: Callable[[int], T], count: int) -> Iterator[T]:
        parcel, slots = pickle.dumps(task), self.slots()
        pending: deque[tuple[range, Future[Batch]]] = deque()
        sent, size = 0, 1
        while (pending or sent < count) and not self.stop.is_set():
            while sent < count and len(pending) < BATCHES_AHEAD * slots:
                numbers = range(sent, sent + max(1, min(size, (count - sent) // (2 * slots))))
                pending.append((numbers, self.submit(parcel, numbers)))
                sent = numbers.stop
            if not wait([pending[0][1]], POLL_SECONDS).done:
                continue
            try:
                results, seconds = pending[0][1].result()
            except BrokenExecutor:
                self.recover()
                pending = deque((numbers, self.submit(parcel, numbers)) for numbers, _ in pending)
                continue
            pending.popleft()
            size = min(
                int(len(results) * BATCH_SECONDS / max(seconds, 1e-6)), 4 * len(results), LARGEST_BATCH
            )
            yield from results


def serve_until_closed(lifeline: Connection, niceness: int) -> None:
    """Starts a worker process. It leaves Ctrl-C to its parent, and ends when the parent lets go or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def watch() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


@contextlib.contextmanager
def interrupts_held() -> Iterator[None]:
    """A process started in here is deaf to Ctrl-C from its first instruction."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Processes(Dispatcher):
    def __init__(self, jobs: int, niceness: int = 0) -> None:
        super().__init__()
        self.jobs = jobs
        self.niceness = niceness
        self.restarts = 0
        self.start()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        theirs, self.lifeline = context.Pipe(duplex=False)
        self.pool = ProcessPoolExecutor(self.jobs, context, serve_until_closed, (theirs, self.niceness))

    def slots(self) -> int:
        return self.jobs

    def submit(self, parcel: bytes, numbers: range) -> "Future[Batch]":
        try:
            with interrupts_held():
                return self.pool.submit(play_batch, parcel, numbers)
        except BrokenExecutor as error:
            failed: Future[Batch] = Future()
            failed.set_exception(error)
            return failed

    def recover(self) -> None:
        self.restarts += 1
        if self.restarts > MOST_RESTARTS:
            raise ParlourError("The worker processes keep dying. Try --jobs 1 to see why.")
        self.dismiss()
        self.start()

    def dismiss(self) -> None:
        self.lifeline.close()
        self.pool.shutdown()

    def close(self) -> None:
        super().close()
        self.dismiss()


class Cluster(Dispatcher):
    """Dask itself plays a lost worker's batches again."""

    def __init__(self, address: str) -> None:
        super().__init__()
        try:
            from distributed import Client
        except ImportError:
            raise BadInput(
                'A cluster needs Dask. Install Parlour with its extra: pip install ".[cluster]"'
            ) from None
        connect: Any = Client
        try:
            self.client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise BadInput(f"No Dask scheduler answers at {address}: {error}") from None
        try:
            self.client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            self.client.close()
            raise BadInput(
                f"The cluster at {address} has no workers. Start some with `dask worker`."
            ) from None
        self.executor = self.client.get_executor(pure=False)

    def slots(self) -> int:
        return max(1, sum(self.client.nthreads().values()))

    def submit(self, parcel: bytes, numbers: range) -> "Future[Batch]":
        future: Future[Batch] = self.executor.submit(play_batch, parcel, numbers)
        return future

    def results(self, task: Callable[[int], T], count: int) -> Iterator[T]:
        from concurrent.futures import CancelledError

        from distributed import KilledWorker

        try:
            yield from super().results(task, count)
        except (CancelledError, KilledWorker, OSError, ImportError) as error:
            raise ParlourError(
                f"The cluster could not play the games ({error!r}). "
                "Its scheduler must stay up, and every worker needs this version of Parlour."
            ) from None

    def close(self) -> None:
        super().close()
        self.client.close()


def hire(jobs: int | None = None, cluster: str | None = None) -> Workers:
    """By default, a process for each core."""
    if cluster is not None:
        return Cluster(cluster)
    jobs = jobs or local_cores()
    return Workers() if jobs == 1 else Processes(jobs)
