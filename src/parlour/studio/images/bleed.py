"""Carrying a piece's edge outwards, into its corners and beyond where it is cut."""

from PIL import Image

from parlour.studio.images.plan import Pixels

SOLID = [255 * (alpha >= 250) for alpha in range(256)]
BLANK = (40, 44, 52)  # For the back of a piece that has none.


def bled(piece: Image.Image, canvas: Pixels) -> Image.Image:
    """The piece, at its own size in the middle of an opaque canvas. All round it, its outermost colours go on."""
    wide, high = piece.size
    solid = piece.getchannel("A").point(SOLID).tobytes()
    spans = [
        (y, solid.find(255, y * wide, (y + 1) * wide), solid.rfind(255, y * wide, (y + 1) * wide))
        for y in range(high)
    ]
    spans = [(y, first - y * wide, last - y * wide) for y, first, last in spans if first >= 0]
    if not spans:
        under = Image.new("RGBA", canvas, "white" if piece.getbbox() else BLANK)
    else:
        under = surround(piece, spans, canvas)
    under.alpha_composite(piece, ((canvas[0] - wide) // 2, (canvas[1] - high) // 2))
    return under.convert("RGB")


def surround(piece: Image.Image, spans: list[tuple[int, int, int]], canvas: Pixels) -> Image.Image:
    """`spans` has each row that has solid pixels, with the first and the last of them."""
    left, top = (canvas[0] - piece.width) // 2, (canvas[1] - piece.height) // 2
    under = Image.new("RGBA", canvas, "white")
    under.paste(piece.convert("RGB"), (left, top), piece.getchannel("A").point(SOLID))

    def stretch(source: tuple[int, int, int, int], box: tuple[int, int, int, int]) -> None:
        if box[2] > box[0] and box[3] > box[1]:
            size = box[2] - box[0], box[3] - box[1]
            under.paste(under.crop(source).resize(size, Image.Resampling.NEAREST), box)

    for y, first, last in ((top + y, left + first, left + last) for y, first, last in spans):
        stretch((first, y, first + 1, y + 1), (0, y, first, y + 1))
        stretch((last, y, last + 1, y + 1), (last + 1, y, canvas[0], y + 1))
    highest, lowest = top + spans[0][0], top + spans[-1][0]
    stretch((0, highest, canvas[0], highest + 1), (0, 0, canvas[0], highest))
    stretch((0, lowest, canvas[0], lowest + 1), (0, lowest + 1, *canvas))
    return under
