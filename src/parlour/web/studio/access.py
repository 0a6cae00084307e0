"""Finding the pack that a request names, checking who may see or change it, and saving it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.responses import RedirectResponse

from parlour.core import Json
from parlour.packs.format import format_of
from parlour.packs.raw_pack import RawPack
from parlour.studio.studio_pack import STAND_IN, StudioPack
from parlour.tables.errors import NotAllowed
from parlour.web.http.site import game_named, site_of, visitor_of

KIND = "pack"
PACK_PATH = "/studio/{game_id}/{pack_id}"
GONE = "There is no such pack. It may have been deleted, or not be shared."


def visible_pack(request: Request, game_id: str, pack_id: str) -> StudioPack:
    game, visitor = game_named(game_id), visitor_of(request)
    format_of(game)
    if pack_id == STAND_IN:
        return StudioPack(game, RawPack())
    found = site_of(request).saved_items.open(visitor, KIND, pack_id)
    if found is None or found[0].game != game_id:
        raise HTTPException(404, GONE)
    label, content = found
    raw = RawPack.from_json(content["manuscript"])
    return StudioPack(game, raw, label.id, label.name, label.owner == visitor, label.shared)


Visible = Annotated[StudioPack, Depends(visible_pack)]


def own_pack(studio_pack: Visible) -> StudioPack:
    if not studio_pack.mine:
        raise NotAllowed("This pack is not yours to change. Make a copy of it first.")
    return studio_pack


Own = Annotated[StudioPack, Depends(own_pack)]


def keep(request: Request, studio_pack: StudioPack) -> StudioPack:
    """Saves it as a new pack of the visitor's."""
    id = site_of(request).saved_items.add(
        visitor_of(request), KIND, studio_pack.game.id, studio_pack.name, studio_pack.to_json()
    )
    return replace(studio_pack, id=id, mine=True, shared=False)


def revise(request: Request, studio_pack: StudioPack, edit: Callable[[StudioPack], object]) -> str:
    """Lets `edit` change the raw pack of the latest version, and saves that.

    Returns what the next page should say of it: "broken" for new errors, "decks" if one of ours was dropped.
    """
    notice = ""

    def edited(content: Json) -> Json:
        nonlocal notice
        latest = replace(studio_pack, raw=RawPack.from_json(content["manuscript"]))
        before = replace(latest).checked
        edit(latest)
        saved = replace(latest)  # A new one has nothing cached from before the edit.
        if set(saved.checked.errors) - set(before.errors):
            notice = "broken"
        elif set(saved.checked.dropped_lists) - set(before.dropped_lists):
            notice = "decks"
        return saved.to_json()

    if not site_of(request).saved_items.revise(visitor_of(request), str(studio_pack.id), edited):
        raise HTTPException(404, GONE)
    return notice


def back_to(studio_pack: StudioPack, place: str = "", notice: str = "") -> RedirectResponse:
    address, mark, fragment = (studio_pack.url + place).partition("#")
    if notice:
        address += f"{'&' if '?' in address else '?'}saved={notice}"
    return RedirectResponse(address + mark + fragment, 303)
