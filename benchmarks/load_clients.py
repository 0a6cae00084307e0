"""The load benchmark's clients. They send what the pages send, to a server of ours on loopback."""

import asyncio
import json
import random
import re
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load_tables import Answer, Script

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 10


@dataclass
class Update:
    """When a move's first frames came, when its last did, and how many there were."""

    first: float = 0.0
    last: float = 0.0
    frames: int = 0
    whole: asyncio.Event = field(default_factory=asyncio.Event)


class Page:
    """One page's WebSocket. `received` counts bytes as they were before any compression."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.update = Update()
        self.received = 0
        self.replies: asyncio.Queue[bool] = asyncio.Queue()
        self.listening = asyncio.create_task(self.listen())

    @classmethod
    async def open(cls, port: int, table: str, cookie: str) -> "Page":
        socket = await connect(
            f"ws://{LOOPBACK}:{port}/t/{table}/live",
            additional_headers={"Cookie": f"parlour={cookie}"},
            proxy=None,
            max_size=None,
            ping_interval=None,
            open_timeout=6 * PATIENCE_SECONDS,
        )
        page = cls(socket)
        await asyncio.wait_for(page.update.whole.wait(), 6 * PATIENCE_SECONDS)
        return page

    async def listen(self) -> None:
        while True:
            message, update = await self.socket.recv(decode=False), self.update
            self.received += len(message)
            if b'"reply":{' in message:
                self.replies.put_nowait(message.endswith(b'"status":200}}'))
            if message.startswith(b'{"frames"') and not update.whole.is_set():
                update.last = time.perf_counter()
                update.first = update.first or update.last
                update.frames += message.count(b'"passing":')
                if b'"passing":false' in message:
                    update.whole.set()

    async def close(self) -> None:
        self.listening.cancel()
        await self.socket.close()


@dataclass
class Pair:
    """The two people at a table. Their `route` is "socket", the pages' "post", or "json"."""

    port: int
    script: Script
    pages: list[Page]
    route: str
    line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @classmethod
    async def sit_down(cls, port: int, script: Script, route: str = "socket") -> "Pair":
        return cls(
            port, script, [await Page.open(port, script.table, each) for each in script.cookies], route
        )

    async def move(self, every_page: Sequence[Page] | None = None) -> tuple[Answer, Update]:
        """Waits for the other seat's page. Given the spectators' pages, it waits for them and the mover's too."""
        answer = self.script.answers.popleft()
        other, own = self.pages[1 - answer.seat], self.pages[answer.seat]
        for page in (other, *(every_page or ())):
            page.update = Update()
        async with asyncio.timeout(PATIENCE_SECONDS):
            for prompt, actions in answer.parts:
                own.update = Update()
                await self.send(answer.seat, prompt, actions)
                if every_page is not None:
                    await own.update.whole.wait()
            for page in (other, *(every_page or ())) if answer.frames else ():
                await page.update.whole.wait()
        return answer, other.update

    async def send(self, seat: int, prompt: str, actions: list[str]) -> None:
        table, cookie = self.script.table, self.script.cookies[seat]
        if self.route == "socket":
            await self.pages[seat].socket.send(
                json.dumps({"seat": seat, "prompt": prompt, "actions": actions})
            )
            if not await self.pages[seat].replies.get():
                raise ConnectionError("The answer was refused.")
        elif self.route == "post":
            headers = [f"Cookie: parlour={cookie}", f"Origin: http://{LOOPBACK}:{self.port}"]
            await self.post(
                f"/t/{table}/seats/{seat}/answer", headers, {"prompt": prompt, "actions": actions}
            )
        else:
            [action], headers = actions, [f"Authorization: Bearer {cookie}"]
            await self.post(f"/api/tables/{table}/actions", headers, {"prompt": prompt, "action": action})

    async def post(self, path: str, headers: list[str], content: object) -> None:
        """By hand, because an HTTP library would use as much of the processor as the server does."""
        body = json.dumps(content)
        lines = [
            f"POST {path} HTTP/1.1",
            f"Host: {LOOPBACK}:{self.port}",
            *headers,
            "Content-Type: application/json",
            f"Content-Length: {len(body)}",
            "Accept-Encoding: gzip",
        ]
        if self.line is None or self.line[0].at_eof():
            self.line = await asyncio.open_connection(LOOPBACK, self.port)
        reader, writer = self.line
        writer.write("\r\n".join([*lines, "", body]).encode())
        if not (reply := await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200"):
            raise ConnectionError(reply.decode())
        await reader.readexactly(int(re.search(rb"content-length: (\d+)", reply)[1]))

    async def leave(self) -> None:
        if self.line is not None:
            self.line[1].close()
        for page in self.pages:
            await page.close()


@dataclass
class Run:
    """Seconds from when each move was due until the other seat had its `first` frames, and its `last`.

    `failed` counts the moves that were refused, took too long, or found every table still waiting.
    `shortened` counts those of which a hurried server left scenes out.
    """

    first: list[float] = field(default_factory=list)
    last: list[float] = field(default_factory=list)
    moves: int = 0
    failed: int = 0
    shortened: int = 0

    def percentile(self, delays: list[float], share: float) -> float:
        """In milliseconds. A failed move counts as the slowest of all."""
        ranked = sorted(delays) + [PATIENCE_SECONDS] * self.failed
        return 1000 * ranked[min(int(share * len(ranked)), len(ranked) - 1)]

    @property
    def p99(self) -> float:
        return self.percentile(self.first, 0.99)


class Crowd:
    """Pairs who take turns to move. When a pair's script runs out, they go to a new table of the same game."""

    def __init__(self, port: int, spare: dict[str, deque[Script]], route: str) -> None:
        self.port = port
        self.route = route
        self.spare = spare
        self.idle: dict[str, deque[Pair]] = {game: deque() for game in spare}

    async def seat_a_pair(self, game: str) -> None:
        self.idle[game].append(await Pair.sit_down(self.port, self.spare[game].popleft(), self.route))

    async def play(self, rate: int, seconds: int) -> Run:
        """Moves come at random times, whether or not the server is keeping up."""
        run, chance, due = Run(), random.Random(rate), time.perf_counter()
        async with asyncio.TaskGroup() as moves:
            for _, game in zip(range(rate * seconds), cycle(self.idle)):
                due += chance.expovariate(rate)
                await asyncio.sleep(due - time.perf_counter())
                moves.create_task(self.move(game, due, run))
        return run

    async def move(self, game: str, due: float, run: Run) -> None:
        run.moves += 1
        if not self.idle[game]:
            run.failed += 1
            return
        pair = self.idle[game].popleft()
        try:
            answer, update = await pair.move()
            if answer.frames:
                run.first.append(update.first - due)
                run.last.append(update.last - due)
                run.shortened += update.frames < answer.frames
        except (TimeoutError, ConnectionError, EOFError):
            run.failed += 1
            pair.script.answers.clear()
        if pair.script.answers:
            self.idle[game].append(pair)
            return
        await pair.leave()
        if self.spare[game]:
            await self.seat_a_pair(game)

    async def leave(self) -> None:
        await asyncio.gather(*(pair.leave() for pairs in self.idle.values() for pair in pairs))
