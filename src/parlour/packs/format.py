"""A game's pack format, and reading a whole pack by it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from parlour.core import Pack
from parlour.packs.draft import Draft, PackError, Problem
from parlour.packs.files import Contents, open_source
from parlour.packs.tables import Found, Table, find_table, read_rows


@dataclass(frozen=True)
class PackFormat:
    """`check` looks at the pack as a whole, once its cells are read, and reports to the draft."""

    tables: tuple[Table, ...]
    stand_in_folder: Path
    check: Callable[[Draft], None]

    @cached_property
    def stand_in(self) -> Pack:
        return self.assemble(Contents())

    def read(self, source: Path | None) -> Pack:
        """The pack in a file or folder. A table that is left out keeps its stand-in."""
        if source is None:
            return self.stand_in
        contents = open_source(source)
        if not contents.lists and not any(find_table(sheet, self.tables) for sheet in contents.sheets):
            raise PackError([Problem(f"no table was found. {self.expected_headers()}", str(source))])
        return self.assemble(contents)

    def assemble(self, contents: Contents) -> Pack:
        draft = Draft()
        theirs = self.recognise(contents, draft)
        stand_ins = open_source(self.stand_in_folder)
        ours = self.recognise(stand_ins, draft)
        for table in self.tables:
            if table.name not in theirs:
                draft.stand_ins.append(table.name)
            draft.tables[table.name] = read_rows(theirs.get(table.name) or ours[table.name], draft)
        draft.lists = contents.lists or stand_ins.lists
        if stand_ins.lists and not contents.lists:
            draft.stand_ins.append("decks")
        self.check(draft)
        if draft.errors:
            raise PackError(
                sorted(draft.errors, key=lambda error: (not error.sheet, error.sheet, error.row or 0))
            )
        tables = {name: [row.values for row in rows] for name, rows in draft.tables.items()}
        return Pack(tables, draft.decks, tuple(draft.stand_ins), tuple(map(str, draft.warnings)))

    def recognise(self, contents: Contents, draft: Draft) -> dict[str, Found]:
        tables: dict[str, Found] = {}
        for sheet in contents.sheets:
            found = find_table(sheet, self.tables)
            if found is None:
                message = (
                    f"this is not one of the pack's tables, and was left alone. {self.expected_headers()}"
                )
                draft.warnings.append(Problem(message, sheet.name))
            elif (first := tables.setdefault(found.table.name, found)) is not found:
                message = f"this and {first.sheet} both hold the table {found.table.name}. Keep one of them."
                draft.errors.append(Problem(message, sheet.name))
        return tables

    def expected_headers(self) -> str:
        headers = [
            f"{table.name} ({', '.join(column.name for column in table.columns)})" for table in self.tables
        ]
        return f"A table is known by its row of headers: {'; '.join(headers)}."
