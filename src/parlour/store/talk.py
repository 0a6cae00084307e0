"""A table's chat, and who has it open."""

import contextlib
import time
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from parlour.store.database import Database, new_id
from parlour.store.room import ROW_BYTES
from parlour.store.schema import messages, presence, tables

TOPIC = "talk"
HEARTBEAT_SECONDS = 15
ABSENT_AFTER_SECONDS = 3 * HEARTBEAT_SECONDS


@dataclass(frozen=True)
class Message:
    seat: int
    text: str

    @property
    def size(self) -> int:
        return ROW_BYTES + len(self.text.encode())


class Talk:
    def __init__(self, database: Database) -> None:
        self.database = database

    def say(self, table_id: str, message: Message) -> None:
        grown = tables.update().where(tables.c.id == table_id).values(size=tables.c.size + message.size)
        self.add(messages, table_id, grown, seat=message.seat, text=message.text)

    def messages(self, table_id: str, most: int) -> dict[int, Message]:
        """The latest by their numbers, oldest first."""
        query = sa.select(messages).where(messages.c.table_id == table_id)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(messages.c.id.desc()).limit(most)).all()
        return {row.id: Message(row.seat, row.text) for row in reversed(rows)}

    def arrive(self, table_id: str, visitor: str) -> str:
        """Notes one open page, and gives the id to `leave` with."""
        visit = new_id()
        self.add(
            presence, table_id, id=visit, visitor=visitor, server=self.database.server, seen_at=time.time()
        )
        return visit

    def leave(self, visit: str) -> None:
        self.forget(presence.c.id == visit)

    def present(self, table_id: str) -> set[str]:
        with self.database.reading() as connection:
            return set(
                connection.scalars(sa.select(presence.c.visitor).where(presence.c.table_id == table_id))
            )

    def set_looking(self, visit: str, looking: bool) -> None:
        with self.database.writing() as connection:
            connection.execute(presence.update().where(presence.c.id == visit).values(looking=looking))

    def looking(self, table_id: str) -> set[str]:
        """Those of the visitors present whose page is in front, and not behind another or in a pocket."""
        query = sa.select(presence.c.visitor).where(presence.c.table_id == table_id, presence.c.looking)
        with self.database.reading() as connection:
            return set(connection.scalars(query))

    def heartbeat(self, visits: list[str]) -> set[str]:
        """Marks this server's pages as still open, and forgets any that no server has marked lately.

        Gives the tables that lost somebody.
        """
        now = time.time()
        if visits:
            with self.database.writing() as connection:
                connection.execute(presence.update().where(presence.c.id.in_(visits)).values(seen_at=now))
        return self.forget(presence.c.seen_at < now - ABSENT_AFTER_SECONDS)

    def forget_other_servers(self) -> None:
        self.forget(presence.c.server != self.database.server)

    def forget(self, condition: sa.ColumnElement[bool]) -> set[str]:
        with self.database.writing() as connection:
            left = set(connection.scalars(presence.delete().where(condition).returning(presence.c.table_id)))
            for table_id in left:
                self.database.announce(connection, table_id, TOPIC)
        return left

    def add(self, into: sa.Table, table_id: str, also: sa.Update | None = None, **values: object) -> None:
        # If the table has just been deleted, there is nobody to tell.
        with contextlib.suppress(IntegrityError), self.database.writing() as connection:
            connection.execute(into.insert(), {"table_id": table_id, **values})
            if also is not None:
                connection.execute(also)
            self.database.announce(connection, table_id, TOPIC)
