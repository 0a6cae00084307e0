"""A round robin between bots on paired deals, and ratings that account for its results."""

import itertools
import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from parlour.core import BadInput, Game, Json
from parlour.lab.intervals import Estimate
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match

MOST_BOTS = 16
SAMPLES = 400
PRIOR = 0.5  # Each of two bots is taken to have won half a deal, so that a clean sweep has a finite rating.
ELO = 400 / math.log(10)
SETTLED = 1e-4
MOST_ROUNDS = 2000

Pair = tuple[int, int]
Wins = Mapping[Pair, float]
"""How many deals the first bot won from the second, for both orders of each two."""


@dataclass(frozen=True)
class Deal:
    """For each two bots, the first's score over the two games. `undecided` games count as half."""

    scores: tuple[float, ...]
    undecided: int


@dataclass(frozen=True)
class Fixtures:
    """Each two bots play each deal twice, in every other seat, and then in each other's."""

    match: Match
    bots: tuple[str, ...]

    @classmethod
    def between(cls, game: Game, bots: Sequence[str], seed: int, simulations: int | None) -> "Fixtures":
        if not 2 <= len(set(bots)) == len(bots) <= MOST_BOTS:
            raise BadInput(f"An arena takes from 2 to {MOST_BOTS} different bots, as in easy,medium,hard.")
        if game.players < 2:
            raise BadInput("An arena needs a table of two or more.")
        matches = [Match.between(game, [name], seed, simulations) for name in bots]
        return cls(matches[0], tuple(bots))

    @property
    def pairs(self) -> list[Pair]:
        return list(itertools.combinations(range(len(self.bots)), 2))

    def __call__(self, deal: int) -> Deal:
        players = self.match.game.players
        scores, undecided = [], 0
        for pair in self.pairs:
            score = 0.0
            for shift in range(2):
                line_up = tuple(self.bots[pair[(seat + shift) % 2]] for seat in range(players))
                # A match moves its bots on with each number, so this one leaves them where they are.
                result = replace(self.match, bots=line_up).play(deal * players)
                score += result.share(*range(shift, players, 2)) if result.winners else 0.5
                undecided += not result.winners
            scores.append(round(score / 2, 6))
        return Deal(tuple(scores), undecided)


def ratings_for(wins: Wins, start: Sequence[float]) -> list[float]:
    """Bradley and Terry's, in Elo points with a mean of 0, by Newman's iteration."""
    strengths = [math.exp(rating / ELO) for rating in start]
    for _ in range(MOST_ROUNDS):
        change = 0.0
        for bot, own in enumerate(strengths):
            rivals = [(rival, theirs) for rival, theirs in enumerate(strengths) if rival != bot]
            won = sum(wins[bot, rival] * theirs / (own + theirs) for rival, theirs in rivals)
            strengths[bot] = won / sum(wins[rival, bot] / (own + theirs) for rival, theirs in rivals)
            change = max(change, abs(math.log(strengths[bot] / own)))
        if change < SETTLED:
            break
    ratings = [ELO * math.log(strength) for strength in strengths]
    return [rating - sum(ratings) / len(ratings) for rating in ratings]


def estimate(value: float, samples: Sequence[float]) -> Estimate:
    ordered, tail = sorted(samples), len(samples) // 40
    return Estimate(value, min(ordered[tail], value), max(ordered[-1 - tail], value))


class Arena:
    """Its intervals come from weighting whole deals at random, so they allow for what paired games share."""

    def __init__(self, fixtures: Fixtures) -> None:
        self.fixtures = fixtures
        self.deals: Counter[tuple[float, ...]] = Counter()
        self.undecided = 0

    def run(self, runner: Runner, deals: int) -> None:
        for deal in runner.run(self.fixtures, deals):
            self.deals[deal.scores] += 1
            self.undecided += deal.undecided

    def wins(self, chance: random.Random | None = None) -> Wins:
        """With `chance`, one draw of the Bayesian bootstrap."""

        def weight(count: float) -> float:
            return chance.gammavariate(count, 1) if chance else count

        pairs = self.fixtures.pairs
        wins = {way: weight(PRIOR) for pair in pairs for way in (pair, (pair[1], pair[0]))}
        for scores, count in sorted(self.deals.items()):
            deals = weight(count)
            for (first, second), score in zip(pairs, scores, strict=True):
                wins[first, second] += deals * score
                wins[second, first] += deals * (1 - score)
        return wins

    def to_json(self) -> Json:
        fixtures, deals, chance = self.fixtures, self.deals.total(), random.Random(0)
        bots, samples = fixtures.bots, [self.wins(chance) for _ in range(SAMPLES)]
        best = ratings_for(self.wins(), [0.0] * len(bots))
        sampled = zip(*(ratings_for(wins, best) for wins in samples), strict=True)
        ratings = sorted(
            zip(bots, map(estimate, best, sampled), strict=True), key=lambda each: -each[1].value
        )
        pairings = []
        for place, (first, second) in enumerate(fixtures.pairs):
            won = sum(scores[place] * count for scores, count in self.deals.items())
            shares = [wins[first, second] / (wins[first, second] + wins[second, first]) for wins in samples]
            score = estimate(won / deals if deals else 0.5, shares)
            names = {"bot": bots[first], "against": bots[second]}
            pairings.append(
                names | {"games": 2 * deals, "score": round(score.value, 6), "interval": score.interval}
            )
        return {
            "game": fixtures.match.game.id,
            "seed": str(fixtures.match.seed),
            "games": 2 * deals * len(pairings),
            "undecided": self.undecided,
            "ratings": [
                {
                    "bot": name,
                    "rating": round(rating.value),
                    "interval": [round(rating.low), round(rating.high)],
                }
                for name, rating in ratings
            ],
            "pairings": pairings,
        }
