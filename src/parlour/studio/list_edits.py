"""Keeping a pack's deck lists in step with its cards."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from parlour.core import BadInput
from parlour.packs import Table
from parlour.packs.deck_lists.renaming import rename_card
from parlour.packs.markup import plain_name
from parlour.packs.names import Names, identity
from parlour.studio.studio_pack import StudioPack


def card_table(studio_pack: StudioPack) -> Table:
    """The table that decks are built from."""
    return next(table for table in studio_pack.format.tables if table.size)


def card_names(studio_pack: StudioPack) -> dict[int, str]:
    table = card_table(studio_pack)
    page = studio_pack.page(table.name)
    return {number: plain_name(page.cell(number, table.title_column)) for number in page.numbers()}


def require_own_name(
    studio_pack: StudioPack, table: Table, number: int | None, fields: Mapping[str, str]
) -> None:
    """A card that is in a list cannot take another's name, or none, as the list would lose track of it."""
    typed = fields.get(f"cell-{table.title_column}")
    if typed is None or not studio_pack.takes_decks or table is not card_table(studio_pack):
        return
    names = card_names(studio_pack)
    old, new = names.pop(number or 0, ""), plain_name(typed)
    taken = {"", *map(identity, names.values())}
    if identity(new) in taken and identity(old) not in taken:
        lists = studio_pack.raw.lists or studio_pack.format.raw_stand_in.lists
        if any(rename_card(text, old, f"{old} 2", names.values()) != text for text in lists.values()):
            raise BadInput(f'"{old}" is in a deck list, so it needs a name that no other card has.')


@contextmanager
def carrying_renames(studio_pack: StudioPack) -> Iterator[None]:
    """A card that is renamed within this is renamed in the lists, unless either name is another card's too."""
    if not studio_pack.takes_decks:
        yield
        return
    before = card_names(studio_pack)
    yield
    after = card_names(studio_pack)
    if after == before:
        return
    known, remaining = Names(before.values()), set(after.values())
    lists = written = studio_pack.raw.lists or studio_pack.format.raw_stand_in.lists
    for number, old in before.items():
        new = after.get(number, "")
        if old and new and old not in remaining and new not in known.all:
            lists = {name: rename_card(text, old, new, known.all) for name, text in lists.items()}
    if lists != written:
        studio_pack.raw.lists = lists
