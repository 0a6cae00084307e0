"""Keeping a pack's deck lists in step with its cards."""

from collections.abc import Iterator
from contextlib import contextmanager

from parlour.packs import Table
from parlour.packs.list_renaming import rename_card
from parlour.packs.names import Names
from parlour.studio.studio_pack import StudioPack


def card_table(studio_pack: StudioPack) -> Table:
    """The table that decks are built from."""
    return next(table for table in studio_pack.format.tables if table.size)


def card_names(studio_pack: StudioPack) -> dict[int, str]:
    table = card_table(studio_pack)
    page = studio_pack.page(table.name)
    return {number: page.cell(number, table.title_column) for number in page.numbers()}


@contextmanager
def carrying_renames(studio_pack: StudioPack) -> Iterator[None]:
    """A card that is renamed within this is renamed in the lists, unless either name is another card's too."""
    if not studio_pack.takes_decks:
        yield
        return
    before = card_names(studio_pack)
    yield
    after, known = card_names(studio_pack), Names(before.values())
    lists = written = studio_pack.raw.lists or studio_pack.format.raw_stand_in.lists
    for number, old in before.items():
        new = after.get(number, "")
        if old and new and old not in after.values() and new not in known.all:
            lists = {name: rename_card(text, old, new, known.all) for name, text in lists.items()}
    if lists != written:
        studio_pack.raw.lists = lists
