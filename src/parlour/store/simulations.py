"""Simulations and their reports. One server plays each, and any other can show it or ask it to stop."""

import time
from dataclasses import dataclass, fields

import sqlalchemy as sa

from parlour.core import Json
from parlour.store.database import Database, new_id, pack_json, storable, unpack_json
from parlour.store.room import sender
from parlour.store.schema import simulations

RUNNING, STOPPING, DONE, FAILED = "running", "stopping", "done", "failed"
SILENCE_SECONDS = 60
"""A simulation whose server has said nothing for this long was lost with it."""
KEPT_FOR_ONE_OWNER = 50


@dataclass(frozen=True)
class Simulation:
    """`pack` is a saved pack's id, or None for the stand-in. `summary` is its first finding, or why it failed."""

    id: str
    owner: str
    game: str
    pack: str | None
    title: str
    planned: int
    played: int
    status: str
    summary: str
    started_at: float
    seen_at: float
    version: int | None = None

    @property
    def is_live(self) -> bool:
        return self.status in (RUNNING, STOPPING) and self.seen_at > time.time() - SILENCE_SECONDS

    @property
    def has_report(self) -> bool:
        return self.status == DONE


LABELS = sa.select(*(simulations.c[each.name] for each in fields(Simulation)))
LATEST_FIRST = simulations.c.started_at.desc()


class Simulations:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(
        self, owner: str, game: str, pack: str | None, title: str, planned: int, version: int | None = None
    ) -> str:
        now = time.time()
        new = Simulation(new_id(), owner, game, pack, title, planned, 0, RUNNING, "", now, now, version)
        with self.database.writing() as connection:
            connection.execute(simulations.insert(), vars(new) | {"address": sender.get()})
        return new.id

    def drop_oldest(self, owner: str) -> None:
        theirs = sa.select(simulations.c.id).where(simulations.c.owner == owner).order_by(LATEST_FIRST)
        self.write(simulations.delete().where(simulations.c.id.in_(theirs.offset(KEPT_FOR_ONE_OWNER))))

    def beat(self, id: str, played: int) -> bool:
        """Records progress. Returns False once the simulation has been stopped or deleted."""
        update = simulations.update().where(simulations.c.id == id, simulations.c.status == RUNNING)
        return self.write(update.values(played=played, seen_at=time.time()))

    def finish(self, id: str, played: int, summary: str, report: Json | None) -> None:
        ending = {"status": FAILED} if report is None else {"status": DONE, "report": pack_json(report)}
        update = simulations.update().where(simulations.c.id == id)
        self.write(update.values(played=played, summary=summary, **ending))

    def stop(self, owner: str, id: str) -> None:
        self.write(
            simulations.update()
            .where(one(owner, id), simulations.c.status == RUNNING)
            .values(status=STOPPING)
        )

    def delete(self, owner: str, id: str) -> None:
        with self.database.deleting() as connection:
            connection.execute(simulations.delete().where(one(owner, id)))

    def get(self, owner: str, id: str) -> Simulation | None:
        return next(iter(self.where(one(owner, id))), None)

    def report(self, owner: str, id: str) -> Json | None:
        """Its `page`, with what the page's buttons need. Release 9da9641 stored the page alone."""
        with self.database.reading() as connection:
            blob = connection.execute(sa.select(simulations.c.report).where(one(owner, id))).scalar()
        stored = None if blob is None else unpack_json(blob)
        return {"page": stored} if isinstance(stored, str) else stored

    def of_pack(self, owner: str, game: str, pack: str | None) -> list[Simulation]:
        return self.where(
            simulations.c.owner == owner, simulations.c.game == game, simulations.c.pack == pack
        )

    def live(self) -> list[Simulation]:
        return [each for each in self.where(simulations.c.status.in_((RUNNING, STOPPING))) if each.is_live]

    def where(self, *conditions: sa.ColumnElement[bool]) -> list[Simulation]:
        with self.database.reading() as connection:
            return [
                Simulation(*row)
                for row in connection.execute(LABELS.where(*conditions).order_by(LATEST_FIRST))
            ]

    def write(self, statement: sa.Update | sa.Delete) -> bool:
        with self.database.writing() as connection:
            return connection.execute(statement).rowcount > 0


def one(owner: str, id: str) -> sa.ColumnElement[bool]:
    return (simulations.c.id == storable(id)) & (simulations.c.owner == owner)
