"""Editing a row in the browser. A preview makes the same edit as saving, to a copy that is then dropped."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, UploadFile
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput, Json
from parlour.packs import Table
from parlour.packs.cells import tidy
from parlour.packs.pictures import SUFFIXES, making_print_copies, picture_bytes, read_picture
from parlour.store.comments import Comment
from parlour.studio import edits, list_edits, picture_edits
from parlour.studio.studio_pack import StudioPack
from parlour.web.http.forms import Fields
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.http.responses import page
from parlour.web.http.site import site_of
from parlour.web.studio.access import PACK_PATH, Own, back_to, revise
from parlour.web.studio.fixes import row_url, suggestions_for
from parlour.web.studio.gallery_routes import place_of

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

ROW_PATH = PACK_PATH + "/rows/{table_name}/{row}"
MOST_NOTES = 8
DELETED_MEANWHILE = "This was deleted somewhere else after you opened it. Save again to add it back."
NOT_DELETED = "This was changed somewhere else after you opened it, so it was not deleted."


def table_named(studio_pack: Own, table_name: str) -> Table:
    return studio_pack.table(table_name)


TableOf = Annotated[Table, Depends(table_named)]


def row_number(studio_pack: Own, table: TableOf, row: str) -> int | None:
    """None for a row that is to be added."""
    if row == "new":
        return None
    if row not in map(str, studio_pack.page(table.name).numbers()):
        raise HTTPException(404, "There is no such row. It may have been deleted.")
    return int(row)


Number = Annotated[int | None, Depends(row_number)]


def row_preview(studio_pack: StudioPack, table: Table, number: int) -> Json:
    """The piece if it can be drawn, and notes by field. Those under "" are on the row or the whole pack."""
    notes: dict[str, list[Json]] = {}
    for kind, problems in (("error", studio_pack.checked.errors), ("warning", studio_pack.checked.warnings)):
        for problem in problems:
            here = (problem.table, problem.number) == (table.name, number)
            if here or (not (problem.table and problem.number) and (kind == "error" or not problem.sheet)):
                field = f"cell-{problem.column}" if here and problem.column else ""
                text = problem.message if here else str(problem)
                note: Json = {"kind": kind, "text": text}
                cell = studio_pack.page(table.name).cell(number, problem.column) if field else ""
                if suggestions := suggestions_for(cell, [problem]):
                    note["suggestions"] = suggestions
                notes.setdefault(field, []).append(note)
    row = next((row for row in studio_pack.checked.tables[table.name] if row.number == number), None)
    piece = studio_pack.sketches.of(row) if row and table.size else None
    notes = {field: found[:MOST_NOTES] for field, found in notes.items()}
    language = studio_pack.format.language
    if row and language and (lines := language.reading(studio_pack.checked, row)):
        reading = {"kind": "reading", "text": "\n".join(["Understood as:", *lines])}
        notes.setdefault(f"cell-{language.column}", []).append(reading)
    return {"piece": piece, "notes": notes}


def row_page(
    studio_pack: StudioPack,
    table: Table,
    number: int | None,
    fields: Fields | None = None,
    problem: str = "",
    picture: str | None = None,
    saved: str = "",
    comments: Sequence[Comment] = (),
    unsaved: bool = False,
) -> HTMLResponse:
    """With `fields`, it shows what could not be saved. A page cannot choose a file, so it carries the `picture`."""
    sheet = studio_pack.page(table.name)
    written = list(edits.cells_of(sheet, number))
    had_picture = number is not None and picture_edits.has_picture(studio_pack, table, number)
    theirs = []
    if fields and number and fields.get("was") != edits.fingerprint(written):
        blanks = edits.blanks(table, sheet, number)
        theirs = [blank for blank in blanks if blank.text != tidy(fields.get(blank.name, blank.text))]
    shown = edits.write_row(studio_pack, table, number, fields) if fields else number or len(sheet.grid) + 1
    sheet = studio_pack.page(table.name)
    return page(
        "studio/row.html",
        status=422 if problem else 200,
        problem=problem,
        studio_pack=studio_pack,
        game=studio_pack.game,
        table=table,
        number=number,
        url=row_url(studio_pack, table.name, number or "new"),
        title=sheet.cell(shown, table.title_column),
        blanks=edits.blanks(table, sheet, shown),
        has_picture=had_picture,
        kept_picture=picture,
        removes_picture="no-picture" in (fields or {}),
        theirs=theirs,
        comments=comments,
        saved=saved,
        unsaved=unsaved,
        picture_suffixes=SUFFIXES,
        beyond=[cell for cell in written[len(sheet.headers) :] if cell],
        was=edits.fingerprint(written),
        back=studio_pack.url + place_of(studio_pack, table.name, shown),
    )


@router.get(ROW_PATH)
def edit_row(
    request: Request, studio_pack: Own, table: TableOf, number: Number, saved: str = ""
) -> HTMLResponse:
    rows = studio_pack.checked.tables[table.name]
    title = next((str(row.values.get(table.title_column)) for row in rows if row.number == number), "")
    comments = site_of(request).host.comments.on_piece(str(studio_pack.id), table.name, title, MOST_NOTES)
    return row_page(studio_pack, table, number, saved=saved, comments=comments)


def chosen_picture(picture: UploadFile | None) -> str | None:
    return read_picture(picture.filename, picture.file.read()) if picture and picture.filename else None


def kept_picture(fields: Fields) -> str | None:
    """The picture that was chosen when the form was refused."""
    try:
        return (
            read_picture("The picture", picture_bytes(kept)) if (kept := fields.get("kept-picture")) else None
        )
    except ValueError:
        return None


def apply_row(
    studio_pack: StudioPack, table: Table, number: int | None, fields: Fields, picture: str | None
) -> int:
    list_edits.require_own_name(studio_pack, table, number, fields)
    number = edits.write_row(studio_pack, table, number, fields)
    if picture or "no-picture" in fields:
        picture_edits.set_picture(studio_pack, table, number, picture)
    return number


@router.post(ROW_PATH + "/preview")
def preview_row(
    studio_pack: Own, table: TableOf, number: Number, fields: Fields, picture: UploadFile | None = None
) -> Json:
    chosen = chosen_picture(picture)
    number = apply_row(studio_pack, table, number, fields, chosen or kept_picture(fields))
    return row_preview(replace(studio_pack), table, number) | ({"picture": chosen} if chosen else {})


@router.post(ROW_PATH, response_model=None)
def save_row(
    request: Request,
    studio_pack: Own,
    table: TableOf,
    row: str,
    fields: Fields,
    picture: UploadFile | None = None,
) -> RedirectResponse | HTMLResponse:
    is_gone = row != "new" and row not in map(str, studio_pack.page(table.name).numbers())
    number = None if is_gone or "as-new" in fields else row_number(studio_pack, table, row)
    place, chosen = "", kept_picture(fields)

    def save(latest: StudioPack) -> None:
        nonlocal place
        if number is not None:
            edits.require_unchanged(edits.cells_of(latest.page(table.name), number), fields)
        place = place_of(latest, table.name, apply_row(latest, table, number, fields, chosen))
        latest.raw.print_copies |= copies

    try:
        with making_print_copies() as copies:
            chosen = chosen_picture(picture) or chosen
        if is_gone and "as-new" not in fields:
            raise BadInput(DELETED_MEANWHILE)
        notice = revise(request, studio_pack, save)
    except BadInput as error:
        return row_page(studio_pack, table, number, fields, str(error), chosen)
    return back_to(studio_pack, f"/rows/{table.name}/new" if "another" in fields else place, notice)


@router.post(ROW_PATH + "/delete", response_model=None)
def delete_row(
    request: Request, studio_pack: Own, table: TableOf, number: Number, fields: Fields
) -> RedirectResponse | HTMLResponse:
    def delete(latest: StudioPack) -> None:
        edits.require_unchanged(edits.cells_of(latest.page(table.name), number), fields)
        if number is not None:
            edits.delete_row(latest, table, number)

    try:
        notice = revise(request, studio_pack, delete)
    except BadInput:
        return row_page(studio_pack, table, number, problem=NOT_DELETED)
    return back_to(studio_pack, f"?table={table.name}#pieces", notice)
