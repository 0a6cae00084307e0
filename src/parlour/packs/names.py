"""Telling users' names apart, and finding the one that somebody meant.

`Moth+` is not `Moth`, and `ガラス` is not `カラス`. `cells.key`, which would take them for the same, is for
Parlour's own words, such as headers.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from parlour.core.errors import suggestion
from parlour.packs.cells import DASHES, tidy

QUOTES = str.maketrans("‘’‚ʼ“”„", "''''\"\"\"")
OTHER_WIDTHS = re.compile("[\uff00-\uffef]+")
# Accents, the vowel points of Hebrew and Arabic, and what only says how an emoji or a letter is drawn.
OPTIONAL_MARKS = re.compile("[\u0300-\u0337\u05b0-\u05bc\u064b-\u0652\ufe0e\ufe0f\u200c\u200d\u200f]")
# A dash is a sign at the end of a name, or straight before a number that follows no word.
SEPARATORS = re.compile(r"""(?:[\s_.,:;'"`´«»()\[\]/\\|·・、。「」]|(?<=\S)-(?=-*[^-])|-(?=[^\d-]))+""")
UNFIT_FOR_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^[.~]+')
EXCLAMATIONS = str.maketrans("", "", "!?¡¿")


def identity(name: str) -> str:
    """Equal for two writings of one name. They differ only in case, spacing, or the form of a quote or dash."""
    narrow = OTHER_WIDTHS.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), name)
    return " ".join(tidy(narrow).split()).translate(QUOTES).translate(DASHES).lower()


def outline(name: str) -> str:
    """A name as a hurried typist gives it: without accents, spaces or punctuation, but with every sign."""
    letters = OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", identity(name)).casefold())

    def gap(found: re.Match[str]) -> str:
        around = letters[found.start() - 1 : found.start()], letters[found.end() : found.end() + 1]
        return " " if all(map(str.isdigit, around)) else ""

    return SEPARATORS.sub(gap, letters) or letters


def searchable(text: str) -> str:
    """A word or a text, for looking for the one in the other. Punctuation alone gives nothing."""
    return SEPARATORS.sub("", outline(text.translate(EXCLAMATIONS)))


class Names:
    """Some names, to be found by what a user wrote."""

    def __init__(self, names: Iterable[str]) -> None:
        self.all = dict.fromkeys(names)

    @cached_property
    def by_identity(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self.all:
            found[identity(name)].append(name)
        return found

    @cached_property
    def by_outline(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self.all:
            for form in {outline(name), outline(name.translate(EXCLAMATIONS))}:
                found[form].append(name)
        return found

    def candidates(self, written: str) -> list[str]:
        """The names that fit best: as written, or else by `identity`, or else by `outline`."""
        if written in self.all:
            return [written]
        return list(self.by_identity.get(identity(written)) or self.by_outline.get(outline(written), []))

    def find(self, written: str) -> str | None:
        """The name that is meant, or None if there is none or it could be several."""
        found = self.candidates(written)
        return found[0] if len(found) == 1 else None

    def advice(self, written: str) -> str:
        """A sentence for a writing that `find` has no answer to. It may be empty."""
        found = [f'"{name}"' for name in self.candidates(written)]
        return f"Did you mean {' or '.join(found)}?" if found else suggestion(written, self.all)
