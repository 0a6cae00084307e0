"""Hidden zones: piles of cards that remember who has seen each one."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from parlour.core.chance import Chance
from parlour.core.dealing import deal_hands
from parlour.core.events import EVERYONE, NOBODY, REFEREE, audience_of, seats_in, sees

AUDIENCE_BITS: Final = 8


@final
class Pile:
    """Cards in order, from the bottom up. A card is a number that the game gives meaning to.

    Number cards by what is printed on them, not by copy: then none can be followed through a shuffle.
    """

    def __init__(self, entries: list[int]) -> None:
        self.entries = entries  # Each is a card, shifted left over the audience that knows it is there.

    @staticmethod
    def of(cards: list[int], seen_by: int = NOBODY) -> "Pile":
        return Pile([card << AUDIENCE_BITS | seen_by for card in cards])

    def size(self) -> int:
        return len(self.entries)

    def card_at(self, place: int) -> int:
        return self.entries[place] >> AUDIENCE_BITS

    def audience_at(self, place: int) -> int:
        return self.entries[place] & EVERYONE

    def top(self) -> int:
        return self.card_at(-1)

    def cards(self) -> list[int]:
        return [entry >> AUDIENCE_BITS for entry in self.entries]

    def seen_by(self, viewer: int) -> list[int | None]:
        """The cards, with None for each that the viewer has not seen."""
        return [entry >> AUDIENCE_BITS if sees(viewer, entry & EVERYONE) else None for entry in self.entries]

    def known_to(self, seat: i64) -> list[int]:
        """Only the cards that a seat has seen."""
        cards: list[int] = []
        for each in self.entries:
            entry: i64 = each
            if entry >> seat & 1:
                cards.append(entry >> AUDIENCE_BITS)
        return cards

    def draw(self) -> int:
        return self.entries.pop() >> AUDIENCE_BITS

    def take(self, place: int) -> int:
        return self.entries.pop(place) >> AUDIENCE_BITS

    def put_on_top(self, card: int, seen_by: int) -> None:
        self.entries.append(card << AUDIENCE_BITS | seen_by)

    def put_under(self, card: int, seen_by: int) -> None:
        self.entries.insert(0, card << AUDIENCE_BITS | seen_by)

    def show(self, place: int, audience: int) -> None:
        self.entries[place] |= audience

    def shuffle(self, chance: Chance) -> None:
        """Mixes the cards, after which nobody knows where any is."""
        self.entries = [entry & ~EVERYONE for entry in self.entries]
        chance.shuffle(self.entries)

    def clone(self) -> "Pile":
        return Pile(self.entries.copy())

    def snapshot(self) -> list[Any]:
        """Each card as its number, or as `[number, seats]` once it has been seen (None for everyone)."""
        stored: list[Any] = []
        for place in range(self.size()):
            card, audience = self.card_at(place), self.audience_at(place)
            stored.append(card if audience == NOBODY else [card, seats_in(audience)])
        return stored

    @staticmethod
    def restore(stored: list[Any]) -> "Pile":
        pile = Pile([])
        for entry in stored:
            if isinstance(entry, int):
                pile.put_on_top(entry, NOBODY)
            else:
                pile.put_on_top(entry[0], audience_of(entry[1]))
        return pile


def redeal(
    piles: list[Pile], viewer: int, chance: Chance, lacks: Sequence[Iterable[int]] | None = None
) -> None:
    """Deals the cards that the viewer has not seen back into their places, in a new order.

    Who has looked at each place is kept, so this fits games where a look is public and only its result is
    not. The cards are sorted first, so the new order says nothing of the old. `lacks` has, for each pile, the
    cards that the viewer knows are not among its unseen ones.
    """
    assert viewer != REFEREE
    unseen = [entry >> AUDIENCE_BITS for pile in piles for entry in pile.entries if not entry >> viewer & 1]
    if lacks is None:
        unseen.sort()
        chance.shuffle(unseen)
    else:
        sizes = [len([entry for entry in pile.entries if not entry >> viewer & 1]) for pile in piles]
        unseen = [card for hand in reversed(deal_hands(unseen, sizes, lacks, chance)) for card in hand]
    for pile in piles:
        entries = pile.entries
        for place in range(len(entries)):
            if not entries[place] >> viewer & 1:
                entries[place] = unseen.pop() << AUDIENCE_BITS | entries[place] & EVERYONE
