"""What a bot is. It is given a resample, and never the true state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import final

from parlour.core import Advisor, BadInput, Chance, Json, State, secret_seed
from parlour.core.advisor import Plan
from parlour.core.collecting import without_collecting


class Situation:
    """A decision as the seat to act sees it. It keeps a resample, so the true state cannot be reached."""

    def __init__(self, state: State) -> None:
        self.seat = state.to_act()
        self._twin = state.resample(self.seat, 0)
        self.game = self._twin.game
        self.legal_actions = self._twin.legal_actions()
        self.advisor = self.game.advisor()

    @cached_property
    def view(self) -> Json:
        return self._twin.view(self.seat)

    def describe(self, action: int) -> str:
        return self._twin.describe(action)

    def sample(self, seed: int) -> State:
        """One way that the game might stand, given what the seat knows. It is the caller's to play on."""
        return self._twin.resample(self.seat, seed)

    def plans(self, chance: Chance, last: Plan | None, more: Callable[[], bool] | None) -> Sequence[Plan]:
        plan = self.advisor.plan
        if plan is None:
            return ()
        # A planner holds many states and then drops them all. Collecting meanwhile would age them, and bring
        # on full collections that cost a third as much as the planning.
        with without_collecting():
            return plan(self._twin, chance.seed(), last, more)


class Bot(ABC):
    """A bot's own code is `decide`. With a seed and a budget by count, it always plays the same way."""

    def __init__(self, seed: int | None = None) -> None:
        self.chance = Chance.seeded(Chance.seeded(secret_seed()).seed() if seed is None else seed)

    @final
    def choose(self, state: State) -> int:
        """An action for the seat to act. The state is left as it was."""
        if state.is_over():
            raise BadInput("The game is over, so there is nothing to choose.")
        legal = state.legal_actions()
        if len(legal) == 1:
            return legal[0]
        action = self.decide(Situation(state))
        if action not in legal:
            raise BadInput(f"The bot {type(self).__name__} chose {action!r}, which is not one of {legal}.")
        return int(action)

    @abstractmethod
    def decide(self, situation: Situation) -> int:
        """One of `situation.legal_actions`, of which there are at least two."""


class AdvisedBot(Bot):
    """A bot that goes by an `Advisor`: the one that it is given, or else the game's."""

    def __init__(self, seed: int | None = None, advisor: Advisor | None = None) -> None:
        super().__init__(seed)
        if advisor is not None and not isinstance(advisor, Advisor):
            raise BadInput(f"A bot's advisor must be a parlour.core.Advisor, not {advisor!r}.")
        self.advisor = advisor
        self.last_plan: Plan | None = None

    def decide(self, situation: Situation) -> int:
        if self.advisor is not None:
            situation.advisor = self.advisor
        return self.decide_as_advised(situation)

    @abstractmethod
    def decide_as_advised(self, situation: Situation) -> int: ...
