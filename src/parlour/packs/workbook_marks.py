"""What calamine does not tell of a workbook's sheets: failed formulas, what is hidden, merged or struck out, and size.

Calamine lays a sheet out in full, so the size is found first, in one pass that keeps no cells.
"""

import io
import itertools
import posixpath
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

from parlour.packs.cells import FAILED_FORMULA, UNCALCULATED
from parlour.packs.limits import MOST_CELLS
from parlour.packs.raw_sheets import refusal

# The library xlwt signs its files so. It calculates nothing, and stores empty text for each formula.
XLWT_AUTHOR = b"\x5c\x00\x70\x00None  "


@dataclass
class Marks:
    """Rows and columns count from 0. `merged` holds a first row and column, and the ends just past them."""

    sheet: str
    failed: dict[tuple[int, int], str] = field(default_factory=dict)
    hidden: list[range] = field(default_factory=list)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)
    struck_out: list[tuple[int, int]] = field(default_factory=list)
    height: int = 0
    width: int = 0

    def reach(self, height: int, width: int) -> None:
        """Notes how far the filled cells go, and refuses a sheet that is too large to lay out."""
        self.height, self.width = max(self.height, height), max(self.width, width)
        if self.height * self.width > MOST_CELLS:
            raise refusal(
                self.sheet,
                f"it spans over {MOST_CELLS:,} cells, which is the limit. "
                "Look for a stray cell far below or to the right.",
            )


def local(name: str) -> str:
    """A tag or attribute without its namespace, which differs between the editions of a format."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.attrib.items()}


def is_set(value: str | None) -> bool:
    return value in ("1", "true")


def excel_place(address: str) -> tuple[int, int]:
    letters = address.rstrip("0123456789")
    column = 0
    for letter in letters.upper()[:9]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(address[len(letters) :]) - 1, column - 1


def excel_marks(archive: zipfile.ZipFile) -> Iterator[Marks]:
    book = list(fromstring(archive.read("xl/workbook.xml")).iter())
    targets = {
        each.get("Id"): each.get("Target", "")
        for each in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    # A program that cannot calculate stores 0 for each formula, and asks the next one to do it.
    stale = any(is_set(each.get("fullCalcOnLoad")) for each in book)
    paths = {path.lower(): path for path in archive.namelist()}
    struck = excel_struck_styles(archive.read(paths["xl/styles.xml"])) if "xl/styles.xml" in paths else set()
    for sheet in (attributes(each) for each in book if local(each.tag) == "sheet"):
        if target := targets.get(sheet.get("id")):
            path = posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")
            yield excel_sheet_marks(sheet["name"], archive.read(paths[path.lower()]), stale, struck)


def excel_struck_styles(content: bytes) -> set[str]:
    """The numbers of the cell styles whose font is struck out."""
    lists = {local(each.tag): list(each) for each in fromstring(content)}
    fonts = {
        str(number)
        for number, font in enumerate(lists.get("fonts", ()))
        if any(local(part.tag) == "strike" and is_set(part.get("val", "1")) for part in font)
    }
    return {
        str(number) for number, style in enumerate(lists.get("cellXfs", ())) if style.get("fontId") in fonts
    }


def excel_sheet_marks(name: str, content: bytes, stale: bool, struck: set[str]) -> Marks:
    marks, row = Marks(name), -1
    for _, element in iterparse(io.BytesIO(content)):
        if local(element.tag) == "row":
            row, column = int(element.get("r", row + 2)) - 1, -1
            if is_set(element.get("hidden")):
                marks.hidden.append(range(row, row + 1))
            for cell in element:
                row, column = excel_place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                if len(cell):
                    marks.reach(row + 1, column + 1)
                    if fault := excel_fault(cell, stale):
                        marks.failed[row, column] = fault
                    if cell.get("s") in struck:
                        marks.struck_out.append((row, column))
            element.clear()
        elif local(element.tag) == "mergeCell":
            corners = element.attrib["ref"].split(":")
            bottom, right = excel_place(corners[-1])
            marks.merged.append((*excel_place(corners[0]), bottom + 1, right + 1))
    return marks


def excel_fault(cell: Element, stale: bool) -> str | None:
    parts = {local(part.tag): part.text for part in cell}
    if cell.get("t") == "e":
        return as_failure(parts.get("v") or "")
    if "f" not in parts or "is" in parts or (cell.get("t") == "str" and "v" in parts):
        return None
    return UNCALCULATED if not parts.get("v") or (stale and parts["v"] == "0") else None


def as_failure(shown: str) -> str:
    """What a failed formula shows, or a word that will be known for one."""
    return shown if FAILED_FORMULA.fullmatch(shown) else "#ERROR!"


def open_document_marks(archive: zipfile.ZipFile) -> Iterator[Marks]:
    """One element can stand for any number of like rows or cells."""
    marks, row, struck = Marks(""), 0, set()
    for event, element in iterparse(io.BytesIO(archive.read("content.xml")), ("start", "end")):
        match event, local(element.tag):
            case "end", "style":
                if any(attributes(part).get("text-line-through-style", "none") != "none" for part in element):
                    struck.add(attributes(element).get("name", ""))
            case "start", "table":
                marks, row = Marks(attributes(element).get("name", "")), 0
            case "end", "table":
                yield marks
            case "end", "table-row":
                about = attributes(element)
                rows = range(row, row := row + int(about.get("number-rows-repeated", 1)))
                if about.get("visibility") in ("collapse", "filter"):
                    marks.hidden.append(rows)
                mark_open_document_row(marks, element, rows, struck)
                element.clear()


def mark_open_document_row(marks: Marks, row: Element, rows: range, struck: set[str]) -> None:
    column = 0
    for cell in row:
        about = attributes(cell)
        columns = range(column, column := column + int(about.get("number-columns-repeated", 1)))
        if not (len(cell) or "value-type" in about or "formula" in about):
            continue
        marks.reach(rows.stop, columns.stop)
        places = list(itertools.product(rows, columns))
        down, across = (int(about.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if fault := open_document_fault(cell):
            marks.failed.update(dict.fromkeys(places, fault))
        if about.get("style-name") in struck:
            marks.struck_out += places
        if down * across > 1:
            marks.merged.append((rows.start, columns.start, rows.start + down, columns.start + across))


def open_document_fault(cell: Element) -> str | None:
    about = attributes(cell)
    if "formula" not in about:
        return None
    lines = ["".join(part.itertext()) for part in cell if local(part.tag) == "p"]
    # LibreOffice gives a second value-type, in a namespace of its own.
    kinds = [value for name, value in cell.attrib.items() if local(name) == "value-type"]
    if "error" in kinds or FAILED_FORMULA.fullmatch("".join(lines)):
        return as_failure("".join(lines))
    return None if lines or any(name.endswith("value") for name in about) else UNCALCULATED


def old_excel_marks(data: bytes) -> Iterator[Marks]:
    import xlrd

    stale = XLWT_AUTHOR in data
    with xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
    ) as book:
        for index in range(book.nsheets):
            yield old_excel_sheet_marks(book, book.sheet_by_index(index), stale)
            book.unload_sheet(index)


def old_excel_sheet_marks(book: Any, sheet: Any, stale: bool) -> Marks:
    import xlrd

    marks = Marks(sheet.name)
    marks.hidden = [range(row, row + 1) for row, about in sheet.rowinfo_map.items() if about.hidden]
    marks.merged = [(top, left, bottom, right) for top, bottom, left, right in sheet.merged_cells]
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                marks.reach(row + 1, column + 1)
                if book.font_list[book.xf_list[sheet.cell_xf_index(row, column)].font_index].struck_out:
                    marks.struck_out.append((row, column))
                value = sheet.cell_value(row, column)
                if kind == xlrd.XL_CELL_ERROR:
                    marks.failed[row, column] = as_failure(xlrd.error_text_from_code.get(value, ""))
                elif value == "" and stale:
                    marks.failed[row, column] = UNCALCULATED
    return marks
