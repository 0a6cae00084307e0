"""Editing the deck lists that come with a pack."""

from dataclasses import replace
from pathlib import PurePosixPath
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput, Json
from parlour.packs import Problem
from parlour.packs.files import DECKS
from parlour.web.lobby import Fields
from parlour.web.studio import edits
from parlour.web.studio.mending import concerns_list, list_url
from parlour.web.studio.rows import MOST_NOTES
from parlour.web.studio.work import PACK_PATH, Own, Work, back_to, revise
from parlour.web.templates import page

router = APIRouter(include_in_schema=False)


def list_named(work: Own, file: str = "") -> str:
    """Empty for a list that is to be added."""
    if not work.takes_decks or (file and file not in work.lists):
        raise HTTPException(404, "There is no such deck list.")
    return file


ListName = Annotated[str, Depends(list_named)]


def list_preview(work: Work, file_name: str) -> Json:
    def note(problem: Problem) -> Json:
        return {"kind": "error", "text": str(problem).removeprefix(file_name).lstrip(",: ")}

    notes = [note(problem) for problem in work.draft.errors if concerns_list(problem, file_name)]
    if (deck := work.draft.decks.get(PurePosixPath(file_name).stem)) is not None:
        notes.append({"kind": "fine", "text": f"A legal deck of {sum(deck.values())} cards."})
    return {"piece": None, "notes": {"list": notes[:MOST_NOTES]}}


def list_page(work: Work, file_name: str, fields: Fields | None = None, problem: str = "") -> HTMLResponse:
    saved = work.lists.get(file_name, "")
    return page(
        "studio/list.html",
        status=422 if problem else 200,
        problem=problem,
        work=work,
        file_name=file_name,
        url=list_url(work, file_name),
        fields={"name": PurePosixPath(file_name).stem, "list": saved} | (fields or {}),
        was=edits.fingerprint(saved),
    )


@router.get(PACK_PATH + "/list")
def edit_list(work: Own, file_name: ListName) -> HTMLResponse:
    return list_page(work, file_name)


@router.post(PACK_PATH + "/list/preview")
def preview_list(work: Own, file_name: ListName, fields: Fields) -> Json:
    file_name = edits.write_list(work, file_name, fields)
    return list_preview(replace(work), file_name)


@router.post(PACK_PATH + "/list", response_model=None)
def save_list(
    request: Request, work: Own, file_name: ListName, fields: Fields
) -> RedirectResponse | HTMLResponse:
    def save(latest: Work) -> None:
        edits.require_unchanged(latest.lists.get(file_name, ""), fields)
        if "delete" in fields:
            latest.manuscript.lists = {name: text for name, text in latest.lists.items() if name != file_name}
        else:
            edits.write_list(latest, file_name, fields)

    try:
        revise(request, work, save)
    except BadInput as error:
        return list_page(work, file_name, fields, str(error))
    return back_to(work, f"?table={DECKS}#pieces")
