"""Opening what a user hands over: a folder, a zip, a workbook or a lone text file."""

import codecs
import csv
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from parlour.packs.cells import tidy
from parlour.packs.draft import PackError, Problem

MOST_BYTES = 50_000_000
SEPARATORS = ",;\t|"
TEXT_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
ZIP_MARK, OLD_EXCEL_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Grid = list[list[str]]


@dataclass(frozen=True)
class Sheet:
    """Cells as text. A text file has one reading for each separator; its headers settle which is right."""

    name: str
    readings: list[Grid]


@dataclass
class Contents:
    sheets: list[Sheet] = field(default_factory=list)
    lists: dict[str, str] = field(default_factory=dict)


def refusal(name: str, message: str) -> PackError:
    return PackError([Problem(message, name)])


def decode(data: bytes) -> str:
    """Text in whichever encoding it was saved."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" not in data:
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            pass
        # A few accents are too little for detection to go on, and most such files are Western.
        western = data.decode("cp1252", errors="replace")
        if not re.search(r"\ufffd|[^\x00-\x7f]{4}", western):
            return western
    from charset_normalizer import from_bytes

    best = from_bytes(data).best()
    return str(best) if best else data.decode("cp1252", errors="replace")


def text_sheet(name: str, data: bytes) -> Sheet:
    content = decode(data)
    readings = []
    for separator in SEPARATORS:
        if separator in content:
            rows = csv.reader(io.StringIO(content, newline=""), delimiter=separator, skipinitialspace=True)
            try:
                readings.append([[tidy(cell) for cell in row] for row in rows])
            except csv.Error as error:
                raise refusal(
                    name, f"line {rows.line_num} cannot be read ({error}). Is a quote left open?"
                ) from None
    return Sheet(name, readings)


def workbook_sheets(name: str, data: bytes) -> Iterator[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    def as_text(cell: object) -> str:
        return tidy(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell))

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(title).to_python(skip_empty_area=False)
            yield Sheet(title, [[[as_text(cell) for cell in row] for row in rows]])
    except CalamineError as error:
        raise refusal(name, f"this workbook cannot be opened ({error}). Save it again as .xlsx.") from None


def unzip(name: str, data: bytes) -> dict[str, bytes] | None:
    """The files in a zip, or None if it is a workbook."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
                raise refusal(name, f"it unpacks to over {MOST_BYTES // 10**6} MB, which is the limit.")
            if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                return None
            return {path: archive.read(path) for path in sorted(archive.namelist()) if belongs(path)}
    except (zipfile.BadZipFile, RuntimeError, NotImplementedError) as error:
        raise refusal(name, f"this file is damaged or locked, and cannot be opened ({error}).") from None


def belongs(path: str) -> bool:
    """Whether a file in a folder or zip can be part of a pack, and is not something that a program left."""
    parts = PurePosixPath(path).parts
    litter = any(part.startswith((".", "~$", "__MACOSX")) for part in parts)
    return not litter and path.lower().endswith(TEXT_SUFFIXES + WORKBOOK_SUFFIXES)


def sort_out(files: dict[str, bytes]) -> Contents:
    contents = Contents()
    for name, data in files.items():
        path = PurePosixPath(name)
        if path.parent.name.lower() == "decks":
            contents.lists[path.name] = decode(data)
        elif data.startswith(OLD_EXCEL_MARK) or (data.startswith(ZIP_MARK) and unzip(name, data) is None):
            contents.sheets += workbook_sheets(path.name, data)
        else:
            contents.sheets.append(text_sheet(path.name, data))
    return contents


def open_source(source: Path) -> Contents:
    try:
        if source.is_dir():
            paths = {path.relative_to(source).as_posix(): path for path in sorted(source.rglob("*"))}
            paths = {name: path for name, path in paths.items() if belongs(name) and path.is_file()}
        else:
            paths = {source.name: source}
        if sum(path.stat().st_size for path in paths.values()) > MOST_BYTES:
            raise refusal(str(source), f"it is over {MOST_BYTES // 10**6} MB, which is the limit.")
        files = {name: path.read_bytes() for name, path in paths.items()}
    except OSError as error:
        raise refusal(str(source), f"it cannot be read: {error.strerror}.") from None
    if not source.is_dir() and files[source.name].startswith(ZIP_MARK):
        unpacked = unzip(source.name, files[source.name])
        files = files if unpacked is None else unpacked
    return sort_out(files)
