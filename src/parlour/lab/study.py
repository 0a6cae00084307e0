"""A match with its trials: all that a balance report is made from."""

from dataclasses import dataclass

from parlour.lab.effects import Draw, Effects, Trials
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match, Result, Tally


@dataclass(frozen=True)
class Schedule:
    """Spreads the trials among the games, so that a run cut short has some of each."""

    games: int
    trial_count: int
    trials: Trials

    def __call__(self, number: int) -> tuple[Result, list[list[Draw]]]:
        due = range(number * self.trial_count // self.games, (number + 1) * self.trial_count // self.games)
        return self.trials.match.play(number), [self.trials.play(each) for each in due]


class Study:
    """Games as they are really played give the tally. Trials, being staged, count only towards the effects."""

    def __init__(self, match: Match, games: int, trials: int = 0) -> None:
        self.match = match
        self.planned = games
        self.tally = Tally(match)
        balance = match.game.balance() if trials else None
        self.effects = None if balance is None else Effects(balance)
        self.schedule = Schedule(games, 0 if balance is None else trials, Trials(match))

    def run(self, runner: Runner) -> None:
        for result, trials in runner.run(self.schedule, self.planned):
            self.tally.add(result)
            for draws in trials:
                assert self.effects is not None
                self.effects.add(draws)

    @property
    def cut_short(self) -> bool:
        return self.tally.games < self.planned
