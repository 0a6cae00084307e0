"""Renaming a card in a deck list, which otherwise stays as it was written."""

import re
from collections.abc import Iterable, Iterator
from xml.sax.saxutils import escape

from parlour.packs.deck_lists.lines import Kind, Line
from parlour.packs.deck_lists.words import Part
from parlour.packs.deck_lists.xml import XML
from parlour.packs.decks import ListReader

MOST_LINES = 100
"""Each change is tried by reading the list again. Lines beyond these keep the old name, and show as problems."""
# Between a name as the reader gives it and as the file has it, only spaces, quotes, dashes and marks differ.
GAP = r"(?:[\W_]|&#?\w+;){0,12}?"


def place_of(written: str, text: str, is_xml: bool) -> re.Pattern[str]:
    for form in (escape(written), escape(written, {'"': "&quot;", "'": "&apos;"})) if is_xml else (written,):
        if form in text:
            return re.compile(re.escape(form))
    letters = [
        re.escape(char) if char.isascii() else r"(?:&#?\w+;|\w?\W?)" for char in written if char.isalnum()
    ]
    return re.compile(GAP.join(letters))


def rewritings(text: str, line: Line, new: str, is_xml: bool) -> Iterator[str]:
    """The line with the new name, the least changed first."""
    doubled = new.replace('"', '""')
    forms = [escape(new, {'"': "&quot;", "'": "&apos;"})] if is_xml else [new, doubled, f'"{doubled}"']
    written = line.written if line.card.endswith(".") else line.written.rstrip(".")
    for found in place_of(written, text, is_xml).finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        for form in forms:
            yield before + form + after
        yield f"{before.rstrip()}x {new}{after}"  # "2 Stroke Engine" may be another card.
    label = "SB: " if line.part is Part.SIDEBOARD else ""
    yield f"{label}{line.copies}x {new}" + text[len(text.rstrip("\r\n")) :]


def rename_card(text: str, old: str, new: str, names: Iterable[str], sections: Iterable[str] = ()) -> str:
    """The list with `new` for the card `old`, in its sideboard too. `names` are the cards before the change."""
    names, sections, is_xml = [*names, old], list(sections), bool(XML.match(text))
    before = ListReader(names, sections).lines(text)
    cards = [line for line in before if line.kind is Kind.CARD]
    if all(line.card != old for line in cards):
        return text
    reader = ListReader([*names, new], sections)
    texts = text.splitlines(keepends=True)

    def entries(lines: list[Line], number: int) -> list[tuple[str, int]]:
        return [
            (line.card, line.copies) for line in lines if line.number == number and line.kind is Kind.CARD
        ]

    done: list[Line] = []
    for line in [line for line in cards if line.card == old][:MOST_LINES]:
        done.append(line)
        wanted = [
            (new if each in done else each.card, each.copies) for each in cards if each.number == line.number
        ]
        at = line.number - 1
        # An element of XML may have its name on a later line than its start.
        while (
            is_xml and at + 1 < len(texts) and not place_of(line.written, texts[at], True).search(texts[at])
        ):
            at += 1
        for rewritten in rewritings(texts[at], line, new, is_xml):
            trial = [*texts[:at], rewritten, *texts[at + 1 :]]
            if entries(reader.lines("".join(trial)), line.number) == wanted:
                texts = trial
                break
    return "".join(texts)
