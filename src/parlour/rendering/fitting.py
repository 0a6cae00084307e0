"""Choosing the size of type at which a text fills no more than its room on a piece.

It is worked out here, not in the browser, so that a page needs no script and a command can warn without a browser.
Our own fonts are measured. Other scripts are set in the reader's fonts, so their widths are generous guesses.
"""

import math
import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import ImageFont

from parlour.rendering.direction import reads_from_the_right
from parlour.rendering.files import font_file

SIGN = "\N{OBJECT REPLACEMENT CHARACTER}"  # Stands for a symbol that is drawn among the words.
STEP = 0.05  # Sizes are multiples of this.
LEAST_UNBROKEN = 0.6  # How far type shrinks to keep a long word on one line.
TALL_LEADING = 1.35  # For scripts that stack marks above and below their letters.
PIXELS_AN_EM = 1000

# Widths, in ems.
SLACK = 1.02  # For kerning and rounding.
SIGN_WIDTH = 1.45
SCRIPT_WIDTHS = {"ARABIC": 0.62, "HEBREW": 0.66, "THAI": 0.68, "LAO": 0.7, "DEVANAGARI": 0.78}
CATEGORY_WIDTHS = {"Mn": 0.0, "Me": 0.0, "Cf": 0.0, "Mc": 0.45, "Ll": 0.72, "Lu": 0.9, "Nd": 0.72, "So": 1.3}
BROAD_LETTERS = "жмфшщыюљњωψسشصض"

IN_OUR_FONTS = re.compile("[ -\u017e\u2010-\u2026\u2212]")
TALL = re.compile("[\u0591-\u109f\u1780-\u17ff\u1ea0-\u1ef9]")
IDEOGRAPHS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # A browser finds these scripts' words in a dictionary.
# What a line may end after, and the space that follows. Some ideographs cannot start a line, so they go in pairs.
WORD = re.compile(f"([{IDEOGRAPHS}]{{1,2}}|[{UNSPACED}]{{1,8}}|[^ {IDEOGRAPHS}{UNSPACED}]+)( *)")
FITTED = re.compile(r'data-vars="fit=([\d.]+)')

Paragraph = list[tuple[float, float]]  # The widths of each word and of the space after it.


@dataclass(frozen=True)
class Fit:
    """A size of type, and the most height that the text takes at it. In a template, it gives the attributes."""

    size: float
    leading: float
    height: float
    from_the_right: bool

    def __html__(self) -> str:
        direction = ' dir="rtl"' if self.from_the_right else ""
        return f'data-fit data-vars="fit={self.size:g} leading={self.leading:g}"{direction}'


@cache
def typeface(font: str) -> ImageFont.FreeTypeFont:
    """`font` is a family and a weight, as in "Josefin Sans 600"."""
    family, _, weight = font.rpartition(" ")
    path = font_file(family.lower().replace(" ", "_"))
    face = ImageFont.truetype(path, PIXELS_AN_EM, layout_engine=ImageFont.Layout.BASIC)
    axes = face.get_variation_axes()
    face.set_variation_by_axes(
        [int(weight) if axis["name"] == b"Weight" else axis["default"] or 0 for axis in axes]
    )
    return face


@lru_cache(16_384)
def letter_width(letter: str, font: str) -> float:
    category = unicodedata.category(letter)
    if letter == SIGN:
        return SIGN_WIDTH
    if IN_OUR_FONTS.match(letter):
        return typeface(font).getlength(letter) / PIXELS_AN_EM * SLACK
    if letter.lower() in BROAD_LETTERS:
        return 1.3 if letter.isupper() else 1.1
    if category in CATEGORY_WIDTHS:
        return CATEGORY_WIDTHS[category]
    return SCRIPT_WIDTHS.get(unicodedata.name(letter, "").partition(" ")[0], SLACK)


def line_count(paragraph: Paragraph, room: float) -> int:
    """As a browser wraps it. A word that is longer than a line starts a new one, and is broken anywhere."""
    lines, used = 1, 0.0
    for word, space in paragraph:
        if used and used + word > room:
            lines, used = lines + 1, 0.0
        if word > room:
            filled = max(room - 0.7, room / 2)  # A line ends short by part of a letter.
            more = math.ceil((word - room) / filled)
            lines, word = lines + more, word - more * filled
        used += word + space
    return lines


@lru_cache(16_384)
def fit(
    text: str,
    font: str,
    size: float,
    width: float,
    height: float,
    *,
    grown: tuple[float, float] | None = None,
    leading: float = 1.15,
    gap: float = 0,
    spacing: float = 0,
) -> Fit:
    """The largest type, up to `size`, in which `text` fits `width` by `height`.

    These lengths are in hundredths of the piece's width. `grown` is a smaller size and a greater height: rather than go
    below that size, the text takes up to that height. `leading`, the `gap` between paragraphs and the `spacing`
    between letters are in ems.
    """

    def width_of(letters: str) -> float:
        return sum(letter_width(letter, font) + spacing for letter in letters)

    paragraphs = [
        [(width_of(word), width_of(space)) for word, space in WORD.findall(line)]
        for line in text.splitlines()
    ]
    longest = max((word for paragraph in paragraphs for word, _ in paragraph), default=0)
    leading = max(leading, TALL_LEADING) if TALL.search(text) else leading

    def height_at(size: float) -> float:
        lines = sum(line_count(paragraph, width / size) for paragraph in paragraphs)
        return size * (lines * leading + max(len(paragraphs) - 1, 0) * gap)

    def largest(size: float, height: float) -> float:
        steps = range(1, round(size / STEP) + 1)
        broken = bisect_left(steps, True, key=lambda step: height_at(step * STEP) > height + 1e-6)
        unbroken = min(broken, math.floor(width / longest / STEP)) if longest else broken
        return round(max(unbroken if unbroken >= LEAST_UNBROKEN * broken else broken, 1) * STEP, 2)

    best = largest(size, height)
    if grown and best < grown[0]:
        best = max(best, largest(*grown))
    return Fit(best, leading, round(height_at(best), 2), reads_from_the_right(text))


def smallest_type(piece: str) -> float | None:
    """The smallest size that was fitted on a drawn piece."""
    return min(map(float, FITTED.findall(piece)), default=None)
