"""What a server does unasked: bots' moves, clocks, and clearing away abandoned tables.

Any server may do any of it, and doing it twice is harmless: a move is saved only at the position that it
was thought for.
"""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from parlour.host import manners, thinking
from parlour.host.entry import Author
from parlour.host.host import BOT_LEASE_SECONDS, Host
from parlour.host.refusals import NoSuchTable, NotNow
from parlour.host.table import Table
from parlour.host.workers import Workers
from parlour.store import StoreUnavailable

log = logging.getLogger(__name__)

QUICK_BOTS = ("random", "easy", "medium")
THINKING_SECONDS = 0.8
LEAST_THINKING_SECONDS = 0.05
ROUND_SECONDS = 0.5
EXPIRY_ROUND_SECONDS = 600
TABLES_A_ROUND = 200
REST_FOR_WORK = 20
BUSY_SECONDS = 1


@contextmanager
def carrying_on() -> Iterator[None]:
    """Nobody waits on this work. If it fails the table stays due, and a later round tries again."""
    try:
        yield
    except (NoSuchTable, NotNow):
        pass
    except StoreUnavailable as error:
        log.warning("%s", error)
    except Exception:
        log.exception("A table could not be attended to.")


class Steward:
    def __init__(self, host: Host, gone: Callable[[str], None], expire_days: float | None = None) -> None:
        self.host = host
        self.gone = gone
        self.expire_days = expire_days
        # Quick bots have a process to themselves, so that they never queue behind a search.
        self.quick = Workers(1, niceness=2)
        self.deep = Workers(min(max((os.cpu_count() or 2) - 1, 1), 4), niceness=10)
        self.coach = Workers(1, niceness=10)
        self.saving = ThreadPoolExecutor(2, "steward")
        self.saving_at_leisure = ThreadPoolExecutor(1, "leisure")
        self.stop = threading.Event()
        self.busy_until = 0.0
        host.observers += [self.note_people, self.wake_bot]

    def run(self) -> None:
        next_expiry = 0.0
        # On starting, no lease is waited out: it is most likely this server's own, from before a restart.
        ahead = BOT_LEASE_SECONDS
        while not self.stop.is_set():
            with carrying_on():
                self.attend_to_due(time.time() + ahead)
                ahead = 0
                if self.expire_days and time.time() >= next_expiry:
                    next_expiry = time.time() + EXPIRY_ROUND_SECONDS
                    for table_id in self.host.tables.delete_abandoned(
                        time.time() - self.expire_days * 86_400
                    ):
                        self.gone(table_id)
            self.stop.wait(ROUND_SECONDS)

    def attend_to_due(self, by: float) -> None:
        for table_id in self.host.tables.due(by, TABLES_A_ROUND):
            with carrying_on():
                if self.host.tables.claim(table_id, by, time.time() + BOT_LEASE_SECONDS):
                    table = self.host.get(table_id)
                    if table.head.bot_to_act:
                        self.wake_bot(table)
                    else:
                        self.host.change(table_id, manners.check_clock)

    def wake_bot(self, table: Table) -> None:
        level, position = table.head.bot_to_act, (table.id, table.head.tip)
        if level is None or position in self.host.thinking or self.stop.is_set():
            return
        with carrying_on():
            workers = self.quick if level in QUICK_BOTS else self.deep
            # The more searches are waiting, the shorter each is.
            seconds = max(THINKING_SECONDS / (1 + len(workers.jobs) // workers.size), LEAST_THINKING_SECONDS)
            name = self.host.bots.get(level, "medium")  # The host's own bot may be gone after a restart.
            future = workers.submit(thinking.bot_actions, thinking.Parcel.of(table.state), name, seconds)
            self.host.thinking.add(position)
            threads, save = self.saving, self.save
            if not table.head.attended:
                threads, save = self.saving_at_leisure, self.save_at_leisure
            future.add_done_callback(lambda done: self.stop.is_set() or threads.submit(save, *position, done))

    def save(self, table_id: str, tip: int, thought: Future[list[int]]) -> None:
        def play(table: Table) -> None:
            if table.head.tip != tip or not table.head.bot_to_act:
                raise NotNow("The table has moved on.")
            for action in thought.result():
                if table.head.bot_to_act:
                    table.play(action, Author.BOT)
            table.follow_orders()

        with carrying_on():
            self.host.change(table_id, play)
        self.host.thinking.discard((table_id, tip))

    def save_at_leisure(self, table_id: str, tip: int, thought: Future[list[int]]) -> None:
        """Bots that wait for nobody would otherwise take all the time that the server has for people."""
        started = time.thread_time()
        self.save(table_id, tip, thought)
        if time.monotonic() < self.busy_until:
            self.stop.wait(REST_FOR_WORK * (time.thread_time() - started))

    def note_people(self, table: Table) -> None:
        if table.head.attended:
            self.busy_until = time.monotonic() + BUSY_SECONDS

    def close(self) -> None:
        self.stop.set()
        for workers in (self.quick, self.deep, self.coach):
            workers.close()
        for threads in (self.saving, self.saving_at_leisure):
            threads.shutdown(cancel_futures=True)
