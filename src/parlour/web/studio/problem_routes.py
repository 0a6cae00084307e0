"""Mending a pack from its list of problems: single cells, headers, and files that could not be read."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.studio import edits
from parlour.studio.studio_pack import StudioPack
from parlour.web.http.forms import Fields
from parlour.web.http.responses import page
from parlour.web.studio.access import PACK_PATH, Own, back_to, revise
from parlour.web.studio.row_routes import TableOf

router = APIRouter(include_in_schema=False)


@router.post(PACK_PATH + "/mend")
def fix(request: Request, studio_pack: Own, fields: Fields) -> RedirectResponse:
    revise(request, studio_pack, lambda latest: edits.write_cells(latest, fields))
    return back_to(studio_pack)


@router.post(PACK_PATH + "/overlook")
def overlook(request: Request, studio_pack: Own) -> RedirectResponse:
    """Goes on without the files that could not be read."""
    revise(request, studio_pack, lambda latest: latest.raw.errors.clear())
    return back_to(studio_pack)


@router.get(PACK_PATH + "/headers/{table_name}")
def edit_headers(studio_pack: Own, table: TableOf) -> HTMLResponse:
    sheet = studio_pack.page(table.name)
    return page(
        "studio/headers.html",
        studio_pack=studio_pack,
        table=table,
        sheet=sheet,
        samples=[dict(enumerate(sheet.grid[number - 1])) for number in sheet.numbers()[:3]],
        missing=[column.name for column in table.columns if sheet.place_of(column.name) is None],
        was=edits.fingerprint(sheet.headers),
    )


@router.post(PACK_PATH + "/headers/{table_name}")
def save_headers(request: Request, studio_pack: Own, table: TableOf, fields: Fields) -> RedirectResponse:
    def save(latest: StudioPack) -> None:
        edits.require_unchanged(latest.page(table.name).headers, fields)
        edits.write_headers(latest, table, fields)

    revise(request, studio_pack, save)
    return back_to(studio_pack)
