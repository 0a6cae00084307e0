"""Error bars. `z` is an interval's half-width in standard errors."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)
FALSE_ALARMS = 0.01
"""The chance that luck alone yields a finding in one family of comparisons, however many it has."""


def z_allowing_for(comparisons: int) -> float:
    """Bonferroni's correction."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(comparisons, 1))


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @classmethod
    def around(cls, value: float, margin: float) -> "Estimate":
        return cls(value, value - margin, value + margin)

    def clear_of(self, level: float) -> float:
        """How far the whole interval lies above the level, or below it if negative; 0 if it holds the level."""
        return max(self.low - level, 0.0) + min(self.high - level, 0.0)

    @property
    def interval(self) -> list[float]:
        return [round(self.low, 6), round(self.high, 6)]


def wilson(successes: float, trials: int, z: float = Z95) -> Estimate:
    """A rate with its Wilson interval. With shared wins it errs on the wide side."""
    if trials == 0:
        return Estimate(0.0, 0.0, 1.0)
    rate, weight = successes / trials, z**2 / trials
    middle = rate + weight / 2
    margin = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4)
    low, high = (middle - margin) / (1 + weight), (middle + margin) / (1 + weight)
    return Estimate(rate, max(0.0, min(low, rate)), min(1.0, max(high, rate)))


def cautious_wilson(successes: float, trials: int) -> Estimate:
    """With the correction for continuity. For a handful of trials, Wilson's own misses the truth too often."""
    low, high = wilson(max(successes - 0.5, 0), trials).low, wilson(min(successes + 0.5, trials), trials).high
    return Estimate(successes / max(trials, 1), low, high)


def median(counts: Counter[int], unit: int = 1) -> Estimate:
    """The median of counted values, in units, between the order statistics that hold it 95% of the time."""
    total = counts.total()

    def at(rank: float) -> float:
        passed = 0
        for value in sorted(counts):
            passed += counts[value]
            if passed >= min(rank, total):
                return value / unit
        return 0.0

    reach = Z95 * math.sqrt(total) / 2
    return Estimate(at(total / 2), at(math.floor(total / 2 - reach)), at(total / 2 + 1 + reach))


class Contrast:
    """The difference of two means, where one game may add any number of observations to either.

    Observations from one game are not independent, so the error is worked out game by game (the sandwich
    estimator). It keeps sums alone, and so takes the same memory for any number of games.
    """

    def __init__(self) -> None:
        self.sums = [0.0] * 4
        self.products = [[0.0] * 4 for _ in range(4)]

    def add(self, game: Sequence[float], times: int = 1) -> None:
        """A game's total and count for the first mean, then for the second. `times=-1` takes it back."""
        for place, value in enumerate(game):
            if value:
                self.sums[place] += times * value
                row = self.products[place]
                for other_place, other in enumerate(game):
                    row[other_place] += times * value * other

    def __add__(self, other: "Contrast") -> "Contrast":
        both = Contrast()
        both.sums = [a + b for a, b in zip(self.sums, other.sums, strict=True)]
        both.products = [
            [a + b for a, b in zip(*rows, strict=True)]
            for rows in zip(self.products, other.products, strict=True)
        ]
        return both

    @property
    def counts(self) -> tuple[int, int]:
        return round(self.sums[1]), round(self.sums[3])

    @property
    def means(self) -> tuple[float, float]:
        return self.sums[0] / self.sums[1], self.sums[2] / self.sums[3]

    def variance(self) -> float:
        (first, second), (n_first, n_second) = self.means, self.counts
        weights = [1 / n_first, -first / n_first, -1 / n_second, second / n_second]
        terms = (a * b * self.products[i][j] for i, a in enumerate(weights) for j, b in enumerate(weights))
        return max(math.fsum(terms), 0.0)
