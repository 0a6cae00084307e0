"""The balance report: as one self-contained page, as CSV and as JSON."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from parlour.core import Json
from parlour.lab.effects import Effect
from parlour.lab.examples import Showcase
from parlour.lab.findings import findings, seat_standings
from parlour.lab.intervals import FALSE_ALARMS, Estimate, wilson, z_allowing_for
from parlour.lab.pages import render
from parlour.lab.simulate import WinRecord
from parlour.lab.study import Study
from parlour.packs.raw_sheets import write_csv

MOST_BARS = 24
MOST_PAIRS = 10
LONG_TAIL = 0.01  # The share of the longest games that one bar stands for.
TICK_STEPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5, 1.0)
MOST_TICKS = 5


@dataclass(frozen=True)
class Figure:
    """A row of a chart. `count` is the games or draws behind it, and `fair` what it would be if all were equal."""

    label: str
    estimate: Estimate
    count: int
    fair: float | None = None
    found: bool = False
    note: str = ""


@dataclass(frozen=True)
class Axis:
    """A scale with round ticks that holds some figures and their intervals."""

    ticks: list[float]

    @classmethod
    def holding(cls, figures: list[Figure]) -> "Axis":
        values = [bound for figure in figures for bound in figure.estimate.interval]
        values += [figure.fair for figure in figures if figure.fair is not None]
        low, high = min(values), max(values)
        step = next((step for step in TICK_STEPS if (high - low) / step <= MOST_TICKS - 1), TICK_STEPS[-1])
        first = math.floor(low / step)
        return cls([place * step for place in range(first, max(math.ceil(high / step), first + 1) + 1)])

    def at(self, value: float) -> str:
        return f"{(value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]):.2%}"


class Report:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.tally = study.tally
        self.game = study.match.game
        self.findings = findings(study)
        self.effects = study.effects.all() if study.effects else []
        self.uses = study.evidence.usage.all() if study.evidence else []
        self.pairs = study.evidence.pairs.all() if study.evidence else []
        self.showcase = Showcase()

    def headline(self) -> str:
        return self.findings[0].headline if self.findings else "Nothing stands out from luck in these games."

    def is_found(self, kind: str, subject: str) -> bool:
        return any((finding.kind, finding.subject) == (kind, subject) for finding in self.findings)

    def standings(self, kind: str, standings: Mapping[str, WinRecord]) -> list[Figure]:
        return [
            Figure(name, each.rate(), each.games, each.fair_rate, self.is_found(kind, name))
            for name, each in standings.items()
        ]

    def share_of_games(self, label: str, count: int) -> Figure:
        return Figure(label, wilson(count, self.tally.games), count)

    @cached_property
    def sections(self) -> dict[str, list[Figure]]:
        tally = self.tally
        endings = [*tally.endings.most_common(), ("drawn", tally.draws), ("unfinished", tally.unfinished)]
        matchups = {f"{side} against {rival}": each for (side, rival), each in sorted(tally.matchups.items())}
        return {
            "seats": self.standings("seats", seat_standings(tally)),
            "bots": self.standings("bots", tally.bots if len(tally.bots) > 1 else {}),
            "sides": self.standings(
                "sides", dict(sorted(tally.sides.items(), key=lambda item: -item[1].rate().value))
            ),
            "matchups": self.standings("matchups", matchups),
            "endings": [self.share_of_games(*ending) for ending in endings],
            "length": [self.share_of_games(*bar) for bar in self.length_bars()],
        }

    @cached_property
    def pools(self) -> dict[str, list[Figure]]:
        pools: dict[str, list[Figure]] = {}
        for effect in self.effects:
            if not effect.unmeasured:
                found = self.is_found("pieces", effect.name) and effect.estimate().clear_of(0) != 0
                used = f"{effect.uses / effect.draws:.0%}"
                pools.setdefault(effect.pool, []).append(
                    Figure(effect.name, effect.estimate(), effect.draws, 0, found, used)
                )
        return dict(sorted(pools.items()))

    @cached_property
    def best_pairs(self) -> list[Figure]:
        return [
            Figure(pair.title, pair.estimate(), pair.seats, 0, self.is_found("pairs", pair.title))
            for pair in self.pairs[:MOST_PAIRS]
            if pair.lift > 0
        ]

    @cached_property
    def unmeasured(self) -> list[Effect]:
        return [effect for effect in self.effects if effect.unmeasured]

    @cached_property
    def piece_z(self) -> float:
        return z_allowing_for(len(self.effects) - len(self.unmeasured))

    def smallest_findable(self) -> float | None:
        """How large a typical piece's effect had to look to become a finding."""
        errors = sorted(effect.error for effect in self.effects if not effect.unmeasured)
        return self.piece_z * errors[len(errors) // 2] if errors else None

    def length_bars(self) -> Iterator[tuple[str, int]]:
        """Games by turns a player, a part of a round counting as a whole one."""
        rounds: Counter[int] = Counter()
        for turns, games in self.tally.lengths.items():
            rounds[math.ceil(turns / self.game.players)] += games
        shortest, last, beyond = min(rounds, default=0), 0, self.tally.games
        for last in sorted(rounds):
            beyond -= rounds[last]
            if beyond <= LONG_TAIL * self.tally.games:
                break
        width = math.ceil((last - shortest + 1) / MOST_BARS)
        for start in range(shortest, last + 1, width):
            end = start + width - 1
            yield (
                str(start) if width == 1 else f"{start} to {end}",
                sum(rounds[each] for each in range(start, end + 1)),
            )
        if longer := sum(games for each, games in rounds.items() if each > end):
            yield f"over {end}", longer

    def to_json(self) -> Json:
        document = self.tally.to_json() | {"interrupted": self.study.cut_short}
        if self.study.effects is not None:
            document |= {
                "trials": self.study.effects.trials,
                "pieces": [each.to_json() for each in self.effects],
            }
        if evidence := self.study.evidence:
            document |= {
                "cards": [use.to_json() for use in self.uses],
                "pairs": [pair.to_json() for pair in self.pairs[: len(self.best_pairs)]],
                "loops": [loop.to_json() for loop in (evidence.loops.found if evidence.loops else ())],
                "short_games": evidence.short_games,
                "self_defeats": dict(evidence.self_defeats.most_common()),
            }
        return document | {"findings": [finding.to_json() for finding in self.findings]}

    def to_csv(self) -> bytes:
        """Every figure with its 95% interval. Rates and effects run from 0 to 1."""
        median = [Figure("median turns a player", self.tally.median_turns(), self.tally.games)]
        rows: list[list[object]] = [
            ["section", "name", "value", "low", "high", "count", "finding", "unmeasured"]
        ]
        played = [
            Figure(use.name, use.rate(), use.held, found=self.is_found("dead", use.name)) for use in self.uses
        ]
        further = [("length", median), ("played when held", played), ("pairs", self.best_pairs)]
        for section, figures in [*self.sections.items(), *further, *self.pools.items()]:
            for each in figures:
                numbers = [round(each.estimate.value, 6), *each.estimate.interval, each.count]
                rows.append([section, each.label, *numbers, "yes" if each.found else "", ""])
        rows += [
            [each.pool, each.name, "", "", "", each.draws, "", each.unmeasured] for each in self.unmeasured
        ]
        return write_csv(rows)

    def to_html(self, pack_title: str = "") -> str:
        return render(
            "report.html",
            report=self,
            game=self.game,
            match=self.study.match,
            tally=self.tally,
            pack_title=pack_title,
            showcase=self.showcase,
            axis_for=Axis.holding,
            false_alarms=FALSE_ALARMS,
        )
