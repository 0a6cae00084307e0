"""Deck lists as people type and paste them."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from parlour.core.decks import MOST_COPIES, Deck, DeckRules
from parlour.core.errors import nearest
from parlour.packs.cells import DASHES, key, tidy
from parlour.packs.problems import PackError, Problem
from parlour.packs.text import read_text

MOST_BYTES = 200_000
LONGEST_LINE = 300
MOST_PROBLEMS = 20

COMMENT = re.compile(r"#|//|[-=_*~]{3}|```|sep=.$")
TRAILING_COMMENT = re.compile(r"\s(?:#|//)(?:\s.*|\D.*)?$")
LIST_MARK = re.compile(r"(?:[-*+•·◦▪‣>]\s*)+(?:\[[ xX]?\]\s*)?")
NUMBERED = re.compile(r"(\d+)[.)]\s+")
COUNT_FIRST = re.compile(r"(?:[x×]\s?(\d+)\s|(\d+)\s?[x×*]\s|(\d+)[\s,;:|]|(\d+)[x×])\s*(.+)", re.IGNORECASE)
COUNT_LAST = re.compile(r"(.+?)(?:[\s,;:|]\(?[x×*]?\s?|[×*])(\d+)\s?[x×]?\)?", re.IGNORECASE)
SET_CODE = re.compile(r"\s*(?:\((?!\d+\))\w{2,8}\)|\[[\w :-]{1,20}\])(?:\s+#?\d+\w?)?(?:\s+\*\w+\*)?")
HEADING = re.compile(
    r"(?:(?:name|deck|deck name|title|author|format)\s*:.*|[^\d]+:|[^\d]+?:?\s*[(\[]\d+(?: cards)?[)\]]:?)"
)
SIDEBOARD = re.compile(r"\W*(?:side ?(?:board|deck)|maybe ?board)\b[\W\d]*")
TOTAL = re.compile(r"\W*(?:total(?: cards| size)?[\W\d]*(?:cards)?\W*|\d+ cards?(?: in total| total)?)")
HEADER_WORDS = {"deck", "decklist", "main", "maindeck", "mainboard", "card", "cards", "list"}
HEADER_WORDS |= {"name", "count", "copies", "qty", "quantity", "amount"}


class ListReader:
    """Reads lists of the cards with these names. `sections` are words that may head a part of one."""

    def __init__(self, names: Iterable[str], sections: Iterable[str] = ()) -> None:
        self.names = {key(name): name for name in names}
        plurals = {key(word) + ending for word in sections for ending in ("", "s", "es")}
        self.headers = HEADER_WORDS | plurals

    def read(self, text: str, source: str = "") -> Deck:
        """The deck in a list, in order of name. Raises `PackError` with each line that cannot be read."""
        deck: Deck = {}
        problems = []
        for number, line in card_lines(text):
            place = f"{source}, line {number}" if source else f"Line {number}"
            found = self.entry(line) if len(line) <= LONGEST_LINE else None
            if found and found[1] <= MOST_COPIES:
                deck[found[0]] = deck.get(found[0], 0) + found[1]
            elif found:
                problems.append(Problem(f"{found[1]:,} copies are too many.", place))
            elif not self.is_heading(line):
                problems.append(Problem(self.complaint(line[:LONGEST_LINE]), place))
            if len(problems) == MOST_PROBLEMS:
                break
        if problems:
            raise PackError(problems)
        return {name: deck[name] for name in sorted(deck, key=key) if deck[name]}

    def read_file(self, path: Path) -> Deck:
        try:
            with path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise PackError([Problem(f"it cannot be read: {error.strerror}.", str(path))]) from None
        if len(data) > MOST_BYTES:
            raise PackError([Problem(f"a deck list can have {MOST_BYTES // 1000} kB at most.", str(path))])
        return self.read(read_text(path.name, data)[0], path.name)

    def entry(self, line: str) -> tuple[str, int] | None:
        for name, count in readings(line):
            if key(name) in self.names:
                return self.names[key(name)], count
        return None

    def is_heading(self, line: str) -> bool:
        words = re.findall(r"[^\W\d_]+", line.casefold())
        if not re.search(r"\w", line) or TOTAL.fullmatch(line.casefold()):
            return True
        if words and all(key(word) in self.headers for word in words):
            return True
        # "Owl (3)" may be a heading or a misspelt card, and a card must never be dropped in silence.
        return HEADING.fullmatch(line.casefold()) is not None and (
            line.endswith(":") or not self.closest(line)
        )

    def closest(self, line: str) -> str | None:
        name = min((name for name, _ in readings(line)), key=len)
        return nearest(name, self.names.values())

    def complaint(self, line: str) -> str:
        name = min((name for name, _ in readings(line)), key=len)
        close = self.closest(line)
        advice = f'Did you mean "{close}"?' if close else "If this is a title or a note, start it with #."
        return f'there is no card "{name}". {advice}'


def reader_for(rules: DeckRules) -> ListReader:
    return ListReader((card.name for card in rules.catalogue), {card.type for card in rules.catalogue})


def card_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that may hold a card, by number, without their list marks. A sideboard is left out."""
    lines = [tidy(line).translate(DASHES).replace('"', "") for line in text.splitlines()]
    marks = [int(mark[1]) for line in lines if (mark := NUMBERED.match(line))]
    # "1. 2. 3." numbers the lines, whereas "4. 4. 2." counts their cards.
    runs_on = all(later in (1, mark + 1) for mark, later in zip([0, *marks], marks, strict=False))
    for number, line in enumerate(lines, 1):
        if SIDEBOARD.fullmatch(line.casefold()):
            return
        if line and not COMMENT.match(line) and not line.upper().startswith("SB:"):
            if mark := NUMBERED.match(line):
                line = ("" if runs_on else f"{mark[1]} ") + line[mark.end() :]
            elif mark := LIST_MARK.match(line):
                line = line[mark.end() :]
            yield number, line.strip(",;| ")


def readings(line: str) -> Iterator[tuple[str, int]]:
    """Each name and count that a line might mean, the most literal first: "3 Speed Loom" may be one card."""
    bare = TRAILING_COMMENT.sub("", line)
    for text in dict.fromkeys((line, bare, SET_CODE.sub("", bare))):
        yield text, 1
        if first := COUNT_FIRST.fullmatch(text):
            yield first[5], int(next(filter(None, first.groups())))
        if last := COUNT_LAST.fullmatch(text):
            yield last[1], int(last[2])


def write_list(deck: Deck, title: str = "") -> str:
    """A list that `ListReader` reads back as the same deck."""
    heading = [f"# {' '.join(title.split())}"] if title else []
    return "\n".join([*heading, *(f"{count}x {name}" for name, count in deck.items())]) + "\n"
