"""The body of a request or a reply, on its way between processes."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from starlette.concurrency import iterate_in_threadpool, run_in_threadpool
from starlette.requests import Request
from starlette.types import Message, Receive

CHUNK_BYTES = 250_000


class Spool:
    """It can be read more than once. A large one waits in a file until it is closed, and pickles as its path."""

    def __init__(self) -> None:
        self.size = 0
        self.path: Path | None = None
        self.tail = b""

    def write(self, chunk: bytes) -> None:
        self.size += len(chunk)
        self.tail += chunk
        if len(self.tail) > CHUNK_BYTES:
            if self.path is None:
                descriptor, name = tempfile.mkstemp(prefix="parlour-")
                os.close(descriptor)
                self.path = Path(name)
            with self.path.open("ab") as file:
                file.write(self.tail)
            self.tail = b""

    async def fill(self, request: Request) -> None:
        async for chunk in request.stream():
            if len(self.tail) + len(chunk) > CHUNK_BYTES:
                await run_in_threadpool(self.write, chunk)
            else:
                self.write(chunk)

    def chunks(self) -> Iterator[bytes]:
        if self.path is not None:
            with self.path.open("rb") as file:
                while chunk := file.read(CHUNK_BYTES):
                    yield chunk
        yield self.tail

    def from_the_start(self) -> Receive:
        chunks = iterate_in_threadpool(self.chunks())

        async def receive() -> Message:
            chunk = await anext(chunks, b"") if self.path else self.tail
            return {"type": "http.request", "body": chunk, "more_body": bool(self.path and chunk)}

        return receive

    def close(self) -> None:
        if self.path is not None:
            with suppress(OSError):
                self.path.unlink()
