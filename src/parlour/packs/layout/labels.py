"""What a sheet's name or a section's heading says of the rows under it."""

import re
from collections.abc import Iterable

from parlour.packs.columns import Table
from parlour.packs.layout.headers import singular, words_of

SUFFIX = re.compile(r"\.(?:csv|tsv|tab|txt)$", re.IGNORECASE)
FILLERS = {
    singular(word) for word in ("the", "all", "cards", "tiles", "list", "sheet", "x", "copies", "type")
}


def sheet_title(name: str) -> str:
    """Google Sheets names a CSV file "Workbook - Sheet.csv"."""
    return SUFFIX.sub("", name).rpartition(" - ")[2]


def stems(label: str) -> list[str]:
    return [singular(word) for word in words_of(label) if not word.isdigit()]


def gist(table: Table, label: str) -> list[str]:
    """A label's words, without those that any label of this table might have."""
    return [word for word in stems(label) if word not in FILLERS and word != singular(table.name)]


def groups_of(table: Table) -> tuple[str, ...]:
    return table.group_column.choices if table.group_column else ()


def group_called(table: Table, label: str) -> str | None:
    """The group that a label is no more than the name of, as "Rock cards (6)" is of rock."""
    words = gist(table, label)
    return next((group for group in groups_of(table) if words and gist(table, group) == words), None)


def group_in(table: Table, label: str) -> str | None:
    """The one group that a label mentions, as "my_rocks_v2" does."""
    words = set(stems(label))
    found = [group for group in groups_of(table) if stems(group) and set(stems(group)) <= words]
    return found[0] if len(found) == 1 else None


def free_group(table: Table, label: str) -> str | None:
    """A label as the value of a column that takes any name: "DUTCH CREW (7)" is Dutch."""
    words = [word for word in re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*", label) if gist(table, word)]
    name = " ".join(words)
    return (name.title() if name.isupper() or name.islower() else name) or None


def mostly(table: Table, cells: Iterable[str], group: str) -> bool:
    """Whether at least half of the filled cells name this group."""
    agree = [gist(table, cell) == gist(table, group) for cell in cells if cell]
    return 2 * sum(agree) >= len(agree)
