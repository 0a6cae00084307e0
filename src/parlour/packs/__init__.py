"""Spreadsheets and lists as people save them, read into typed rows that know their place in the file.

A pack passes through four stages, which `format` runs in order:

1. `files` opens folders, archives and workbooks.
2. `raw_sheets` and `raw_workbooks` give cells as text. `layout` finds the tables among them and makes one
   page of each, which is kept in a `RawPack`.
3. `checked_rows` passes over headings and totals, and reads each cell by its column, with the
   readers in `cells`, into a `CheckedPack`.
4. A `CheckedPack` without errors becomes a `parlour.core.Pack`.
"""

from parlour.packs import cells
from parlour.packs.cells import BadCell
from parlour.packs.checked_pack import CheckedPack, Row
from parlour.packs.columns import Column, Table
from parlour.packs.format import PackFormat
from parlour.packs.problems import PackError, Problem

Draft = CheckedPack  # Plug-ins may know it by this name.

__all__ = [
    "BadCell",
    "CheckedPack",
    "Column",
    "Draft",
    "PackError",
    "PackFormat",
    "Problem",
    "Row",
    "Table",
    "cells",
]
