"""A visitor's packs: uploading, copying, naming, sharing, downloading, printing and deleting them."""

import io
import threading
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated, Literal

from cachetools import LRUCache, cached
from fastapi import APIRouter, Depends, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.datastructures import UploadFile

from parlour.core import BadInput, registry
from parlour.core.english import counted
from parlour.core.pack import HIGHEST_VERSION
from parlour.packs import PackFormat, cells, export
from parlour.packs.files import belongs
from parlour.packs.format import format_of
from parlour.packs.limits import MEGABYTE, MOST_FILES
from parlour.packs.raw_pack import RawPack
from parlour.store.saved_items import SavedItem, SavedItems
from parlour.studio import printing
from parlour.studio.reprint import changed_since
from parlour.studio.studio_pack import StudioPack
from parlour.studio.uploads import newer_pack, take_upload, uploaded_pack
from parlour.web.http.forms import whole_number
from parlour.web.http.hand_over import MayBeHeavy, expect_work, leave_to_worker
from parlour.web.http.responses import attachment, document, page
from parlour.web.http.site import game_named, site_of, visitor_of
from parlour.web.studio.access import (
    KIND,
    PACK_PATH,
    Finished,
    Own,
    Owned,
    Visible,
    back_to,
    keep,
    revise,
    version_of,
)
from parlour.web.studio.gallery_routes import gallery_page

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

LONGEST_NAME = 60


async def uploaded_files(request: Request) -> AsyncIterator[dict[str, bytes]]:
    """By their paths. A chosen folder sends all that is in it, so what is no part of a pack is left out."""
    leave_to_worker(request)
    async with request.form(max_files=MOST_FILES) as form:
        uploads = [each for each in form.getlist("files") if isinstance(each, UploadFile)]
        sent = [(cells.tidy(upload.filename or ""), await upload.read()) for upload in uploads]
        yield {
            name: data
            for name, data in sent
            if name and ("/" not in name or belongs(name, partial(io.BytesIO, data)))
        }


Files = Annotated[dict[str, bytes], Depends(uploaded_files)]


def short_name(text: str, otherwise: str = "My pack") -> str:
    return " ".join(cells.tidy(text).split())[:LONGEST_NAME] or otherwise


def uploading(files: dict[str, bytes]) -> str:
    """How a version that came from these files is described."""
    return f"Uploaded {next(iter(files)) if len(files) == 1 else counted(len(files), 'file')}"


@cached(LRUCache(10_000), key=lambda _, label: (label.id, label.updated_at), lock=threading.Lock())
def problem_count(saved_items: SavedItems, label: SavedItem) -> int:
    """Each version of a pack is opened once for this, as it may be large."""
    found = saved_items.open(label.owner, KIND, label.id)
    if found is None or found[1]["pack"] is not None:
        return 0
    return len(StudioPack(game_named(label.game), RawPack.from_json(found[1]["manuscript"])).checked.errors)


def shelf_page(request: Request, problem: str = "") -> HTMLResponse:
    site = site_of(request)
    packs = site.saved_items.owned(visitor_of(request), KIND)
    if packs:
        leave_to_worker(request)
    expect_work(request)
    games = registry.game_types().values()
    return page(
        "studio/shelf.html",
        status=422 if problem else 200,
        games=[game for game in games if isinstance(game.pack_format, PackFormat)],
        packs=packs,
        visitor=visitor_of(request),
        comments_on=lambda pack: site.host.comments.waiting(pack.id)[0].total(),
        problems_of=partial(problem_count, site.saved_items),
        megabytes=site.settings.limits.upload_bytes / MEGABYTE,
        problem=problem,
    )


@router.get("/studio")
def shelf(request: Request) -> HTMLResponse:
    return shelf_page(request)


@router.post("/studio/{game_id}", response_model=None)
def upload(request: Request, game_id: str, files: Files) -> RedirectResponse | HTMLResponse:
    game = game_named(game_id)
    try:
        raw = uploaded_pack(format_of(game), files)
        first = PurePosixPath(next(iter(files)))
        name = short_name(first.parts[0] if len(first.parts) > 1 else first.stem)
        return back_to(keep(request, StudioPack(game, raw, name=name), uploading(files)))
    except BadInput as error:
        return shelf_page(request, f"No pack of {game.title} was made. {error}")


@router.post(PACK_PATH + "/upload", response_model=None)
def upload_again(request: Request, studio_pack: Own, files: Files) -> RedirectResponse | HTMLResponse:
    try:
        newer = newer_pack(studio_pack, files)
    except BadInput as error:
        return gallery_page(request, studio_pack, problem=f"Nothing was changed. {error}")
    # A downloaded zip has the small pictures. One that comes back keeps its print copy.
    links = site_of(request).saved_items.linker(str(studio_pack.id)).linked(newer.pictures)
    for title, link in links.items():
        if link in studio_pack.raw.print_copies:
            newer.print_copies.setdefault(newer.pictures[title], studio_pack.raw.print_copies[link])
    revise(request, studio_pack, lambda latest: take_upload(latest, newer, files), uploading(files))
    return back_to(studio_pack)


@router.post(PACK_PATH + "/copy")
def copy(request: Request, studio_pack: Visible) -> RedirectResponse:
    name = f"Copy of {studio_pack.name}" if studio_pack.id else f"My {studio_pack.game.title}"
    origin = (
        f"Copied from version {studio_pack.version} of {studio_pack.name}"
        if studio_pack.id
        else "Copied from our stand-ins"
    )
    return back_to(keep(request, replace(studio_pack, name=short_name(name)), origin))


@router.post(PACK_PATH + "/rename")
def rename(request: Request, studio_pack: Owned, name: Annotated[str, Form()] = "") -> RedirectResponse:
    site_of(request).saved_items.change(visitor_of(request), str(studio_pack.id), name=short_name(name))
    return back_to(studio_pack)


@router.post(PACK_PATH + "/share")
def share(request: Request, studio_pack: Owned, shared: Annotated[bool, Form()]) -> RedirectResponse:
    site_of(request).saved_items.change(visitor_of(request), str(studio_pack.id), shared=shared)
    return back_to(studio_pack, "#share" if shared else "")


@router.post(PACK_PATH + "/delete")
def delete(request: Request, studio_pack: Owned) -> RedirectResponse:
    site_of(request).saved_items.delete(visitor_of(request), str(studio_pack.id))
    return RedirectResponse("/studio", 303)


@router.get(PACK_PATH + "/download.{suffix}")
def download(request: Request, studio_pack: Visible, suffix: Literal["xlsx", "zip"]) -> Response:
    write = export.as_workbook if suffix == "xlsx" else export.as_zip
    raw = studio_pack.raw
    if suffix == "zip":
        raw = replace(raw, pictures=site_of(request).host.pictures.embedded(raw.pictures))
    return attachment(
        write(studio_pack.format, raw),
        f"{studio_pack.name if studio_pack.id else studio_pack.game.id}.{suffix}",
    )


@router.get(PACK_PATH + "/print")
def print_sheets(
    request: Request,
    studio_pack: Finished,
    paper: str = "a4",
    backs: bool = False,
    single: bool = False,
    deck: str = "",
    since: str = "",
) -> HTMLResponse:
    """With `since`, only what somebody who has that version on paper lacks."""
    pack = studio_pack.pack
    game = studio_pack.game(
        None, replace(pack, pictures=site_of(request).host.pictures.embedded(pack.pictures))
    )
    decks = [printing.deck_of(game, site_of(request).deck(visitor_of(request), game, deck))] if deck else []
    title, only = f"{studio_pack.name}, version {studio_pack.version}" if studio_pack.id else "", None
    if since:
        older = version_of(request, studio_pack, whole_number(since, "The version", HIGHEST_VERSION))
        if not older.checked.is_playable:
            raise BadInput(f"Version {older.version} has errors, so it was never printed. Choose another.")
        only = changed_since(older.usual_game, studio_pack.usual_game, decks)
        title += f", changes since {older.version}"
    return document(printing.sheets(game, title, paper, backs, decks, single, only))
