"""Pictures as phones and painters save them."""

import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, ImageDraw, ImageOps

from parlour.packs import PackError, imaging
from parlour.packs.pictures import as_url, picture_bytes, read_picture, reread_picture
from tests.packs.saving import HEADERS, png, zipped

RED, BLUE, WHITE = (200, 30, 30), (30, 30, 200), (255, 255, 255)


def saved(image, kind, **how):
    out = io.BytesIO()
    image.save(out, kind, **how)
    return out.getvalue()


def shown(data, name="any.png"):
    return Image.open(io.BytesIO(picture_bytes(read_picture(name, data)))).convert("RGBA")


def flag():
    """Red in its top left quarter, and otherwise blue."""
    image = Image.new("RGB", (96, 64), BLUE)
    image.paste(RED, (0, 0, 48, 32))
    return image


def colour(image, across=0.5, down=0.5):
    return image.getpixel((int(image.width * across), int(image.height * down)))


def near(*channels):
    return pytest.approx((*channels, 255)[:4], abs=12)


def assert_is_flag(image):
    assert image.size == (96, 64)
    assert colour(image, 0.25, 0.25) == near(*RED)
    assert [colour(image, 0.75, 0.25), colour(image, 0.25, 0.75)] == [near(*BLUE)] * 2


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *[("Top.HEIC", "HEIF"), ("Top.avif", "AVIF"), ("Top.jfif", "JPEG"), ("Top.BMP", "BMP")],
        *[("Top.tif", "TIFF"), ("Top.gif", "GIF"), ("Top.JPG", "MPO"), ("Top.jpg", "HEIF")],
        *[("Top.png", "JPEG"), ("Top.png.jpg", "PNG"), ("Top", "PNG"), ("Top.jpg_large", "JPEG")],
    ],
)
def test_a_picture_is_read_by_its_content_in_a_folder_and_in_a_zip(read, name, kind):
    second = {"save_all": True, "append_images": [Image.new("RGB", (96, 64))]} if kind == "MPO" else {}
    files = {f"art/{name}": saved(flag(), kind, **second), "README": "Not a picture."}
    for pack in (read(files), read(zipped(files), "mine.zip")):
        assert pack.warnings == ()
        assert_is_flag(Image.open(io.BytesIO(picture_bytes(pack.pictures["Top"]))).convert("RGBA"))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "HEIF", "AVIF"])
@pytest.mark.parametrize(("turn", "undone_by"), [(3, 3), (5, 5), (6, 8), (8, 6)])
def test_a_photo_is_turned_upright_once(kind, turn, undone_by):
    stored = flag()
    stored.getexif()[ExifTags.Base.Orientation] = undone_by
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = turn
    assert_is_flag(shown(saved(ImageOps.exif_transpose(stored), kind, exif=exif.tobytes())))


def test_where_a_photo_was_taken_is_not_kept():
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    exif[ExifTags.Base.Orientation] = 6
    assert "exif" not in shown(saved(flag(), "JPEG", exif=exif)).info


def test_a_stored_picture_stays_as_it_is():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    stored = as_url(saved(flag(), "WEBP", exif=exif))
    assert reread_picture("Top", stored) == stored


def deep_png(colour_type, samples, size=8):
    """Sixteen bits a channel, which Pillow does not write."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    line = b"\0" + struct.pack(f">{len(samples)}H", *samples) * size
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 16, colour_type, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(line * size)) + chunk(b"IEND", b"")


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (deep_png(0, [0x6000]), (96, 96, 96)),
        (deep_png(0, [0x6000], size=1500), (96, 96, 96)),
        (deep_png(2, [0xC800, 0x1E00, 0x1E00]), RED),
        (deep_png(4, [0x6000, 0x8000]), (96, 96, 96, 128)),
        (deep_png(6, [0xC800, 0x1E00, 0x1E00, 0x8000]), (*RED, 128)),
        (saved(Image.frombytes("I;16B", (8, 8), b"\x60\0" * 64), "TIFF"), (96, 96, 96)),
        (saved(Image.new("CMYK", (8, 8), (55, 225, 225, 0)), "JPEG"), RED),
        (saved(Image.new("LAB", (8, 8), (255, 128, 128)), "TIFF"), WHITE),
    ],
    ids=["grey", "large grey", "colour", "grey with alpha", "colour with alpha", "big-endian", "CMYK", "Lab"],
)
def test_any_depth_and_colour_space_keeps_its_colour(data, expected):
    assert colour(shown(data)) == near(*expected)


@pytest.mark.parametrize("mode", ["1", "P"])
def test_no_thin_line_is_lost_in_shrinking(mode):
    drawing, lines = Image.new("L", (2900, 60), 255), range(50, 2850, 101)
    for across in lines:
        ImageDraw.Draw(drawing).line([across, 0, across, 60], 0)
    small = shown(saved(drawing.convert(mode), "PNG")).convert("L")
    for across in lines:
        at = round(across * 700 / 2900)
        assert small.crop((at - 2, 7, at + 3, 8)).getextrema()[0] < 235


@pytest.mark.parametrize("mode", ["P", "L", "I;16", "RGB"])
def test_a_colour_that_is_marked_as_clear_stays_clear(mode):
    image = Image.new(mode, (1500, 20), 0)
    image.paste(Image.new(mode, (750, 20), 200), (0, 0))
    if mode == "P":
        image.putpalette([level for level in range(256) for _ in "RGB"])
    small = shown(saved(image, "PNG", transparency=(0, 0, 0) if mode == "RGB" else 0))
    assert (colour(small, 0.25)[3], colour(small, 0.75)[3]) == (255, 0)


def test_a_colour_profile_is_applied_and_a_damaged_one_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    image = Image.new("RGBA", (8, 8), (*RED, 128))
    assert colour(shown(saved(image, "PNG", icc_profile=red_for_blue))) == near(*BLUE, 128)
    assert colour(shown(saved(image, "PNG", icc_profile=b"damaged"))) == near(*RED, 128)


def claiming(side):
    """A JPEG's header for a square of this side."""
    data = saved(Image.new("L", (8, 8)), "JPEG")
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", side, side) + data[at + 4 :]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_the_largest_photos_of_phones_are_read_and_larger_ones_refused_at_once(monkeypatch):
    assert shown(claiming(14_200)).size == (700, 700)
    for side in (16_000, 60_000):
        with pytest.raises(PackError, match="The limit is 250 megapixels for a JPEG, and 120 for any other"):
            shown(claiming(side))
    monkeypatch.setattr(imaging, "MOST_PIXELS", 1000)
    with pytest.raises(PackError, match="too many pixels"):
        shown(png((40, 30)))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "HEIF", "AVIF", "TIFF", "BMP"])
def test_a_picture_that_is_cut_short_is_refused_by_name(kind):
    data = saved(Image.effect_mandelbrot((96, 64), (-2, -1, 1, 1), 50).convert("RGB"), kind)
    with pytest.raises(PackError, match=r"Top\.png: this picture cannot be read"):
        shown(data[: len(data) * 2 // 3], "Top.png")


@pytest.mark.parametrize("name", ["Top.psd", "Top.SVG", "Top.dng", "Top.kra"])
def test_a_kind_of_picture_that_is_not_read_is_named(read, name):
    files = {"toys.csv": HEADERS + "Top,small,2,\n", f"art/{name}": zipped({"mimetype": "a painting"})}
    for pack in (read(files), read(zipped(files), "mine.zip")):
        (warning,) = pack.warnings
        assert warning.startswith(f"{name}: a {name[3:].lower()} file cannot be used as a picture")
