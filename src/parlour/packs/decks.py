"""Deck lists as people type them and as other programs write them.

In `deck_lists`, `xml`, `columns` or `lines` says what each line holds. `headings` and `sideboards` then
settle what depends on the lines round it, and `warnings` tells of every guess.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from parlour.core.decks import MOST_COPIES, Deck, DeckRules
from parlour.core.errors import nearest
from parlour.packs.cells import key
from parlour.packs.deck_lists.columns import read_bare_cells, read_columns
from parlour.packs.deck_lists.headings import Outline, pass_over_chatter
from parlour.packs.deck_lists.lines import Form, Kind, Line, LineReader, counted
from parlour.packs.deck_lists.sideboards import Sideboards
from parlour.packs.deck_lists.warnings import doubts
from parlour.packs.deck_lists.words import Headings, Part
from parlour.packs.deck_lists.xml import read_xml
from parlour.packs.problems import PackError, Problem
from parlour.packs.raw_sheets import refusal
from parlour.packs.text import read_text

MOST_BYTES = 200_000
MOST_LINES = 5_000
MOST_PROBLEMS = 20
TOO_LONG = f"a deck list can have {MOST_LINES:,} lines and {MOST_BYTES // 1000} kB at most."


@dataclass(frozen=True)
class Reading:
    """A list's deck, in order of name. `warnings` tell of each line that was left out, or read by a guess."""

    cards: Deck
    warnings: list[Problem]


class ListReader:
    """Reads lists of the cards with these names.

    `sections` are words that may head a part of one, and `smallest` is the fewest cards that make a deck.
    """

    def __init__(self, names: Iterable[str], sections: Iterable[str] = (), smallest: int = 0) -> None:
        self.line_reader = LineReader(names, sections)
        self.smallest = smallest

    def lines(self, text: str) -> list[Line]:
        """What each line holds. One that is still unknown names a card that the pack lacks."""
        reader, texts = self.line_reader, text.splitlines()
        if len(text) > MOST_BYTES or sum(bool(each.strip(",;\t ")) for each in texts) > MOST_LINES:
            return [Line(1, Kind.FAULT, remark=TOO_LONG)]
        lines = read_xml(text, reader)
        if lines is None and (lines := read_columns(texts, reader)) is None:
            lines = [
                read_bare_cells(line, texts[line.number - 1], reader) if line.kind is Kind.UNKNOWN else line
                for line in reader.read_all(enumerate(texts, 1))
            ]
        pass_over_chatter(lines)
        Outline(lines, reader.names).settle()
        Sideboards(lines).mark()
        return lines

    def review(self, text: str, source: str = "") -> Reading:
        """Raises `PackError` with each line that cannot be read."""

        def problem(line: Line, message: str) -> Problem:
            return Problem(message, f"{source}, line {line.number}" if source else f"Line {line.number}")

        lines = self.lines(text)
        deck: Deck = {}
        problems = []
        for line in (line for line in lines if line.part is not Part.SIDEBOARD):
            if fault := self.fault_of(line):
                problems.append(problem(line, fault))
            elif line.kind is Kind.CARD:
                deck[line.card] = deck.get(line.card, 0) + line.copies
            if len(problems) == MOST_PROBLEMS:
                break
        if problems:
            raise PackError(problems)
        found = doubts(lines, sum(deck.values()), self.smallest)
        cards = {name: deck[name] for name in sorted(deck, key=key) if deck[name]}
        return Reading(cards, [problem(*doubt) for doubt in found[:MOST_PROBLEMS]])

    def read(self, text: str, source: str = "") -> Deck:
        return self.review(text, source).cards

    def review_file(self, path: Path) -> Reading:
        try:
            with path.open("rb") as file:
                text, warnings = list_text(path.name, file.read(MOST_BYTES + 1))
        except OSError as error:
            raise refusal(str(path), f"it cannot be read: {error.strerror}.") from None
        try:
            reading = self.review(text, path.name)
        except PackError as error:
            raise PackError([*error.problems, *warnings]) from None
        return Reading(reading.cards, [*warnings, *reading.warnings])

    def read_file(self, path: Path) -> Deck:
        return self.review_file(path).cards

    def fault_of(self, line: Line) -> str:
        if line.kind is Kind.CARD and line.copies > MOST_COPIES:
            return f"{line.copies:,} copies are too many."
        if line.kind is not Kind.UNKNOWN:
            return line.remark if line.kind is Kind.FAULT else ""
        names = self.line_reader.names
        for name, count, _ in counted(line.written):
            if count is not None and line.count is not None and names.find(name):
                return f'"{name}" has two numbers, {line.count} and {count}. Leave only its count.'
        if line.text.isdecimal():
            return f"{line.text} is a number, and cards go by name. Export the list with its cards' names."
        if span := re.match(r"\d+ ?[-/] ?\d+(?=x? )", line.text):
            return f"{span[0]} is not one count. Choose a number."
        if close := nearest(line.written, names.all):
            advice = f'Did you mean "{close}"?'
        elif line.form in (Form.BRACKETS, Form.LAST):
            advice = "If this is a heading, give it the sum of the cards below it, or start it with #."
        else:
            advice = "If this is a title or a note, start it with #."
        return f'there is no card "{line.written}". {advice}'


def list_text(name: str, data: bytes) -> tuple[str, list[Problem]]:
    """The text of a list's file, with any warnings about its encoding."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        raise refusal(name, "this is a workbook or a document. Save the list as CSV or as plain text.")
    if len(data) > MOST_BYTES:
        raise refusal(name, TOO_LONG)
    return read_text(name, data)


def reader_for(rules: DeckRules) -> ListReader:
    names, types = (card.name for card in rules.catalogue), {card.type for card in rules.catalogue}
    return ListReader(names, types, rules.sizes[0])


def write_list(deck: Deck, title: str = "") -> str:
    """A list that `ListReader` reads back as the same deck."""
    title = " ".join(title.split())
    if Headings(()).part(title) is Part.SIDEBOARD:
        title = f"The deck named {title}"
    heading = [f"# {title}"] if title else []
    return "\n".join([*heading, *(f"{count}x {name}" for name, count in deck.items())]) + "\n"
