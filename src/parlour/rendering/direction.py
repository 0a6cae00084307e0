"""Keeping right-to-left names the right way round among our left-to-right words.

Left alone, a name's last "!" or "(2)" goes to its wrong end, and two names in a list change places. Only the pack can
say where a name ends, so its names are looked for in finished text and put between Unicode's invisible isolates.
"""

import re
import threading
from collections.abc import Iterable, Iterator, Sequence

from cachetools import LRUCache, cached
from markupsafe import escape

from parlour.core import Pack

ISOLATE, END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
RIGHT_TO_LEFT = re.compile(f"[{LETTERS}]")
STARTS_RIGHT_TO_LEFT = re.compile(rf"[\W\d_]*[{LETTERS}]")
OUTSIDE_A_WORD = re.compile(r"(?<!\w)")
INSIDE_A_WORD = re.compile(r"(?<=\w)\w")
BETWEEN_TAGS = re.compile(r"(?<=>)[^<>]+")


def reads_from_the_right(text: str) -> bool:
    """Whether all of it does. One of our sentences may well start with such a name."""
    return bool(RIGHT_TO_LEFT.search(text)) and not re.search("[A-Za-z]", text)


class Isolator:
    def __init__(self, phrases: Iterable[str]) -> None:
        found = set(filter(RIGHT_TO_LEFT.search, phrases))
        self.phrases = found | {str(escape(phrase)) for phrase in found}
        self.lengths = {len(phrase) for phrase in self.phrases}

    def text(self, text: str, players: Sequence[str] = ()) -> str:
        """The text with each phrase and each player's name isolated. Where several start together, the longest is."""
        if not RIGHT_TO_LEFT.search(text):
            return text
        others = Isolator(players)
        lengths = sorted(self.lengths | others.lengths, reverse=True)
        parts, done = [], 0
        for start in (place.start() for place in OUTSIDE_A_WORD.finditer(text)):
            if start < done:
                continue
            for length in lengths:
                phrase, end = text[start : start + length], start + length
                if (phrase in self.phrases or phrase in others.phrases) and not INSIDE_A_WORD.match(
                    text, end
                ):
                    parts += [text[done:start], ISOLATE, phrase, END]
                    done = end
                    break
        return "".join(parts) + text[done:]

    def is_needed(self, players: Sequence[str]) -> bool:
        return bool(self.phrases) or any(map(RIGHT_TO_LEFT.search, players))

    def markup(self, markup: str, players: Sequence[str] = ()) -> str:
        """Likewise for the text of HTML. Attributes, which hold actions, stay as they are."""
        if not self.is_needed(players):
            return markup
        return BETWEEN_TAGS.sub(lambda text: self.text(text[0], players), markup)


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from value.splitlines()
    elif isinstance(value, list | dict):
        for part in value:
            yield from texts_in(part)


@cached(LRUCache(64), key=lambda pack: pack.digest, lock=threading.Lock())
def isolator_of(pack: Pack) -> Isolator:
    """For a pack's names, and for any other cell that reads from the right. An English text only holds names."""
    return Isolator(
        text
        for rows in [*pack.tables.values(), [{"name": list(pack.decks)}]]
        for row in rows
        for column, value in row.items()
        for text in texts_in(value)
        if column == "name" or STARTS_RIGHT_TO_LEFT.match(text)
    )
