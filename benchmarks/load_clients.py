"""The load benchmark's clients. They send what the pages send, to a server of ours on loopback."""

import asyncio
import json
import random
import time
from collections import deque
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
    """One seat's WebSocket."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.update = Update()
        self.listening = asyncio.create_task(self.listen())

    async def listen(self) -> None:
        while True:
            message, update = await self.socket.recv(decode=False), self.update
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
    """The two people at a table."""

    port: int
    script: Script
    pages: list[Page]
    line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @classmethod
    async def sit_down(cls, port: int, script: Script) -> "Pair":
        pages, url = [], f"ws://{LOOPBACK}:{port}/t/{script.table}/live"
        for cookie in script.cookies:
            headers = {"Cookie": f"parlour={cookie}"}
            socket = await connect(
                url,
                additional_headers=headers,
                proxy=None,
                max_size=None,
                ping_interval=None,
                open_timeout=6 * PATIENCE_SECONDS,
            )
            pages.append(Page(socket))
            await asyncio.wait_for(pages[-1].update.whole.wait(), 6 * PATIENCE_SECONDS)
        return cls(port, script, pages)

    async def move(self) -> tuple[Answer, Update]:
        answer = self.script.answers.popleft()
        update = self.pages[1 - answer.seat].update = Update()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.send(answer)
            if answer.frames:
                await update.whole.wait()
        return answer, update

    async def send(self, answer: Answer) -> None:
        """By hand, because an HTTP library would use as much of the processor as the server does."""
        body = json.dumps({"prompt": answer.prompt, "actions": answer.actions})
        lines = [
            f"POST /t/{self.script.table}/seats/{answer.seat}/answer HTTP/1.1",
            f"Host: {LOOPBACK}:{self.port}",
            f"Cookie: parlour={self.script.cookies[answer.seat]}",
            "Content-Type: application/json",
            f"Content-Length: {len(body)}",
            f"Origin: http://{LOOPBACK}:{self.port}",
            "Accept-Encoding: gzip",
        ]
        if self.line is None or self.line[0].at_eof():
            self.line = await asyncio.open_connection(LOOPBACK, self.port)
        reader, writer = self.line
        writer.write("\r\n".join([*lines, "", body]).encode())
        if not (headers := await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200"):
            raise ConnectionError(headers.decode())
        await reader.readexactly(len("null"))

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

    def __init__(self, port: int, spare: dict[str, deque[Script]]) -> None:
        self.port = port
        self.spare = spare
        self.idle: dict[str, deque[Pair]] = {game: deque() for game in spare}

    async def seat_a_pair(self, game: str) -> None:
        self.idle[game].append(await Pair.sit_down(self.port, self.spare[game].popleft()))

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
