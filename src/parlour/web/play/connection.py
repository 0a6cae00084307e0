"""One open page: who it is, what it has been shown, and the messages that it has yet to take."""

import asyncio
from collections import deque

from pydantic_core import to_json
from starlette.websockets import WebSocket

from parlour.core import Json
from parlour.web.play.updates import Shown

MOST_WAITING = 500  # Messages.


class NotReading(Exception):
    """The page takes no more of what it is sent."""


class ChangedHands(Exception):
    """A private key has been used, left or replaced, and the page's device is another visitor now."""


def encoded(news: Json) -> str:
    return to_json(news).decode()


class Connection:
    """It belongs to the event loop. `visit` is its id among those present, unless the disk was full."""

    def __init__(self, socket: WebSocket, device: str, shown: Shown, animated: bool) -> None:
        self.socket = socket
        self.device = device
        self.visitor = device
        """It is looked up as the page arrives."""
        self.shown = shown
        self.animated = animated
        """Whether it shows passing scenes: it is visible, and its pace is not instant."""
        self.visit: str | None = None
        self.has_chat = False
        self.reply: Json | None = None
        """To an answer that has been saved. It travels with the frames of that move."""
        self.outbox: deque[str] = deque()
        self.stuck_on: str | None = None
        self.loop = asyncio.get_running_loop()
        self.woken: asyncio.Future[None] = self.loop.create_future()
        self.ended: asyncio.Future[Exception] = self.loop.create_future()
        """Gives the reason, if the server has to end it."""

    def post(self, text: str) -> None:
        """Never waits, so a slow page holds up no other."""
        if len(self.outbox) >= MOST_WAITING:
            self.fail(NotReading())
            return
        self.outbox.append(text)
        if not self.woken.done():
            self.woken.set_result(None)

    def post_reply(self, news: Json) -> None:
        self.post(encoded({**news, "reply": self.reply}))
        self.reply = None

    def check_progress(self) -> None:
        """Drops a page that has taken no message since the last check."""
        waiting = self.outbox[0] if self.outbox else None
        if waiting is not None and waiting is self.stuck_on:
            self.fail(NotReading())
        self.stuck_on = waiting

    def fail(self, error: Exception) -> None:
        if not self.ended.done():
            self.ended.set_result(error)

    async def send_posted(self) -> None:
        while True:
            await self.woken
            while self.outbox:
                await self.socket.send({"type": "websocket.send", "text": self.outbox[0]})
                self.outbox.popleft()
            self.woken = self.loop.create_future()
