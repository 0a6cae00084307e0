"""After a playtest: what a player tells the pack's designers, of the game or of a piece."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.core import BadInput, Json
from parlour.packs.cells import tidy
from parlour.packs.format import format_of
from parlour.store.comments import LONGEST_COMMENT, MOST_FOR_A_GAME
from parlour.store.database import storable
from parlour.store.playtests import FinishedGame
from parlour.store.saved_items import PACK
from parlour.studio.piece_renderer import PieceRenderer
from parlour.tables.errors import NotAllowed, NotNow, TooMuch
from parlour.tables.table import Table
from parlour.web.http.errors import status_and_message
from parlour.web.http.responses import page
from parlour.web.http.site import site_of, visitor_of

router = APIRouter(include_in_schema=False, prefix="/t/{table_id}/comments")

MOST_PIECES = 3000


@dataclass(frozen=True)
class Played:
    """A finished playtest, as one of its players has it."""

    table: Table
    listed: FinishedGame
    name: str

    @cached_property
    def pieces(self) -> dict[str, dict[str, Json]]:
        """Rows by table and title. Where players bring decks, only the cards that were in those."""
        game = self.table.game
        in_play = game.pieces_in_box(self.table.state) if game.takes_decks() else None
        found = {}
        for table in format_of(type(game)).tables:
            rows = {str(row[table.title_column]): row for row in game.pack.tables.get(table.name, [])}
            titles = sorted([title for title in rows if title in (in_play or ())] or rows, key=str.casefold)
            if table.size and titles:
                found[table.name] = {title: rows[title] for title in titles[:MOST_PIECES]}
        return found

    def about(self, choice: str) -> tuple[str, str]:
        """A choice is a table's name and a place in its list, since a form would change a title's line breaks."""
        name, _, place = choice.rpartition("/")
        titles = {str(number): title for number, title in enumerate(self.pieces.get(name, {}))}
        if choice and place not in titles:
            raise BadInput("That card was not in this game.")
        return (name, titles[place]) if choice else ("", "")


def played_game(request: Request, table_id: str) -> Played:
    host = site_of(request).host
    table = host.get(table_id)
    if not (seats := table.head.seats_of(visitor_of(request))):
        raise NotAllowed("Only those who played this game can comment on it.")
    if table.head.status != "over":
        raise NotNow("Finish the game first.")
    if (listed := host.playtests.at_table(table.id)) is None:
        raise HTTPException(404, "This game was no playtest, or its pack has been deleted.")
    return Played(table, listed, table.head.names_of(seats))


Own = Annotated[Played, Depends(played_game)]


def comments_page(
    request: Request, played: Played, about: str = "", text: str = "", problem: str = "", status: int = 200
) -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    return page(
        "comments.html",
        status=status,
        table=played.table,
        game=type(played.table.game),
        played=played,
        pack=site.saved_items.label(visitor, PACK, played.listed.pack),
        sent=site.host.comments.by_player(played.listed.id, visitor),
        about=about,
        text=storable(text),
        problem=problem,
        longest=LONGEST_COMMENT,
        most=MOST_FOR_A_GAME,
    )


@router.get("")
def show(request: Request, played: Own) -> HTMLResponse:
    return comments_page(request, played)


@router.get("/piece")
def piece(played: Own, about: str) -> Json:
    name, title = played.about(about)
    if not name:
        return {"html": "", "size": None}
    renderer = PieceRenderer(played.table.game)
    return {"html": renderer.front(name, played.pieces[name][title]), "size": renderer.tables[name].size}


@router.post("", response_model=None)
def add(
    request: Request, played: Own, about: Annotated[str, Form()] = "", text: Annotated[str, Form()] = ""
) -> RedirectResponse | HTMLResponse:
    site, visitor, words = site_of(request), visitor_of(request), tidy(storable(text))
    try:
        if not words:
            raise BadInput("Write something first.")
        if len(words) > LONGEST_COMMENT:
            raise BadInput(f"A comment can have {LONGEST_COMMENT:,} characters, and this has {len(words):,}.")
        site.rates.count_message(visitor)
        site.host.comments.add(played.listed, visitor, played.name, played.about(about), words)
    except (BadInput, TooMuch) as error:
        status, problem = status_and_message(error)
        return comments_page(request, played, about, text, problem, status)
    return RedirectResponse(f"/t/{played.table.id}/comments#sent", 303)


@router.post("/{comment_id}/delete")
def delete(request: Request, played: Own, comment_id: str) -> RedirectResponse:
    site_of(request).host.comments.delete(played.listed.pack, comment_id, by=visitor_of(request))
    return RedirectResponse(f"/t/{played.table.id}/comments", 303)
