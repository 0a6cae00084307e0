"""Numbers for later effects to go by: coins, dice and counts."""

from typing import ClassVar, final

from parlour.games.pivot.engine.agenda import Play
from parlour.games.pivot.engine.amounts import Lead
from parlour.games.pivot.engine.changes import throw
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import MOST
from parlour.games.pivot.engine.speech import Speaker
from parlour.games.pivot.engine.verbs.base import Deed


@final
class Roll(Deed):
    """It comes to its result. With 2 `sides` it is a coin, whose heads are 1 and tails 0.

    Its amount is how many are thrown and added up. `MOST` coins are flipped only until one is tails.
    """

    NAME: ClassVar[str] = "roll"

    def __init__(self, sides: int = 6) -> None:
        super().__init__()
        self.sides = sides

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        total, count = 0, self.amount.printed()
        for _ in range(count):
            result = throw(position, player.seat, self.sides)
            total += result
            if count == MOST and not result:
                break
        return total

    def words(self, say: Speaker) -> str:
        count = self.amount.printed()
        if count == MOST:
            return "flip a coin until it is tails"
        if count != 1:
            return f"flip {count} coins" if self.sides == 2 else f"roll {count} dice with {self.sides} sides"
        return "flip a coin" if self.sides == 2 else f"roll a die with {self.sides} sides"


@final
class Count(Deed):
    """It comes to its amount, which is then X however the table changes."""

    NAME: ClassVar[str] = "count"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        return max(0, min(MOST, self.amount.value(position, play, None)))

    def words(self, say: Speaker) -> str:
        if isinstance(self.amount, Lead):
            return "let X be the difference"
        return f"let X be the number of {say.in_the_plural(self.amount)}"
