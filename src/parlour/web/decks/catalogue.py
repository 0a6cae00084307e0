"""The cards that a deck is built from: finding them and drawing them."""

import threading
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any, Literal

from cachetools import LRUCache
from fastapi import HTTPException, Request
from markupsafe import Markup
from pydantic import BaseModel

from parlour.core import BadInput, Game
from parlour.core.decks import Deck, Listing
from parlour.packs.decks import reader_for
from parlour.packs.format import format_of
from parlour.packs.names import identity, searchable
from parlour.studio.piece_renderer import PieceRenderer
from parlour.web.http.hand_over import leave_to_worker
from parlour.web.http.site import game_named, site_of, visitor_of
from parlour.web.studio import access

HIGHEST_COST = 7
"""Dearer cards share its column of the curve, and its filter."""


def cost_step(card: Listing) -> int | None:
    return None if card.cost is None else min(card.cost, HIGHEST_COST)


def by_cost(card: Listing) -> tuple[int, str]:
    return -1 if card.cost is None else card.cost, searchable(card.name)


ORDERS: dict[str, Callable[[Listing], Any]] = {
    "pack": lambda card: 0,
    "name": lambda card: searchable(card.name),
    "cost": by_cost,
}


class Search(BaseModel):
    """An empty field asks for nothing."""

    words: str = ""
    type: str = ""
    tag: str = ""
    cost: str = ""
    order: Literal["pack", "name", "cost"] = "pack"
    in_deck: bool = False

    def admits(self, card: Listing, deck: Collection[str]) -> bool:
        return (
            self.type in ("", card.type)
            and self.tag in ("", *card.tags)
            and self.cost in ("", str(cost_step(card)))
            and (card.name in deck or not self.in_deck)
        )


class Catalogue:
    def __init__(self, game: Game) -> None:
        rules = game.deck_rules()
        assert rules is not None
        self.rules = rules
        self.cards = {card.name: card for card in rules.catalogue}
        self.reader = reader_for(rules)
        self.stand_ins = game.pack.stand_ins
        self.renderer = PieceRenderer(game)
        self.table = next(table for table in format_of(type(game)).tables if table.size)
        self.rows = {row[self.table.title_column]: row for row in game.pack.tables[self.table.name]}
        self.types = list(dict.fromkeys(card.type for card in rules.catalogue))
        self.tags = Counter(tag for card in rules.catalogue for tag in set(card.tags))
        self.index = {
            card.name: " ".join(map(searchable, (card.name, card.type, *card.tags, *card.text.split())))
            for card in rules.catalogue
        }

    def find(self, search: Search, deck: Collection[str] = ()) -> list[Listing]:
        """Cards that have every word. The one of that very name is first, then those with the words in theirs."""
        words = list(filter(None, map(searchable, search.words.split())))
        found = [
            card
            for card in self.cards.values()
            if search.admits(card, deck) and all(word in self.index[card.name] for word in words)
        ]

        typed = identity(search.words)

        def distance(card: Listing) -> tuple[bool, bool, bool]:
            name = self.index[card.name].partition(" ")[0]
            return (
                identity(card.name) != typed,
                name != "".join(words),
                not all(word in name for word in words),
            )

        return sorted(sorted(found, key=ORDERS[search.order]), key=distance)

    def draw(self, name: str) -> Markup:
        return self.renderer.front(self.table.name, self.rows[name])

    def showpieces(self, deck: Deck, count: int) -> list[str]:
        """The dearest cards of a deck, which make its cover."""
        return [card.name for card in sorted(map(self.cards.__getitem__, deck), key=by_cost)[-count:]]


kept: LRUCache[tuple[str, str, float], Catalogue] = LRUCache(8)
keeping = threading.Lock()


def game_with_decks(game_id: str) -> type[Game]:
    game = game_named(game_id)
    if not game.takes_decks():
        raise HTTPException(404, f"Players bring no decks to {game.title}.")
    return game


def catalogue_for(request: Request, game_id: str, pack_id: str) -> Catalogue:
    """Of a pack that the visitor may see, or with no id of the stand-in. Every click asks, so it is kept."""
    site, visitor, game = site_of(request), visitor_of(request), game_with_decks(game_id)
    label = site.saved_items.label(visitor, access.KIND, pack_id) if pack_id else None
    if pack_id and label is None:
        raise BadInput(access.GONE)
    if label:
        leave_to_worker(request)
    version = (game.id, pack_id, label.updated_at if label else 0.0)
    with keeping:
        catalogue = kept.get(version)
    if catalogue is None:
        catalogue = Catalogue(game(None, site.saved_pack(visitor, game.id, pack_id) if pack_id else None))
        with keeping:
            kept[version] = catalogue
    return catalogue
