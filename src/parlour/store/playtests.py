"""The tables at which a pack's versions are played. Nothing here gives one that has not finished."""

from collections import Counter
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from parlour.core import Json
from parlour.store.database import Database, new_id, pack_json, storable, unpack_json
from parlour.store.room import Room, sender
from parlour.store.saved_items import editable_by
from parlour.store.schema import bot_games, pack_versions, playtests, saved_items, tables

PREFIX = "playtest-"
"""A designer knows a game by an id of its own, since the table's would lead to its chat and its rematch."""
FINISHED = playtests.join(tables, (tables.c.id == playtests.c.table_id) & ~tables.c.open)


@dataclass(frozen=True)
class FinishedGame:
    """`outcome` is what the figures need of it, once that has been worked out."""

    id: str
    table_id: str
    pack: str
    version: int
    ended_at: float
    outcome: Json | None


def holds_version(connection: sa.Connection, pack: str, number: int) -> bool:
    """Whether the version is still there. It then stays until the transaction ends."""
    query = sa.select(pack_versions.c.number).where(
        pack_versions.c.pack == pack, pack_versions.c.number == number
    )
    return connection.scalar(query.with_for_update(key_share=True, read=True)) is not None


def enter(connection: sa.Connection, table_id: str, pack: str, version: int) -> None:
    if holds_version(connection, pack, version):
        row = {"id": PREFIX + new_id(), "table_id": table_id, "pack": pack, "version": version}
        connection.execute(playtests.insert(), row | {"address": sender.get()})


class Playtests:
    def __init__(self, database: Database, room: Room | None = None) -> None:
        self.database = database
        self.room = room or Room(database)

    def counts(self, pack: str) -> Counter[int]:
        """Finished games, by version."""
        query = (
            sa.select(playtests.c.version, sa.func.count().label("games"))
            .select_from(FINISHED)
            .where(playtests.c.pack == pack)
        )
        with self.database.reading() as connection:
            rows = connection.execute(query.group_by(playtests.c.version))
            return Counter({row.version: row.games for row in rows})

    def of_version(self, pack: str, version: int, most: int) -> list[FinishedGame]:
        """The latest first."""
        return self.where((playtests.c.pack == pack) & (playtests.c.version == version), most)

    def at_table(self, table_id: str) -> FinishedGame | None:
        return next(iter(self.where(playtests.c.table_id == table_id, 1)), None)

    def for_designer(self, visitor: str, id: str) -> FinishedGame | None:
        theirs = playtests.c.pack.in_(sa.select(saved_items.c.id).where(editable_by(visitor)))
        return next(iter(self.where((playtests.c.id == storable(id)) & theirs, 1)), None)

    def where(self, condition: sa.ColumnElement[bool], most: int) -> list[FinishedGame]:
        columns = (playtests.c[name] for name in ("id", "table_id", "pack", "version"))
        query = sa.select(*columns, tables.c.updated_at, playtests.c.outcome).select_from(FINISHED)
        with self.database.reading() as connection:
            rows = connection.execute(query.where(condition).order_by(tables.c.updated_at.desc()).limit(most))
            return [
                FinishedGame(
                    row.id,
                    row.table_id,
                    row.pack,
                    row.version,
                    row.updated_at,
                    row.outcome and unpack_json(row.outcome),
                )
                for row in rows
            ]

    def keep_outcome(self, id: str, outcome: Json) -> None:
        with self.database.writing() as connection:
            connection.execute(
                playtests.update().where(playtests.c.id == id).values(outcome=pack_json(outcome))
            )

    def bot_games(self, pack: str, version: int, setting: str) -> list[Json]:
        """`setting` names a size of table and its options."""
        query = sa.select(bot_games.c.content).filter_by(pack=pack, version=version, setting=setting)
        with self.database.reading() as connection:
            content = connection.scalar(query)
        return [] if content is None else list(unpack_json(content))

    def keep_bot_games(self, pack: str, version: int, setting: str, outcomes: list[Json]) -> None:
        values = {"content": pack_json(outcomes), "address": sender.get()}
        self.room.require(len(values["content"]))
        insert = (postgresql if self.database.is_shared else sqlite).insert(bot_games)
        insert = insert.values(pack=pack, version=version, setting=setting, **values)
        with self.database.writing() as connection:
            if holds_version(connection, pack, version):
                connection.execute(
                    insert.on_conflict_do_update(index_elements=list(bot_games.primary_key), set_=values)
                )
