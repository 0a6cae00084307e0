"""A pack as its author wrote it: cells as text, faults and notes and all. This is what is edited and exported."""

import copy
from collections import Counter
from dataclasses import asdict, dataclass, field

from parlour.core import BadInput, Json
from parlour.core.pack import PICTURE
from parlour.packs.cells import key, tidy
from parlour.packs.names import identity
from parlour.packs.pictures import stem
from parlour.packs.problems import Problem
from parlour.packs.raw_sheets import Grid

RAW_PACK_FORMAT = 1


@dataclass
class Page:
    """One table's sheet. `header` is the index of its row of headers. Rows are numbered from 1."""

    sheet: str
    grid: Grid
    header: int

    @property
    def headers(self) -> list[str]:
        return self.grid[self.header]

    def place_of(self, column: str) -> int | None:
        return next((place for place, header in enumerate(self.headers) if key(header) == key(column)), None)

    def numbers(self) -> list[int]:
        """The rows below the headers that hold anything."""
        return [
            number for number, cells in enumerate(self.grid, 1) if number > self.header + 1 and any(cells)
        ]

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
        cells = self.grid[number - 1]
        cells += [""] * (place + 1 - len(cells))
        cells[place] = tidy(text)


@dataclass
class RawPack:
    """`pages` holds the author's tables by name, `lists` their deck lists by file name, and `pictures` each
    picture by its title, which is its file's stem. `warnings` and `errors` are what was noticed in opening the files.
    """

    pages: dict[str, Page] = field(default_factory=dict)
    lists: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)

    def copy(self) -> "RawPack":
        return copy.deepcopy(self)

    def absorb(self, newer: "RawPack") -> None:
        """Takes the tables, lists and pictures of some newer files, and keeps those that they leave out."""
        self.pages |= newer.pages
        self.lists |= newer.lists
        self.replace_pictures(newer.pictures)
        self.warnings, self.errors = newer.warnings, newer.errors

    def replace_pictures(self, newer: dict[str, str]) -> None:
        """Each replaces those of its name, in whatever case, but for one that a cell tells from it by its path."""
        titles, stems = set(map(identity, newer)), {identity(stem(title)) for title in newer}
        cells = [page.cell(number, PICTURE) for page in self.pages.values() for number in page.numbers()]
        named = Counter(identity(stem(cell)) for cell in set(cells))

        def is_replaced(title: str) -> bool:
            short = identity(stem(title))
            return identity(title) in titles or (short in stems and named[short] < 2)

        self.pictures = {title: url for title, url in self.pictures.items() if not is_replaced(title)} | newer

    def to_json(self) -> Json:
        return {
            "format": RAW_PACK_FORMAT,
            "pages": {name: asdict(page) for name, page in self.pages.items()},
            "lists": self.lists,
            "pictures": self.pictures,
            "warnings": [asdict(warning) for warning in self.warnings],
            "errors": [asdict(error) for error in self.errors],
        }

    @classmethod
    def from_json(cls, stored: Json) -> "RawPack":
        if stored["format"] > RAW_PACK_FORMAT:
            raise BadInput("This pack was saved by a newer Parlour. Upgrade to open it.")
        return cls(
            {name: Page(**page) for name, page in stored["pages"].items()},
            stored["lists"],
            stored["pictures"],
            [Problem(**warning) for warning in stored["warnings"]],
            [Problem(**error) for error in stored["errors"]],
        )
