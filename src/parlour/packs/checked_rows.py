"""Reading a page's rows by a table's columns."""

from collections import defaultdict
from collections.abc import Iterator

from parlour.packs import markup
from parlour.packs.cells import BadCell
from parlour.packs.checked_pack import CheckedPack, Row
from parlour.packs.columns import Column, Table
from parlour.packs.layout.header_checks import HeaderCheck
from parlour.packs.layout.headers import header_key
from parlour.packs.layout.row_kinds import Kind, RowSorter, SortedRow
from parlour.packs.look_columns import read_look
from parlour.packs.names import identity
from parlour.packs.pages import Page, Part
from parlour.packs.problems import Problem
from parlour.packs.raw_sheets import Grid

LEFT_ALONE = {
    Kind.TOTALS: "this is a row of totals, and was left alone.",
    Kind.NOTE: "this was taken for a note, and left alone.",
    Kind.LIKELY_HEADING: "this row has one cell, so it was taken for a heading and left alone.",
}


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
    read_look(table, page, rows, checked)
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
