"""A Solstice position as the engine's `State`."""

from typing import Any, final

from parlour.core.errors import IllegalAction
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import (
    actions,
    knowledge,
    numbering,
    refusals,
    set_up,
    snapshot,
    view,
)
from parlour.games.solstice.engine.position import Phase, Position


@final
class SolsticeState(Position):
    def set_up(self) -> None:
        set_up.lay_out(self)

    def to_act(self) -> int:
        if self.phase is Phase.OVER:
            return NO_SEAT
        if self.voters:
            return self.voters[0]
        return self.on_turn if self.payer == NO_SEAT else self.payer

    def winners(self) -> list[int]:
        return [player.seat for player in self.players if player.team == self.victors]

    def mid_move(self) -> bool:
        if self.phase is Phase.OVER or self.voters or self.payer != NO_SEAT or self.unbidden:
            return False
        if self.round == 0:
            return set_up.has_begun_choosing(self)
        return self.pending is not None or (self.phase is Phase.PLACEMENT and self.drawn.size() > 1)

    def legal_actions(self) -> list[int]:
        return actions.allowed(self)

    def perform(self, action: int) -> None:
        actions.perform(self, action)

    def refusal(self, action: int) -> IllegalAction:
        return refusals.refusal(self, action)

    def text_of(self, action: int) -> str:
        return numbering.text(self.box, action)

    def seen_by(self, viewer: int) -> dict[str, Any]:
        return view.view(self, viewer)

    def deal_unknown(self, viewer: int) -> None:
        knowledge.deal_unknown(self, viewer)

    def save(self) -> dict[str, Any]:
        return snapshot.save(self)

    def clone(self) -> "SolsticeState":
        copy = SolsticeState(
            self.game,
            self.chance.clone(),
            self.box,
            [player.clone() for player in self.players],
            self.crew.clone(),
            self.chart,
            self.barred.copy(),
            self.pile.clone(),
            self.drawn.clone(),
        )
        copy.fortresses = self.fortresses
        copy.tokens = self.tokens
        copy.levies = self.levies
        copy.phase = self.phase
        copy.starter = self.starter
        copy.on_turn = self.on_turn
        copy.turns = self.turns
        copy.round = self.round
        copy.last_conquest = self.last_conquest
        copy.victors = self.victors
        copy.to_place = self.to_place
        copy.crossings = self.crossings
        copy.extra_range = self.extra_range
        copy.proposed = self.proposed
        copy.pending = self.pending
        copy.subject = self.subject
        copy.payer = self.payer
        copy.voters = self.voters
        copy.agenda = self.agenda
        copy.discounts = self.discounts
        copy.played = self.played
        copy.picked_seat = self.picked_seat
        copy.picked_ship = self.picked_ship
        copy.exploring_again = self.exploring_again
        copy.unbidden = self.unbidden
        return copy
