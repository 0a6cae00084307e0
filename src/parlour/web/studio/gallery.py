"""A pack's page: its problems, its reports and its pieces."""

import math
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from parlour.packs import Row, Table
from parlour.packs.cells import key
from parlour.packs.files import DECKS
from parlour.web.lobby import deck_choices
from parlour.web.site import public_url, site_of, visitor_of
from parlour.web.studio import mending
from parlour.web.studio.easel import Sketches
from parlour.web.studio.work import PACK_PATH, Visible, Work
from parlour.web.templates import page

router = APIRouter(include_in_schema=False)

PAGE_SIZE = 120
MOST_PROBLEMS_SHOWN = 300
BOTS = ("medium", "easy", "random")


@dataclass(frozen=True)
class Selection:
    """One page of the rows of a table that hold some words."""

    table: Table
    words: str
    rows: list[Row]
    page: int
    pages: int

    @classmethod
    def of(cls, work: Work, table: Table, words: str, page: int) -> "Selection":
        grid, wanted = work.page(table.name).grid, [key(word) for word in words.split()]
        rows = work.draft.tables[table.name]
        if wanted:
            rows = [
                row for row in rows if all(word in key(" ".join(grid[row.number - 1])) for word in wanted)
            ]
        pages = max(math.ceil(len(rows) / PAGE_SIZE), 1)
        page = min(max(page, 1), pages)
        return cls(table, words, rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE], page, pages)

    def link(self, page: int) -> str:
        return "?" + urlencode({"table": self.table.name, "q": self.words, "page": page}) + "#pieces"


def place_of(work: Work, table: str, number: int) -> str:
    """What to add to a pack's address to show a row."""
    before = sum(each < number for each in work.page(table).numbers())
    return f"?{urlencode({'table': table, 'page': before // PAGE_SIZE + 1})}#row-{number}"


def gallery_page(
    request: Request, work: Work, table: str = "", words: str = "", number: int = 1, problem: str = ""
) -> HTMLResponse:
    site, visitor, draft = site_of(request), visitor_of(request), work.draft
    tables = sorted(work.format.tables, key=lambda each: each.size is None)
    shows_decks = table == DECKS and work.takes_decks
    return page(
        "studio/gallery.html",
        status=422 if problem else 200,
        problem=problem,
        work=work,
        game=work.game,
        tables=tables,
        shown=None if shows_decks else Selection.of(work, work.table(table or tables[0].name), words, number),
        sketches=Sketches(work.game, draft),
        errors=mending.mends(work, draft.errors[:MOST_PROBLEMS_SHOWN]),
        warnings=mending.mends(work, draft.warnings[:MOST_PROBLEMS_SHOWN]),
        most_shown=MOST_PROBLEMS_SHOWN,
        row_url=partial(mending.row_url, work),
        list_url=partial(mending.list_url, work),
        link=public_url(request, work.url),
        reports=site.simulator.store.of_pack(visitor, work.game.id, work.id),
        decks={} if draft.errors else deck_choices(site, visitor, work.game(None, work.pack)),
        bots=BOTS,
        limits=site.settings.limits,
    )


@router.get(PACK_PATH)
def gallery(request: Request, work: Visible, table: str = "", q: str = "", page: int = 1) -> HTMLResponse:
    return gallery_page(request, work, table, q, page)
