"""Finding the pictures that have too few pixels for the room that they fill in print.

Only the templates know that room. So the piece is drawn small with a plain colour for its picture, and measured.
"""

import io
from dataclasses import dataclass

from PIL import Image, ImageChops

from parlour.core.english import counted
from parlour.packs.limits import LONGEST_SIDE, SIDES_OF_PRINT_COPIES
from parlour.packs.look_pictures import ICON, key_of
from parlour.packs.pictures import as_url, picture_bytes
from parlour.studio.images.drawing import Canvas, Cell
from parlour.studio.images.plan import DPI, Pieces, Pixels, Side

PROBE = (255, 0, 255)
SHRUNK = 3
ICON_PIXELS = 128  # Symbols are printed at up to 11 mm.
LEAST_DPI = 285  # What is a few pixels short of 300 prints no worse.


@dataclass(frozen=True)
class Art:
    """`name` says whose picture it is, and `mark` stands for it in the side's markup."""

    name: str
    side: Side
    mark: str
    pixels: Pixels


def icons_of(pieces: Pieces) -> dict[str, str]:
    """Each icon's mark, by the symbol's name."""
    start, marks = key_of(ICON, "") + " ", pieces.pictures.game.pack.pictures
    return {key.removeprefix(start): mark for key, mark in marks.items() if key.startswith(start)}


def size_of(pieces: Pieces, mark: str) -> Pixels:
    return Image.open(io.BytesIO(picture_bytes(pieces.pictures.url_of(mark)))).size


def doubtful_art(pieces: Pieces) -> list[Art]:
    """Each piece's own picture and that of each back, unless it would do for the whole piece."""
    pictures, named = pieces.pictures, dict[tuple[Side, str], str]()
    icons = set(icons_of(pieces).values())
    for piece in pieces.all:
        if (mark := pictures.game.pack.picture(piece.row)) in pictures.marks_in(piece.front.markup):
            named.setdefault((piece.front, str(mark)), f'{piece.table.name}, "{piece.title}": its picture')
        for mark in set(pictures.marks_in(piece.back.markup)) - icons:
            named.setdefault((piece.back, mark), f"{piece.table.name}: the picture on a back")
    art = [Art(name, side, mark, size_of(pieces, mark)) for (side, mark), name in named.items()]
    return [each for each in art if dpi_of(each.pixels, each.side.pixels) < LEAST_DPI]


def dpi_of(pixels: Pixels, room: Pixels) -> float:
    """For a picture that is enlarged until it covers its room."""
    return DPI * min(pixels[0] / room[0], pixels[1] / room[1])


def room_on(probed: Image.Image) -> Pixels | None:
    difference = ImageChops.difference(probed.convert("RGB"), Image.new("RGB", probed.size, PROBE))
    red, green, blue = difference.split()
    box = (
        ImageChops.lighter(ImageChops.lighter(red, green), blue)
        .point(lambda level: 255 * (level < 8))
        .getbbox()
    )
    return ((box[2] - box[0]) * SHRUNK, (box[3] - box[1]) * SHRUNK) if box else None


def small_art(pieces: Pieces, canvas: Canvas, stored: bool) -> list[str]:
    """The warnings. A pack that is `stored` has had its large pictures reduced, which is not its author's doing."""
    plain = io.BytesIO()
    Image.new("RGB", (8, 8), PROBE).save(plain, "WEBP", lossless=True)
    art, probe = doubtful_art(pieces), pieces.pictures.new_mark(as_url(plain.getvalue()))
    cells = (
        Cell(
            Side(str(each.side.markup).replace(f'{each.mark}"', f'{probe}"'), each.side.size),
            (each.side.pixels[0] // SHRUNK, each.side.pixels[1] // SHRUNK),
        )
        for each in art
    )
    warnings, reduced, uncopied = [], [], []
    for each, probed in zip(art, canvas.draw(cells), strict=True):
        if (room := room_on(probed)) is None or (dpi := dpi_of(each.pixels, room)) >= LEAST_DPI:
            continue
        if stored and max(each.pixels) == LONGEST_SIDE:
            uncopied.append(dpi)
        elif stored and max(each.pixels) in SIDES_OF_PRINT_COPIES:
            reduced.append(dpi)
        else:
            warnings.append(
                f"{each.name} is too small. Its {each.pixels[0]} × {each.pixels[1]} pixels print at {dpi:.0f} dpi, "
                f"and {DPI} dpi takes about {room[0]} × {room[1]}."
            )
    for name, mark in icons_of(pieces).items():
        if (longest := max(size_of(pieces, mark))) < ICON_PIXELS:
            warnings.append(
                f'The icon "{name}" is too small: it has {longest} pixels, and needs {ICON_PIXELS}.'
            )
    if uncopied:
        warnings.append(
            f"The studio has {counted(len(uncopied), 'picture')} at only {LONGEST_SIDE} pixels, which is under "
            f"{DPI} dpi here, down to {min(uncopied):.0f}. If your own files are larger, upload them again: "
            "it keeps a copy for print while your share has room."
        )
    if reduced:
        warnings.append(
            f"The studio keeps as much of a picture as a card needs, which leaves {counted(len(reduced), 'picture')} "
            f"under {DPI} dpi, down to {min(reduced):.0f}. If your own files are larger, "
            "`parlour pack images --for printer` draws from those."
        )
    return list(dict.fromkeys(warnings))
