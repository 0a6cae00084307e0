"""What a person does from their seat in a browser. The page learns the result by its WebSocket."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Body, Request

from parlour.core import Json
from parlour.rendering.templates import render
from parlour.store import Message, talk
from parlour.tables import absence, seating, undo, votes
from parlour.tables.errors import NotAllowed
from parlour.tables.head import one_line
from parlour.tables.table import Table
from parlour.web.http.site import public_url, site_of, visitor_of

router = APIRouter(include_in_schema=False, prefix="/t/{table_id}/seats/{seat}")

Result = TypeVar("Result")
Text = Annotated[str, Body(embed=True)]
LONGEST_MESSAGE = 500


def require_holder(visitor: str, table: Table, seat: int) -> Table:
    if seat not in table.head.seats_of(visitor):
        raise NotAllowed("That seat is not yours, or has moved to another device.")
    return table


def change(request: Request, table_id: str, seat: int, edit: Callable[[Table], Result]) -> Result:
    return site_of(request).host.change(
        table_id, lambda table: edit(require_holder(visitor_of(request), table, seat))
    )[1]


@router.post("/answer")
def answer(
    request: Request,
    table_id: str,
    seat: int,
    prompt: Text,
    actions: Annotated[list[str], Body(min_length=1)],
) -> None:
    change(request, table_id, seat, lambda table: table.answer(seat, prompt, actions))


@router.post("/back")
def back(request: Request, table_id: str, seat: int, prompt: Text) -> None:
    change(request, table_id, seat, lambda table: undo.back_out(table, seat, prompt))


@router.post("/undo")
def ask_to_undo(request: Request, table_id: str, seat: int) -> None:
    change(request, table_id, seat, lambda table: votes.ask_to_undo(table, seat))


@router.post("/cover/{absent}")
def cover(request: Request, table_id: str, seat: int, absent: int) -> None:
    present = site_of(request).host.talk.present(table_id)
    change(request, table_id, seat, lambda table: votes.ask_to_cover(table, seat, absent, present))


@router.post("/vote/{agrees}")
def vote(request: Request, table_id: str, seat: int, agrees: bool) -> None:
    change(request, table_id, seat, lambda table: votes.vote(table, seat, agrees))


@router.post("/return")
def come_back(request: Request, table_id: str, seat: int) -> None:
    change(request, table_id, seat, lambda table: absence.come_back(table, seat))


@router.post("/resign")
def resign(request: Request, table_id: str, seat: int) -> None:
    change(request, table_id, seat, lambda table: absence.resign(table, seat))


@router.post("/orders")
def orders(
    request: Request, table_id: str, seat: int, orders: Annotated[dict[str, str], Body(embed=True)]
) -> None:
    change(request, table_id, seat, lambda table: table.set_orders(seat, orders))


@router.post("/link")
def link(request: Request, table_id: str, seat: int) -> Json:
    secret, name = change(
        request, table_id, seat, lambda table: (seating.new_link(table, seat), table.head.names[seat])
    )
    address = public_url(request, f"/t/{table_id}/seat?of={seat}#{secret}")
    return {"html": render("table/link.html", link=address, private=True, name=name)}


@router.post("/hint")
def hint(request: Request, table_id: str, seat: int) -> Json:
    site = site_of(request)
    table = require_holder(visitor_of(request), site.host.get(table_id), seat)
    (action, *then), chance = site.coach.hint(table, seat)
    label = table.game.presenter().board_label(table.state.view(seat), action, table.head.names)
    return {
        "prompt": table.head.prompt_for(seat),
        "action": action,
        "then": then,
        "label": label,
        "chance": chance,
    }


@router.post("/say")
def say(request: Request, table_id: str, seat: int, text: Text) -> None:
    site = site_of(request)
    site.rates.count_message(visitor_of(request))
    require_holder(visitor_of(request), table := site.host.get(table_id), seat)
    site.host.room.require_for_play(table.head.address)
    site.host.talk.say(table_id, Message(seat, one_line(text, LONGEST_MESSAGE, "A message")))
    site.broadcasts.notify(table_id, talk.TOPIC)
