"""Having the browser draw sides, as many at a time as fit in one window."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from markupsafe import Markup
from PIL import Image

from parlour.core import BadInput
from parlour.rendering import browser
from parlour.rendering.templates import render
from parlour.studio.images.plan import MILLIMETRES_AN_INCH, Corners, Pixels, Side
from parlour.studio.printed_pictures import PrintedPictures
from parlour.studio.printing import styles_for, with_styles

WINDOW = (6000, 4200)
CSS_PIXELS_AN_INCH = 96


@dataclass(frozen=True)
class Cell:
    """A side at some number of pixels. It is laid out at its true size, as in print, and magnified."""

    side: Side
    pixels: Pixels
    corners: Corners = Corners.CLEAR

    @property
    def zoom(self) -> float:
        return self.pixels[0] / (self.side.size[0] * CSS_PIXELS_AN_INCH / MILLIMETRES_AN_INCH)


Placed = list[tuple[Cell, int, int]]


def windowfuls(cells: Iterable[Cell]) -> Iterator[Placed]:
    placed: Placed = []
    x = y = bottom = 0
    for cell in cells:
        wide, high = cell.pixels
        if x + wide > WINDOW[0]:
            x, y = 0, bottom
        if y + high > WINDOW[1] and placed:
            yield placed
            placed, x, y, bottom = [], 0, 0, 0
        placed.append((cell, x, y))
        x, bottom = x + wide, max(bottom, y + high)
    if placed:
        yield placed


class Canvas:
    """With `seconds`, it refuses to go on for longer than that."""

    def __init__(self, pictures: PrintedPictures, seconds: float | None = None) -> None:
        self.pictures = pictures
        self.styles = styles_for(pictures.game, "canvas.css")
        self.seconds, self.started = seconds, time.monotonic()

    def draw(self, cells: Iterable[Cell]) -> Iterator[Image.Image]:
        """In order, and transparent where there is no piece."""
        for placed in windowfuls(cells):
            window = self.window(placed)
            for cell, x, y in placed:
                yield window.crop((x, y, x + cell.pixels[0], y + cell.pixels[1])).convert("RGBA")

    def window(self, placed: Placed) -> Image.Image:
        page = render(
            "studio/canvas.html",
            game=type(self.pictures.game),
            placed=[(cell, Markup(cell.side.markup), x, y) for cell, x, y in placed],
            styles=self.styles,
        )
        width = max(x + cell.pixels[0] for cell, x, _ in placed)
        height = max(y + cell.pixels[1] for cell, _, y in placed)
        try:
            return browser.as_picture(
                self.pictures.put_into(with_styles(page)), width, height, self.time_left()
            )
        finally:
            self.time_left()

    def time_left(self) -> float:
        if self.seconds is None:
            return browser.PATIENCE_SECONDS
        if (left := self.started + self.seconds - time.monotonic()) <= 0:
            raise BadInput(f"Drawing these took over {self.seconds:g} seconds, which is the limit.")
        return left
