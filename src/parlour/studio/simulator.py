"""Playing the studio's simulations, in processes of low priority."""

import contextlib
import logging
import threading
import time

from parlour.core import ParlourError
from parlour.lab.report import Report
from parlour.lab.runners import ProcessRunner, Runner
from parlour.lab.study import Study
from parlour.store import Database, StoreUnavailable
from parlour.store.simulations import Simulations
from parlour.tables.errors import TooMuch
from parlour.tables.limits import Limits
from parlour.workers import local_cores

log = logging.getLogger(__name__)

MOST_JOBS = 4
NICENESS = 10
BEAT_SECONDS = 0.5
PARTING_SECONDS = 5


class Simulator:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.store = Simulations(database)
        self.limits = limits
        self.closing = threading.Event()
        self.threads: list[threading.Thread] = []

    def start(self, owner: str, pack: str | None, pack_title: str, title: str, study: Study) -> str:
        # It is entered before the others are counted, so servers that race cannot pass the limit together.
        id = self.store.add(owner, study.match.game.id, pack, title, study.planned)
        others = [each for each in self.store.live() if each.id != id]
        if refusal := self.refusal(owner, [each.owner for each in others]):
            self.store.delete(owner, id)
            raise TooMuch(refusal)
        self.store.drop_oldest(owner)
        thread = threading.Thread(target=self.run, args=(id, study, pack_title), daemon=True)
        self.threads = [*filter(threading.Thread.is_alive, self.threads), thread]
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

    def run(self, id: str, study: Study, pack_title: str) -> None:
        page = None
        try:
            with ProcessRunner(min(local_cores(), MOST_JOBS), NICENESS) as runner:
                threading.Thread(target=self.keep_in_touch, args=(id, study, runner), daemon=True).start()
                study.run(runner)
            report = Report(study)
            page, summary = report.to_html(pack_title), report.headline()
        except ParlourError as error:
            summary = str(error)
        except Exception:
            log.exception("A simulation failed.")
            summary = "A fault in Parlour stopped it. The server's log has the details."
        with contextlib.suppress(StoreUnavailable):  # It is then shown as lost.
            self.store.finish(id, study.tally.games, summary, page)

    def keep_in_touch(self, id: str, study: Study, runner: Runner) -> None:
        """Reports progress, and stops the games when asked to, at the time limit, or when the server closes."""
        deadline = time.monotonic() + self.limits.simulation_seconds
        while not runner.stop.wait(BEAT_SECONDS):
            if self.closing.is_set() or time.monotonic() > deadline:
                break
            with contextlib.suppress(StoreUnavailable):
                if not self.store.beat(id, study.tally.games):
                    break
        runner.stop.set()

    def close(self) -> None:
        """What has been played is kept as a report."""
        self.closing.set()
        for thread in self.threads:
            thread.join(PARTING_SECONDS)
