"""What a deck is made of, and whether it can be played."""

import random
from collections import Counter

from parlour.core.decks import Deck, Listing
from parlour.web.decks.catalogue import HIGHEST_COST, Catalogue, by_cost, cost_step

COMMONEST_TAGS = 8


class DeckStats:
    def __init__(self, catalogue: Catalogue, deck: Deck) -> None:
        self.catalogue = catalogue
        self.deck = deck
        self.size = sum(deck.values())
        self.cards = sorted((catalogue.cards[name] for name in deck if name in catalogue.cards), key=by_cost)
        self.strangers = [name for name in deck if name not in catalogue.cards]
        self.faults = catalogue.rules.faults(deck)
        self.advice = catalogue.rules.advice(deck)

    def copies(self, cards: list[Listing]) -> int:
        return sum(self.deck[card.name] for card in cards)

    def by_type(self) -> dict[str, list[Listing]]:
        groups = {kind: [card for card in self.cards if card.type == kind] for kind in self.catalogue.types}
        return {kind: cards for kind, cards in groups.items() if cards}

    def curve(self) -> list[int]:
        """How many cards there are at each cost."""
        steps = range(HIGHEST_COST + 1)
        return [self.copies([card for card in self.cards if cost_step(card) == step]) for step in steps]

    def mean_cost(self) -> float | None:
        costed = sum(self.curve())
        return (
            sum((card.cost or 0) * self.deck[card.name] for card in self.cards) / costed if costed else None
        )

    def tags(self) -> list[tuple[str, int]]:
        counts: Counter[str] = Counter()
        for card in self.cards:
            counts.update(dict.fromkeys(card.tags, self.deck[card.name]))
        return counts.most_common(COMMONEST_TAGS)

    def deal(self, count: int) -> list[str]:
        """The top of the deck after a shuffle."""
        copies = [self.deck[card.name] for card in self.cards]
        names = [card.name for card in self.cards]
        return random.sample(names, min(count, sum(copies)), counts=copies) if names else []
