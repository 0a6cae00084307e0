"""How an ability is used: whether it can be, what it asks for, and what it then does."""

from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.position import Position


class Behaviour(Ability):
    """An ability as the player on turn uses it. It never changes: what is chosen for it is kept in the position.

    Once begun it is the position's `pending` ability, and its `targets` are the legal actions until `resolve`
    has dealt with one.
    """

    def usable(self, position: Position) -> bool:
        return len(self.targets(position)) > 0

    def begin(self, position: Position) -> None:
        position.pending = self

    def targets(self, position: Position) -> list[int]:
        return []

    def resolve(self, position: Position, target: int) -> None:
        """`position.pending` has been cleared. An ability with a second choice calls `position.ask_again`."""
        raise NotImplementedError

    def needs(self) -> str:
        """What it takes to use this: the reason given when it, or a target for it, is refused."""
        raise NotImplementedError


def behaviour_of(ability: Ability) -> Behaviour:
    """Every ability is made by `vocabulary.ability`, from a subclass of `Behaviour`."""
    assert isinstance(ability, Behaviour)
    return ability
