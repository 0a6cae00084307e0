"""Mending a pack from its list of problems: single cells, headers, and files that could not be read."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.web.lobby import Fields
from parlour.web.studio import edits
from parlour.web.studio.rows import TableOf
from parlour.web.studio.work import PACK_PATH, Own, Work, back_to, revise
from parlour.web.templates import page

router = APIRouter(include_in_schema=False)


@router.post(PACK_PATH + "/mend")
def mend(request: Request, work: Own, fields: Fields) -> RedirectResponse:
    revise(request, work, lambda latest: edits.write_cells(latest, fields))
    return back_to(work)


@router.post(PACK_PATH + "/overlook")
def overlook(request: Request, work: Own) -> RedirectResponse:
    """Goes on without the files that could not be read."""
    revise(request, work, lambda latest: latest.manuscript.errors.clear())
    return back_to(work)


@router.get(PACK_PATH + "/headers/{table_name}")
def edit_headers(work: Own, table: TableOf) -> HTMLResponse:
    sheet = work.page(table.name)
    return page(
        "studio/headers.html",
        work=work,
        table=table,
        sheet=sheet,
        samples=[dict(enumerate(sheet.grid[number - 1])) for number in sheet.numbers()[:3]],
        missing=[column.name for column in table.columns if sheet.place_of(column.name) is None],
        was=edits.fingerprint(sheet.headers),
    )


@router.post(PACK_PATH + "/headers/{table_name}")
def save_headers(request: Request, work: Own, table: TableOf, fields: Fields) -> RedirectResponse:
    def save(latest: Work) -> None:
        edits.require_unchanged(latest.page(table.name).headers, fields)
        edits.write_headers(latest, table, fields)

    revise(request, work, save)
    return back_to(work)
