"""Mending a pack from its list of problems: single cells, headers, and files that could not be read."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput
from parlour.packs import Table
from parlour.studio import edits
from parlour.studio.mends import Clash, write_mends
from parlour.studio.studio_pack import StudioPack
from parlour.web.http.forms import Fields
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.http.responses import page
from parlour.web.studio.access import PACK_PATH, Own, back_to, revise, visible_pack
from parlour.web.studio.gallery_routes import gallery_page
from parlour.web.studio.row_routes import TableOf

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)


def mend(
    request: Request, studio_pack: StudioPack, fields: Fields, overlook: bool
) -> RedirectResponse | HTMLResponse:
    clashes: list[Clash] = []

    def save(latest: StudioPack) -> None:
        clashes[:] = write_mends(latest, fields)
        if overlook:
            latest.raw.errors.clear()

    revise(request, studio_pack, save)
    if clashes:
        latest = visible_pack(request, studio_pack.game.id, str(studio_pack.id))
        return gallery_page(request, latest, clashes=clashes)
    return back_to(studio_pack)


@router.post(PACK_PATH + "/mend", response_model=None)
def fix(request: Request, studio_pack: Own, fields: Fields) -> RedirectResponse | HTMLResponse:
    return mend(request, studio_pack, fields, overlook=False)


@router.post(PACK_PATH + "/overlook", response_model=None)
def overlook(request: Request, studio_pack: Own, fields: Fields) -> RedirectResponse | HTMLResponse:
    """Goes on without the files that could not be read, and saves the mends that were typed."""
    return mend(request, studio_pack, fields, overlook=True)


def headers_page(studio_pack: StudioPack, table: Table, fields: Fields, problem: str = "") -> HTMLResponse:
    sheet = studio_pack.page(table.name)
    return page(
        "studio/headers.html",
        status=422 if problem else 200,
        problem=problem,
        fields=fields,
        studio_pack=studio_pack,
        table=table,
        sheet=sheet,
        samples=[dict(enumerate(sheet.grid[number - 1])) for number in sheet.numbers()[:3]],
        missing=[column.name for column in table.columns if sheet.place_of(column.name) is None],
        was=edits.fingerprint(sheet.headers),
    )


@router.get(PACK_PATH + "/headers/{table_name}")
def edit_headers(studio_pack: Own, table: TableOf) -> HTMLResponse:
    return headers_page(studio_pack, table, {})


@router.post(PACK_PATH + "/headers/{table_name}", response_model=None)
def save_headers(
    request: Request, studio_pack: Own, table: TableOf, fields: Fields
) -> RedirectResponse | HTMLResponse:
    def save(latest: StudioPack) -> None:
        edits.require_unchanged(latest.page(table.name).headers, fields)
        edits.write_headers(latest, table, fields)

    try:
        revise(request, studio_pack, save)
    except BadInput as error:
        now = ", ".join(studio_pack.page(table.name).headers)
        return headers_page(studio_pack, table, fields, f"{error} The headers are now: {now}.")
    return back_to(studio_pack)
