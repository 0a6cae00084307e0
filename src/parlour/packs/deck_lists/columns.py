"""Deck lists in columns: CSV files, cells pasted from a spreadsheet, and tables between bars."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from parlour.packs.cells import BadCell, Whole, flag, key, tidy
from parlour.packs.deck_lists.lines import LONGEST_LINE, Form, Kind, Line, LineReader
from parlour.packs.deck_lists.words import BOARDS, COUNTS, LOOSE_COUNTS, NAMES, PARTS, Part
from parlour.packs.raw_sheets import MOST_TITLE_ROWS, SEPARATORS, plain

COPIES = Whole(0, 10**9)


def cells_of(text: str, separator: str) -> list[str]:
    try:
        return [plain(cell) for cell in next(csv.reader([text], delimiter=separator, skipinitialspace=True))]
    except csv.Error:
        return [text]


def copies_in(cell: str) -> int | None:
    try:
        return COPIES(cell.strip("xX× ")) if cell else None
    except BadCell:
        return None


def records(texts: list[str], start: int, separator: str) -> Iterator[tuple[int, str]]:
    """The rows from an index on, by the number of their first line. A quoted cell may run over several."""
    reader = csv.reader((f"{text}\n" for text in texts[start:]), delimiter=separator, strict=True)
    index = start
    try:
        for _ in reader:
            yield index + 1, " ".join(texts[index : start + reader.line_num])
            index = start + reader.line_num
    except csv.Error:
        yield from enumerate(texts[index:], index + 1)


@dataclass
class Columns:
    """A list's row of headers, at `index` among its lines, and the places of the columns that matter."""

    index: int
    separator: str
    headers: list[str]
    name: int = 0
    count: int | None = None

    def places(self, words: frozenset[str]) -> list[int]:
        return [place for place, header in enumerate(self.headers) if key(header) in words]


def find_headers(texts: list[str], reader: LineReader) -> Columns | None:
    """The first row of several cells that has a usual header and no card, if no card stands above it."""
    known = COUNTS | NAMES
    for index, text in enumerate(texts[:MOST_TITLE_ROWS]):
        if text.startswith(("//", "# ")) and "|" not in text:
            continue
        separator = max(SEPARATORS, key=lambda each: len(cells_of(text, each)))
        cells = cells_of(text, separator)
        if any(line.kind is Kind.CARD for line in reader.read(0, " ".join(text.split())) if line.count):
            return None
        words = [cell for cell in cells if cell]
        if len(words) > 1 and known & set(map(key, words)) and all(copies_in(cell) is None for cell in words):
            if (
                key(words[0]) in ("name", "title")
                and len(words) == 2
                and key(words[1]) not in COUNTS | LOOSE_COUNTS
            ):
                below = [cells_of(each, separator)[:2] for each in texts[index + 1 : index + 3]]
                if not any(reader.names.candidates(cell) for cells in below for cell in cells[:1]):
                    continue  # "Name, My deck" is the list's title.
            return Columns(index, separator, cells)
    return None


def settle_columns(columns: Columns, rows: list[list[str]], reader: LineReader) -> str:
    """Finds the columns of names and counts. Returns what is wrong, if they are not beyond doubt."""
    hits = Counter(
        place for cells in rows for place, cell in enumerate(cells) if cell and reader.names.candidates(cell)
    )
    named = columns.places(NAMES)
    if len([place for place in named if hits[place]]) > 1 and len(columns.places(COUNTS)) > 1:
        return "there are several lists side by side. Keep one of them."
    columns.name = max(named or hits or [0], key=lambda place: hits[place])
    if not hits[columns.name] and hits:
        columns.name = hits.most_common(1)[0][0]

    def numbers(place: int) -> list[int]:
        found = (copies_in(cells[place]) for cells in rows if place < len(cells))
        return [number for number in found if number is not None]

    def is_count(place: int) -> bool:
        found = numbers(place)
        return bool(found) and (len(found) < 4 or found != list(range(found[0], found[0] + len(found))))

    counts = columns.places(COUNTS) or list(filter(is_count, columns.places(LOOSE_COUNTS)))
    if len(counts) > 1 and any(numbers(place) != numbers(counts[0]) for place in counts):
        either = " or ".join(f'"{columns.headers[place]}"' for place in counts)
        return f"the counts could be under {either}. Rename the columns that do not hold them."
    if counts:
        columns.count = counts[0]
    elif others := [header for place, header in enumerate(columns.headers) if numbers(place)]:
        return f'no column is headed "count". If "{others[0]}" or another holds the counts, head it so.'
    return ""


def is_yes(cell: str) -> bool:
    try:
        return bool(cell) and flag(cell)
    except BadCell:
        return key(cell) in PARTS[Part.SIDEBOARD]


def read_row(columns: Columns, number: int, cells: list[str], reader: LineReader) -> list[Line]:
    row = dict(enumerate(cells))
    name = row.get(columns.name, "")[:LONGEST_LINE]
    if columns.count is None:
        line = reader.card(number, name) or Line(number, Kind.UNKNOWN, name, name, count=1, form=Form.TIMES)
        lines = [line]
    else:
        lines = [counted_row(columns, number, name, row.get(columns.count, ""), reader)]
    for place in columns.places(PARTS[Part.SIDEBOARD] | {"sideboarded", "issideboard", "insideboard"}):
        spare = copies_in(cell := row.get(place, ""))
        # Beside "main", a column "side" holds counts. Beside "count", it says yes or no.
        if spare and (spare > 1 or columns.count not in columns.places(COUNTS)):
            main = [] if not row.get(columns.count or 0) else lines
            spares = counted_row(columns, number, name, cell, reader)
            lines = [*main, replace(spares, part=Part.SIDEBOARD)]
        elif is_yes(cell):
            lines[0].part = Part.SIDEBOARD
    for place in columns.places(BOARDS):
        if reader.headings.part(row.get(place, "").split(",")[0]) is Part.SIDEBOARD:
            lines[0].part = Part.SIDEBOARD
    return lines


def counted_row(columns: Columns, number: int, name: str, cell: str, reader: LineReader) -> Line:
    count = copies_in(cell)
    line = Line(number, Kind.UNKNOWN, name, name, count=count, form=Form.TIMES)
    if found := reader.names.candidates(name):
        line = reader.named(line, found)
    elif not name:
        return Line(
            number, Kind.NOTE, remark="this row has no card's name, and was left out." if count else ""
        )
    elif (other := reader.read(number, " ".join(name.split()))[0]).kind is Kind.CARD and other.count is None:
        line = replace(other, count=count, form=Form.TIMES)
    elif other.kind in (Kind.TOTAL, Kind.HEADING):
        return replace(other, count=count)
    if line.kind is Kind.CARD and count is None:
        if cell or len(columns.headers) > 2:
            fault = f'"{cell}" is not a count of "{name}".' if cell else f'"{name}" has no count.'
            return replace(line, kind=Kind.FAULT, remark=f"{fault} Write a whole number, or 0 for none.")
        line.remark = f'"{name}" has no count, so this is one copy.'
    return line


def is_text(columns: Columns, text: str, cells: list[str], reader: LineReader) -> bool:
    """A comment, a name with a comma and no quotes round it, or a name and a count the wrong way round."""
    if text.startswith(("#", "//")):
        return not any(reader.names.candidates(cell) for cell in cells[columns.name : columns.name + 1]) or (
            columns.count == 0 and copies_in(cells[0].lstrip("#/ ")) is not None
        )
    count = cells[columns.count] if columns.count is not None and columns.count < len(cells) else ""
    is_out_of_line = any(cells[len(columns.headers) :]) or bool(count and reader.names.candidates(count))
    return is_out_of_line and reader.card(0, tidy(text)[:LONGEST_LINE]) is not None


def read_columns(texts: list[str], reader: LineReader) -> list[Line] | None:
    """None for a list without a row of headers."""
    if (columns := find_headers(texts, reader)) is None:
        return None
    rows = [
        (number, text, cells_of(text, columns.separator))
        for number, text in records(texts, columns.index + 1, columns.separator)
    ]
    if fault := settle_columns(columns, [cells for _, _, cells in rows], reader):
        return [Line(columns.index + 1, Kind.FAULT, remark=fault)]
    lines = reader.read_all(enumerate(texts[: columns.index], 1))
    lines = [replace(line, kind=Kind.NOTE) if line.kind is Kind.UNKNOWN else line for line in lines]
    lines.append(Line(columns.index + 1, Kind.BLANK))
    for number, text, cells in rows:
        filled = [cell for cell in cells if cell]
        is_name = len(filled) == 1 and cells[columns.name : columns.name + 1] == filled and len(cells) > 1
        if cells == columns.headers or (filled and not re.search(r"\w", text)):
            lines.append(Line(number, Kind.NOTE))
        elif is_text(columns, text, cells, reader):
            lines += reader.read_all([(number, text)])
        elif len(filled) > 1 or (is_name and reader.names.candidates(filled[0])):
            lines += read_row(columns, number, cells, reader)
        else:
            lines += reader.read_all([(number, "".join(filled))])
    return lines


def read_bare_cells(line: Line, text: str, reader: LineReader) -> Line:
    """An unread line that has a card, its count and other cells, with no headers to say which is which."""
    for separator in SEPARATORS:
        cells = [cell for cell in cells_of(text, separator) if cell]
        names = [cell for cell in cells if reader.names.candidates(cell)]
        numbers = [count for cell in cells if (count := copies_in(cell)) is not None]
        if len(cells) < 3 or len(names) != 1 or not numbers:
            continue
        if len(numbers) > 1:
            remark = (
                'any of its numbers could be the count. Put a row of headers on top, with "count" over it.'
            )
            return replace(line, kind=Kind.FAULT, remark=remark)
        found = Line(line.number, Kind.UNKNOWN, names[0], names[0], count=numbers[0], form=Form.TIMES)
        found.passed = [cell for cell in cells if cell != names[0] and copies_in(cell) is None]
        if any(reader.headings.part(cell) is Part.SIDEBOARD for cell in found.passed):
            found.part = Part.SIDEBOARD
        return reader.named(found, reader.names.candidates(names[0]))
    return line
