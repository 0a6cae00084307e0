"""The open pages of one table. What they are told is made once, for all that are to be told the same."""

import asyncio
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from parlour.core import Json
from parlour.store import Message
from parlour.tables.head import Head
from parlour.tables.host import Host
from parlour.tables.table import Table
from parlour.web.play.connection import Connection, encoded
from parlour.web.play.regions import Regions
from parlour.web.play.updates import Shown, Update

MESSAGES_SHOWN = 100
FRAMES_A_MESSAGE = 12
"""A longer move takes several messages, so that it starts to play at once, and holds up no other table."""

Delivery = tuple[list[Connection], Json]


class Broadcast:
    """It belongs to the event loop, and leaves it only to read the database."""

    def __init__(self, host: Host, table_id: str) -> None:
        self.host = host
        self.table_id = table_id
        self.connections: dict[Connection, None] = {}
        self.regions = Regions()
        self.table: Table | None = None
        self.task: asyncio.Task[None] | None = None
        self.must_read_table = self.must_read_talk = False
        self.present: set[str] = set()
        self.presence: Json = {}
        self.chat: dict[int, Message] = {}

    def note_saved(self, table: Table) -> None:
        if self.table is None or table.version > self.table.version:
            self.table = table

    async def tell(self, hurried: bool) -> None:
        """Brings every page up to date. If `hurried`, none is sent passing scenes."""
        connections, new_lines = list(self.connections), []
        read_table, read_talk = self.must_read_table, self.must_read_talk
        self.must_read_table = self.must_read_talk = False
        if read_table:
            self.note_saved(await asyncio.to_thread(self.host.get, self.table_id))
        if read_talk:
            new_lines = await asyncio.to_thread(self.read_talk)
        table = self.table
        assert table is not None  # A page that joins has it read.
        answered = [each for each in connections if each.reply is not None]
        talk = self.talk(connections, table.head, new_lines)
        deliveries = self.deliveries(connections, table, hurried)
        # A page's first frame has a log, which may go far back, and so may one that another server saved.
        for group, news in await asyncio.to_thread(list, deliveries) if read_table else deliveries:
            text = encoded(news)
            for connection in group:
                own = news | {"talk": talk.pop(connection)} if connection in talk else news
                if connection.reply is not None:
                    connection.post_reply(own)
                else:
                    connection.post(text if own is news else encoded(own))
            if "frames" in news and news["frames"][-1]["passing"]:
                await asyncio.sleep(0)
        for connection, said in talk.items():
            connection.post(encoded({"talk": said}))
        for connection in answered:
            if connection.reply is not None:
                connection.post_reply({})

    def deliveries(self, connections: list[Connection], table: Table, hurried: bool) -> Iterator[Delivery]:
        head = table.head
        behind = [each for each in connections if each.shown.version < table.version]
        if not behind:
            return
        if head.status == "lobby":
            for connection in behind:
                connection.shown = replace(connection.shown, version=table.version)
            yield behind, {"lobby": head.names}
            return
        known = head.visitors.union(head.device_news)
        alike: dict[tuple[Shown, str, bool], list[Connection]] = {}
        for each in behind:
            visitor = each.visitor if each.visitor in known else ""  # All other spectators are alike.
            alike.setdefault((each.shown, visitor, each.animated and not hurried), []).append(each)
        update, clock = (
            Update(table, self.regions),
            {"now": time.time()} if head.deadline or head.vote else {},
        )
        for (shown, visitor, animated), group in alike.items():
            frames = update.frames(shown, visitor, animated)
            while some := list(islice(frames, FRAMES_A_MESSAGE)):
                yield group, {"frames": some, **clock}
            after = update.shown_after(shown, visitor)
            for connection in group:
                connection.shown = after
        update.finish()

    def read_talk(self) -> list[Message]:
        """Gives the lines of chat that are new. Two servers' lines may be committed out of their order."""
        self.present = self.host.talk.present(self.table_id)
        before, self.chat = self.chat, self.host.talk.messages(self.table_id, MESSAGES_SHOWN)
        return [message for number, message in self.chat.items() if number not in before]

    def talk(
        self, connections: list[Connection], head: Head, new_lines: list[Message]
    ) -> dict[Connection, Json]:
        """Who is here and what has been said, for the pages to which that is news."""

        def lines(messages: Iterable[Message]) -> list[Json]:
            return [
                {"seat": each.seat, "name": head.seats[each.seat].name, "text": each.text}
                for each in messages
            ]

        seated = [seat.visitor for seat in head.seats]
        present = [number for number, visitor in enumerate(seated) if visitor in self.present]
        presence = {"present": present, "spectators": len(self.present) - len(self.present & set(seated))}
        news = {**presence, "chat": lines(new_lines)} if new_lines or presence != self.presence else None
        self.presence = presence
        talk = dict.fromkeys(connections, news) if news else {}
        for connection in connections:
            if not connection.has_chat:
                connection.has_chat = True
                talk[connection] = {**presence, "chat": lines(self.chat.values()), "fresh_chat": True}
        return talk
