"""Running the lab on a version of a game."""

from parlour.lab.report import Report
from parlour.lab.simulate import Match
from parlour.lab.study import Study
from parlour.lab.workers import Workers


def report_on(game, games, trials, seed=0, bots=("medium",), workers=None):
    study = Study(Match.between(game, bots, seed), games, trials)
    study.run(workers or Workers())
    return Report(study)
