"""Random numbers for inner loops. The true deal comes from Parlour's `Chance`, never from here.

A package compiled apart from Parlour calls `Chance` as it would any Python object, which takes longer than
playing a card. So its inner loops draw from this multiply-with-carry generator, which `Chance` seeds.
"""

from typing import Final, final

from mypy_extensions import i64

from parlour.core.chance import Chance
from parlour_hearts.engine.cards import count, lowest

MULTIPLIER: Final = 698_769_069  # Under 2**31, so that compiled and interpreted code agree.
WORD: Final = 0xFFFFFFFF


@final
class Luck:
    def __init__(self, seed: object) -> None:
        self.value: i64 = Chance.seeded(seed).seed() >> 2 | 1

    def below(self, bound: i64) -> i64:
        self.value = MULTIPLIER * (self.value & WORD) + (self.value >> 32)
        return (self.value & WORD) * bound >> 32

    def pick(self, cards: i64) -> i64:
        """Any one of a set of cards, all equally likely."""
        skipped = self.below(count(cards))
        while skipped:
            cards &= cards - 1
            skipped -= 1
        return lowest(cards)
