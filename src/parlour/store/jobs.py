"""What the studio's long jobs share. One server runs each, and any other can show it or end it."""

import time
from dataclasses import dataclass, field, fields
from typing import ClassVar, Generic, TypeVar

import sqlalchemy as sa

from parlour.store.database import Database, new_id, storable
from parlour.store.room import sender

RUNNING, STOPPING, DONE, FAILED = "running", "stopping", "done", "failed"
UNDER_WAY = (RUNNING, STOPPING)
SILENCE_SECONDS = 60
"""A job whose process has said nothing for this long was lost with it."""


@dataclass(frozen=True, kw_only=True)
class StoredJob:
    """Each field is a column. `pack` is a saved pack's id, or None for the stand-in."""

    id: str = field(default_factory=new_id)
    owner: str
    game: str
    pack: str | None
    planned: int
    status: str = RUNNING
    started_at: float = field(default_factory=time.time)
    seen_at: float = field(default_factory=time.time)

    @property
    def is_live(self) -> bool:
        return self.status in UNDER_WAY and self.seen_at > time.time() - SILENCE_SECONDS

    @property
    def is_done(self) -> bool:
        return self.status == DONE


Stored = TypeVar("Stored", bound=StoredJob)


class Jobs(Generic[Stored]):
    """The table of one kind of job. `progress` is the column that counts up to `planned`."""

    table: ClassVar[sa.Table]
    progress: ClassVar[str]
    kept_for_one_owner: ClassVar[int]
    row_type: type[Stored]

    def __init__(self, database: Database) -> None:
        self.database = database

    def enter(self, new: Stored) -> Stored:
        with self.database.writing() as connection:
            connection.execute(self.table.insert(), vars(new) | {"address": sender.get()})
        return new

    def beat(self, id: str, done: int) -> bool:
        """Records progress, and that the job is alive. Returns False once it has been stopped or deleted."""
        status = self.table.c.status
        update = self.table.update().where(self.table.c.id == id, status.in_(UNDER_WAY)).returning(status)
        with self.database.writing() as connection:
            found = connection.scalars(update.values({self.progress: done, "seen_at": time.time()})).all()
        return RUNNING in found

    def change(self, id: str, **changes: object) -> None:
        with self.database.writing() as connection:
            connection.execute(self.table.update().where(self.table.c.id == id).values(**changes))

    def delete(self, owner: str, id: str) -> None:
        with self.database.deleting() as connection:
            connection.execute(self.table.delete().where(self.one(owner, id)))

    def drop_oldest(self, owner: str) -> None:
        for each in self.where(self.table.c.owner == owner)[self.kept_for_one_owner :]:
            self.delete(owner, each.id)

    def get(self, owner: str, id: str) -> Stored | None:
        return next(iter(self.where(self.one(owner, id))), None)

    def of_pack(self, owner: str, game: str, pack: str | None) -> list[Stored]:
        return self.where(self.table.c.owner == owner, self.table.c.game == game, self.table.c.pack == pack)

    def live(self) -> list[Stored]:
        return [each for each in self.where(self.table.c.status.in_(UNDER_WAY)) if each.is_live]

    def where(self, *conditions: sa.ColumnElement[bool]) -> list[Stored]:
        """The latest first."""
        labels = sa.select(*(self.table.c[each.name] for each in fields(self.row_type)))
        with self.database.reading() as connection:
            rows = connection.execute(labels.where(*conditions).order_by(self.table.c.started_at.desc()))
            return [self.row_type(**row._asdict()) for row in rows]

    def one(self, owner: str, id: str) -> sa.ColumnElement[bool]:
        return (self.table.c.id == storable(id)) & (self.table.c.owner == owner)
