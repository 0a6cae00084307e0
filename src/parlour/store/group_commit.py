"""Writes that wait together commit together, since waiting for the disk is most of a small write."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future

import sqlalchemy as sa

from parlour.store.database import Database

Write = Callable[[sa.Connection], bool]
"""Says whether it applied. One that does not must change nothing, and one that raises fails its whole group."""


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.waiting: deque[tuple[Write, Future[bool]]] = deque()
        self.turn = threading.Lock()

    def run(self, write: Write) -> bool:
        """Returns once the write is on disk. Whichever thread has the turn commits for all that wait."""
        if self.database.is_shared:  # PostgreSQL has many writers, and groups their commits itself.
            with self.database.writing() as connection:
                return write(connection)
        outcome: Future[bool] = Future()
        self.waiting.append((write, outcome))
        with self.turn:
            if not outcome.done():
                self.commit([self.waiting.popleft() for _ in range(len(self.waiting))])
        return outcome.result()

    def commit(self, group: list[tuple[Write, Future[bool]]]) -> None:
        try:
            with self.database.writing() as connection:
                results = [write(connection) for write, _ in group]
        except BaseException as error:
            for _, outcome in group:
                outcome.set_exception(error)
        else:
            for (_, outcome), result in zip(group, results, strict=True):
                outcome.set_result(result)
