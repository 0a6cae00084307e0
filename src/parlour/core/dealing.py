"""Dealing cards into hands that are known not to hold some of them."""

from collections.abc import Iterable, Sequence
from typing import Final

from parlour.core.chance import Chance

FEWEST_EXCHANGES: Final = 48
EXCHANGES_A_CARD: Final = 3


def deal_hands(
    cards: list[int], sizes: list[int], lacks: Sequence[Iterable[int]], chance: Chance
) -> list[list[int]]:
    """Hands of these sizes, none of which has a card that it `lacks`. Raises `ValueError` if there are none.

    The result does not depend on the order of `cards`. All deals are equally likely where no hand lacks a card,
    and nearly so elsewhere.
    """
    if len(lacks) != len(sizes) or sum(sizes) != len(cards):
        raise ValueError("There must be as many cards as places, and one entry of lacks for each hand.")
    barred: dict[int, int] = {}
    for hand, lacked in enumerate(lacks):
        for card in lacked:
            barred[card] = barred.get(card, 0) | 1 << hand
    dealt = sorted(cards)
    chance.shuffle(dealt)
    if barred:
        deal = Deal(dealt, sizes, barred)
        deal.mend(chance)
        deal.mix(chance)
    hands: list[list[int]] = []
    start = 0
    for size in sizes:
        hands.append(dealt[start : start + size])
        start += size
    return hands


class Deal:
    """A card at each place. `hands` has each place's hand, and `bars` the hands that its card cannot be in, as bits."""

    def __init__(self, cards: list[int], sizes: list[int], barred: dict[int, int]) -> None:
        self.cards = cards
        self.hands = [1 << hand for hand, size in enumerate(sizes) for _ in range(size)]
        self.bars = [barred.get(card, 0) for card in cards]

    def fits(self, holder: int, place: int) -> bool:
        """Whether the card that is at `holder` could be at `place`."""
        return self.bars[holder] & self.hands[place] == 0

    def exchange(self, one: int, other: int) -> None:
        cards, bars = self.cards, self.bars
        cards[one], cards[other] = cards[other], cards[one]
        bars[one], bars[other] = bars[other], bars[one]

    def mend(self, chance: Chance) -> None:
        for place in range(len(self.cards)):
            if not self.fits(place, place):
                self.move_away(place, chance.below(len(self.cards)))

    def move_away(self, start: int, first: int) -> None:
        """Finds a ring of cards that can each move on one place. There is one whenever any deal is possible."""
        count = len(self.cards)
        came_from = {start: start}
        reached = [start]
        for holder in reached:
            for step in range(count):
                place = (first + step) % count
                if place in came_from or not self.fits(holder, place):
                    continue
                came_from[place] = holder
                if self.fits(place, start):
                    while place != start:
                        self.exchange(place, came_from[place])
                        place = came_from[place]
                    return
                reached.append(place)
        raise ValueError("No deal keeps every card out of the hands that lack it.")

    def mix(self, chance: Chance) -> None:
        """Random exchanges among two or three places, which favour no possible deal over another."""
        count = len(self.cards)
        for step in range(max(FEWEST_EXCHANGES, EXCHANGES_A_CARD * count) if count else 0):
            one, other = chance.below(count), chance.below(count)
            third = chance.below(count) if step % 4 == 0 else one
            if third != other and self.fits(one, other) and self.fits(other, third) and self.fits(third, one):
                self.exchange(one, other)
                self.exchange(one, third)
