"""Waking the open pages of a table when something changes there. Any thread may do so."""

import asyncio
from dataclasses import dataclass, field

from parlour.host.table import Table
from parlour.store import tables, talk


@dataclass(eq=False)
class Bell:
    """One page's. `table` is the latest version, where this server saved it and so need not read it."""

    rung: asyncio.Event = field(default_factory=asyncio.Event)
    topics: set[str] = field(default_factory=set)
    table: Table | None = None

    def ring(self, topic: str, table: Table | None = None) -> None:
        if topic == tables.TOPIC:
            # Of two pieces of news, either could be the later. Reading the table settles it.
            self.table = None if topic in self.topics else table
        self.topics.add(topic)
        self.rung.set()

    async def answer(self) -> tuple[set[str], Table | None]:
        await self.rung.wait()
        self.rung.clear()
        news = self.topics, self.table
        self.topics, self.table = set(), None
        return news


class Rooms:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.bells: dict[str, set[Bell]] = {}
        self.visits: set[str] = set()

    def enter(self, table_id: str) -> Bell:
        self.loop = asyncio.get_running_loop()
        bell = Bell()
        self.bells.setdefault(table_id, set()).add(bell)
        return bell

    def leave(self, table_id: str, bell: Bell) -> None:
        self.bells[table_id].discard(bell)
        if not self.bells[table_id]:
            del self.bells[table_id]

    def table_saved(self, table: Table) -> None:
        self.stir(table.id, tables.TOPIC, table)

    def stir(self, table_id: str, topic: str, table: Table | None = None) -> None:
        def ring() -> None:
            for bell in self.bells.get(table_id, ()):
                bell.ring(topic, table)

        if self.loop is not None and table_id in self.bells and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(ring)

    def stir_all(self) -> None:
        for table_id in list(self.bells):
            self.stir(table_id, tables.TOPIC)
            self.stir(table_id, talk.TOPIC)
