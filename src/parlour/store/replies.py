"""The replies to recent requests, kept so that a repeat of one is answered without acting again."""

import time
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from parlour.store.database import Database
from parlour.store.schema import replies

MOST_KEPT = 20_000
KEPT_SECONDS = 86_400


@dataclass(frozen=True)
class Claim:
    """`reply` is None until the request has been carried out."""

    claimed_at: float
    reply: bytes | None


class Replies:
    def __init__(self, database: Database) -> None:
        self.database = database

    def claim(self, request: str) -> bool:
        """True for the one caller, on any server, that is to carry the request out. It drops old replies."""
        now = time.time()
        insert = (postgresql.insert if self.database.is_shared else sqlite.insert)(replies)
        insert = insert.values(request=request, claimed_at=now).on_conflict_do_nothing()
        with self.database.writing() as connection:
            number = connection.scalar(insert.returning(replies.c.number))
            if number is None:
                return False
            old = (replies.c.number <= number - MOST_KEPT) | (replies.c.claimed_at < now - KEPT_SECONDS)
            connection.execute(replies.delete().where(old))
        return True

    def get(self, request: str) -> Claim | None:
        query = sa.select(replies.c.claimed_at, replies.c.reply).where(replies.c.request == request)
        with self.database.reading() as connection:
            row = connection.execute(query).first()
        return Claim(*row) if row else None

    def keep(self, request: str, reply: bytes) -> None:
        with self.database.writing() as connection:
            connection.execute(replies.update().where(replies.c.request == request).values(reply=reply))

    def release(self, request: str) -> None:
        """Gives up a claim that has no reply, so that the request can be claimed again."""
        with self.database.writing() as connection:
            connection.execute(
                replies.delete().where(replies.c.request == request, replies.c.reply.is_(None))
            )
