"""Those whom a pack's owner lets edit it. Each comes by an invitation that works once."""

from dataclasses import dataclass

import sqlalchemy as sa

from parlour.core import BadInput
from parlour.store.database import Database, storable
from parlour.store.room import ROW_BYTES, Room, sender
from parlour.store.schema import co_designers, exports, saved_items, simulations

MOST_FOR_A_PACK = 20
USED = "That invitation has been used or withdrawn. Ask the pack's owner for a new one."


@dataclass(frozen=True)
class CoDesigner:
    """`visitor` is None until the invitation is taken up. `invited_from` is the device that made it."""

    id: str
    pack: str
    name: str
    visitor: str | None
    invited_from: str


ROWS = sa.select(*(co_designers.c[name] for name in ("id", "pack", "name", "visitor", "invited_from")))


def owned_by(owner: str) -> sa.ColumnElement[bool]:
    return co_designers.c.pack.in_(sa.select(saved_items.c.id).where(saved_items.c.owner == owner))


def remove_where(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> None:
    """Their reports and images of the pack go too, since those show its cards."""
    delete = co_designers.delete().where(*conditions).returning(co_designers.c.pack, co_designers.c.visitor)
    for pack, visitor in connection.execute(delete).all():
        for made in (simulations, exports):
            connection.execute(made.delete().where(made.c.pack == pack, made.c.owner == visitor))


class CoDesigners:
    def __init__(self, database: Database, room: Room | None = None) -> None:
        self.database = database
        self.room = room or Room(database)

    def of_pack(self, pack: str) -> list[CoDesigner]:
        return self.where(co_designers.c.pack == pack)

    def of_owner(self, owner: str) -> list[CoDesigner]:
        return self.where(owned_by(owner))

    def where(self, condition: sa.ColumnElement[bool]) -> list[CoDesigner]:
        query = ROWS.where(condition).order_by(co_designers.c.name, co_designers.c.id)
        with self.database.reading() as connection:
            return [CoDesigner(*row) for row in connection.execute(query)]

    def invite(self, invited: CoDesigner, invitation: str) -> None:
        """`invitation` is the hash of its secret."""
        self.room.require(ROW_BYTES)
        pack = sa.select(saved_items.c.id).where(saved_items.c.id == invited.pack).with_for_update()
        count = sa.select(sa.func.count()).where(co_designers.c.pack == invited.pack)
        with self.database.writing() as connection:
            if connection.scalar(pack) is None:
                return
            if connection.execute(count).scalar_one() >= MOST_FOR_A_PACK:
                raise BadInput(
                    f"A pack can have {MOST_FOR_A_PACK} co-designers and invitations. Remove one first."
                )
            connection.execute(
                co_designers.insert(), vars(invited) | {"invitation": invitation, "address": sender.get()}
            )

    def accept(self, pack: str, invitation: str, visitor: str) -> None:
        """For a visitor who may not edit the pack yet."""
        update = co_designers.update().where(
            co_designers.c.pack == storable(pack), co_designers.c.invitation == invitation
        )
        with self.database.writing() as connection:
            if connection.execute(update.values(invitation=None, visitor=visitor)).rowcount != 1:
                raise BadInput(USED)

    def remove(self, pack: str, id: str) -> None:
        with self.database.deleting() as connection:
            remove_where(connection, co_designers.c.pack == pack, co_designers.c.id == storable(id))

    def leave(self, pack: str, visitor: str) -> None:
        with self.database.deleting() as connection:
            remove_where(connection, co_designers.c.pack == pack, co_designers.c.visitor == visitor)
