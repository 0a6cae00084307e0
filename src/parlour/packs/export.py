"""Writing a pack out for a spreadsheet. Cells keep their author's words, and none becomes a formula."""

import io
import itertools
import os
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from parlour.core import BadInput
from parlour.packs import cells
from parlour.packs.columns import Column, Table
from parlour.packs.files import DECKS
from parlour.packs.format import PackFormat
from parlour.packs.layout.labels import sheet_title
from parlour.packs.names import UNFIT_FOR_FILE_NAMES
from parlour.packs.pages import Page, Part, rearranged
from parlour.packs.pictures import picture_bytes
from parlour.packs.raw_pack import RawPack
from parlour.packs.raw_sheets import NUMBER, Grid, write_csv
from parlour.packs.shown_pictures import fit_for_files

UNFIT_FOR_SHEET_NAMES = re.compile(rf"{UNFIT_FOR_FILE_NAMES.pattern}|[][']")
LONGEST_SHEET_NAME = 26  # Excel takes 31 characters, and a number may be added.
SPARE_ROWS = 1000  # How far below the last row the drop-downs reach.
LONGEST_DROP_DOWN = 255  # Excel's limit, in characters.
NARROWEST, WIDEST = 10, 70


def table_grid(pack_format: PackFormat, raw: RawPack, table: Table) -> Grid:
    """The headers and all below them, with the author's own columns and any of ours that they left out."""
    page = pack_format.page(raw, table.name)
    width = max(map(len, page.grid))
    headers, *rows = (row + [""] * (width - len(row)) for row in page.grid[page.header :])
    missing = [column.name for column in table.columns if page.place_of(column.name) is None]
    return [headers + missing, *(row + [""] * len(missing) for row in rows)]


def sheets_of(pack_format: PackFormat, raw: RawPack) -> Iterator[tuple[str, Table, Grid]]:
    """A sheet for each table, or for a table that came in several, one for each of those."""
    taken = {DECKS, "history", *(table.name for table in pack_format.tables)}  # Excel keeps "History".
    for table in pack_format.tables:
        if table.optional and table.name not in raw.pages:
            continue
        page = pack_format.page(raw, table.name)
        sheets = [list(parts) for _, parts in itertools.groupby(page.split(), lambda each: each[0].sheet)]
        if len(sheets) == 1:
            yield table.name, table, table_grid(pack_format, raw, table)
            continue
        taken.discard(table.name)
        for parts in sheets:
            title = UNFIT_FOR_SHEET_NAMES.sub("-", sheet_title(parts[0][0].sheet))[
                :LONGEST_SHEET_NAME
            ].strip()
            names = itertools.chain([title], (f"{title} {number}" for number in itertools.count(2)))
            name = next(name for name in names if name and name.casefold() not in taken)
            taken.add(name.casefold())
            yield name, table, sheet_grid(table, page, parts)


def sheet_grid(table: Table, page: Page, parts: list[tuple[Part, Grid]]) -> Grid:
    """One sheet of several, under its own headers. It has each of the table's columns, and its own alone."""
    rows = [row for _, grid in parts for row in grid]
    headers = [
        next(filter(None, ("".join(part.headers[place : place + 1]) for part, _ in parts)), "")
        for place in range(max(map(len, [page.headers, *rows])))
    ]
    places = [
        place
        for place, header in enumerate(headers)
        if header or any(any(row[place : place + 1]) for row in rows)
    ]
    missing = [column.name for column in table.columns if column.name not in table.headers.places(headers)]
    return [
        rearranged(headers, places) + missing,
        *(rearranged(row, places) + [""] * len(missing) for row in rows),
    ]


def deck_lists(pack_format: PackFormat, raw: RawPack) -> dict[str, str]:
    """The author's lists, or else ours. Those of ours that do not fit their cards are left out."""
    ours = pack_format.raw_stand_in.lists
    if not ours:
        return raw.lists
    checked = pack_format.recalled_cells(raw)
    if raw.lists:
        return {name: text for name, text in raw.lists.items() if name not in checked.dropped_lists}
    return {name: text for name, text in ours.items() if PurePosixPath(name).stem in checked.decks}


def as_files(pack_format: PackFormat, raw: RawPack) -> dict[str, bytes]:
    """A CSV file for each table, the deck lists and the pictures, by their paths."""
    raw = fit_for_files(pack_format, raw)
    files = {f"{name}.csv": write_csv(grid) for name, _, grid in sheets_of(pack_format, raw)}
    for name, text in deck_lists(pack_format, raw).items():
        files[f"{DECKS}/{UNFIT_FOR_FILE_NAMES.sub('-', name)}"] = text.encode()
    for name, picture in raw.pictures.items():
        files[f"images/{name}.webp"] = picture_bytes(picture)
    return files


def as_zip(pack_format: PackFormat, raw: RawPack) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in as_files(pack_format, raw).items():
            archive.writestr(name, data)
    return out.getvalue()


def as_workbook(pack_format: PackFormat, raw: RawPack) -> bytes:
    """A sheet for each table, and one for the deck lists. It cannot hold the pictures."""
    import xlsxwriter

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as workbook:
        for name, table, grid in sheets_of(pack_format, raw):
            add_sheet(workbook, name, grid, table)
        if lists := deck_lists(pack_format, raw):
            # A tab in a cell is read back as a space, which would not part a list's columns.
            texts = {name: text.replace("\t", "|") for name, text in lists.items()}
            columns = [[PurePosixPath(name).stem, *text.strip().splitlines()] for name, text in texts.items()]
            add_sheet(
                workbook, DECKS, [list(row) for row in itertools.zip_longest(*columns, fillvalue="")], None
            )
    return out.getvalue()


def add_sheet(workbook: Any, name: str, grid: Grid, table: Table | None) -> None:
    sheet = workbook.add_worksheet(name)
    sheet.freeze_panes(1, 1)
    heading = workbook.add_format({"bold": True, "bg_color": "#EDE4D3", "bottom": 1})
    number = workbook.add_format({"valign": "top", "align": "center"})
    # In a cell formatted as text, 1-2 does not turn into a date as it is typed.
    text = workbook.add_format({"valign": "top", "num_format": "@", "text_wrap": True})
    places = table.headers.places(grid[0]) if table else {}
    known = {places.get(column.name): column for column in (table.columns if table else ())}
    for place, (header, *below) in enumerate(zip(*grid, strict=True)):
        column = known.get(place)
        counts = column is not None and isinstance(column.read, cells.Whole)
        width = min(max(NARROWEST, *(len(cell) + 3 for cell in [header, *below])), WIDEST)
        sheet.set_column(place, place, width, number if counts else text)
        sheet.write_string(0, place, header, heading)
        for row, cell in enumerate(below, 1):
            if counts and NUMBER.fullmatch(cell):
                sheet.write_number(row, place, int(cell))
            elif cell:
                sheet.write_string(row, place, cell)
        if column is not None:
            sheet.write_comment(0, place, column.note, {"x_scale": 2.5, "y_scale": 1.5})
            if rule := validation(column):
                sheet.data_validation(1, place, len(below) + SPARE_ROWS, place, rule)


def validation(column: Column) -> dict[str, Any] | None:
    if isinstance(column.read, cells.Whole):
        lowest, highest = column.read.lowest, column.read.highest
        bounds = {"criteria": "between", "minimum": lowest, "maximum": highest}
        return {
            "validate": "integer",
            **bounds,
            "error_message": f"Write a number from {lowest} to {highest}.",
        }
    if column.choices and len(",".join(column.choices)) <= LONGEST_DROP_DOWN:
        return {"validate": "list", "source": list(column.choices)}
    return None


def plan(pack_format: PackFormat, raw: RawPack, path: Path, overwrite: bool) -> dict[Path, bytes]:
    """The files to write: a workbook or a zip if the path's suffix says so, and otherwise a folder of them."""
    suffix = path.suffix.lower()
    if suffix in (".csv", ".tsv", ".xls", ".ods"):
        raise BadInput(f"{path}: a pack is written as a .xlsx workbook, a .zip or a folder of CSV files.")
    if suffix in (".xlsx", ".zip"):
        files = {path: (as_workbook if suffix == ".xlsx" else as_zip)(pack_format, raw)}
    else:
        files = {path / name: data for name, data in as_files(pack_format, raw).items()}
    if not overwrite and (taken := next(filter(os.path.exists, files), None)):
        raise BadInput(f"{taken} is there already. Choose another path, or add --force to replace it.")
    return files


def export(pack_format: PackFormat, raw: RawPack, path: Path, overwrite: bool = False) -> None:
    try:
        for target, data in plan(pack_format, raw, path, overwrite).items():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
