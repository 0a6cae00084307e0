"""Spreadsheets and lists as people save them, read into typed rows that know their place in the file."""

from parlour.packs import cells
from parlour.packs.cells import BadCell
from parlour.packs.draft import Draft, PackError, Problem, Row
from parlour.packs.format import PackFormat
from parlour.packs.tables import Column, Table

__all__ = ["BadCell", "Column", "Draft", "PackError", "PackFormat", "Problem", "Row", "Table", "cells"]
