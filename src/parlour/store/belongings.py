"""A visitor's own things, such as packs and decks. Each is private until its owner shares it."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from parlour.core import BadInput, Json
from parlour.store.database import Database, new_id, pack_json, storable, unpack_json
from parlour.store.schema import belongings

MOST_FOR_ONE_OWNER = 500
LABELS = [belongings.c[name] for name in ("id", "owner", "kind", "game", "name", "shared", "updated_at")]


@dataclass(frozen=True)
class Belonging:
    id: str
    owner: str
    kind: str
    game: str
    name: str
    shared: bool
    updated_at: float


def visible(visitor: str, kind: str, id: str) -> sa.ColumnElement[bool]:
    allowed = (belongings.c.owner == visitor) | belongings.c.shared
    return (belongings.c.id == storable(id)) & (belongings.c.kind == kind) & allowed


class Belongings:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, owner: str, kind: str, game: str, name: str, content: Json) -> str:
        row = {
            "id": new_id(),
            "owner": owner,
            "kind": kind,
            "game": game,
            "name": storable(name),
            "shared": False,
        }
        with self.database.writing() as connection:
            held = connection.execute(
                sa.select(sa.func.count()).where(belongings.c.owner == owner)
            ).scalar_one()
            if held >= MOST_FOR_ONE_OWNER:
                raise BadInput(f"You have {held} things saved here, which is the limit. Delete one first.")
            connection.execute(
                belongings.insert(), {**row, "content": pack_json(content), "updated_at": time.time()}
            )
        return str(row["id"])

    def change(
        self,
        owner: str,
        id: str,
        name: str | None = None,
        content: Json | None = None,
        shared: bool | None = None,
    ) -> bool:
        """Whether it was the owner's to change."""
        given = {
            "name": name and storable(name),
            "content": None if content is None else pack_json(content),
            "shared": shared,
        }
        values = {column: value for column, value in given.items() if value is not None}
        update = belongings.update().where(belongings.c.id == storable(id), belongings.c.owner == owner)
        with self.database.writing() as connection:
            return connection.execute(update.values(**values, updated_at=time.time())).rowcount == 1

    def revise(self, owner: str, id: str, edit: Callable[[Json], Json]) -> bool:
        """Changes the content without losing a change that is made meanwhile, so `edit` may be called again.

        Returns whether it was the owner's to change.
        """
        theirs = (belongings.c.id == id) & (belongings.c.owner == owner)
        while True:
            with self.database.reading() as connection:
                before = connection.execute(sa.select(belongings.c.content).where(theirs)).scalar()
            if before is None:
                return False
            update = belongings.update().where(theirs, belongings.c.content == before)
            update = update.values(content=pack_json(edit(unpack_json(before))), updated_at=time.time())
            with self.database.writing() as connection:
                if connection.execute(update).rowcount == 1:
                    return True

    def delete(self, owner: str, id: str) -> bool:
        delete = belongings.delete().where(belongings.c.id == storable(id), belongings.c.owner == owner)
        with self.database.writing() as connection:
            return connection.execute(delete).rowcount == 1

    def open(self, visitor: str, kind: str, id: str) -> tuple[Belonging, Json] | None:
        """The thing and its content, if it is the visitor's own or shared."""
        query = sa.select(*LABELS, belongings.c.content).where(visible(visitor, kind, id))
        with self.database.reading() as connection:
            row = connection.execute(query).first()
        return (Belonging(*row[:-1]), unpack_json(row.content)) if row else None

    def label(self, visitor: str, kind: str, id: str) -> Belonging | None:
        """As `open`, without reading the content."""
        with self.database.reading() as connection:
            row = connection.execute(sa.select(*LABELS).where(visible(visitor, kind, id))).first()
        return Belonging(*row) if row else None

    def owned(self, owner: str, kind: str, game: str | None = None) -> list[Belonging]:
        """The latest first."""
        query = sa.select(*LABELS).where(belongings.c.owner == owner, belongings.c.kind == kind)
        if game is not None:
            query = query.where(belongings.c.game == game)
        with self.database.reading() as connection:
            return [
                Belonging(*row) for row in connection.execute(query.order_by(belongings.c.updated_at.desc()))
            ]
