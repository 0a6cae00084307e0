"""Tuning by the findings: each that has a remedy is changed a step at a time, and no further than it needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from parlour.core import BadInput
from parlour.lab.goals import Gauge, Goal
from parlour.lab.knobs import Design, Knob, Settings
from parlour.lab.remedies import Prescriber, Remedy, knobs_of
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match
from parlour.lab.study import Study
from parlour.lab.tune import Budget, Tuned, Tuner

COST_OF_A_RUNG = 0.1  # As a share of the loss, where no rung meets the goal.


@dataclass
class Climb:
    """A remedy's progress. Rung 0 changes nothing."""

    remedy: Remedy
    rung: int = 0
    settled: bool = False
    losses: dict[int, float] = field(default_factory=dict)

    def settings(self) -> Settings:
        return self.remedy.rungs[self.rung - 1] if self.rung else {}

    def is_enough(self, gauge: Gauge) -> bool:
        """A piece's figure should be inside its range by about a standard error, so that fresh games agree."""
        estimate = gauge.estimate
        margin = 0 if self.remedy.waits else min(estimate.high - estimate.low, gauge.high - gauge.low) / 4
        if self.remedy.raises:
            return gauge.is_known and estimate.value >= gauge.low + margin
        return gauge.is_known and estimate.value <= gauge.high - margin

    def step(self, gauge: Gauge) -> bool:
        """Returns whether it moved. At the top without success, it goes back to the rung that did best."""
        self.losses[self.rung] = gauge.loss
        if self.settled or self.is_enough(gauge):
            self.settled = self.settled or not self.remedy.waits
            return False
        if self.rung < len(self.remedy.rungs):
            self.rung += 1
            return True
        best = min(self.losses, key=lambda rung: self.losses[rung] * (1 + COST_OF_A_RUNG * rung))
        moved, self.rung, self.settled = best != self.rung, best, True
        return moved


class Mender(Tuner):
    """The findings of most reports have little to do with each other, so all their remedies climb at once."""

    def __init__(self, design: Design, match: Match, remedies: list[Remedy]) -> None:
        super().__init__(design, match, knobs_of(remedies), [remedy.goal for remedy in remedies])
        self.climbs = [
            Climb(replace(remedy, rungs=[*filter(self.is_playable, remedy.rungs)])) for remedy in remedies
        ]

    def is_playable(self, changes: Settings) -> bool:
        try:
            self.design.changed(changes).game()
        except BadInput:
            return False
        return True

    def best_changes(self) -> Settings:
        return {knob: value for climb in self.climbs for knob, value in climb.settings().items()}

    def choose(self, runner: Runner, budget: Budget, announce: Callable[[str], None]) -> None:
        def step(study: Study, waits: bool) -> bool:
            climbs = [each for each in self.climbs if each.remedy.waits == waits]
            return sum(each.step(each.remedy.goal.read(study)[0]) for each in climbs) > 0

        while self.tried < budget.tries:
            announce(f"Trying version {self.tried + 1}")
            study = self.play(self.version(self.best_changes()), runner, budget.games, "search").study
            self.tried += 1
            if not step(study, waits=False) and not step(study, waits=True):
                return


def tune(
    design: Design,
    match: Match,
    knobs: Sequence[Knob],
    goals: Sequence[Goal],
    runner: Runner,
    budget: Budget,
    announce: Callable[[str], None] = lambda _: None,
) -> Tuned:
    """Knobs or goals that are not given come from the findings of a report."""
    if knobs and goals:
        return Tuner(design, match, knobs, goals).run(runner, budget, announce)
    announce("Looking for findings")
    study = Study(match, budget.survey, budget.survey)
    study.run(runner)
    if study.cut_short:
        return Tuned(design, {}, 0, interrupted=True)
    remedies = list(Prescriber(design, study).remedies())
    if not knobs_of(remedies) and not (knobs and remedies):
        return Tuned(design, {}, 0)
    if knobs or goals:
        tuner = Tuner(design, match, knobs or knobs_of(remedies), goals or [each.goal for each in remedies])
    else:
        tuner = Mender(design, match, remedies)
    tuned = tuner.run(runner, budget, announce)
    tuned.findings = list(dict.fromkeys(remedy.finding for remedy in remedies))
    return tuned


def most_games(knobs: Sequence[object], goals: Sequence[object], budget: Budget) -> int:
    if not knobs and not goals:
        return budget.survey + budget.tries * budget.games + 2 * budget.confirm
    return budget.most_games + (0 if knobs and goals else budget.survey)
