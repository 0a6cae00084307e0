"""Finding a table in a sheet by its headers, and reading its rows."""

import copy
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from parlour.core import Json
from parlour.core.errors import nearest
from parlour.packs.cells import BadCell, CellReader, OneOf, flag, key
from parlour.packs.checked_pack import CheckedPack, Row
from parlour.packs.limits import LONGEST_CELL
from parlour.packs.names import identity
from parlour.packs.problems import Problem
from parlour.packs.raw_pack import Page
from parlour.packs.raw_sheets import Sheet

REQUIRED: Any = object()
FAILED_FORMULA = re.compile(r"#(?:REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|N/A)|Err:\d{3}")

CODE_FENCE = re.compile(r"```\w*")
TOTALS = ("total", "totals", "subtotal", "grandtotal", "sum")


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

    @property
    def choices(self) -> tuple[str, ...]:
        """The words that a drop-down offers, if the column takes only a few."""
        if self.read is flag:
            return ("yes", "no")
        return self.read.words if isinstance(self.read, OneOf) else ()

    def value_of(self, cell: str) -> Any:
        if not cell:
            if self.empty is REQUIRED:
                raise BadCell(f"this cannot be empty. {self.note}")
            return copy.copy(self.empty)
        if len(cell) > LONGEST_CELL:
            raise BadCell(f"this is {len(cell):,} characters long, and the limit is {LONGEST_CELL:,}.")
        if FAILED_FORMULA.fullmatch(cell):
            raise BadCell(
                f"this is a formula with no result ({cell}). Mend it in a spreadsheet, or write the value."
            )
        return self.read(cell)


def by_count(row: Json) -> int:
    return int(row.get("count", 1))


@dataclass(frozen=True)
class Table:
    """No two rows may have the same values in all of the `unique` columns.

    A table whose rows are cards, boards or tiles has their `size`: width and height in millimetres. Those are
    drawn in the gallery, and printed as many times as `copies` says.
    """

    name: str
    columns: tuple[Column, ...]
    unique: tuple[str, ...] = ()
    size: tuple[float, float] | None = None
    copies: Callable[[Json], int] = by_count

    @property
    def title_column(self) -> str:
        """The column that says which row is which."""
        return "name" if any(column.name == "name" for column in self.columns) else self.columns[0].name


def find_table(sheet: Sheet, tables: Sequence[Table]) -> tuple[Table, Page] | None:
    """The table whose headers this sheet has most of, if it has at least half. Its name settles a tie."""
    best, best_fit = None, (0.0, False)
    for table in tables:
        wanted = {key(column.name) for column in table.columns}
        needed = {key(column.name) for column in table.columns if not column.optional}
        named = key(PurePosixPath(sheet.name).stem) == key(table.name)
        for layout in sheet.layouts:
            for index, cells in enumerate(layout.head):
                headers = {key(cell) for cell in cells}
                present = len(wanted & headers)
                fit = (present - len(needed - headers) / 2, named)
                if present >= max(min(2, len(wanted)), len(needed) / 2) and fit > best_fit:
                    best, best_fit = (table, layout, index), fit
    if best is None:
        return None
    table, layout, index = best
    return table, Page(sheet.name, layout.grid(), index)


def place_columns(table: Table, page: Page, checked: CheckedPack) -> dict[str, int]:
    """Where each of the table's columns is in the sheet."""
    names = {key(column.name): column.name for column in table.columns}
    places: dict[str, int] = {}
    unknown = []
    for place, header in enumerate(page.headers):
        if key(header) in names:
            if places.setdefault(names[key(header)], place) != place:
                message = "there are two columns of this name."
                checked.errors.append(Problem(message, page.sheet, page.header + 1, header, table.name))
        elif header:
            unknown.append(header)
        elif any(any(cells[place : place + 1]) for cells in page.grid[page.header :]):
            message = f"the cells in place {place + 1} of each row have no header, and were left alone."
            checked.warnings.append(Problem(message, page.sheet))
    for column in table.columns:
        if column.name not in places and not column.optional:
            close = nearest(column.name, unknown)
            advice = f'Is "{close}" meant for it?' if close else "Add it, even if it stays empty."
            message = f'there is no column "{column.name}". {advice}'
            checked.errors.append(Problem(message, page.sheet, page.header + 1, table=table.name))
    absent = [column.name for column in table.columns if column.optional and column.name not in places]
    for header in unknown:
        advice = f' Did you mean "{close}"?' if (close := nearest(header, absent)) else ""
        checked.warnings.append(
            Problem(f"this column is not used, and was left alone.{advice}", page.sheet, None, header)
        )
    return places


def read_row(table: Table, page: Page, number: int, places: dict[str, int], checked: CheckedPack) -> Row:
    cells = page.grid[number - 1]
    row = Row({}, page.sheet, number, table.name)
    for column in table.columns:
        place = places.get(column.name)
        try:
            row.values[column.name] = column.value_of(
                cells[place] if place is not None and place < len(cells) else ""
            )
        except BadCell as error:
            row.sound = False
            if place is not None:
                checked.refuse(str(error), row, column.name)
        row.sound &= place is not None or column.optional
    if any(cells[len(page.headers) :]):
        row.sound = False
        checked.refuse(
            "it has more cells than there are headers. Put quotes round a cell with a comma in it.", row
        )
    return row


def is_totals(cells: list[str], width: int) -> bool:
    """A word for "total" with only numbers and gaps beside it. A row that fills every column may be a piece."""
    words = [cell for cell in cells if re.search(r"[^\W\d_]", cell)]
    return len(words) == 1 and key(words[0]) in TOTALS and sum(map(bool, cells)) < width


def read_rows(table: Table, page: Page, checked: CheckedPack) -> list[Row]:
    places = place_columns(table, page, checked)
    rows = []
    for number in page.numbers():
        cells = page.grid[number - 1]
        ours = [cell for place, cell in enumerate(cells) if place in places.values()]
        if is_totals(ours, len(places)):
            checked.warnings.append(
                Problem("this is a row of totals, and was left alone.", page.sheet, number)
            )
        elif any(ours) and cells != page.headers and not CODE_FENCE.fullmatch("".join(cells)):
            rows.append(read_row(table, page, number, places, checked))
    refuse_repeats(table, rows, checked)
    return rows


def refuse_repeats(table: Table, rows: list[Row], checked: CheckedPack) -> None:
    first: dict[tuple[str, ...], Row] = {}
    for row in rows:
        if table.unique and all(column in row.values for column in table.unique):
            values = [row[column] for column in table.unique]
            alike = tuple(identity(value) if isinstance(value, str) else repr(value) for value in values)
            if (earlier := first.setdefault(alike, row)) is not row:
                column = table.unique[-1]
                checked.refuse(f'"{row[column]}" is already in row {earlier.number}.', row, column)
