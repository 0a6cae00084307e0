"""Searching for the smallest changes that meet a designer's goals.

Optuna proposes versions, which all play the same seeds. The best of many noisy scores is partly luck, so the
leaders then play off on more games. The winner gives back any changes that it can do without, and is confirmed on
seeds that took no part in choosing it.
"""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from parlour.core import BadInput, Json
from parlour.core.english import counted
from parlour.lab.goals import RATE_TOLERANCE, Gauge, Goal
from parlour.lab.knobs import Design, Knob, OptionKnob, Settings
from parlour.lab.pages import render
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match, Tally
from parlour.lab.study import Study

PLAY_OFFS = ((6, 2), (3, 4))
"""How many versions play in each round, and how many times the search's games."""
COST_OF_CHANGE = 0.1
"""What turning one knob all the way adds to the loss, where a figure at the edge of its goal adds 1."""
RANDOM_TRIES = 8
MOST_TRIMS, TRIM_TIMES = 8, 3
WELL_INSIDE = 0.25
"""The loss of a figure that is halfway from the middle of its goal to the edge."""


class Stopped(Exception):
    pass


@dataclass(frozen=True)
class Budget:
    tries: int
    games: int
    confirm: int

    @property
    def most_games(self) -> int:
        play_offs = sum(versions * times for versions, times in PLAY_OFFS)
        return (1 + self.tries + play_offs + MOST_TRIMS * TRIM_TIMES) * self.games + 2 * self.confirm

    @property
    def survey(self) -> int:
        """The games of a report to take findings from."""
        return self.confirm // 2


@dataclass
class Version:
    """Some changes, and how they have fared in all their games so far."""

    changes: Settings
    study: Study


@dataclass
class Tuned:
    """`before` and `after` are from the fresh seeds, and empty if it was `interrupted` or had nothing to vary.

    `findings` are those that it set out to mend, if it chose its own knobs or goals.
    """

    design: Design
    changes: Settings
    tried: int
    before: list[Gauge] = field(default_factory=list)
    after: list[Gauge] = field(default_factory=list)
    interrupted: bool = False
    findings: list[str] = field(default_factory=list)

    @property
    def met(self) -> bool:
        return bool(self.after) and all(gauge.met for gauge in self.after)

    def headline(self) -> str:
        if not self.after and not self.interrupted:
            return "No finding has a cell that could mend it, so nothing was changed."
        changes = counted(len(self.changes), "change") if self.changes else "no change"
        if self.interrupted:
            return f"It was stopped, so this is not confirmed. The best version so far has {changes}."
        met = sum(gauge.met for gauge in self.after)
        return f"With {changes}, it meets {met} of {counted(len(self.after), 'goal')}."

    def changes_in_words(self) -> Iterator[tuple[str, str, str]]:
        """Each change's place, and its value before and after."""
        for knob, value in self.changes.items():
            hint = f" (a pack holds no options: play with --set {knob.name}={value})"
            yield (
                knob.name,
                knob.current or "(empty)",
                (value or "(empty)") + hint * isinstance(knob, OptionKnob),
            )

    def readings(self) -> Iterator[tuple[str, str, str, str]]:
        """Each goal's name, its figure before and after, and the verdict."""
        before = {gauge.name: gauge.reading() for gauge in self.before}
        for gauge in self.after:
            yield gauge.name, before.get(gauge.name, ""), gauge.reading(), gauge.verdict()

    def to_html(self, match: Match, confirm: int, pack_title: str = "") -> str:
        return render(
            "tune.html", tuned=self, game=match.game, match=match, confirm=confirm, pack_title=pack_title
        )

    def to_json(self) -> Json:
        return {
            "changes": [
                {"name": knob.name, "from": knob.current, "to": to} for knob, to in self.changes.items()
            ],
            "tried": self.tried,
            "findings": self.findings,
            "interrupted": self.interrupted,
            "before": [gauge.to_json() for gauge in self.before],
            "after": [gauge.to_json() for gauge in self.after],
            "confirmed": bool(self.after),
            "met": self.met,
        }


class Tuner:
    """`match` gives the bots and the seed, and its game is the design as it stands."""

    def __init__(self, design: Design, match: Match, knobs: Sequence[Knob], goals: Sequence[Goal]) -> None:
        self.design, self.match, self.knobs, self.goals = design, match, knobs, goals
        self.versions: dict[tuple[str, ...], Version] = {}
        self.refusal: BadInput | None = None
        self.leaders: list[Version] = []
        self.tried = 0

    def version(self, changes: Settings) -> Version:
        match = Match.between(self.design.changed(changes).game(), self.match.bots, 0, self.match.simulations)
        focus = list(dict.fromkeys(name for goal in self.goals for name in goal.focus))
        watches = any(goal.watches for goal in self.goals)
        return Version(changes, Study(match, 1, int(bool(focus)), watches, focus))

    def play(self, version: Version, runner: Runner, games: int, *purpose: object) -> Version:
        """Adds so many games to a version's, and as many trials if a goal needs them."""
        study, plan = version.study, version.study.schedule
        if not study.tally.games and any(goal.needs_loops for goal in self.goals):
            study.look_for_loops(runner)
        trials = replace(plan.trials, match=replace(study.match, seed=self.match.seed_for("tune", *purpose)))
        study.play(runner, replace(plan, games=games, trial_count=plan.trial_count * games, trials=trials))
        if runner.stop.is_set():
            raise Stopped
        return version

    def gauges(self, version: Version) -> list[Gauge]:
        return [gauge for goal in self.goals for gauge in goal.read(version.study)]

    def loss(self, version: Version) -> float:
        """Games that stop finishing would make all sides equal, so that counts against a version too."""
        original = next(iter(self.versions.values()))
        stalls = max(0.0, undecided(version.study.tally) - undecided(original.study.tally)) / RATE_TOLERANCE
        change = math.fsum(knob.distance(value) for knob, value in version.changes.items())
        return math.fsum(gauge.loss for gauge in self.gauges(version)) + stalls**2 + COST_OF_CHANGE * change

    def score(self, values: tuple[str, ...], runner: Runner, games: int) -> float:
        if values not in self.versions:
            changes = {
                knob: value for knob, value in zip(self.knobs, values, strict=True) if value != knob.current
            }
            try:
                version = self.version(changes)
            except BadInput as error:
                self.refusal = error
                return math.inf
            self.versions[values] = self.play(version, runner, games, "search")
            self.tried += 1
        return self.loss(self.versions[values])

    def search(self, runner: Runner, budget: Budget) -> None:
        study = new_study(self.match.seed_for("sampler") % 2**32)
        self.score(tuple(knob.current for knob in self.knobs), runner, budget.games)
        for _ in range(budget.tries):
            trial = study.ask()
            values = tuple(knob.values[suggest(trial, knob)] for knob in self.knobs)
            study.tell(trial, self.score(values, runner, budget.games))
        if len(self.versions) == 1 and self.refusal is not None:
            raise BadInput(
                f"None of the versions that were tried can be played. For example:\n{self.refusal}"
            )

    def smaller(self, changes: Settings, knob: Knob) -> Iterator[Settings]:
        """These changes without one, and then with half of it."""
        yield {each: value for each, value in changes.items() if each is not knob}
        if knob.ordered and knob.current in knob.values:
            start, end = knob.values.index(knob.current), knob.values.index(changes[knob])
            if abs(end - start) > 1:
                yield {**changes, knob: knob.values[start + int((end - start) / 2)]}

    def trim(self, runner: Runner, games: int) -> None:
        """Takes back whatever of the leader's changes its goals do not need, the largest first."""
        changed, tries = self.leaders[0].changes, 1
        if not changed:
            return
        first = {
            each.name: each for each in self.gauges(self.play(self.version(changed), runner, games, "trim"))
        }
        for knob in sorted(changed, key=lambda knob: -knob.distance(changed[knob])):
            for changes in self.smaller(self.leaders[0].changes, knob):
                if (tries := tries + 1) > MOST_TRIMS:
                    return
                try:
                    version = self.version(changes)
                except BadInput:
                    continue
                gauges = self.gauges(self.play(version, runner, games, "trim"))
                if all(is_as_good(gauge, first.get(gauge.name, gauge)) for gauge in gauges):
                    self.leaders = [version]
                    break

    def choose(self, runner: Runner, budget: Budget, announce: Callable[[str], None]) -> None:
        announce("Searching")
        self.search(runner, budget)
        announce("Playing off")
        self.leaders = sorted(self.versions.values(), key=self.loss)
        for size, times in PLAY_OFFS:
            played = [self.play(each, runner, times * budget.games, size) for each in self.leaders[:size]]
            self.leaders = sorted(played, key=self.loss)
        announce("Trying smaller changes")
        self.trim(runner, TRIM_TIMES * budget.games)

    def best_changes(self) -> Settings:
        leaders = self.leaders or sorted(self.versions.values(), key=self.loss)
        return leaders[0].changes if leaders else {}

    def run(self, runner: Runner, budget: Budget, announce: Callable[[str], None] = lambda _: None) -> Tuned:
        gauges: list[list[Gauge]] = [[], []]
        with contextlib.suppress(Stopped):
            self.choose(runner, budget, announce)
            announce("Confirming")
            gauges = [
                self.gauges(self.play(self.version(changes), runner, budget.confirm, "confirm"))
                for changes in ({}, self.best_changes())
            ]
        changes, (before, after) = self.best_changes(), gauges
        return Tuned(self.design.changed(changes), changes, self.tried, before, after, interrupted=not after)


def is_as_good(gauge: Gauge, other: Gauge) -> bool:
    """Whether it is well inside its goal, or no worse than the other, or inside and within a standard error of it."""
    error = (gauge.estimate.high - gauge.estimate.low) / 4
    is_near = abs(gauge.estimate.value - other.estimate.value) <= error
    return gauge.loss <= max(other.loss, WELL_INSIDE) or (gauge.met and is_near)


def undecided(tally: Tally) -> float:
    return (tally.draws + tally.unfinished) / tally.games


def new_study(seed: int) -> Any:
    try:
        import optuna
    except ImportError:
        raise BadInput('Tuning needs Optuna. Install Parlour with its extra: pip install ".[tune]"') from None
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    return optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed, n_startup_trials=RANDOM_TRIES))


def suggest(trial: Any, knob: Knob) -> int:
    places = range(len(knob.values))
    if knob.ordered:
        return int(trial.suggest_int(knob.name, 0, places[-1]))
    return int(trial.suggest_categorical(knob.name, places))
