"""Private keys, and the devices that they have brought to one visitor.

A device that has never had a key has no row, and is its own visitor. No cookie ever changes, so a lost reply
locks nobody out. A key is kept as a hash, and on each device's row sealed with that device's cookie.
"""

import base64
import hashlib
from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa
from cryptography.fernet import Fernet
from sqlalchemy.dialects import postgresql, sqlite

from parlour.core import BadInput
from parlour.store import co_designers as designers
from parlour.store.database import Database, new_id
from parlour.store.room import ROW_BYTES, Room, sender
from parlour.store.schema import (
    co_designers,
    comments,
    devices,
    exports,
    private_keys,
    push_subscriptions,
    saved_items,
    simulations,
)

TOPIC = "devices"
MOST_FOR_A_KEY = 20
NO_SUCH_KEY = "That key does not work here. It may have been replaced, cut short, or made on another server."
VISITOR_OF = sa.select(devices.c.visitor).where(devices.c.id == sa.bindparam("device"))


def cipher_of(cookie: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(f"key {cookie}".encode()).digest()))


@dataclass(frozen=True)
class Key:
    """A key as it is stored for one device."""

    digest: str
    sealed: bytes

    @classmethod
    def of(cls, secret: str, cookie: str) -> "Key":
        return cls(hashlib.sha256(secret.encode()).hexdigest(), cipher_of(cookie).encrypt(secret.encode()))


@dataclass(frozen=True)
class Device:
    """`former` is the visitor whose things it has set aside. `others` counts the other devices of its visitor."""

    id: str
    visitor: str
    former: str | None = None
    sealed_key: bytes | None = None
    has_key: bool = False
    others: int = 0

    def secret(self, cookie: str) -> str | None:
        return None if self.sealed_key is None else cipher_of(cookie).decrypt(self.sealed_key).decode()


def device_in(connection: sa.Connection, id: str) -> Device:
    row = connection.execute(devices.select().where(devices.c.id == id)).first()
    if row is None:
        return Device(id, id)
    has_key = connection.scalar(sa.select(sa.exists().where(private_keys.c.visitor == row.visitor)))
    count = connection.execute(
        sa.select(sa.func.count()).where(devices.c.visitor == row.visitor)
    ).scalar_one()
    return Device(id, row.visitor, row.former, row.sealed_key, bool(has_key), count - 1)


class Devices:
    def __init__(self, database: Database, room: Room | None = None) -> None:
        self.database = database
        self.room = room or Room(database)
        self.insert = (postgresql if database.is_shared else sqlite).insert

    def visitor(self, device: str) -> str:
        with self.database.reading() as connection:
            return connection.scalar(VISITOR_OF, {"device": device}) or device

    def visitors(self, ids: Collection[str]) -> dict[str, str]:
        query = sa.select(devices.c.id, devices.c.visitor).where(devices.c.id.in_(ids))
        with self.database.reading() as connection:
            return {id: id for id in ids} | {row.id: row.visitor for row in connection.execute(query)}

    def get(self, id: str) -> Device:
        with self.database.reading() as connection:
            return device_in(connection, id)

    def make_key(self, id: str, key: Key) -> None:
        """It does nothing if the device's visitor has one."""
        self.room.require(2 * ROW_BYTES)
        with self.database.writing() as connection:
            device = device_in(connection, id)
            insert = self.insert(private_keys).values(visitor=device.visitor, digest=key.digest)
            if connection.scalar(insert.on_conflict_do_nothing().returning(private_keys.c.visitor)):
                self.place(connection, id, device.visitor, device.former, key.sealed)

    def replace_key(self, id: str, key: Key, unshare: bool) -> None:
        """Cuts off every other device, and the co-designers whom any other has invited."""
        with self.database.writing() as connection:
            visitor = device_in(connection, id).visitor
            update = private_keys.update().where(private_keys.c.visitor == visitor).values(digest=key.digest)
            # Of two devices that race, the second waits here, and then finds that it has been cut off.
            if (
                connection.execute(update).rowcount != 1
                or (device := device_in(connection, id)).visitor != visitor
            ):
                raise BadInput(
                    "This browser has no key to replace. It may have been replaced on another device."
                )
            self.cut_off_others(connection, device)
            self.place(connection, id, visitor, device.former, key.sealed)
            designers.remove_where(connection, designers.owned_by(visitor), co_designers.c.invited_from != id)
            if unshare:
                connection.execute(
                    saved_items.update().where(saved_items.c.owner == visitor).values(shared=False)
                )

    def holder(self, id: str, key: Key) -> str:
        """The visitor that the key would make of this device."""
        with self.database.reading() as connection:
            return self.holder_in(connection, id, key)

    def holder_in(self, connection: sa.Connection, id: str, key: Key) -> str:
        query = sa.select(private_keys.c.visitor).where(private_keys.c.digest == key.digest).with_for_update()
        visitor: str | None = connection.scalar(query)
        if visitor is None:
            raise BadInput(NO_SUCH_KEY)
        others = sa.select(sa.func.count()).where(devices.c.visitor == visitor, devices.c.id != id)
        if connection.execute(others).scalar_one() >= MOST_FOR_A_KEY:
            raise BadInput(
                f"That key is in use on {MOST_FOR_A_KEY} devices, which is the limit. Replace it on one of them."
            )
        return visitor

    def use_key(self, id: str, key: Key, merge: bool) -> None:
        """With `merge` the key gets all that the device had, but for its tables. Otherwise that is set aside."""
        self.room.require(ROW_BYTES)
        with self.database.writing() as connection:
            visitor, device = self.holder_in(connection, id, key), device_in(connection, id)
            former = device.former
            if visitor != device.visitor and merge:
                connection.execute(private_keys.delete().where(private_keys.c.visitor == device.visitor))
                if device_in(connection, id).visitor != device.visitor:
                    raise BadInput(
                        "This browser's own key has just been replaced on another device. Try again."
                    )
                self.cut_off_others(connection, device)
                hand_over(connection, device.visitor, visitor)
            elif visitor != device.visitor:
                former = former or device.visitor
            self.place(connection, id, visitor, None if former == visitor else former, key.sealed)

    def leave(self, id: str) -> None:
        """The device stops using its key. It does nothing if it has none."""
        with self.database.writing() as connection:
            if (device := device_in(connection, id)).has_key:
                self.place(connection, id, device.former or new_id())

    def cut_off_others(self, connection: sa.Connection, device: Device) -> None:
        connection.execute(devices.update().where(devices.c.former == device.visitor).values(former=None))
        others = devices.select().where(devices.c.visitor == device.visitor, devices.c.id != device.id)
        for row in connection.execute(others).all():
            self.place(connection, row.id, row.former or new_id())

    def place(
        self,
        connection: sa.Connection,
        id: str,
        visitor: str,
        former: str | None = None,
        sealed: bytes | None = None,
    ) -> None:
        """Its push subscriptions go with it, and every server looks again at whose its open pages are."""
        values = {"visitor": visitor, "former": former, "sealed_key": sealed}
        insert = self.insert(devices).values(id=id, address=sender.get(), **values)
        connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=values))
        connection.execute(
            push_subscriptions.update().where(push_subscriptions.c.device == id).values(visitor=visitor)
        )
        self.database.announce(connection, "-", TOPIC)


def hand_over(connection: sa.Connection, giver: str, taker: str) -> None:
    """Nobody ends up a co-designer of their own pack, or twice of another's."""
    for column in (saved_items.c.owner, simulations.c.owner, exports.c.owner, comments.c.visitor):
        connection.execute(column.table.update().where(column == giver).values({column: taker}))
    theirs = co_designers.alias()
    twice = co_designers.c.pack.in_(sa.select(theirs.c.pack).where(theirs.c.visitor == taker))
    connection.execute(co_designers.delete().where(co_designers.c.visitor == giver, twice))
    connection.execute(co_designers.update().where(co_designers.c.visitor == giver).values(visitor=taker))
    connection.execute(
        co_designers.delete().where(co_designers.c.visitor == taker, designers.owned_by(taker))
    )
