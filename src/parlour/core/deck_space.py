"""How a game with decks lets `parlour explore` search them. Every deck that it gives must be legal."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from parlour.core.chance import Chance
from parlour.core.decks import Deck


class DeckSpace(ABC):
    @abstractmethod
    def leads(self, chance: Chance) -> list[str]:
        """The cards that a deck might be built around, the likeliest first."""

    @abstractmethod
    def around(self, cards: Sequence[str], chance: Chance) -> Deck:
        """A new deck that relies on these cards."""

    @abstractmethod
    def vary(self, deck: Deck, plays: Mapping[str, int], other: Deck, chance: Chance) -> Deck:
        """A deck like this one, whose cards were played so often. It may borrow from another good deck."""

    @abstractmethod
    def without(self, deck: Deck, card: str, chance: Chance) -> Deck:
        """The deck with ordinary cards in the place of one, as far as the pack has them."""

    @abstractmethod
    def kind(self, deck: Deck) -> str:
        """A few words that decks of one kind share. The search keeps the best of each kind."""

    def progress(self, state: Any, seat: int) -> float:
        """How near a seat came to winning, from 0 to 1. It ranks decks that win equally often."""
        return 0.0
