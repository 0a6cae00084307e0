"""Pivot's exported workbook, as an owner fills it in."""

from dataclasses import dataclass
from unittest import mock

import parlour
from parlour.packs import PackFormat, export
from parlour.packs.raw_pack import RawPack


@dataclass
class Owned:
    pack_format: PackFormat
    raw: RawPack

    def workbook(self):
        """With every list, as a spreadsheet would keep them, whether or not they still fit."""
        with mock.patch.object(export, "deck_lists", return_value=self.raw.lists):
            return export.as_workbook(self.pack_format, self.raw)


def exported(game):
    pack_format = parlour.load(game).pack_format
    return Owned(pack_format, pack_format.raw_stand_in.copy())


def owners_pivot(mistakes=False):
    """Twelve cards of their own in place of ours. The other sheets are as we wrote them."""
    owned = exported("pivot")
    page = owned.raw.pages["cards"]
    del page.grid[page.header + 1 :]
    for number in range(2, 14):
        for column, text in {"name": f"Digger {number - 1}", "type": "character", "talents": "Craft"}.items():
            page.write(number, column, text)
    if mistakes:
        page.write(3, "type", "charcter")
        page.write(5, "points", "two")
    return owned
