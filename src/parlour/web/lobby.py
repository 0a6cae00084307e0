"""Setting a table up, and filling its seats."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput, Game
from parlour.host import seating
from parlour.host.head import Seat
from parlour.host.table import Table
from parlour.web.home import game_named
from parlour.web.site import Site, public_url, site_of, visitor_of
from parlour.web.templates import duration, page

router = APIRouter(include_in_schema=False)

CLOCKS = {seconds: duration(seconds) for seconds in (30, 120, 600, 86_400, 3 * 86_400)}
LONGEST_CLOCK = 30 * 86_400
QUICK_OPPONENT = "medium"


async def text_fields(request: Request) -> dict[str, str]:
    return {name: value for name, value in (await request.form()).items() if isinstance(value, str)}


Fields = Annotated[dict[str, str], Depends(text_fields)]


def go_to(table_id: str, from_the_deal: bool = False) -> RedirectResponse:
    return RedirectResponse(f"/t/{table_id}" + ("?since=last-move" if from_the_deal else ""), 303)


def whole_number(text: str, what: str, highest: int) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10 and 0 < int(text) <= highest):
        raise BadInput(f'{what} must be a whole number from 1 to {highest}, not "{text}".')
    return int(text)


def deck_choices(site: Site, visitor: str, game: Game) -> dict[str, str]:
    """What a seat may choose as its deck, with each one's label. Empty for a game without decks."""
    rules = game.deck_rules()
    if rules is None:
        return {}
    saved = {deck.id: deck.name for deck in site.belongings.owned(visitor, "deck", game.id)}
    return {"": "Any starter deck", **{name: name for name in rules.starters}, **saved}


@router.post("/play/{game_id}")
def play_now(request: Request, game_id: str, fields: Fields) -> RedirectResponse:
    """One click, against bots. A form may name a saved `pack` or `deck`."""
    site, visitor = site_of(request), visitor_of(request)
    game = site.game(visitor, game_named(game_id).id, None, {"pack": fields.get("pack")})
    seats = [site.host.bot_seat(number, QUICK_OPPONENT) for number in range(game.players)]
    seats[0] = seating.person_seat(
        0, fields.get("name", ""), visitor, site.deck(visitor, game, fields.get("deck"))
    )
    return go_to(site.host.open_table(game, seats, visitor).id, from_the_deal=True)


def setup_page(request: Request, game_id: str, fields: dict[str, str], problem: str = "") -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    packs = {pack.id: pack.name for pack in site.belongings.owned(visitor, "pack", game_id)}
    try:
        game = site.game(visitor, game_named(game_id).id, None, {"pack": fields.get("pack")})
    except BadInput as error:
        game, problem = game_named(game_id)(), problem or str(error)
    if fields.get("pack"):
        packs.setdefault(fields["pack"], "The shared pack")
    return page(
        "setup.html",
        status=422 if problem else 200,
        game=type(game),
        fields=fields,
        problem=problem,
        bots=list(site.host.bots),
        packs=packs,
        decks=deck_choices(site, visitor, game),
        clocks=CLOCKS,
    )


@router.get("/new/{game_id}")
def set_up(request: Request, game_id: str) -> HTMLResponse:
    return setup_page(request, game_id, dict(request.query_params))


@router.post("/new/{game_id}", response_model=None)
def open_table(request: Request, game_id: str, fields: Fields) -> RedirectResponse | HTMLResponse:
    try:
        return go_to(
            table_from(site_of(request), visitor_of(request), game_id, fields).id, from_the_deal=True
        )
    except BadInput as error:
        return setup_page(request, game_id, fields, str(error))


def table_from(site: Site, visitor: str, game_id: str, fields: dict[str, str]) -> Table:
    players = whole_number(fields.get("players", ""), "The number of players", game_named(game_id).sizes[-1])
    options = {
        name.removeprefix("option-"): value for name, value in fields.items() if name.startswith("option-")
    }
    game = site.game(visitor, game_id, players, {**options, "pack": fields.get("pack")})

    def seat(number: int) -> Seat:
        kind = fields.get(f"seat-{number}", "here" if number == 0 else "friend")
        if kind == "friend":
            return Seat()
        deck = site.deck(visitor, game, fields.get(f"deck-{number}"))
        if kind == "here":
            return seating.person_seat(number, fields.get(f"name-{number}", ""), visitor, deck)
        return site.host.bot_seat(number, kind).model_copy(update={"deck": deck})

    clock = whole_number(fields["clock"], "The clock", LONGEST_CLOCK) if fields.get("clock") else None
    return site.host.open_table(
        game, [seat(number) for number in range(players)], visitor, "hints" in fields, clock
    )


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
