"""An Estoril position as the engine's `State`."""

from typing import Any, final

from parlour.core.errors import IllegalAction
from parlour.core.state import NO_SEAT
from parlour.games.estoril.engine import actions, knowledge, refusals, rounds, scoring, set_up, snapshot, view
from parlour.games.estoril.engine.position import Phase, Position


@final
class EstorilState(Position):
    def set_up(self) -> None:
        set_up.deal(self)
        rounds.start_round(self)
        actions.play_on(self)

    def to_act(self) -> int:
        return NO_SEAT if self.phase is Phase.OVER else self.actor

    def winners(self) -> list[int]:
        return scoring.winners(self) if self.phase is Phase.OVER else []

    def mid_move(self) -> bool:
        if self.phase is Phase.DISCARD:
            return self.round in self.players[self.actor].discard_rounds
        return self.phase in (Phase.PLACE, Phase.TURN, Phase.PEEK, Phase.LURE, Phase.PLOT)

    def legal_actions(self) -> list[int]:
        return actions.allowed(self)

    def perform(self, action: int) -> None:
        actions.perform(self, action)

    def refusal(self, action: int) -> IllegalAction:
        return refusals.refusal(self, action)

    def text_of(self, action: int) -> str:
        return actions.text_of(self, action)

    def seen_by(self, viewer: int) -> dict[str, Any]:
        return view.view(self, viewer)

    def deal_unknown(self, viewer: int) -> None:
        knowledge.deal_unknown(self, viewer)

    def save(self) -> dict[str, Any]:
        return snapshot.save(self)

    def clone(self) -> "EstorilState":
        players = [player.clone() for player in self.players]
        sites = [site.clone() for site in self.sites]
        copy = EstorilState(
            self.game, self.chance.clone(), self.box, players, sites, self.pile.copy(), self.missions
        )
        copy.borrowed = self.borrowed
        copy.removed = self.removed
        copy.placements = self.placements.copy()
        copy.phase = self.phase
        copy.round = self.round
        copy.first = self.first
        copy.actor = self.actor
        copy.picked = self.picked
        copy.die = self.die
        copy.open_slot = self.open_slot
        copy.active = self.active
        copy.target = self.target
        return copy
