"""A Pivot position as the engine's `State`."""

from typing import Any, final

from parlour.core.chance import Chance
from parlour.core.errors import IllegalAction
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import actions, knowledge, refusals, set_up, snapshot, view
from parlour.games.pivot.engine.agenda import Play
from parlour.games.pivot.engine.position import Phase, Position


@final
class PivotState(Position):
    def set_up(self) -> None:
        set_up.take_seats(self)

    def to_act(self) -> int:
        return NO_SEAT if self.phase is Phase.OVER else self.seat

    def winners(self) -> list[int]:
        return snapshot.seat_list(self, self.victors)

    def mid_move(self) -> bool:
        if self.phase is Phase.OPENING:
            return len(self.players[self.seat].opening) > 0
        step = self.top()
        if isinstance(step, Play):
            return step.ability.trigger is None or len(step.picks) > 0
        return self.gathering

    def legal_actions(self) -> list[int]:
        return actions.allowed(self)

    def random_action(self, chance: Chance) -> int:
        return actions.random_action(self, chance)

    def perform(self, action: int) -> None:
        actions.perform(self, action)

    def refusal(self, action: int) -> IllegalAction:
        return refusals.refusal(self, action)

    def text_of(self, action: int) -> str:
        return actions.text_of(self.box, action)

    def seen_by(self, viewer: int) -> dict[str, Any]:
        return view.view(self, viewer)

    def deal_unknown(self, viewer: int) -> None:
        knowledge.deal_unknown(self, viewer)

    def save(self) -> dict[str, Any]:
        return snapshot.save(self)

    def clone(self) -> "PivotState":
        players = [player.clone() for player in self.players]
        copy = PivotState(self.game, self.chance.clone(), self.box, players)
        copy.phase = self.phase
        copy.seat = self.seat
        copy.on_turn = self.on_turn
        copy.starter = self.starter
        copy.turn = self.turn
        copy.extra_turns = self.extra_turns
        copy.regular = self.regular
        copy.closing = self.closing
        copy.alive = self.alive
        copy.agenda = [step.clone(players) for step in self.agenda]
        copy.fired = [play.clone(players) for play in self.fired]
        copy.lasting = [rule.clone(players) for rule in self.lasting]
        copy.chain = self.chain
        copy.chain_cards = self.chain_cards.copy()
        copy.work = self.work
        if self.history:
            copy.history = self.history.copy()
        copy.plays = self.plays
        copy.gathering = self.gathering
        copy.ending = self.ending
        copy.victors = self.victors
        copy.prolonged = self.prolonged
        copy.ruling = self.ruling
        copy.listening = self.listening
        copy.stale = self.stale
        copy.recorded = self.recorded
        copy.recorded_awards = self.recorded_awards
        return copy
