"""A table's cells as its author wrote them, and which sheet each row came from."""

import bisect
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace

from parlour.core import Json
from parlour.packs.cells import tidy
from parlour.packs.layout.headers import Headers, header_key
from parlour.packs.raw_sheets import Grid

# A browser numbers a file that is downloaded again.
TEXT_FILE = re.compile(r"(.+?)(?: ?\(\d+\))?\.(?:csv|tsv|tab|txt)", re.IGNORECASE)


@dataclass
class Part:
    """One of the sheets of a page. Its headers stand in `row` of the sheet, and at number `start` of the page.

    `headers` are spelt as in the sheet, in the places of the page's. A column that it lacks has none.
    """

    sheet: str
    row: int
    headers: list[str]
    start: int = 0


@dataclass
class Page:
    """One table's cells. `header` is the index of its row of headers. Rows are numbered from 1.

    A page with `parts` has the columns of them all, and their rows one after another. `known` finds columns
    by their synonyms. A `literal` page was written by Parlour, so it has no markup, headings or totals.
    """

    sheet: str
    grid: Grid
    header: int
    parts: list[Part] = field(default_factory=list)
    known: Headers | None = field(default=None, compare=False, repr=False)
    literal: bool = False

    @property
    def headers(self) -> list[str]:
        return self.grid[self.header]

    def place_of(self, column: str) -> int | None:
        if self.known and (place := self.known.places(self.headers).get(column)) is not None:
            return place
        wanted = header_key(column)
        return next(
            (place for place, header in enumerate(self.headers) if header_key(header) == wanted), None
        )

    def numbers(self) -> list[int]:
        """The rows below the headers that hold anything."""
        return [
            number for number, cells in enumerate(self.grid, 1) if number > self.header + 1 and any(cells)
        ]

    def part_at(self, number: int) -> Part:
        return self.parts[max(bisect.bisect_right(self.parts, number, key=lambda part: part.start) - 1, 0)]

    def split(self) -> Iterator[tuple[Part, Grid]]:
        """Each part with its rows. An ordinary page is one part."""
        parts = self.parts or [Part(self.sheet, self.header + 1, self.headers, self.header + 1)]
        for part, end in zip(parts, [*(later.start - 1 for later in parts[1:]), None], strict=True):
            yield part, self.grid[part.start : end]

    def cell(self, number: int, column: str) -> str:
        place = self.place_of(column)
        cells = self.grid[number - 1] if number <= len(self.grid) else []
        return cells[place] if place is not None and place < len(cells) else ""

    def write(self, number: int, column: str, text: str) -> None:
        """Sets a cell, adding its row or column if need be."""
        place = self.place_of(column)
        if place is None:
            place = max(map(len, self.grid))
            self.write_at(self.header + 1, place, column)
        self.write_at(number, place, text)

    def write_at(self, number: int, place: int, text: str) -> None:
        self.grid += [[] for _ in range(number - len(self.grid))]
        cells, text = self.grid[number - 1], tidy(text)
        cells += [""] * (place + 1 - len(cells))
        before, cells[place] = cells[place], text
        if not self.parts or text == before:
            return
        for part in self.parts:
            part.headers += [""] * (len(self.headers) - len(part.headers))
            if number == self.header + 1 and (part.headers[place] or not before):
                part.headers[place] = text
        if place < len(self.headers) and number > self.header + 1:
            headers = self.part_at(number).headers
            headers[place] = headers[place] or self.headers[place]

    def settle_headers(self) -> None:
        """Makes one column of those that now have one name, and gives each part all of the table's."""
        if self.parts and self.known:
            joined = join(self.known, list(self.split()))
            self.grid, self.parts = joined.grid, joined.parts
            for place in self.known.places(self.headers).values():
                for part in self.parts:
                    part.headers[place] = part.headers[place] or self.headers[place]

    def over(self, older: "Page | None") -> "Page":
        """This page, with the rows of the older one's other files if it brings only some of a table's files."""
        if older is None or self.known is None:
            return self
        ours, theirs = ({file_of(part) for part, _ in page.split()} for page in (self, older))
        is_one_type = len(ours) == 1 and self.parts and older.parts
        if None in ours | theirs or not (ours < theirs or is_one_type):
            return self
        kept = [each for each in older.split() if file_of(each[0]) not in ours]
        return join(self.known, sorted([*kept, *self.split()], key=lambda each: each[0].sheet))

    def to_json(self) -> Json:
        parts = {"parts": [asdict(part) for part in self.parts]} if self.parts else {}
        return {"sheet": self.sheet, "grid": [list(row) for row in self.grid], "header": self.header, **parts}

    @classmethod
    def from_json(cls, stored: Json) -> "Page":
        parts = [Part(**part) for part in stored.get("parts", ())]
        return cls(stored["sheet"], stored["grid"], stored["header"], parts)


def file_of(part: Part) -> str | None:
    """None for a sheet of a workbook."""
    name = TEXT_FILE.fullmatch(part.sheet)
    return name[1].casefold() if name else None


def join(known: Headers, parts: Sequence[tuple[Part, Grid]]) -> Page:
    """The rows of all the parts, under one row of headers. The first part's rows keep their numbers."""
    columns: dict[tuple[str, int], str] = {}
    keyed = [column_keys(known, part.headers, rows) for part, rows in parts]
    for (part, _), keys in zip(parts, keyed, strict=True):
        for column, place in keys.items():
            columns.setdefault(column, part.headers[place] if column[1] else column[0])
    grid: Grid = [[] for _ in range(parts[0][0].row - 1)]
    joined: list[Part] = []
    for (part, rows), keys in zip(parts, keyed, strict=True):
        places = [keys.get(column) for column in columns]
        grid.append([] if joined else list(columns.values()))
        joined.append(replace(part, headers=rearranged(part.headers, places), start=len(grid)))
        grid += [rearranged(row, places) + row[len(part.headers) :] if any(row) else [] for row in rows]
    sheets = ", ".join(dict.fromkeys(part.sheet for part in joined))
    return Page(sheets, grid, joined[0].start - 1, joined, known)


def column_keys(known: Headers, headers: list[str], rows: Grid) -> dict[tuple[str, int], int]:
    """The places of a part's columns: the table's by name and 0, and the others by header and a count."""
    ours = {places[0]: name for name, places in known.candidates(headers).items() if len(places) == 1}
    seen: Counter[str] = Counter()
    keys = {}
    for place, header in enumerate(headers):
        if place in ours:
            keys[ours[place], 0] = place
        elif header or any(any(row[place : place + 1]) for row in rows):
            seen[header_key(header)] += 1
            keys[header_key(header), seen[header_key(header)]] = place
    return keys


def rearranged(cells: list[str], places: Sequence[int | None]) -> list[str]:
    return [cells[place] if place is not None and place < len(cells) else "" for place in places]
