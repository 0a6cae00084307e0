"""Making one page of all the blocks that hold a table, such as a sheet for each type of card."""

import itertools
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from parlour.packs import labels, markup
from parlour.packs.cells import FAILED_FORMULA
from parlour.packs.columns import Table
from parlour.packs.finding import Block, title_in
from parlour.packs.limits import MOST_CELLS, MOST_ROWS
from parlour.packs.names import identity
from parlour.packs.pages import Page, Part, join
from parlour.packs.problems import Problem
from parlour.packs.raw_pack import RawPack
from parlour.packs.raw_sheets import refusal
from parlour.packs.row_kinds import DECORATED, Kind, RowSorter, SortedRow, is_filled, says_total

SET_ASIDE = re.compile(
    r"\b(?:old|copy|backup|bak|archived?|cut|ideas?|unused|removed|rejected|retired|scrapped|previous|template)\b"
)
MOST_ROWS_NAMED = 20


def page_of(table: Table, blocks: Sequence[Block], raw: RawPack) -> Page:
    """Adds what it notices to the pack's warnings and errors."""
    blocks = without_rivals(table, blocks, raw)
    height = sum(len(block.rows) for block in blocks)
    if len(blocks) > 1 and height > MOST_ROWS:
        raise refusal(table.name, f"its sheets have over {MOST_ROWS:,} rows, which is the limit.")
    if (height + len(blocks)) * len({header for block in blocks for header in block.headers}) > MOST_CELLS:
        raise refusal(table.name, f"its sheets span over {MOST_CELLS:,} cells, which is the limit.")
    several = len({id(block.sheet) for block in blocks}) > 1
    for block in blocks:
        mark_banners(block, raw)
        warn_of_hidden(block, raw)
        fill_groups(block, several, len(blocks) > 1, raw)
    if several:
        warn_of_mixed_sheets(table, blocks, raw)
    first = blocks[0]
    if (
        len(blocks) == 1
        and not first.partial
        and not labels.group_in(table, labels.sheet_title(first.sheet.name))
    ):
        above = first.above if len(first.above) == first.index else [[] for _ in range(first.index)]
        return Page(first.sheet.name, [*above, first.headers, *first.rows], first.index, known=table.headers)
    return join(
        table.headers, [(Part(each.sheet.name, each.index + 1, each.headers), each.rows) for each in blocks]
    )


def sheet_group(block: Block) -> str | None:
    return labels.group_in(block.table, labels.sheet_title(block.sheet.name))


def without_rivals(table: Table, blocks: Sequence[Block], raw: RawPack) -> list[Block]:
    """Leaves out the sheets that are hidden, or are notes on the cards, or another version of them."""
    sheets = [list(each) for _, each in itertools.groupby(blocks, lambda block: id(block.sheet))]
    visible = [each for each in sheets if not each[0].sheet.hidden]
    for hidden in (each[0].sheet for each in sheets if visible and each[0].sheet.hidden):
        message = f"this sheet is hidden, so it was left alone and {visible[0][0].sheet.name} was read."
        raw.warnings.append(Problem(message, hidden.name))
    sheets = visible or sheets
    if len(sheets) == 1:
        return sheets[0]
    # What the sheets hold that are not named for one type.
    general = {
        labels.group_called(table, cell): block.sheet.name
        for each in sheets
        for block in each
        if not block.partial and not sheet_group(block)
        for cell in set(block.column(table.grouped_by))
    }
    kept: list[list[Block]] = []
    holders: dict[tuple[str, str], list[Block]] = {}
    for each in sorted(sheets, key=lambda each: is_set_aside(each[0])):
        name, group, pieces = each[0].sheet.name, sheet_group(each[0]), pieces_in(each)
        shared = [holders[piece] for piece in pieces if piece in holders]
        if group and group in general and all(block.partial for block in each):
            message = f"this has few of the table's headers, and {general[group]} holds its type, so it was left alone."
            raw.warnings.append(Problem(message, name))
        elif kept and is_set_aside(each[0]) and not is_set_aside(kept[0][0]):
            raw.errors.append(rivalry(table, name, kept[0][0].sheet.name))
        elif shared and 2 * len(shared) >= min(len(pieces), sum(len(block.rows) for block in shared[0])):
            raw.errors.append(rivalry(table, name, shared[0][0].sheet.name))
        else:
            kept.append(each)
            holders.update(dict.fromkeys(pieces, each))
    return [block for each in kept for block in each]


def is_set_aside(block: Block) -> bool:
    return SET_ASIDE.search(labels.sheet_title(block.sheet.name).casefold().replace("_", " ")) is not None


def rivalry(table: Table, sheet: str, other: str) -> Problem:
    return Problem(
        f"this and {other} both hold the table {table.name}. Keep one of them, or hide the other.", sheet
    )


def pieces_in(blocks: Sequence[Block]) -> list[tuple[str, str]]:
    """Each row's title, with its group where that tells rows of one title apart, as a crew's nation does."""
    pieces: dict[tuple[str, str], None] = {}
    for block in blocks:
        table = block.table
        sorter = RowSorter(table, block.headers, block.rows, sheet_group(block))
        for cells, row in zip(sorter.ours, sorter.sort(), strict=True):
            if row.is_piece and table.title_column in cells:
                group = (
                    cells.get(table.grouped_by, block.sheet.name) if table.grouped_by in table.unique else ""
                )
                pieces[identity(markup.plain_name(cells[table.title_column])), identity(group)] = None
    return list(pieces)


def warn_of_mixed_sheets(table: Table, blocks: Sequence[Block], raw: RawPack) -> None:
    """Sheets that do not each have their own types may not be meant as one table."""
    holders: dict[str, str] = {}
    for block in blocks:
        name = block.sheet.name
        groups = sorted({identity(cell) for cell in block.column(table.grouped_by) if cell})
        others = [holders[group] for group in groups or [""] if holders.setdefault(group, name) != name]
        if others and any(map(any, block.rows)):
            message = (
                f"its rows were added to those of {others[0]}. If they are not wanted, hide or remove it."
            )
            raw.warnings.append(Problem(message, name))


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


def warn_of_hidden(block: Block, raw: RawPack) -> None:
    name, numbers, spans = block.sheet.name, block.numbers, block.sheet.hidden_rows
    if block.sheet.hidden:
        raw.warnings.append(
            Problem(f"this sheet is hidden, and was read as the table {block.table.name}.", name)
        )
    hidden = [
        number
        for number, row in zip(numbers, block.rows, strict=True)
        if any(row)
        and (index := bisect_right(spans, number, key=lambda span: span.stop)) < len(spans)
        and number in spans[index]
    ]
    for number in hidden[:MOST_ROWS_NAMED]:
        message = "this row is hidden, and was read like any other. To leave it out, delete it."
        raw.warnings.append(Problem(message, name, number))
    if more := hidden[MOST_ROWS_NAMED:]:
        raw.warnings.append(
            Problem(f"{len(more):,} more hidden rows were read, down to this one.", name, more[-1])
        )


def fill_groups(block: Block, several_sheets: bool, several_blocks: bool, raw: RawPack) -> None:
    """Writes the type that a sheet's name or a heading gives into the rows that have none of their own."""
    table, column = block.table, block.table.group_column
    if column is None:
        return
    written = block.column(column.name)
    by_sheet, by_title = sheet_group(block), labels.group_called(table, block.title)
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
