"""The picture that each row of a raw pack shows, and keeping it so while names and files change."""

import itertools
from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

from parlour.core.pack import NO_PICTURE, PICTURE
from parlour.packs.format import PackFormat
from parlour.packs.names import UNFIT_FOR_FILE_NAMES, identity
from parlour.packs.pictures import stem
from parlour.packs.raw_pack import RawPack
from parlour.packs.row_pictures import PictureFinder, name_of, takes_pictures

Place: TypeAlias = tuple[str, int]
"""A table's name and a row's number."""

LONGEST_FILE_NAME = 200  # In bytes, leaving room for a number and a suffix.


def file_name(text: str) -> str:
    return UNFIT_FOR_FILE_NAMES.sub("-", text).encode()[:LONGEST_FILE_NAME].decode(errors="ignore").strip()


class ShownPictures:
    """How things stand when it is made. `titles` has the title of each row's picture, or None."""

    def __init__(self, pack_format: PackFormat, raw: RawPack) -> None:
        cells = pack_format.recalled_cells(raw)
        tables, self.looks = cells.tables, pack_format.looks(raw, cells)
        self.rows = {(table, row.number): row for table, rows in tables.items() for row in rows}
        self.finder = PictureFinder(self.looks.for_rows, map(name_of, self.rows.values()))
        self.titles = {place: self.finder.title_for(row) for place, row in self.rows.items()}
        self.uses = Counter(self.titles.values())
        self.namesakes = Counter(identity(name_of(row)) for row in self.rows.values())
        self.taken = {identity(stem(title)) for title in raw.pictures} | {NO_PICTURE}

    def cell(self, place: Place) -> str:
        row = self.rows[place]
        return str(row[PICTURE]) if row.names_picture else ""

    def own_title(self, place: Place) -> str | None:
        """The title of a row's picture, if no other row shows it."""
        title = self.titles.get(place)
        return title if self.uses[title] == 1 else None

    def new_title(self, wish: str, place: Place | None = None) -> str:
        """A title that can name a file, that no picture has, and that gives no other row a picture."""
        own_name = identity(name_of(self.rows[place])) if place else None
        base = file_name(wish) or PICTURE

        def is_free(title: str) -> bool:
            names = map(identity, self.finder.names_for(title))
            return identity(stem(title)) not in self.taken and all(
                name == own_name and self.namesakes[name] == 1 for name in names
            )

        numbered = (f"{base} ({number})" for number in itertools.count(2))
        title = next(filter(is_free, itertools.chain([base], numbered)))
        self.taken.add(identity(stem(title)))
        return title


def show_pictures(pack_format: PackFormat, raw: RawPack, wanted: Mapping[Place, str | None]) -> None:
    """Fills in the `picture` cell of each of these rows that would otherwise show another."""
    now = ShownPictures(pack_format, raw).titles
    tables = {table.name for table in pack_format.tables if takes_pictures(table)}
    for (table, number), title in wanted.items():
        if table in tables and now.get((table, number), title) != title:
            pack_format.own_page(raw, table).write(number, PICTURE, title or NO_PICTURE)


def fit_for_files(pack_format: PackFormat, raw: RawPack) -> RawPack:
    """The same pack with titles that can name the files of one folder, on any system."""
    if not raw.pictures:
        return raw
    shown, fit = ShownPictures(pack_format, raw), raw.copy()
    wishes = {title: file_name(title) for title in raw.pictures}
    for slot, title in shown.looks.titles.items():
        if wishes[title] != title:  # It may be its folder that says what it is for.
            wishes[title] = file_name(shown.looks.free_title(slot, wishes.values()) or title)
    uses = Counter(identity(stem(wish)) for wish in wishes.values())
    shown.taken.update(uses)
    titles = {
        title: wish if uses[identity(stem(wish))] == 1 else shown.new_title(stem(title))
        for title, wish in wishes.items()
    }
    fit.pictures = {titles[title]: picture for title, picture in raw.pictures.items()}
    show_pictures(pack_format, fit, {place: title and titles[title] for place, title in shown.titles.items()})
    return fit
