"""A pack as its author wrote it: cells as text, faults and notes and all. This is what is edited and exported."""

import copy
from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from pathlib import PurePosixPath

from parlour.core import BadInput, Json
from parlour.core.pack import PICTURE
from parlour.packs.names import identity
from parlour.packs.pages import Page
from parlour.packs.pictures import stem
from parlour.packs.problems import Problem

RAW_PACK_FORMAT = 2
FROM_SHEET, FROM_FOLDER = "sheet", "folder"


def title_of(file_name: str) -> str:
    return identity(PurePosixPath(file_name).stem)


@dataclass
class RawPack:
    """`pages` holds the author's tables by name, `lists` their deck lists by file name, and `pictures` each
    picture by its title, which is its file's stem. `warnings` and `errors` are what was noticed in opening the files.
    `list_sources` says, of each list that was uploaded as one of a set, whether that was a sheet or a folder.
    `print_copies` has a larger copy of some pictures, by the picture itself. Only exports of images use them.
    """

    pages: dict[str, Page] = field(default_factory=dict)
    lists: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    list_sources: dict[str, str] = field(default_factory=dict)
    print_copies: dict[str, str] = field(default_factory=dict)

    def copy(self) -> "RawPack":
        grids = {id(page.grid): [list(row) for row in page.grid] for page in self.pages.values()}
        return copy.deepcopy(self, grids)  # It would visit every cell.

    def absorb(self, newer: "RawPack", whole_sets: Collection[str] = ()) -> list[str]:
        """Takes the tables, lists and pictures of some newer files, and keeps those that they leave out.

        The exception is a list whose source is in `whole_sets`. Those are removed, and their names returned.
        """
        titles = set(map(title_of, newer.lists))
        others = [name for name in self.lists if title_of(name) not in titles]
        kept = [name for name in others if self.list_sources.get(name) not in whole_sets]
        self.lists = {name: self.lists[name] for name in kept} | newer.lists
        self.list_sources = {name: self.list_sources[name] for name in self.list_sources.keys() & kept}
        self.list_sources |= newer.list_sources
        self.pages |= {name: page.over(self.pages.get(name)) for name, page in newer.pages.items()}
        self.replace_pictures(newer.pictures)
        self.print_copies |= newer.print_copies
        titles |= {identity(stem(title)) for title in newer.pictures}

        def standing(problems: list[Problem], fresh: list[Problem]) -> list[Problem]:
            """Pictures or lists alone do not put right what was wrong with the other files."""
            earlier = [each for each in problems if each.sheet and title_of(each.sheet) not in titles]
            return fresh if newer.pages else list(dict.fromkeys([*earlier, *fresh]))

        self.warnings = standing(self.warnings, newer.warnings)
        self.errors = standing(self.errors, newer.errors)
        return [name for name in others if name not in self.lists]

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
        """The print copies go by title, so those of pictures that have gone are left behind."""
        larger = self.print_copies
        copies = {title: larger[url] for title, url in self.pictures.items() if url in larger}
        return {
            "format": RAW_PACK_FORMAT,
            "pages": {name: page.to_json() for name, page in self.pages.items()},
            "lists": self.lists,
            "pictures": self.pictures,
            "warnings": [asdict(warning) for warning in self.warnings],
            "errors": [asdict(error) for error in self.errors],
            "list_sources": self.list_sources,
        } | ({"print_copies": copies} if copies else {})

    @classmethod
    def from_json(cls, stored: Json) -> "RawPack":
        if stored["format"] > RAW_PACK_FORMAT:
            raise BadInput("This pack was saved by a newer Parlour. Upgrade to open it.")
        return cls(
            {name: Page.from_json(page) for name, page in stored["pages"].items()},
            stored["lists"],
            stored["pictures"],
            [Problem(**warning) for warning in stored["warnings"]],
            [Problem(**error) for error in stored["errors"]],
            stored.get("list_sources", {}),
            {stored["pictures"][title]: url for title, url in stored.get("print_copies", {}).items()},
        )
