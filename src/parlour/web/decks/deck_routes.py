"""A visitor's decks: listing, opening, saving, sharing, downloading and deleting them."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from pydantic import BaseModel

from parlour.core import BadInput, Json, registry
from parlour.core.decks import Deck
from parlour.packs.decks import write_list
from parlour.studio.edits import fingerprint
from parlour.tables.errors import NotAllowed, NotNow
from parlour.web.decks.builder_routes import UnsavedDeck
from parlour.web.decks.catalogue import HIGHEST_COST, Catalogue, catalogue_for, game_with_decks
from parlour.web.http.hand_over import MayBeHeavy, expect_work
from parlour.web.http.responses import attachment, page
from parlour.web.http.site import public_url, site_of, visitor_of
from parlour.web.studio import access
from parlour.web.studio.pack_routes import short_name

router = APIRouter(route_class=MayBeHeavy, include_in_schema=False, prefix="/decks")

KIND = "deck"
DECK_PATH = "/{game_id}/{deck_id}"
UNNAMED = "My deck"
GONE = "There is no such deck. It may have been deleted, or not be shared."
CHANGED_MEANWHILE = (
    "This deck was changed somewhere else after you opened it. Save yours as a copy, under More."
)


@dataclass(frozen=True)
class OpenDeck:
    """A deck as the builder first shows it. It has an id once it has been saved."""

    name: str = UNNAMED
    cards: Deck = field(default_factory=dict)
    pack: str = ""
    id: str = ""
    mine: bool = True
    shared: bool = False

    @property
    def was(self) -> str:
        return fingerprint(self.cards)


class Saving(UnsavedDeck):
    was: str = ""

    def content(self) -> Json:
        return {"cards": self.cards, "pack": self.pack}


class Sharing(BaseModel):
    shared: bool


def visible_deck(request: Request, game_id: str, deck_id: str) -> OpenDeck:
    visitor = visitor_of(request)
    found = site_of(request).saved_items.open(visitor, KIND, deck_id)
    if found is None or found[0].game != game_id:
        raise HTTPException(404, GONE)
    label, content = found
    return OpenDeck(
        label.name, content["cards"], content["pack"], label.id, label.owner == visitor, label.shared
    )


Visible = Annotated[OpenDeck, Depends(visible_deck)]


def own_deck(deck: Visible) -> OpenDeck:
    if not deck.mine:
        raise NotAllowed("This deck is not yours to change. Save a copy of it first.")
    return deck


Own = Annotated[OpenDeck, Depends(own_deck)]


@router.get("")
def shelf(request: Request) -> HTMLResponse:
    saved_items, visitor = site_of(request).saved_items, visitor_of(request)
    games = [game for game in registry.game_types().values() if game.takes_decks()]
    return page(
        "decks/shelf.html",
        games=games,
        catalogues={game.id: catalogue_for(request, game.id, "") for game in games},
        decks=saved_items.owned(visitor, KIND),
        packs=saved_items.owned(visitor, access.KIND),
    )


def builder_page(
    request: Request, game_id: str, deck: OpenDeck, catalogue: Catalogue, pack: str, problem: str = ""
) -> HTMLResponse:
    """`pack` is the one whose cards are shown, which is the deck's own unless that cannot be opened."""
    saved_items, visitor = site_of(request).saved_items, visitor_of(request)
    label = saved_items.label(visitor, access.KIND, pack) if pack else None
    packs = [*saved_items.owned(visitor, access.KIND, game_id), *filter(None, [label])]
    expect_work(request, game_id)
    return page(
        "decks/builder.html",
        game=game_with_decks(game_id),
        deck=deck,
        catalogue=catalogue,
        pack=pack,
        pack_label=label,
        pack_is_private=label is not None and not label.shared,
        packs={"": "Our stand-ins"}
        | {each.ref: each.name + (f", version {each.version}" if each.earlier else "") for each in packs},
        links=public_url(request, f"/decks/{game_id}/"),
        highest_cost=HIGHEST_COST,
        problem=problem,
    )


@router.get("/{game_id}")
def start(request: Request, game_id: str, pack: str = "", starter: str = "") -> HTMLResponse:
    catalogue, deck = catalogue_for(request, game_id, pack), OpenDeck(pack=pack)
    if starter:
        name = str(catalogue.rules.settle(starter))
        deck = OpenDeck(short_name(f"My {name}", UNNAMED), catalogue.rules.starters[name], pack)
    return builder_page(request, game_id, deck, catalogue, pack)


@router.get(DECK_PATH)
def open_deck(request: Request, game_id: str, deck: Visible, pack: str | None = None) -> HTMLResponse:
    pack = deck.pack if pack is None else pack
    try:
        return builder_page(request, game_id, deck, catalogue_for(request, game_id, pack), pack)
    except BadInput as error:
        problem = f"This deck is shown with our stand-ins, since its pack cannot be opened. {error}"
        return builder_page(request, game_id, deck, catalogue_for(request, game_id, ""), "", problem)


@router.post("/{game_id}")
def save_new(request: Request, game_id: str, saving: Saving) -> Json:
    game, name = game_with_decks(game_id), short_name(saving.name, UNNAMED)
    id = site_of(request).saved_items.add(visitor_of(request), KIND, game.id, name, saving.content())
    return {"id": id, "name": name, "was": fingerprint(saving.cards)}


@router.post(DECK_PATH)
def save(request: Request, deck: Own, saving: Saving) -> Json:
    saved_items, visitor, name = (
        site_of(request).saved_items,
        visitor_of(request),
        short_name(saving.name, UNNAMED),
    )

    def replace_unless_changed(stored: Json) -> Json:
        if fingerprint(stored["cards"]) not in (saving.was, fingerprint(saving.cards)):
            raise NotNow(CHANGED_MEANWHILE)
        return saving.content()

    if not (
        saved_items.revise(visitor, deck.id, replace_unless_changed)
        and saved_items.change(visitor, deck.id, name)
    ):
        raise HTTPException(404, GONE)
    return {"id": deck.id, "name": name, "was": fingerprint(saving.cards)}


@router.post(DECK_PATH + "/share")
def share(request: Request, deck: Own, sharing: Sharing) -> Json:
    site_of(request).saved_items.change(visitor_of(request), deck.id, shared=sharing.shared)
    return {"shared": sharing.shared}


@router.get(DECK_PATH + "/download")
def download(deck: Visible) -> Response:
    return attachment(write_list(deck.cards, deck.name).encode(), f"{deck.name}.txt")


@router.post(DECK_PATH + "/delete")
def delete(request: Request, deck: Own) -> RedirectResponse:
    site_of(request).saved_items.delete(visitor_of(request), deck.id)
    return RedirectResponse("/decks", 303)
