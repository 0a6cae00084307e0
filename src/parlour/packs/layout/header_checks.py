"""What is wrong with a sheet's headers: columns that are missing, in doubt or not used."""

import itertools
import re
from dataclasses import dataclass

from parlour.core.errors import nearest
from parlour.packs.cells import Whole
from parlour.packs.checked_pack import CheckedPack
from parlour.packs.columns import Column, Table
from parlour.packs.layout.headers import header_key, meaning
from parlour.packs.layout.row_kinds import RowSorter
from parlour.packs.pages import Page, Part
from parlour.packs.problems import Problem
from parlour.packs.raw_sheets import Grid


@dataclass
class HeaderCheck:
    """Looks at the headers of one part of a page. `beside` has the places in use beside each of the table's columns."""

    table: Table
    page: Page
    part: Part
    rows: Grid
    beside: dict[str, set[int]]
    checked: CheckedPack

    def run(self) -> set[str]:
        """Returns the columns that it ought to have and lacks."""
        headers = self.part.headers
        found = self.table.headers.candidates(headers)
        for name, places in found.items():
            if len({header_key(headers[place]) for place in places}) > 1:
                both = " and ".join(f'"{headers[place]}"' for place in places)
                self.refuse(f'{both} could each be the column "{name}". Call the right one "{name}".')
            elif len(places) > 1:
                self.refuse("there are two columns of this name.", headers[places[1]])
        look = {name: places[:1] for name, places in self.table.look_places(headers).items()}
        ours = {place for places in (found | look).values() for place in places}
        unknown = [place for place in range(len(headers)) if place not in ours]
        absent = [column for column in self.table.columns if column.name not in found]
        missing = {column.name for column in absent if not column.optional and self.misses(column, unknown)}
        optional = [
            each.name for each in (*absent, *self.table.look) if each.optional and each.name not in look
        ]
        for place in unknown:
            self.leave_alone(place, found | look, optional)
        return missing

    def refuse(self, message: str, header: str = "") -> None:
        part = self.part
        self.checked.errors.append(
            Problem(message, part.sheet, part.row, header, self.table.name, self.page.header + 1)
        )

    def misses(self, column: Column, unknown: list[int]) -> bool:
        """A sheet of one type may leave out a column that it would leave empty, unless another header may be it."""
        headers = self.part.headers
        suspects = [place for place in unknown if headers[place] and place not in self.beside[column.name]]
        close = nearest(column.name, [headers[place] for place in suspects])
        if close is None and isinstance(column.read, Whole):
            close = next((headers[place] for place in suspects if self.holds_numbers(place)), None)
        if column.name == "count" and not close and not column.needs_a_cell and self.repeats_rows():
            return False
        in_doubt = close or (suspects and not self.beside[column.name])
        if self.page.parts and not in_doubt and not (column.needs_a_cell and any(map(any, self.rows))):
            return False
        if column.name == "count" and column.empty == 1 and not any(map(self.cells_at, unknown)):
            message = 'there is no column "count", so each row is one copy.'
            self.checked.warnings.append(Problem(message, self.part.sheet, self.part.row))
            return False
        advice = f'Is "{close}" meant for it? If not, add' if close else "Add"
        self.refuse(f'there is no column "{column.name}". {advice} it, even if it stays empty.')
        return True

    def cells_at(self, place: int) -> list[str]:
        return [row[place] for row in self.rows if any(row[place : place + 1])]

    def holds_numbers(self, place: int) -> bool:
        """Whether a column is mostly numbers that do not merely number the rows."""
        cells = self.cells_at(place)
        numbers = [int(cell) for cell in cells if re.fullmatch(r"-?[0-9]{1,9}", cell)]
        is_serial = len(numbers) > 3 and all(b == a + 1 for a, b in itertools.pairwise(numbers))
        return 2 * len(numbers) > len(cells) and not is_serial

    def repeats_rows(self) -> bool:
        """Whether it has a row for each copy of a piece, and so needs no count."""
        rows = [
            tuple(cells.items())
            for cells in RowSorter(self.table, self.part.headers, self.rows).ours
            if len(cells) > 1
        ]
        return bool(self.table.unique) and len(set(rows)) < len(rows)

    def leave_alone(self, place: int, found: dict[str, list[int]], optional: list[str]) -> None:
        header = self.part.headers[place]
        if not header:
            if not self.cells_at(place):
                return
            where = (
                f"place {place + 1} of each row"
                if not self.page.parts
                else f'the column of "{self.cells_at(place)[0]:.40}"'
            )
            message = f"the cells in {where} have no header, and were left alone."
        else:
            message = "this column is not used, and was left alone."
            meant = meaning(self.table.headers, header) or meaning(self.table.look_headers, header)
            if meant and meant[1] in found:
                message += f' The column "{self.part.headers[found[meant[1]][0]]}" is read instead.'
            elif close := nearest(header, optional):
                message += f' Did you mean "{close}"?'
        self.checked.warnings.append(Problem(message, self.part.sheet, None, header))
