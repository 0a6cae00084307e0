"""Everything that changes during a game. The rules are functions over it, in the files beside this one."""

from enum import Enum
from typing import TYPE_CHECKING

from parlour.core.chance import Chance
from parlour.core.pile import Pile
from parlour.core.state import NO_SEAT, BaseState
from parlour.games.gustavor.engine.box import LINE_UP, NO_CARD, Box, Card
from parlour.games.gustavor.engine.pieces import Player

if TYPE_CHECKING:
    from parlour.core.game import Game


class Phase(Enum):
    """What is being decided."""

    DRAW = "draw"  # Nothing: play goes on by itself.
    REPLACE = "replace"
    ARRANGE = "arrange"
    CHALLENGE = "challenge"
    SPOILS = "spoils"
    TRADE = "trade"
    OVER = "over"


class Position(BaseState):
    def __init__(
        self, game: "Game", chance: Chance, box: Box, players: list[Player], pile: Pile, discards: list[int]
    ) -> None:
        super().__init__(game, chance)
        self.box = box
        self.players = players
        self.pile = pile
        self.discards = discards
        self.treasures = box.treasures  # Those left in their pile.
        self.phase = Phase.DRAW
        self.on_turn = 0
        self.turns = 0
        self.drawn = NO_CARD  # Face up, until it is placed or discarded.
        self.swaps = 0
        self.defender = NO_SEAT
        self.victor = NO_SEAT
        self.offered = LINE_UP  # The position that the victor gives up, once a trade has begun.
        self.winner = NO_SEAT

    def card(self, number: int) -> Card:
        return self.box.cards[number]

    def player_on_turn(self) -> Player:
        return self.players[self.on_turn]

    def loser(self) -> Player:
        """The side of the Conflict that is not its victor."""
        return self.players[self.defender if self.victor == self.on_turn else self.on_turn]

    def conflict_on_top(self) -> bool:
        """Whether the pile shows a Conflict's back, which is all that anyone knows of its order (G8)."""
        return self.pile.size() > 0 and self.card(self.pile.top()).is_conflict
