"""Making one page of all the blocks that hold a table, such as a sheet for each type of card."""

import itertools
import re
from collections.abc import Sequence

from parlour.packs import markup
from parlour.packs.columns import Table
from parlour.packs.layout import filling, labels
from parlour.packs.layout.finding import Block
from parlour.packs.layout.row_kinds import RowSorter
from parlour.packs.limits import MOST_CELLS, MOST_ROWS
from parlour.packs.names import identity
from parlour.packs.pages import Page, Part, join
from parlour.packs.problems import Problem
from parlour.packs.raw_pack import RawPack
from parlour.packs.raw_sheets import refusal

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
        warn_of_cut_rows(block, raw)
        filling.mark_banners(block, raw)
        filling.fill_dittos(block)
        filling.reshape(block)
        filling.fill_groups(block, several, len(blocks) > 1, raw)
    if several:
        warn_of_mixed_sheets(table, blocks, raw)
    first = blocks[0]
    if len(blocks) == 1 and not first.partial and not first.sheet_group:
        above = first.above if len(first.above) == first.index else [[] for _ in range(first.index)]
        return Page(first.sheet.name, [*above, first.headers, *first.rows], first.index, known=table.headers)
    return join(
        table.headers, [(Part(each.sheet.name, each.index + 1, each.headers), each.rows) for each in blocks]
    )


def without_rivals(table: Table, blocks: Sequence[Block], raw: RawPack) -> list[Block]:
    """Leaves out the sheets that are hidden, or are notes on the cards, or another version of them."""
    sheets = [list(each) for _, each in itertools.groupby(blocks, lambda block: id(block.sheet))]
    visible = [each for each in sheets if not each[0].sheet.hidden]
    for hidden in (each[0].sheet for each in sheets if visible and each[0].sheet.hidden):
        message = f"this sheet is hidden, and was left alone, as a visible one holds the table {table.name}."
        raw.warnings.append(Problem(message, hidden.name))
    sheets = visible or sheets
    if len(sheets) == 1:
        return sheets[0]
    # What the sheets hold that are not named for one type.
    general = {
        labels.group_called(table, cell): block.sheet.name
        for each in sheets
        for block in each
        if not block.partial and not block.sheet_group
        for cell in set(block.column(table.grouped_by))
    }
    kept: list[list[Block]] = []
    holders: dict[tuple[str, str], list[Block]] = {}
    for each in sorted(sheets, key=lambda each: is_set_aside(each[0])):
        name, group, pieces = each[0].sheet.name, each[0].sheet_group, pieces_in(each)
        shared = [holders[piece] for piece in pieces if piece in holders]
        if group and group in general and all(block.partial for block in each):
            message = f"this has few of the table's headers, and {general[group]} holds its type, so it was left alone."
            raw.warnings.append(Problem(message, name))
        elif kept and is_set_aside(each[0]) and not is_set_aside(kept[0][0]):
            message = (
                f"by its name this is not in use, so it was left alone and {kept[0][0].sheet.name} was read."
            )
            raw.warnings.append(Problem(message, name))
        elif shared and 2 * len(shared) >= min(len(pieces), sum(len(block.rows) for block in shared[0])):
            message = f"this and {shared[0][0].sheet.name} both hold the table {table.name}."
            raw.errors.append(Problem(f"{message} Keep one of them, or hide the other.", name))
        else:
            kept.append(each)
            holders.update(dict.fromkeys(pieces, each))
    return [block for each in kept for block in each]


def is_set_aside(block: Block) -> bool:
    return SET_ASIDE.search(labels.sheet_title(block.sheet.name).casefold().replace("_", " ")) is not None


def pieces_in(blocks: Sequence[Block]) -> list[tuple[str, str]]:
    """Each row's title, with its group where that tells rows of one title apart, as a crew's nation does."""
    pieces: dict[tuple[str, str], None] = {}
    for block in blocks:
        table = block.table
        by_group = table.grouped_by in table.unique and not labels.groups_of(table)
        sorter = RowSorter(table, block.headers, block.rows, block.sheet_group)
        for cells, row in zip(sorter.ours, sorter.sort(), strict=True):
            if row.is_piece and table.title_column in cells:
                group = cells.get(table.grouped_by, block.sheet.name) if by_group else ""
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


def warn_of_cut_rows(block: Block, raw: RawPack) -> None:
    """People hide or strike out the rows that they have cut, but a filter hides those that they keep."""
    sheet, table = block.sheet, block.table
    if sheet.hidden:
        raw.warnings.append(
            Problem(f"this sheet is hidden, and was read as the table {table.name}.", sheet.name)
        )
    places = table.headers.places(block.headers).values()
    titles = block.column(table.title_column) or [""] * len(block.rows)
    rows = [each for each in zip(block.numbers, titles, block.rows, strict=True) if any(each[2])]
    marked = {
        "hidden": [(number, title) for number, title, _ in rows if sheet.hides(number)],
        "struck out": [
            (number, title)
            for number, title, _ in rows
            if any((number, place) in sheet.struck_out for place in places)
        ],
    }
    for how, found in marked.items():
        for number, title in found[:MOST_ROWS_NAMED]:
            what = f'"{title:.80}"' if title else "this row"
            message = f"{what} is {how}, and was read like any other row. To leave it out, delete it."
            raw.warnings.append(Problem(message, sheet.name, number))
        if more := found[MOST_ROWS_NAMED:]:
            message = f"{len(more):,} more rows are {how} and were read, down to this one."
            raw.warnings.append(Problem(message, sheet.name, more[-1][0]))
