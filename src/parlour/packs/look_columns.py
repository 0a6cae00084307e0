"""The columns that change only how a piece looks: its flavour text, rarity, artist and frame colour.

They are read from among the author's own columns, once the table has been found and its rows sorted. So they never
change which rows are pieces, and a cell that cannot be used is only a warning.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from parlour.core.errors import nearest
from parlour.packs import markup
from parlour.packs.cells import BadCell, key
from parlour.packs.checked_pack import CheckedPack, Row
from parlour.packs.columns import Column, Table
from parlour.packs.pages import Page

HEX = re.compile(r"(?:#|0x)?([0-9a-f]{6})(?:\.0+)?")  # A spreadsheet may have taken it for a number.
THREE_NUMBERS = re.compile(r"\(?(\d{1,3})[,; ] ?(\d{1,3})[,; ] ?(\d{1,3})\)?")
NO_COLOUR = ("none", "default", "standard", "normal", "auto", "colourless", "colorless")
MOST_WARNINGS = 20  # For one column.


@dataclass(frozen=True)
class Words:
    longest: int
    one_line: bool = True

    def __call__(self, cell: str) -> str:
        if len(cell) > self.longest:
            raise BadCell(f"this is {len(cell):,} characters long, and a piece has room for {self.longest}.")
        return cell.replace("\n", " ") if self.one_line else cell


def colour(cell: str) -> str:
    """Reads `#1b6148`, `1B6148`, `#f80`, `Dark green`, `rgb(27, 97, 72)` and `27, 97, 72`. It gives the first form."""
    from PIL import ImageColor

    text = unicodedata.normalize("NFKC", cell).lower().lstrip("'")
    if key(text) in NO_COLOUR:
        return ""
    if digits := HEX.fullmatch(text):
        return f"#{digits[1]}"
    if numbers := THREE_NUMBERS.fullmatch(text):
        text = f"rgb({','.join(numbers.groups())})"
    try:
        levels = ImageColor.getrgb(re.sub(r"[ _]|(?<=[a-z])-(?=[a-z])", "", text))
    except ValueError:
        levels = (-1, -1, -1)
    if len(levels) == 3 and all(0 <= level <= 255 for level in levels):
        return "#" + bytes(levels).hex()
    close = nearest(cell, ImageColor.colormap) if text.isalpha() and len(text) > 3 else None
    advice = f'Did you mean "{close}"?' if close else "Write one like #1b6148, or a name such as teal."
    raise BadCell(f'"{cell:.80}" is not a colour. {advice}')


def spelt_both_ways(*headers: str) -> tuple[str, ...]:
    return (*headers, *(header.replace("our", "or") for header in headers))


FLAVOUR = Column(
    "flavour",
    Words(400, one_line=False),
    "Words in italics, which mean nothing in play.",
    "",
    optional=True,
    synonyms=spelt_both_ways("flavour", "flavour text", "text flavour", "flavour quote", "flavour line"),
    last_resorts=("quote", "lore", "lore text", "fluff", "fluff text"),
)
RARITY = Column("rarity", Words(30), "Such as Common or Rare. It means nothing in play.", "", optional=True)
ARTIST = Column(
    "artist",
    Words(80),
    "Who made its picture.",
    "",
    optional=True,
    synonyms=(
        *(
            "artist name",
            "artist credit",
            "art credit",
            "art by",
            "artwork by",
            "image credit",
            "picture credit",
        ),
        *("illustrator", "illustrated by", "illustration by", "illustration credit", "illus"),
    ),
    last_resorts=("credit",),
)
FRAME = Column(
    "frame",
    colour,
    "Its frame's colour, such as #1b6148 or teal. Empty means the game's own.",
    "",
    optional=True,
    synonyms=spelt_both_ways("frame colour", "frame hex", "border colour"),
    last_resorts=spelt_both_ways("colour", "colour hex", "hex colour", "colour code", "border"),
)
LOOK = (FLAVOUR, RARITY, ARTIST, FRAME)


def place_for(table: Table, page: Page, number: int, column: Column) -> int | None:
    """Where a row has its cell. Its sheet may head the column otherwise than the table's other sheets."""
    own = page.part_at(number).headers if page.parts else page.headers
    found = (table.look_places(headers).get(column.name) for headers in (own, page.headers))
    return next((places[0] for places in found if places), None)


def plain(cell: str) -> str:
    return "" if markup.says_nothing(cell) else markup.without_emphasis(markup.with_breaks(cell))


def read_look(table: Table, page: Page, rows: Sequence[Row], checked: CheckedPack) -> None:
    """Adds a key only to the rows that fill the column in, so that the others are as the game declared."""
    parts = {part.start: (part.headers, table.look_places(part.headers)) for part, _ in page.split()}
    for column in table.look:
        if not any(column.name in places for _, places in parts.values()):
            continue
        faults: dict[str, list[Row]] = {}
        for row in rows:
            headers, places = parts[page.part_at(row.number).start if page.parts else page.header + 1]
            if column.name not in places:
                continue
            place = places[column.name][0]
            cell = "".join(page.grid[row.number - 1][place : place + 1])
            if key(headers[place]) != column.name:
                row.headers = row.headers | {column.name: headers[place]}
            try:
                if value := column.value_of(cell if page.literal else plain(cell)):
                    row.values[column.name] = value
            except BadCell as error:
                faults.setdefault(str(error), []).append(row)
        for fault, (first, *others) in list(faults.items())[:MOST_WARNINGS]:
            where = f"here and in {len(others):,} more" if others else "here"
            checked.warn(f"{fault} It was left out {where}.", first, column.name)
        if more := [row for alike in list(faults.values())[MOST_WARNINGS:] for row in alike]:
            checked.warn(f"{len(more):,} more cells were left out, from this one on.", more[0], column.name)
