"""An ability as a pack gives it to a captain, a crew card or a Bonus. `behaviour` has what it does."""

from typing import Final

GARDEN: Final = "garden"
ASTROLABE: Final = "astrolabe"
LACE: Final = "lace"
TOKEN_NAMES: Final = {GARDEN: "Skerry garden", ASTROLABE: "Astrolabe", LACE: "Lace"}


class Ability:
    """`word` is what a pack calls it, and `amount` is the number beside that word."""

    def __init__(self, word: str, rule: str, amount: int) -> None:
        self.word = word
        self.rule = rule
        self.amount = amount
