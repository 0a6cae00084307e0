"""A pack's versions: their notes, what changed between two, going back to one and deleting one."""

import difflib
import math
import re
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Path, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup

from parlour.core import BadInput
from parlour.core.pack import HIGHEST_VERSION
from parlour.store.versions import LONGEST_NOTE, MOST_VERSIONS
from parlour.studio.diff import Diff
from parlour.studio.studio_pack import StudioPack
from parlour.tables.head import one_line
from parlour.web.http.hand_over import MayBeHeavy, leave_to_worker
from parlour.web.http.site import site_of
from parlour.web.studio.access import PACK_PATH, Own, Owned, OwnUnopened, back_to, revise, version_of
from parlour.web.studio.gallery_routes import gallery_page

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

VERSION_PATH = PACK_PATH + "/versions/{number}"
GONE = "There is no such version. It may have been deleted."
CHANGES_A_PAGE = 40
MOST_WORDS_MATCHED = 1000  # Matching takes time in proportion to their square.
WORDS = re.compile(r"\w+|\s+|.", re.DOTALL)

Number = Annotated[int, Path(ge=1, le=HIGHEST_VERSION)]


def marked(before: str, after: str) -> Markup:
    """One text, with the words that went struck out and those that came marked."""
    old, new = WORDS.findall(before), WORDS.findall(after)
    matcher = difflib.SequenceMatcher(None, old, new)
    is_close = len(old) + len(new) <= MOST_WORDS_MATCHED and matcher.ratio() > 0.5
    steps = matcher.get_opcodes() if is_close else [("replace", 0, len(old), 0, len(new))]
    parts = []
    for verb, old_start, old_end, new_start, new_end in steps:
        went, came = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        if verb == "equal":
            parts.append(Markup.escape(came))
        else:
            parts += [
                Markup("<{0}>{1}</{0}>").format(*each) for each in (("del", went), ("ins", came)) if each[1]
            ]
    return Markup().join(parts)


@router.get(PACK_PATH + "/versions")
def versions(request: Request, studio_pack: Own, old: int = 0, new: int = 0, page: int = 1) -> HTMLResponse:
    """By default it compares the newest with the one before."""
    numbers = [each.number for each in site_of(request).saved_items.versions.of(str(studio_pack.id))]
    new = new or studio_pack.version
    old = old or next((number for number in numbers if number < new), 0)
    if new not in numbers or (old and old not in numbers):
        raise HTTPException(404, GONE)
    diff = Diff(version_of(request, studio_pack, old), version_of(request, studio_pack, new)) if old else None
    pages = math.ceil(len(diff.rows) / CHANGES_A_PAGE) if diff else 1
    page = max(min(page, pages), 1)
    return gallery_page(
        request,
        studio_pack,
        section="versions",
        diff=diff,
        changes=diff.rows[(page - 1) * CHANGES_A_PAGE : page * CHANGES_A_PAGE] if diff else [],
        page=page,
        pages=pages,
        marked=marked,
        most_versions=MOST_VERSIONS,
    )


@router.post(VERSION_PATH + "/note")
def write_note(
    request: Request,
    studio_pack: OwnUnopened,
    number: Number,
    note: Annotated[str, Form()] = "",
    listed: Annotated[bool, Form()] = False,
) -> RedirectResponse:
    """A version with a note takes no more edits, so the note stays true."""
    site, id = site_of(request), str(studio_pack.id)
    note = one_line(note, LONGEST_NOTE, "A note") if note.strip() else ""
    site.host.room.require(len(note.encode()))
    if not site.saved_items.versions.write_note(id, number, note):
        raise HTTPException(404, GONE)
    if note:
        site.saved_items.versions.finish(id, number)
    return back_to(studio_pack, f"/versions#version-{number}" if listed else "")


@router.post(VERSION_PATH + "/restore")
def restore(request: Request, studio_pack: Own, number: Number) -> RedirectResponse:
    """It becomes the next version, so going back loses nothing."""
    older = version_of(request, studio_pack, number)

    def go_back(latest: StudioPack) -> None:
        vars(latest.raw).update(vars(older.raw.copy()))

    revise(request, studio_pack, go_back, f"Went back to version {number}")
    return back_to(studio_pack)


@router.post(VERSION_PATH + "/delete")
def delete(request: Request, studio_pack: Owned, number: Number) -> RedirectResponse:
    leave_to_worker(request)
    if number >= studio_pack.version:
        raise BadInput("The newest version cannot be deleted. Go back to an earlier one first.")
    site_of(request).saved_items.versions.delete(str(studio_pack.id), number)
    return back_to(studio_pack, "/versions#history")
