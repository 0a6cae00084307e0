"""Pairs of pieces that win together.

Only what chance handed a seat counts, since winners come to play more of everything. A pair's *lift* is how much
more the first piece adds to the chance of winning with the second than without it.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from parlour.core import Json
from parlour.lab.intervals import Z95, Estimate

FEWEST_SEATS = 15
"""That had both, each alone, and neither."""


@dataclass(slots=True)
class Count:
    seats: int = 0
    wins: float = 0.0

    def add(self, share: float) -> None:
        self.seats += 1
        self.wins += share

    def __sub__(self, other: "Count") -> "Count":
        return Count(self.seats - other.seats, self.wins - other.wins)


@dataclass
class Group:
    """Seats that are alike but for what they were dealt, such as those of one deck."""

    everyone: Count = field(default_factory=Count)
    having: defaultdict[tuple[str, ...], Count] = field(default_factory=lambda: defaultdict(Count))

    def lifts(self, even: float) -> Iterator[tuple[tuple[str, ...], Count, float, float]]:
        """Each pair that can be measured, with its lift and that figure's variance."""
        rate = self.everyone.wins / self.everyone.seats
        spread = max(rate * (1 - rate), even * (1 - even))  # A lopsided group's own is too hopeful.
        for pair, both in self.having.items():
            if len(pair) == 2:
                first, second = (self.having[name,] - both for name in pair)
                cells = both, first, second, self.everyone - both - first - second
                if min(cell.seats for cell in cells) >= FEWEST_SEATS:
                    rates = [cell.wins / cell.seats for cell in cells]
                    lift = rates[0] - rates[1] - rates[2] + rates[3]
                    yield pair, both, lift, spread * sum(1 / cell.seats for cell in cells)


@dataclass(frozen=True)
class Pair:
    names: tuple[str, ...]
    seats: int
    win_rate: float
    lift: float
    error: float

    @property
    def title(self) -> str:
        return " and ".join(self.names)

    def estimate(self, z: float = Z95) -> Estimate:
        return Estimate.around(self.lift, z * self.error)

    def to_json(self) -> Json:
        return {
            "cards": list(self.names),
            "dealt": self.seats,
            "win_rate": round(self.win_rate, 6),
            "lift": round(self.lift, 6),
            "interval": self.estimate().interval,
        }


def pairs_in(pieces: Iterable[str]) -> Iterator[tuple[str, str]]:
    return itertools.combinations(sorted(set(pieces)), 2)


class Pairs:
    def __init__(self, players: int) -> None:
        self.even = 1 / players
        self.groups: defaultdict[object, Group] = defaultdict(Group)

    def add(self, group: object, pieces: Iterable[str], share: float) -> None:
        if names := sorted(set(pieces)):
            self.groups[group].everyone.add(share)
            for key in [*((name,) for name in names), *pairs_in(names)]:
                self.groups[group].having[key].add(share)

    def singles(self, groups: Iterable[object]) -> dict[str, tuple[float, float]]:
        """What being dealt each piece adds to the chance of winning within these groups, with its standard error."""
        sums: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for group in (self.groups[each] for each in groups if each in self.groups):
            rate = group.everyone.wins / group.everyone.seats
            for (name, *other), dealt in group.having.items():
                rest = group.everyone - dealt
                if not other and min(dealt.seats, rest.seats) * min(rate, 1 - rate) >= FEWEST_SEATS:
                    weight = 1 / (rate * (1 - rate) * (1 / dealt.seats + 1 / rest.seats))
                    sums[name][0] += weight * (dealt.wins / dealt.seats - rest.wins / rest.seats)
                    sums[name][1] += weight
        return {name: (total / weight, math.sqrt(1 / weight)) for name, (total, weight) in sums.items()}

    def all(self) -> list[Pair]:
        """The surest first. A pair that was measured in several groups gets their weighted mean."""
        measures: defaultdict[tuple[str, ...], list[tuple[Count, float, float]]] = defaultdict(list)
        for group in self.groups.values():
            for names, both, lift, variance in group.lifts(self.even):
                measures[names].append((both, lift, variance))
        pairs = []
        for names, each in measures.items():
            weight, seats = sum(1 / variance for _, _, variance in each), sum(b.seats for b, _, _ in each)
            lift = sum(lift / variance for _, lift, variance in each) / weight
            wins = sum(both.wins for both, _, _ in each)
            pairs.append(Pair(names, seats, wins / seats, lift, math.sqrt(1 / weight)))
        return sorted(pairs, key=lambda pair: (-pair.lift / pair.error, pair.names))
