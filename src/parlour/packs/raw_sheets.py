"""A sheet of cells as text, and reading one from separated values."""

import bisect
import csv
import io
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeAlias

from parlour.packs.cells import tidy
from parlour.packs.limits import MOST_ROWS
from parlour.packs.problems import PackError, Problem

SEPARATORS = ",;\t|"
MOST_TITLE_ROWS = 30
# A spreadsheet takes such text for a formula, unless an apostrophe stands before it.
FORMULA = re.compile(r"'*[=+\-@]")
NUMBER = re.compile(r"0|-?[1-9][0-9]{0,11}")

Grid: TypeAlias = list[list[str]]


def refusal(name: str, message: str, row: int | None = None) -> PackError:
    return PackError([Problem(message, name, row)])


def escape_formula(cell: str) -> str:
    """A cell for a CSV file, which no spreadsheet will run as a formula."""
    return f"'{cell}" if FORMULA.match(cell) and not NUMBER.fullmatch(cell) else cell


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs to know it."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [escape_formula(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


@dataclass
class SheetLayout:
    """One way to split a sheet into cells. Only its head is read until it proves to be the right one."""

    sheet: str
    rows: Callable[[], Iterator[list[str]]]

    @cached_property
    def head(self) -> Grid:
        """The rows among which the headers must be."""
        head: Grid = []
        try:
            head.extend(itertools.islice(self.rows(), MOST_TITLE_ROWS))
        except PackError:
            return head  # Another separator may suit the file. If not, `grid` reports the fault.
        return head

    def grid(self) -> Grid:
        grid: Grid = []
        for index, cells in enumerate(self.rows()):
            if any(cells):
                if index >= MOST_TITLE_ROWS + MOST_ROWS:
                    raise refusal(self.sheet, f"it has over {MOST_ROWS:,} rows, which is the limit.")
                grid += [[] for _ in range(index - len(grid))]
                grid.append(cells)
        return grid


@dataclass(frozen=True)
class Sheet:
    """A text file has one layout for each separator; its headers settle which is right.

    Rows are numbered from 1, and in order. `merged_across` and `struck_out` hold cells by their row and place.
    """

    name: str
    layouts: list[SheetLayout]
    hidden: bool = False
    hidden_rows: tuple[range, ...] = ()
    merged_across: tuple[tuple[int, int], ...] = ()
    struck_out: frozenset[tuple[int, int]] = frozenset()

    def hides(self, number: int) -> bool:
        index = bisect.bisect_right(self.hidden_rows, number, key=lambda rows: rows.stop)
        return index < len(self.hidden_rows) and number in self.hidden_rows[index]


def text_sheet(name: str, content: str) -> Sheet:
    separators = [separator for separator in SEPARATORS if separator in content] or [","]
    return Sheet(
        name, [SheetLayout(name, partial(separated_rows, name, content, each)) for each in separators]
    )


def separated_rows(name: str, content: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(content, newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = start = 0
    try:
        for cells in rows:
            end = lines.tell()
            if any("\n" in cell or "\r" in cell for cell in cells):
                # A quote that is left open would swallow the rows below it.
                strictly = io.StringIO(content[start:end], newline="")
                next(csv.reader(strictly, delimiter=separator, skipinitialspace=True, strict=True))
            number, start = number + 1, end
            yield [plain(cell) for cell in cells] if any(cells) else []
    except csv.Error:
        raise refusal(
            name, 'a quote (") is opened here and not closed in the same cell.', number + 1
        ) from None


def plain(cell: str) -> str:
    """Undoes `escape_formula`."""
    cell = tidy(cell)
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
