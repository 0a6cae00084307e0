"""Where games are played: in this process, on the local cores, or on a Dask cluster."""

import functools
import hashlib
import logging
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from pathlib import Path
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
ROLL_CALL_SECONDS = 1.0
GRACE_SECONDS = 30.0  # For a cluster that has lost all its workers to get one back.
PACKAGE = Path(__file__).parents[1]
PLAYING_FOLDERS = ("core", "packs", "games", "bots", "lab")
SOURCES = (".py", ".lark", ".txt", ".csv")

log = logging.getLogger(__name__)


class OtherVersion(ParlourError):
    pass


@functools.cache
def code_digest() -> str:
    """Names the code that plays a game, which a version number would not between releases."""
    digest = hashlib.sha256()
    paths = [path for folder in PLAYING_FOLDERS for path in (PACKAGE / folder).rglob("*")]
    for path in sorted((path for path in paths if path.suffix in SOURCES), key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


@functools.lru_cache(maxsize=2)
def unpack(pickled: bytes) -> Callable[[int], Any]:
    task: Callable[[int], Any] = pickle.loads(pickled)
    return task


def play_batch(pickled: bytes, numbers: range) -> Batch:
    task = unpack(pickled)
    started = time.perf_counter()
    return [task(number) for number in numbers], time.perf_counter() - started


def play_batch_of(digest: str, pickled: bytes, numbers: range) -> Batch:
    """A worker can join a cluster at any time, so every batch checks it."""
    if digest != code_digest():
        raise OtherVersion
    return play_batch(pickled, numbers)


class Runner:
    """Does the work in this process. Setting `stop` ends a run early, and `tick` is called for each result.

    `warn` is told of trouble. A runner that has `failed` stopped the run itself.
    """

    def __init__(self) -> None:
        self.stop = threading.Event()
        self.tick: Callable[[], None] = lambda: None
        self.warn: Callable[[str], None] = log.warning
        self.failed = False

    def slots(self) -> int:
        return 1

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

    def while_waiting(self) -> None:
        pass

    def submit(self, pickled: bytes, numbers: range) -> "Future[Batch]":
        raise NotImplementedError

    def results(self, task: Callable[[int], T], count: int) -> Iterator[T]:
        if count == 0:
            return
        pickled, slots = pickle.dumps(task), self.slots()
        pending: deque[tuple[range, Future[Batch]]] = deque()
        sent, size = 0, 1
        while (pending or sent < count) and not self.stop.is_set():
            while sent < count and len(pending) < BATCHES_AHEAD * slots:
                numbers = range(sent, sent + max(1, min(size, (count - sent) // (2 * slots))))
                pending.append((numbers, self.submit(pickled, numbers)))
                sent = numbers.stop
            if not wait([pending[0][1]], POLL_SECONDS).done:
                self.while_waiting()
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
        self.next_roll_call = 0.0
        self.empty_since: float | None = None
        self.refuse_other_versions()

    def refuse_other_versions(self) -> None:
        """A worker whose Parlour is too old to answer, or that has none, gives an error."""
        digests = self.client.run(code_digest, on_error="return")
        if others := sorted(worker for worker, digest in digests.items() if digest != code_digest()):
            self.client.close()
            raise BadInput(
                f"These workers have another version of Parlour, or none: {', '.join(others)}. "
                "Install this one on every machine, and restart them."
            )

    def while_waiting(self) -> None:
        """Dask would wait for a new worker for ever, and in silence."""
        if (now := time.monotonic()) < self.next_roll_call:
            return
        self.next_roll_call = now + ROLL_CALL_SECONDS
        if self.client.nthreads():
            if self.empty_since is not None:
                self.warn("The cluster has a worker again.")
            self.empty_since = None
        elif self.empty_since is None:
            self.empty_since = now
            self.warn(f"The cluster's last worker has died. Waiting {GRACE_SECONDS:.0f} s for another.")
        elif now - self.empty_since > GRACE_SECONDS:
            self.warn("No worker came, so the run ends with the games that were played.")
            self.failed = True
            self.stop.set()

    def slots(self) -> int:
        return max(1, sum(self.client.nthreads().values()))

    def submit(self, pickled: bytes, numbers: range) -> "Future[Batch]":
        future: Future[Batch] = self.executor.submit(play_batch_of, code_digest(), pickled, numbers)
        return future

    def results(self, task: Callable[[int], T], count: int) -> Iterator[T]:
        from concurrent.futures import CancelledError

        from distributed import KilledWorker

        try:
            yield from super().results(task, count)
        except OtherVersion:
            raise ParlourError("A worker with another version of Parlour joined the cluster.") from None
        except (CancelledError, KilledWorker, OSError, ImportError, AttributeError) as error:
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
