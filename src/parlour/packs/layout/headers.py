"""Which of a table's columns a header means."""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from parlour.packs.markup import TAGS

# Any table's column of one of these names takes these headers too, unless it is optional.
USUAL = {
    "name": ("title",),
    "type": ("category",),
    "count": (
        *("qty", "quantity", "copies", "amount", "cnt", "how many", "in deck", "copies in deck"),
        *("no of copies", "no of cards", "no in deck", "qty in deck", "no copies", "in box", "in the box"),
    ),
    "points": ("vp", "victory points", "pts", "score", "point value", "vp value"),
    "cost": ("price", "play cost", "casting cost"),
    "text": (
        "effect",
        "ability",
        "abilities",
        "rules",
        "rules text",
        "effect text",
        "ability text",
        "description",
    ),
}
ASIDE = re.compile(r"(?<=\S)\s*[(\[].*[)\]]\W*$")
LONGEST_HEADER = 80


class Match(IntEnum):
    """How well a header names a column. The best match in a row is the one that is read."""

    EXACT = 0
    SYNONYM = 1
    LAST_RESORT = 2


@lru_cache(maxsize=1024)
def words_of(label: str) -> tuple[str, ...]:
    """A header's or heading's words, without case, accents or signs."""
    letters = unicodedata.normalize("NFKD", TAGS.sub(" ", label).replace("\\n", " ")).casefold()
    return tuple(re.findall(r"[^\W_]+", "".join(char for char in letters if not unicodedata.combining(char))))


@lru_cache(maxsize=1024)
def singular(word: str) -> str:
    """The same for a noun and its plural, though not always a word: "bonus" and "bonuses" give "bonu"."""
    return re.sub(r"(?<=..)(?:(?<=ch)es|(?<=sh)es|(?<=x)es|s+es|s+e?|ies|y)$", "", word)


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    return "".join(words_of(header)) or header


def loose_key(header: str) -> str:
    words = words_of(header.replace("#", " no "))
    return "".join("no" if word in ("number", "num", "nr") else singular(word) for word in words)


class Headers:
    """The headers that a table takes. `synonyms` are by column, and `usual` the columns that take `USUAL`.

    `last_resorts` head the column `name` only if nothing else does, as "Rock" may on a sheet of rocks.
    """

    def __init__(
        self,
        table: str,
        synonyms: dict[str, tuple[str, ...]],
        usual: Sequence[str],
        last_resorts: Sequence[str],
    ) -> None:
        self.exact = {header_key(name): name for name in synonyms}
        self.loose: dict[str, tuple[Match, str]] = {}
        nouns = {"name": ("card", table)} if "name" in usual else {}
        for spellings in (
            {name: (name,) for name in synonyms},
            synonyms,
            {name: USUAL.get(name, ()) for name in usual},
            nouns,
        ):
            for name, headers in spellings.items():
                for header in headers:
                    for noun in ("", "card", table):
                        self.loose.setdefault(loose_key(f"{noun} {header}"), (Match.SYNONYM, name))
        for header in last_resorts if "name" in synonyms else ():
            for ending in ("", " name"):
                self.loose.setdefault(loose_key(header + ending), (Match.LAST_RESORT, "name"))

    def add_last_resorts(self, name: str, headers: Sequence[str]) -> None:
        for header in headers:
            for noun in ("", "card"):
                self.loose.setdefault(loose_key(f"{noun} {header}"), (Match.LAST_RESORT, name))

    def __deepcopy__(self, memo: object) -> "Headers":
        return self  # It never changes.

    def candidates(self, cells: Sequence[str]) -> dict[str, list[int]]:
        """For each column, the places of the headers that name it best. More than one is a doubt."""
        found: dict[str, dict[Match, list[int]]] = {}
        for place, cell in enumerate(cells):
            if 0 < len(cell) <= LONGEST_HEADER and (meant := meaning(self, cell)):
                found.setdefault(meant[1], {}).setdefault(meant[0], []).append(place)
        return {name: places[min(places)] for name, places in found.items()}

    def places(self, cells: Sequence[str]) -> dict[str, int]:
        return {name: places[0] for name, places in self.candidates(cells).items()}


@lru_cache(maxsize=4096)
def meaning(headers: Headers, cell: str) -> tuple[Match, str] | None:
    if header_key(cell) in headers.exact:
        return Match.EXACT, headers.exact[header_key(cell)]
    return headers.loose.get(loose_key(cell)) or headers.loose.get(loose_key(ASIDE.sub("", cell)))
