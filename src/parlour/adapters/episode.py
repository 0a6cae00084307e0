"""One game after another, as a learner meets them. Both Gymnasium environments are made of these."""

import copy
from typing import Any

from parlour.adapters.encoding import Encoder, rewards
from parlour.adapters.seeds import Seeds
from parlour.bots import Bot, bot
from parlour.core import BadInput, Chance, Game, State
from parlour.core.state import NO_SEAT, as_number

MOST_DEALS_WITHOUT_A_DECISION = 1000
FORFEIT = -1.0


class Episode:
    """`seat` is whose view the learner has: its own, or with no `opponent` that of the seat to act.

    Once the episode `is_over`, `rewards` has each seat's. It is `forfeited` if an action outside the mask ended it.
    """

    state: State

    def __init__(self, game: Game, encoder: Encoder, opponent: str | Bot | None, seat: int | None) -> None:
        if seat is not None and opponent is None:
            raise BadInput("With no opponent the learner has every seat, so it cannot be given one.")
        if seat is not None and not 0 <= as_number(seat) < game.players:
            raise BadInput(f"There is no seat {seat!r}: seats run from 0 to {game.players - 1}.")
        if isinstance(opponent, str):
            bot(opponent)
        elif not (opponent is None or isinstance(opponent, Bot)):
            raise BadInput(f"The opponent must be a bot, a bot's name or None, not {opponent!r}.")
        self.game, self.encoder, self.opponent, self.fixed_seat = game, encoder, opponent, seat
        self.seeds = Seeds()
        self.chance = Chance.seeded(0)
        self.rival: Bot | None = None
        self.seat, self.decisions = 0, 0
        self.legal: list[int] = []
        self.terminated = self.truncated = self.is_over = self.forfeited = False
        self.rewards = [0.0] * game.players

    def deal(self, seed: int | None = None) -> None:
        """Deals again if a game ends before the learner has a decision in it."""
        for _ in range(MOST_DEALS_WITHOUT_A_DECISION):
            self.start(self.seeds.for_deal(seed))
            if not self.is_over:
                return
            seed = None
        raise BadInput(f"The learner's seat never has a decision in this game of {self.game.title}.")

    def start(self, seed: int) -> None:
        self.state, self.decisions = self.game.start(seed), 0
        self.terminated = self.truncated = self.is_over = self.forfeited = False
        self.rewards = [0.0] * self.game.players
        self.chance = Chance.seeded(~Chance.seeded(seed).seed())
        self.seat = self.chance.below(self.game.players) if self.fixed_seat is None else self.fixed_seat
        if isinstance(self.opponent, Bot):
            self.rival = copy.copy(self.opponent)
            self.rival.chance = self.chance
        elif self.opponent not in (None, "random"):
            self.rival = bot(self.opponent, self.chance.seed())
        self.play_on()

    def step(self, action: Any) -> None:
        if action in self.legal:
            self.state.apply(action)
            self.decisions += 1
            self.play_on()
        else:
            self.forfeit()

    def play_on(self) -> None:
        """Until the learner is to act, or the episode is over."""
        state, draws = self.state, self.game.agreed_draw_actions
        while (seat := state.to_act()) != NO_SEAT and self.decisions < self.game.decision_limit:
            legal = state.legal_actions()
            if draws and not draws.isdisjoint(legal):
                legal = [action for action in legal if action not in draws] or legal
            if self.opponent is None or seat == self.seat:
                self.seat, self.legal = seat, legal
                return
            # The `random` bot needs no resample, which would take longer than its move.
            state.apply(self.rival.choose(state) if self.rival else self.chance.pick(legal))
            self.decisions += 1
        self.legal, self.is_over = [], True
        self.terminated, self.truncated = seat == NO_SEAT, seat != NO_SEAT
        self.rewards = rewards(state)

    def forfeit(self) -> None:
        others = max(self.game.players - 1, 1)
        self.rewards = [-FORFEIT / others] * self.game.players
        self.rewards[self.seat] = FORFEIT
        self.legal = []
        self.is_over = self.terminated = self.forfeited = True

    def observe(self, tensor: Any, mask: Any, row: int = 0) -> None:
        """Writes a row of two flat buffers, in which it is all 0."""
        self.encoder.write(self.state, self.seat, tensor, row * self.encoder.size)
        start = row * self.game.action_count
        for action in self.legal:
            mask[start + action] = 1
