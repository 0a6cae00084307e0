"""Sorting a user's sheets into a game's tables, and saying why any is none of them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from parlour.packs.cells import key
from parlour.packs.columns import Table
from parlour.packs.layout import labels
from parlour.packs.layout.finding import Block, Head, best_head, blocks_of, is_partial
from parlour.packs.layout.joining import page_of
from parlour.packs.problems import PackError, Problem
from parlour.packs.raw_pack import RawPack
from parlour.packs.raw_sheets import Sheet


def stem(sheet: Sheet) -> str:
    return key(PurePosixPath(sheet.name).stem)


def expected_headers(tables: Sequence[Table]) -> str:
    headers = [f"{table.name} ({', '.join(column.name for column in table.columns)})" for table in tables]
    return f"A table is known by its row of headers: {'; '.join(headers)}."


def place_sheets(sheets: Sequence[Sheet], tables: Sequence[Table], raw: RawPack) -> None:
    """Adds a page to the pack for each table that the sheets hold."""
    blocks: dict[str, list[Block]] = defaultdict(list)
    others = []
    for sheet in sheets:
        try:
            if head := best_head(sheet, tables):
                for block in blocks_of(sheet, head, tables):
                    blocks[block.table.name].append(block)
            elif not sheet.hidden:
                others.append(sheet)
        except PackError as error:
            raw.errors += error.problems
    for table in tables:
        try:
            if table.name in blocks:
                raw.pages[table.name] = page_of(table, blocks[table.name], raw)
        except PackError as error:
            raw.errors += error.problems
    for sheet in others:
        written = any(map(any, sheet.layouts[0].head))
        if turned := sideways_table(sheet, tables):
            message = (
                f"the table {turned.name} runs sideways here, and needs its headers in one row. "
                "Copy it, and paste it transposed."
            )
            (raw.warnings if turned.name in raw.pages else raw.errors).append(Problem(message, sheet.name))
        elif meant := [
            each
            for each in tables
            if (key(each.name) == stem(sheet) and not each.optional)
            or (written and is_lacking(each, sheet, raw))
        ]:
            raw.errors.append(
                Problem(f"its row of headers was not found. {expected_headers(meant)}", sheet.name)
            )
        elif written:
            message = f"this is none of the pack's tables, and was left alone. {expected_headers(tables)}"
            if any(word in stem(sheet) for word in ("frame", "colour", "color")):
                message += ' The colour of a frame goes beside its piece, in a column "frame".'
            raw.warnings.append(Problem(message, sheet.name))


def sideways_table(sheet: Sheet, tables: Sequence[Table]) -> Table | None:
    """The table whose headers run down the sheet's first filled column, as all but a few of its cells."""
    for layout in sheet.layouts:
        cells = [next(filter(None, row)) for row in layout.head if sum(map(bool, row)) > 1]
        for table in tables:
            if len(table.headers.places(cells)) > max(2, len(cells) / 2) and not is_partial(table, cells):
                return table
    return None


def is_lacking(table: Table, sheet: Sheet, raw: RawPack) -> bool:
    """Whether a sheet is named for a type that the table's sheets, one for each type, do not hold."""
    page, group = raw.pages.get(table.name), labels.group_called(table, labels.sheet_title(sheet.name))
    if page is None or group is None or not page.parts:
        return False
    written = {page.cell(number, table.grouped_by) for number in page.numbers()}
    return all(labels.group_called(table, cell) != group for cell in written)


def heads_in(sheets: Sequence[Sheet], tables: Sequence[Table]) -> list[Head]:
    return [head for sheet in sheets if (head := best_head(sheet, tables))]


def surely_hold(sheets: Sequence[Sheet], tables: Sequence[Table]) -> bool:
    """Whether any sheet has every header of a table that has enough of them to tell a game by."""
    heads = (best_head(sheet, tables) for sheet in sheets)
    return any(head and not head.fit.absent and head.fit.present > 2 for head in heads)


def better_game(
    sheets: Sequence[Sheet], tables: Sequence[Table], games: Mapping[str, Sequence[Table]]
) -> str | None:
    """The game whose tables the sheets fit clearly better than these."""

    def score(heads: list[Head]) -> float:
        return sum(head.fit.score for head in heads)

    found = {game: heads_in(sheets, theirs) for game, theirs in games.items()}
    likely = [game for game, heads in found.items() if any(map(is_convincing, heads))]
    best = max(likely, key=lambda game: score(found[game]), default=None)
    return best if best and score(found[best]) >= score(heads_in(sheets, tables)) + 2 else None


def is_convincing(head: Head) -> bool:
    return head.fit.present > 2 and head.fit.score >= head.fit.present
