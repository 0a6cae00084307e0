"""Reading a page's rows by a table's columns."""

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
from parlour.packs.row_kinds import Kind, RowSorter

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
        in_doubt = close or (suspects and not self.beside[column.name])
        if self.page.parts and not in_doubt and not (column.needs_a_cell and any(map(any, self.rows))):
            return False
        advice = f'Is "{close}" meant for it? If not, add' if close else "Add"
        self.refuse(f'there is no column "{column.name}". {advice} it, even if it stays empty.')
        return True

    def cells_at(self, place: int) -> list[str]:
        return [row[place] for row in self.rows if any(row[place : place + 1])]

    def holds_numbers(self, place: int) -> bool:
        cells = self.cells_at(place)
        return 2 * sum(cell.lstrip("-").isdigit() for cell in cells) > len(cells)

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
    refuse_repeats(table, rows, checked)
    return rows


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
        kinds = [Kind.PIECE if any(cells) else Kind.BLANK for cells in grid]
    else:
        kinds = [row.kind for row in RowSorter(table, part.headers, grid).sort()]
    for offset, (cells, kind) in enumerate(zip(grid, kinds, strict=True), 1):
        row = Row({}, part.sheet, part.start + offset, table.name, not missing)
        row.sheet_row, row.headers = part.row + offset, spellings
        if kind is Kind.TOTALS:
            checked.warnings.append(Problem(LEFT_ALONE[kind], row.sheet, row.sheet_row))
        elif kind in LEFT_ALONE:
            checked.warn(LEFT_ALONE[kind], row)
        elif kind in (Kind.PIECE, Kind.BARE_PIECE):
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
            f"a dash is read as an empty cell, which means {value}. Write 0 for none.", row, column.name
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
