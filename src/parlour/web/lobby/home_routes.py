"""The home page and the rules pages."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from parlour.core import registry
from parlour.core.rulebook import MARKS
from parlour.web.http.responses import page
from parlour.web.http.site import game_named, site_of, visitor_of
from parlour.web.lobby.tickets import Ticket

router = APIRouter(include_in_schema=False)

FINISHED_TABLES_SHOWN = 6


@router.get("/")
def home(request: Request) -> HTMLResponse:
    host, visitor = site_of(request).host, visitor_of(request)
    stored = host.tables.of_visitor(visitor, host.limits.tables_a_visitor + FINISHED_TABLES_SHOWN)
    tickets = [Ticket(each.id, host.opened(each).head, each.updated_at, visitor) for each in stored]
    tickets = [ticket for ticket in tickets if ticket.head.game in registry.game_ids()]
    benches = [ticket for ticket in tickets if ticket.head.trial]
    tickets = [ticket for ticket in tickets if not ticket.head.trial]
    playing = [ticket for ticket in tickets if ticket.head.status != "over"]
    return page(
        "home.html",
        games=registry.game_types().values(),
        playing=sorted(playing, key=lambda ticket: not ticket.is_urgent),
        benches=benches,
        finished=[ticket for ticket in tickets if ticket.head.status == "over"][:FINISHED_TABLES_SHOWN],
    )


@router.get("/rules/{game_id}")
def rules(game_id: str) -> HTMLResponse:
    game = game_named(game_id)
    return page("rules.html", game=game, book=game.rulebook(), marks=MARKS)
