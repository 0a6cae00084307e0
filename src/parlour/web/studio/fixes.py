"""Where each of a pack's problems can be fixed, and with what."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import urlencode

from parlour.packs import Problem
from parlour.studio.studio_pack import StudioPack

SLIP = re.compile(r'"([^"]+)"[^"]*Did you mean "([^"]+)"\?')


@dataclass
class Fix:
    """The problems of one place. A cell is mended on the spot, and anything else on the page at `link`."""

    problems: list[Problem] = field(default_factory=list)
    title: str = ""
    link: str = ""
    cell: str | None = None
    choices: tuple[str, ...] = ()
    reference: str = ""

    @property
    def place(self) -> Problem:
        return self.problems[0]

    @property
    def suggestions(self) -> list[str]:
        return suggestions_for(self.cell or "", self.problems)


def suggestions_for(cell: str, problems: Iterable[Problem]) -> list[str]:
    """The cell with its misspelt words put right, and the other remedies that its problems have."""
    text, remedies = cell, list[str]()
    for problem in problems:
        remedies += problem.remedies
        if slip := SLIP.search(problem.message):
            text = re.sub(rf"(?<!\w){re.escape(slip[1])}(?!\w)", slip[2].replace("\\", r"\\"), text)
    return [text] * (text != cell) + remedies


def row_url(studio_pack: StudioPack, table: str, number: int | str) -> str:
    return f"{studio_pack.url}/rows/{table}/{number}"


def list_url(studio_pack: StudioPack, file_name: str) -> str:
    return f"{studio_pack.url}/list?{urlencode({'file': file_name})}"


def concerns_list(problem: Problem, file_name: str) -> bool:
    return not problem.table and file_name in (problem.sheet, problem.sheet.rpartition(", line ")[0])


def fix_for(studio_pack: StudioPack, problem: Problem) -> Fix:
    if problem.table and problem.number is None:
        return Fix(link=f"{studio_pack.url}?table={problem.table}#pieces")
    if not problem.table or problem.number is None:
        name = next((name for name in studio_pack.raw.lists if concerns_list(problem, name)), None)
        return Fix(link=list_url(studio_pack, name) if name else "")
    table, page = studio_pack.table(problem.table), studio_pack.page(problem.table)
    if problem.number == page.header + 1:
        return Fix(link=f"{studio_pack.url}/headers/{table.name}")
    fix = Fix(
        title=page.cell(problem.number, table.title_column),
        link=row_url(studio_pack, table.name, problem.number),
    )
    for column in table.columns:
        if column.name == problem.column:
            fix.cell, fix.choices = page.cell(problem.number, column.name), column.choices
            fix.reference = f"/reference/{studio_pack.game.id}/{column.name}" if column.reference else ""
    return fix


def fixes(studio_pack: StudioPack, problems: Iterable[Problem]) -> list[Fix]:
    found: dict[object, Fix] = {}
    for problem in problems:
        place = (
            (problem.table, problem.number, problem.column) if problem.table and problem.number else problem
        )
        if place not in found:
            found[place] = fix_for(studio_pack, problem)
        found[place].problems.append(problem)
    return list(found.values())
