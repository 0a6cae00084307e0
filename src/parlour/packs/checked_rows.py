"""Reading a page's rows by a table's columns."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from parlour.core.errors import nearest
from parlour.packs import markup
from parlour.packs.cells import BadCell, Whole
from parlour.packs.checked_pack import CheckedPack, Row
from parlour.packs.columns import Column, Table
from parlour.packs.headers import header_key, meaning
from parlour.packs.names import identity
from parlour.packs.pages import Page, Part
from parlour.packs.problems import Problem
from parlour.packs.raw_sheets import Grid
from parlour.packs.row_kinds import Kind, RowSorter, SortedRow

LEFT_ALONE = {
    Kind.TOTALS: "this is a row of totals, and was left alone.",
    Kind.NOTE: "this was taken for a note, and left alone.",
    Kind.LIKELY_HEADING: "this row has one cell, so it was taken for a heading and left alone.",
}


@dataclass
class HeaderCheck:
    """Looks at the headers of one part of a page. `beside` has the places in use beside each of the table's columns."""

    table: Table
    page: Page
    part: Part
    rows: Grid
    beside: dict[str, set[int]]
    checked: CheckedPack

    def run(self) -> set[str]:
        """Returns the columns that it ought to have and lacks."""
        headers = self.part.headers
        found = self.table.headers.candidates(headers)
        for name, places in found.items():
            if len({header_key(headers[place]) for place in places}) > 1:
                both = " and ".join(f'"{headers[place]}"' for place in places)
                self.refuse(f'{both} could each be the column "{name}". Call the right one "{name}".')
            elif len(places) > 1:
                self.refuse("there are two columns of this name.", headers[places[1]])
        ours = {place for places in found.values() for place in places}
        unknown = [place for place in range(len(headers)) if place not in ours]
        absent = [column for column in self.table.columns if column.name not in found]
        missing = {column.name for column in absent if not column.optional and self.misses(column, unknown)}
        for place in unknown:
            self.leave_alone(place, found, [column.name for column in absent if column.optional])
        return missing

    def refuse(self, message: str, header: str = "") -> None:
        part = self.part
        self.checked.errors.append(
            Problem(message, part.sheet, part.row, header, self.table.name, self.page.header + 1)
        )

    def misses(self, column: Column, unknown: list[int]) -> bool:
        """A sheet of one type may leave out a column that it would leave empty, unless another header may be it."""
        headers = self.part.headers
        suspects = [place for place in unknown if headers[place] and place not in self.beside[column.name]]
        close = nearest(column.name, [headers[place] for place in suspects])
        if close is None and isinstance(column.read, Whole):
            close = next((headers[place] for place in suspects if self.holds_numbers(place)), None)
        if column.name == "count" and not close and not column.needs_a_cell and self.repeats_rows():
            return False
        in_doubt = close or (suspects and not self.beside[column.name])
        if self.page.parts and not in_doubt and not (column.needs_a_cell and any(map(any, self.rows))):
            return False
        advice = f'Is "{close}" meant for it? If not, add' if close else "Add"
        self.refuse(f'there is no column "{column.name}". {advice} it, even if it stays empty.')
        return True

    def cells_at(self, place: int) -> list[str]:
        return [row[place] for row in self.rows if any(row[place : place + 1])]

    def holds_numbers(self, place: int) -> bool:
        """Whether a column is mostly numbers that do not merely number the rows."""
        cells = self.cells_at(place)
        numbers = [int(cell) for cell in cells if re.fullmatch(r"-?[0-9]{1,9}", cell)]
        is_serial = len(numbers) > 3 and all(b == a + 1 for a, b in itertools.pairwise(numbers))
        return 2 * len(numbers) > len(cells) and not is_serial

    def repeats_rows(self) -> bool:
        """Whether it has a row for each copy of a piece, and so needs no count."""
        rows = [
            tuple(cells.items())
            for cells in RowSorter(self.table, self.part.headers, self.rows).ours
            if len(cells) > 1
        ]
        return bool(self.table.unique) and len(set(rows)) < len(rows)

    def leave_alone(self, place: int, found: dict[str, list[int]], optional: list[str]) -> None:
        header = self.part.headers[place]
        if not header:
            if not self.cells_at(place):
                return
            where = (
                f"place {place + 1} of each row"
                if not self.page.parts
                else f'the column of "{self.cells_at(place)[0]:.40}"'
            )
            message = f"the cells in {where} have no header, and were left alone."
        else:
            message = "this column is not used, and was left alone."
            if meant := meaning(self.table.headers, header):
                message += f' The column "{self.part.headers[found[meant[1]][0]]}" is read instead.'
            elif close := nearest(header, optional):
                message += f' Did you mean "{close}"?'
        self.checked.warnings.append(Problem(message, self.part.sheet, None, header))


def read_rows(table: Table, page: Page, checked: CheckedPack) -> list[Row]:
    beside: dict[str, set[int]] = {column.name: set() for column in table.columns}
    for part in page.parts:
        for name in table.headers.places(part.headers):
            beside[name].update(place for place, header in enumerate(part.headers) if header)
    rows: list[Row] = []
    for part, grid in page.split():
        missing = HeaderCheck(table, page, part, grid, beside, checked).run()
        rows += read_part(table, page, part, grid, missing, checked)
    if not page.literal:
        rows = add_up_copies(table, page, rows, checked)
        warn_of_leftover(table, rows, checked)
    refuse_repeats(table, rows, checked)
    return rows


def add_up_copies(table: Table, page: Page, rows: list[Row], checked: CheckedPack) -> list[Row]:
    """Where few rows have a count, those without one that are the same are copies of one piece."""
    column = next((each for each in table.columns if each.name == "count" and each.empty == 1), None)
    counted = {row.number for row in rows if column and page.cell(row.number, "count")}
    if not (column and table.unique) or 4 * len(counted) > len(rows):
        return rows
    copies: dict[object, list[Row]] = defaultdict(list)
    for row in rows:
        copies[repr(row.values) if row.sound and row.number not in counted else row.number].append(row)
    repeated = [alike for alike in copies.values() if len(alike) > 1]
    for first, *others in repeated:
        read_cell(column, str(len(others) + 1), first, True, checked)
    if repeated:
        checked.warn(
            "rows that are the same and have no count were added up, from this one on.", repeated[0][0]
        )
    return [alike[0] for alike in copies.values()]


def warn_of_leftover(table: Table, rows: list[Row], checked: CheckedPack) -> None:
    """Pieces may share a name. But if only two do, and they stand apart, one may be an older version."""
    title = table.title_column
    places = defaultdict(list)
    for place, row in enumerate(rows):
        if row.sound and title in table.unique:
            places[identity(str(row[title])), repr(row.values.get(table.grouped_by))].append(place)
    match [each for each in places.values() if len(each) > 1]:
        case [[first, second]] if second - first > 1 and any(
            rows[first][name] != rows[second][name] for name in table.unique if name != title
        ):
            message = f'"{rows[second][title]}" is also in {rows[first].seen_from(rows[second])}, and both were read.'
            checked.warn(f"{message} If one replaces the other, delete the old.", rows[second], title)


def read_part(
    table: Table, page: Page, part: Part, grid: Grid, missing: set[str], checked: CheckedPack
) -> Iterator[Row]:
    places = table.headers.places(part.headers)
    spellings = {
        name: part.headers[place]
        for name, place in places.items()
        if header_key(part.headers[place]) != header_key(name)
    }
    if page.literal:
        kinds = [SortedRow(Kind.PIECE if any(cells) else Kind.BLANK, None) for cells in grid]
    else:
        kinds = list(RowSorter(table, part.headers, grid).sort())
    for offset, (cells, sort) in enumerate(zip(grid, kinds, strict=True), 1):
        kind = sort.kind
        row = Row({}, part.sheet, part.start + offset, table.name, not missing)
        row.sheet_row, row.headers = part.row + offset, spellings
        if kind is Kind.TOTALS:
            doubt = (
                f" It differs from the rows above, which come to {sort.true_count:,}."
                if sort.true_count
                else ""
            )
            checked.warnings.append(Problem(LEFT_ALONE[kind] + doubt, row.sheet, row.sheet_row))
        elif kind in LEFT_ALONE:
            checked.warn(LEFT_ALONE[kind], row)
        elif sort.is_piece:
            for column in table.columns:
                place = places.get(column.name, len(cells))
                if not (column.name in missing and column.needs_a_cell):
                    read_cell(column, "".join(cells[place : place + 1]), row, page.literal, checked)
            if any(cells[len(page.headers) :]):
                row.sound = False
                checked.refuse(
                    "it has more cells than there are headers. Put quotes round a cell with a comma in it.",
                    row,
                )
            yield row


def read_cell(column: Column, cell: str, row: Row, literal: bool, checked: CheckedPack) -> None:
    plain = cell if literal else column.plain(cell)
    try:
        if not literal and markup.is_struck_out(cell):
            raise BadCell("this is struck out. Delete it, or take the marks off.")
        row.values[column.name] = value = column.value_of(plain)
    except BadCell as error:
        row.sound = False
        checked.refuse(str(error), row, column.name)
        return
    # A spreadsheet's accounting format shows 0 as a dash.
    if cell and not plain and column.name == "count" and value:
        checked.warn(
            f'"{cell}" is read as an empty cell, which means {value}. Write 0 for none.', row, column.name
        )


def refuse_repeats(table: Table, rows: list[Row], checked: CheckedPack) -> None:
    first: dict[tuple[str, ...], Row] = {}
    for row in rows:
        if table.unique and all(column in row.values for column in table.unique):
            values = [row[column] for column in table.unique]
            alike = tuple(identity(value) if isinstance(value, str) else repr(value) for value in values)
            if (earlier := first.setdefault(alike, row)) is not row:
                column = table.unique[-1]
                checked.refuse(f'"{row[column]}" is already in {earlier.seen_from(row)}.', row, column)
