"""What is wrong with a pack, and where in the user's file."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from parlour.core import BadInput, Pack


@dataclass(frozen=True)
class Problem:
    """Something to mend or to know of. Rows count from 1, as a spreadsheet shows them.

    `number` is the row's `Row.number`, which differs from `row` if the table is spread over several sheets.
    `header` is what the author called the column, if not by its name. Each of the `remedies` is the whole cell
    as it might be put right. A `local` error keeps only its own row out of play.
    """

    message: str
    sheet: str = ""
    row: int | None = None
    column: str = ""
    table: str = ""
    number: int | None = None
    header: str = ""
    remedies: tuple[str, ...] = ()
    local: bool = False

    def __post_init__(self) -> None:
        if self.number is None:
            object.__setattr__(self, "number", self.row)
        object.__setattr__(self, "remedies", tuple(self.remedies))  # A stored problem has a list.

    @property
    def where(self) -> str:
        parts = [
            self.sheet,
            self.row and f"row {self.row}",
            self.column and f"column {self.header or self.column}",
        ]
        return ", ".join(part for part in parts if part)

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


class PackError(BadInput):
    """A pack with errors, and every one that was found. If all are local, `playable` is the pack even so."""

    def __init__(self, problems: list[Problem], playable: Pack | None = None) -> None:
        super().__init__(problems)
        self.problems, self.playable = problems, playable

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def playable(read: Callable[[], Pack]) -> Pack:
    """A pack to play or print, in which errors that are only local have become warnings."""
    try:
        return read()
    except PackError as error:
        if error.playable is None:
            raise
        return replace(error.playable, warnings=(*map(str, error.problems), *error.playable.warnings))
