"""Pictures for cards. A pack keeps each as a small WebP in a `data:` URL, so it stays JSON and safe to serve."""

import base64
import io

from parlour.packs.limits import MOST_PIXELS
from parlour.packs.raw_sheets import refusal

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
LONGEST_SIDE = 700  # Close to 300 dots an inch across a card's width.
MOST_KEPT_BYTES = 1_000_000  # More than we ever write.
PREFIX = "data:image/webp;base64,"


def read_picture(name: str, data: bytes) -> str:
    from PIL import Image, ImageOps

    too_large = refusal(name, f"this picture has over {MOST_PIXELS:,} pixels, which is the limit.")
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            if image.format == "WEBP" and max(image.size) <= LONGEST_SIDE and len(data) <= MOST_KEPT_BYTES:
                image.load()  # It is kept as it is, so that exporting and importing loses nothing.
            else:
                image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
                out = io.BytesIO()
                ImageOps.exif_transpose(image).convert("RGBA").save(out, "WEBP", quality=80)
                data = out.getvalue()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError):
        raise refusal(name, "this picture cannot be read. Save it again as PNG or JPEG.") from None
    return PREFIX + base64.b64encode(data).decode()


def picture_bytes(picture: str) -> bytes:
    """The WebP file."""
    return base64.b64decode(picture.removeprefix(PREFIX))
