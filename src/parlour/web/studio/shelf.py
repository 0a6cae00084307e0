"""A visitor's packs: uploading, copying, naming, sharing, downloading, printing and deleting them."""

from collections.abc import AsyncIterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.datastructures import UploadFile

from parlour.core import BadInput, Game, registry
from parlour.packs import PackFormat, cells, export
from parlour.packs.files import belongs, open_files
from parlour.packs.format import format_of
from parlour.packs.limits import MEGABYTE, MOST_FILES
from parlour.packs.manuscript import Manuscript
from parlour.web.home import game_named
from parlour.web.site import site_of, visitor_of
from parlour.web.studio import printing
from parlour.web.studio.gallery import gallery_page
from parlour.web.studio.responses import attachment, document
from parlour.web.studio.work import KIND, PACK_PATH, Own, Visible, Work, back_to, keep, revise
from parlour.web.templates import page

router = APIRouter(include_in_schema=False)

LONGEST_NAME = 60


async def uploaded_files(request: Request) -> AsyncIterator[dict[str, bytes]]:
    """By their paths. A chosen folder sends all that is in it, so what is no part of a pack is left out."""
    async with request.form(max_files=MOST_FILES) as form:
        uploads = [each for each in form.getlist("files") if isinstance(each, UploadFile)]
        yield {
            name: await upload.read()
            for upload in uploads
            if (name := cells.tidy(upload.filename or "")) and ("/" not in name or belongs(name))
        }


Files = Annotated[dict[str, bytes], Depends(uploaded_files)]


def transcribed(game: type[Game], files: dict[str, bytes]) -> Manuscript:
    if not files:
        raise BadInput("Choose a workbook, CSV files, a zip or a folder that holds some.")
    return format_of(game).transcribe(
        open_files(files), next(iter(files)) if len(files) == 1 else "These files"
    )


def short_name(text: str, otherwise: str = "My pack") -> str:
    return " ".join(cells.tidy(text).split())[:LONGEST_NAME] or otherwise


def shelf_page(request: Request, problem: str = "") -> HTMLResponse:
    site = site_of(request)
    games = registry.game_types().values()
    return page(
        "studio/shelf.html",
        status=422 if problem else 200,
        games=[game for game in games if isinstance(game.pack_format, PackFormat)],
        packs=site.belongings.owned(visitor_of(request), KIND),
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
        manuscript = transcribed(game, files)
        first = PurePosixPath(next(iter(files)))
        name = short_name(first.parts[0] if len(first.parts) > 1 else first.stem)
        return back_to(keep(request, Work(game, manuscript, name=name)))
    except BadInput as error:
        return shelf_page(request, f"No pack of {game.title} was made. {error}")


@router.post(PACK_PATH + "/upload", response_model=None)
def upload_again(request: Request, work: Own, files: Files) -> RedirectResponse | HTMLResponse:
    try:
        newer = transcribed(work.game, files)
    except BadInput as error:
        return gallery_page(request, work, problem=f"Nothing was changed. {error}")
    revise(request, work, lambda latest: latest.manuscript.absorb(newer))
    return back_to(work)


@router.post(PACK_PATH + "/copy")
def copy(request: Request, work: Visible) -> RedirectResponse:
    name = f"Copy of {work.name}" if work.id else f"My {work.game.title}"
    return back_to(keep(request, replace(work, name=short_name(name))))


@router.post(PACK_PATH + "/rename")
def rename(request: Request, work: Own, name: Annotated[str, Form()] = "") -> RedirectResponse:
    site_of(request).belongings.change(visitor_of(request), str(work.id), name=short_name(name))
    return back_to(work)


@router.post(PACK_PATH + "/share")
def share(request: Request, work: Own, shared: Annotated[bool, Form()]) -> RedirectResponse:
    site_of(request).belongings.change(visitor_of(request), str(work.id), shared=shared)
    return back_to(work, "#share" if shared else "")


@router.post(PACK_PATH + "/delete")
def delete(request: Request, work: Own) -> RedirectResponse:
    site_of(request).belongings.delete(visitor_of(request), str(work.id))
    return RedirectResponse("/studio", 303)


@router.get(PACK_PATH + "/download.{suffix}")
def download(work: Visible, suffix: Literal["xlsx", "zip"]) -> Response:
    write = export.as_workbook if suffix == "xlsx" else export.as_zip
    return attachment(
        write(work.format, work.manuscript), f"{work.name if work.id else work.game.id}.{suffix}"
    )


@router.get(PACK_PATH + "/print")
def print_sheets(
    request: Request,
    work: Visible,
    paper: str = "a4",
    backs: bool = False,
    single: bool = False,
    deck: str = "",
) -> HTMLResponse:
    game = work.game(None, work.pack)
    decks = [printing.deck_of(game, site_of(request).deck(visitor_of(request), game, deck))] if deck else []
    return document(printing.sheets(game, work.name if work.id else "", paper, backs, decks, single))
