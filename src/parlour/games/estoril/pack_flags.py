"""The countries of a pack. Boards and missions name them as the characters spell them."""

import re

from parlour.core.english import listed
from parlour.core.errors import suggestion
from parlour.packs import CheckedPack, Row
from parlour.packs.names import Names
from parlour.packs.spellings import Spellings

SEPARATOR = re.compile(r"[,;/+&|\n]|\b(?:and|or)\b")


class Flags:
    def __init__(self, checked: CheckedPack) -> None:
        self.checked = checked
        spellings = Spellings(checked, "flag")
        for row in checked.rows("characters"):
            row.values["flag"] = spellings.settle(row["flag"], row)
        self.names = spellings.words
        self.known = Names(self.names)
        self.only_in_stand_ins: dict[str, list[str]] = {}

    def spelling(self, country: str) -> str | None:
        return self.known.find(country)

    def split(self, cell: str | None) -> list[str]:
        """The parts of a list. A country's own name, such as Trinidad and Tobago, stays whole."""
        if not cell or self.spelling(cell):
            return [cell] if cell else []
        parts: list[str] = []
        for item in re.split(r"[,;\n]", cell):
            for part in [item] if self.spelling(item) else SEPARATOR.split(item):
                words = part.split()
                parts += (
                    words if not self.spelling(part) and all(map(self.spelling, words)) else [part.strip()]
                )
        return list(filter(None, parts))

    def settle(self, country: str, row: Row, column: str) -> str:
        """The country as the characters spell it, with a warning if none has it."""
        if known := self.spelling(country):
            return known
        if row.table in self.checked.stand_ins:
            self.only_in_stand_ins.setdefault(row.table, []).append(country)
        elif self.checked.is_sound("characters"):
            advice = suggestion(country, self.names)
            self.checked.warn(f'no character has the flag "{country}". {advice}'.strip(), row, column)
        return country

    def warn_of_stand_ins(self) -> None:
        """One warning a table, as the owner wrote none of its rows."""
        for table, countries in self.only_in_stand_ins.items():
            self.checked.warn(
                f"Our stand-in {table} name {listed(list(dict.fromkeys(countries)))}, which none of your "
                f"characters has as its flag. Add a table of your own {table}."
            )
