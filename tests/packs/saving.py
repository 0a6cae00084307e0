"""The ways in which people save a table, and a small pack format to read them by."""

import csv
import io
import zipfile

import xlsxwriter
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table as OdfTable
from odf.table import TableCell, TableRow
from odf.text import P
from PIL import Image

from parlour.packs import Column, PackFormat, Table, cells

TOYS = Table(
    "toys",
    (
        Column("name", cells.name, "Its name."),
        Column("size", cells.OneOf("small", "large"), "How big it is."),
        Column("price", cells.Whole(-9, 99), "What it costs.", empty=1),
        Column("tags", cells.ListOf(cells.name), "Any words.", empty=[]),
        Column("wooden", cells.flag, "Whether it is of wood.", empty=False, optional=True),
    ),
    unique=("price", "name"),
)
SHOPS = Table(
    "shops", (Column("name", cells.name, "Its name."), Column("street", cells.text, "Where it is."))
)
HEADERS = "name,size,price,tags\n"
# Gustavor's cards in a file for each type.
BY_TYPE = {
    "Characters.csv": "My box\nCard Name,Suit,VP,Qty,Artist\nRope Hand,Crew,1,9,me\nTall Duke,Noble,4,9,\n",
    "Conflicts.csv": "Copies,Name,Positions\n3,Scuffle,1 & 2\n",
    "Others.csv": "name,type,points,count\nYoung Heir,prince,-1,\nGrey Stone,rock,,6\n",
    "Treasure.csv": "Treasure,Qty\nTreasure,7\n",
}


def toy_format(folder):
    write(folder, {"toys.csv": HEADERS + "Top,small,2,\n", "shops.csv": "name,street\nHamm's,High Street\n"})
    return PackFormat((TOYS, SHOPS), folder, lambda checked: None)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def separated(grid, separator=",", encoding="utf-8", **dialect):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **dialect).writerows(grid)
    return out.getvalue().encode(encoding)


def xlsx(grids, finish=lambda workbook, sheet: None):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"strings_to_formulas": False}) as workbook:
        for name, grid in grids.items():
            sheet = workbook.add_worksheet(name)
            for index, row in enumerate(grid):
                sheet.write_row(index, 0, row)
        finish(workbook, sheet)
    return out.getvalue()


def ods(grids, repeat_last=1):
    document = OpenDocumentSpreadsheet()
    for name, grid in grids.items():
        table = OdfTable(name=name)
        for index, values in enumerate(grid, 1):
            row = TableRow(numberrowsrepeated=repeat_last if index == len(grid) else 1)
            for value in values:
                cell = TableCell(valuetype="string") if value else TableCell()
                for line in value.splitlines():
                    cell.addElement(P(text=line))
                row.addElement(cell)
            table.addElement(row)
        document.spreadsheet.addElement(table)
    out = io.BytesIO()
    document.write(out)
    return out.getvalue()


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def png(size=(40, 30), colour="teal"):
    out = io.BytesIO()
    Image.new("RGB", size, colour).save(out, "PNG")
    return out.getvalue()


def as_numbers(grid):
    return [[float(cell) if cell.removeprefix("-").isdigit() else cell for cell in row] for row in grid]


def typed_by_hand(grid):
    headers, *rows = grid
    padded = [
        [f" {cell}\u00a0".replace("-", "−") if cell[1:].isdigit() else f"{cell} " for cell in row]
        for row in rows
    ]
    return [
        ["Third draft"],
        [],
        [f"{header.upper()} " for header in headers],
        *padded[:1],
        [""] * len(headers),
        *padded[1:],
    ]


def each_table(suffix, save):
    return lambda grids: {f"{name}{suffix}": save(grid) for name, grid in grids.items()}


WAYS = {
    "semicolons": each_table(".csv", lambda grid: separated(grid, ";", "utf-8-sig")),
    "excel's hint": each_table(".csv", lambda grid: b"sep=;\r\n" + separated(grid, ";")),
    "unicode text": each_table(".txt", lambda grid: separated(grid, "\t", "utf-16")),
    "windows": each_table(".CSV", lambda grid: separated(grid, ",", "cp1252")),
    "all quoted": each_table(
        ".tsv", lambda grid: separated(grid, "\t", quoting=csv.QUOTE_ALL, lineterminator="\r")
    ),
    "by hand": each_table(" (1).csv", lambda grid: separated(typed_by_hand(grid))),
    "columns reversed": each_table(".csv", lambda grid: separated([row[::-1] for row in grid])),
    "decimals": each_table(
        ".csv",
        lambda grid: separated(
            [
                [
                    f"{cell}.0" if cell.isdigit() and header in ("count", "points") else cell
                    for header, cell in zip(grid[0], row, strict=True)
                ]
                for row in grid
            ]
        ),
    ),
    "workbook": lambda grids: {"pack.xlsx": xlsx({name: as_numbers(grid) for name, grid in grids.items()})},
    "numbers as text": lambda grids: {
        "pack.xlsx": xlsx({f"Sheet{n}": typed_by_hand(grid) for n, grid in enumerate(grids.values())})
    },
    "open document": lambda grids: {"pack.ods": ods(grids)},
    "zip from a mac": lambda grids: {
        "pack.zip": zipped(
            {f"My pack/{name}.csv": separated(grid) for name, grid in grids.items()}
            | {f"__MACOSX/My pack/._{name}.csv": b"\0\5\26\7" for name in grids}
        )
    },
}
