"""Stored tables. Each has a small head that changes, and numbered entries that never do."""

import contextlib
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError

from parlour.core import Json, Pack
from parlour.store import playtests
from parlour.store.archives import archived_entries
from parlour.store.database import Database, pack_json, storable, unpack_json
from parlour.store.group_commit import GroupCommit
from parlour.store.picture_links import names_in
from parlour.store.pictures import New, Pictures
from parlour.store.room import Room
from parlour.store.schema import entries, members, pack_pictures, packs, tables

TOPIC = "table"
COLUMNS = [
    tables.c[name]
    for name in ("id", "version", "pack", "head", "open", "due_at", "updated_at", "address", "played")
]
BY_ID = sa.select(*COLUMNS).where(tables.c.id == sa.bindparam("wanted"))
ADD_ENTRIES = entries.insert()
IF_UNCHANGED = (
    tables.update()
    .where(tables.c.id == sa.bindparam("wanted"), tables.c.version == sa.bindparam("was"))
    .values(size=tables.c.size + sa.bindparam("added"))
)
ENTRIES_A_CHECK = 200  # A table that is being played is held against its address's share once in so many.


class Outdated(Exception):
    """Somebody else changed the table first. Nothing was saved."""


@dataclass(frozen=True)
class StoredTable:
    """`due_at` is when a server should look at the table unasked, for a bot or a clock. Saving sets `updated_at`."""

    id: str
    version: int
    pack: str
    head: str
    open: bool
    due_at: float | None
    updated_at: float = field(default=0.0, compare=False)
    address: str = ""
    played: bool = True

    def values(self) -> Json:
        changing = {"version": self.version, "head": self.head, "open": self.open, "due_at": self.due_at}
        return {**changing, "played": self.played, "updated_at": time.time()}


class Tables:
    def __init__(self, database: Database, room: Room | None = None) -> None:
        self.database = database
        self.saves = GroupCommit(database)
        self.room = room or Room(database)
        self.pictures = Pictures(database)

    def create(
        self,
        table: StoredTable,
        pack: Pack,
        new: Mapping[int, Json],
        visitors: Collection[str],
        new_pictures: New | None = None,
        playtest_of: str | None = None,
    ) -> None:
        """The pack is kept by its content, so the table has it whatever becomes of the original.

        `new_pictures` has those of its links that may not be stored yet. `playtest_of` is the id of a saved pack
        whose designers are to see the game once it is over.
        """
        names, new_pictures = names_in(pack.pictures.values()), new_pictures or {}
        insert = (postgresql if self.database.is_shared else sqlite).insert(packs).on_conflict_do_nothing()
        held = (
            sa.select(packs.c.digest)
            .where(packs.c.digest == pack.digest)
            .with_for_update(key_share=True, read=True)
        )
        rows = entry_rows(table.id, new)
        with self.database.reading() as connection:
            content = b"" if connection.scalar(held) else pack_json(pack.to_json())
        size, owner = len(table.head) + size_of(rows), {"address": table.address}
        self.room.require(size + len(content) + (self.pictures.cost(names, new_pictures) if content else 0))
        with self.pictures.brought(new_pictures if content else {}), self.database.writing() as connection:
            if connection.scalar(held) is None:
                content = content or pack_json(pack.to_json())
                connection.execute(insert, {"digest": pack.digest, "content": content, **owner})
                self.pictures.hold(connection, pack_pictures, pack.digest, names, new_pictures)
            row = {"id": table.id, "pack": table.pack, "size": size, **owner, **table.values()}
            connection.execute(tables.insert(), row)
            add_entries(connection, rows)
            set_members(connection, table.id, visitors)
            if playtest_of is not None:
                playtests.enter(connection, table.id, playtest_of, pack.version)

    def save(
        self, table: StoredTable, new: Mapping[int, Json], visitors: Collection[str] | None = None
    ) -> None:
        """Stores the next version of a table with its new entries, or raises `Outdated`."""
        rows = entry_rows(table.id, new)  # Packed first, since other writers wait for the transaction.
        if any(number % ENTRIES_A_CHECK == 0 for number in new):
            self.room.require_for_play(table.address)

        def write(connection: sa.Connection) -> bool:
            values = {"wanted": table.id, "was": table.version - 1, "added": size_of(rows), **table.values()}
            if connection.execute(IF_UNCHANGED, values).rowcount != 1:
                return False
            add_entries(connection, rows)
            if visitors is not None:
                set_members(connection, table.id, visitors)
            self.database.announce(connection, table.id, TOPIC)
            return True

        if not self.saves.run(write):
            raise Outdated

    def get(self, table_id: str) -> StoredTable | None:
        with self.database.reading() as connection:
            row = connection.execute(BY_ID, {"wanted": storable(table_id)}).first()
        return StoredTable(*row) if row else None

    def entries(self, table_id: str, first: int, last: int) -> dict[int, bytes]:
        """Entries by number, still packed: `unpack_json` opens one."""
        wanted = (entries.c.table_id == table_id) & entries.c.number.between(first, last)
        with self.database.reading() as connection:
            rows = connection.execute(sa.select(entries.c.number, entries.c.content).where(wanted))
            return {row.number: row.content for row in rows} or archived_entries(
                connection, table_id, first, last
            )

    def pack(self, digest: str) -> Pack:
        with self.database.reading() as connection:
            content = connection.execute(
                sa.select(packs.c.content).where(packs.c.digest == digest)
            ).scalar_one()
        return Pack.from_json(unpack_json(content))

    def of_visitor(self, visitor: str, most: int) -> list[StoredTable]:
        """Open tables first, then the latest."""
        query = sa.select(*COLUMNS).join(members).where(members.c.visitor == visitor)
        with self.database.reading() as connection:
            rows = connection.execute(
                query.order_by(tables.c.open.desc(), tables.c.updated_at.desc()).limit(most)
            )
            return [StoredTable(*row) for row in rows]

    def ids_of(self, visitor: str, only_open: bool = False) -> list[str]:
        query = sa.select(tables.c.id).join(members).where(members.c.visitor == visitor)
        with self.database.reading() as connection:
            return list(connection.scalars(query.where(tables.c.open) if only_open else query))

    def count_open(self, visitor: str | None = None, address: str | None = None) -> int:
        query = sa.select(sa.func.count()).select_from(tables).where(tables.c.open)
        if visitor is not None:
            query = query.join(members).where(members.c.visitor == visitor)
        if address is not None:
            query = query.where(tables.c.address == address)
        with self.database.reading() as connection:
            return connection.execute(query).scalar_one()

    def due(self, by: float, most: int) -> list[str]:
        query = sa.select(tables.c.id).where(tables.c.due_at <= by).order_by(tables.c.due_at).limit(most)
        with self.database.reading() as connection:
            return list(connection.scalars(query))

    def claim(self, table_id: str, due_by: float, until: float) -> bool:
        """Puts off a table that is due, so that only one server takes it up."""
        update = (
            tables.update().where(tables.c.id == table_id, tables.c.due_at <= due_by).values(due_at=until)
        )
        with self.database.writing() as connection:
            return connection.execute(update).rowcount == 1

    def review(self, table_id: str) -> Json | None:
        with self.database.reading() as connection:
            content = connection.scalar(sa.select(tables.c.review).where(tables.c.id == table_id))
        return unpack_json(content) if content else None

    def keep_review(self, table_id: str, review: Json) -> None:
        with self.database.writing() as connection:
            connection.execute(
                tables.update().where(tables.c.id == table_id).values(review=pack_json(review))
            )

    def delete(self, table_id: str) -> None:
        self.delete_where(tables.c.id == table_id)

    def delete_abandoned(self, before: float) -> list[str]:
        """Deletes the unfinished tables at which nothing has happened since then."""
        return self.delete_where(tables.c.open & (tables.c.updated_at < before))

    def delete_unplayed(self, before: float) -> list[str]:
        """The same, but only those at which no person has ever moved."""
        return self.delete_where(tables.c.open & ~tables.c.played & (tables.c.updated_at < before))

    def delete_where(self, condition: sa.ColumnElement[bool]) -> list[str]:
        with self.database.deleting() as connection:
            gone = connection.execute(
                tables.delete().where(condition).returning(tables.c.id, tables.c.pack)
            ).all()
            for row in gone:
                self.database.announce(connection, row.id, TOPIC)
        unused = ~sa.exists().where(tables.c.pack == packs.c.digest)
        for digest in {row.pack for row in gone}:
            held = self.pictures.held(pack_pictures, digest)
            # A new table may take the pack up at this very moment, and then it stays.
            with contextlib.suppress(IntegrityError), self.database.deleting() as connection:
                connection.execute(packs.delete().where(packs.c.digest == digest, unused))
            self.pictures.drop_unused(held)
        return [row.id for row in gone]


def entry_rows(table_id: str, new: Mapping[int, Json]) -> list[Json]:
    return [
        {"table_id": table_id, "number": number, "content": pack_json(entry)} for number, entry in new.items()
    ]


def size_of(rows: list[Json]) -> int:
    return sum(len(row["content"]) for row in rows)


def add_entries(connection: sa.Connection, rows: list[Json]) -> None:
    if rows:
        connection.execute(ADD_ENTRIES, rows)


def set_members(connection: sa.Connection, table_id: str, visitors: Collection[str]) -> None:
    connection.execute(members.delete().where(members.c.table_id == table_id))
    if visitors:
        connection.execute(members.insert(), [{"table_id": table_id, "visitor": each} for each in visitors])
