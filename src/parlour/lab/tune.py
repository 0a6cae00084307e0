"""Searching for the smallest changes that meet a designer's goals.

Optuna proposes versions, which all play the same seeds. The best of many noisy scores is partly luck, so the
leaders then play off on more games, and the winner is confirmed on seeds that took no part in choosing it.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from parlour.core import BadInput, Json
from parlour.lab.goals import RATE_TOLERANCE, Gauge, Goal
from parlour.lab.knobs import Design, Knob, Settings
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match, Tally

PLAY_OFFS = ((6, 2), (3, 4))
"""How many versions play in each round, and how many times the search's games."""
COST_OF_CHANGE = 0.1
"""What turning one knob all the way adds to the loss, where a figure at the edge of its goal adds 1."""
RANDOM_TRIES = 8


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
        return (1 + self.tries + play_offs) * self.games + 2 * self.confirm


@dataclass
class Version:
    """Some changes, and how they have fared in all their games so far."""

    changes: Settings
    tally: Tally


@dataclass
class Tuned:
    """`before` and `after` are from the fresh seeds, and empty if the run was stopped first."""

    design: Design
    changes: Settings
    tried: int
    before: list[Gauge] = field(default_factory=list)
    after: list[Gauge] = field(default_factory=list)

    @property
    def met(self) -> bool:
        return bool(self.after) and all(gauge.met for gauge in self.after)

    def to_json(self) -> Json:
        return {
            "changes": [
                {"name": knob.name, "from": knob.current, "to": to} for knob, to in self.changes.items()
            ],
            "tried": self.tried,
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

    def version(self, changes: Settings) -> Version:
        game = self.design.changed(changes).game()
        return Version(changes, Tally(Match.between(game, self.match.bots, 0, self.match.simulations)))

    def play(self, version: Version, runner: Runner, games: int, *purpose: object) -> Version:
        match = replace(version.tally.match, seed=self.match.seed_for("tune", *purpose))
        for result in runner.run(match.play, games):
            version.tally.add(result)
        if runner.stop.is_set():
            raise Stopped
        return version

    def gauges(self, version: Version) -> list[Gauge]:
        return [gauge for goal in self.goals for gauge in goal(version.tally)]

    def loss(self, version: Version) -> float:
        """Games that stop finishing would make all sides equal, so that counts against a version too."""
        original = next(iter(self.versions.values()))
        stalls = max(0.0, undecided(version.tally) - undecided(original.tally)) / RATE_TOLERANCE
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

    def run(self, runner: Runner, budget: Budget, announce: Callable[[str], None] = lambda _: None) -> Tuned:
        leaders: list[Version] = []
        gauges: list[list[Gauge]] = []
        try:
            announce("Searching")
            self.search(runner, budget)
            announce("Playing off")
            leaders = sorted(self.versions.values(), key=self.loss)
            for size, times in PLAY_OFFS:
                played = [self.play(each, runner, times * budget.games, size) for each in leaders[:size]]
                leaders = sorted(played, key=self.loss)
            announce("Confirming")
            gauges = [
                self.gauges(self.play(self.version(changes), runner, budget.confirm, "confirm"))
                for changes in ({}, leaders[0].changes)
            ]
        except Stopped:
            leaders = leaders or sorted(self.versions.values(), key=self.loss)
        changes = leaders[0].changes if leaders else {}
        return Tuned(self.design.changed(changes), changes, len(self.versions), *gauges)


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
