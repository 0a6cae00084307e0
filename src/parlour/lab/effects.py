"""What each piece is worth, from trials in which pieces are handed out by lot."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from parlour.core import Chance, Json, State
from parlour.core.balance import Balance
from parlour.lab.intervals import Z95, Contrast, Estimate
from parlour.lab.simulate import Match
from parlour.lab.witness import Seen, witness

FEWEST_DRAWS = 20
FEWEST_USES = 5

Piece: TypeAlias = tuple[str, str]
"""A pool's name, and a name in it."""


@dataclass(frozen=True)
class Draw:
    """A piece that a seat was handed. `edge` is the seat's share of the win, less an even share."""

    piece: Piece
    edge: float
    used: bool
    seat: int = 0


@dataclass(frozen=True)
class Trials:
    """In each trial, one seat's first lot from a pool is drawn among that pool's pieces in `focus`, if it has any."""

    match: Match
    focus: tuple[str, ...] = ()

    @cached_property
    def balance(self) -> Balance | None:
        return self.match.game.balance()

    def start(self, number: int) -> tuple[State, Balance, list[tuple[int, str, str]]]:
        """A trial's first state, with the seat, pool and name of each lot."""
        match = self.match
        game = match.game.for_match(number)
        balance = self.balance if game is match.game else game.balance()
        assert balance is not None
        chance = Chance.seeded(match.seed_for("lots", number))
        favoured = match.seed_for("focus", number) % game.players
        drawn: list[tuple[int, str, str]] = []

        def lot(seat: int, pool: str) -> str:
            names = balance.pools[pool]
            if seat == favoured and all(each[:2] != (seat, pool) for each in drawn):
                names = [name for name in self.focus if name in names] or names
            drawn.append((seat, pool, names[chance.below(len(names))]))
            return drawn[-1][2]

        return balance.start(match.seed_for("trial", number), lot), balance, drawn

    def witness(self, number: int) -> tuple[Seen, list[Draw]]:
        first, balance, drawn = self.start(number)
        used: set[tuple[int, str | None]] = set()

        def watch(state: State, action: int) -> None:
            used.add((state.to_act(), balance.used_by(state, action)))

        seen = witness(self.match, balance, first, number, True, watch)
        result = seen.result
        even = 1 / len(result.bots) if result.winners else 0.0
        return seen, [
            Draw(
                (pool, name),
                result.share(seat) - even,
                balance.is_passive(name) or (seat, name) in used,
                seat,
            )
            for seat, pool, name in drawn
        ]

    def play(self, number: int) -> list[Draw]:
        return self.witness(number)[1]

    def __reduce__(self) -> tuple[object, ...]:
        return Trials, (self.match, self.focus)


@dataclass(frozen=True)
class Effect:
    """How much a seat's chance of winning rises when it is handed this piece and not another of its pool.

    `unmeasured` says why there is no figure, where there is none.
    """

    pool: str
    name: str
    draws: int
    uses: int
    value: float = 0.0
    error: float = 0.0
    unmeasured: str = ""

    def estimate(self, z: float = Z95) -> Estimate:
        return Estimate.around(self.value, z * self.error)

    def to_json(self) -> Json:
        return {
            "pool": self.pool,
            "name": self.name,
            "draws": self.draws,
            "uses": self.uses,
            "effect": None if self.unmeasured else round(self.value, 6),
            "interval": None if self.unmeasured else self.estimate().interval,
            "unmeasured": self.unmeasured or None,
        }


class Effects:
    """Running totals over trials."""

    def __init__(self, balance: Balance) -> None:
        self.balance = balance
        self.trials = 0
        self.uses: Counter[Piece] = Counter()
        self.squares: defaultdict[str, float] = defaultdict(float)
        # A piece is absent from most trials. So every trial is entered once for its pool, as if the piece were
        # absent, and each piece keeps only the corrections for the trials that had it.
        self.pools: defaultdict[str, Contrast] = defaultdict(Contrast)
        self.corrections: defaultdict[Piece, Contrast] = defaultdict(Contrast)

    def add(self, draws: list[Draw]) -> None:
        self.trials += 1
        by_pool: defaultdict[str, list[float]] = defaultdict(list)
        by_piece: defaultdict[Piece, list[float]] = defaultdict(list)
        for draw in draws:
            by_pool[draw.piece[0]].append(draw.edge)
            by_piece[draw.piece].append(draw.edge)
            self.uses[draw.piece] += draw.used
            self.squares[draw.piece[0]] += draw.edge**2
        for pool, edges in by_pool.items():
            self.pools[pool].add((0, 0, math.fsum(edges), len(edges)))
        for piece, edges in by_piece.items():
            own, total, count = math.fsum(edges), math.fsum(by_pool[piece[0]]), len(by_pool[piece[0]])
            self.corrections[piece].add((0, 0, total, count), times=-1)
            self.corrections[piece].add((own, len(edges), total - own, count - len(edges)))

    def effect(self, pool: str, name: str) -> Effect:
        contrast = self.pools[pool] + self.corrections[pool, name]
        (draws, others), uses = contrast.counts, self.uses[pool, name]
        if len(self.balance.pools[pool]) == 1:
            return Effect(pool, name, draws, uses, unmeasured="nothing to compare it with")
        if min(draws, others) < FEWEST_DRAWS:
            return Effect(pool, name, draws, uses, unmeasured="too few trials")
        if uses < FEWEST_USES:
            return Effect(
                pool, name, draws, uses, unmeasured=f"the bots {'hardly ever' if uses else 'never'} used it"
            )
        with_it, without = contrast.means
        # The sandwich is too hopeful after a short streak of wins or losses, so the pool's own spread is its floor.
        total = draws + others
        spread = self.squares[pool] / total - ((with_it * draws + without * others) / total) ** 2
        variance = max(contrast.variance(), spread * (1 / draws + 1 / others))
        return Effect(pool, name, draws, uses, with_it - without, math.sqrt(variance))

    def all(self) -> list[Effect]:
        """Strongest first, and the unmeasured last."""
        effects = [self.effect(pool, name) for pool, names in self.balance.pools.items() for name in names]
        return sorted(effects, key=lambda effect: (bool(effect.unmeasured), -effect.value))
