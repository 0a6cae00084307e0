"""Reading printed sheets as a person would. A letter counts only if all of its ink shows on the page."""

import html
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import ImageChops, ImageStat
from pypdfium2 import raw

from parlour.studio import printing

POINTS_A_MILLIMETRE = 72 / 25.4
SCALE = 3  # Pixels a point.
LEAST_CONTRAST = 40  # Of 255.
REORDERED = re.compile(
    "[\u0590-\u0e7f]"
)  # In these scripts a PDF has its glyphs in another order than the text.


class Letter(NamedTuple):
    """`box` is left, top, right and bottom, in pixels."""

    text: str
    box: tuple[float, float, float, float]

    @property
    def centre(self):
        return (self.box[0] + self.box[2]) / 2, (self.box[1] + self.box[3]) / 2


class Proof(NamedTuple):
    """A piece as it was meant, and as it came out."""

    table: str
    markup: str
    letters: list[Letter]
    picture: object

    def lost(self, *texts):
        """The words of the piece's markup, and of these texts, that cannot be read on it."""
        meant = " ".join([html.unescape(re.sub(r"<[^>]*>", " ", self.markup)), *texts])
        seen = plain("".join(letter.text for letter in self.letters))
        return [
            word
            for word in dict.fromkeys(map(plain, meant.split()))
            if len(word) > 1
            and (Counter(word) - Counter(seen) if REORDERED.search(word) else word not in seen)
        ]

    def across(self, text):
        """Where the first letter that reads so is."""
        return next(letter.centre[0] for letter in self.letters if letter.text == text)


def plain(text):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def inside(point, box):
    return box[0] < point[0] < box[2] and box[1] < point[1] < box[3]


def shows(letter, ink):
    """Whether there is ink near each side of its box, as there is not when it is covered or cut."""
    left, top, right, bottom = letter.box
    found = ink.crop((int(left), int(top), int(right) + 1, int(bottom) + 1)).getbbox()
    return bool(found) and all(
        found[axis + 2] - found[axis] >= 0.8 * length - 2
        for axis, length in enumerate((right - left, bottom - top))
    )


def read_page(page):
    """The letters that show, and the page without its text."""
    text, height = page.get_textpage(), page.get_height()
    letters = []
    for index in range(text.count_chars()):
        left, bottom, right, top = text.get_charbox(index)
        box = tuple(SCALE * length for length in (left, height - top, right, height - bottom))
        letters.append(Letter(chr(raw.FPDFText_GetUnicode(text, index)), box))
    whole = page.render(SCALE).to_pil().convert("RGB")
    for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        raw.FPDFTextObj_SetTextRenderMode(each, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    bare = page.render(SCALE).to_pil().convert("RGB")
    ink = ImageChops.difference(whole, bare).convert("L").point(lambda level: 255 * (level > LEAST_CONTRAST))
    return [letter for letter in letters if not letter.text.isspace() and shows(letter, ink)], bare


def overprinted(letter, letters):
    """Whether a Latin letter of another word lies on it. Those beside it may, in a ligature."""
    return letter.text.isascii() and any(
        other.text.isascii() and other.text.isalnum() and inside(letter.centre, other.box)
        for other in letters
    )


def proofs(game, path):
    """Each piece of a PDF that was printed with `--single --no-backs`."""
    found = []
    leaves = printing.leaves(game, printing.PAPERS["a4"], (), True)
    for leaf, page in zip(leaves, pdfium.PdfDocument(path), strict=True):
        letters, bare = read_page(page)
        for place, markup in enumerate(leaf.fronts):
            (x, y), (wide, high) = leaf.layout.corner(place, False), leaf.layout.size
            box = [length * POINTS_A_MILLIMETRE * SCALE for length in (x, y, x + wide, y + high)]
            own = [each for each in letters if inside(each.box[:2], box) and inside(each.box[2:], box)]
            clear = [
                each
                for at, each in enumerate(own)
                if not overprinted(each, own[: max(at - 2, 0)] + own[at + 3 :])
            ]
            found.append(Proof(leaf.table, str(markup), clear, bare.crop(box)))
    return found


def share_of(picture, colour):
    """How much of a picture has about that colour."""
    bands = [
        band.point(lambda level, wanted=wanted: 255 * (abs(level - wanted) < 12))
        for band, wanted in zip(picture.split(), colour, strict=True)
    ]
    return ImageStat.Stat(ImageChops.darker(ImageChops.darker(*bands[:2]), bands[2])).mean[0] / 255
