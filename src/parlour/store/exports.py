"""The studio's exports of images. One server draws each, and any other can show it or send its zip."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import IO

import sqlalchemy as sa

from parlour.store.database import Database, new_id, pack_json, storable, unpack_json
from parlour.store.room import Room, sender
from parlour.store.schema import export_parts, exports

RUNNING, DONE, FAILED = "running", "done", "failed"
SILENCE_SECONDS = 60
"""An export whose worker has said nothing for this long was lost with it."""
KEPT_FOR_ONE_OWNER = 20
KEPT_DAYS = 30
PART_BYTES = 1_000_000


@dataclass(frozen=True)
class StoredExport:
    """`pack` is a saved pack's id, or None for the stand-in. `notes` has a line for each warning, or why it failed."""

    id: str
    owner: str
    game: str
    pack: str | None
    target: str
    planned: int
    drawn: int
    status: str
    notes: str
    size: int
    started_at: float
    seen_at: float

    @property
    def is_live(self) -> bool:
        return self.status == RUNNING and self.seen_at > time.time() - SILENCE_SECONDS

    @property
    def is_done(self) -> bool:
        return self.status == DONE


LABELS = sa.select(*(exports.c[each.name] for each in fields(StoredExport)))
LATEST_FIRST = exports.c.started_at.desc()


class Exports:
    def __init__(self, database: Database, room: Room) -> None:
        self.database = database
        self.room = room

    def add(self, owner: str, game: str, pack: str | None, target: str, planned: int) -> StoredExport:
        self.room.require(PART_BYTES // 10)  # No export is smaller.
        now = time.time()
        new = StoredExport(new_id(), owner, game, pack, target, planned, 0, RUNNING, "", 0, now, now)
        with self.database.writing() as connection:
            connection.execute(exports.insert(), vars(new) | {"address": sender.get()})
        return new

    def beat(self, id: str, **changes: object) -> bool:
        """Returns False once the export has been deleted."""
        update = exports.update().where(exports.c.id == id).values(seen_at=time.time(), **changes)
        with self.database.writing() as connection:
            return connection.execute(update).rowcount > 0

    def finish(self, id: str, archive: IO[bytes], shared: Mapping[str, tuple[int, int]], notes: str) -> None:
        """Stores the zip, a part at a time, if there is room. `shared` has where some of its files start and end."""
        size = archive.seek(0, 2)
        self.room.require(size)
        self.beat(id, size=size)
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
        self.beat(id, status=DONE, notes=storable(notes), shared=pack_json(dict(shared)))

    def fail(self, id: str, reason: str) -> None:
        self.delete_parts(id)
        self.beat(id, status=FAILED, notes=storable(reason), size=0)

    def get(self, id: str) -> StoredExport | None:
        return next(iter(self.where(exports.c.id == storable(id))), None)

    def of_pack(self, owner: str, game: str, pack: str | None) -> list[StoredExport]:
        return self.where(exports.c.owner == owner, exports.c.game == game, exports.c.pack == pack)

    def live(self) -> list[StoredExport]:
        return [each for each in self.where(exports.c.status == RUNNING) if each.is_live]

    def where(self, *conditions: sa.ColumnElement[bool]) -> list[StoredExport]:
        with self.database.reading() as connection:
            rows = connection.execute(LABELS.where(*conditions).order_by(LATEST_FIRST))
            return [StoredExport(*row) for row in rows]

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

    def delete(self, id: str) -> None:
        self.delete_parts(id)
        with self.database.deleting() as connection:
            connection.execute(exports.delete().where(exports.c.id == id))

    def delete_parts(self, id: str) -> None:
        """A few at a time, so that no other writer waits long."""
        own = export_parts.c.export == id
        some = export_parts.c.number.in_(sa.select(export_parts.c.number).where(own).limit(10))
        while True:
            with self.database.deleting() as connection:
                if not connection.execute(export_parts.delete().where(own, some)).rowcount:
                    return

    def drop_oldest(self, owner: str) -> None:
        for each in self.where(exports.c.owner == owner)[KEPT_FOR_ONE_OWNER:]:
            self.delete(each.id)

    def expire(self) -> None:
        for each in self.where(exports.c.started_at < time.time() - KEPT_DAYS * 86_400):
            self.delete(each.id)
