"""Making any picture small, upright and sRGB. It is imported only when there is one, as Pillow is slow to load."""

import io
import struct
import threading
from contextlib import suppress
from typing import IO

from PIL import ExifTags, Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from parlour.packs.limits import (
    CARD_WIDTH,
    LONGEST_SIDE,
    LONGEST_SIDE_IN_PRINT,
    MOST_JPEG_PIXELS,
    MOST_PIXELS,
    SIDES_OF_PRINT_COPIES,
)
from parlour.packs.problems import PackError
from parlour.packs.raw_sheets import refusal

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "HEIF", "BMP", "TIFF")  # An MPO opens as a JPEG.
MOST_KEPT_BYTES = 1_000_000  # More than we ever write.
STRIP_PIXELS = 1_000_000
MODES_OF_PROFILES = {"GRAY": "L", "CMYK": "CMYK"}
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error)
ONE_AT_A_TIME = threading.Lock()  # A server's memory then does not grow with the number of uploads.

register_heif_opener()
if Image.MAX_IMAGE_PIXELS is not None:  # Pillow's own limit is below what phones make.
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MOST_JPEG_PIXELS)


def is_picture(file: IO[bytes]) -> bool:
    """Whether a file begins as a picture does."""
    try:
        Image.open(file, formats=FORMATS)
    except Image.DecompressionBombError:
        return True
    except DAMAGE:
        return False
    return True


def small_webp(name: str, data: bytes, stored: bool = False, side: int = LONGEST_SIDE) -> bytes:
    """A WebP that is small already is kept, so that exporting and importing loses nothing.

    One that its EXIF turns is written again, since browsers do not turn it, unless it is `stored` in a pack.
    """
    limits = f"{MOST_JPEG_PIXELS // 10**6} megapixels for a JPEG, and {MOST_PIXELS // 10**6} for any other"
    too_large = refusal(name, f"this picture has too many pixels. The limit is {limits}.")
    try:
        with ONE_AT_A_TIME, Image.open(io.BytesIO(data), formats=FORMATS) as image:
            most = MOST_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MOST_PIXELS
            if image.width * image.height > most:
                raise too_large
            image.draft(None, (2 * side, 2 * side))
            image.load()
            fits = image.format == "WEBP" and max(image.size) <= side and len(data) <= MOST_KEPT_BYTES
            if fits and (stored or orientation(image) == 1):
                return data
            small = in_srgb(shrunk(image, side), image.info.get("icc_profile"))
            small.getexif()[ExifTags.Base.Orientation] = orientation(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except PackError:
        raise
    except DAMAGE:
        raise refusal(name, "this picture cannot be read. Save it again as PNG or JPEG.") from None
    out = io.BytesIO()
    ImageOps.exif_transpose(small).save(out, "WEBP", quality=92 if side == LONGEST_SIDE_IN_PRINT else 80)
    return out.getvalue()


def print_copy(name: str, data: bytes, shown_side: int) -> bytes | None:
    """For a picture that `small_webp` has read. None if it would be no larger than the one that is shown."""
    short, long = sorted(Image.open(io.BytesIO(data), formats=FORMATS).size)
    enough = (side for side in SIDES_OF_PRINT_COPIES if side * short >= CARD_WIDTH * long)
    side = next(enough, LONGEST_SIDE_IN_PRINT)
    return small_webp(name, data, side=side) if min(side, long) > shown_side else None


def orientation(image: Image.Image) -> object:
    with suppress(*DAMAGE):
        return image.getexif().get(ExifTags.Base.Orientation, 1)
    return 1


def shrunk(image: Image.Image, longest: int) -> Image.Image:
    """It is converted a strip at a time, so that a large picture is never in memory twice."""
    factor = max(1, max(image.size) // (2 * longest))
    step = factor * max(1, STRIP_PIXELS // (image.width * factor))
    small = Image.new("CMYK" if image.mode == "CMYK" else "RGBA", [-(-side // factor) for side in image.size])
    for top in range(0, image.height, step):
        strip = image.crop((0, top, image.width, min(top + step, image.height)))
        small.paste(in_full_colour(strip).reduce(factor), (0, top // factor))
    small.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return small


def in_full_colour(strip: Image.Image) -> Image.Image:
    """Eight bits a channel and no palette, in which pixels can be averaged."""
    if strip.mode in ("I", "F"):
        raise ValueError("nothing says which of its numbers is white")
    if not strip.mode.startswith("I;16"):
        return strip if strip.mode == "CMYK" else strip.convert("RGBA")
    wide = strip.convert("I")
    grey = wide.point(lambda level: level / 257 + 0.5).convert("L")  # Converting alone would clip at 255.
    if (clear := strip.info.get("transparency")) is not None:
        grey.putalpha(wide.point([0 if level == clear else 255 for level in range(2**16)], "L"))
    return grey.convert("RGBA")


def in_srgb(small: Image.Image, icc_profile: bytes | None) -> Image.Image:
    """A profile that is damaged, or is for other colours than the picture's, is ignored as a browser would."""
    plain = small.convert("RGBA")
    if icc_profile:
        with suppress(ImageCms.PyCMSError, OSError):
            profile = ImageCms.ImageCmsProfile(io.BytesIO(icc_profile))
            source = small.convert(MODES_OF_PROFILES.get(profile.profile.xcolor_space, "RGB"))
            managed = ImageCms.profileToProfile(
                source, profile, ImageCms.createProfile("sRGB"), outputMode="RGB"
            )
            assert managed is not None
            return Image.merge("RGBA", (*managed.split(), plain.getchannel("A")))
    return plain
