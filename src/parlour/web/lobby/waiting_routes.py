"""A table that has not started: its page, and filling or freeing its seats."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput
from parlour.tables import seating
from parlour.tables.table import Table
from parlour.web.http.forms import Fields
from parlour.web.http.responses import go_to, page
from parlour.web.http.site import public_url, site_of, visitor_of
from parlour.web.lobby.setup_routes import deck_choices

router = APIRouter(include_in_schema=False)


def lobby_page(request: Request, table: Table, problem: str = "") -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    return page(
        "lobby.html",
        status=422 if problem else 200,
        table=table,
        game=type(table.game),
        visitor=visitor,
        problem=problem,
        link=public_url(request, f"/t/{table.id}"),
        bots=list(site.host.bots),
        decks=deck_choices(site, visitor, table.game),
    )


@router.post("/t/{table_id}/join", response_model=None)
def join(request: Request, table_id: str, fields: Fields) -> RedirectResponse | HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)

    def sit_down(table: Table) -> None:
        seating.sit_down(
            table, visitor, fields.get("name", ""), site.deck(visitor, table.game, fields.get("deck"))
        )

    try:
        site.host.change(table_id, sit_down)
    except BadInput as error:
        return lobby_page(request, site.host.get(table_id), str(error))
    return go_to(table_id, from_the_deal=True)


@router.post("/t/{table_id}/free-seat")
def free_seat(request: Request, table_id: str, seat: Annotated[int, Form()]) -> RedirectResponse:
    site_of(request).host.change(table_id, lambda table: seating.stand_up(table, seat, visitor_of(request)))
    return go_to(table_id)


@router.post("/t/{table_id}/add-bot")
def add_bot(
    request: Request, table_id: str, seat: Annotated[int, Form(ge=0, lt=7)], level: Annotated[str, Form()]
) -> RedirectResponse:
    host = site_of(request).host

    def fill(table: Table) -> None:
        seating.require_host(table.head, visitor_of(request))
        seating.fill(table, seat, host.bot_seat(seat, level))

    host.change(table_id, fill)
    return go_to(table_id, from_the_deal=True)
