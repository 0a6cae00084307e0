"""Every table that has a page open on this server, and how each comes to hear of a change."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from parlour.store import tables, talk
from parlour.tables.host import Host
from parlour.tables.table import Table
from parlour.web.play.broadcast import Broadcast
from parlour.web.play.connection import ChangedHands, Connection

CROWD = 5
"""The server is behind while so many tables wait to be saved or drawn. With a few it is never hurried."""
SAVING_THREADS = 16


class Broadcasts:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.loop: asyncio.AbstractEventLoop | None = None
        self.open: dict[str, Broadcast] = {}
        self.waiting: set[Broadcast] = set()
        self.saving = ThreadPoolExecutor(SAVING_THREADS, "saving")

    # From any thread.

    def table_saved(self, table: Table) -> None:
        if table.id in self.open:
            self.soon(self.hear, table.id, tables.TOPIC, table)

    def notify(self, table_id: str, topic: str) -> None:
        if table_id in self.open:
            self.soon(self.hear, table_id, topic)

    def notify_all(self) -> None:
        for table_id in list(self.open):
            self.notify(table_id, tables.TOPIC)
            self.notify(table_id, talk.TOPIC)

    def pages(self) -> list[Connection]:
        return [page for broadcast in list(self.open.values()) for page in list(broadcast.connections)]

    def visits(self) -> list[str]:
        return [page.visit for page in self.pages() if page.visit is not None]

    def check_devices(self, pages: list[Connection] | None = None) -> None:
        """Ends the pages whose devices are no longer the visitors that they were. It reads the database."""
        if pages := pages or self.pages():
            visitors = self.host.devices.visitors({page.device for page in pages})
            for page in pages:
                if visitors[page.device] != page.visitor:
                    self.soon(page.fail, ChangedHands())

    def soon(self, job: Callable[..., None], *arguments: object) -> None:
        if self.loop is not None and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(job, *arguments)

    def close(self) -> None:
        self.saving.shutdown(cancel_futures=True)

    # On the event loop.

    def join(self, table_id: str, connection: Connection) -> None:
        self.loop = asyncio.get_running_loop()
        if table_id not in self.open:
            self.open[table_id] = Broadcast(self.host, table_id)
        self.open[table_id].connections[connection] = None
        self.hear(table_id, tables.TOPIC)
        self.hear(table_id, talk.TOPIC)

    def leave(self, table_id: str, connection: Connection) -> None:
        broadcast = self.open[table_id]
        del broadcast.connections[connection]
        if not broadcast.connections:
            del self.open[table_id]

    def hear(self, table_id: str, topic: str, saved: Table | None = None) -> None:
        """`saved` is the table if this server saved it, which spares reading it back."""
        if (broadcast := self.open.get(table_id)) is None:
            return
        if saved is not None:
            broadcast.note_saved(saved)
        elif topic == tables.TOPIC:
            broadcast.must_read_table = True
        else:
            broadcast.must_read_talk = True
        self.waiting.add(broadcast)
        if broadcast.task is None:
            broadcast.task = asyncio.create_task(self.attend_to(broadcast))

    async def attend_to(self, broadcast: Broadcast) -> None:
        while broadcast in self.waiting:
            hurried = len(self.waiting) + len(self.host.saving) >= CROWD
            self.waiting.remove(broadcast)
            try:
                await broadcast.tell(hurried)
            except Exception as error:
                for connection in broadcast.connections:
                    connection.fail(error)
        broadcast.task = None

    def drop_stalled(self) -> None:
        for broadcast in self.open.values():
            for connection in broadcast.connections:
                connection.check_progress()
