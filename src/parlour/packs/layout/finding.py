"""Finding tables in a sheet by their headers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parlour.packs.columns import Table
from parlour.packs.layout import labels
from parlour.packs.layout.headers import Match, header_key, meaning
from parlour.packs.layout.row_kinds import is_figure, is_filled
from parlour.packs.raw_sheets import MOST_TITLE_ROWS, Grid, Sheet, SheetLayout


class Fit(NamedTuple):
    """How well a row of headers suits a table. The greater is the better."""

    score: float
    exact: int
    absent: int  # Negated, so that fewer is greater.
    present: int


@dataclass(frozen=True)
class Head:
    """A table's row of headers, by its index in a layout of the sheet."""

    table: Table
    layout: SheetLayout
    index: int
    fit: Fit


@dataclass
class Block:
    """A row of headers, at `index` in its sheet, and the rows down to the next. `above` holds its titles.

    It is `partial` if only its sheet's name or its types show which table it is.
    """

    table: Table
    sheet: Sheet
    index: int
    headers: list[str]
    rows: Grid
    above: Grid
    partial: bool

    @property
    def title(self) -> str:
        return title_in(self.above)

    @property
    def sheet_group(self) -> str | None:
        return labels.group_in(self.table, labels.sheet_title(self.sheet.name))

    @property
    def numbers(self) -> range:
        """Its rows' numbers in the sheet."""
        return range(self.index + 2, self.index + 2 + len(self.rows))

    def column(self, name: str) -> list[str]:
        """Its cell in each row, or none if there is no such column."""
        place = self.table.headers.places(self.headers).get(name)
        return [] if place is None else ["".join(row[place : place + 1]) for row in self.rows]


def title_in(above: Grid) -> str:
    """The nearest of the rows above some headers, if it has one cell."""
    cells = next(([cell for cell in row if is_filled(cell)] for row in reversed(above) if any(row)), [])
    return cells[0] if len(cells) == 1 else ""


def is_partial(table: Table, cells: Sequence[str]) -> bool:
    needed = sum(not column.optional for column in table.columns)
    return len(table.headers.places(cells)) < max(min(2, len(table.columns)), needed / 2)


def fit_of(table: Table, sheet: str, grid: Grid, index: int) -> Fit | None:
    """A row must have half of a table's headers, or else name its pieces and be known to be of their type."""
    cells = grid[index]
    places = table.headers.places(cells)
    if not places or (table.optional and len(places) < len(table.columns)):
        return None
    title, below = labels.sheet_title(sheet), grid[index + 1 : index + MOST_TITLE_ROWS]
    typed = table.title_column in places and bool(
        labels.group_in(table, title)
        or labels.group_called(table, title_in(grid[max(index - 3, 0) : index]))
        or holds_groups(table, places, below)
    )
    if is_partial(table, cells):
        guessed = meaning(table.headers, cells[min(places.values())]) == (Match.LAST_RESORT, "name")
        if not typed or any(map(is_figure, cells)) or (guessed and len(places) == 1):
            return None
    absent = [column for column in table.columns if column.name not in places and not column.optional]
    lacking = [each for each in absent if not typed or (each.needs_a_cell and each is not table.group_column)]
    named = set(labels.stems(table.name)) <= set(labels.stems(title))
    exact = sum(header_key(cells[place]) == header_key(name) for name, place in places.items())
    # Many a sheet of notes has two headers such as Title and Category, or Name and Value.
    if len(places) == 2 and exact < 2 and not (typed or named or holds_titles(table, places, below)):
        return None
    return Fit(len(places) - len(lacking) / 2 + typed + named, exact, -len(absent), len(places))


def holds_titles(table: Table, places: dict[str, int], rows: Grid) -> bool:
    """Whether any row has one of the few titles that the table takes, as a table of settings does."""
    place = places.get(table.title_column)
    if place is None or table.title_column == "name":
        return False
    return any(table.titles.accepts("".join(row[place : place + 1])) for row in rows)


def holds_groups(table: Table, places: dict[str, int], rows: Grid) -> bool:
    """Whether most of the words in the column of types are this table's, or without one, any heading is."""
    if not labels.groups_of(table):
        return False
    if (place := places.get(table.grouped_by)) is None:
        return any(labels.group_called(table, title_in([row])) for row in rows[:3])
    words = {row[place] for row in rows if place < len(row) and is_filled(row[place])}
    return 2 * sum(labels.group_called(table, word) is not None for word in words) > len(words)


def best_head(sheet: Sheet, tables: Sequence[Table]) -> Head | None:
    heads = (
        Head(table, layout, index, fit)
        for table in tables
        for layout in sheet.layouts
        for index in range(len(layout.head))
        if (fit := fit_of(table, sheet.name, layout.head, index))
    )
    return max(heads, key=lambda head: head.fit, default=None)


def table_headed(sheet: Sheet, tables: Sequence[Table], grid: Grid, index: int, usual: Table) -> Table | None:
    """The table that a row is a further row of headers for. Most of its cells must be headers."""
    cells = grid[index]
    if any(map(is_figure, cells)):
        return None
    fits = []
    for table in tables:
        places = table.headers.places(cells)
        if table.title_column in places and 2 * len(places) > max(2, sum(map(bool, cells))):
            if fit := fit_of(table, sheet.name, grid, index):
                fits.append((fit, table is usual, table))
            elif table is usual:
                fits.append((Fit(0, 0, 0, len(places)), True, table))
    return max(fits, key=lambda each: each[:2])[2] if fits else None


def blocks_of(sheet: Sheet, head: Head, tables: Sequence[Table]) -> Iterator[Block]:
    """Each section of a sheet may have headers of its own, and may be another table."""
    grid = head.layout.grid()
    starts: list[tuple[int, Table]] = []
    for index, cells in enumerate(grid):
        if starts and cells == grid[starts[-1][0]] and index != head.index:
            grid[index] = []  # Headers that are only repeated, as for a new page, start nothing.
        elif (
            table := head.table
            if index == head.index
            else table_headed(sheet, tables, grid, index, head.table)
        ):
            starts.append((index, table))
    ends = [index for index, _ in starts[1:]] + [len(grid)]
    above = grid[: starts[0][0]]
    for (index, table), end, following in zip(starts, ends, [*starts[1:], None], strict=True):
        rows = grid[index + 1 : end]
        while rows and not any(rows[-1]):
            rows.pop()
        titles = [rows.pop()] if following and is_title(following[1], title_in(rows)) else []
        if rows or index == head.index:
            yield Block(table, sheet, index, grid[index], rows, above, is_partial(table, grid[index]))
        above = titles


def is_title(table: Table, label: str) -> bool:
    """Whether the last row of one block is the title of the next."""
    if table.group_column and not table.group_column.choices:
        return bool(label)
    return bool(labels.group_called(table, label)) or labels.stems(label) == labels.stems(table.name)
