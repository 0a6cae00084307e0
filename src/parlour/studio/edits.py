"""The changes that the studio's forms make to a raw pack."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from parlour.core import BadInput
from parlour.packs import Column, Table, cells
from parlour.packs.limits import MOST_FILES, MOST_ROWS
from parlour.packs.look_columns import FLAVOUR, place_for
from parlour.packs.names import UNFIT_FOR_FILE_NAMES, identity
from parlour.packs.pages import Page
from parlour.packs.row_pictures import PICTURE_COLUMN, takes_pictures
from parlour.studio.list_edits import carrying_renames
from parlour.studio.look_edits import write_look_cell
from parlour.studio.picture_edits import keeping_pictures
from parlour.studio.studio_pack import StudioPack

CHANGED_MEANWHILE = "This was changed somewhere else after you opened it. Save again to replace that change."


def fingerprint(content: object) -> str:
    """Goes with a form, so that it cannot overwrite what its author has not seen."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def require_unchanged(content: object, fields: Mapping[str, str]) -> None:
    if fields.get("was") != fingerprint(content):
        raise BadInput(CHANGED_MEANWHILE)


def cells_of(page: Page, number: int | None) -> list[str]:
    return page.grid[number - 1] if number is not None and number <= len(page.grid) else []


@dataclass(frozen=True)
class Blank:
    """A field of a row's form: for one of the game's columns, or else for one of the author's own."""

    name: str
    label: str
    text: str
    column: Column | None = None

    @property
    def choices(self) -> dict[str, str]:
        """A drop-down's values and labels. The cell is among them as it was written, even if it is wrong."""
        words = self.column.choices if self.column else ()
        values = {self.text if cells.key(word) == cells.key(self.text) else word: word for word in words}
        return {"": "", **values, self.text: values.get(self.text, self.text)} if words else {}

    @property
    def is_long(self) -> bool:
        return "\n" in self.text or self.column is None or self.column.name in ("text", FLAVOUR.name)


def columns_of(table: Table, page: Page) -> tuple[Column, ...]:
    """The game's columns, and that of the pictures' files if the page has it."""
    has_pictures = takes_pictures(table) and page.place_of(PICTURE_COLUMN.name) is not None
    return (*table.columns, PICTURE_COLUMN) if has_pictures else table.columns


def own_places(table: Table, page: Page, number: int | None = None) -> list[int]:
    """Those of the columns that the game does not use. For one row, its look columns are not among them."""
    ours = {page.place_of(column.name) for column in columns_of(table, page)}
    ours |= {place_for(table, page, number, column) for column in table.look if number}
    return [place for place, header in enumerate(page.headers) if header and place not in ours]


def blanks(table: Table, page: Page, number: int) -> list[Blank]:
    ours = [
        Blank(f"cell-{each.name}", each.name, page.cell(number, each.name), each)
        for each in columns_of(table, page)
    ]
    written = dict(enumerate(cells_of(page, number)))
    places = {column.name: place_for(table, page, number, column) for column in table.look}
    ours += [
        Blank(
            f"cell-{each.name}",
            each.name,
            "" if (at := places[each.name]) is None else written.get(at, ""),
            each,
        )
        for each in table.look
    ]
    theirs = [
        Blank(f"own-{place}", page.headers[place], written.get(place, ""))
        for place in own_places(table, page, number)
    ]
    return ours + theirs


def write_row(studio_pack: StudioPack, table: Table, number: int | None, fields: Mapping[str, str]) -> int:
    """Fills a row from its form, or with None adds one. Its picture follows a change of name."""
    page = studio_pack.own_page(table.name)
    if number is None:
        if len(page.numbers()) >= MOST_ROWS:
            raise BadInput(f"This table has {MOST_ROWS:,} rows, which is the limit.")
        number = len(page.grid) + 1
    with keeping_pictures(studio_pack), carrying_renames(studio_pack):
        fill_row(table, page, number, fields)
    return number


def fill_row(table: Table, page: Page, number: int, fields: Mapping[str, str]) -> None:
    page.write_at(number, len(page.headers), "")
    del page.grid[number - 1][len(page.headers) :]
    for column in columns_of(table, page):
        text = fields.get(f"cell-{column.name}")
        if text is not None and (text or page.place_of(column.name) is not None):
            page.write(number, column.name, text)
    for column in table.look:
        if (text := fields.get(f"cell-{column.name}")) is not None:
            write_look_cell(table, page, number, column.name, text)
    for place in own_places(table, page, number):
        if f"own-{place}" in fields:
            page.write_at(number, place, fields[f"own-{place}"])


def delete_row(studio_pack: StudioPack, table: Table, number: int) -> None:
    """The row is emptied, so that the others keep their numbers."""
    with keeping_pictures(studio_pack):
        studio_pack.own_page(table.name).grid[number - 1] = []


def write_headers(studio_pack: StudioPack, table: Table, fields: Mapping[str, str]) -> None:
    page = studio_pack.own_page(table.name)
    for place in range(len(page.headers)):
        if f"header-{place}" in fields:
            page.write_at(page.header + 1, place, fields[f"header-{place}"])
    for column in table.columns:
        if page.place_of(column.name) is None and not column.optional:
            page.write(page.header + 1, column.name, column.name)
    page.settle_headers()


def write_cells(studio_pack: StudioPack, fields: Mapping[str, str]) -> None:
    """Takes fields named `cell/TABLE/ROW/COLUMN`, each with the `was/…` that its author saw."""
    with keeping_pictures(studio_pack), carrying_renames(studio_pack):
        fill_cells(studio_pack, fields)


def fill_cells(studio_pack: StudioPack, fields: Mapping[str, str]) -> None:
    for table in studio_pack.format.tables:
        for number in studio_pack.page(table.name).numbers():
            for column in table.columns:
                place = f"{table.name}/{number}/{column.name}"
                text, was = fields.get(f"cell/{place}"), cells.tidy(fields.get(f"was/{place}", ""))
                if text is not None and studio_pack.page(table.name).cell(
                    number, column.name
                ) == was != cells.tidy(text):
                    studio_pack.own_page(table.name).write(number, column.name, text)


def write_list(studio_pack: StudioPack, file_name: str, fields: Mapping[str, str]) -> str:
    """Saves a deck list under the name in its form. The stand-in lists become the author's own beside it."""
    lists = {name: text for name, text in studio_pack.lists.items() if name != file_name}
    title = UNFIT_FOR_FILE_NAMES.sub("-", " ".join(cells.tidy(fields.get("name", "")).split()))[:80]
    if not title:
        raise BadInput("A deck needs a name.")
    if identity(title) in {identity(PurePosixPath(name).stem) for name in lists}:
        raise BadInput(f'There is a deck "{title}" already.')
    if len(lists) >= MOST_FILES:
        raise BadInput(f"This pack has {MOST_FILES:,} decks, which is the limit.")
    studio_pack.raw.lists = lists | {f"{title}.txt": fields.get("list", "").replace("\r\n", "\n")}
    return f"{title}.txt"
