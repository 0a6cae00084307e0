"""What Web Push needs kept: the server's key, and the browsers that asked for notifications."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from parlour.store.database import Database, storable
from parlour.store.room import sender
from parlour.store.schema import devices, members, server_keys
from parlour.store.schema import push_subscriptions as subscriptions

MOST_FOR_A_VISITOR = 5
KEY_NAME = "vapid"


@dataclass(frozen=True)
class PushSubscription:
    """`endpoint` and the two keys are the browser's. `site` is the host name by which it knows this server."""

    endpoint: str
    visitor: str
    p256dh: str
    auth: str
    site: str


class PushSubscriptions:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.dialect = postgresql if database.is_shared else sqlite

    def server_key(self, make: Callable[[], bytes]) -> bytes:
        """The private key that signs every push. Of servers that race to make it, all get the same one."""
        query = sa.select(server_keys.c.content).where(server_keys.c.name == KEY_NAME)
        with self.database.reading() as connection:
            key: bytes | None = connection.scalar(query)
        if key is None:
            insert = self.dialect.insert(server_keys).values(name=KEY_NAME, content=make())
            with self.database.writing() as connection:
                connection.execute(insert.on_conflict_do_nothing())
                key = connection.execute(query).scalar_one()
        return key

    def add(self, subscription: PushSubscription, device: str = "") -> None:
        """An endpoint belongs to the visitor who brought it last. A visitor's oldest make way for it."""
        values = {**asdict(subscription), "address": sender.get(), "updated_at": time.time()}
        values["device"] = device or subscription.visitor
        insert = self.dialect.insert(subscriptions).values(values)
        theirs = subscriptions.c.visitor == subscription.visitor
        latest = sa.select(subscriptions.c.endpoint).where(theirs).order_by(subscriptions.c.updated_at.desc())
        surplus = subscriptions.c.endpoint.not_in(latest.limit(MOST_FOR_A_VISITOR))
        with self.database.writing() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=["endpoint"], set_=values))
            connection.execute(subscriptions.delete().where(theirs, surplus))

    def remove(self, visitor: str, endpoint: str) -> None:
        wanted = (subscriptions.c.visitor == visitor) & (subscriptions.c.endpoint == storable(endpoint))
        with self.database.writing() as connection:
            connection.execute(subscriptions.delete().where(wanted))

    def at_table(self, table_id: str) -> list[PushSubscription]:
        """Those of the visitors who sit at a table or are its host."""
        query = (
            sa.select(*(subscriptions.c[field.name] for field in fields(PushSubscription)))
            .join(members, members.c.visitor == subscriptions.c.visitor)
            .outerjoin(devices, devices.c.id == subscriptions.c.device)
            .where(members.c.table_id == table_id)
            # A device may have subscribed in the very moment in which it was cut off.
            .where(sa.func.coalesce(devices.c.visitor, subscriptions.c.device) == subscriptions.c.visitor)
        )
        with self.database.reading() as connection:
            return [PushSubscription(*row) for row in connection.execute(query)]
