"""The search tree. A node is a sequence of actions, shared by every resample in which they were legal."""

import math
from typing import Final, final

from parlour.core.advisor import ABSURD, Advisor
from parlour.core.contract import State
from parlour.core.events import MOST_SEATS

MOST_NODES: Final = 150_000  # Keeps a long search within about 100 MB.
MOST_FORCED_STEPS: Final = 200
NO_TOTALS: Final[list[float]] = [0.0] * MOST_SEATS  # Shared by the many nodes that are never visited.


@final
class Node:
    def __init__(self) -> None:
        self.visits = 0
        self.totals = NO_TOTALS
        self.offers = 0  # How often its action was legal when its parent was visited.
        self.appeal = 1.0  # Its action's rating, as a weight.
        self.children: dict[int, Node] | None = None

    def prospects(self, seat: int) -> float:
        return self.totals[seat] / self.visits if self.visits else 0.0

    def learn(self, outcome: list[float]) -> None:
        self.visits += 1
        if self.visits == 1:
            self.totals = list(outcome)
            return
        for seat in range(len(self.totals)):
            self.totals[seat] += outcome[seat]


@final
class Tree:
    def __init__(self, advisor: Advisor) -> None:
        self.rate = advisor.rate
        self.play_out = advisor.play_out
        self.evaluate = advisor.evaluate
        self.exploration = advisor.exploration
        self.size = 0

    def simulate(self, start: Node, state: State, seed: int) -> None:
        """Walks down to a node that has not been tried, plays out from there, and credits the way back."""
        path = [start]
        node = start
        forced = 0
        while node.visits > 0 and forced < MOST_FORCED_STEPS and not state.is_over():
            legal = state.legal_actions()
            if len(legal) == 1:
                state.apply(legal[0])
                forced += 1
                continue
            seat = state.to_act()
            children = self.children(node, state, seat, legal)
            if children is None:
                break
            chosen = self.most_promising(node, children, seat)
            node = children[chosen]
            path.append(node)
            state.apply(legal[chosen])
        self.play_out(state, seed)
        outcome = self.evaluate(state)
        for visited in path:
            visited.learn(outcome)

    def children(self, node: Node, state: State, seat: int, legal: list[int]) -> list[Node] | None:
        """A child for each legal action, or None if one is missing and the tree is full."""
        known = node.children
        if known is None:
            known = node.children = {}
        ratings: list[float] | None = None
        best = 0.0
        children: list[Node] = []
        for place, action in enumerate(legal):
            key = action * MOST_SEATS + seat  # Resamples can differ in who acts here.
            child = known.get(key)
            if child is None:
                if self.size >= MOST_NODES:
                    return None
                self.size += 1
                child = known[key] = Node()
                if self.rate is not None:
                    if ratings is None:
                        ratings = self.rate(state)
                        best = max(ratings)
                    child.appeal = appeal(ratings[place], best)
            children.append(child)
        return children

    def most_promising(self, parent: Node, children: list[Node], seat: int) -> int:
        """PUCT, counting the times that an action was on offer in place of its parent's visits."""
        total_appeal = 1e-12
        for child in children:
            total_appeal += child.appeal
        untried = parent.prospects(seat)
        best_place = 0
        best_score = -1e18
        for place, child in enumerate(children):
            child.offers += 1
            if child.appeal == 0.0:
                continue
            value = (child.totals[seat] + untried) / (child.visits + 1)
            urge = child.appeal / total_appeal * math.sqrt(child.offers) / (child.visits + 1)
            score = value + self.exploration * urge
            if score > best_score:
                best_place = place
                best_score = score
        return best_place


def appeal(rating: float, best: float) -> float:
    """1 for the best rating, 1/8 for one that is 1 lower. Not `exp`, which differs between platforms."""
    if rating <= ABSURD:
        return 0.0
    root = 1.0 / (1.0 + best - rating)
    return root * root * root
