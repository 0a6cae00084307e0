"""One game after another, as a learner meets them. Both Gymnasium environments are made of these.

This file is compiled, so it checks the types of what it keeps: a caller's values come in as `Any`.
"""

import copy
import operator
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from parlour.adapters.encoding import Encoder, rewards
from parlour.adapters.seeds import Seeds
from parlour.bots import Bot, bot
from parlour.core.chance import Chance
from parlour.core.contract import State
from parlour.core.errors import BadInput
from parlour.core.game import Game
from parlour.core.state import NO_SEAT, BaseState, as_number, drop_draws, holds
from parlour.core.tensor import zeros

MOST_DEALS_WITHOUT_A_DECISION: Final = 1000
FORFEIT: Final = -1.0
SEAT_BYTES: Final = 8  # A batch's seats are little-endian integers of this size.


@final
@mypyc_attr(serializable=True)
class Episode:
    """`seat` is whose view the learner has: its own, or with no `opponent` that of the seat to act.

    Once the episode `is_over`, `rewards` has each seat's. It is `forfeited` if an action outside the mask ended it.
    """

    state: State

    def __init__(self, game: Game, opponent: Any, seat: Any) -> None:
        if seat is not None and opponent is None:
            raise BadInput("With no opponent the learner has every seat, so it cannot be given one.")
        if seat is not None and not 0 <= as_number(seat) < game.players:
            raise BadInput(f"There is no seat {seat!r}: seats run from 0 to {game.players - 1}.")
        if isinstance(opponent, str):
            bot(opponent)
        elif not (opponent is None or isinstance(opponent, Bot)):
            raise BadInput(f"The opponent must be a bot, a bot's name or None, not {opponent!r}.")
        self.game = game
        self.decision_limit = game.decision_limit
        self.draws: list[int] = sorted(game.agreed_draw_actions)
        self.opponent = opponent
        self.fixed_seat = NO_SEAT if seat is None else as_number(seat)
        self.seeds = Seeds()
        self.chance = Chance.seeded(0)
        self.rival: Bot | None = None
        self.base: BaseState | None = None  # The state, if compiled code can call its methods directly.
        self.seat, self.decisions = 0, 0
        self.legal: list[int] = []
        self.terminated = self.truncated = self.forfeited = False
        self.rewards = [0.0] * game.players

    @property
    def is_over(self) -> bool:
        return self.terminated or self.truncated

    def deal(self, seed: Any = None) -> None:
        """Deals again if a game ends before the learner has a decision in it."""
        seed = None if seed is None else operator.index(seed)
        for _ in range(MOST_DEALS_WITHOUT_A_DECISION):
            self.start(self.seeds.for_deal(seed))
            if not self.is_over:
                return
            seed = None
        raise BadInput(f"The learner's seat never has a decision in this game of {self.game.title}.")

    def start(self, seed: int) -> None:
        self.state, self.decisions = self.game.start(seed), 0
        self.base = self.state if isinstance(self.state, BaseState) else None
        self.terminated = self.truncated = self.forfeited = False
        self.rewards = [0.0] * self.game.players
        self.chance = Chance.seeded(~Chance.seeded(seed).seed())
        self.seat = self.chance.below(self.game.players) if self.fixed_seat == NO_SEAT else self.fixed_seat
        if isinstance(self.opponent, Bot):
            rival = copy.copy(self.opponent)
            rival.chance = self.chance
            self.rival = rival
        elif self.opponent not in (None, "random"):
            self.rival = bot(self.opponent, self.chance.seed())
        self.play_on()

    def step(self, action: int) -> None:
        if holds(self.legal, action):
            self.perform(action)
            self.play_on()
        else:
            self.forfeit()

    def perform(self, action: int) -> None:
        """The action is known to be legal, so where it can this saves `apply` from listing them all again."""
        if self.base is None:
            self.state.apply(action)
        else:
            self.base.perform(action)
        self.decisions += 1

    def play_on(self) -> None:
        """Until the learner is to act, or the episode is over."""
        state = self.state
        while (seat := self.to_act()) != NO_SEAT and self.decisions < self.decision_limit:
            if self.opponent is None or seat == self.seat:
                self.seat, self.legal = seat, self.allowed()
                return
            # The `random` bot needs no resample, which would take longer than its move.
            self.perform(self.random_action() if self.rival is None else self.rival.choose(state))
        self.legal = []
        self.terminated, self.truncated = seat == NO_SEAT, seat != NO_SEAT
        self.rewards = rewards(state)

    def random_action(self) -> int:
        if self.base is None or self.draws:
            return self.chance.pick(self.allowed())
        return self.base.random_action(self.chance)

    def to_act(self) -> int:
        return self.state.to_act() if self.base is None else self.base.to_act()

    def allowed(self) -> list[int]:
        return drop_draws(
            self.state.legal_actions() if self.base is None else self.base.legal_actions(), self.draws
        )

    def forfeit(self) -> None:
        others = max(self.game.players - 1, 1)
        self.rewards = [-FORFEIT / others] * self.game.players
        self.rewards[self.seat] = FORFEIT
        self.legal = []
        self.terminated = self.forfeited = True


@final
class Batch:
    """What some episodes show after a step, a row each. `ended` has the rows whose games that step ended."""

    def __init__(self, encoder: Encoder, rows: int) -> None:
        self.write = encoder.write
        self.length = encoder.size
        self.action_count = encoder.game.action_count
        self.tensors = zeros(rows * self.length)
        self.masks = bytearray(rows * self.action_count)
        self.seats = bytearray(rows * SEAT_BYTES)
        self.ended: list[int] = []

    def show(self, row: int, episode: Episode) -> None:
        write = self.write
        write(episode.state, episode.seat, self.tensors, row * self.length)
        start = row * self.action_count
        for action in episode.legal:
            self.masks[start + action] = 1
        self.seats[row * SEAT_BYTES] = episode.seat

    def step(self, episodes: list[Episode], actions: list[int]) -> None:
        """An episode that was over is dealt again.

        Each is shown at once, and the rows that were zeroed last come first, while they are in the processor's cache.
        """
        for row in range(len(episodes) - 1, -1, -1):
            episode = episodes[row]
            if episode.is_over:
                episode.deal()
            else:
                episode.step(actions[row])
                if episode.is_over:
                    self.ended.append(row)
            self.show(row, episode)
