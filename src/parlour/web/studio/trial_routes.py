"""Trying a row: from the editor or the gallery to a workbench, and back to the editor as it was left."""

from fastapi import APIRouter, HTTPException, Request, UploadFile
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput
from parlour.core.workbench import Workbench
from parlour.studio import edits
from parlour.studio.studio_pack import StudioPack
from parlour.studio.trying import trial_game
from parlour.tables.errors import TooMuch
from parlour.tables.head import Trial
from parlour.tables.workbench import open_workbench, own_trial
from parlour.web.http.forms import Fields
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.http.responses import go_to
from parlour.web.http.site import site_of, visitor_of
from parlour.web.studio import row_routes
from parlour.web.studio.access import Own, Visible
from parlour.web.studio.fixes import row_url
from parlour.web.studio.gallery_routes import place_of
from parlour.web.studio.row_routes import ROW_PATH

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

MOST_TYPED = 30_000  # Characters. They are kept in the table's head.


def bench_for(studio_pack: StudioPack, table_name: str) -> type[Workbench]:
    bench = studio_pack.game.workbench_type
    if bench is None or bench.table != table_name:
        raise HTTPException(404, "These cannot be tried at a workbench.")
    return bench


def saved_number(studio_pack: StudioPack, table_name: str, row: str) -> int | None:
    """None for a row that is new, or has been deleted."""
    return int(row) if row in map(str, studio_pack.page(table_name).numbers()) else None


def typed_in(fields: Fields) -> dict[str, str]:
    """What the editor needs to come back as it was. A request from the gallery has none of it."""
    return {
        name: text
        for name, text in fields.items()
        if name.startswith(("cell-", "own-")) or name in ("was", "no-picture")
    }


@router.post(ROW_PATH + "/try", response_model=None)
def try_row(
    request: Request,
    studio_pack: Visible,
    table_name: str,
    row: str,
    fields: Fields,
    picture: UploadFile | None = None,
) -> RedirectResponse | HTMLResponse:
    """Nothing is saved to the pack. Whoever can see it can try its rows, but only its owner as typed."""
    bench, table = bench_for(studio_pack, table_name), studio_pack.table(table_name)
    saved, typed = saved_number(studio_pack, table_name, row), typed_in(fields) if studio_pack.mine else {}
    if saved is None and not typed:
        raise HTTPException(404, "There is no such row. It may have been deleted.")
    chosen = row_routes.kept_picture(fields) if typed else None
    try:
        if sum(len(name) + len(text) for name, text in typed.items()) > MOST_TYPED:
            raise BadInput(f"A row can have {MOST_TYPED:,} characters at most to be tried.")
        draft, number = studio_pack.copy(), saved or 0
        if typed:
            chosen = row_routes.chosen_picture(picture) or chosen
            number = row_routes.apply_row(draft, table, saved, typed, chosen)
        game, piece, left_out = trial_game(draft, bench, number)
        trial = Trial(piece=piece, left_out=left_out, typed=typed, has_new_picture=bool(chosen))
        if studio_pack.mine:
            trial.editor = row_url(studio_pack, table_name, saved or "new")
        else:
            trial.gallery = studio_pack.url + place_of(studio_pack, table_name, number)
        return go_to(open_workbench(site_of(request).host, game, trial, visitor_of(request)).id)
    except (BadInput, TooMuch) as error:
        if not typed:
            raise
        again = row_routes.row_page(studio_pack, table, saved, typed, str(error), chosen)
        again.status_code = 429 if isinstance(error, TooMuch) else 422
        return again


@router.get(ROW_PATH + "/tried/{table_id}")
def back_to_editor(
    request: Request, studio_pack: Own, table_name: str, row: str, table_id: str
) -> HTMLResponse:
    host = site_of(request).host
    tried, table = host.get(table_id), studio_pack.table(table_name)
    trial, number = own_trial(tried, visitor_of(request)), saved_number(studio_pack, table_name, row)
    if trial.editor != f"{studio_pack.url}/rows/{table_name}/{row}" or not (number or trial.typed):
        raise HTTPException(404, "There is no such row. It may have been deleted.")
    link = tried.game.pack.picture(trial.piece) if trial.has_new_picture else None
    picture = host.pictures.data_url(link) if link else None
    draft = studio_pack.copy()
    before = edits.blanks(table, draft.page(table_name), number or len(draft.page(table_name).grid) + 1)
    changed = any(trial.typed.get(blank.name, blank.text).split() != blank.text.split() for blank in before)
    unsaved = changed or bool(picture) or "no-picture" in trial.typed
    return row_routes.row_page(draft, table, number, trial.typed, picture=picture, unsaved=unsaved)
