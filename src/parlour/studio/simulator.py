"""Running the studio's jobs for the lab, each in processes of low priority, apart from the tables."""

import contextlib
import logging
import signal
import threading
import time

from parlour.core import ParlourError
from parlour.lab.runners import Runner, runner_for
from parlour.store import Database, StoreUnavailable
from parlour.store.room import Room
from parlour.store.simulations import Simulations
from parlour.studio.lab_jobs import Job
from parlour.tables.errors import TooMuch
from parlour.tables.limits import Limits
from parlour.workers import WorkerPool, local_cores

log = logging.getLogger(__name__)

MOST_JOBS = 4
NICENESS = 10
BEAT_SECONDS = 0.5
PARTING_SECONDS = 20
FAULT = "A fault in Parlour stopped it. The server's log has the details."


class Run:
    """A job in the process that leads it, which reports to the database and takes its orders from there."""

    def __init__(self, store: Simulations, id: str, runner: Runner) -> None:
        self.store, self.id, self.runner = store, id, runner
        self.played = 0
        self.finished = threading.Event()
        runner.tick = self.count

    def count(self) -> None:
        self.played += 1

    def keep_in_touch(self, seconds: float) -> None:
        """Reports progress until the report is written, and stops the games when asked to or at the time limit."""
        deadline = time.monotonic() + seconds
        while not self.finished.wait(BEAT_SECONDS):
            with contextlib.suppress(StoreUnavailable):
                if not self.store.beat(self.id, self.played):
                    self.runner.stop.set()
            if time.monotonic() > deadline:
                self.runner.stop.set()


def lead(location: str, id: str, job: Job, seconds: float) -> None:
    with (
        contextlib.closing(Database(location)) as database,
        runner_for(min(local_cores(), MOST_JOBS)) as runner,
    ):
        run = Run(Simulations(database), id, runner)
        signal.signal(
            signal.SIGTERM, lambda *_: runner.stop.set()
        )  # A supervisor may send it to every process.
        threading.Thread(target=run.keep_in_touch, args=(seconds,), daemon=True).start()
        try:
            written = job.run(runner, seconds)
            run.store.finish(id, run.played, written.summary, written.report)
        except ParlourError as error:
            run.store.finish(id, run.played, str(error), None)
        finally:
            run.finished.set()


class Simulator:
    def __init__(self, room: Room, location: str, limits: Limits) -> None:
        self.store = Simulations(room.database)
        self.room, self.location, self.limits = room, location, limits
        self.running: dict[threading.Thread, tuple[str, str]] = {}

    def start(self, owner: str, pack: str | None, job: Job) -> str:
        self.room.require(1)
        # It is entered before the others are counted, so servers that race cannot pass the limit together.
        id = self.store.add(
            owner, job.match.game.id, pack, job.title, job.planned, job.match.game.pack.version or None
        )
        others = [each for each in self.store.live() if each.id != id]
        if refusal := self.refusal(owner, [each.owner for each in others]):
            self.store.delete(owner, id)
            raise TooMuch(refusal)
        self.store.drop_oldest(owner)
        thread = threading.Thread(target=self.run, args=(id, job), daemon=True)
        self.running[thread] = owner, id
        thread.start()
        return id

    def refusal(self, owner: str, busy_for: list[str]) -> str | None:
        if not self.limits.simulations:
            return "This server runs no simulations. Download the pack, and use `parlour simulate`."
        if owner in busy_for:
            return "You have a simulation running. Wait for it, or stop it."
        if len(busy_for) >= self.limits.simulations:
            return "The server is busy with other people's simulations. Try again in a few minutes."
        return None

    def run(self, id: str, job: Job) -> None:
        try:
            with contextlib.closing(WorkerPool(1, NICENESS)) as pool:
                pool.submit(lead, self.location, id, job, self.limits.simulation_seconds).result()
        except Exception:
            log.exception("A simulation failed.")
            with contextlib.suppress(StoreUnavailable):  # It is then shown as lost.
                self.store.finish(id, 0, FAULT, None)
        finally:
            del self.running[threading.current_thread()]

    def close(self) -> None:
        """What has been played is kept as a report."""
        running, deadline = self.running.copy(), time.monotonic() + PARTING_SECONDS
        for owner, id in running.values():
            with contextlib.suppress(StoreUnavailable):
                self.store.stop(owner, id)
        for thread in running:
            thread.join(max(0.0, deadline - time.monotonic()))
