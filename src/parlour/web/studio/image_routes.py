"""The Images button: starting an export, following it, downloading it and deleting it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse

from parlour.core import BadInput, Json
from parlour.rendering import browser
from parlour.store.exports import KEPT_DAYS, StoredExport
from parlour.studio.images.plan import piece_count
from parlour.studio.images.targets import ADVICE, TITLES, Target
from parlour.studio.job_control import admit
from parlour.studio.printing import deck_of
from parlour.studio.studio_pack import StudioPack
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.http.responses import attachment_headers, page
from parlour.web.http.site import Site, public_url, site_of, visitor_of
from parlour.web.studio import image_jobs
from parlour.web.studio.access import KIND, PACK_PATH, Unopened, back_to

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

EXPORT_PATH = PACK_PATH + "/images/{export_id}"
SHEETS = "/sheets"
GONE = "There are no such images. They may have been deleted, or be someone else's."
OTHER_WAY = "Download the pack, and use `parlour pack images`."
OWNER_IS_BUSY = "Other images of yours are being drawn. Wait for them, or cancel them."
SERVER_IS_BUSY = "The server is busy with other people's images. Try again in a few minutes."


def why_not_here(site: Site) -> str:
    if not site.settings.limits.exports:
        return f"This server draws no images. {OTHER_WAY}"
    if not browser.installed():
        return f"Images are drawn by a browser on the server, and it has none. {browser.INSTALL}"
    return ""


def images_panel(request: Request, studio_pack: StudioPack) -> Json:
    """What `studio/images.html` shows."""
    site = site_of(request)
    return {
        "targets": {target.value: title for target, title in TITLES.items()},
        "exports": site.host.exports.of_pack(visitor_of(request), studio_pack.game.id, studio_pack.id),
        "refusal": why_not_here(site),
        "days": KEPT_DAYS,
    }


@router.post(PACK_PATH + "/images")
def start(
    request: Request,
    studio_pack: Unopened,
    target: Annotated[Target, Form()] = Target.PNG,
    deck: Annotated[str, Form()] = "",
) -> RedirectResponse:
    site, visitor, game_id = site_of(request), visitor_of(request), studio_pack.game.id
    if site.in_worker:  # Only a body that is far too long for this form is sent there.
        raise BadInput("What was sent cannot be read.")
    if refusal := why_not_here(site):
        raise BadInput(refusal)
    game = studio_pack.game(
        None, site.saved_pack(visitor, game_id, studio_pack.ref) if studio_pack.id else None
    )
    decks = [deck_of(game, site.deck(visitor, game, deck))] if deck else []
    if (count := piece_count(game, decks)) > (most := site.settings.limits.exported_pieces):
        raise BadInput(
            f"These are {count:,} different pieces, and the studio draws {most:,} at once. {OTHER_WAY}"
        )
    export = site.host.exports.add(visitor, game_id, studio_pack.id, target.value, count)
    admit(site.host.exports, export, site.settings.limits.exports, OWNER_IS_BUSY, SERVER_IS_BUSY)
    title, address = studio_pack.name if studio_pack.id else "", public_url(request, f"{SHEETS}/{export.id}")
    site.workshop.start(image_jobs.draw, export, game.pack, title, decks, address)
    return back_to(studio_pack, f"/images/{export.id}")


def own_export(request: Request, studio_pack: Unopened, export_id: str) -> StoredExport:
    found = site_of(request).host.exports.get(visitor_of(request), export_id)
    if found is None or (found.game, found.pack) != (studio_pack.game.id, studio_pack.id):
        raise HTTPException(404, GONE)
    return found


OwnExport = Annotated[StoredExport, Depends(own_export)]


@router.get(EXPORT_PATH)
def export_page(studio_pack: Unopened, export: OwnExport) -> HTMLResponse:
    target = Target(export.target)
    return page(
        "studio/export.html",
        studio_pack=studio_pack,
        game=studio_pack.game,
        export=export,
        purpose=TITLES[target],
        advice=ADVICE[target],
        days=KEPT_DAYS,
    )


@router.get(EXPORT_PATH + "/progress")
def progress(export: OwnExport) -> Json:
    return {"played": export.drawn, "planned": export.planned, "live": export.is_live}


def streamed(
    site: Site, id: str, span: tuple[int, int], kind: str, headers: dict[str, str]
) -> StreamingResponse:
    # Saying how it is encoded keeps it from being compressed again.
    plain = {"Content-Length": str(span[1] - span[0]), "Content-Encoding": "identity"}
    return StreamingResponse(site.host.exports.read(id, *span), media_type=kind, headers=headers | plain)


@router.get(EXPORT_PATH + "/download")
def download(request: Request, studio_pack: Unopened, export: OwnExport) -> StreamingResponse:
    if not export.is_done:
        raise HTTPException(404, "These images have not been drawn.")
    headers = attachment_headers(f"{studio_pack.name if studio_pack.id else export.game}-{export.target}.zip")
    return streamed(site_of(request), export.id, (0, export.size), "application/zip", headers)


@router.post(EXPORT_PATH + "/delete")
def delete(request: Request, studio_pack: Unopened, export: OwnExport) -> RedirectResponse:
    site_of(request).host.exports.delete(export.owner, export.id)
    return back_to(studio_pack)


@router.get(SHEETS + "/{export_id}/{name}")
def sheet(request: Request, export_id: str, name: str) -> StreamingResponse:
    """Tabletop Simulator has no cookie, so the link is enough, for as long as its maker may see the pack."""
    site = site_of(request)
    export = site.host.exports.by_link(export_id)
    if (
        export is None
        or (export.pack and site.saved_items.label(export.owner, KIND, export.pack) is None)
        or (span := site.host.exports.shared_file(export.id, name)) is None
    ):
        raise HTTPException(404, "There is no such sheet. Its export may have been deleted.")
    return streamed(site, export.id, span, "image/png", {})
