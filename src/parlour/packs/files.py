"""Opening what a user hands over: a folder, a zip, a workbook or a lone text file."""

import codecs
import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from parlour.packs import pictures
from parlour.packs.limits import MEGABYTE, MOST_BYTES, MOST_FILES, MOST_SHEET_BYTES
from parlour.packs.problems import PackError, Problem
from parlour.packs.raw_sheets import Sheet, refusal, text_sheet
from parlour.packs.raw_workbooks import workbook_sheets

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", *pictures.SUFFIXES)
ZIP_MARK, OLD_EXCEL_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNICODE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
DECKS = "decks"


@dataclass
class Contents:
    """What a user's files hold. Deck lists go by file name, and pictures by theirs without its suffix."""

    sheets: list[Sheet] = field(default_factory=list)
    lists: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)


def decode(data: bytes) -> str:
    """Text in whichever encoding it was saved."""
    return declared_text(data) or guessed_text(data)


def declared_text(data: bytes) -> str | None:
    """The text, if its encoding is beyond doubt."""
    if data.startswith(UNICODE_MARKS):
        wide = data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE))
        return data.decode("utf-32" if wide else "utf-16", errors="replace")
    try:
        return None if b"\0" in data.rstrip(b"\0") else data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None


def guessed_text(data: bytes) -> str:
    # A few accents are too little for detection to go on, and most such files are Western.
    western = data.decode("cp1252", errors="replace")
    if not re.search(r"[\0\ufffd]|[^\x00-\x7f]{4}", western):
        return western
    from charset_normalizer import from_bytes

    best = from_bytes(data).best()
    return str(best) if best else western


def read_text(name: str, data: bytes, contents: Contents) -> str:
    if len(data) > MOST_SHEET_BYTES:
        raise refusal(
            name, f"it is over {MOST_SHEET_BYTES // MEGABYTE} MB, which is the limit for a text file."
        )
    text = declared_text(data)
    if text is None:
        text = guessed_text(data)
        if word := re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text):
            advice = f'If "{word[0]}" is not what you wrote, save it as CSV UTF-8.'
            contents.warnings.append(
                Problem(f"this is not UTF-8, so its encoding was guessed. {advice}", name)
            )
    if text.isascii() or declared_text(data) is None:
        warn_of_lost_letters(name, text, contents)
    return text


def warn_of_lost_letters(name: str, text: str, contents: Contents) -> None:
    """Excel's plain CSV has a question mark for each letter that its encoding lacks."""
    if word := re.search(r"\?[^\W\d]\w{0,20}", text):
        message = f'"{word[0]}" looks as if it lost a letter in being saved. If so, save it as CSV UTF-8.'
        contents.warnings.append(Problem(message, name))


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


def belongs(path: str) -> bool:
    return path.lower().endswith(SUFFIXES) and not any(map(is_leftover, PurePosixPath(path).parts))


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

    def add(self, name: str, data: bytes) -> None:
        path, contents = PurePosixPath(name), self.contents
        try:
            if data.startswith(ZIP_MARK):
                self.add_archive(path.name, data)
            elif data.startswith(OLD_EXCEL_MARK):
                contents.sheets += workbook_sheets(path.name, data)
            elif path.suffix.lower() in pictures.SUFFIXES:
                contents.pictures[path.stem] = pictures.read_picture(path.name, data)
            elif path.parent.name.lower() == DECKS:
                contents.lists[path.name] = read_text(path.name, data, contents)
            else:
                contents.sheets.append(text_sheet(path.name, read_text(path.name, data, contents)))
        except PackError as error:
            contents.errors += error.problems

    def add_archive(self, name: str, data: bytes) -> None:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                self.sizes += [entry.file_size for entry in archive.infolist()]
                refuse_large_size(name, self.sizes)
                if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                    self.contents.sheets += workbook_sheets(name, data)
                    return
                for entry in sorted(archive.infolist(), key=entry_path):
                    if belongs(entry_path(entry)):
                        self.add(entry_path(entry), archive.read(entry))
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, UnicodeError) as error:
            raise refusal(name, f"this file is damaged or locked, and cannot be opened ({error}).") from None


def open_files(files: Mapping[str, bytes]) -> Contents:
    """The contents of some files, by their paths within the pack."""
    refuse_large_size("The pack", map(len, files.values()))
    unpacker = Unpacker()
    for name in sorted(files):
        unpacker.add(name, files[name])
    return unpacker.contents


def files_under(folder: Path) -> Iterator[tuple[str, Path]]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_leftover(name)]
        for path in (Path(parent, name) for name in names if belongs(name)):
            if path.is_file():
                yield path.relative_to(folder).as_posix(), path


def open_source(source: Path) -> Contents:
    try:
        if not source.is_dir():
            with source.open("rb") as file:
                refuse_large_size(str(source), [source.stat().st_size])
                return open_files({source.name: file.read(MOST_BYTES + 1)})
        refuse_large_size(str(source), (path.stat().st_size for _, path in files_under(source)))
        return open_files({name: path.read_bytes() for name, path in files_under(source)})
    except OSError as error:
        raise refusal(str(source), f"it cannot be read: {error.strerror}.") from None
