"""Waking the open pages of a table when something changes there. Any thread may do so."""

import asyncio
from dataclasses import dataclass, field

from parlour.store import tables, talk
from parlour.tables.table import Table


@dataclass(eq=False)
class Subscription:
    """The changes that one open page has yet to hear of.

    `table` is the latest version if this server saved it, which spares reading it back.
    """

    woken: asyncio.Event = field(default_factory=asyncio.Event)
    topics: set[str] = field(default_factory=set)
    table: Table | None = None

    def wake(self, topic: str, table: Table | None = None) -> None:
        if topic == tables.TOPIC:
            # Of two pieces of news, either could be the later. Reading the table settles it.
            self.table = None if topic in self.topics else table
        self.topics.add(topic)
        self.woken.set()

    async def next_change(self) -> tuple[set[str], Table | None]:
        await self.woken.wait()
        self.woken.clear()
        news = self.topics, self.table
        self.topics, self.table = set(), None
        return news


class Subscribers:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.subscriptions: dict[str, set[Subscription]] = {}
        self.visits: set[str] = set()

    def subscribe(self, table_id: str) -> Subscription:
        self.loop = asyncio.get_running_loop()
        subscription = Subscription()
        self.subscriptions.setdefault(table_id, set()).add(subscription)
        return subscription

    def unsubscribe(self, table_id: str, subscription: Subscription) -> None:
        self.subscriptions[table_id].discard(subscription)
        if not self.subscriptions[table_id]:
            del self.subscriptions[table_id]

    def table_saved(self, table: Table) -> None:
        self.notify(table.id, tables.TOPIC, table)

    def notify(self, table_id: str, topic: str, table: Table | None = None) -> None:
        def wake() -> None:
            for subscription in self.subscriptions.get(table_id, ()):
                subscription.wake(topic, table)

        if self.loop is not None and table_id in self.subscriptions and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(wake)

    def notify_all(self) -> None:
        for table_id in list(self.subscriptions):
            self.notify(table_id, tables.TOPIC)
            self.notify(table_id, talk.TOPIC)
