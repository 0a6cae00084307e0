"""The game in which one row of a studio's pack is tried, whatever is wrong with the other rows and the decks."""

from dataclasses import replace
from typing import NamedTuple

from parlour.core import BadInput, Game
from parlour.core.workbench import Workbench
from parlour.packs import CheckedPack, Row
from parlour.studio.picture_edits import keeping_pictures
from parlour.studio.studio_pack import StudioPack


class TrialGame(NamedTuple):
    """`left_out` counts the rows that have problems."""

    game: Game
    piece: str
    left_out: int


def flawed_rows(checked: CheckedPack) -> list[Row]:
    """Those that keep a pack from being played."""
    flawed = {(error.table, error.number) for error in checked.errors if not error.local}
    rows = (row for table in checked.tables.values() for row in table)
    return [row for row in rows if not row.sound or (row.table, row.number) in flawed]


def readable_row(checked: CheckedPack, table: str, number: int) -> Row:
    row = next((row for row in checked.tables[table] if row.number == number), None)
    if row is None:
        raise BadInput("There is nothing in this row to try. Give it a name and a type.")
    faults = [error for error in checked.errors if (error.table, error.number) == (table, number)]
    if faults or not row.sound:
        raise BadInput("\n".join(["Mend this before you try it.", *map(str, faults or checked.errors[:1])]))
    return row


def without(studio_pack: StudioPack, rows: list[Row]) -> StudioPack:
    with keeping_pictures(studio_pack):
        for row in rows:
            studio_pack.own_page(row.table).grid[row.number - 1] = []
    return replace(studio_pack)


def trial_game(studio_pack: StudioPack, bench: type[Workbench], number: int) -> TrialGame:
    """Leaving a row out can spoil others, as a symbol does the costs that name it, so it goes on until none is."""
    part = replace(studio_pack, raw=replace(studio_pack.raw.copy(), lists={}, errors=[]))
    left_out = 0
    while True:
        checked = part.checked
        row = readable_row(checked, bench.table, number)
        flawed = flawed_rows(checked)
        sound = (each for table in checked.tables for each in checked.rows(table))
        needless = [each for each in sound if bench.leaves_out(each.table, each.values)]
        if not (flawed or needless):
            break
        part, left_out = without(part, flawed + needless), left_out + len(flawed)
    name = str(row[part.table(bench.table).title_column])
    pack, options = bench.prepare(replace(part.pack, decks={}), name)
    left_out += len({(error.table, error.number) for error in checked.errors})
    return TrialGame(part.game(len(bench.names), pack, options), name, left_out)
