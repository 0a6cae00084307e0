"""A server's background work: bots' moves and clocks.

Any server may do any of it, and doing it twice is harmless: a move is saved only at the position that it
was chosen for.
"""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

from parlour.tables import absence, bot_jobs, votes
from parlour.tables.admission import QUICK_BOTS, BotMove
from parlour.tables.errors import NotNow, logging_errors
from parlour.tables.fair_queue import FairQueue
from parlour.tables.host import BOT_LEASE_SECONDS, Host
from parlour.tables.table import Table
from parlour.workers import local_cores

THINKING_SECONDS = 0.8
LEAST_THINKING_SECONDS = 0.05
ROUND_SECONDS = 0.5
TABLES_A_ROUND = 200
REST_FOR_WORK = 20
BUSY_SECONDS = 1


def check_deadlines(table: Table) -> None:
    votes.check_deadline(table)
    absence.check_clock(table)


class Scheduler:
    def __init__(self, host: Host) -> None:
        self.host = host
        # Quick bots have a process to themselves, so that they never queue behind a search.
        self.quick = FairQueue(1, niceness=2)
        self.deep = FairQueue(min(max(local_cores() - 1, 1), 4), niceness=10)
        self.coach = FairQueue(min(max(local_cores(), 2), 4), niceness=10)
        self.saving = ThreadPoolExecutor(2, "scheduler")
        self.saving_in_background = ThreadPoolExecutor(1, "background")
        self.stop = threading.Event()
        self.busy_until = 0.0
        host.observers += [self.note_people, self.ask_bot]

    def run(self) -> None:
        # On starting, no lease is waited out: it is most likely this server's own, from before a restart.
        ahead = BOT_LEASE_SECONDS
        while not self.stop.is_set():
            with logging_errors():
                self.handle_due(time.time() + ahead)
                ahead = 0
            self.stop.wait(ROUND_SECONDS)

    def handle_due(self, by: float) -> None:
        for table_id in self.host.tables.due(by, TABLES_A_ROUND):
            with logging_errors():
                if self.host.tables.claim(table_id, by, time.time() + BOT_LEASE_SECONDS):
                    table = self.host.get(table_id)
                    if table.head.bot_to_act and not votes.is_overdue(table):
                        self.ask_bot(table)
                    else:
                        self.host.change(table_id, check_deadlines)

    def ask_bot(self, table: Table) -> None:
        head = table.head
        level, position = head.bot_to_act, (table.id, head.tip)
        if level is None or position in self.host.thinking or self.stop.is_set():
            return
        with logging_errors():
            workers = self.quick if level in QUICK_BOTS else self.deep
            # The more searches are waiting, the shorter each is.
            seconds = max(
                THINKING_SECONDS / (1 + workers.ahead_of(head.attended) // workers.size),
                LEAST_THINKING_SECONDS,
            )
            name = self.host.bots.get(level, "medium")  # The host's own bot may be gone after a restart.
            future = workers.submit(
                head.address,
                head.attended,
                bot_jobs.bot_actions,
                bot_jobs.SerializedState.of(table.state),
                name,
                seconds,
            )
            self.host.thinking[position] = BotMove(head.address, level in QUICK_BOTS, head.attended)
            threads, save = self.saving, self.save
            if not head.attended:
                threads, save = self.saving_in_background, self.save_in_background
            future.add_done_callback(lambda done: self.stop.is_set() or threads.submit(save, *position, done))

    def save(self, table_id: str, tip: int, thought: Future[list[int]]) -> None:
        def play(table: Table) -> None:
            if table.head.tip != tip or not table.head.bot_to_act:
                raise NotNow("The table has moved on.")
            for action in thought.result():
                if table.head.bot_to_act:
                    table.play_for_bot(action)
            table.follow_orders()

        with logging_errors():
            self.host.change(table_id, play)
        self.host.thinking.pop((table_id, tip), None)

    def save_in_background(self, table_id: str, tip: int, thought: Future[list[int]]) -> None:
        """Saves a move at a table of bots alone, and then rests if people are playing, to leave them time."""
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
        for threads in (self.saving, self.saving_in_background):
            threads.shutdown(cancel_futures=True)
