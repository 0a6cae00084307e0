"""What the builder's page asks as a deck changes. The page holds the deck, so nothing here is stored."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, UploadFile
from fastapi.responses import HTMLResponse
from pydantic import AfterValidator, BaseModel, Field, NonNegativeInt

from parlour.core import Json
from parlour.core.decks import MOST_COPIES
from parlour.packs import PackError
from parlour.packs.deck_lists.lines import LONGEST_LINE
from parlour.packs.decks import list_text, write_list
from parlour.rendering.templates import render
from parlour.store.database import storable
from parlour.web.decks.catalogue import Search, catalogue_for
from parlour.web.decks.deck_stats import DeckStats
from parlour.web.http.hand_over import MayBeHeavy, leave_to_worker
from parlour.web.http.responses import page

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False, prefix="/decks/{game_id}/bench")

PAGE_SIZE = 30
LATER_DRAWS = 7

Text = Annotated[str, AfterValidator(storable)]
CardName = Annotated[str, Field(min_length=1, max_length=LONGEST_LINE), AfterValidator(storable)]
Copies = Annotated[int, Field(strict=True, ge=1, le=MOST_COPIES)]


class UnsavedDeck(BaseModel):
    """A deck as it stands, legal or not. An empty `pack` is the stand-in."""

    pack: Text = ""
    name: Text = ""
    cards: dict[CardName, Copies] = {}


class Browsing(UnsavedDeck):
    search: Search = Search()
    start: NonNegativeInt = 0


class Pasted(UnsavedDeck):
    text: Text


@router.post("/cards")
def cards(request: Request, game_id: str, asked: Browsing) -> Json:
    catalogue = catalogue_for(request, game_id, asked.pack)
    found = catalogue.find(asked.search, asked.cards)
    shown = found[asked.start : asked.start + PAGE_SIZE]
    html = render("decks/cards.html", game_id=game_id, catalogue=catalogue, cards=shown)
    return {"found": len(found), "html": html}


@router.post("/faces")
def faces(request: Request, game_id: str, asked: UnsavedDeck) -> HTMLResponse:
    catalogue = catalogue_for(request, game_id, asked.pack)
    names = [name for name in asked.cards if name in catalogue.cards][:PAGE_SIZE]
    return page("decks/faces.html", game_id=game_id, catalogue=catalogue, names=names, shown=len(names))


@router.post("/hand")
def hand(request: Request, game_id: str, asked: UnsavedDeck) -> HTMLResponse:
    """A sample hand, and hidden behind it the cards that would be drawn next."""
    catalogue = catalogue_for(request, game_id, asked.pack)
    size = catalogue.rules.hand_size
    names = DeckStats(catalogue, asked.cards).deal(size + LATER_DRAWS)
    return page("decks/faces.html", game_id=game_id, catalogue=catalogue, names=names, shown=size)


@router.post("/check")
def check(request: Request, game_id: str, asked: UnsavedDeck) -> Json:
    stats = DeckStats(catalogue_for(request, game_id, asked.pack), asked.cards)
    return {
        "legal": not stats.faults,
        "html": render("decks/makeup.html", makeup=stats, rules=stats.catalogue.rules),
        "list": write_list(asked.cards, asked.name),
    }


@router.post("/open", dependencies=[Depends(leave_to_worker)])
def open_list(file: UploadFile) -> Json:
    """The text of a list's file, for a page to show before it is read."""
    text, warnings = list_text(storable(file.filename or "The file"), file.file.read())
    return {"text": text, "warnings": list(map(str, warnings))}


@router.post("/read", dependencies=[Depends(leave_to_worker)])
def read(request: Request, game_id: str, asked: Pasted) -> Json:
    try:
        reading = catalogue_for(request, game_id, asked.pack).reader.review(asked.text)
    except PackError as error:
        return {"cards": None, "problems": list(map(str, error.problems))}
    answer: Json = {
        "cards": reading.cards,
        "problems": [] if reading.cards else ["There is no card in this list."],
    }
    return answer | ({"warnings": list(map(str, reading.warnings))} if reading.warnings else {})
