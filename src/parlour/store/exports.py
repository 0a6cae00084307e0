"""The studio's exports of images, and their zips."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import IO

import sqlalchemy as sa

from parlour.store.database import Database, pack_json, storable, unpack_json
from parlour.store.jobs import DONE, FAILED, Jobs, StoredJob
from parlour.store.room import Room
from parlour.store.schema import export_parts, exports

KEPT_DAYS = 30
PART_BYTES = 1_000_000


@dataclass(frozen=True, kw_only=True)
class StoredExport(StoredJob):
    """`notes` has a line for each warning, or why it failed."""

    target: str
    drawn: int = 0
    notes: str = ""
    size: int = 0


class Exports(Jobs[StoredExport]):
    table = exports
    progress = "drawn"
    kept_for_one_owner = 20
    row_type = StoredExport

    def __init__(self, database: Database, room: Room) -> None:
        super().__init__(database)
        self.room = room

    def add(self, owner: str, game: str, pack: str | None, target: str, planned: int) -> StoredExport:
        self.room.require(PART_BYTES // 10)  # No export is smaller.
        return self.enter(StoredExport(owner=owner, game=game, pack=pack, target=target, planned=planned))

    def finish(self, id: str, archive: IO[bytes], shared: Mapping[str, tuple[int, int]], notes: str) -> None:
        """Stores the zip, a part at a time, if there is room. `shared` has where some of its files start and end."""
        size = archive.seek(0, 2)
        self.room.require(size)
        self.change(id, size=size)
        archive.seek(0)
        for number, content in enumerate(iter(lambda: archive.read(PART_BYTES), b"")):
            started = time.monotonic()
            with self.database.writing() as connection:
                alive = exports.update().where(exports.c.id == id).values(seen_at=time.time())
                if not connection.execute(alive).rowcount:
                    return
                connection.execute(
                    export_parts.insert(), {"export": id, "number": number, "content": content}
                )
            if not self.database.is_shared:
                time.sleep(min(time.monotonic() - started, 0.1))  # The other writers' turn.
        self.change(id, status=DONE, notes=storable(notes), shared=pack_json(dict(shared)))

    def fail(self, id: str, reason: str) -> None:
        self.delete_parts(id)
        self.change(id, status=FAILED, notes=storable(reason), size=0)

    def by_link(self, id: str) -> StoredExport | None:
        """Whoever owns it, since its sheets are fetched without a cookie."""
        return next(iter(self.where(exports.c.id == storable(id))), None)

    def shared_file(self, id: str, name: str) -> tuple[int, int] | None:
        with self.database.reading() as connection:
            packed = connection.scalar(sa.select(exports.c.shared).where(exports.c.id == id))
        span = unpack_json(packed).get(name) if packed else None
        return (span[0], span[1]) if span else None

    def read(self, id: str, start: int, end: int) -> Iterator[bytes]:
        """Some bytes of the zip. They stop short if it is deleted meanwhile."""
        for first in range(start - start % PART_BYTES, end, PART_BYTES):
            part = (export_parts.c.export == id) & (export_parts.c.number == first // PART_BYTES)
            with self.database.reading() as connection:
                content = connection.scalar(sa.select(export_parts.c.content).where(part))
            if content is None:
                return
            yield content[max(start - first, 0) : end - first]

    def delete(self, owner: str, id: str) -> None:
        if self.get(owner, id):
            self.delete_parts(id)
            super().delete(owner, id)

    def delete_parts(self, id: str) -> None:
        """A few at a time, so that no other writer waits long."""
        own = export_parts.c.export == id
        some = export_parts.c.number.in_(sa.select(export_parts.c.number).where(own).limit(10))
        while True:
            with self.database.deleting() as connection:
                if not connection.execute(export_parts.delete().where(own, some)).rowcount:
                    return

    def expire(self) -> None:
        for each in self.where(exports.c.started_at < time.time() - KEPT_DAYS * 86_400):
            self.delete(each.owner, each.id)
