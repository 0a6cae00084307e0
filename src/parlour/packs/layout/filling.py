"""Writing into a block's cells what its layout only implies, so that editing and export keep it."""

import itertools
import re
from bisect import bisect_left
from collections.abc import Sequence

from parlour.packs.cells import FAILED_FORMULA
from parlour.packs.columns import Column
from parlour.packs.layout import labels
from parlour.packs.layout.finding import Block, title_in
from parlour.packs.layout.gathering import gather
from parlour.packs.layout.headers import Headers, loose_key
from parlour.packs.layout.row_kinds import DECORATED, Kind, RowSorter, SortedRow, is_filled, says_total
from parlour.packs.names import identity
from parlour.packs.problems import Problem
from parlour.packs.raw_pack import RawPack
from parlour.packs.raw_sheets import Grid

NUMBERED = re.compile(r"(\D{1,40}?)[ _#(]*([1-9])\)?")
DITTO_MARKS = {'"', "''", "“", "”", "„", "〃", "″", '-"-', "ditto"}


def mark_banners(block: Block, raw: RawPack) -> None:
    """A lone cell that is merged across is a heading. A colon keeps it one in a CSV file."""
    ours = set(block.table.headers.places(block.headers).values())
    merged, numbers = block.sheet.merged_across, block.numbers
    for number, place in merged[bisect_left(merged, (numbers.start,)) : bisect_left(merged, (numbers.stop,))]:
        row = block.rows[number - numbers.start]
        cell = "".join(row[place : place + 1])
        if not is_filled(cell) or says_total(block.table, cell):
            continue
        if title_in([row]):
            row[place] += "" if DECORATED.fullmatch(cell) or FAILED_FORMULA.fullmatch(cell) else ":"
        elif {place, place + 1} <= ours:
            message = "this cell is merged across, and was read for this column only."
            raw.warnings.append(Problem(message, block.sheet.name, number, block.headers[place]))


def fill_dittos(block: Block) -> None:
    """A ditto mark stands for the cell above it."""
    look = itertools.chain(*block.table.look_places(block.headers).values())
    places = [*block.table.headers.places(block.headers).values(), *look]
    for above, row in itertools.pairwise(filter(any, block.rows)):
        for place in places:
            if place < len(row) and row[place].lower() in DITTO_MARKS:
                row[place] = "".join(above[place : place + 1])


def reshape(block: Block) -> None:
    table = block.table
    spread = [column for column in table.columns if column.joiner]
    if table.reshape or spread:
        width = len(block.headers)
        grid = [row + [""] * (width - len(row)) for row in (block.headers, *block.rows)]
        for column in spread:
            join_numbered(table.headers, column, grid)
        if table.reshape:
            table.reshape(table.headers, grid)
        block.headers, block.rows = grid[0], [row if any(row) else [] for row in grid[1:]]


def join_numbered(known: Headers, column: Column, grid: Grid) -> None:
    """Makes one column of `Skill 1` and `Skill 2`, or of `Skill` and `Skill 2`."""
    headers = grid[0]
    numbered = {
        place: int(match[2])
        for place, header in enumerate(headers)
        if (match := NUMBERED.fullmatch(header)) and column.name in known.places([match[1]])
    }
    plain = [place for place in known.candidates(headers).get(column.name, []) if place not in numbered]
    numbered |= dict.fromkeys(plain, 1)
    places = sorted(numbered, key=numbered.__getitem__)
    # With `Text` beside `Ability 1` and `Ability 2`, the one is made of the others.
    if len(places) > 1 and sorted(numbered.values()) == list(range(1, len(places) + 1)):
        nouns = {loose_key(headers[place].rstrip("0123456789() #_")) for place in places}
        if len(nouns) == 1:
            gather(grid, places, column.name, lambda cells: column.joiner.join(filter(None, cells)))


def fill_groups(block: Block, several_sheets: bool, several_blocks: bool, raw: RawPack) -> None:
    """Writes the type that a sheet's name or a heading gives into the rows that have none of their own."""
    table, column = block.table, block.table.group_column
    if column is None:
        return
    written = block.column(column.name)
    by_sheet, by_title = block.sheet_group, labels.group_called(table, block.title)
    # Any name fits a column such as nation, so one is taken only from among its like.
    if not column.choices and not any(written):
        if several_sheets:
            by_sheet = labels.free_group(table, labels.sheet_title(block.sheet.name))
        elif several_blocks or any(row.group for row in RowSorter(table, block.headers, block.rows).sort()):
            by_title = labels.free_group(table, block.title)
    if by_sheet and not labels.mostly(table, written, by_sheet):
        by_sheet = None
    rows = list(RowSorter(table, block.headers, block.rows, by_sheet).sort(by_title))
    if not written and block.rows and is_misspelt(block):
        return
    groups = groups_by_row(block, rows, by_sheet)
    if not groups:
        return
    if not written:
        width = len(block.headers)
        block.rows = [
            [*row[:width], *[""] * (width + 1 - len(row[:width])), *row[width:]] for row in block.rows
        ]
        block.headers = [*block.headers, column.name]
    place = table.headers.places(block.headers)[column.name]
    for index, group in groups.items():
        row = block.rows[index]
        row += [""] * (place + 1 - len(row))
        row[place] = group
        if rows[index].kind is Kind.BARE_PIECE:
            advice = "If it is a heading, end it with a colon."
            message = f"this row has only a name, and was read with the {column.name} {group}. {advice}"
            raw.warnings.append(Problem(message, block.sheet.name, block.numbers[index]))


def is_misspelt(block: Block) -> bool:
    """Whether the types stand under a header that is not known, and so must not be guessed."""
    ours = set(block.table.headers.places(block.headers).values())
    groups = set(map(identity, labels.groups_of(block.table)))
    return any(
        identity(cell) in groups and not title_in([row])
        for row in block.rows
        for place, cell in enumerate(row)
        if place not in ours and cell
    )


def groups_by_row(block: Block, rows: Sequence[SortedRow], by_sheet: str | None) -> dict[int, str]:
    """The group for each piece without one. A section whose other rows disagree with its heading gives none."""
    table, column = block.table, block.table.group_column
    assert column is not None
    written = [cell if is_filled(cell) else "" for cell in block.column(column.name)] or [""] * len(rows)
    names = block.column(table.title_column) or [""] * len(rows)
    groups = {}
    pieces = (index for index, row in enumerate(rows) if row.is_piece)
    for group, section in itertools.groupby(pieces, lambda index: rows[index].group or by_sheet):
        indices = list(section)
        others = [written[index] for index in indices]
        # Where an empty cell has a meaning of its own, one beside filled ones is meant.
        if group and labels.mostly(table, others, group) and (column.needs_a_cell or not any(others)):
            for index in indices:
                if not written[index] and (
                    by_sheet or labels.group_called(table, names[index]) in (None, group)
                ):
                    groups[index] = group
    return groups
