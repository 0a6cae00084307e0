"""An export, from a game to its files."""

import io
import itertools
from collections.abc import Callable, Iterator, Sequence

from PIL import Image

from parlour.core import Game
from parlour.core.decks import Deck
from parlour.studio.images import layouts
from parlour.studio.images.bleed import bled
from parlour.studio.images.drawing import Canvas, Cell
from parlour.studio.images.plan import DPI, Corners, ImageFile, Pieces
from parlour.studio.images.small_art import small_art
from parlour.studio.images.tabletop import tabletop
from parlour.studio.images.targets import ADVICE, Target
from parlour.studio.printing import small_print

LAYOUTS = {Target.PNG: layouts.png, Target.SCREENTOP: layouts.screentop, Target.PRINTER: layouts.printer}
COMPRESSION = 3  # Higher levels take twice as long, to save a tenth.


class Export:
    """The game's pictures must be `data:` URLs. `address` is the URL of the folder where the files will be."""

    def __init__(
        self,
        game: Game,
        target: Target,
        title: str,
        address: str,
        decks: Sequence[Deck] = (),
        seconds: float | None = None,
    ) -> None:
        self.target, self.pieces = target, Pieces(game, decks)
        self.canvas = Canvas(self.pieces.pictures, seconds)
        if target is Target.TTS:
            self.plan = tabletop(self.pieces, title or game.title, address)
        else:
            self.plan = LAYOUTS[target](self.pieces)
        ours = ", ".join(game.pack.stand_ins)
        label = f"\n\nThese are Parlour's stand-ins, not the publisher's: {ours}." if ours else ""
        self.plan.documents[f"about-{target.value}.txt"] = f"{ADVICE[target]}{label}\n".encode()
        self.names = [*(image.name for image in self.plan.images), *self.plan.documents]
        self.sides = sum(len(image.sides) for image in self.plan.images)

    def warnings(self, stored: bool = False) -> list[str]:
        """Of type and art that are too small for a print shop. `stored` says that the pack is a server's."""
        if self.target is not Target.PRINTER:
            return []
        return small_art(self.pieces, self.canvas, stored) + small_print(self.pieces.game, self.pieces.decks)

    def files(self, tick: Callable[[], object] = lambda: None) -> Iterator[tuple[str, bytes]]:
        """Each file's name and content, drawn as they are taken. `tick` is called for each of `sides`."""
        cells = (Cell(side, image.cell, image.corners) for image in self.plan.images for side in image.sides)
        drawn = self.canvas.draw(cells)
        for image in self.plan.images:
            clear = image.corners is Corners.CLEAR
            wide, high = image.canvas or image.cell
            whole = Image.new("RGBA" if clear else "RGB", (wide * image.columns, high * image.rows))
            for slot, side in enumerate(itertools.islice(drawn, len(image.sides))):
                row, column = divmod(slot, image.columns)
                whole.paste(side if clear else bled(side, (wide, high)), (column * wide, row * high))
                tick()
            yield image.name, as_png(whole, image)
        yield from self.plan.documents.items()


def as_png(whole: Image.Image, image: ImageFile) -> bytes:
    out, dpi = io.BytesIO(), DPI * image.cell[0] / image.sides[0].pixels[0]
    whole.save(out, "PNG", dpi=(dpi, dpi), compress_level=COMPRESSION)
    return out.getvalue()
