"""Information-set Monte Carlo tree search: choosing among the actions at the root. `tree` has the rest."""

import math
import time
from dataclasses import dataclass
from operator import itemgetter

from parlour.bots.base import Bot, Situation
from parlour.bots.tree import Node, Tree
from parlour.core import NEVER, BadInput, Chance

DEFAULT_SIMULATIONS = 1000
ABSURD = NEVER / 2
LARGEST_HANDICAP = 3.0  # In rating points: enough simulations can redeem any action.


@dataclass(frozen=True)
class Finding:
    """An action, and the seat's mean prospects over the simulations that began with it."""

    action: int
    prospects: float
    simulations: int


def mean_ratings(situation: Situation, chance: Chance) -> list[float]:
    advisor = situation.game.advisor()
    if advisor.rate is None:
        return [0.0] * len(situation.legal_actions)
    if advisor.glances == 1:
        return advisor.rate(situation.sample(chance.seed()))
    glances = [advisor.rate(situation.sample(chance.seed())) for _ in range(advisor.glances)]
    return [math.fsum(ratings) / len(glances) for ratings in zip(*glances, strict=True)]


def ranked_actions(situation: Situation, chance: Chance) -> list[tuple[int, float]]:
    """The actions worth a thought, each with its mean rating: the best first, and ties in random order."""
    rated = list(zip(situation.legal_actions, mean_ratings(situation, chance), strict=True))
    rated = [pair for pair in rated if pair[1] > ABSURD] or rated
    chance.shuffle(rated)
    return sorted(rated, key=itemgetter(1), reverse=True)


class Budget:
    """How much of a search is spent, by count or by the clock, whichever runs out first."""

    def __init__(self, simulations: int | None, seconds: float | None) -> None:
        self.simulations = simulations or (math.inf if seconds else DEFAULT_SIMULATIONS)
        self.seconds = seconds
        self.started = time.perf_counter()
        self.done = 0

    def spent(self) -> float:
        by_count = self.done / self.simulations
        if self.seconds is None:
            return by_count
        return max(by_count, (time.perf_counter() - self.started) / self.seconds)


def search(
    situation: Situation, chance: Chance, simulations: int | None = None, seconds: float | None = None
) -> list[Finding]:
    """The actions that were compared, the best first. A budget in seconds is kept to within a simulation."""
    budget = Budget(simulations, seconds)
    return compare(situation, ranked_actions(situation, chance), chance, budget)


def compare(
    situation: Situation, ranked: list[tuple[int, float]], chance: Chance, budget: Budget
) -> list[Finding]:
    advisor = situation.game.advisor()
    ranked = ranked[: advisor.breadth if advisor.rate else None]
    handicaps = {action: min(ranked[0][1] - rating, LARGEST_HANDICAP) for action, rating in ranked}
    nodes = {action: Node() for action in handicaps}
    tree = Tree(advisor)

    def prospects(action: int) -> float:
        return nodes[action].prospects(situation.seat)

    def merit(action: int) -> float:
        visits = nodes[action].visits
        return (
            prospects(action) - advisor.trust * handicaps[action] / math.sqrt(visits) if visits else -math.inf
        )

    order = list(nodes)
    alive = len(order)
    rounds = max(1, math.ceil(math.log2(alive)))
    for finished in range(1, rounds + 1):
        while budget.spent() < finished / rounds:
            deal, luck = chance.seed(), chance.seed()
            sample = situation.sample(deal)
            for action in order[:alive]:
                state = sample.clone()
                state.apply(action)
                tree.simulate(nodes[action], state, luck)
                budget.done += 1
                if budget.spent() >= 1:
                    break
        order[:alive] = sorted(order[:alive], key=merit, reverse=True)
        alive = math.ceil(alive / 2)
    return [Finding(action, prospects(action), nodes[action].visits) for action in order]


class SearchBot(Bot):
    """Searches for a number of simulations or of seconds; given both, until the first runs out."""

    def __init__(
        self, seed: int | None = None, simulations: int | None = None, seconds: float | None = None
    ) -> None:
        super().__init__(seed)
        if simulations is not None and not (isinstance(simulations, int) and simulations > 0):
            raise BadInput(f"A bot's simulations must be a whole number above 0, not {simulations!r}.")
        if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
            raise BadInput(f"A bot's seconds must be a number above 0, not {seconds!r}.")
        self.simulations = simulations
        self.seconds = seconds

    def decide(self, situation: Situation) -> int:
        budget = Budget(self.simulations, self.seconds)
        ranked = ranked_actions(situation, self.chance)
        if len(ranked) == 1:  # All the others are absurd, so nobody should be kept waiting.
            return ranked[0][0]
        return compare(situation, ranked, self.chance, budget)[0].action
