"""The WebSocket by which a table's pages hear of changes. They act by POST, and here say only whether
somebody is looking at them."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import islice

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from parlour.core import Json, ParlourError
from parlour.store import StoreUnavailable, tables, talk
from parlour.tables.errors import NoSuchTable, logging_errors
from parlour.tables.head import Head
from parlour.tables.table import Table
from parlour.web.http.guards import address_of
from parlour.web.http.site import Site, site_of, visitor_of
from parlour.web.play.frames import Frame
from parlour.web.play.patches import Patcher
from parlour.web.play.subscribers import Subscription
from parlour.web.play.watcher import Since, Watcher

router = APIRouter(include_in_schema=False)

FRAMES_AT_A_TIME = 2
MESSAGES_SHOWN = 100
LONGEST_REASON = 123  # Bytes, by the WebSocket protocol.
TRY_AGAIN_LATER, TABLE_GONE = 1013, 4404


class Visit:
    """One open page."""

    def __init__(self, site: Site, table_id: str, watcher: Watcher) -> None:
        self.site = site
        self.table_id = table_id
        self.watcher = watcher
        self.patcher = Patcher()
        self.unsent: Iterator[Frame] = iter(())
        self.head: Head | None = None
        self.id: str | None = None
        self.said: Json = {}

    def arrive(self) -> None:
        table = self.site.host.get(self.table_id)
        with logging_errors():  # A table can still be watched while the disk is full.
            self.site.host.arrive(table, self.watcher.visitor)
            self.id = self.site.host.talk.arrive(self.table_id, self.watcher.visitor)
            self.site.subscribers.visits.add(self.id)
            self.site.subscribers.notify(self.table_id, talk.TOPIC)

    def set_looking(self, looking: bool) -> None:
        if self.id is not None:
            with logging_errors():
                self.site.host.talk.set_looking(self.id, looking)

    def leave(self) -> None:
        if self.id is not None:
            self.site.subscribers.visits.discard(self.id)
            with logging_errors():
                self.site.host.talk.leave(self.id)
                self.site.subscribers.notify(self.table_id, talk.TOPIC)

    def news(self, topics: set[str], table: Table | None) -> Json:
        news: Json = {}
        if tables.TOPIC in topics or self.head is None:
            table = table or self.site.host.get(self.table_id)
            self.head = table.head
            if table.head.status == "lobby":
                news["lobby"] = table.head.names
            else:
                self.unsent = self.watcher.frames(table, self.site.draw_queue.is_behind)
                news = self.next_frames(1)
                if news and (table.head.deadline or table.head.vote):
                    news["now"] = time.time()
        if talk.TOPIC in topics and (said := self.talk(self.head)) != self.said:
            self.said = news["talk"] = said
        return news

    def next_frames(self, most: int = FRAMES_AT_A_TIME) -> Json:
        """A few at a time, so that a long move starts to play at once, and holds up no other table."""
        frames = [self.patcher.shorten(vars(frame)) for frame in islice(self.unsent, most)]
        if not (frames and frames[-1]["passing"]):
            self.unsent = iter(())  # Or it would keep the move's scenes for as long as the page is idle.
        return {"frames": frames} if frames else {}

    def talk(self, head: Head) -> Json:
        present = self.site.host.talk.present(self.table_id)
        messages = self.site.host.talk.messages(self.table_id, MESSAGES_SHOWN)
        return {
            "present": [number for number, seat in enumerate(head.seats) if seat.visitor in present],
            "spectators": len(present - {seat.visitor for seat in head.seats}),
            "chat": [
                {"seat": each.seat, "name": head.names[each.seat], "text": each.text} for each in messages
            ],
        }


async def tell(socket: WebSocket, visit: Visit, topics: set[str], table: Table | None) -> None:
    draw_queue = visit.site.draw_queue
    at_hand = table is not None and topics == {tables.TOPIC} and visit.head is not None

    def draw(job: Callable[[], Json], urgent: bool) -> Awaitable[Json]:
        return (
            draw_queue.in_turn(visit.table_id, job, urgent)
            if at_hand
            else draw_queue.in_a_thread(visit.table_id, job)
        )

    news = await draw(partial(visit.news, topics, table), urgent=True)
    while news:
        await socket.send_text(to_json(news).decode())
        if "frames" not in news or not news["frames"][-1]["passing"]:
            return
        news = await draw(visit.next_frames, urgent=False)  # The page has a scene to show meanwhile.


async def keep_informed(socket: WebSocket, visit: Visit, subscription: Subscription) -> None:
    subscription.wake(tables.TOPIC)
    subscription.wake(talk.TOPIC)
    while True:
        await tell(socket, visit, *await subscription.next_change())


async def until_closed(socket: WebSocket, visit: Visit) -> None:
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        if (word := message.get("text")) in ("looking", "away"):
            visit.site.rates.count_request(address_of(socket))
            await run_in_threadpool(visit.set_looking, word == "looking")


async def attend(socket: WebSocket, visit: Visit) -> None:
    subscribers = visit.site.subscribers
    subscription = subscribers.subscribe(visit.table_id)
    tasks: list[asyncio.Task[None]] = []
    try:
        await run_in_threadpool(visit.arrive)
        tasks = [
            asyncio.create_task(job)
            for job in (keep_informed(socket, visit, subscription), until_closed(socket, visit))
        ]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        subscribers.unsubscribe(visit.table_id, subscription)
        asyncio.get_running_loop().run_in_executor(None, visit.leave)


@router.websocket("/t/{table_id}/live")
async def live(socket: WebSocket, table_id: str, seat: int | None = None, since: Since = "now") -> None:
    site, address = site_of(socket), address_of(socket)
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            with site.rates.connection(address):
                await attend(socket, Visit(site, table_id, Watcher(visitor_of(socket), seat, since)))
        except NoSuchTable:
            await socket.close(TABLE_GONE)
        except StoreUnavailable:
            await socket.close(TRY_AGAIN_LATER, "The server cannot use its database just now.")
        except ParlourError as error:
            await socket.close(TRY_AGAIN_LATER, str(error).encode()[:LONGEST_REASON].decode(errors="ignore"))
