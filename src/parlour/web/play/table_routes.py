"""A table's page, and what can be done to the table as a whole."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import Json
from parlour.rendering.templates import render
from parlour.tables import seating
from parlour.tables.errors import NotAllowed
from parlour.web.http.responses import go_to, page
from parlour.web.http.site import public_url, site_of, visitor_of
from parlour.web.lobby.waiting_routes import lobby_page
from parlour.web.play.frames import FrameContext, Viewpoint, draw
from parlour.web.play.updates import Shown, Since, missed_entries

router = APIRouter(include_in_schema=False, prefix="/t/{table_id}")


@router.get("")
def show(request: Request, table_id: str, since: Since = "now") -> HTMLResponse:
    table, visitor = site_of(request).host.get(table_id), visitor_of(request)
    if table.head.status == "lobby":
        return lobby_page(request, table)
    table = site_of(request).host.arrive(table, visitor)
    viewpoint, is_host = Viewpoint.of(table, visitor, None), table.head.host == visitor
    if missed := missed_entries(table, Shown(viewpoint, since), viewpoint):
        scene, around = missed[0].scenes[0], FrameContext.passing(table, viewpoint, is_host)
    else:
        scene = table.entry(table.latest_for(viewpoint.seat)).scenes[-1]
        around = FrameContext.present(table, viewpoint, is_host)
    frame = draw(scene.state, viewpoint.viewer, around, scene.shown_to(viewpoint.viewer))
    can_chat = bool(table.head.seats_of(visitor))
    return page("table/page.html", table=table, game=type(table.game), frame=frame, can_chat=can_chat)


@router.get("/invitation")
def invitation(request: Request, table_id: str) -> Json:
    link = public_url(request, f"/t/{site_of(request).host.get(table_id).id}")
    return {"html": render("table/link.html", link=link, private=False)}


@router.get("/seat")
def offer_seat(request: Request, table_id: str, of: int | None = None) -> HTMLResponse:
    """The link's secret follows a `#`, so it reaches no log. The page posts it once the person agrees."""
    table = site_of(request).host.get(table_id)
    name = dict(enumerate(table.head.names)).get(-1 if of is None else of)
    return page("take-seat.html", table=table, game=type(table.game), name=name)


@router.post("/seat")
def take_seat(request: Request, table_id: str, link: Annotated[str, Form()] = "") -> RedirectResponse:
    site_of(request).host.change(table_id, lambda table: seating.move_seat(table, link, visitor_of(request)))
    return go_to(table_id)


@router.post("/uncover")
def uncover(request: Request, table_id: str) -> None:
    """Somebody at this device has read that it gained or lost a seat."""
    host, visitor = site_of(request).host, visitor_of(request)
    if visitor in host.get(table_id).head.device_news:
        host.change(table_id, lambda table: seating.uncover(table, visitor))


@router.post("/rematch")
def rematch(request: Request, table_id: str) -> RedirectResponse:
    host = site_of(request).host
    if not host.get(table_id).head.seats_of(visitor_of(request)):
        raise NotAllowed("Only those who played can ask for a rematch.")
    return go_to(host.rematch(table_id, visitor_of(request)), from_the_deal=True)


@router.post("/delete")
def delete(request: Request, table_id: str) -> RedirectResponse:
    site = site_of(request)
    seating.require_host(site.host.get(table_id).head, visitor_of(request))
    site.host.tables.delete(table_id)
    site.table_gone(table_id)
    return RedirectResponse("/", 303)
