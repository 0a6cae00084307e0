"""The entries of finished tables, compressed together. Each is much like the last, so they shrink many times over."""

import lzma
import zlib

import sqlalchemy as sa

from parlour.store.database import Database
from parlour.store.schema import archives, entries, tables

RUN = 128
"""Entries that are compressed together. A longer run is smaller, and slower to read one entry from."""
FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 2, "dict_size": 1 << 18, "nice_len": 273}]
WAITING = (tables.c.archived == sa.false()) & (tables.c.open == sa.false())


def archive_next(database: Database) -> bool:
    """Archives one finished table, or returns False if none is waiting. Any server may do so at any time."""
    with database.reading() as connection:
        table_id = connection.scalar(sa.select(tables.c.id).where(WAITING).limit(1))
        if table_id is None:
            return False
        query = sa.select(entries.c.content).where(entries.c.table_id == table_id).order_by(entries.c.number)
        loose = connection.scalars(query).all()
    runs = {
        first: lzma.compress(b"\n".join(map(zlib.decompress, loose[first : first + RUN])), filters=FILTERS)
        for first in range(0, len(loose), RUN)
    }
    size = tables.c.size - sum(map(len, loose)) + sum(map(len, runs.values()))
    claim = tables.update().where(tables.c.id == table_id, WAITING).values(archived=True, size=size)
    with database.writing() as connection:
        if connection.execute(claim).rowcount == 1 and runs:
            rows = [{"table_id": table_id, "first": first, "content": run} for first, run in runs.items()]
            connection.execute(archives.insert(), rows)
            connection.execute(entries.delete().where(entries.c.table_id == table_id))
    return True


def archived_entries(connection: sa.Connection, table_id: str, first: int, last: int) -> dict[int, bytes]:
    """Entries by number, packed as those that are not archived are."""
    wanted = (archives.c.table_id == table_id) & archives.c.first.between(first - RUN + 1, last)
    return {
        number: zlib.compress(entry, level=1)
        for start, run in connection.execute(sa.select(archives.c.first, archives.c.content).where(wanted))
        for number, entry in enumerate(lzma.decompress(run).split(b"\n"), start)
        if first <= number <= last
    }
