"""What an export is to hold. It is all worked out, names included, before anything is drawn."""

import itertools
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeAlias

from parlour.core import BadInput, Game, Json
from parlour.core.decks import Deck
from parlour.packs import Table
from parlour.packs.names import UNFIT_FOR_FILE_NAMES
from parlour.studio.piece_renderer import PieceRenderer
from parlour.studio.printed_pictures import PrintedPictures
from parlour.studio.printing import wanted

Pixels: TypeAlias = tuple[int, int]

DPI = 300
MILLIMETRES_AN_INCH = 25.4
LONGEST_SHEET_SIDE = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
LONGEST_NAME = 120  # In bytes.
KEPT_BY_WINDOWS = re.compile(
    r"(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]|conin\$|conout\$) *(?=\.|$)", re.IGNORECASE
)
JOINERS = "\u200c\u200d"


@dataclass(frozen=True)
class Side:
    """A front or a back. `size` is in millimetres. A piece that has no back has one with no markup."""

    markup: str
    size: tuple[float, float]

    @property
    def pixels(self) -> Pixels:
        wide, high = (round(length * DPI / MILLIMETRES_AN_INCH) for length in self.size)
        return wide, high


@dataclass(frozen=True, eq=False)
class Piece:
    table: Table
    row: Json
    copies: int
    front: Side
    back: Side

    @property
    def title(self) -> str:
        return str(self.row[self.table.title_column])

    @property
    def group(self) -> str:
        """Such as its type or its nation."""
        return str(self.row.get(self.table.grouped_by) or "")


class Corners(Enum):
    CLEAR = "clear"
    FILLED = "filled"


@dataclass(frozen=True)
class ImageFile:
    """Sides in a grid, row by row. With a `canvas`, its one side is in the middle of that, and bleeds to its edges."""

    name: str
    sides: Sequence[Side]
    cell: Pixels
    corners: Corners
    columns: int = 1
    canvas: Pixels | None = None

    @property
    def rows(self) -> int:
        return math.ceil(len(self.sides) / self.columns)


def sheet(name: str, sides: Sequence[Side], corners: Corners) -> ImageFile:
    """The grid that draws them largest, and then has the fewest gaps. The file's name ends with it."""
    wide, high = sides[0].pixels

    def scale(columns: int) -> float:
        rows = math.ceil(len(sides) / columns)
        return min(1, LONGEST_SHEET_SIDE / (columns * wide), LONGEST_SHEET_SIDE / (rows * high))

    fitting = range(math.ceil(len(sides) / MOST_ROWS), min(len(sides), MOST_COLUMNS) + 1)
    columns = max(fitting, key=lambda columns: (scale(columns), -(-len(sides) % columns), columns))
    cell = int(wide * scale(columns)), int(high * scale(columns))
    grid = f"{columns}x{math.ceil(len(sides) / columns)}"
    return ImageFile(f"{name}-{grid}.png", sides, cell, corners, columns)


def sheetfuls(pieces: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    most = MOST_COLUMNS * MOST_ROWS
    return (pieces[start : start + most] for start in range(0, len(pieces), most))


def grouped(pieces: Sequence[Piece], key: Callable[[Piece], object]) -> list[list[Piece]]:
    groups: dict[object, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(key(piece), []).append(piece)
    return list(groups.values())


def safe_name(text: str) -> str:
    """A name that a file or folder can have on any system."""
    shown = (char for char in text if unicodedata.category(char)[0] != "C" or char in JOINERS)
    name = UNFIT_FOR_FILE_NAMES.sub("-", unicodedata.normalize("NFC", "".join(shown)).strip())
    name = name.encode()[:LONGEST_NAME].decode(errors="ignore").lstrip("-.~ ").rstrip(". ")
    return KEPT_BY_WINDOWS.sub(r"\g<0>_", name, count=1) if KEPT_BY_WINDOWS.match(name) else name or "piece"


class FileNames:
    """Gives names that differ even where letter case and the form of an accent count for nothing."""

    def __init__(self) -> None:
        self.taken: set[str] = set()

    def new(self, wish: str) -> str:
        base = safe_name(wish)
        names = itertools.chain([base], (f"{base} ({number})" for number in itertools.count(2)))
        name = next(name for name in names if folded(name) not in self.taken)
        self.taken.add(folded(name))
        return name

    def of(self, pieces: Sequence[Piece]) -> list[str]:
        """Namesakes are told apart by their group, if that differs."""
        groups = Counter(title for title, _ in {(piece.title, piece.group) for piece in pieces})
        return [
            self.new(f"{piece.title} ({piece.group})" if groups[piece.title] > 1 else piece.title)
            for piece in pieces
        ]


def folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name.upper().casefold()).translate(dict.fromkeys(map(ord, JOINERS)))


class Pieces:
    """The pieces that printing would give, by table. Their markup has marks for `pictures` to fill in."""

    def __init__(self, game: Game, decks: Sequence[Deck] = ()) -> None:
        self.game, self.decks = game, decks
        self.pictures = PrintedPictures(game)
        renderer = PieceRenderer(self.pictures.game)
        self.all = [
            Piece(
                table,
                row,
                copies,
                Side(renderer.front(table.name, row), size),
                Side(renderer.back(table.name, row), size),
            )
            for table, size, rows in wanted(game, decks)
            for row, copies in rows
        ]
        if not self.all:
            raise BadInput(f"{game.title} has no pieces to draw.")

    def by_table(self) -> dict[str, list[Piece]]:
        """By the table's name, as part of a file's."""
        names = FileNames()
        groups = grouped(self.all, lambda piece: piece.table.name)
        return {names.new(pieces[0].table.name): pieces for pieces in groups}


def piece_count(game: Game, decks: Sequence[Deck] = ()) -> int:
    """Copies count once."""
    return sum(len(rows) for _, _, rows in wanted(game, decks))


@dataclass
class Plan:
    images: list[ImageFile] = field(default_factory=list)
    documents: dict[str, bytes] = field(default_factory=dict)
