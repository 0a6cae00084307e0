"""Print-and-play sheets: one page of HTML that needs no other file, with every length in millimetres."""

import base64
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from parlour.core import BadInput, Game, Json
from parlour.core.decks import Deck, deck_choice
from parlour.packs import Table
from parlour.packs.format import format_of
from parlour.rendering.direction import isolator_of
from parlour.rendering.files import FOLDER, MEDIA_TYPES, font_file
from parlour.rendering.fitting import smallest_type
from parlour.rendering.templates import has_file, render
from parlour.studio.piece_renderer import PieceRenderer
from parlour.studio.printed_pictures import PrintedPictures

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
LEAST_MARGIN = 7.0
MOST_PIECES = 3_000
LEAST_POINTS = 6  # The smallest type that most people can read on paper.
POINTS_A_MILLIMETRE = 72 / 25.4
URL = re.compile(r"""(@import\s+)?url\(["']?(?!data:|#|%23)([^"')]+)["']?\)(?(1);)""")

Only = Callable[[str, Json, int], int]
"""Given a table's name, a row and the copies that a whole set has, says how many to print."""


@dataclass(frozen=True)
class Layout:
    """Pieces touch, so that one cut serves two, in a block that is centred, so that backs meet their fronts."""

    paper: tuple[float, float]
    size: tuple[float, float]

    def __post_init__(self) -> None:
        if not self.columns * self.rows:
            raise BadInput(f"A piece of {self.size[0]:g} × {self.size[1]:g} mm does not fit on this paper.")

    @property
    def columns(self) -> int:
        return int((self.paper[0] - 2 * LEAST_MARGIN) // self.size[0])

    @property
    def rows(self) -> int:
        return int((self.paper[1] - 2 * LEAST_MARGIN) // self.size[1])

    def cuts(self, axis: int) -> list[float]:
        """Where the cuts are, from the left edge for axis 0 and from the top for axis 1."""
        count, step = (self.columns, self.rows)[axis], self.size[axis]
        margin = (self.paper[axis] - count * step) / 2
        return [round(margin + place * step, 3) for place in range(count + 1)]

    def corner(self, place: int, turned_over: bool) -> tuple[float, float]:
        row, column = divmod(place, self.columns)
        return self.cuts(0)[self.columns - 1 - column if turned_over else column], self.cuts(1)[row]


@dataclass(frozen=True)
class Leaf:
    """One sheet of paper."""

    table: str
    layout: Layout
    fronts: list[Markup]
    backs: list[Markup]


def deck_of(game: Game, choice: object) -> Deck:
    """The cards of a starter, by its name, or of a deck of one's own."""
    rules = game.deck_rules()
    if rules is None:
        raise BadInput(f"Players bring no decks to {game.title}.")
    if isinstance(choice, str) and choice in game.pack.decks:
        return game.pack.decks[choice]  # It can be printed even while one of its cards cannot be played.
    settled = rules.settle(deck_choice(choice, "The deck"))
    assert settled is not None
    return rules.starters[settled] if isinstance(settled, str) else settled["cards"]


def wanted(
    game: Game, decks: Sequence[Deck], only: Only | None = None
) -> Iterator[tuple[Table, tuple[float, float], list[tuple[Json, int]]]]:
    """Each table of pieces, with their size, and the rows to print with how many of each.

    They are those decks, or else enough of everything to play, which includes each of the pack's own decks.
    """
    in_decks = sum(map(Counter, decks or game.pack.decks.values()), Counter[str]())
    for table in format_of(type(game)).tables:
        if table.size is not None:
            rows = [
                (row, in_decks[row[table.title_column]] or (0 if decks else table.copies(row)))
                for row in game.pack.tables[table.name]
            ]
            if only is not None:
                rows = [(row, only(table.name, row, copies)) for row, copies in rows]
            yield table, table.size, [(row, copies) for row, copies in rows if copies]


def leaves(
    game: Game, paper: tuple[float, float], decks: Sequence[Deck], single: bool, only: Only | None = None
) -> Iterator[Leaf]:
    renderer, total = PieceRenderer(game), 0
    for table, size, rows in wanted(game, decks, only):
        pieces: list[tuple[Markup, Markup]] = []
        for row, copies in rows:
            copies = 1 if single else copies
            if (total := total + copies) > MOST_PIECES:
                raise BadInput(f"This comes to over {MOST_PIECES:,} pieces, which is the limit for printing.")
            pieces += [(renderer.front(table.name, row), renderer.back(table.name, row))] * copies
        layout = Layout(paper, size)
        for start in range(0, len(pieces), layout.columns * layout.rows):
            fronts, backs = zip(*pieces[start : start + layout.columns * layout.rows], strict=True)
            yield Leaf(table.name, layout, list(fronts), list(backs))


def small_print(game: Game, decks: Sequence[Deck] = (), only: Only | None = None) -> list[str]:
    """A warning for each piece on the sheets whose type is too small to read."""
    renderer, warnings = PieceRenderer(game), []
    for table, size, rows in wanted(game, decks, only):
        for row, _ in rows:
            smallest = smallest_type(renderer.front(table.name, row))
            if smallest and (points := smallest / 100 * size[0] * POINTS_A_MILLIMETRE) < LEAST_POINTS:
                warnings.append(
                    f'{table.name}, "{row[table.title_column]}": its words fit only at '
                    f"{math.floor(points * 10) / 10:g} pt, and type under {LEAST_POINTS} pt is hard to read. "
                    "Shorten them."
                )
    return warnings


def embedded(stylesheet: Path) -> str:
    """A stylesheet of ours, with all that it refers to inside it."""

    def inline(reference: re.Match[str]) -> str:
        name = Path(reference[2])
        path = font_file(name.stem) if name.suffix == ".ttf" else stylesheet.with_name(name.name)
        if reference[1]:
            return embedded(path)
        kind = MEDIA_TYPES.get(path.suffix, "font/ttf")
        return f'url("data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}")'

    return URL.sub(inline, stylesheet.read_text(encoding="utf-8"))


def styles_for(game: Game, own: str) -> Markup:
    """All that a page of the game's pieces needs, with its `own` stylesheet."""
    styles = [FOLDER / "static/base.css", FOLDER / "static/studio/plain.css", FOLDER / "static/studio" / own]
    if has_file(type(game), "pieces.css"):
        styles.append(game.folder() / "table/pieces.css")
    return Markup("\n".join(map(embedded, styles)))


def with_styles(page: str) -> str:
    """Does what static/vars.js would, as this page runs no script. Users' text has no bare quote to match."""

    def style(attribute: re.Match[str]) -> str:
        pairs = re.findall(r"([\w-]+)=(-?[\d.]+)", attribute[1])
        return 'style="' + "".join(f"--{name}:{value};" for name, value in pairs) + '"'

    return re.sub(r'data-vars="([^"]*)"', style, page)


def sheets(
    game: Game,
    title: str = "",
    paper: str = "a4",
    backs: bool = True,
    decks: Sequence[Deck] = (),
    single: bool = False,
    only: Only | None = None,
) -> str:
    if paper not in PAPERS:
        raise BadInput(f'There is no paper "{paper}". Choose from: {", ".join(PAPERS)}.')
    pictures = PrintedPictures(game)
    game = pictures.game
    laid_out = list(leaves(game, PAPERS[paper], decks, single, only))
    if not laid_out:
        raise BadInput(f"{game.title} has no pieces to print.")
    page = render(
        "studio/print.html",
        game=type(game),
        title=title,
        stand_ins=game.pack.stand_ins,
        paper=PAPERS[paper],
        paper_name=paper.capitalize(),
        leaves=laid_out,
        warnings=[isolator_of(game.pack).text(warning) for warning in small_print(game, decks, only)],
        backs=backs and any(any(leaf.backs) for leaf in laid_out),
        styles=styles_for(game, "print.css"),
    )
    return pictures.put_into(with_styles(page))
