"""The mends that were typed on a pack's page, and which of them another change has overtaken."""

from collections.abc import Mapping
from dataclasses import dataclass

from parlour.packs.cells import tidy
from parlour.studio import edits
from parlour.studio.studio_pack import StudioPack


@dataclass(frozen=True)
class Clash:
    """A mend that was not saved. `now` is None if its row is gone, or is another piece's."""

    table: str
    row: int
    column: str
    title: str
    typed: str
    now: str | None

    @property
    def place(self) -> str:
        return f"{self.table}/{self.row}/{self.column}"


def clashes(studio_pack: StudioPack, fields: Mapping[str, str]) -> list[Clash]:
    found = []
    for table in studio_pack.format.tables:
        page, columns = studio_pack.page(table.name), {column.name for column in table.columns}
        numbers = set(map(str, page.numbers()))
        for name, typed in fields.items():
            place = name.removeprefix("cell/")
            row, _, column = place.removeprefix(f"{table.name}/").partition("/")
            was = tidy(fields.get(f"was/{place}", ""))
            if name != f"cell/{table.name}/{row}/{column}" or column not in columns or tidy(typed) == was:
                continue
            if not (row.isascii() and row.isdecimal() and len(row) < 10):
                continue
            title = page.cell(int(row), table.title_column) if row in numbers else None
            seen = tidy(fields.get(f"title/{place}", title or ""))
            now = page.cell(int(row), column) if title is not None else None
            if title != seen and not (column == table.title_column and now == tidy(typed)):
                now = None
            if now not in (was, tidy(typed)):
                found.append(Clash(table.name, int(row), column, seen, typed, now))
    return found


def write_mends(studio_pack: StudioPack, fields: Mapping[str, str]) -> list[Clash]:
    """Saves each mend whose cell is still as its author saw it, and returns the others."""
    overtaken = clashes(studio_pack, fields)
    names = {f"cell/{clash.place}" for clash in overtaken}
    edits.write_cells(studio_pack, {name: text for name, text in fields.items() if name not in names})
    return overtaken
