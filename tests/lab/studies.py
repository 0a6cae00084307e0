"""Running the lab on a version of a game."""

from parlour.lab.report import Report
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match
from parlour.lab.study import Study


def report_on(game, games, trials, seed=0, bots=("medium",), runner=None):
    study = Study(Match.between(game, bots, seed), games, trials)
    study.run(runner or Runner())
    return Report(study)
