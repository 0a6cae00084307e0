"""Telling a table's pieces from the headings, totals and notes that people keep between them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from parlour.packs import markup
from parlour.packs.cells import FAILED_FORMULA
from parlour.packs.columns import Table
from parlour.packs.layout import labels
from parlour.packs.layout.headers import singular, words_of

CODE_FENCE = re.compile(r"```\w*")
DECORATED = re.compile(
    r"(?:[-–—=~*_]{2,} ?[^\s*_~].*|#+ .*|.*:|[^()]+[(\[] ?x?\d+(?: \w+)? ?[)\]])", re.DOTALL
)
NOTE = re.compile(r"//|#|\* |(?:notes?|nb|todo|source|last updated)\b.*[:\d]|(?:\S+\s){6}", re.IGNORECASE)
FIGURE = re.compile(r"[^\w]*[\d.,]+[^\w]*(?:cards|tiles|copies)?", re.IGNORECASE)
TOTALS = {"total", "subtotal", "grandtotal", "sum", "average"}
BESIDE_TOTAL = {
    singular(word) for word in ("grand", "sub", "in", "of", "deck", "size", "count", "number", "points")
}
VAGUE_HEADINGS = {
    singular(word) for word in ("other", "misc", "miscellaneous", "special", "events", "extras")
}
LONGEST_HEADING = 300
ROWS, COPIES = "#rows", "#copies"  # Summed beside the columns.


class Kind(Enum):
    PIECE = auto()
    BARE_PIECE = auto()  # It has only a name, and might be a heading.
    HEADING = auto()
    LIKELY_HEADING = auto()
    TOTALS = auto()
    NOTE = auto()
    BLANK = auto()


@dataclass(frozen=True)
class SortedRow:
    """`group` is what the heading above a row, or the row itself as a heading, calls the rows of its section.

    `true_count` is what the rows above a total come to, if it says otherwise.
    """

    kind: Kind
    group: str | None
    true_count: int | None = None

    @property
    def is_piece(self) -> bool:
        return self.kind in (Kind.PIECE, Kind.BARE_PIECE)


def is_filled(cell: str) -> bool:
    """A spreadsheet has FALSE in each tick box of the rows that are not used yet."""
    return bool(cell) and not markup.says_nothing(cell) and cell.lower() != "false"


def is_figure(cell: str) -> bool:
    return len(cell) < 40 and bool(FIGURE.fullmatch(cell) or FAILED_FORMULA.fullmatch(cell))


def whole_numbers(cells: dict[str, str]) -> dict[str, int]:
    return {name: int(cell) for name, cell in cells.items() if re.fullmatch(r"-?[0-9]{1,9}", cell)}


def says_total(table: Table, cell: str) -> bool:
    """As "Grand total" and "Total rocks" do, and "Total Eclipse" does not."""
    words = labels.gist(table, cell)
    rest = " ".join(word for word in words if word not in TOTALS | BESIDE_TOTAL)
    return bool(TOTALS.intersection(words)) and (
        not rest or rest in VAGUE_HEADINGS or labels.group_called(table, rest) is not None
    )


class RowSorter:
    """Sorts the rows under some headers. `sheet_group` is what the sheet's name calls them."""

    def __init__(
        self, table: Table, headers: Sequence[str], rows: Sequence[list[str]], sheet_group: str | None = None
    ) -> None:
        self.table, self.headers, self.rows, self.sheet_group = table, list(headers), rows, sheet_group
        self.places = table.headers.places(headers)
        self.ours = [
            {
                name: row[place]
                for name, place in self.places.items()
                if place < len(row) and is_filled(row[place])
            }
            for row in rows
        ]
        self.titles = table.titles
        names = [cells.get(self.titles.name, "") for cells in self.ours if len(cells) > 1]
        self.capitals_stand_out = 2 * sum(map(str.isupper, names)) <= len(names)
        self.group: str | None = None
        self.section_sums: Counter[str] = Counter()
        self.sums: Counter[str] = Counter()
        self.is_countable = True
        self.last_piece: dict[str, str] = {}

    def sort(self, first_group: str | None = None) -> Iterator[SortedRow]:
        self.group = first_group
        for index, cells in enumerate(self.ours):
            kind = self.kind_of(index)
            row = SortedRow(kind, self.group, self.true_count(cells) if kind is Kind.TOTALS else None)
            if row.is_piece:
                numbers = whole_numbers(cells)
                numbers |= {ROWS: 1, COPIES: numbers.get("count", 1)}
                self.sums.update(numbers)
                self.section_sums.update(numbers)
                self.is_countable &= "count" in numbers or "count" not in cells
                self.last_piece = cells
            elif row.kind is not Kind.BLANK:
                self.section_sums.clear()
            yield row

    def true_count(self, totals: dict[str, str]) -> int | None:
        said = whole_numbers(totals).get("count")
        fair = [sums[each] for sums in (self.sums, self.section_sums) for each in ("count", COPIES, ROWS)]
        if said is None or said in fair or not self.is_countable:
            return None
        return min(self.section_sums[COPIES], self.sums[COPIES], key=lambda count: abs(count - said))

    def kind_of(self, index: int) -> Kind:
        row, cells = self.rows[index], self.ours[index]
        if not any(row) or CODE_FENCE.fullmatch("".join(row)) or self.repeats_headers(cells):
            return Kind.BLANK
        if not cells:
            # A heading may stand in a column of the author's own.
            own = [cell for cell in row if is_filled(cell)]
            if len(own) == 1 and (group := labels.group_called(self.table, own[0])):
                self.group = group
                return Kind.HEADING
            return Kind.BLANK
        words = [cell for cell in cells.values() if not is_figure(cell)]
        if len(words) > 1 or any(len(word) > LONGEST_HEADING for word in words):
            return Kind.PIECE
        if self.is_totals(row, cells, words):
            return Kind.TOTALS
        if not words or (self.titles.choices and self.titles.accepts(cells.get(self.titles.name, ""))):
            return Kind.PIECE
        label = markup.plain_name(words[0])
        if len(cells) > 1:
            kind = Kind.HEADING if self.counts_its_section(label, index) else Kind.PIECE
        else:
            kind = self.kind_of_lone(label, index)
        if kind in (Kind.HEADING, Kind.LIKELY_HEADING):
            self.start_section(label, self.following(index))
        return kind

    def repeats_headers(self, cells: dict[str, str]) -> bool:
        return len(cells) >= min(2, len(self.places)) > 0 and all(
            cell.casefold() == self.headers[self.places[name]].casefold() or cell.casefold() == name
            for name, cell in cells.items()
        )

    def is_totals(self, row: list[str], cells: dict[str, str], words: list[str]) -> bool:
        """A word for "total" with only numbers and gaps beside it, or the sums alone."""
        adds_up = any(
            number and number in (self.sums[name], self.section_sums[name])
            for name, number in whole_numbers(cells).items()
        )
        if not words:
            return self.titles.name not in cells and (
                adds_up or any(says_total(self.table, cell) for cell in row)
            )
        fills_the_row = len(cells) >= sum(not column.optional for column in self.table.columns)
        if says_total(self.table, words[0]):
            return adds_up or not fills_the_row
        return (
            adds_up and bool(TOTALS.intersection(labels.stems(words[0]))) and self.is_about_a_value(words[0])
        )

    def is_about_a_value(self, cell: str) -> bool:
        """Whether the words beside "total" are a cell of the row above, as in "Crew total"."""
        rest = " ".join(word for word in words_of(cell) if singular(word) not in TOTALS)
        return self.names_a_value(rest, self.last_piece)

    def following(self, index: int) -> dict[str, str]:
        return next((self.ours[later] for later in range(index + 1, len(self.ours)) if self.ours[later]), {})

    def counts_its_section(self, label: str, index: int) -> bool:
        """Whether a row is like "CONFLICTS, 8", above conflicts that come to 8."""
        if not (labels.group_called(self.table, label) or self.is_vague(label)):
            return False
        sums: Counter[str] = Counter()
        wanted = whole_numbers(self.ours[index])
        for later in range(index + 1, len(self.ours)):
            cells = self.ours[later]
            title = cells.get(self.titles.name, "")
            # The first row may be the card that its section is named after.
            if cells and sums and (labels.group_called(self.table, title) or self.is_vague(title)):
                break
            if cells and (not title or says_total(self.table, title)):
                break
            sums.update(whole_numbers({"count": "1"} | cells if cells else {}))
        return bool(wanted) and all(sums[name] == number for name, number in wanted.items())

    def is_vague(self, label: str) -> bool:
        words = labels.gist(self.table, label)
        return bool(words) and VAGUE_HEADINGS.issuperset(words)

    def kind_of_lone(self, label: str, index: int) -> Kind:
        """A row with one cell. A piece is never dropped in silence, so a doubt gets a warning or an error."""
        if FAILED_FORMULA.fullmatch(label):
            return Kind.PIECE
        following, current = self.following(index), self.group or self.sheet_group
        could_be_piece = self.titles.accepts(self.ours[index].get(self.titles.name, "")) and all(
            not column.needs_a_cell
            or column is self.titles
            or (column is self.table.group_column and current)
            for column in self.table.columns
        )
        if could_be_piece and not current:
            return Kind.PIECE  # A name is all that this table asks for.
        shouts = label.isupper() and self.capitals_stand_out
        last = "".join(words_of(label)[-1:])
        plural = last.endswith("s") and not last.endswith(("ss", "us", "is"))
        if group := labels.group_called(self.table, label):
            # A lone "Treasure" may be the card of that name.
            next_group = following.get(self.table.grouped_by)
            opens = bool(following) and labels.mostly(self.table, [next_group or ""], group)
            if plural or shouts or (opens and group != current):
                return Kind.HEADING
            return Kind.PIECE
        if DECORATED.fullmatch(label) or self.is_vague(label) or not labels.gist(self.table, label):
            return Kind.HEADING if following or not could_be_piece else Kind.LIKELY_HEADING
        if NOTE.match(label):
            return Kind.NOTE
        if self.names_a_value(label, following) or self.gives_free_group(following):
            return Kind.LIKELY_HEADING if could_be_piece and not (shouts or plural) else Kind.HEADING
        if following and (shouts or (plural and not could_be_piece)):
            return Kind.LIKELY_HEADING
        has_gaps = self.places.keys() - {self.titles.name, self.table.grouped_by}
        return Kind.BARE_PIECE if could_be_piece and has_gaps else Kind.PIECE

    def names_a_value(self, label: str, cells: dict[str, str]) -> bool:
        """Whether a label is what some column says of the row, as "Nobles" is above the kind Noble."""
        words = labels.gist(self.table, label)
        return any(
            labels.gist(self.table, cell) == words for name, cell in cells.items() if name != self.titles.name
        )

    def gives_free_group(self, following: dict[str, str]) -> bool:
        column = self.table.group_column
        return (
            column is not None and not column.choices and len(following) > 1 and column.name not in following
        )

    def start_section(self, label: str, following: dict[str, str]) -> None:
        if group := labels.group_called(self.table, label):
            self.group = group
        elif self.gives_free_group(following):
            self.group = labels.free_group(self.table, label)
        elif not self.names_a_value(label, following):
            self.group = None
