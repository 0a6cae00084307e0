"""Information-set Monte Carlo tree search: choosing among the actions at the root. `tree` has the rest."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

from parlour.bots.base import AdvisedBot, Situation
from parlour.bots.tree import Node, Tree
from parlour.core import Advisor, BadInput, Chance
from parlour.core.advisor import ABSURD, OneAction, Plan

DEFAULT_SIMULATIONS = 1000
PLANNING_SHARE = 0.3  # The most of a budget that a planner is granted.
LARGEST_HANDICAP = 3.0  # In rating points: enough simulations can redeem any action.


@dataclass(frozen=True)
class Finding:
    """An action, and the seat's mean prospects over the simulations that began with it."""

    action: int
    prospects: float
    simulations: int


def mean_ratings(situation: Situation, chance: Chance) -> list[float]:
    advisor = situation.advisor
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
        self.planned = 0.0  # The share that went on planning.

    def spent(self) -> float:
        """The share that is gone of what was left after planning."""
        share = self.done / self.simulations
        if self.seconds is not None:
            share = max(share, (time.perf_counter() - self.started) / self.seconds)
        return (share - self.planned) / (1 - self.planned)

    def grant_planning(self) -> bool:
        if self.spent() + 1 / self.simulations > PLANNING_SHARE:
            return False
        self.done += 1
        return True

    def end_planning(self) -> None:
        self.planned = min(self.spent(), 0.99)


def search(
    situation: Situation, chance: Chance, simulations: int | None = None, seconds: float | None = None
) -> list[Finding]:
    """The actions that were compared, the best first. A budget in seconds is kept to within a simulation."""
    budget = Budget(simulations, seconds)
    findings: dict[int, Finding] = {}
    for plan, node in compare(situation, candidates(situation, chance, budget, None), chance, budget):
        findings.setdefault(plan.action, Finding(plan.action, node.prospects(situation.seat), node.visits))
    return list(findings.values())


def candidates(situation: Situation, chance: Chance, budget: Budget, last: Plan | None) -> Sequence[Plan]:
    """The advisor's plans, or if it has none, the actions worth a thought. The best comes first."""
    if plans := situation.plans(chance, last, budget.grant_planning):
        budget.end_planning()
        return plans
    return [OneAction(action, rating) for action, rating in ranked_actions(situation, chance)]


def compare(
    situation: Situation, plans: Sequence[Plan], chance: Chance, budget: Budget
) -> list[tuple[Plan, Node]]:
    """Sequential halving. Returns the plans that were compared, each with its tree, the best first."""
    advisor, best_rating = situation.advisor, plans[0].rating
    order = [(plan, Node()) for plan in plans[: advisor.breadth if advisor.rate else None]]
    tree = Tree(advisor)

    def merit(entry: tuple[Plan, Node]) -> float:
        plan, node = entry
        if not node.visits:
            return -math.inf
        handicap = min(best_rating - plan.rating, LARGEST_HANDICAP)
        return node.prospects(situation.seat) - advisor.trust * handicap / math.sqrt(node.visits)

    alive = len(order)
    rounds = max(1, math.ceil(math.log2(alive)))
    for finished in range(1, rounds + 1):
        while budget.spent() < finished / rounds:
            deal, luck = chance.seed(), chance.seed()
            sample = situation.sample(deal)
            if advisor.infer is not None:
                advisor.infer(sample, chance.seed())
            for plan, node in order[:alive]:
                state = sample.clone()
                plan.follow(state)
                tree.simulate(node, state, luck)
                budget.done += 1
                if budget.spent() >= 1:
                    break
        order[:alive] = sorted(order[:alive], key=merit, reverse=True)
        alive = math.ceil(alive / 2)
    return order


class SearchBot(AdvisedBot):
    """Searches for a number of simulations or of seconds; given both, until the first runs out."""

    def __init__(
        self,
        seed: int | None = None,
        simulations: int | None = None,
        seconds: float | None = None,
        advisor: Advisor | None = None,
    ) -> None:
        super().__init__(seed, advisor)
        if simulations is not None and not (isinstance(simulations, int) and simulations > 0):
            raise BadInput(f"A bot's simulations must be a whole number above 0, not {simulations!r}.")
        if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
            raise BadInput(f"A bot's seconds must be a number above 0, not {seconds!r}.")
        self.simulations = simulations
        self.seconds = seconds

    def decide_as_advised(self, situation: Situation) -> int:
        budget = Budget(self.simulations, self.seconds)
        plans = candidates(situation, self.chance, budget, self.last_plan)
        # Where all else is absurd, or a win is sure, nobody should be kept waiting.
        self.last_plan = plans[0] if len(plans) == 1 else compare(situation, plans, self.chance, budget)[0][0]
        return self.last_plan.action
