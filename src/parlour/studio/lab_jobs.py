"""What the studio can ask of the lab. A job is plain data, which the process that runs it makes into a report."""

import base64
from abc import ABC, abstractmethod
from dataclasses import dataclass

from parlour.core import Json
from parlour.core.english import counted
from parlour.lab import mend
from parlour.lab.compare import Comparison
from parlour.lab.examples import Showcase
from parlour.lab.explore import Allowance, Exploration
from parlour.lab.explore_report import ExploreReport
from parlour.lab.goals import Goal, parse_goal
from parlour.lab.knobs import Design, Knob, parse_knobs
from parlour.lab.report import Report
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match
from parlour.lab.study import Study
from parlour.lab.tune import Budget

SEARCH_SHARE = 0.95  # Of the time limit, so that a search ends with its decks confirmed.


@dataclass(frozen=True)
class Written:
    """`report` has the `page`, and for its buttons any `games`, `decks` and tuned `pack`."""

    summary: str
    report: Json


def games_of(showcase: Showcase) -> list[str]:
    return [base64.b64encode(each.file).decode() for each in showcase.games.values()]


@dataclass(frozen=True)
class Job(ABC):
    match: Match
    pack_title: str
    games: int

    @property
    def planned(self) -> int:
        """The most that its progress can come to."""
        return self.games

    @property
    def title(self) -> str:
        return f"{self.match.game.players} players, {self.match.bots[0]} bots"

    @abstractmethod
    def run(self, runner: Runner, seconds: float) -> Written:
        """The runner is stopped after so many seconds."""


class Simulate(Job):
    def run(self, runner: Runner, seconds: float) -> Written:
        study = Study(self.match, self.games, trials=self.games)
        study.run(runner)
        report = Report(study)
        page = report.to_html(self.pack_title)
        return Written(report.headline(), {"page": page, "games": games_of(report.showcase)})


class Explore(Job):
    @property
    def title(self) -> str:
        return "searching for decks that break the set"

    def run(self, runner: Runner, seconds: float) -> Written:
        exploration = Exploration(self.match, Allowance(self.games, SEARCH_SHARE * seconds))
        exploration.run(runner)
        report = ExploreReport(exploration)
        page = report.to_html(self.pack_title)
        decks = [{"name": deck.kind, "cards": deck.contender.deck} for deck in report.decks]
        return Written(report.headline(), {"page": page, "games": games_of(report.showcase), "decks": decks})


@dataclass(frozen=True)
class Compare(Job):
    other: Match
    titles: tuple[str, str]

    @property
    def title(self) -> str:
        return f"comparing {self.titles[0]} with {self.titles[1]}"

    def run(self, runner: Runner, seconds: float) -> Written:
        comparison = Comparison(self.other, self.match)
        comparison.run(runner, self.games)
        return Written(comparison.headline(), {"page": comparison.to_html(self.titles, self.games)})


@dataclass(frozen=True)
class Tune(Job):
    """`games` is for each version."""

    design: Design
    vary: list[str]
    goals: list[str]

    @property
    def budget(self) -> Budget:
        return Budget(tries=20, games=self.games, confirm=6 * self.games)

    @property
    def planned(self) -> int:
        return mend.most_games(self.vary, self.goals, self.budget)

    @property
    def title(self) -> str:
        return f"tuning for {counted(self.match.game.players, 'player')}"

    def parsed(self) -> tuple[list[Knob], list[Goal]]:
        return parse_knobs(self.vary, self.design), [parse_goal(goal, self.match.game) for goal in self.goals]

    def run(self, runner: Runner, seconds: float) -> Written:
        tuned = mend.tune(self.design, self.match, *self.parsed(), runner, self.budget)
        page = tuned.to_html(self.match, self.budget.confirm, self.pack_title)
        return Written(tuned.headline(), {"page": page, "pack": tuned.design.raw.to_json()})
