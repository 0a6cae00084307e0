"""How many bytes are stored, in all and for each address, and refusing more than there is room for."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import sqlalchemy as sa

from parlour.core import BadInput
from parlour.store.database import Database
from parlour.store.schema import (
    bot_games,
    co_designers,
    comments,
    devices,
    exports,
    item_pictures,
    pack_pictures,
    pack_versions,
    packs,
    picture_links,
    playtests,
    push_subscriptions,
    saved_items,
    simulations,
    tables,
    version_pictures,
)

sender: ContextVar[str] = ContextVar("sender", default="")
"""The hashed address of the request that is being served. What it stores counts towards that address's share."""

ROW_BYTES = 200
"""What a small row is taken to cost, with its indexes, besides its text."""

# An address pays once for each link that it holds. Paying by picture would tell it what others have stored.
PICTURES_HELD = sa.union(
    *(
        sa.select(holders.c.address, uses.c.link, picture_links.c.size).select_from(
            holders.join(uses).join(picture_links)
        )
        for holders, uses in (
            (saved_items, item_pictures),
            (saved_items, version_pictures),
            (packs, pack_pictures),
        )
    )
).subquery()


def row_with(column: sa.Column[Any]) -> sa.ColumnElement[int]:
    return sa.func.coalesce(sa.func.length(column), 0) + ROW_BYTES


Holding = tuple[sa.ColumnElement[str], sa.ColumnElement[int]]
# For each kind of thing that is stored, but for pictures: whose it is, and its size.
HOLDINGS: list[Holding] = [
    (tables.c.address, tables.c.size),
    (packs.c.address, sa.func.length(packs.c.content)),
    (saved_items.c.address, sa.func.length(saved_items.c.content)),
    (simulations.c.address, sa.func.length(simulations.c.report)),
    (push_subscriptions.c.address, row_with(push_subscriptions.c.endpoint)),
    (pack_versions.c.address, sa.func.length(pack_versions.c.content) + ROW_BYTES),  # The newest has none.
    (pack_versions.c.address, sa.func.length(pack_versions.c.note + pack_versions.c.summary)),
    (playtests.c.address, row_with(playtests.c.outcome)),
    (comments.c.address, comments.c.size),
    (bot_games.c.address, row_with(bot_games.c.content)),
    (co_designers.c.address, row_with(co_designers.c.name)),
    (devices.c.address, row_with(devices.c.sealed_key)),
    (exports.c.address, exports.c.size + row_with(exports.c.notes)),
]


@contextmanager
def charged_to(address: str) -> Iterator[None]:
    """What is stored in the block counts towards this address, if there is one, and not the sender's."""
    token = sender.set(address or sender.get())
    try:
        yield
    finally:
        sender.reset(token)


class NoRoom(BadInput):
    """The server, or one address, has stored all that it may."""


def in_words(size: float) -> str:
    return f"{size / 1e6:,.0f} MB" if size >= 1e7 else f"{size:,.0f} bytes"


class Room:
    """Requests that race may each be let in, so a limit can be passed by what they bring together."""

    def __init__(self, database: Database, total: float = math.inf, share: float = math.inf) -> None:
        self.database = database
        self.total = total
        self.share = share

    def used(self, address: str | None = None) -> int:
        picture_size = picture_links.c.size if address is None else PICTURES_HELD.c.size
        sums = [
            sa.select(sa.func.coalesce(sa.func.sum(size), 0))
            .where(sa.true() if address is None else owner == address)
            .scalar_subquery()
            for owner, size in [*HOLDINGS, (PICTURES_HELD.c.address, picture_size)]
        ]
        with self.database.reading() as connection:
            return sum(map(int, connection.execute(sa.select(*sums)).one()))

    def require(self, size: int) -> None:
        """Raises `NoRoom` unless the sender may store so much more."""
        if size <= 0:
            return
        if sender.get() and self.used(sender.get()) + size > self.share:
            raise NoRoom(
                f"One address may keep {in_words(self.share)} on this server, and this would be more. "
                "Delete some tables, packs, old versions or exports first."
            )
        if self.total < math.inf and self.used() + size > self.total:
            raise NoRoom(f"This server keeps {in_words(self.total)} at most, and is full.")

    def require_for_play(self, address: str) -> None:
        """A game that has begun goes on beyond a share, but not without end."""
        if address and self.used(address) > 2 * self.share:
            raise NoRoom(
                "The address that opened this table has stored twice its share. Play can go on once "
                "some of its tables or packs are deleted."
            )
