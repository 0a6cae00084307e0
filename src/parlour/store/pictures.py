"""Pictures, stored once by digest. A holder uses links, and a link leads to a picture.

Foreign keys keep whatever is used, so deleting what is not is safe at any time and on any server.
"""

import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from parlour.core import BadInput
from parlour.packs.pictures import as_url
from parlour.store.database import Database, StoreUnavailable, storable
from parlour.store.picture_links import NewPicture, name_in
from parlour.store.room import PICTURES_HELD, sender
from parlour.store.schema import item_pictures, pack_pictures, picture_links, pictures, version_pictures

New = Mapping[str, NewPicture]

BYTES_A_WRITE = 1_000_000
ROWS_A_DELETE = 50
GONE = "This pack's pictures have just been deleted or replaced. Open the pack again."
UNUSED = sa.and_(
    *(
        ~sa.exists().where(uses.c.link == picture_links.c.name)
        for uses in (item_pictures, pack_pictures, version_pictures)
    )
)
UNLINKED = ~sa.exists().where(picture_links.c.digest == pictures.c.digest)


class Pictures:
    """`uses` is the table for one kind of holder."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def read(self, name: str) -> bytes | None:
        query = (
            sa.select(pictures.c.content).join(picture_links).where(picture_links.c.name == storable(name))
        )
        with self.database.reading() as connection:
            content: bytes | None = connection.scalar(query)
        return content

    def data_url(self, url: str) -> str:
        """A pack's picture as it leaves the server."""
        if (name := name_in(url)) is None:
            return url
        if (content := self.read(name)) is None:
            raise BadInput(GONE)
        return as_url(content)

    def embedded(self, linked: Mapping[str, str]) -> dict[str, str]:
        """A pack's pictures, with a `data:` URL in place of each link."""
        urls = {url: self.data_url(url) for url in set(linked.values())}
        return {title: urls[url] for title, url in linked.items()}

    def held(self, uses: sa.Table, holder: str) -> dict[str, str]:
        """The digest behind each of a holder's links."""
        query = sa.select(picture_links.c.name, picture_links.c.digest).join(uses)
        with self.database.reading() as connection:
            return {
                row.name: row.digest
                for row in connection.execute(query.where(uses.c.holder == storable(holder)))
            }

    def cost(self, names: Collection[str], new: New) -> int:
        """How much these links would add to what the sender has stored."""
        if not names:
            return 0
        stored = sa.select(picture_links.c.name, picture_links.c.size).where(picture_links.c.name.in_(names))
        theirs = sa.select(PICTURES_HELD.c.link).where(PICTURES_HELD.c.address == sender.get())
        with self.database.reading() as connection:
            sizes = {row.name: row.size for row in connection.execute(stored)}
            counted = set(connection.scalars(theirs.where(PICTURES_HELD.c.link.in_(names))))
        sizes |= {name: picture.size for name, picture in new.items()}
        return sum(sizes.get(name, 0) for name in names if name not in counted)

    @contextmanager
    def brought(self, new: New) -> Iterator[None]:
        """Stores pictures ahead of their holder, a few at a time, so that no other writer waits long.

        Those that have no holder by the end of the block are deleted.
        """
        try:
            for batch in batches(new):
                started = time.monotonic()
                with self.database.writing() as connection:
                    self.put(connection, batch)
                if len(batch) < len(new) and not self.database.is_shared:
                    time.sleep(min(time.monotonic() - started, 0.1))  # The other writers' turn.
            yield
        finally:
            self.drop_unused(new)

    def put(self, connection: sa.Connection, new: New) -> None:
        """A row that is there is updated, which locks it against deletion. All lock in one order."""
        insert = (postgresql if self.database.is_shared else sqlite).insert
        for name, picture in sorted(new.items(), key=lambda each: each[1].digest):
            row = {"digest": picture.digest, "size": picture.size}
            for table, own in ((pictures, {"content": picture.read()}), (picture_links, {"name": name})):
                upsert = insert(table).on_conflict_do_update(
                    index_elements=list(table.primary_key), set_={"size": picture.size}
                )
                connection.execute(upsert, row | own)

    def hold(
        self, connection: sa.Connection, uses: sa.Table, holder: str, names: set[str], new: New
    ) -> set[str]:
        """Makes these the holder's links, in the transaction that has written it. Returns those that it gives up."""
        before = set(connection.scalars(sa.select(uses.c.link).where(uses.c.holder == holder)))
        if added := names - before:
            there = sa.select(picture_links.c.name).where(picture_links.c.name.in_(added))
            missing = added - set(connection.scalars(there.with_for_update(key_share=True, read=True)))
            if not missing <= new.keys():
                raise BadInput(GONE)
            self.put(connection, {name: new[name] for name in missing})
            connection.execute(uses.insert(), [{"holder": holder, "link": name} for name in added])
        if dropped := before - names:
            connection.execute(uses.delete().where(uses.c.holder == holder, uses.c.link.in_(dropped)))
        return dropped

    def drop_unused(self, names: Collection[str]) -> None:
        """Deletes those of these links that nothing uses. What it cannot is left for `sweep`."""
        if names:
            with suppress(StoreUnavailable):
                self.drop_links(picture_links.c.name.in_(list(names)))

    def sweep(self) -> None:
        """Deletes all that is unused, such as what a killed server was storing."""
        self.drop_links(sa.true())
        with self.database.reading() as connection:
            digests = connection.scalars(sa.select(pictures.c.digest).where(UNLINKED)).all()
        for digest in digests:
            with self.database.deleting() as connection:
                delete_free(connection, pictures.c.digest, [digest], UNLINKED)

    def drop_links(self, among: sa.ColumnElement[bool]) -> None:
        with self.database.reading() as connection:
            names = connection.scalars(sa.select(picture_links.c.name).where(among, UNUSED)).all()
        for start in range(0, len(names), ROWS_A_DELETE):
            with self.database.deleting() as connection:
                digests = delete_free(
                    connection, picture_links.c.name, names[start : start + ROWS_A_DELETE], UNUSED
                )
                delete_free(connection, pictures.c.digest, digests, UNLINKED)


def delete_free(
    connection: sa.Connection, key: sa.Column[str], among: Collection[str], free: sa.ColumnElement[bool]
) -> list[str]:
    """Gives the digests of the rows that it deletes. One that is locked is being taken up, and stays.

    They are locked first, so that the deletion sees every use that has been committed.
    """
    locked = connection.scalars(sa.select(key).where(key.in_(among)).with_for_update(skip_locked=True)).all()
    delete = key.table.delete().where(key.in_(locked), free)
    return list(connection.scalars(delete.returning(key.table.c.digest)))


def batches(new: New) -> Iterator[New]:
    batch: dict[str, NewPicture] = {}
    for name, picture in new.items():
        batch[name] = picture
        if sum(each.size for each in batch.values()) >= BYTES_A_WRITE:
            yield batch
            batch = {}
    if batch:
        yield batch
