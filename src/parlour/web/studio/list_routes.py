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
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.http.responses import page
from parlour.web.studio.access import PACK_PATH, Own, back_to, revise
from parlour.web.studio.fixes import concerns_list, list_url
from parlour.web.studio.row_routes import DELETED_MEANWHILE, MOST_NOTES, NOT_DELETED

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)


def list_named(studio_pack: Own, file: str = "") -> str:
    """Empty for a list that is to be added."""
    if not studio_pack.takes_decks or (file and file not in studio_pack.lists):
        raise HTTPException(404, "There is no such deck list.")
    return file


ListName = Annotated[str, Depends(list_named)]


def list_preview(studio_pack: StudioPack, file_name: str) -> Json:
    def note(kind: str, problem: Problem) -> Json:
        return {"kind": kind, "text": str(problem).removeprefix(file_name).lstrip(",: ")}

    checked = studio_pack.checked
    notes = [note("error", problem) for problem in checked.errors if concerns_list(problem, file_name)]
    if file_name in checked.dropped_lists:
        notes.append({"kind": "warning", "text": "This stand-in deck does not fit, and would be dropped."})
    if (deck := studio_pack.checked.decks.get(PurePosixPath(file_name).stem)) is not None:
        notes.append({"kind": "fine", "text": f"A legal deck of {sum(deck.values())} cards."})
    notes += [note("warning", problem) for problem in checked.warnings if concerns_list(problem, file_name)]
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
    request: Request, studio_pack: Own, fields: Fields, file: str = ""
) -> RedirectResponse | HTMLResponse:
    if file and studio_pack.takes_decks and file not in studio_pack.lists and "delete" not in fields:
        return list_page(studio_pack, "", fields, DELETED_MEANWHILE)
    file_name = list_named(studio_pack, file)

    def save(latest: StudioPack) -> None:
        edits.require_unchanged(latest.lists.get(file_name, ""), fields)
        if "delete" in fields:
            latest.raw.lists = {name: text for name, text in latest.lists.items() if name != file_name}
        else:
            # What was typed here is in none of the author's files, so no upload may remove it.
            latest.raw.list_sources.pop(edits.write_list(latest, file_name, fields), None)

    try:
        notice = revise(request, studio_pack, save)
    except BadInput as error:
        return list_page(studio_pack, file_name, fields, NOT_DELETED if "delete" in fields else str(error))
    return back_to(studio_pack, f"?table={DECKS}#pieces", notice)
