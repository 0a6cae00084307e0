"""Hints during a game, and its review afterwards."""

import math
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from parlour.core import Json, State
from parlour.core.record import Record
from parlour.store.room import sender
from parlour.tables import bot_jobs, review
from parlour.tables.errors import NotAllowed, NotNow, TooMuch
from parlour.tables.fair_queue import FairQueue
from parlour.tables.host import Host
from parlour.tables.scheduler import Scheduler
from parlour.tables.table import Table

HINT_SECONDS = 1.0


def states(record: Record) -> Iterator[State]:
    """The state before each move, and then the last."""
    yield record.opening[-1].state
    yield from (move.scenes[-1].state for move in record.moves)


class Coach:
    """Its methods wait for a worker, so they are called from a thread."""

    def __init__(self, host: Host, scheduler: Scheduler) -> None:
        self.host = host
        self.scheduler = scheduler
        self.lock = threading.Lock()
        self.waiting: dict[str, list[str]] = {"hint": [], "review": []}

    @contextmanager
    def place_in_line(self, kind: str) -> Iterator[None]:
        """One address may take half of the places."""
        addresses, most = self.waiting[kind], self.host.limits.coach_jobs
        with self.lock:
            if len(addresses) >= most or addresses.count(sender.get()) >= math.ceil(most / 2):
                raise TooMuch("The coach is busy with other players. Ask again in a moment.")
            addresses.append(sender.get())
        try:
            yield
        finally:
            addresses.remove(sender.get())

    def hint(self, table: Table, seat: int) -> tuple[tuple[str, ...], float]:
        if not table.head.allows_hints:
            raise NotAllowed("Hints are off at this table.")
        if table.head.prompt_for(seat) is None:
            raise NotNow("It is not your move.")
        with self.place_in_line("hint"):
            sent = bot_jobs.SerializedState.of(table.state)
            return self.scheduler.deep.submit(sender.get(), True, bot_jobs.hint, sent, HINT_SECONDS).result()

    def review(self, table_id: str, record: Record, seat: int) -> Json:
        """`chances` over time, and the seat's `worst` moves. Each is worked out once, and kept."""
        kept = self.host.tables.review(table_id) or {}
        kept.pop("worst", None)  # These were not checked against the noise, and are worked out again.
        mistakes = kept.setdefault("mistakes", {})
        if str(seat) not in mistakes:
            workers = self.scheduler.coach
            with self.place_in_line("review"):
                worst = ask_for_worst_moves(workers, record, seat)
                if "chances" not in kept:
                    kept["chances"] = ask_for_chances(workers, record).result()
                mistakes[str(seat)] = worst.result()
            self.host.tables.keep_review(table_id, kept)
        return {"chances": kept["chances"], "worst": mistakes[str(seat)]}


def ask_for_chances(workers: FairQueue, record: Record) -> Future[list[Json]]:
    numbered = list(enumerate(states(record)))
    settled = [(number, state) for number, state in numbered[:-1] if not state.mid_move()]
    spaced = [*settled[:: math.ceil(len(settled) / review.MOST_POINTS) or 1], numbered[-1]]
    points = [(number, state.snapshot()) for number, state in spaced]
    return workers.submit(sender.get(), True, review.chances, bot_jobs.pickled(record.game), points)


def ask_for_worst_moves(workers: FairQueue, record: Record, seat: int) -> Future[list[Json]]:
    decisions = [
        review.Decision(number, before.snapshot(), move.action)
        for number, (before, move) in enumerate(zip(states(record), record.moves, strict=False))
        if move.seat == seat and not move.covered and len(before.legal_actions()) > 1
    ]
    return workers.submit(sender.get(), True, review.worst_moves, bot_jobs.pickled(record.game), decisions)
