"""Finding the pack that a request names, checking who may see or change it, and saving it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from typing import Annotated

from cachetools import LRUCache
from fastapi import Depends, HTTPException, Request
from fastapi.responses import RedirectResponse

from parlour.core import Json
from parlour.packs.format import format_of
from parlour.packs.pictures import PREFIX
from parlour.packs.raw_pack import RawPack
from parlour.store.room import NoRoom
from parlour.store.saved_items import PACK, SavedItem, ref_of
from parlour.store.versions import SUMMARY_LINES, Revision
from parlour.studio.diff import Diff
from parlour.studio.studio_pack import STAND_IN, StudioPack
from parlour.tables.errors import NotAllowed
from parlour.web.http.hand_over import leave_to_worker
from parlour.web.http.site import game_named, site_of, visitor_of

KIND = PACK
PACK_PATH = "/studio/{game_id}/{pack_id}"
GONE = "There is no such pack. It may have been deleted, or not be shared."
ROWS_KEPT = 40_000


def weight(version: tuple[float, StudioPack]) -> int:
    rows = sum(len(page.grid) for page in version[1].raw.pages.values())
    return min(max(rows, ROWS_KEPT // 20), ROWS_KEPT // 2)


opened: LRUCache[tuple[str, bool, bool], tuple[float, StudioPack]] = LRUCache(ROWS_KEPT, weight)
"""A worker's last packs, as owners, co-designers and others see them, with all that has been worked out about each."""


@cache
def stand_in_of(game_id: str) -> StudioPack:
    return StudioPack(game_named(game_id), RawPack())


def label_of(request: Request, game_id: str, pack_id: str) -> SavedItem | None:
    """None for the stand-in."""
    format_of(game_named(game_id))
    if pack_id == STAND_IN:
        return None
    label = site_of(request).saved_items.label(visitor_of(request), KIND, pack_id)
    if label is None or label.game != game_id:
        raise HTTPException(404, GONE)
    return label


def labelled(request: Request, label: SavedItem, raw: RawPack) -> StudioPack:
    return StudioPack(
        game_named(label.game),
        raw,
        label.id,
        label.name,
        mine=label.editable and not label.earlier,
        shared=label.shared,
        version=label.version,
        earlier=label.earlier,
        designer=label.editable,
        owner=label.owner == visitor_of(request),
    )


def unopened_pack(request: Request, game_id: str, pack_id: str) -> StudioPack:
    """It has none of its content."""
    label = label_of(request, game_id, pack_id)
    return labelled(request, label, RawPack()) if label else stand_in_of(game_id)


def pack_to_show(request: Request, game_id: str, pack_id: str) -> StudioPack:
    """Later requests get the same object, so it must not be changed."""
    if (label := label_of(request, game_id, pack_id)) is None:
        return stand_in_of(game_id)
    leave_to_worker(request)
    key = label.ref, label.editable, label.owner == visitor_of(request)
    if key not in opened or opened[key][0] != label.updated_at:
        if (content := site_of(request).saved_items.content(label)) is None:
            raise HTTPException(404, GONE)
        opened[key] = label.updated_at, labelled(request, label, RawPack.from_json(content["manuscript"]))
    return opened[key][1]


def visible_pack(request: Request, game_id: str, pack_id: str) -> StudioPack:
    """A POST gets a copy, which it may edit."""
    leave_to_worker(request)
    shown = pack_to_show(request, game_id, pack_id)
    return shown if request.method == "GET" else replace(shown, raw=shown.raw.copy())


def version_of(request: Request, studio_pack: StudioPack, number: int) -> StudioPack:
    return pack_to_show(request, studio_pack.game.id, ref_of(str(studio_pack.id), number))


def finished_pack(request: Request, studio_pack: Annotated[StudioPack, Depends(unopened_pack)]) -> StudioPack:
    """For a use that takes its version's number out of the studio, after which that version never changes."""
    leave_to_worker(request)
    if studio_pack.id is None:
        return studio_pack
    if (label := site_of(request).saved_items.finished(visitor_of(request), studio_pack.ref)) is None:
        raise HTTPException(404, GONE)
    return version_of(request, studio_pack, label.version)


Finished = Annotated[StudioPack, Depends(finished_pack)]
Unopened = Annotated[StudioPack, Depends(unopened_pack)]
Shown = Annotated[StudioPack, Depends(pack_to_show)]
Visible = Annotated[StudioPack, Depends(visible_pack)]


def own_unopened_pack(studio_pack: Unopened) -> StudioPack:
    if studio_pack.designer and studio_pack.earlier:
        raise NotAllowed("An earlier version cannot be changed. Go back to it first, under Versions.")
    if not studio_pack.mine:
        raise NotAllowed(
            "Only a pack's designers can change it, or see its versions and playtests. "
            "Make a copy of it to have one of your own."
        )
    return studio_pack


OwnUnopened = Annotated[StudioPack, Depends(own_unopened_pack)]


def owned_pack(studio_pack: OwnUnopened) -> StudioPack:
    if not studio_pack.owner:
        raise NotAllowed("Only the pack's owner can do that.")
    return studio_pack


Owned = Annotated[StudioPack, Depends(owned_pack)]


def own_pack(_: OwnUnopened, studio_pack: Visible) -> StudioPack:
    return studio_pack


Own = Annotated[StudioPack, Depends(own_pack)]


def keep(request: Request, studio_pack: StudioPack, origin: str) -> StudioPack:
    """Saves it as version 1 of a new pack of the visitor's. One with errors takes their mends."""
    revision = Revision([origin], finished=not studio_pack.checked.errors)
    add = partial(
        site_of(request).saved_items.add, visitor_of(request), KIND, studio_pack.game.id, studio_pack.name
    )
    try:
        id = add(studio_pack.to_json(), revision)
    except NoRoom:  # It may fit without its print copies.
        studio_pack.raw.print_copies.clear()
        id = add(studio_pack.to_json(), revision)
    return unopened_pack(request, studio_pack.game.id, id)


def revise(
    request: Request, studio_pack: StudioPack, edit: Callable[[StudioPack], object], origin: str = ""
) -> str:
    """Lets `edit` change the raw pack of the latest version, and saves that.

    A change with an `origin`, such as an upload, is a version of its own.
    Returns what the next page should say of it: "broken" for new errors, "decks" if one of ours was dropped.
    """
    notice, shown = "", pack_to_show(request, studio_pack.game.id, str(studio_pack.id))

    revision = Revision(apart=bool(origin))

    def edited(content: Json, is_short_of_room: bool = False) -> Json:
        nonlocal notice
        latest = replace(studio_pack, raw=RawPack.from_json(content["manuscript"]))
        before = shown if shown.raw == latest.raw else replace(latest, raw=latest.raw.copy())
        edit(latest)
        if is_short_of_room:  # It keeps only the print copies that are stored already.
            copies = latest.raw.print_copies.items()
            latest.raw.print_copies = {small: url for small, url in copies if not url.startswith(PREFIX)}
        saved = replace(latest)  # A new one has nothing cached from before the edit.
        if set(saved.checked.errors) - set(before.checked.errors):
            notice = "broken"
        elif set(saved.checked.dropped_lists) - set(before.checked.dropped_lists):
            notice = "decks"
        revision.summary = (
            [origin] if origin else list(islice(Diff(before, saved).headlines(), SUMMARY_LINES))
        )
        revision.finished = bool(origin) and not saved.checked.errors
        return saved.to_json()

    save = partial(site_of(request).saved_items.revise, visitor_of(request), str(studio_pack.id))
    try:
        is_saved = save(edited, revision)
    except NoRoom:
        is_saved = save(partial(edited, is_short_of_room=True), revision)
    if not is_saved:
        raise HTTPException(404, GONE)
    return notice


def back_to(studio_pack: StudioPack, place: str = "", notice: str = "") -> RedirectResponse:
    address, mark, fragment = (studio_pack.url + place).partition("#")
    if notice:
        address += f"{'&' if '?' in address else '?'}saved={notice}"
    return RedirectResponse(address + mark + fragment, 303)
