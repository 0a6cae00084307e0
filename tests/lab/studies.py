"""Versions of a game for the lab to look into."""

from parlour.core import registry
from parlour.lab.knobs import Design
from parlour.lab.report import Report
from parlour.lab.simulate import Match
from parlour.lab.study import Study
from parlour.lab.workers import Workers
from parlour.packs.manuscript import Manuscript


def design(game, players=2, **options):
    return Design(registry.game_type(game), players, Manuscript(), options)


def rewrite(design, table, where, **cells):
    """Sets cells in each row for which `where`, given a way to read the row's cells, holds."""
    page = design.pack_format.own_page(design.manuscript, table)
    rows = [
        number for number in page.numbers() if where(lambda column, number=number: page.cell(number, column))
    ]
    assert rows
    for number in rows:
        for column, text in cells.items():
            page.write(number, column, str(text))
    return design


def named(name):
    return lambda cell: cell("name") == name


def report_on(game, games, trials, seed=0, bots=("medium",), workers=None):
    study = Study(Match.between(game, bots, seed), games, trials)
    study.run(workers or Workers())
    return Report(study)
