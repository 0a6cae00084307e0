"""Opening what a user hands over: a folder, a zip, a workbook or a lone text file."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from parlour.packs import pictures
from parlour.packs.limits import MEGABYTE, MOST_BYTES, MOST_FILES, MOST_SHEET_BYTES
from parlour.packs.problems import PackError, Problem
from parlour.packs.raw_sheets import Sheet, refusal, text_sheet
from parlour.packs.raw_workbooks import workbook_sheets
from parlour.packs.text import read_text

LIST_SUFFIXES = (".dek", ".cod", ".dck", ".dec", ".o8d", ".mwdeck")
SUFFIXES = (
    *LIST_SUFFIXES,
    ".csv",
    ".tsv",
    ".tab",
    ".txt",
    ".xlsx",
    ".xlsm",
    ".xls",
    ".ods",
    *pictures.SUFFIXES,
    *pictures.UNREAD_SUFFIXES,
)
ZIP_MARK, OLD_EXCEL_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DECKS = "decks"


@dataclass
class Contents:
    """What a user's files hold. Deck lists go by file name, and pictures by theirs without its suffix."""

    sheets: list[Sheet] = field(default_factory=list)
    lists: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)


def refuse_large_size(name: str, sizes: Iterable[int]) -> None:
    total = 0
    for count, size in enumerate(sizes, 1):
        total += size
        if count > MOST_FILES:
            raise refusal(name, f"it holds over {MOST_FILES:,} files, which is the limit.")
        if total > MOST_BYTES:
            raise refusal(name, f"it comes to over {MOST_BYTES // MEGABYTE} MB, which is the limit.")


def is_leftover(name: str) -> bool:
    """Whether a file or folder is something that a program left behind."""
    return name.startswith((".", "~$", "__MACOSX"))


def is_deck_list(path: str) -> bool:
    return PurePosixPath(path).parent.name.lower() == DECKS or path.lower().endswith(LIST_SUFFIXES)


def is_misnamed_picture(path: str, opener: Callable[[], IO[bytes]]) -> bool:
    """Such as `Kraken` or `Kraken.jpg_large`, as some programs save them."""
    if path.lower().endswith(SUFFIXES):
        return False
    with suppress(OSError), opener() as file:
        return pictures.is_picture(file)
    return False


def belongs(path: str, opener: Callable[[], IO[bytes]]) -> bool:
    if any(map(is_leftover, PurePosixPath(path).parts)):
        return False
    return path.lower().endswith(SUFFIXES) or is_misnamed_picture(path, opener)


def entry_path(entry: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and Windows has written them with backslashes."""
    path = entry.filename.replace("\\", "/").removeprefix("./")
    try:
        return path.encode("cp437").decode()
    except UnicodeError:
        return path


class Unpacker:
    """Sorts files into `contents`. One limit covers all that unpacks, however the archives nest."""

    def __init__(self) -> None:
        self.contents = Contents()
        self.sizes: list[int] = []
        self.pictures: list[tuple[str, str]] = []

    def add(self, name: str, data: bytes) -> None:
        path, contents = PurePosixPath(name), self.contents
        try:
            if problem := pictures.unread(path.name):
                contents.warnings.append(problem)
            elif data.startswith(ZIP_MARK):
                self.add_archive(path.name, data)
            elif data.startswith(OLD_EXCEL_MARK):
                contents.sheets += workbook_sheets(path.name, data)
            elif path.suffix.lower() in pictures.SUFFIXES or is_misnamed_picture(
                name, lambda: io.BytesIO(data)
            ):
                self.pictures.append(
                    (name, pictures.read_picture(path.name, data, pictures.is_in_backs(name)))
                )
            elif is_deck_list(name):
                contents.lists[path.name] = self.text_of(path.name, data)
            else:
                contents.sheets.append(text_sheet(path.name, self.text_of(path.name, data)))
        except PackError as error:
            contents.errors += error.problems

    def text_of(self, name: str, data: bytes) -> str:
        if len(data) > MOST_SHEET_BYTES:
            raise refusal(
                name, f"it is over {MOST_SHEET_BYTES // MEGABYTE} MB, which is the limit for a text file."
            )
        text, warnings = read_text(name, data)
        self.contents.warnings += warnings
        return text

    def add_archive(self, name: str, data: bytes) -> None:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                self.sizes += [entry.file_size for entry in archive.infolist()]
                refuse_large_size(name, self.sizes)
                if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                    self.contents.sheets += workbook_sheets(name, data)
                    return
                for entry in sorted(archive.infolist(), key=entry_path):
                    if not entry.is_dir() and belongs(entry_path(entry), partial(archive.open, entry)):
                        self.add(entry_path(entry), archive.read(entry))
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, UnicodeError) as error:
            raise refusal(name, f"this file is damaged or locked, and cannot be opened ({error}).") from None


def open_files(files: Mapping[str, bytes]) -> Contents:
    """The contents of some files, by their paths within the pack."""
    refuse_large_size("The pack", map(len, files.values()))
    unpacker = Unpacker()
    for name in sorted(files):
        unpacker.add(name, files[name])
    unpacker.contents.pictures = pictures.titled(unpacker.pictures)
    return unpacker.contents


def files_under(folder: Path) -> Iterator[tuple[str, Path]]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_leftover(name)]
        for path in (Path(parent, name) for name in names):
            if path.is_file() and belongs(path.name, partial(io.FileIO, path)):
                yield path.relative_to(folder).as_posix(), path


def open_source(source: Path) -> Contents:
    try:
        if not source.is_dir():
            with source.open("rb") as file:
                refuse_large_size(str(source), [source.stat().st_size])
                return open_files({source.name: file.read(MOST_BYTES + 1)})
        # A painter's own files are often huge, and only their names are needed.
        sizes = (0 if pictures.unread(name) else path.stat().st_size for name, path in files_under(source))
        refuse_large_size(str(source), sizes)
        return open_files(
            {name: b"" if pictures.unread(name) else path.read_bytes() for name, path in files_under(source)}
        )
    except OSError as error:
        raise refusal(str(source), f"it cannot be read: {error.strerror}.") from None
