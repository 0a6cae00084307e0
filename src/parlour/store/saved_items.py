"""The packs and decks that visitors have saved. Each is private until its owner shares it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from parlour.core import BadInput, Json
from parlour.store.database import Database, new_id, pack_json, storable, unpack_json
from parlour.store.picture_links import Linker, names_in
from parlour.store.pictures import Pictures
from parlour.store.room import Room, sender
from parlour.store.schema import item_pictures, saved_items

MOST_FOR_ONE_OWNER = 500
PARTS_WITH_PICTURES = ("manuscript", "pack")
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


def updated(update: sa.Update, connection: sa.Connection, columns: Json) -> bool:
    return connection.execute(update.values(columns)).rowcount == 1


class SavedItems:
    def __init__(self, database: Database, room: Room | None = None) -> None:
        self.database = database
        self.room = room or Room(database)
        self.pictures = Pictures(database)

    def store(
        self, id: str, content: Json, instead_of: int, write: Callable[[sa.Connection, Json], bool]
    ) -> bool:
        """Has `write` put in the columns that hold this content, if there is room, and returns whether it did.

        Those of the content's parts that have `pictures` are stored with links to them.
        """
        held = self.pictures.held(item_pictures, id)
        linker = Linker({digest: name for name, digest in held.items()})
        parts = {
            key: part | {"pictures": linker.linked(part["pictures"])}
            for key in PARTS_WITH_PICTURES
            if isinstance(part := content.get(key), dict)
            and part.get("pictures")  # A deck's "pack" is an id.
        }
        names = names_in(url for part in parts.values() for url in part["pictures"].values())
        packed = pack_json(content | parts)
        growth = len(packed) - instead_of + self.pictures.cost(names - held.keys(), linker.new)
        self.room.require(growth)
        # What only shrinks stays where it was counted, so that it cannot be moved into a full share.
        columns = {"content": packed} | ({"address": sender.get()} if growth > 0 else {})
        unstored = {name: picture for name, picture in linker.new.items() if name not in held}
        with self.pictures.brought(unstored), self.database.writing() as connection:
            if not write(connection, columns | {"updated_at": time.time()}):
                return False
            dropped = self.pictures.hold(connection, item_pictures, id, names, linker.new)
        self.pictures.drop_unused(dropped)
        return True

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
        }

        def insert(connection: sa.Connection, columns: Json) -> bool:
            held = connection.execute(
                sa.select(sa.func.count()).where(saved_items.c.owner == owner)
            ).scalar_one()
            if held >= MOST_FOR_ONE_OWNER:
                raise BadInput(f"You have {held} things saved here, which is the limit. Delete one first.")
            connection.execute(saved_items.insert(), row | columns)
            return True

        self.store(str(row["id"]), content, 0, insert)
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
        given = {"name": name and storable(name), "shared": shared}
        values = {column: value for column, value in given.items() if value is not None}
        update = saved_items.update().where(saved_items.c.id == storable(id), saved_items.c.owner == owner)
        write = partial(updated, update.values(values) if values else update)
        if content is not None:
            return self.store(id, content, self.size(id), write)
        with self.database.writing() as connection:
            return write(connection, {"updated_at": time.time()})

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
            if self.store(id, edit(unpack_json(before)), len(before), partial(updated, update)):
                return True

    def delete(self, owner: str, id: str) -> bool:
        delete = saved_items.delete().where(saved_items.c.id == storable(id), saved_items.c.owner == owner)
        held = self.pictures.held(item_pictures, id)
        with self.database.deleting() as connection:
            deleted = connection.execute(delete).rowcount == 1
        self.pictures.drop_unused(held)
        return deleted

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
