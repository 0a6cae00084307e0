"""A pack as its author wrote it: cells as text, faults and notes and all. This is what is edited and exported."""

import copy
from collections import Counter
from dataclasses import asdict, dataclass, field

from parlour.core import BadInput, Json
from parlour.core.pack import PICTURE
from parlour.packs.names import identity
from parlour.packs.pages import Page
from parlour.packs.pictures import stem
from parlour.packs.problems import Problem

RAW_PACK_FORMAT = 2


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
        self.pages |= {name: page.over(self.pages.get(name)) for name, page in newer.pages.items()}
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
            "pages": {name: page.to_json() for name, page in self.pages.items()},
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
            {name: Page.from_json(page) for name, page in stored["pages"].items()},
            stored["lists"],
            stored["pictures"],
            [Problem(**warning) for warning in stored["warnings"]],
            [Problem(**error) for error in stored["errors"]],
        )
