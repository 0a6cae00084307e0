"""A finished pack turned back into cells, to check content that came as JSON rather than from our reader."""

import binascii
import json
from collections.abc import Sequence

from parlour.core import Pack
from parlour.packs.columns import Table
from parlour.packs.decks import write_list
from parlour.packs.limits import MOST_FILES, MOST_ROWS
from parlour.packs.pages import Page
from parlour.packs.pictures import reread_picture
from parlour.packs.problems import PackError, Problem
from parlour.packs.raw_pack import RawPack
from parlour.packs.row_pictures import with_picture_column


def written(value: object) -> str:
    """A value as a designer would write it: a list between commas, and a mapping as counts and names."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list():
            return ", ".join(map(written, value))
        case dict():
            return ", ".join(f"{count} {name}" for name, count in value.items())
    return str(value)


def page_of(pack: Pack, table: Table) -> Page:
    rows = pack.tables.get(table.name, [])
    if len(rows) > MOST_ROWS:
        raise PackError([Problem(f"it has over {MOST_ROWS:,} rows, which is the limit.", table.name)])
    headers = [column.name for column in (*with_picture_column(table).columns, *table.look)]
    return Page(
        table.name,
        [headers, *([written(row.get(name)) for name in headers] for row in rows)],
        0,
        literal=True,
    )


def raw_pack_of(pack: Pack, tables: Sequence[Table]) -> RawPack:
    if len(pack.decks) + len(pack.pictures) > MOST_FILES:
        raise PackError([Problem(f"It holds over {MOST_FILES:,} decks and pictures, which is the limit.")])
    try:
        names = {url: name for name, url in pack.pictures.items()}
        reread = {url: reread_picture(name, url) for url, name in names.items()}
    except binascii.Error:
        raise PackError([Problem("One of its pictures is not a picture.")]) from None
    pictures = {name: reread[url] for name, url in pack.pictures.items()}
    lists = {f"{name}.txt": write_list(deck) for name, deck in pack.decks.items()}
    return RawPack({table.name: page_of(pack, table) for table in tables}, lists, pictures)


def first_difference(given: Pack, read: Pack) -> str | None:
    """What the reader would not have given. It compares JSON, as Python takes true and 1.0 for 1."""
    parts = [
        *(
            (f"table {name}", given.tables.get(name), read.tables.get(name))
            for name in read.tables | given.tables
        ),
        *((f"deck {name}", deck, read.decks.get(name)) for name, deck in given.decks.items()),
        *((f"picture for {name}", url, read.pictures.get(name)) for name, url in given.pictures.items()),
    ]
    for what, theirs, ours in parts:
        if json.dumps(theirs, sort_keys=True) != json.dumps(ours, sort_keys=True):
            return f"Its {what:.100} is not as Parlour writes it."
    return None
