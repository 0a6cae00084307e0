"""Deck lists in XML: MTGO's `.dek`, Cockatrice's `.cod` and OCTGN's `.o8d`."""

import re
from dataclasses import replace
from xml.parsers import expat

from parlour.packs.cells import tidy
from parlour.packs.deck_lists.columns import copies_in, is_yes
from parlour.packs.deck_lists.lines import LONGEST_LINE, Form, Kind, Line, LineReader
from parlour.packs.deck_lists.words import Part

XML = re.compile(r"\s*<(?:\?xml|!doctype|\w*deck\b)", re.IGNORECASE)
COUNTS = ("quantity", "number", "qty", "count")


class XmlList:
    """Gathers a line for each card, and a heading for each zone."""

    def __init__(self, reader: LineReader, lines_above: int) -> None:
        self.reader = reader
        self.lines_above = lines_above
        self.lines: list[Line] = []
        self.card: dict[str, str] | None = None
        self.words = ""
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.add_words
        self.parser.StartDoctypeDeclHandler = self.refuse_entities
        self.number = 0

    def refuse_entities(self, *declaration: object) -> None:
        raise expat.ExpatError("a deck list has no DOCTYPE")

    def start(self, tag: str, given: dict[str, str]) -> None:
        attributes = {name.lower(): tidy(value)[:LONGEST_LINE] for name, value in given.items()}
        self.number = self.parser.CurrentLineNumber + self.lines_above
        if tag.lower() in ("zone", "section", "sideboard", "main", "mainboard", "maindeck"):
            title = attributes.get("name", tag)
            part = self.reader.headings.part(title) or Part.SPARES
            part = Part.DECK if part is Part.TYPE else part
            self.lines.append(Line(self.number, Kind.HEADING, title, title, part=part))
        elif tag.lower() == "card" or (tag.lower() == "cards" and attributes):
            self.card, self.words = attributes, ""

    def add_words(self, words: str) -> None:
        if self.card is not None:
            self.words += words

    def end(self, tag: str) -> None:
        if self.card is not None and tag.lower() in ("card", "cards"):
            self.lines.append(self.line_of(self.card))
            self.card = None

    def line_of(self, card: dict[str, str]) -> Line:
        name = card.get("name") or tidy(self.words)[:LONGEST_LINE]
        count = copies_in(next((card[each] for each in COUNTS if each in card), ""))
        part = Part.SIDEBOARD if is_yes(card.get("sideboard", "")) else None
        line = Line(self.number, Kind.UNKNOWN, name, name, count=count, form=Form.TIMES, part=part)
        if not name or count is None:
            fault = f'"{name}" has no count that is a whole number.' if name else "this card has no name."
            return replace(line, kind=Kind.FAULT, remark=fault)
        return self.reader.named(line, found) if (found := self.reader.names.candidates(name)) else line


def read_xml(text: str, reader: LineReader) -> list[Line] | None:
    """None for a list that is not XML."""
    if not XML.match(text):
        return None
    document = text.lstrip()
    gathered = XmlList(reader, text[: len(text) - len(document)].count("\n"))
    try:
        gathered.parser.Parse(document, True)
    except expat.ExpatError as error:
        number = gathered.parser.CurrentLineNumber + gathered.lines_above
        reason = str(error).partition(":")[0]
        return [
            Line(number, Kind.FAULT, remark=f"this XML cannot be read ({reason}). Export the deck again.")
        ]
    return gathered.lines
