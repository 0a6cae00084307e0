"""Where each of a pack's problems can be mended, and with what."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import urlencode

from parlour.packs import Problem
from parlour.web.studio.work import Work

SLIP = re.compile(r'"([^"]+)"[^"]*Did you mean "([^"]+)"\?')


@dataclass
class Mend:
    """The problems of one place. A cell is mended on the spot, and anything else on the page at `link`."""

    problems: list[Problem] = field(default_factory=list)
    title: str = ""
    link: str = ""
    cell: str | None = None
    choices: tuple[str, ...] = ()

    @property
    def place(self) -> Problem:
        return self.problems[0]

    @property
    def suggestion(self) -> str | None:
        """The cell with its misspelt words put right."""
        text = self.cell or ""
        for slip in filter(None, (SLIP.search(problem.message) for problem in self.problems)):
            text = re.sub(rf"(?<!\w){re.escape(slip[1])}(?!\w)", slip[2].replace("\\", r"\\"), text)
        return text if self.cell and text != self.cell else None


def row_url(work: Work, table: str, number: int | str) -> str:
    return f"{work.url}/rows/{table}/{number}"


def list_url(work: Work, file_name: str) -> str:
    return f"{work.url}/list?{urlencode({'file': file_name})}"


def concerns_list(problem: Problem, file_name: str) -> bool:
    return not problem.table and file_name in (problem.sheet, problem.sheet.rpartition(", line ")[0])


def mend_for(work: Work, problem: Problem) -> Mend:
    if not problem.table or problem.row is None:
        name = next((name for name in work.manuscript.lists if concerns_list(problem, name)), None)
        return Mend(link=list_url(work, name) if name else "")
    table, page = work.table(problem.table), work.page(problem.table)
    if problem.row == page.header + 1:
        return Mend(link=f"{work.url}/headers/{table.name}")
    mend = Mend(title=page.cell(problem.row, table.title_column), link=row_url(work, table.name, problem.row))
    for column in table.columns:
        if column.name == problem.column:
            mend.cell, mend.choices = page.cell(problem.row, column.name), column.choices
    return mend


def mends(work: Work, problems: Iterable[Problem]) -> list[Mend]:
    found: dict[object, Mend] = {}
    for problem in problems:
        place = (problem.table, problem.row, problem.column) if problem.table else problem
        if place not in found:
            found[place] = mend_for(work, problem)
        found[place].problems.append(problem)
    return list(found.values())
