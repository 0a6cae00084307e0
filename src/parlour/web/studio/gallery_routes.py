"""A pack's page: where it stands, its problems, its reports and its pieces."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from parlour.packs import Row, Table
from parlour.packs.files import DECKS
from parlour.packs.names import searchable
from parlour.store.versions import LONGEST_NOTE
from parlour.studio import look_edits
from parlour.studio.mends import Clash
from parlour.studio.studio_pack import StudioPack
from parlour.web.http.hand_over import MayBeHeavy, expect_work
from parlour.web.http.responses import page
from parlour.web.http.site import public_url, site_of, visitor_of
from parlour.web.lobby.setup_routes import deck_choices
from parlour.web.studio import fixes
from parlour.web.studio.access import PACK_PATH, Shown
from parlour.web.studio.co_designer_routes import invitations
from parlour.web.studio.image_routes import images_panel
from parlour.web.studio.lab_forms import LabForms
from parlour.web.studio.standing import Standing

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

PAGE_SIZE = 120
MOST_PROBLEMS_SHOWN = 300
LOOK_TAB = "look"


@dataclass(frozen=True)
class Selection:
    """One page of the rows of a table that hold some words."""

    table: Table
    words: str
    rows: list[Row]
    page: int
    pages: int

    @classmethod
    def of(cls, studio_pack: StudioPack, table: Table, words: str, page: int) -> "Selection":
        wanted = [searchable(word) for word in words.split()]
        rows = studio_pack.checked.tables[table.name]
        if wanted:
            rows = [
                row
                for row in rows
                if all(word in studio_pack.index[table.name][row.number - 1] for word in wanted)
            ]
        pages = max(math.ceil(len(rows) / PAGE_SIZE), 1)
        page = min(max(page, 1), pages)
        return cls(table, words, rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE], page, pages)

    def link(self, page: int) -> str:
        return "?" + urlencode({"table": self.table.name, "q": self.words, "page": page}) + "#pieces"


def place_of(studio_pack: StudioPack, table: str, number: int) -> str:
    """What to add to a pack's address to show a row."""
    before = sum(each < number for each in studio_pack.page(table).numbers())
    return f"?{urlencode({'table': table, 'page': before // PAGE_SIZE + 1})}#row-{number}"


def look_tab(studio_pack: StudioPack) -> dict[str, object]:
    return {"finder": look_edits.looks_in(studio_pack), "groups": look_edits.frame_groups(studio_pack)}


def gallery_page(
    request: Request,
    studio_pack: StudioPack,
    table: str = "",
    words: str = "",
    number: int = 1,
    problem: str = "",
    clashes: Sequence[Clash] = (),
    saved: str = "",
    section: str = "pieces",
    **more: object,
) -> HTMLResponse:
    """`section` is the template for what stands under the tabs, which `more` is for."""
    site, visitor, checked = site_of(request), visitor_of(request), studio_pack.checked
    tables = sorted(studio_pack.format.tables, key=lambda each: each.size is None)
    shows_decks = table == DECKS and studio_pack.takes_decks
    reports = site.simulator.store.of_pack(visitor, studio_pack.game.id, studio_pack.id)
    stand_by = (
        None
        if checked.is_playable or not studio_pack.id
        else site.saved_items.versions.last_playable(studio_pack.id)
    )
    look = look_tab(studio_pack) if table == LOOK_TAB and studio_pack.format.slots else None
    return page(
        "studio/gallery.html",
        look=look,
        status=422 if problem or clashes else 200,
        clashes=clashes,
        saved=saved,
        problem=problem,
        studio_pack=studio_pack,
        game=studio_pack.game,
        tables=tables,
        shown=None
        if shows_decks or look or section != "pieces"
        else Selection.of(studio_pack, studio_pack.table(table or tables[0].name), words, number),
        sketches=studio_pack.sketches,
        errors=fixes.fixes(studio_pack, checked.errors[:MOST_PROBLEMS_SHOWN]),
        warnings=fixes.fixes(studio_pack, checked.warnings[:MOST_PROBLEMS_SHOWN]),
        most_shown=MOST_PROBLEMS_SHOWN,
        row_url=partial(fixes.row_url, studio_pack),
        list_url=partial(fixes.list_url, studio_pack),
        link=public_url(request, studio_pack.newest_url),
        reports=reports,
        section=section,
        standing=Standing.of(site, studio_pack, reports) if studio_pack.mine else None,
        stand_by=stand_by,
        co_designers=invitations(request, studio_pack) if studio_pack.owner else [],
        longest_note=LONGEST_NOTE,
        decks=deck_choices(site, visitor, studio_pack.usual_game) if checked.is_playable else {},
        images=images_panel(request, studio_pack),
        lab=LabForms(site, visitor, studio_pack, studio_pack.usual_game) if checked.is_playable else None,
        limits=site.settings.limits,
        **more,
    )


@router.get(PACK_PATH)
def gallery(
    request: Request, studio_pack: Shown, table: str = "", q: str = "", page: int = 1, saved: str = ""
) -> HTMLResponse:
    expect_work(request, studio_pack.game.id)
    return gallery_page(request, studio_pack, table, q, page, saved=saved)
