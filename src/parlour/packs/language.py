"""For a game whose pieces do what their text says."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from parlour.core import Json, Pack
from parlour.packs.checked_pack import CheckedPack, Row


@dataclass(frozen=True)
class Language(ABC):
    """How the texts in one column are understood. A *reading* says what was, in the game's own wording."""

    table: str
    column: str

    @abstractmethod
    def meanings(self, pack: Pack) -> Json:
        """What to store with a pack that has just passed its check."""

    @abstractmethod
    def readings(self, pack: Pack) -> dict[str, list[str]]:
        """The lines of each piece's reading, by its name."""

    @abstractmethod
    def reading(self, checked: CheckedPack, row: Row) -> list[str]:
        """One row's, in a pack that may have errors. It is empty if the row does not read."""

    @abstractmethod
    def fault_in(self, pack: Pack) -> str | None:
        """What is wrong with the texts or meanings of a pack from anyone's JSON, whose other cells are sound."""

    def without_texts(self, pack: Pack) -> Pack:
        if self.table not in pack.tables:
            return pack
        rows = [{**row, self.column: ""} for row in pack.tables[self.table]]
        return replace(pack, tables={**pack.tables, self.table: rows}, meanings={})
