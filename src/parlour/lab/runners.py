"""Where games are played: in this process, on the local cores, or on a Dask cluster."""

import functools
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from typing import Any, Self, TypeAlias, TypeVar

from parlour.core import BadInput, ParlourError
from parlour.workers import WorkerPool, local_cores

T = TypeVar("T")
Batch: TypeAlias = tuple[list[Any], float]
"""Some results, and the seconds that they took."""

BATCH_SECONDS = (
    0.1  # Long enough to outweigh the cost of sending, and short enough that stopping loses little.
)
LARGEST_BATCH = 200
BATCHES_AHEAD = 4  # For each worker.
POLL_SECONDS = 0.1
MOST_RESTARTS = 3
CONNECT_SECONDS = 10


@functools.lru_cache(maxsize=2)
def unpack(pickled: bytes) -> Callable[[int], Any]:
    task: Callable[[int], Any] = pickle.loads(pickled)
    return task


def play_batch(pickled: bytes, numbers: range) -> Batch:
    task = unpack(pickled)
    started = time.perf_counter()
    return [task(number) for number in numbers], time.perf_counter() - started


class Runner:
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


class BatchRunner(Runner):
    """Sends batches elsewhere. Each carries the pickled task, pack and all, so workers need no files."""

    restarts = 0

    def slots(self) -> int:
        raise NotImplementedError

    def submit(self, pickled: bytes, numbers: range) -> "Future[Batch]":
        raise NotImplementedError

    def results(self, task: Callable[[int], T], count: int) -> Iterator[T]:
        pickled, slots = pickle.dumps(task), self.slots()
        pending: deque[tuple[range, Future[Batch]]] = deque()
        sent, size = 0, 1
        while (pending or sent < count) and not self.stop.is_set():
            while sent < count and len(pending) < BATCHES_AHEAD * slots:
                numbers = range(sent, sent + max(1, min(size, (count - sent) // (2 * slots))))
                pending.append((numbers, self.submit(pickled, numbers)))
                sent = numbers.stop
            if not wait([pending[0][1]], POLL_SECONDS).done:
                continue
            try:
                results, seconds = pending[0][1].result()
            except BrokenExecutor:
                self.restarts += 1
                if self.restarts > MOST_RESTARTS:
                    raise ParlourError("The worker processes keep dying. Try --jobs 1 to see why.") from None
                pending = deque((numbers, self.submit(pickled, numbers)) for numbers, _ in pending)
                continue
            pending.popleft()
            size = min(
                int(len(results) * BATCH_SECONDS / max(seconds, 1e-6)), 4 * len(results), LARGEST_BATCH
            )
            yield from results


class ProcessRunner(BatchRunner):
    """Plays on this machine's cores."""

    def __init__(self, jobs: int, niceness: int = 0) -> None:
        super().__init__()
        self.pool = WorkerPool(jobs, niceness)

    def slots(self) -> int:
        return self.pool.size

    def submit(self, pickled: bytes, numbers: range) -> "Future[Batch]":
        return self.pool.submit(play_batch, pickled, numbers)

    def close(self) -> None:
        super().close()
        self.pool.close()


class ClusterRunner(BatchRunner):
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

    def submit(self, pickled: bytes, numbers: range) -> "Future[Batch]":
        future: Future[Batch] = self.executor.submit(play_batch, pickled, numbers)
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


def runner_for(jobs: int | None = None, cluster: str | None = None) -> Runner:
    """By default, a process for each core."""
    if cluster is not None:
        return ClusterRunner(cluster)
    jobs = jobs or local_cores()
    return Runner() if jobs == 1 else ProcessRunner(jobs)
