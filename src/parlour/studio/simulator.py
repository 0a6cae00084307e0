"""Running the studio's jobs for the lab, each in processes of low priority, apart from the tables."""

import contextlib
import logging
import signal
import threading
import time

from parlour.core import ParlourError
from parlour.lab.runners import runner_for
from parlour.store import Database, StoreUnavailable
from parlour.store.room import Room
from parlour.store.simulations import Simulations
from parlour.studio.job_control import admit, reported
from parlour.studio.lab_jobs import Job
from parlour.tables.errors import TooMuch
from parlour.tables.limits import Limits
from parlour.workers import WorkerPool, local_cores

log = logging.getLogger(__name__)

MOST_JOBS = 4
NICENESS = 10
PARTING_SECONDS = 20
FAULT = "A fault in Parlour stopped it. The server's log has the details."
TURNED_OFF = "This server runs no simulations. Download the pack, and use `parlour simulate`."
OWNER_IS_BUSY = "You have a simulation running. Wait for it, or stop it."
SERVER_IS_BUSY = "The server is busy with other people's simulations. Try again in a few minutes."


def lead(location: str, id: str, job: Job, seconds: float) -> None:
    """Runs a job, in the process that leads it."""
    with (
        contextlib.closing(Database(location)) as database,
        runner_for(min(local_cores(), MOST_JOBS)) as runner,
    ):
        # A supervisor may send it to every process.
        signal.signal(signal.SIGTERM, lambda *_: runner.stop.set())
        store = Simulations(database)
        with reported(store, id, runner.stop, seconds) as progress:
            runner.tick = progress.tick
            try:
                written = job.run(runner, seconds)
                store.finish(id, progress.done, written.summary, written.report)
            except ParlourError as error:
                store.finish(id, progress.done, str(error), None)


class Simulator:
    def __init__(self, room: Room, location: str, limits: Limits) -> None:
        self.store = Simulations(room.database)
        self.room, self.location, self.limits = room, location, limits
        self.running: dict[threading.Thread, tuple[str, str]] = {}

    def start(self, owner: str, pack: str | None, job: Job) -> str:
        if not self.limits.simulations:
            raise TooMuch(TURNED_OFF)
        self.room.require(1)
        game = job.match.game
        new = self.store.add(owner, game.id, pack, job.title, job.planned, game.pack.version or None)
        admit(self.store, new, self.limits.simulations, OWNER_IS_BUSY, SERVER_IS_BUSY)
        self.store.drop_oldest(owner)
        thread = threading.Thread(target=self.run, args=(new.id, job), daemon=True)
        self.running[thread] = owner, new.id
        thread.start()
        return new.id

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
