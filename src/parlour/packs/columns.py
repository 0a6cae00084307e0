"""How a game describes its tables."""

import copy
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from parlour.core import Json
from parlour.packs import cells, markup
from parlour.packs.cells import FAILED_FORMULA, UNCALCULATED, BadCell, CellReader, OneOf, Whole, flag
from parlour.packs.layout.headers import Headers
from parlour.packs.limits import LONGEST_CELL
from parlour.packs.raw_sheets import Grid

REQUIRED: Any = object()
TIMES = re.compile(r"^[x×] ?(?=\d+$)|(?<=\d) ?[x×]$", re.IGNORECASE)
POINTS_UNIT = re.compile(r"(?<=\d) ?(?:vp|pt|(?:victory )?point)s?\.?$", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    """`empty` is what an empty cell means; without it, one is refused. `note` tells a designer what to write.

    Every column must have its header, so that a misspelt one is never taken for a column of empty cells,
    unless it is `optional`. `synonyms` are other headers that people give it. `reference` is a Markdown file on
    what to write in it, which the site serves and the editor links to. A column with a `joiner` may be
    spread over several, as `Skill 1` and `Skill 2`, whose cells are joined by it. A column of a table's `look`
    takes its `last_resorts` as headers too, if it has no better.
    """

    name: str
    read: CellReader
    note: str
    empty: Any = REQUIRED
    optional: bool = False
    synonyms: tuple[str, ...] = ()
    reference: Path | None = None
    joiner: str = ""
    last_resorts: tuple[str, ...] = ()

    @property
    def choices(self) -> tuple[str, ...]:
        """The words that a drop-down offers, if the column takes only a few."""
        if self.read is flag:
            return ("yes", "no")
        return self.read.words if isinstance(self.read, OneOf) else ()

    @property
    def needs_a_cell(self) -> bool:
        return self.empty is REQUIRED

    def value_of(self, cell: str) -> Any:
        if not cell:
            if self.needs_a_cell:
                raise BadCell(f"this cannot be empty. {self.note}")
            return copy.copy(self.empty)
        if len(cell) > LONGEST_CELL:
            raise BadCell(f"this is {len(cell):,} characters long, and the limit is {LONGEST_CELL:,}.")
        if cell == UNCALCULATED:
            raise BadCell(
                "this is a formula with no result, as it was never calculated. "
                "Recalculate and save the workbook in a spreadsheet, or write the value."
            )
        if FAILED_FORMULA.fullmatch(cell):
            raise BadCell(
                f"this is a formula with no result ({cell}). Mend it in a spreadsheet, or write the value."
            )
        return self.read(cell)

    def plain(self, cell: str) -> str:
        """A cell as a person typed it, without markup or a dash that stands for nothing."""
        if len(cell) > LONGEST_CELL:
            return cell
        if markup.says_nothing(cell) or (self.read is cells.name and cell.lower() == "none"):
            return cell if self.needs_a_cell or self.has_a_use_for(cell) else ""
        if self.read is cells.text or self.name == "text":
            return markup.with_breaks(cell)
        if self.name == "count":
            cell = TIMES.sub("", cell)
        if self.name == "points":
            cell = POINTS_UNIT.sub("", cell)
        if self.name == "name" or self.read is cells.name or self.choices or isinstance(self.read, Whole):
            return markup.plain_name(cell)
        return markup.without_emphasis(markup.with_breaks(cell))

    def accepts(self, cell: str) -> bool:
        try:
            self.value_of(self.plain(cell))
        except BadCell:
            return False
        return True

    def has_a_use_for(self, dash: str) -> bool:
        """Whether the column's reader makes more of a dash than to hand it back."""
        try:
            return self.read(dash) not in (dash, [dash]) or bool(self.choices)
        except BadCell:
            return False


def by_count(row: Json) -> int:
    return int(row.get("count", 1))


@dataclass(frozen=True)
class Table:
    """No two rows may have the same values in all of the `unique` columns.

    A table whose rows are cards, boards or tiles has their `size`: width and height in millimetres. Those are
    drawn in the gallery, and printed as many times as `copies` says.

    The column `grouped_by`, if the table has it, may be given by a sheet's name or a section's heading.
    `reshape` may change a sheet's headers and rows in place as it is opened, to take another way of laying it out.

    An `optional` table has no stand-in rows, and is in a pack only when it has rows of the author's.
    `look` has those of the columns in `look_columns.py` that its pieces show.
    """

    name: str
    columns: tuple[Column, ...]
    unique: tuple[str, ...] = ()
    size: tuple[float, float] | None = None
    copies: Callable[[Json], int] = by_count
    grouped_by: str = "type"
    reshape: Callable[[Headers, Grid], None] | None = None
    optional: bool = False
    look: tuple[Column, ...] = ()

    @property
    def title_column(self) -> str:
        """The column that says which row is which."""
        return "name" if any(column.name == "name" for column in self.columns) else self.columns[0].name

    @cached_property
    def titles(self) -> Column:
        return next(column for column in self.columns if column.name == self.title_column)

    @cached_property
    def group_column(self) -> Column | None:
        return next((column for column in self.columns if column.name == self.grouped_by), None)

    @cached_property
    def headers(self) -> Headers:
        return Headers(
            self.name,
            {column.name: column.synonyms for column in self.columns},
            [column.name for column in self.columns if not column.optional],
            self.group_column.choices if self.group_column else (),
        )

    @cached_property
    def look_headers(self) -> Headers:
        headers = Headers(self.name, {column.name: column.synonyms for column in self.look}, (), ())
        for column in self.look:
            headers.add_last_resorts(column.name, column.last_resorts)
        return headers

    def look_places(self, headers: Sequence[str]) -> dict[str, list[int]]:
        """For each look column, the places that could be it, among those that the game does not use."""
        if not self.look:
            return {}
        ours = set(self.headers.places(headers).values())
        return self.look_headers.candidates(
            ["" if place in ours else each for place, each in enumerate(headers)]
        )
