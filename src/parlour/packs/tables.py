"""Finding a table in a sheet by its headers, and reading its rows."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from parlour.core.errors import nearest
from parlour.packs.cells import BadCell, CellReader, key
from parlour.packs.draft import Draft, Problem, Row
from parlour.packs.files import Grid, Sheet

MOST_ROWS = 20_000
MOST_TITLE_ROWS = 30
REQUIRED: Any = object()


@dataclass(frozen=True)
class Column:
    """`empty` is what an empty cell means; without it, one is refused. `note` tells a designer what to write.

    Every column must have its header, so that a misspelt one is never taken for a column of empty cells,
    unless it is `optional`.
    """

    name: str
    read: CellReader
    note: str
    empty: Any = REQUIRED
    optional: bool = False


@dataclass(frozen=True)
class Table:
    """No two rows may have the same values in all of the `unique` columns."""

    name: str
    columns: tuple[Column, ...]
    unique: tuple[str, ...] = ()


@dataclass(frozen=True)
class Found:
    """A table in a sheet: `header` is the index of its row of headers."""

    table: Table
    sheet: str
    grid: Grid
    header: int


def find_table(sheet: Sheet, tables: Sequence[Table]) -> Found | None:
    """The table whose headers this sheet has most of, if it has at least half. Its name settles a tie."""
    best, best_fit = None, (0.0, False)
    for table in tables:
        wanted = {key(column.name) for column in table.columns}
        needed = {key(column.name) for column in table.columns if not column.optional}
        named = key(PurePosixPath(sheet.name).stem) == key(table.name)
        for grid in sheet.readings:
            for index, cells in enumerate(grid[:MOST_TITLE_ROWS]):
                headers = {key(cell) for cell in cells}
                present = len(wanted & headers)
                fit = (present - len(needed - headers) / 2, named)
                if present >= max(2, len(needed) / 2) and fit > best_fit:
                    best, best_fit = Found(table, sheet.name, grid, index), fit
    return best


def place_columns(found: Found, draft: Draft) -> dict[str, int]:
    """Where each of the table's columns is in the sheet."""
    names = {key(column.name): column.name for column in found.table.columns}
    places: dict[str, int] = {}
    unknown = []
    for place, header in enumerate(found.grid[found.header]):
        if key(header) not in names:
            unknown += [header] if header else []
        elif places.setdefault(names[key(header)], place) != place:
            draft.errors.append(
                Problem("there are two columns of this name.", found.sheet, found.header + 1, header)
            )
    for column in found.table.columns:
        if column.name not in places and not column.optional:
            close = nearest(column.name, unknown)
            advice = f'Is "{close}" meant for it?' if close else "Add it, even if it stays empty."
            message = f'there is no column "{column.name}". {advice}'
            draft.errors.append(Problem(message, found.sheet, found.header + 1))
    for header in unknown:
        draft.warnings.append(
            Problem("this column is not used, and was left alone.", found.sheet, None, header)
        )
    return places


def read_row(found: Found, index: int, places: dict[str, int], draft: Draft) -> Row:
    cells = found.grid[index]
    row = Row({}, found.sheet, index + 1)
    for column in found.table.columns:
        place = places.get(column.name)
        cell = cells[place] if place is not None and place < len(cells) else ""
        try:
            if not cell and column.empty is REQUIRED:
                raise BadCell(f"this cannot be empty. {column.note}")
            row.values[column.name] = column.read(cell) if cell else copy.copy(column.empty)
        except BadCell as error:
            row.sound = False
            if place is not None:
                draft.refuse(str(error), row, column.name)
        row.sound &= place is not None or column.optional
    if any(cells[len(found.grid[found.header]) :]):
        row.sound = False
        draft.refuse(
            "it has more cells than there are headers. Put quotes round a cell with a comma in it.", row
        )
    return row


def read_rows(found: Found, draft: Draft) -> list[Row]:
    places = place_columns(found, draft)
    filled = [
        index
        for index in range(found.header + 1, len(found.grid))
        if any(cell for place, cell in enumerate(found.grid[index]) if place in places.values())
        and found.grid[index] != found.grid[found.header]
    ]
    if len(filled) > MOST_ROWS:
        draft.errors.append(
            Problem(f"it has {len(filled):,} rows, and the limit is {MOST_ROWS:,}.", found.sheet)
        )
        return [Row({}, found.sheet, found.header + 2, sound=False)]
    rows = [read_row(found, index, places, draft) for index in filled]
    refuse_repeats(found.table, rows, draft)
    return rows


def refuse_repeats(table: Table, rows: list[Row], draft: Draft) -> None:
    first: dict[tuple[str, ...], Row] = {}
    for row in rows:
        if table.unique and all(column in row.values for column in table.unique):
            earlier = first.setdefault(tuple(key(str(row[column])) for column in table.unique), row)
            if earlier is not row:
                column = table.unique[-1]
                draft.refuse(f'"{row[column]}" is already in row {earlier.number}.', row, column)
