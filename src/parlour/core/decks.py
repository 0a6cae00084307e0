"""Games to which each player brings a deck: what they offer to deck checks, builders and lobbies.

Such a game returns its `DeckRules` from `Game.deck_rules`, and declares the option `DECKS`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from parlour.core.contract import Json
from parlour.core.errors import BadInput, suggestion
from parlour.core.options import Option

Deck: TypeAlias = dict[str, int]
"""How many copies there are of each card, by name."""

DeckChoice: TypeAlias = str | Json | None
"""A starter's name, a deck of one's own as `{"name": ..., "cards": deck}`, or None for a starter at random."""

MOST_COPIES = 9999


@dataclass(frozen=True)
class Listing:
    """A card in a builder's catalogue. `cost` is its place on the cost curve, and None keeps it off.

    `tags` are words to filter by. The card is drawn from the pack's row of that name.
    """

    name: str
    type: str
    cost: int | None
    tags: tuple[str, ...]
    text: str


class DeckRules(ABC):
    """The cards that a deck can be built from, and what makes one legal."""

    catalogue: Sequence[Listing]
    starters: Mapping[str, Deck]
    sizes: range
    hand_size: int

    @abstractmethod
    def faults(self, deck: Deck) -> list[str]:
        """Each reason why a deck cannot be played, as a sentence with its rule. None for a legal deck."""

    def advice(self, deck: Deck) -> list[str]:
        """What its builder should know of a deck, although the rules allow it."""
        return []

    def settle(self, choice: DeckChoice) -> DeckChoice:
        """A choice with its starter's name spelt as the pack spells it. Raises `BadInput` if it is unfit."""
        if isinstance(choice, str):
            alike = [name for name in self.starters if name.casefold() == choice.casefold()]
            if choice in alike or len(alike) == 1:
                return choice if choice in alike else alike[0]
            raise BadInput(
                f'There is no starter deck "{choice}". {suggestion(choice, self.starters)}'.strip()
            )
        if choice is not None and (faults := self.faults(choice["cards"])):
            raise BadInput(" ".join(faults))
        return choice


class DecksOption(Option):
    """A `DeckChoice` for each seat, in order. Seats beyond the list get None.

    A bare `Deck` is named for its place. As text it is starters' names between commas, where an empty name is None.
    """

    @property
    def usage(self) -> str:
        return "STARTER,STARTER,..."

    def parse(self, value: object) -> list[DeckChoice] | None:
        if value is None:
            return None
        if isinstance(value, str):
            return [name.strip() or None for name in value.split(",")]
        if not isinstance(value, list | tuple):
            raise BadInput(f"The option {self.name} is a list, with a deck for each seat.")
        return [deck_choice(each, f"Deck {place}") for place, each in enumerate(value, 1)]


def deck_choice(value: object, title: str) -> DeckChoice:
    if value is None or isinstance(value, str):
        return value or None
    if not isinstance(value, Mapping):
        raise BadInput("A deck is a starter's name, or a mapping from card names to counts.")
    cards = value
    if isinstance(value.get("cards"), Mapping):
        cards, title = value["cards"], str(value.get("name") or title)
    for name, count in cards.items():
        if not isinstance(name, str) or type(count) is not int or not 0 <= count <= MOST_COPIES:
            raise BadInput(f"A deck cannot hold {count!r:.40} copies of {name!r:.80}.")
    return {"name": title, "cards": {name: count for name, count in cards.items() if count}}


DECKS = DecksOption("decks", "Decks", {None: "A starter deck at random"}, secret=True)
