"""Sheets from Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from parlour.packs.cells import tidy
from parlour.packs.limits import MEGABYTE, MOST_CELLS, MOST_SHEET_BYTES
from parlour.packs.raw_sheets import Sheet, SheetLayout, refusal

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

EXCEL_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)([0-9]+)"[^>]*(?<!/)>')
EXCEL_ERROR = re.compile(rb'(<(?:\w+:)?c [^>]*?\bt=)"e"')
EXCEL_BARE_FORMULA = re.compile(rb'<c (r="\w+")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
EMPTY_TEXT_RESULT = b't="str"'


def workbook_sheets(name: str, data: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(screened(name, data)))
        return [
            Sheet(
                about.name,
                [SheetLayout(about.name, partial(rows_of, workbook.get_sheet_by_name(about.name)))],
                hidden=about.visible != SheetVisibleEnum.Visible,
            )
            for about in workbook.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet
        ]
    except CalamineError as error:
        raise refusal(name, f"this workbook cannot be opened ({error}). Save it again as .xlsx.") from None


def rows_of(sheet: "CalamineSheet") -> Iterator[list[str]]:
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        # A cell that is merged downwards speaks for each of its rows.
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row):
                row[left] = rows[top][left]
    for row in rows:
        yield [
            tidy(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)) for cell in row
        ]


def screened(name: str, data: bytes) -> bytes:
    """The workbook, made safe for calamine, which lays a sheet out in full and reads an error as an empty cell."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(out, "w") as copy:
        for entry in archive.infolist():
            if entry.file_size > MOST_SHEET_BYTES and entry.filename.endswith(".xml"):
                raise refusal(
                    name, f"a sheet unpacks to over {MOST_SHEET_BYTES // MEGABYTE} MB, which is the limit."
                )
            part = archive.read(entry)
            if entry.filename == "content.xml":
                refuse_large_area(name, open_document_area(name, part))
            elif "worksheets/" in entry.filename and entry.filename.endswith(".xml"):
                refuse_large_area(name, excel_area(part))
                part = EXCEL_BARE_FORMULA.sub(uncalculated, EXCEL_ERROR.sub(rb'\1"str"', part))
            copy.writestr(entry.filename, part)
    return out.getvalue()


def uncalculated(formula: re.Match[bytes]) -> bytes:
    if EMPTY_TEXT_RESULT in formula[0]:
        return formula[0]
    return b'<c %s t="str"><v>#N/A</v></c>' % formula[1]


def refuse_large_area(name: str, area: int) -> None:
    if area > MOST_CELLS:
        raise refusal(
            name,
            f"a sheet spans over {MOST_CELLS:,} cells, which is the limit. "
            "Look for a stray cell far below or to the right.",
        )


def excel_area(sheet: bytes) -> int:
    places = EXCEL_CELL.findall(sheet)
    width = 0
    for letter in max({letters for letters, _ in places}, key=lambda each: (len(each), each), default=b""):
        width = width * 26 + letter - ord("A") + 1
    return width * max((int(row[:9]) for _, row in places), default=0)


def open_document_area(name: str, content: bytes) -> int:
    """The largest area of any sheet. One element can stand for any number of like rows or cells."""
    from xml.etree.ElementTree import ParseError, iterparse

    space = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
    area = rows = columns = width = 0
    filled = False
    try:
        for _, element in iterparse(io.BytesIO(content)):
            tag = element.tag.removeprefix(space)
            if tag.endswith("table-cell"):
                columns += int(element.get(f"{space}number-columns-repeated", 1))
                if len(element) or any(key.endswith("value-type") for key in element.attrib):
                    filled, width = True, max(width, columns)
            elif tag == "table-row":
                rows += int(element.get(f"{space}number-rows-repeated", 1))
                area = max(area, rows * width * filled)
                columns, filled = 0, False
                element.clear()
            elif tag == "table":
                rows = width = 0
    except (ParseError, ValueError) as error:
        raise refusal(name, f"this workbook is damaged ({error}). Save it again.") from None
    return area
