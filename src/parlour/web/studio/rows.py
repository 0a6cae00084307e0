"""Editing a row in the browser. A preview makes the same edit as saving, to a copy that is then dropped."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, UploadFile
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput, Json
from parlour.packs import Table
from parlour.packs.cells import key
from parlour.packs.pictures import read_picture
from parlour.web.lobby import Fields
from parlour.web.studio import edits
from parlour.web.studio.easel import Sketches
from parlour.web.studio.gallery import place_of
from parlour.web.studio.mending import row_url
from parlour.web.studio.work import PACK_PATH, Own, Work, back_to, revise
from parlour.web.templates import page

router = APIRouter(include_in_schema=False)

ROW_PATH = PACK_PATH + "/rows/{table_name}/{row}"
MOST_NOTES = 8


def table_named(work: Own, table_name: str) -> Table:
    return work.table(table_name)


TableOf = Annotated[Table, Depends(table_named)]


def row_number(work: Own, table: TableOf, row: str) -> int | None:
    """None for a row that is to be added."""
    if row == "new":
        return None
    if row not in map(str, work.page(table.name).numbers()):
        raise HTTPException(404, "There is no such row. It may have been deleted.")
    return int(row)


Number = Annotated[int | None, Depends(row_number)]


def row_preview(work: Work, table: Table, number: int) -> Json:
    """The piece if it can be drawn, and notes by field. Those under "" are on the row or the whole pack."""
    notes: dict[str, list[Json]] = {}
    for kind, problems in (("error", work.draft.errors), ("warning", work.draft.warnings)):
        for problem in problems:
            here = (problem.table, problem.row) == (table.name, number)
            if here or (not problem.table and (kind == "error" or not problem.sheet)):
                field = f"cell-{problem.column}" if here and problem.column else ""
                text = problem.message if here else str(problem)
                notes.setdefault(field, []).append({"kind": kind, "text": text})
    row = next((row for row in work.draft.tables[table.name] if row.number == number), None)
    piece = Sketches(work.game, work.draft).of(row) if row and table.size else None
    return {"piece": piece, "notes": {field: found[:MOST_NOTES] for field, found in notes.items()}}


def row_page(
    work: Work, table: Table, number: int | None, fields: Fields | None = None, problem: str = ""
) -> HTMLResponse:
    """With `fields`, it shows what could not be saved."""
    sheet = work.page(table.name)
    written = list(edits.cells_of(sheet, number))
    shown = edits.write_row(work, table, number, fields) if fields else number or len(sheet.grid) + 1
    sheet = work.page(table.name)
    return page(
        "studio/row.html",
        status=422 if problem else 200,
        problem=problem,
        work=work,
        game=work.game,
        table=table,
        number=number,
        url=row_url(work, table.name, number or "new"),
        title=sheet.cell(shown, table.title_column),
        blanks=edits.blanks(table, sheet, shown),
        has_picture=key(sheet.cell(shown, "name")) in map(key, work.manuscript.pictures),
        beyond=[cell for cell in written[len(sheet.headers) :] if cell],
        was=edits.fingerprint(written),
        back=work.url + place_of(work, table.name, shown),
    )


@router.get(ROW_PATH)
def edit_row(work: Own, table: TableOf, number: Number) -> HTMLResponse:
    return row_page(work, table, number)


def chosen_picture(picture: UploadFile | None) -> str | None:
    return read_picture(picture.filename, picture.file.read()) if picture and picture.filename else None


def apply_row(work: Work, table: Table, number: int | None, fields: Fields, picture: str | None) -> int:
    number = edits.write_row(work, table, number, fields)
    if (picture or "no-picture" in fields) and (name := work.page(table.name).cell(number, "name")):
        work.manuscript.hang(name, picture)
    return number


@router.post(ROW_PATH + "/preview")
def preview_row(
    work: Own, table: TableOf, number: Number, fields: Fields, picture: UploadFile | None = None
) -> Json:
    number = apply_row(work, table, number, fields, chosen_picture(picture))
    return row_preview(replace(work), table, number)


@router.post(ROW_PATH, response_model=None)
def save_row(
    request: Request,
    work: Own,
    table: TableOf,
    number: Number,
    fields: Fields,
    picture: UploadFile | None = None,
) -> RedirectResponse | HTMLResponse:
    place = ""

    def save(latest: Work) -> None:
        nonlocal place
        edits.require_unchanged(edits.cells_of(latest.page(table.name), number), fields)
        place = place_of(latest, table.name, apply_row(latest, table, number, fields, chosen))

    try:
        chosen = chosen_picture(picture)
        revise(request, work, save)
    except BadInput as error:
        return row_page(work, table, number, fields, str(error))
    if "another" in fields:
        return RedirectResponse(row_url(work, table.name, "new"), 303)
    return back_to(work, place)


@router.post(ROW_PATH + "/delete")
def delete_row(
    request: Request, work: Own, table: TableOf, number: Number, fields: Fields
) -> RedirectResponse:
    def delete(latest: Work) -> None:
        edits.require_unchanged(edits.cells_of(latest.page(table.name), number), fields)
        if number is not None:
            edits.delete_row(latest, table, number)

    revise(request, work, delete)
    return back_to(work, f"?table={table.name}#pieces")
