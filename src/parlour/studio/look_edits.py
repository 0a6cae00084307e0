"""Setting a pack's backs, icons and frame colours in the studio."""

from parlour.core import BadInput
from parlour.packs import Table
from parlour.packs.cells import BadCell
from parlour.packs.limits import MOST_FILES
from parlour.packs.look_columns import FRAME, place_for
from parlour.packs.look_pictures import LookFinder, Slot
from parlour.packs.pages import Page
from parlour.studio.studio_pack import StudioPack

GROUPING = ("type", "kind", "set", "flag", "nation", "role", "rarity")
MOST_GROUPS = 40  # For one column.
GONE = "The pack no longer has that. It may have been changed somewhere else."

Group = tuple[str, str, str]
"""A table's name, a column and a value. With no column, it is all of the table."""


def looks_in(studio_pack: StudioPack) -> LookFinder:
    return studio_pack.format.looks(studio_pack.raw, studio_pack.format.recalled_cells(studio_pack.raw))


def set_look_picture(studio_pack: StudioPack, slot: Slot, picture: str | None) -> None:
    """Replaces or removes every file that was for the slot."""
    looks, pictures = looks_in(studio_pack), studio_pack.raw.pictures
    if slot not in looks.slots:
        raise BadInput(GONE)
    used = looks.titles.get(slot)
    for title in looks.fitting.get(slot, []):
        if title == used or title in looks.spare:
            del pictures[title]
    if picture is None:
        return
    if len(pictures) >= MOST_FILES:
        raise BadInput(f"This pack has {MOST_FILES:,} pictures, which is the limit.")
    if (title_now := used or looks.free_title(slot, pictures)) is None:
        raise BadInput("Every name that this picture could have is a piece's.")
    pictures[title_now] = picture


def write_look_cell(table: Table, page: Page, number: int, name: str, text: str) -> None:
    """The column is added only for a cell that holds something."""
    column = next(column for column in table.look if column.name == name)
    if (place := place_for(table, page, number, column)) is not None:
        page.write_at(number, place, text)
    elif text.strip():
        page.write(number, name, text)


def frame_groups(studio_pack: StudioPack) -> list[Group]:
    """The sets of pieces that can be given a colour together."""
    groups: list[Group] = []
    for table in studio_pack.format.tables:
        if FRAME in table.look:
            groups.append((table.name, "", ""))
            for column in GROUPING:
                values = dict.fromkeys(row.values.get(column) for row in studio_pack.checked.rows(table.name))
                named = [(table.name, column, value) for value in values if value and isinstance(value, str)]
                groups += named[:MOST_GROUPS]
    return groups


def set_frames(studio_pack: StudioPack, group: Group, text: str) -> None:
    """An empty text gives them the game's own colours again."""
    if group not in frame_groups(studio_pack):
        raise BadInput(GONE)
    try:
        value = FRAME.value_of(text)
    except BadCell as error:
        raise BadInput(str(error)) from None
    name, column, wanted = group
    rows = [row for row in studio_pack.checked.tables[name] if not column or row.values.get(column) == wanted]
    table, page = studio_pack.table(name), studio_pack.own_page(name)
    for row in rows:
        write_look_cell(table, page, row.number, FRAME.name, value)
