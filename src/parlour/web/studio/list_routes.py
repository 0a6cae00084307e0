"""Editing the deck lists that come with a pack."""

from dataclasses import replace
from pathlib import PurePosixPath
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput, Json
from parlour.packs import Problem
from parlour.packs.files import DECKS
from parlour.studio import edits
from parlour.studio.studio_pack import StudioPack
from parlour.web.http.forms import Fields
from parlour.web.http.responses import page
from parlour.web.studio.access import PACK_PATH, Own, back_to, revise
from parlour.web.studio.fixes import concerns_list, list_url
from parlour.web.studio.row_routes import MOST_NOTES

router = APIRouter(include_in_schema=False)


def list_named(studio_pack: Own, file: str = "") -> str:
    """Empty for a list that is to be added."""
    if not studio_pack.takes_decks or (file and file not in studio_pack.lists):
        raise HTTPException(404, "There is no such deck list.")
    return file


ListName = Annotated[str, Depends(list_named)]


def list_preview(studio_pack: StudioPack, file_name: str) -> Json:
    def note(problem: Problem) -> Json:
        return {"kind": "error", "text": str(problem).removeprefix(file_name).lstrip(",: ")}

    notes = [note(problem) for problem in studio_pack.checked.errors if concerns_list(problem, file_name)]
    if (deck := studio_pack.checked.decks.get(PurePosixPath(file_name).stem)) is not None:
        notes.append({"kind": "fine", "text": f"A legal deck of {sum(deck.values())} cards."})
    return {"piece": None, "notes": {"list": notes[:MOST_NOTES]}}


def list_page(
    studio_pack: StudioPack, file_name: str, fields: Fields | None = None, problem: str = ""
) -> HTMLResponse:
    saved = studio_pack.lists.get(file_name, "")
    return page(
        "studio/list.html",
        status=422 if problem else 200,
        problem=problem,
        studio_pack=studio_pack,
        file_name=file_name,
        url=list_url(studio_pack, file_name),
        fields={"name": PurePosixPath(file_name).stem, "list": saved} | (fields or {}),
        was=edits.fingerprint(saved),
    )


@router.get(PACK_PATH + "/list")
def edit_list(studio_pack: Own, file_name: ListName) -> HTMLResponse:
    return list_page(studio_pack, file_name)


@router.post(PACK_PATH + "/list/preview")
def preview_list(studio_pack: Own, file_name: ListName, fields: Fields) -> Json:
    file_name = edits.write_list(studio_pack, file_name, fields)
    return list_preview(replace(studio_pack), file_name)


@router.post(PACK_PATH + "/list", response_model=None)
def save_list(
    request: Request, studio_pack: Own, file_name: ListName, fields: Fields
) -> RedirectResponse | HTMLResponse:
    def save(latest: StudioPack) -> None:
        edits.require_unchanged(latest.lists.get(file_name, ""), fields)
        if "delete" in fields:
            latest.raw.lists = {name: text for name, text in latest.lists.items() if name != file_name}
        else:
            edits.write_list(latest, file_name, fields)

    try:
        revise(request, studio_pack, save)
    except BadInput as error:
        return list_page(studio_pack, file_name, fields, str(error))
    return back_to(studio_pack, f"?table={DECKS}#pieces")
