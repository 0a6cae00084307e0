"""Knowing our stand-ins when they come back among an author's files, and owning their problems."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from parlour.packs.cells import tidy
from parlour.packs.checked_pack import CheckedPack
from parlour.packs.columns import Table
from parlour.packs.pages import Page
from parlour.packs.problems import Problem

MOST_APART = 2
"""More problems than these with one cause are given as one."""


def filled_lines(text: str) -> list[str]:
    """What a list keeps on its way through a spreadsheet."""
    return [line for line in tidy(text).splitlines() if line]


def are_ours(lists: Mapping[str, str], ours: Mapping[str, str]) -> bool:
    return all(filled_lines(text) in map(filled_lines, ours.values()) for text in lists.values())


def cells_of(table: Table, page: Page) -> dict[int, tuple[str, ...]]:
    places = [page.place_of(column.name) for column in table.columns]
    rows = {number: dict(enumerate(page.grid[number - 1])) for number in page.numbers()}
    return {
        number: tuple("" if place is None else row.get(place, "") for place in places)
        for number, row in rows.items()
    }


def is_unchanged(table: Table, page: Page, ours: Page) -> bool:
    if len(page.numbers()) != len(ours.numbers()):
        return False
    return list(cells_of(table, page).values()) == list(cells_of(table, ours).values())


def our_rows(table: Table, page: Page, ours: Page) -> set[int]:
    """The numbers of the rows that are as we wrote them."""
    written = set(cells_of(table, ours).values())
    return {number for number, cells in cells_of(table, page).items() if cells in written}


def fold(problems: list[Problem], table: str, rows: set[int], advice: str) -> list[Problem]:
    """The problems, with those of our rows of a table as one."""
    ours = [problem for problem in problems if problem.table == table and problem.number in rows]
    if (count := len({problem.number for problem in ours})) <= MOST_APART:
        return problems
    message = (
        f"{count} rows of the table {table} are our stand-ins, and do not fit the rest of this pack. "
        f"{advice} The first is {ours[0]}"
    )
    theirs = (problem for problem in problems if problem.table != table or problem.number not in rows)
    return [Problem(message, table=table), *theirs]


def fold_repeats(problems: list[Problem], table: str) -> list[Problem]:
    """The problems, with one for each word that many rows use and our stand-in for a table lacks."""
    repeats = defaultdict(list)
    for problem in problems:
        is_slip = "Did you mean" in problem.message
        if problem.row and problem.table != table and f"the table {table}" in problem.message and not is_slip:
            repeats[problem.message].append(problem)
    kept = []
    for problem in problems:
        alike = repeats.get(problem.message, [])
        if len(alike) <= MOST_APART:
            kept.append(problem)
        elif problem is alike[0]:
            cause = (
                f"It is used {len(alike)} times, and the table {table} is still our stand-in: add it there."
            )
            kept.append(replace(problem, message=f"{problem.message} {cause}"))
    return kept


def own_our_problems(
    checked: CheckedPack, tables: Sequence[Table], pages: Mapping[str, Page], ours: Mapping[str, Page]
) -> None:
    """Says once, and not row by row, that a stand-in table no longer fits the author's `pages`."""
    if not any(problem.row for problem in (*checked.errors, *checked.warnings)):
        return
    for table in tables:
        page = pages.get(table.name, ours[table.name])
        rows = our_rows(table, page, ours[table.name])
        checked.errors = fold(checked.errors, table.name, rows, "Replace them with your own.")
        checked.warnings = fold(checked.warnings, table.name, rows, "You may want your own instead.")
        if table.name in checked.stand_ins:
            checked.errors = fold_repeats(checked.errors, table.name)
