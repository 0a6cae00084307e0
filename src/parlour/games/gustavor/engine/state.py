"""A Gustavor position as the engine's `State`."""

from typing import Any, final

from parlour.core.chance import Chance
from parlour.core.errors import IllegalAction
from parlour.core.state import NO_SEAT
from parlour.games.gustavor.engine import (
    actions,
    knowledge,
    numbering,
    refusals,
    set_up,
    snapshot,
    turn,
    view,
)
from parlour.games.gustavor.engine.position import Phase, Position


@final
class GustavorState(Position):
    def set_up(self) -> None:
        set_up.deal(self)
        turn.play_on(self)

    def to_act(self) -> int:
        if self.phase is Phase.OVER:
            return NO_SEAT
        return self.on_turn if self.victor == NO_SEAT else self.victor

    def winners(self) -> list[int]:
        return [] if self.winner == NO_SEAT else [self.winner]

    def mid_move(self) -> bool:
        return self.phase is Phase.ARRANGE or self.phase is Phase.TRADE

    def legal_actions(self) -> list[int]:
        return actions.allowed(self).copy()

    def random_action(self, chance: Chance) -> int:
        return chance.pick(actions.allowed(self))

    def perform(self, action: int) -> None:
        actions.perform(self, action)

    def refusal(self, action: int) -> IllegalAction:
        return refusals.refusal(self, action)

    def text_of(self, action: int) -> str:
        return numbering.TEXTS[action]

    def seen_by(self, viewer: int) -> dict[str, Any]:
        return view.view(self, viewer)

    def deal_unknown(self, viewer: int) -> None:
        knowledge.deal_unknown(self, viewer)

    def save(self) -> dict[str, Any]:
        return snapshot.save(self)

    def clone(self) -> "GustavorState":
        players = [player.clone() for player in self.players]
        copy = GustavorState(
            self.game, self.chance.clone(), self.box, players, self.pile.clone(), self.discards.copy()
        )
        copy.treasures = self.treasures
        copy.phase = self.phase
        copy.on_turn = self.on_turn
        copy.turns = self.turns
        copy.drawn = self.drawn
        copy.swaps = self.swaps
        copy.defender = self.defender
        copy.victor = self.victor
        copy.offered = self.offered
        copy.winner = self.winner
        return copy
