"""The packs and decks that visitors have saved. Each is private until its owner shares it."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from parlour.core import BadInput, Json
from parlour.store.database import Database, new_id, pack_json, storable, unpack_json
from parlour.store.room import Room, sender
from parlour.store.schema import saved_items

MOST_FOR_ONE_OWNER = 500
LABELS = [saved_items.c[name] for name in ("id", "owner", "kind", "game", "name", "shared", "updated_at")]


@dataclass(frozen=True)
class SavedItem:
    id: str
    owner: str
    kind: str
    game: str
    name: str
    shared: bool
    updated_at: float


def visible(visitor: str, kind: str, id: str) -> sa.ColumnElement[bool]:
    allowed = (saved_items.c.owner == visitor) | saved_items.c.shared
    return (saved_items.c.id == storable(id)) & (saved_items.c.kind == kind) & allowed


class SavedItems:
    def __init__(self, database: Database, room: Room | None = None) -> None:
        self.database = database
        self.room = room or Room(database)

    def stored(self, content: Json, instead_of: int = 0) -> Json:
        """The columns that hold this content, if there is room for it."""
        packed = pack_json(content)
        self.room.require(len(packed) - instead_of)
        # What only shrinks stays where it was counted, so that it cannot be moved into a full share.
        return {"content": packed} | ({"address": sender.get()} if len(packed) > instead_of else {})

    def size(self, id: str) -> int:
        query = sa.select(sa.func.length(saved_items.c.content)).where(saved_items.c.id == storable(id))
        with self.database.reading() as connection:
            return connection.scalar(query) or 0

    def add(self, owner: str, kind: str, game: str, name: str, content: Json) -> str:
        row = {
            "id": new_id(),
            "owner": owner,
            "kind": kind,
            "game": game,
            "name": storable(name),
            "shared": False,
            **self.stored(content),
        }
        with self.database.writing() as connection:
            held = connection.execute(
                sa.select(sa.func.count()).where(saved_items.c.owner == owner)
            ).scalar_one()
            if held >= MOST_FOR_ONE_OWNER:
                raise BadInput(f"You have {held} things saved here, which is the limit. Delete one first.")
            connection.execute(saved_items.insert(), {**row, "updated_at": time.time()})
        return str(row["id"])

    def change(
        self,
        owner: str,
        id: str,
        name: str | None = None,
        content: Json | None = None,
        shared: bool | None = None,
    ) -> bool:
        """Returns False, and changes nothing, if the owner has no such item."""
        given = {
            "name": name and storable(name),
            "shared": shared,
            **({} if content is None else self.stored(content, self.size(id))),
        }
        values = {column: value for column, value in given.items() if value is not None}
        update = saved_items.update().where(saved_items.c.id == storable(id), saved_items.c.owner == owner)
        with self.database.writing() as connection:
            return connection.execute(update.values(**values, updated_at=time.time())).rowcount == 1

    def revise(self, owner: str, id: str, edit: Callable[[Json], Json]) -> bool:
        """Changes the content without losing a change that is made meanwhile, so `edit` may be called again.

        Returns False if the owner has no such item.
        """
        theirs = (saved_items.c.id == id) & (saved_items.c.owner == owner)
        while True:
            with self.database.reading() as connection:
                before = connection.execute(sa.select(saved_items.c.content).where(theirs)).scalar()
            if before is None:
                return False
            update = saved_items.update().where(theirs, saved_items.c.content == before)
            update = update.values(
                **self.stored(edit(unpack_json(before)), len(before)), updated_at=time.time()
            )
            with self.database.writing() as connection:
                if connection.execute(update).rowcount == 1:
                    return True

    def delete(self, owner: str, id: str) -> bool:
        delete = saved_items.delete().where(saved_items.c.id == storable(id), saved_items.c.owner == owner)
        with self.database.deleting() as connection:
            return connection.execute(delete).rowcount == 1

    def open(self, visitor: str, kind: str, id: str) -> tuple[SavedItem, Json] | None:
        """The item and its content, if it is the visitor's own or shared."""
        query = sa.select(*LABELS, saved_items.c.content).where(visible(visitor, kind, id))
        with self.database.reading() as connection:
            row = connection.execute(query).first()
        return (SavedItem(*row[:-1]), unpack_json(row.content)) if row else None

    def label(self, visitor: str, kind: str, id: str) -> SavedItem | None:
        """As `open`, without reading the content."""
        with self.database.reading() as connection:
            row = connection.execute(sa.select(*LABELS).where(visible(visitor, kind, id))).first()
        return SavedItem(*row) if row else None

    def owned(self, owner: str, kind: str, game: str | None = None) -> list[SavedItem]:
        """The latest first."""
        query = sa.select(*LABELS).where(saved_items.c.owner == owner, saved_items.c.kind == kind)
        if game is not None:
            query = query.where(saved_items.c.game == game)
        with self.database.reading() as connection:
            return [
                SavedItem(*row) for row in connection.execute(query.order_by(saved_items.c.updated_at.desc()))
            ]
