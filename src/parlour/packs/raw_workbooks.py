"""Sheets from Excel and OpenDocument workbooks."""

import io
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from parlour.packs.cells import tidy
from parlour.packs.limits import MEGABYTE, MOST_CELLS, MOST_SHEET_BYTES
from parlour.packs.problems import PackError
from parlour.packs.raw_sheets import Sheet, SheetLayout, refusal
from parlour.packs.workbook_marks import Marks, excel_marks, old_excel_marks, open_document_marks

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def workbook_sheets(name: str, data: bytes) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        marks = {each.sheet: each for each in marks_of(name, data)}
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            sheet_of(
                workbook.get_sheet_by_name(about.name),
                marks[about.name],
                hidden=about.visible != SheetVisibleEnum.Visible,
            )
            for about in workbook.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet
        ]
    except PackError:
        raise
    except Exception as error:  # The readers of a damaged file raise errors of any class.
        advice = "Save it again as .xlsx, without a password."
        raise refusal(name, f"this workbook cannot be opened ({error}). {advice}") from None


def marks_of(name: str, data: bytes) -> Iterator[Marks]:
    if not data.startswith(b"PK"):
        yield from old_excel_marks(data)
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if any(
            part.file_size > MOST_SHEET_BYTES for part in archive.infolist() if part.filename.endswith(".xml")
        ):
            raise refusal(
                name, f"a sheet unpacks to over {MOST_SHEET_BYTES // MEGABYTE} MB, which is the limit."
            )
        yield from (open_document_marks if "content.xml" in archive.namelist() else excel_marks)(archive)


def sheet_of(sheet: "CalamineSheet", marks: Marks, hidden: bool) -> Sheet:
    layout = SheetLayout(marks.sheet, partial(rows_of, sheet, marks))
    spanned = sum(
        max(min(bottom, marks.height) - top, 0) * max(min(right, marks.width) - left, 0)
        for top, left, bottom, right in marks.merged
    )
    if spanned > MOST_CELLS:
        raise ValueError("its merged cells overlap")
    rows = sorted((range(each.start + 1, each.stop + 1) for each in marks.hidden), key=lambda each: each.stop)
    wide = sorted((top + 1, left) for top, left, _, right in marks.merged if right - left > 1)
    struck = frozenset((row + 1, column) for row, column in marks.struck_out)
    return Sheet(marks.sheet, [layout], hidden, tuple(rows), tuple(wide), struck)


def rows_of(sheet: "CalamineSheet", marks: Marks) -> Iterator[list[str]]:
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    if marks.failed:
        rows += [[] for _ in range(marks.height - len(rows))]
        rows = [row + [""] * (marks.width - len(row)) for row in rows]
    for (top, left), shown in marks.failed.items():
        rows[top][left] = shown
    for top, left, bottom, right in marks.merged:
        # A cell that is merged downwards speaks for each of its rows. What it covers is not shown.
        if top < len(rows) and left < len(rows[top]):
            cells = [rows[top][left]] + [""] * (len(rows[top][left:right]) - 1)
            for row in rows[top:bottom]:
                row[left:right] = cells
    for row in rows:
        yield [
            tidy(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)) for cell in row
        ]
