"""The JSON routes."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request, Response, Security
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from parlour.store.database import new_id
from parlour.store.room import sender
from parlour.tables import seating
from parlour.tables.admission import programs_at
from parlour.tables.errors import NotAllowed
from parlour.tables.head import hashed
from parlour.tables.table import Table
from parlour.web.http.hand_over import MayBeHeavy
from parlour.web.http.site import site_of, visitor_of
from parlour.web.replay.finding import replayed
from parlour.web.replay.records import download

router = APIRouter()

Bearer = Annotated[
    HTTPAuthorizationCredentials | None,
    Security(
        HTTPBearer(auto_error=False, description="A seat's token. Without one, the caller is a spectator.")
    ),
]


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    seats: list[str] = Field(description='For each seat, "human" or the name of a bot.')
    options: dict[str, Any] | None = Field(None, description="The game's options. Packs and decks go by id.")


class Opened(BaseModel):
    id: str
    tokens: list[str | None] = Field(description="For each seat, its token, or null for a bot.")


class Question(BaseModel):
    id: str
    actions: list[str]


class Standing(BaseModel):
    view: dict[str, Any]
    prompt: Question | None
    over: bool
    winners: list[int]


class Answer(BaseModel):
    prompt: str
    action: str


def standing(table: Table, seat: int | None) -> Standing:
    head, state = table.head, table.entry(table.latest_for(seat)).state if table.head.entries else None
    question = None
    if state is not None and (prompt := head.prompt_for(seat)):
        question = Question(id=prompt, actions=[state.describe(action) for action in state.legal_actions()])
    view = state.view(seat) if state else {}
    return Standing(view=view, prompt=question, over=head.status == "over", winners=head.winners)


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 while the server can read its database and hear other servers, and 503 while it cannot."""
    # Not on the threads that routes share, since those may all be waiting for a locked database.
    await asyncio.to_thread(site_of(request).database.check)
    return {"status": "ok"}


def open_table(request: Request, wanted: NewTable, reply: Response) -> Opened:
    """Sets up a table, which starts at once. The reply's header `Parlour-Host-Token` can delete it."""
    site = site_of(request)
    game = site.game(visitor_of(request), wanted.game, len(wanted.seats), wanted.options or {})
    tokens = [new_id() if kind == "human" else None for kind in wanted.seats]
    seats = [
        seating.person_seat(number, "").model_copy(update={"token": hashed(token)})
        if token
        else site.host.bot_seat(number, wanted.seats[number])
        for number, token in enumerate(tokens)
    ]
    host_token = reply.headers["Parlour-Host-Token"] = new_id()
    table = site.host.open_table(game, seats, programs_at(sender.get()), host_token=hashed(host_token))
    return Opened(id=table.id, tokens=tokens)


router.add_api_route("/api/tables", open_table, methods=["POST"], route_class_override=MayBeHeavy)


@router.delete("/api/tables/{id}", status_code=204)
def delete_table(request: Request, id: str, bearer: Bearer) -> None:
    """Deletes a table, finished or not. It takes the table's `Parlour-Host-Token` as its bearer token."""
    site = site_of(request)
    if bearer is None or site.host.get(id).head.host_token != hashed(bearer.credentials):
        raise NotAllowed("Only the table's Parlour-Host-Token can delete it.")
    site.host.tables.delete(id)
    site.table_gone(id)


@router.get("/api/tables/{id}")
def look(request: Request, id: str, bearer: Bearer) -> Standing:
    """What the caller can see, and what they are asked."""
    table = site_of(request).host.get(id)
    return standing(table, seating.seat_with_token(table.head, bearer.credentials) if bearer else None)


@router.post(
    "/api/tables/{id}/actions",
    response_model=Standing,
    responses={
        409: {"description": "That prompt is stale."},
        422: {"description": "The action is illegal: `detail` says why, and `rule` is the rule's id."},
    },
)
def act(request: Request, id: str, answer: Answer, bearer: Bearer) -> Response:
    """Answers a prompt. The move is saved before the reply."""
    if bearer is None:
        raise HTTPException(
            401, "A spectator cannot act. Send a seat's token.", {"WWW-Authenticate": "Bearer"}
        )

    def play(table: Table) -> int:
        seat = seating.seat_with_token(table.head, bearer.credentials)
        table.answer(seat, answer.prompt, [answer.action])
        return seat

    # Given the model, FastAPI would check it again, and in another thread.
    reply = standing(*site_of(request).host.change(id, play))
    return Response(reply.model_dump_json(), media_type="application/json")


@router.get("/api/tables/{id}/record", responses={409: {"description": "The game is not over."}})
def record(request: Request, id: str) -> StreamingResponse:
    """The whole game with every secret, once it is over."""
    host = site_of(request).host
    played = replayed(request, id).record()
    disposition = f'attachment; filename="{played.game.id}-record.json"'
    return StreamingResponse(
        download(played, host.pictures),
        media_type="application/json",
        headers={"Content-Disposition": disposition},
    )
