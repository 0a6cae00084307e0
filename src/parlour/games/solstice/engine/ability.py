"""What a captain, a crew card, a Bonus or a purchase does."""

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from parlour.games.solstice.engine.position import Position

GARDEN: Final = "garden"
ASTROLABE: Final = "astrolabe"
LACE: Final = "lace"
TOKEN_NAMES: Final = {GARDEN: "Skerry garden", ASTROLABE: "Astrolabe", LACE: "Lace"}


class Ability:
    """An ability of the player on turn. It never changes: what is chosen for it is kept in the position.

    Once begun it is the position's `pending` ability, and its `targets` are the legal actions until `resolve`
    has dealt with one. `word` is what a pack calls it, and `amount` is the number beside that word.
    """

    def __init__(self, word: str, rule: str, amount: int) -> None:
        self.word = word
        self.rule = rule
        self.amount = amount

    def usable(self, position: "Position") -> bool:
        return len(self.targets(position)) > 0

    def begin(self, position: "Position") -> None:
        position.pending = self

    def targets(self, position: "Position") -> list[int]:
        return []

    def resolve(self, position: "Position", target: int) -> None:
        """`position.pending` has been cleared. An ability with a second choice calls `position.ask_again`."""
        raise NotImplementedError

    def needs(self) -> str:
        """What it takes to use this: the reason given when it, or a target for it, is refused."""
        raise NotImplementedError
