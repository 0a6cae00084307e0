"""What `tune` aims for."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from parlour.core import BadInput, Game, Json
from parlour.lab.card_findings import usual_value
from parlour.lab.findings import seat_standings
from parlour.lab.intervals import Estimate, wilson
from parlour.lab.simulate import WinRecord
from parlour.lab.study import Study
from parlour.packs.names import Names

RATE_TOLERANCE = 0.05
TURNS_TOLERANCE = 0.1  # As a share of the target.
PIECE_TOLERANCE = 0.08
OFTEN_ENOUGH = 0.3
FAIR_VALUE = (0.4, 2.5)
LOSS_IF_UNKNOWN = 4.0
NUMBER = r"(\d+(?:\.\d+)?)%?"
FORMS = (
    "Write sides, seats, loops, piece:NAME, wins:SIDE=45..55%, played:NAME=30..100%, turns=10..14, "
    "draws=0..5% or short=0..2%."
)


@dataclass(frozen=True)
class Gauge:
    """A figure, and the range that it should be in. It is not `is_known` if the games did not measure it."""

    name: str
    estimate: Estimate
    low: float
    high: float
    is_rate: bool = True
    best: float | None = None
    is_known: bool = True

    @property
    def met(self) -> bool:
        return self.is_known and self.low <= self.estimate.value <= self.high

    @property
    def loss(self) -> float:
        """1 at the range's edge. Aiming at its middle, or at 0 where it starts there, leaves room for luck."""
        if not self.is_known:
            return LOSS_IF_UNKNOWN
        best = self.best or ((self.low + self.high) / 2 if self.low else 0.0)
        reach = self.high - best if self.estimate.value > best else best - self.low
        return ((self.estimate.value - best) / (reach or 0.5)) ** 2

    def number(self, value: float) -> str:
        return format(value, ".1%" if self.is_rate else ".3g")

    def reading(self) -> str:
        value, low, high = map(self.number, (self.estimate.value, self.estimate.low, self.estimate.high))
        return "not measured" if not self.is_known else value if low == high else f"{value} ({low} to {high})"

    def verdict(self) -> str:
        goal = " to ".join(dict.fromkeys(map(self.number, (self.low, self.high))))
        return f"{goal}: {'met' if self.met else 'missed'}"

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "value": round(self.estimate.value, 6),
            "interval": self.estimate.interval,
            "goal": [round(self.low, 6), round(self.high, 6)],
            "met": self.met,
        }


@dataclass(frozen=True)
class Goal:
    """`read` takes its figures from a study, which must watch its games if the goal `watches`, and hand out
    the pieces in `focus` in trials."""

    read: Callable[[Study], list[Gauge]]
    watches: bool = False
    focus: tuple[str, ...] = ()
    needs_loops: bool = False


def even(standings: Mapping[str, WinRecord]) -> list[Gauge]:
    return [
        Gauge(f"{name} wins", each.rate(), each.fair_rate - RATE_TOLERANCE, each.fair_rate + RATE_TOLERANCE)
        for name, each in standings.items()
    ]


def equal_seats(study: Study) -> list[Gauge]:
    return even(seat_standings(study.tally))


def equal_sides(study: Study) -> list[Gauge]:
    if not study.tally.sides:
        raise BadInput(
            "The goal sides needs different decks or nations, and these games have none. Try seats."
        )
    return even(dict(sorted(study.tally.sides.items())))


def even_side(side: str) -> Goal:
    return Goal(lambda study: even({side: study.tally.sides[side]}))


def side_wins(name: str, low: float, high: float) -> Goal:
    def read(study: Study) -> list[Gauge]:
        sides = Names(sorted(study.tally.sides))
        if (side := sides.find(name)) is None:
            raise BadInput(f'No side "{name}" played. {sides.advice(name)}'.strip())
        return [Gauge(f"{side} wins", study.tally.sides[side].rate(), low, high)]

    return Goal(read)


def piece(name: str) -> Goal:
    def read(study: Study) -> list[Gauge]:
        effects = study.effects.all() if study.effects else []
        effect = max((each for each in effects if each.name == name), key=lambda each: each.draws)
        bounds = -PIECE_TOLERANCE, PIECE_TOLERANCE
        return [Gauge(f"Effect of {name}", effect.estimate(), *bounds, is_known=not effect.unmeasured)]

    return Goal(read, watches=True, focus=(name,))


def played(name: str, low: float = OFTEN_ENOUGH, high: float = 1.0) -> Goal:
    def read(study: Study) -> list[Gauge]:
        assert study.evidence is not None
        use, best = study.evidence.usage.of(name), 1.0 if high >= 1 else None
        return [Gauge(f"{name} played when held", use.rate(), low, high, best=best, is_known=use.held > 0)]

    return Goal(read, watches=True, focus=(name,))


def value(name: str) -> Goal:
    def read(study: Study) -> list[Gauge]:
        bargains = study.balance.bargains() if study.balance else {}
        usual = usual_value(bargains)
        is_known = name in bargains and usual > 0
        share = bargains[name].value / usual if is_known else 0.0
        title = f"Worth of {name} for its cost, against the usual"
        return [Gauge(title, Estimate.around(share, 0), *FAIR_VALUE, best=1.0, is_known=is_known)]

    return Goal(read, watches=True)


def no_loop(card: str | None = None) -> Goal:
    def read(study: Study) -> list[Gauge]:
        loops = study.evidence.loops.found if study.evidence and study.evidence.loops else ()
        count = sum(card is None or card in loop.cards for loop in loops)
        return [
            Gauge(f"Loops with {card}" if card else "Loops", Estimate.around(count, 0), 0, 0, is_rate=False)
        ]

    return Goal(read, watches=True, needs_loops=True)


def short_games(low: float, high: float) -> Goal:
    def read(study: Study) -> list[Gauge]:
        assert study.evidence is not None
        return [Gauge("Very short games", wilson(study.evidence.short_games, study.tally.games), low, high)]

    return Goal(read, watches=True)


def piece_named(name: str, game: Game | None) -> str:
    balance = game.balance() if game else None
    pieces = Names(
        dict.fromkeys(each for pool in (balance.pools.values() if balance else ()) for each in pool)
    )
    if (found := pieces.find(name.strip())) is None:
        raise BadInput(f'The goal names "{name}", which no trial measures. {pieces.advice(name)}'.strip())
    return found


def parse_goal(text: str, game: Game | None = None) -> Goal:
    """A goal for a piece needs the game."""
    plain = {"sides": Goal(equal_sides), "seats": Goal(equal_seats), "loops": no_loop()}
    if goal := plain.get(text.strip().lower()):
        return goal
    if text.strip().lower().startswith("piece:"):
        return piece(piece_named(text.partition(":")[2], game))
    parts = re.fullmatch(
        rf"\s*(turns|draws|short|wins:.+?|played:.+?)\s*=\s*{NUMBER}(?:\.\.{NUMBER})?\s*", text, re.IGNORECASE
    )
    if parts is None:
        raise BadInput(f'The goal "{text}" cannot be read. {FORMS}')
    kind, _, name = parts[1].partition(":")
    kind = kind.lower()
    in_turns = kind == "turns"
    low, high = (float(bound) / (1 if in_turns else 100) for bound in (parts[2], parts[3] or parts[2]))
    if not in_turns and ("%" not in text or high > 1):
        raise BadInput(f'The goal "{text}" is a rate. Write it from 0% to 100%.')
    if low == high:
        tolerance = TURNS_TOLERANCE * low if in_turns else RATE_TOLERANCE
        low, high = max(low - tolerance, 0), high + tolerance
    if low >= high:
        raise BadInput(f'The goal "{text}" needs a range that runs upwards.')
    if in_turns:
        title = "Median turns a player"
        return Goal(lambda study: [Gauge(title, study.tally.median_turns(), low, high, is_rate=False)])
    if kind == "wins":
        return side_wins(name.strip(), low, high)
    if kind == "played":
        return played(piece_named(name, game), low, high)
    if kind == "short":
        return short_games(low, high)
    return Goal(lambda study: [Gauge("Draws", wilson(study.tally.draws, study.tally.games), low, high)])
