"""The packs and decks that visitors have saved. Each is private until its owner shares it.

A pack is named by its id, and one of its versions by `ID~NUMBER`.
"""

import json
import re
import time
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from parlour.core import BadInput, Json
from parlour.store import versions
from parlour.store.database import Database, DiskFull, new_id, pack_json, storable, unpack_json
from parlour.store.picture_links import Linker, names_of_content, pictures_of_content
from parlour.store.pictures import Pictures
from parlour.store.room import Room, charged_to, sender
from parlour.store.schema import co_designers, item_pictures, saved_items, version_pictures
from parlour.store.versions import Revision, Versions

PACK = "pack"
MOST_FOR_ONE_OWNER = 500
LABELS = [
    saved_items.c[name]
    for name in ("id", "owner", "kind", "game", "name", "shared", "updated_at", "version", "editor")
]
VERSIONED = re.compile(r"(.*)~([1-9][0-9]{0,8})", re.DOTALL)

Write = Callable[[sa.Connection, Json], bool]


def ref_of(id: str, version: int) -> str:
    return f"{id}~{version}"


@dataclass(frozen=True)
class SavedItem:
    """As one visitor sees it. It is `editable` by its owner and co-designers, and `earlier` if it is an old version.

    `editor` is the visitor whose edits still go into this version.
    """

    id: str
    owner: str
    kind: str
    game: str
    name: str
    shared: bool
    updated_at: float
    version: int = 1
    editor: str | None = None
    editable: bool = True
    earlier: bool = False

    @property
    def ref(self) -> str:
        return ref_of(self.id, self.version) if self.earlier else self.id


def editable_by(visitor: str) -> sa.ColumnElement[bool]:
    invited = sa.select(co_designers.c.pack).where(co_designers.c.visitor == visitor)
    return (saved_items.c.owner == visitor) | saved_items.c.id.in_(invited)


def updated(update: sa.Update, connection: sa.Connection, columns: Json) -> bool:
    return connection.execute(update.values(columns)).rowcount == 1


class SavedItems:
    def __init__(self, database: Database, room: Room | None = None) -> None:
        self.database = database
        self.room = room or Room(database)
        self.pictures = Pictures(database)
        self.versions = Versions(database)

    def held(self, id: str) -> dict[str, str]:
        return self.pictures.held(version_pictures, id) | self.pictures.held(item_pictures, id)

    def linker(self, id: str) -> Linker:
        return Linker({digest: name for name, digest in self.held(id).items()})

    def linked(self, id: str, content: Json) -> tuple[Json, Linker]:
        """The content with links in place of pictures. A picture that any of its versions has keeps its link."""
        linker = self.linker(id)
        for (key, field), pictures in pictures_of_content(content).items():
            content = content | {key: content[key] | {field: linker.linked(pictures)}}
        return content, linker

    def store(self, id: str, content: Json, linker: Linker, instead_of: int, write: Write) -> bool:
        """Has `write` put in the columns that hold this linked content, if there is room, and says whether it did."""
        held, names, packed = set(linker.known.values()), names_of_content(content), pack_json(content)
        growth = len(packed) - instead_of + self.pictures.cost(names - held, linker.new)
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

    def add(
        self, owner: str, kind: str, game: str, name: str, content: Json, revision: Revision | None = None
    ) -> str:
        id, revision = new_id(), revision or Revision(finished=True)
        row = {"id": id, "owner": owner, "kind": kind, "game": game, "name": storable(name), "shared": False}

        def insert(connection: sa.Connection, columns: Json) -> bool:
            held = connection.execute(
                sa.select(sa.func.count()).where(saved_items.c.owner == owner)
            ).scalar_one()
            if held >= MOST_FOR_ONE_OWNER:
                raise BadInput(f"You have {held} things saved here, which is the limit. Delete one first.")
            editor = None if revision.finished else owner
            connection.execute(saved_items.insert(), row | columns | {"editor": editor})
            if kind == PACK:
                versions.begin(connection, id, 1, content, revision)
            return True

        self.store(id, *self.linked(id, content), 0, insert)
        return id

    def change(
        self,
        owner: str,
        id: str,
        name: str | None = None,
        content: Json | None = None,
        shared: bool | None = None,
    ) -> bool:
        """Returns False, and changes nothing, if the owner has no such item. It makes no version."""
        given = {"name": name and storable(name), "shared": shared}
        values = {column: value for column, value in given.items() if value is not None}
        update = saved_items.update().where(saved_items.c.id == storable(id), saved_items.c.owner == owner)
        write = partial(updated, update.values(values) if values else update)
        if content is not None:
            return self.store(id, *self.linked(id, content), self.size(id), write)
        with self.database.writing() as connection:
            return write(connection, {"updated_at": time.time()})

    def revise(
        self, visitor: str, id: str, edit: Callable[[Json], Json], revision: Revision | None = None
    ) -> bool:
        """Changes the content without losing a change that is made meanwhile, so `edit` may be called again.

        A pack's `revision` is read after each call. Returns False if the visitor may edit no such item.
        """
        theirs = (saved_items.c.id == storable(id)) & editable_by(visitor)
        while True:
            with self.database.reading() as connection:
                row = connection.execute(saved_items.select().where(theirs)).first()
            if row is None:
                return False
            marks = ("content", "updated_at", "version", "editor")
            unchanged = (saved_items.c[name] == getattr(row, name) for name in marks)
            write = partial(updated, saved_items.update().where(theirs, *unchanged))
            content, linker = self.linked(id, edit(unpack_json(row.content)))
            with charged_to("" if row.owner == visitor else row.address):
                if revision is None:
                    saved = self.store(id, content, linker, len(row.content), write)
                else:
                    saved = self.store_version(visitor, row, content, linker, write, revision)
            if saved:
                return True

    def store_version(
        self, visitor: str, row: sa.Row[Any], content: Json, linker: Linker, write: Write, revision: Revision
    ) -> bool:
        """Content that is the same as before makes no version."""
        text = zlib.decompress(row.content)
        if json.dumps(content["manuscript"]) == json.dumps(json.loads(text)["manuscript"]):
            return True
        joins = row.editor == visitor and not revision.apart
        retired = None if joins else self.versions.retired(row.id, row.version, text)
        name = sa.select(co_designers.c.name).where(
            co_designers.c.pack == row.id, co_designers.c.visitor == visitor
        )

        def write_both(connection: sa.Connection, columns: Json) -> bool:
            number, editor = row.version + (not joins), None if revision.finished else visitor
            if not write(connection, columns | {"version": number, "editor": editor}):
                return False
            if retired is None:
                versions.add_to(connection, row.id, number, content, revision)
            else:
                retired.write(connection)
                versions.begin(connection, row.id, number, content, revision, connection.scalar(name) or "")
            return True

        return self.store(
            row.id, content, linker, len(row.content) - (retired.size if retired else 0), write_both
        )

    def delete(self, owner: str, id: str) -> bool:
        delete = saved_items.delete().where(saved_items.c.id == storable(id), saved_items.c.owner == owner)
        held = self.held(id)
        with self.database.deleting() as connection:
            deleted = connection.execute(delete).rowcount == 1
        self.pictures.drop_unused(held)
        return deleted

    def find(
        self, visitor: str, kind: str, ref: str, *more: sa.Column[Any]
    ) -> tuple[SavedItem, Sequence[Any]] | None:
        """Others see an earlier version of a shared pack only while it is the last that can be played."""
        named = VERSIONED.fullmatch(ref)
        query = sa.select(*more, *LABELS, editable_by(visitor)).where(
            saved_items.c.id == storable(named[1] if named else ref),
            saved_items.c.kind == kind,
            editable_by(visitor) | saved_items.c.shared,
        )
        with self.database.reading() as connection:
            row = connection.execute(query).first()
        if row is None:
            return None
        label = SavedItem(*row[len(more) :])
        if named and (number := int(named[2])) != label.version:
            is_offered = number == self.versions.last_playable(label.id)
            if not (is_offered or (label.editable and self.versions.exists(label.id, number))):
                return None
            label = replace(label, version=number, editor=None, earlier=True)
        return label, row[: len(more)]

    def open(self, visitor: str, kind: str, ref: str) -> tuple[SavedItem, Json] | None:
        """The item and its content, if the visitor may edit it or it is shared."""
        if (found := self.find(visitor, kind, ref, saved_items.c.content)) is None:
            return None
        label, (content,) = found
        if not label.earlier:
            return label, unpack_json(content)
        text = self.versions.text(label.id, label.version)
        return None if text is None else (label, json.loads(text))

    def content(self, label: SavedItem) -> Json | None:
        """Of that version, even if a newer one has been begun since the label was read."""
        found = self.open(label.owner, label.kind, ref_of(label.id, label.version))
        return found[1] if found else None

    def label(self, visitor: str, kind: str, ref: str) -> SavedItem | None:
        """As `open`, without reading the content."""
        found = self.find(visitor, kind, ref)
        return found[0] if found else None

    def finished(self, visitor: str, ref: str) -> SavedItem | None:
        """A pack's label, for a use that shows its number. No later edit changes what that number means."""
        while (label := self.label(visitor, PACK, ref)) and label.editor is not None:
            try:
                self.versions.finish(label.id, label.version)
            except DiskFull:
                break  # No edit can be saved either, and a designer may want a copy before deleting the pack.
        return label

    def owned(self, visitor: str, kind: str, game: str | None = None) -> list[SavedItem]:
        """With the packs of which the visitor is a co-designer. The latest first."""
        query = sa.select(*LABELS).where(editable_by(visitor), saved_items.c.kind == kind)
        if game is not None:
            query = query.where(saved_items.c.game == game)
        with self.database.reading() as connection:
            return [
                SavedItem(*row) for row in connection.execute(query.order_by(saved_items.c.updated_at.desc()))
            ]
