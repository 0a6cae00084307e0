"""What `tune` aims for."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from parlour.core import BadInput, Json
from parlour.lab.findings import seat_standings
from parlour.lab.intervals import Estimate, wilson
from parlour.lab.simulate import Tally, WinRecord
from parlour.packs.names import Names

RATE_TOLERANCE = 0.05
TURNS_TOLERANCE = 0.1  # As a share of the target.
NUMBER = r"(\d+(?:\.\d+)?)%?"
FORMS = "Write sides, seats, wins:SIDE=45..55%, turns=10..14 or draws=0..5%."


@dataclass(frozen=True)
class Gauge:
    """A figure, and the range that it should be in."""

    name: str
    estimate: Estimate
    low: float
    high: float
    is_rate: bool = True

    @property
    def met(self) -> bool:
        return self.low <= self.estimate.value <= self.high

    @property
    def loss(self) -> float:
        """1 at the range's edge. Aiming at its middle, or at 0 where it starts there, leaves room for luck."""
        best = (self.low + self.high) / 2 if self.low else 0.0
        return ((self.estimate.value - best) / (self.high - best)) ** 2

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "value": round(self.estimate.value, 6),
            "interval": self.estimate.interval,
            "goal": [round(self.low, 6), round(self.high, 6)],
            "met": self.met,
        }


Goal: TypeAlias = Callable[[Tally], list[Gauge]]


def even(standings: Mapping[str, WinRecord]) -> list[Gauge]:
    return [
        Gauge(f"{name} wins", each.rate(), each.fair_rate - RATE_TOLERANCE, each.fair_rate + RATE_TOLERANCE)
        for name, each in standings.items()
    ]


def equal_seats(tally: Tally) -> list[Gauge]:
    return even(seat_standings(tally))


def equal_sides(tally: Tally) -> list[Gauge]:
    if not tally.sides:
        raise BadInput(
            "The goal sides needs different decks or nations, and these games have none. Try seats."
        )
    return even(dict(sorted(tally.sides.items())))


def side_wins(name: str, low: float, high: float) -> Goal:
    def read(tally: Tally) -> list[Gauge]:
        sides = Names(sorted(tally.sides))
        if (side := sides.find(name)) is None:
            raise BadInput(f'No side "{name}" played. {sides.advice(name)}'.strip())
        return [Gauge(f"{side} wins", tally.sides[side].rate(), low, high)]

    return read


def parse_goal(text: str) -> Goal:
    if plain := {"sides": equal_sides, "seats": equal_seats}.get(text.strip().lower()):
        return plain
    parts = re.fullmatch(
        rf"\s*(turns|draws|wins:.+?)\s*=\s*{NUMBER}(?:\.\.{NUMBER})?\s*", text, re.IGNORECASE
    )
    if parts is None:
        raise BadInput(f'The goal "{text}" cannot be read. {FORMS}')
    kind, _, side = parts[1].partition(":")
    in_turns = kind.lower() == "turns"
    low, high = (float(bound) / (1 if in_turns else 100) for bound in (parts[2], parts[3] or parts[2]))
    if not in_turns and ("%" not in text or high > 1):
        raise BadInput(f'The goal "{text}" is a rate. Write it from 0% to 100%.')
    if low == high:
        tolerance = TURNS_TOLERANCE * low if in_turns else RATE_TOLERANCE
        low, high = max(low - tolerance, 0), high + tolerance
    if low >= high:
        raise BadInput(f'The goal "{text}" needs a range that runs upwards.')
    if in_turns:
        return lambda tally: [Gauge("Median turns a player", tally.median_turns(), low, high, is_rate=False)]
    if side:
        return side_wins(side.strip(), low, high)
    return lambda tally: [Gauge("Draws", wilson(tally.draws, tally.games), low, high)]
