"""A pack as it lies in the studio. It is kept as its author wrote it, so it may have errors."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.responses import RedirectResponse

from parlour.core import Game, Json, Pack
from parlour.host.refusals import NotAllowed
from parlour.packs import Draft, PackFormat, Table
from parlour.packs.export import deck_lists
from parlour.packs.format import format_of
from parlour.packs.manuscript import Manuscript, Page
from parlour.web.home import game_named
from parlour.web.site import site_of, visitor_of

KIND = "pack"
STAND_IN = "stand-in"
PACK_PATH = "/studio/{game_id}/{pack_id}"
GONE = "There is no such pack. It may have been deleted, or not be shared."


@dataclass(frozen=True)
class Work:
    game: type[Game]
    manuscript: Manuscript
    id: str | None = None
    name: str = "Our stand-ins"
    mine: bool = False
    shared: bool = False

    @property
    def url(self) -> str:
        return f"/studio/{self.game.id}/{self.id or STAND_IN}"

    @property
    def format(self) -> PackFormat:
        return format_of(self.game)

    @cached_property
    def draft(self) -> Draft:
        return self.format.review(self.manuscript)

    @cached_property
    def pack(self) -> Pack:
        """Raises `PackError` while it has errors."""
        return self.format.publish(self.draft)

    @cached_property
    def lists(self) -> dict[str, str]:
        return deck_lists(self.format, self.manuscript)

    @property
    def takes_decks(self) -> bool:
        return bool(self.format.stand_in_manuscript.lists)

    @property
    def stand_ins(self) -> tuple[str, ...]:
        return tuple(self.draft.stand_ins) if self.draft.errors else self.pack.stand_ins

    def table(self, name: str) -> Table:
        for table in self.format.tables:
            if table.name == name:
                return table
        raise HTTPException(404, f"{self.game.title} has no such table.")

    def page(self, table: str) -> Page:
        return self.format.page(self.manuscript, table)

    def own_page(self, table: str) -> Page:
        return self.format.own_page(self.manuscript, table)

    def to_json(self) -> Json:
        """Tables are opened with `pack`, which is None while there are errors."""
        return {
            "manuscript": self.manuscript.to_json(),
            "pack": None if self.draft.errors else self.pack.to_json(),
        }


def visible_work(request: Request, game_id: str, pack_id: str) -> Work:
    game, visitor = game_named(game_id), visitor_of(request)
    format_of(game)
    if pack_id == STAND_IN:
        return Work(game, Manuscript())
    found = site_of(request).belongings.open(visitor, KIND, pack_id)
    if found is None or found[0].game != game_id:
        raise HTTPException(404, GONE)
    label, content = found
    manuscript = Manuscript.from_json(content["manuscript"])
    return Work(game, manuscript, label.id, label.name, label.owner == visitor, label.shared)


Visible = Annotated[Work, Depends(visible_work)]


def own_work(work: Visible) -> Work:
    if not work.mine:
        raise NotAllowed("This pack is not yours to change. Make a copy of it first.")
    return work


Own = Annotated[Work, Depends(own_work)]


def keep(request: Request, work: Work) -> Work:
    """Saves it as a new pack of the visitor's."""
    id = site_of(request).belongings.add(visitor_of(request), KIND, work.game.id, work.name, work.to_json())
    return replace(work, id=id, mine=True, shared=False)


def revise(request: Request, work: Work, edit: Callable[[Work], object]) -> None:
    """Lets `edit` change the manuscript of the latest version, and saves that."""

    def edited(content: Json) -> Json:
        latest = replace(work, manuscript=Manuscript.from_json(content["manuscript"]))
        edit(latest)
        return replace(latest).to_json()  # A new one has nothing cached from before the edit.

    if not site_of(request).belongings.revise(visitor_of(request), str(work.id), edited):
        raise HTTPException(404, GONE)


def back_to(work: Work, place: str = "") -> RedirectResponse:
    return RedirectResponse(work.url + place, 303)
