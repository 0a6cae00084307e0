"""People's figures beside the bots'.

A person who beats a bot shows nothing about going first, so games against bots are counted apart from games
among people, and only by the seats that people played.
"""

import json
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from parlour.core import Json
from parlour.core.english import counted
from parlour.lab.intervals import Estimate, cautious_wilson, median
from parlour.lab.simulate import ORDINALS
from parlour.studio.outcomes import Outcome, Setting

PEOPLE, MIXED, BOTS = "people", "people_against_bots", "bots"
GROUPS = {PEOPLE: "Among people", MIXED: "People against bots", BOTS: "Bots alone"}
FEWEST_FOR_A_MEDIAN = 6
"""With fewer games, even the shortest and the longest do not hold the median 95% of the time."""
FEW_GAMES = 30
MOST_PIECES = 200

Observations = Iterable[tuple[str, float]]


@dataclass(frozen=True)
class Figure:
    """`count` is the games or players behind it. An estimate that is not `bounded` has no interval."""

    estimate: Estimate
    count: int
    bounded: bool = True

    def to_json(self) -> Json:
        interval = self.estimate.interval if self.bounded else None
        return {"value": round(self.estimate.value, 6), "interval": interval, "count": self.count}


@dataclass(frozen=True)
class Section:
    """`rows` has each figure by its name, and then by group. They are rates, unless the section has a `unit`."""

    key: str
    title: str
    rows: dict[str, dict[str, Figure]]
    unit: str = ""

    @cached_property
    def top(self) -> float:
        """The end of its scale."""
        highs = [figure.estimate.high for row in self.rows.values() for figure in row.values()]
        return max([*highs, 1]) * 1.1 if self.unit else 1.0

    def shown(self, value: float) -> str:
        if self.unit:
            return f"{round(value, 1):g}"
        return f"{value:.1%}" if 0 < min(value, 1 - value) < 0.01 else f"{value:.0%}"

    def basis(self, figure: Figure) -> str:
        return f"in {counted(figure.count, 'game')}" if self.unit else f"of {figure.count:,}"

    def span(self, figure: Figure) -> str:
        if not figure.bounded:
            return "too few for an interval"
        return f"{self.shown(figure.estimate.low)} to {self.shown(figure.estimate.high)}"


def group_of(game: Outcome) -> str:
    return BOTS if not game.people else PEOPLE if len(game.people) == game.setting.players else MIXED


def counted_seats(game: Outcome) -> Sequence[int]:
    return game.people or range(game.setting.players)


def wins_by_place(game: Outcome) -> Observations:
    result, seats = game.result, counted_seats(game)
    if order := result.turn_order():
        return [
            (f"Going {ORDINALS[place]}", result.share(seat))
            for place, seat in enumerate(order)
            if seat in seats
        ]
    return [(f"Seat {seat + 1}", result.share(seat)) for seat in seats]


def wins_by_side(game: Outcome) -> Observations:
    """A side that a person and a bot both played is left out, as a mirror game is."""
    sides, seats = game.result.seats_by_side(), set(counted_seats(game))
    return [(side, game.result.share(*played)) for side, played in sides.items() if seats.issuperset(played)]


def wins_of_people(game: Outcome) -> Observations:
    levels = " and ".join(sorted({bot for bot in game.result.bots if bot}))
    return (
        [(f"People against {levels} bots", game.result.share(*game.people))]
        if group_of(game) == MIXED
        else []
    )


class Figures:
    """Of the games at one setting of one pack."""

    def __init__(self, setting: Setting, games: Iterable[Outcome]) -> None:
        self.setting = setting
        self.groups: dict[str, list[Outcome]] = {name: [] for name in GROUPS}
        for game in games:
            self.groups[group_of(game)].append(game)

    @property
    def peoples_games(self) -> int:
        return len(self.groups[PEOPLE]) + len(self.groups[MIXED])

    @property
    def bot_levels(self) -> str:
        return " and ".join(sorted({bot for game in self.groups[BOTS] for bot in game.result.bots}))

    @property
    def caution(self) -> str:
        """What so few games can show, if they are few."""
        most = max(len(self.groups[PEOPLE]), len(self.groups[MIXED]))
        if not 0 < most < FEW_GAMES:
            return ""
        even = cautious_wilson(most / 2, most)
        return (
            f"These are too few games to judge balance by: a rate of 50% could truly be anywhere from {even.low:.0%} "
            f"to {even.high:.0%}. The comments and replays say more."
        )

    def rates(self, observe: Callable[[Outcome], Observations]) -> dict[str, dict[str, Figure]]:
        rows: defaultdict[str, dict[str, Figure]] = defaultdict(dict)
        for group, games in self.groups.items():
            values: defaultdict[str, list[float]] = defaultdict(list)
            for game in games:
                for name, value in observe(game):
                    values[name].append(value)
            for name, seen in values.items():
                rows[name][group] = Figure(cautious_wilson(sum(seen), len(seen)), len(seen))
        return dict(rows)

    def shares(self, found: Callable[[Outcome], Iterable[Sequence[str]]]) -> dict[str, dict[str, Figure]]:
        """`found` gives some trials of a game, each with the names that it counts for. The commonest come first."""
        trials = {
            group: [each for game in games for each in found(game)] for group, games in self.groups.items()
        }
        counts = {
            group: Counter(name for each in held for name in each) for group, held in trials.items() if held
        }
        rows = {
            name: {
                group: Figure(cautious_wilson(seen[name], len(trials[group])), len(trials[group]))
                for group, seen in counts.items()
            }
            for name in sorted(set().union(*counts.values()))
        }
        return dict(
            sorted(rows.items(), key=lambda row: [-figure.estimate.value for figure in row[1].values()])
        )

    def lengths(self) -> Iterator[tuple[str, Figure]]:
        for group, games in self.groups.items():
            if turns := Counter(game.result.summary.turns for game in games if game.result.finished):
                estimate, count = median(turns, self.setting.players), turns.total()
                if count < FEWEST_FOR_A_MEDIAN:
                    estimate = Estimate.around(statistics.median(turns.elements()) / self.setting.players, 0)
                yield group, Figure(estimate, count, count >= FEWEST_FOR_A_MEDIAN)

    @cached_property
    def sections(self) -> list[Section]:
        places = [f"Going {ordinal}" for ordinal in ORDINALS]
        by_place = sorted(
            self.rates(wins_by_place).items(),
            key=lambda row: (places.index(row[0]) if row[0] in places else 0, row[0]),
        )
        pieces = self.shares(lambda game: (game.used[seat] for seat in counted_seats(game)))
        lengths = dict(self.lengths())
        sections = [
            Section("length", "Turns a player", {"The median game": lengths} if lengths else {}, "turns"),
            Section("people", "Wins against bots", self.rates(wins_of_people)),
            Section("seats", "Wins by place at the table", dict(by_place)),
            Section("sides", "Wins by side", dict(sorted(self.rates(wins_by_side).items()))),
            Section("endings", "How games end", self.shares(lambda game: [[game.ending]])),
            Section("pieces", "Players who used each card", dict(list(pieces.items())[:MOST_PIECES])),
        ]
        return [section for section in sections if section.rows]

    def to_json(self) -> Json:
        figures = [
            {
                "section": section.key,
                "name": name,
                **{group: figure.to_json() for group, figure in row.items()},
            }
            for section in self.sections
            for name, row in section.rows.items()
        ]
        games = {group: len(held) for group, held in self.groups.items()}
        return {
            "players": self.setting.players,
            "options": json.loads(self.setting.options),
            "games": games,
            "figures": figures,
        }


def by_setting(games: Iterable[Outcome]) -> dict[Setting, list[Outcome]]:
    """The commonest first, and without the games that are void."""
    found: defaultdict[Setting, list[Outcome]] = defaultdict(list)
    for game in games:
        if not game.void:
            found[game.setting].append(game)
    return dict(sorted(found.items(), key=lambda each: -len(each[1])))
