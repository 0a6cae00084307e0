"""A pack's numbered versions.

The newest is the saved item's own content. Each earlier one is compressed against the one before it, so it takes
about the room of what it changed. One in `LONGEST_CHAIN` is whole, so that none takes long to read.
"""

import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields

import sqlalchemy as sa
import zstandard

from parlour.core import BadInput, Json
from parlour.store.database import Database, storable
from parlour.store.picture_links import names_of_content
from parlour.store.pictures import Pictures
from parlour.store.room import ROW_BYTES, sender
from parlour.store.schema import pack_versions as versions
from parlour.store.schema import saved_items, version_pictures

MOST_VERSIONS = 1000
LONGEST_CHAIN = 100
LONGEST_NOTE = 300
SUMMARY_LINES, LONGEST_LINE = 4, 80


@dataclass(frozen=True)
class Version:
    """`summary` has a line for each of the first things that were done. `author` names a co-designer, if it was one."""

    number: int
    note: str
    summary: str
    author: str
    made_at: float
    playable: bool | None
    """None if it was saved before packs had versions."""


@dataclass
class Revision:
    """What a change to a pack did, and where it goes.

    One that stands `apart` begins a version, and any other goes into the newest if its maker is still editing that.
    A version that is `finished` takes no more edits.
    """

    summary: list[str] = field(default_factory=list)
    apart: bool = False
    finished: bool = False


def summary_of(lines: Iterable[str]) -> str:
    kept = dict.fromkeys(" ".join(storable(line).split())[:LONGEST_LINE] for line in lines if line)
    return "\n".join(list(kept)[:SUMMARY_LINES])


def prefix(base: bytes) -> zstandard.ZstdCompressionDict | None:
    return zstandard.ZstdCompressionDict(base, dict_type=zstandard.DICT_TYPE_RAWCONTENT) if base else None


def compressed(text: bytes, base: bytes) -> bytes:
    """The window and the tables are sized to reach all of the base, however large a pack is."""
    bits = max((len(base) + len(text)).bit_length(), 16)
    sizes = zstandard.ZstdCompressionParameters.from_level(
        6, window_log=bits, hash_log=min(bits - 1, 23), chain_log=min(bits - 1, 23), write_checksum=1
    )
    return zstandard.ZstdCompressor(dict_data=prefix(base), compression_params=sizes).compress(text)


def text_after(chain: Sequence[bytes]) -> bytes:
    text = b""
    for link in chain:
        text = zstandard.ZstdDecompressor(dict_data=prefix(text)).decompress(link)
    return text


@dataclass(frozen=True)
class Retired:
    """The newest version, made ready to be stored as an earlier one."""

    pack: str
    number: int
    playable: bool
    whole: bool
    content: bytes
    links: set[str]

    @property
    def size(self) -> int:
        return len(self.content) + ROW_BYTES

    def write(self, connection: sa.Connection) -> None:
        stored = {"playable": self.playable, "whole": self.whole, "content": self.content}
        connection.execute(
            versions.update().where(one(self.pack, self.number)).values(**stored, address=sender.get())
        )
        held = version_pictures.c.holder == self.pack
        again = version_pictures.update().where(held, version_pictures.c.link.in_(self.links))
        known = set(connection.scalars(again.values(last=self.number).returning(version_pictures.c.link)))
        span = {"holder": self.pack, "first": self.number, "last": self.number}
        if new := self.links - known:
            connection.execute(version_pictures.insert(), [{"link": link, **span} for link in new])


def one(pack: str, number: int) -> sa.ColumnElement[bool]:
    return (versions.c.pack == pack) & (versions.c.number == number)


def is_playable(content: Json) -> bool:
    return content.get("pack") is not None


def begin(
    connection: sa.Connection, pack: str, number: int, content: Json, revision: Revision, author: str = ""
) -> None:
    row = Version(number, "", summary_of(revision.summary), author, time.time(), is_playable(content))
    connection.execute(versions.insert(), vars(row) | {"pack": pack, "address": sender.get()})


def add_to(connection: sa.Connection, pack: str, number: int, content: Json, revision: Revision) -> None:
    before = connection.execute(sa.select(versions.c.summary).where(one(pack, number))).scalar_one()
    both = summary_of([*before.split("\n"), *revision.summary])
    update = versions.update().where(one(pack, number))
    connection.execute(update.values(summary=both, made_at=time.time(), playable=is_playable(content)))


class Versions:
    """It asks for no permission: a pack's id comes from a label that the visitor was given."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.pictures = Pictures(database)

    def of(self, pack: str) -> list[Version]:
        """The newest first."""
        query = sa.select(*(versions.c[each.name] for each in fields(Version))).where(versions.c.pack == pack)
        with self.database.reading() as connection:
            return [Version(*row) for row in connection.execute(query.order_by(versions.c.number.desc()))]

    def exists(self, pack: str, number: int) -> bool:
        with self.database.reading() as connection:
            return bool(connection.scalar(sa.select(sa.exists().where(one(pack, number)))))

    def last_playable(self, pack: str) -> int | None:
        query = sa.select(sa.func.max(versions.c.number)).where(versions.c.pack == pack, versions.c.playable)
        with self.database.reading() as connection:
            number: int | None = connection.scalar(query)
        return number

    def chain(self, pack: str, last: int) -> dict[int, bytes]:
        """The earlier versions up to that number, from the last whole one. One query reads them as they stood."""
        earlier = (versions.c.pack == pack) & (versions.c.number <= last) & versions.c.content.is_not(None)
        start = sa.select(sa.func.max(versions.c.number)).where(earlier, versions.c.whole).correlate(None)
        query = sa.select(versions.c.number, versions.c.content).order_by(versions.c.number)
        with self.database.reading() as connection:
            rows = connection.execute(query.where(earlier, versions.c.number >= start.scalar_subquery()))
            return {row.number: row.content for row in rows}

    def text(self, pack: str, number: int) -> bytes | None:
        """The JSON of an earlier version."""
        chain = self.chain(pack, number)
        return text_after(list(chain.values())) if number in chain else None

    def retired(self, pack: str, number: int, text: bytes) -> Retired:
        """It is good only while the pack has not changed, which whoever writes it must check."""
        if len(self.of(pack)) >= MOST_VERSIONS:
            raise BadInput(
                f"This pack has {MOST_VERSIONS:,} versions, which is the limit. Delete an old one first."
            )
        chain, content = list(self.chain(pack, number - 1).values()), json.loads(text)
        base = text_after(chain) if len(chain) < LONGEST_CHAIN else b""
        links = names_of_content(content)
        return Retired(pack, number, is_playable(content), not base, compressed(text, base), links)

    def finish(self, pack: str, number: int) -> None:
        """No later edit changes this version."""
        newest = (saved_items.c.id == pack) & (saved_items.c.version == number)
        with self.database.writing() as connection:
            connection.execute(saved_items.update().where(newest).values(editor=None))

    def write_note(self, pack: str, number: int, note: str) -> bool:
        with self.database.writing() as connection:
            return (
                connection.execute(versions.update().where(one(pack, number)).values(note=note)).rowcount == 1
            )

    def delete(self, pack: str, number: int) -> None:
        """Deletes an earlier version, with its playtests and the pictures that no other has."""
        held = self.pictures.held(version_pictures, pack)
        while not self.delete_unless_changed(pack, number):
            pass
        self.pictures.drop_unused(held)

    def delete_unless_changed(self, pack: str, number: int) -> bool:
        later = sa.select(versions.c.number, versions.c.whole).order_by(versions.c.number).limit(1)
        with self.database.reading() as connection:
            seen = connection.scalar(sa.select(saved_items.c.updated_at).where(saved_items.c.id == pack))
            after = connection.execute(
                later.where(versions.c.pack == pack, versions.c.number > number)
            ).first()
        if after is None or number not in (chain := self.chain(pack, number)):
            return True
        rebased = None
        if after.whole is False and (text := self.text(pack, after.number)) is not None:
            base = text_after(list(chain.values())[:-1])
            rebased = {"whole": not base, "content": compressed(text, base)}
        unchanged = saved_items.update().where(saved_items.c.id == pack, saved_items.c.updated_at == seen)
        in_use = sa.exists().where(
            versions.c.pack == pack,
            versions.c.number.between(version_pictures.c.first, version_pictures.c.last),
        )
        with self.database.deleting() as connection:
            if connection.execute(unchanged.values(updated_at=time.time())).rowcount != 1:
                return False
            if rebased:
                connection.execute(versions.update().where(one(pack, after.number)).values(rebased))
            connection.execute(versions.delete().where(one(pack, number)))
            connection.execute(version_pictures.delete().where(version_pictures.c.holder == pack, ~in_use))
        return True
