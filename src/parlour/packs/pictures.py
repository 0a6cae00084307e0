"""Reading pictures. A pack keeps each as a small WebP in a `data:` URL, so it stays JSON and safe to serve."""

import base64
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import PurePosixPath
from typing import IO

from parlour.packs.cells import tidy
from parlour.packs.limits import LONGEST_SIDE, LONGEST_SIDE_IN_PRINT, LONGEST_SIDE_OF_A_BACK
from parlour.packs.names import identity
from parlour.packs.problems import PackError, Problem

SUFFIXES = (
    ".png", ".apng", ".jpg", ".jpeg", ".jpe", ".jfif", ".jif", ".pjpeg", ".mpo", ".webp", ".gif",
    ".heic", ".heif", ".hif", ".avif", ".bmp", ".dib", ".tif", ".tiff",
)  # fmt: skip
UNREAD_SUFFIXES = (
    # Painters' and designers' own files.
    ".psd", ".psb", ".xcf", ".kra", ".ora", ".clip", ".procreate", ".pdn", ".sai", ".sai2", ".mdp", ".ase",
    ".aseprite", ".afphoto", ".afdesign", ".pxd", ".sketch", ".fig",
    # Drawings and pages.
    ".svg", ".svgz", ".ai", ".eps", ".cdr", ".wmf", ".emf", ".odg", ".pdf",
    # Cameras' raw files.
    ".raw", ".dng", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".arw", ".raf", ".orf", ".rw2", ".pef", ".srw",
    # Rarer formats.
    ".jxl", ".jxr", ".jp2", ".j2k", ".jpf", ".tga", ".dds", ".exr", ".hdr", ".ico", ".icns", ".pcx", ".pict",
    ".pbm", ".pgm", ".ppm", ".pnm", ".qoi",
)  # fmt: skip
PREFIX = "data:image/webp;base64,"

NAMES_A_BACK = re.compile(r"(?<![a-z])(?:card)?back(?:s|side)?(?![a-z])", re.IGNORECASE)

longest_side = ContextVar("longest_side", default=LONGEST_SIDE)
print_copies: ContextVar[dict[str, str] | None] = ContextVar("print_copies", default=None)


@contextmanager
def read_for_print() -> Iterator[None]:
    """A pack that is read in this block keeps more of its pictures' pixels. It is not to be stored."""
    token = longest_side.set(LONGEST_SIDE_IN_PRINT)
    try:
        yield
    finally:
        longest_side.reset(token)


@contextmanager
def making_print_copies() -> Iterator[dict[str, str]]:
    """Gathers a larger copy of each picture that is reduced in this block, by the picture that it became."""
    copies: dict[str, str] = {}
    token = print_copies.set(copies)
    try:
        yield copies
    finally:
        print_copies.reset(token)


def unread(name: str) -> Problem | None:
    """What to say of a file whose suffix is that of a kind of picture that is not read."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix not in UNREAD_SUFFIXES:
        return None
    return Problem(
        f"a {suffix} file cannot be used as a picture. If it is one, export it as PNG or JPEG.", name
    )


def read_picture(name: str, data: bytes, is_back: bool = False) -> str:
    """The picture in a file, whatever its suffix says. Raises `PackError` if it cannot be used."""
    from parlour.packs import imaging

    if problem := unread(name):
        raise PackError([problem])
    least = LONGEST_SIDE_OF_A_BACK if is_back or NAMES_A_BACK.search(stem(name)) else 0
    side = max(longest_side.get(), least)
    picture = as_url(imaging.small_webp(name, data, side=side))
    if (copies := print_copies.get()) is not None and (larger := imaging.print_copy(name, data, side)):
        copies[picture] = as_url(larger)
    return picture


def reread_picture(name: str, picture: str) -> str:
    """A pack's own picture, checked. It comes back the same if Parlour could have stored it."""
    from parlour.packs import imaging

    return as_url(imaging.small_webp(name, picture_bytes(picture), stored=True, side=LONGEST_SIDE_OF_A_BACK))


def is_picture(file: IO[bytes]) -> bool:
    from parlour.packs import imaging

    return imaging.is_picture(file)


def as_url(webp: bytes) -> str:
    return PREFIX + base64.b64encode(webp).decode()


def picture_bytes(picture: str) -> bytes:
    """The WebP file."""
    return base64.b64decode(picture.removeprefix(PREFIX))


def stem(title: str) -> str:
    """A picture's title, or a cell that names one, without any folders and suffix."""
    path = PurePosixPath(title.replace("\\", "/"))
    return path.stem if path.suffix.lower() in (*SUFFIXES, *UNREAD_SUFFIXES) else title


def is_in_backs(path: str) -> bool:
    return PurePosixPath(path).parent.name.lower() == "backs"


def titled(files: Sequence[tuple[str, str]]) -> dict[str, str]:
    """Pictures by title, from their paths: the file's stem, or its whole path if another has that stem."""

    def short(path: str) -> str:
        name = PurePosixPath(path)
        title = tidy(name.name if " " in name.suffix else name.stem)  # "Mr. Fox" has no suffix.
        return f"back {title}" if is_in_backs(path) and not NAMES_A_BACK.search(title) else title

    uses = Counter(name for name, _ in {(identity(short(path)), picture) for path, picture in files})
    pictures: dict[str, str] = {}
    for number, (path, picture) in enumerate(files, 1):
        title = short(path) if uses[identity(short(path))] == 1 else tidy(path)
        if pictures.setdefault(title, picture) != picture:  # Two archives have one path.
            pictures[f"{number}/{title}"] = picture
    return pictures
