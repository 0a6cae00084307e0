"""A pack whose cells have been read: its rows, where each came from, and all that is wrong with them."""

from dataclasses import dataclass, field
from typing import Any

from parlour.core import Json
from parlour.packs.problems import Problem


@dataclass
class Row:
    """A row's values by column. A cell that could not be read is missing, and the row is then not `sound`.

    `number` is its own within the table. That is its number in its sheet, `sheet_row`, unless the table is
    spread over several. `headers` holds the author's other names for columns.
    """

    values: Json
    sheet: str
    number: int
    table: str
    sound: bool = True
    names_picture: bool = False
    sheet_row: int | None = None
    headers: dict[str, str] = field(default_factory=dict)

    def problem(self, message: str, column: str) -> Problem:
        row = self.sheet_row or self.number
        return Problem(
            message, self.sheet, row, column, self.table, self.number, self.headers.get(column, "")
        )

    def seen_from(self, other: "Row") -> str:
        """Where this row is, for a message about another."""
        place = f"row {self.sheet_row or self.number}"
        return place if self.sheet == other.sheet else f"{place} of {self.sheet}"

    def __getitem__(self, column: str) -> Any:
        return self.values[column]


@dataclass
class CheckedPack:
    """What a game's own check is given. The check may tidy rows, and fills in `decks`.

    `lists` holds the text of each deck list by file name: the user's, or else `our_lists`. If all are ours,
    `stand_ins` holds "decks" along with the tables that the user left out or left unchanged. `dropped_lists` names
    the lists of ours that do not fit the user's cards, and `unused` the optional tables that have no rows.
    """

    tables: dict[str, list[Row]] = field(default_factory=dict)
    lists: dict[str, str] = field(default_factory=dict)
    decks: dict[str, dict[str, int]] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    stand_ins: list[str] = field(default_factory=list)
    unused: set[str] = field(default_factory=set)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    our_lists: dict[str, str] = field(default_factory=dict)
    dropped_lists: list[str] = field(default_factory=list)

    @property
    def is_playable(self) -> bool:
        return all(error.local for error in self.errors)

    def rows(self, table: str) -> list[Row]:
        """The rows whose every cell was read."""
        return [row for row in self.tables[table] if row.sound]

    def is_sound(self, table: str) -> bool:
        """Whether every row was read, so that what seems missing from the table really is."""
        return all(row.sound for row in self.tables[table])

    def refuse(self, message: str, row: Row | None = None, column: str = "") -> None:
        self.errors.append(row.problem(message, column) if row else Problem(message))

    def warn(self, message: str, row: Row | None = None, column: str = "") -> None:
        self.warnings.append(row.problem(message, column) if row else Problem(message))
