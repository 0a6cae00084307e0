"""The studio's simulations, and their reports."""

from dataclasses import dataclass

import sqlalchemy as sa

from parlour.core import Json
from parlour.store.database import pack_json, unpack_json
from parlour.store.jobs import DONE, FAILED, RUNNING, STOPPING, Jobs, StoredJob
from parlour.store.schema import simulations


@dataclass(frozen=True, kw_only=True)
class Simulation(StoredJob):
    """`summary` is its first finding, or why it failed."""

    title: str
    version: int | None
    played: int = 0
    summary: str = ""


class Simulations(Jobs[Simulation]):
    table = simulations
    progress = "played"
    kept_for_one_owner = 50
    row_type = Simulation

    def add(
        self, owner: str, game: str, pack: str | None, title: str, planned: int, version: int | None = None
    ) -> Simulation:
        return self.enter(
            Simulation(owner=owner, game=game, pack=pack, title=title, planned=planned, version=version)
        )

    def finish(self, id: str, played: int, summary: str, report: Json | None) -> None:
        ending = {"status": FAILED} if report is None else {"status": DONE, "report": pack_json(report)}
        self.change(id, played=played, summary=summary, **ending)

    def stop(self, owner: str, id: str) -> None:
        """Asks for a report on the games so far."""
        running = simulations.update().where(self.one(owner, id), simulations.c.status == RUNNING)
        with self.database.writing() as connection:
            connection.execute(running.values(status=STOPPING))

    def report(self, owner: str, id: str) -> Json | None:
        """Its `page`, with what the page's buttons need. Release 9da9641 stored the page alone."""
        with self.database.reading() as connection:
            blob = connection.scalar(sa.select(simulations.c.report).where(self.one(owner, id)))
        stored = None if blob is None else unpack_json(blob)
        return {"page": stored} if isinstance(stored, str) else stored
