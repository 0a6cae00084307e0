"""Setting a table up: Play now, and the form for a table with friends."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput, Game
from parlour.rendering.templates import duration
from parlour.tables import seating
from parlour.tables.head import Playtest, Seat
from parlour.tables.table import Table
from parlour.web.http.forms import Fields, whole_number
from parlour.web.http.hand_over import MayBeHeavy, leave_to_worker
from parlour.web.http.responses import go_to, page
from parlour.web.http.site import Site, game_named, site_of, visitor_of

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False)

CLOCKS = {seconds: duration(seconds) for seconds in (30, 120, 600, 86_400, 3 * 86_400)}
LONGEST_CLOCK = 30 * 86_400
QUICK_OPPONENT = "medium"


def deck_choices(site: Site, visitor: str, game: Game) -> dict[str, str]:
    """What a seat may choose as its deck, with each one's label. Empty for a game without decks."""
    rules = game.deck_rules()
    if rules is None:
        return {}
    saved = {deck.id: deck.name for deck in site.saved_items.owned(visitor, "deck", game.id)}
    return {"": "Any starter deck", **{name: name for name in rules.starters}, **saved}


def playtest_of(site: Site, visitor: str, game: Game, fields: dict[str, str]) -> Playtest | None:
    """Every table that people open on a saved pack is one."""
    label = site.saved_items.label(visitor, "pack", fields["pack"]) if game.pack.version else None
    return Playtest(pack=label.id, name=label.name, version=game.pack.version) if label else None


@router.post("/play/{game_id}")
def play_now(request: Request, game_id: str, fields: Fields) -> RedirectResponse:
    """One click, against bots. A form may name a saved `pack` or `deck`."""
    site, visitor = site_of(request), visitor_of(request)
    game = site.game(visitor, game_named(game_id).id, None, {"pack": fields.get("pack")})
    seats = [site.host.bot_seat(number, QUICK_OPPONENT) for number in range(game.players)]
    seats[0] = seating.person_seat(
        0, fields.get("name", ""), visitor, site.deck(visitor, game, fields.get("deck"))
    )
    table = site.host.open_table(game, seats, visitor, playtest=playtest_of(site, visitor, game, fields))
    return go_to(table.id, from_the_deal=True)


def setup_page(request: Request, game_id: str, fields: dict[str, str], problem: str = "") -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    packs = {pack.id: pack.name for pack in site.saved_items.owned(visitor, "pack", game_id)}
    try:
        game = site.game(visitor, game_named(game_id).id, None, {"pack": fields.get("pack")})
    except BadInput as error:
        game, problem = game_named(game_id)(), problem or str(error)
    playtest = playtest_of(site, visitor, game, fields)
    if fields.get("pack"):
        packs.setdefault(
            fields["pack"], f"{playtest.name}, version {playtest.version}" if playtest else "The shared pack"
        )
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
        playtest=playtest,
    )


@router.get("/new/{game_id}")
def set_up(request: Request, game_id: str) -> HTMLResponse:
    if request.query_params.get("pack"):
        leave_to_worker(request)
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
    seats, playtest = [seat(number) for number in range(players)], playtest_of(site, visitor, game, fields)
    return site.host.open_table(game, seats, visitor, "hints" in fields, clock, playtest=playtest)
