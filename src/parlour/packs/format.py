"""A game's pack format, and reading a pack by it: files, then a `RawPack`, a `CheckedPack` and the `Pack`."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from parlour.core import BadInput, Game, Pack, registry
from parlour.core.collecting import without_collecting
from parlour.packs.checked_pack import CheckedPack
from parlour.packs.checked_rows import read_rows
from parlour.packs.columns import Table
from parlour.packs.files import DECKS, Contents, open_source
from parlour.packs.language import Language
from parlour.packs.layout.placing import better_game, expected_headers, place_sheets, stem, surely_hold
from parlour.packs.look_pictures import LookFinder, Slots
from parlour.packs.pages import Page
from parlour.packs.problems import PackError, Problem
from parlour.packs.raw_pack import RawPack
from parlour.packs.raw_sheets import Sheet
from parlour.packs.recheck import first_difference, raw_pack_of
from parlour.packs.reviews import Reviews
from parlour.packs.row_pictures import (
    match_pictures,
    note_picture_cells,
    with_picture_column,
    without_look,
)
from parlour.packs.stand_ins import are_ours, is_unchanged, own_our_problems


@dataclass(frozen=True)
class PackFormat:
    """`check` looks at the pack as a whole, once its cells are read, and adds the problems that it finds.

    `slots` names the backs and icons that the game's templates show.
    """

    tables: tuple[Table, ...]
    stand_in_folder: Path
    check: Callable[[CheckedPack], None]
    language: Language | None = None
    slots: Slots | None = None

    @cached_property
    def raw_stand_in(self) -> RawPack:
        contents = open_source(self.stand_in_folder)
        return self.find_tables(contents, str(self.stand_in_folder), takes_decks=bool(contents.lists))

    @cached_property
    def stand_in(self) -> Pack:
        return self.with_meanings(pack_of(self.review(RawPack())))

    @without_collecting()
    def read(self, source: Path | None) -> Pack:
        """The pack in a file or folder. A table that is left out keeps its stand-in."""
        return self.stand_in if source is None else self.publish(self.review(self.open(source)))

    def open(self, source: Path | None) -> RawPack:
        return RawPack() if source is None else self.find_tables(open_source(source), str(source))

    def find_tables(self, contents: Contents, source: str, takes_decks: bool | None = None) -> RawPack:
        """Finds the tables among a user's sheets. Raises `PackError` if it finds none."""
        if takes_decks is None:
            takes_decks = bool(self.raw_stand_in.lists)
            self.refuse_other_game(contents.sheets, source)
        raw = RawPack({}, {}, contents.pictures, contents.warnings, contents.errors)
        if takes_decks:
            raw.lists.update(contents.lists)
        elif contents.lists:
            raw.warnings.append(Problem("this game has no deck lists, so they were left alone.", DECKS))
        sheets = [sheet for sheet in contents.sheets if not (takes_decks and stem(sheet) == DECKS)]
        decks = [sheet for sheet in contents.sheets if takes_decks and stem(sheet) == DECKS]
        for sheet in decks:
            try:
                raw.lists.update(lists_in_columns(sheet))
            except PackError as error:
                raw.errors += error.problems
        place_sheets(sheets, list(self.tables_as_read.values()), raw)
        if not (raw.pages or raw.lists or raw.pictures):
            nothing = Problem(f"no table was found. {expected_headers(self.tables)}", source)
            raise PackError(raw.errors or [nothing])
        return raw

    def refuse_other_game(self, sheets: list[Sheet], source: str) -> None:
        """The other games are loaded only if the sheets may be theirs."""
        if not sheets or surely_hold(sheets, self.tables):
            return
        games = {
            game.title: game.pack_format.tables
            for game in registry.game_types().values()
            if isinstance(game.pack_format, PackFormat) and game.pack_format is not self
        }
        if title := better_game(sheets, self.tables, games):
            message = f"this looks like a pack for {title}, so load it in that game."
            raise PackError([Problem(message, source)])

    @cached_property
    def tables_as_read(self) -> dict[str, Table]:
        """By name, with the column that names a picture."""
        return {table.name: with_picture_column(table) for table in self.tables}

    def page(self, raw: RawPack, table: str) -> Page:
        """The author's page for a table, or else the stand-in's, which must not be changed."""
        page = raw.pages.get(table) or self.raw_stand_in.pages[table]
        page.known = self.tables_as_read[table].headers  # A stored page comes without them.
        return page

    def own_page(self, raw: RawPack, table: str) -> Page:
        """The page to edit: the author's, which starts as a copy of the stand-in."""
        if table not in raw.pages:
            raw.pages[table] = self.raw_stand_in.copy().pages[table]
        return self.page(raw, table)

    def review(self, raw: RawPack) -> CheckedPack:
        """Reads every cell and runs the game's check. The result lists all that is wrong."""
        return self.with_pictures(self.review_cells(raw), raw)

    @cached_property
    def reviews(self) -> Reviews:
        return Reviews(self.review_cells)

    def recalled_cells(self, raw: RawPack) -> CheckedPack:
        """As `review_cells`, once for the same cells and lists. The result is shared, so it must not be changed."""
        return self.reviews.of(raw)

    def recalled_review(self, raw: RawPack) -> CheckedPack:
        return self.with_pictures(self.recalled_cells(raw), raw)

    def looks(self, raw: RawPack, cells: CheckedPack) -> LookFinder:
        drawn = [table.name for table in self.tables if table.size]
        return LookFinder(self.slots, raw.pictures, cells, drawn)

    def with_pictures(self, cells: CheckedPack, raw: RawPack) -> CheckedPack:
        checked = replace(cells, pictures=cells.pictures.copy(), warnings=cells.warnings.copy())
        looks = self.looks(raw, cells)
        match_pictures(looks.for_rows, checked)
        looks.fill(checked)
        checked.warnings = list(dict.fromkeys(checked.warnings))  # Sections may repeat their headers.
        return checked

    def review_cells(self, raw: RawPack) -> CheckedPack:
        """All of a review but for the pictures."""
        ours = self.raw_stand_in
        checked = CheckedPack(errors=raw.errors.copy(), warnings=raw.warnings.copy())
        for table in self.tables:
            rows = read_rows(self.tables_as_read[table.name], self.page(raw, table.name), checked)
            checked.tables[table.name] = note_picture_cells(table, rows)
            if table.optional and not rows:
                checked.unused.add(table.name)
            elif table.name not in raw.pages or is_unchanged(
                table, raw.pages[table.name], ours.pages[table.name]
            ):
                checked.stand_ins.append(table.name)
        checked.lists = dict(sorted((raw.lists or ours.lists).items()))
        checked.our_lists = ours.lists
        if ours.lists and are_ours(raw.lists, ours.lists):
            checked.stand_ins.append(DECKS)
        self.check(checked)
        own_our_problems(checked, self.tables, raw.pages, ours.pages)
        checked.errors.sort(key=lambda error: (not error.sheet, error.sheet, error.row or 0))
        return checked

    def publish(self, checked: CheckedPack) -> Pack:
        """The pack, or `PackError`. Our content stays labelled a stand-in when it comes back unchanged."""
        pack, ours = pack_of(checked), self.stand_in
        unchanged = {
            name
            for name, rows in pack.tables.items()
            if without_look(self.tables_as_read[name], rows)
            == without_look(self.tables_as_read[name], ours.tables.get(name, []))
        }
        if pack.decks == ours.decks:
            unchanged.add(DECKS)
        kept = (name for name in ours.stand_ins if name in pack.stand_ins or name in unchanged)
        pack = self.with_meanings(replace(pack, stand_ins=tuple(kept)))
        if checked.errors:
            raise PackError(checked.errors, pack)
        return pack

    def with_meanings(self, pack: Pack) -> Pack:
        return replace(pack, meanings=self.language.meanings(pack)) if self.language else pack

    def recheck(self, pack: Pack) -> None:
        """Writes the pack out as cells and reads it again, so that it passes every check that a file would.

        Texts are checked apart, since an earlier release may have understood them otherwise.
        """
        if pack.digest == self.stand_in.digest:
            return
        if pack.meanings and not self.language:
            raise PackError([Problem("It holds meanings of texts, and this game reads none.")])
        cells = self.language.without_texts(pack) if self.language else pack
        again = self.publish(self.review(raw_pack_of(cells, self.tables)))
        if fault := first_difference(cells, again) or (self.language and self.language.fault_in(pack)):
            raise PackError([Problem(fault)])


def format_of(game_type: type[Game]) -> PackFormat:
    if not isinstance(game_type.pack_format, PackFormat):
        raise BadInput(f"{game_type.title} takes no pack.")
    return game_type.pack_format


def pack_of(checked: CheckedPack) -> Pack:
    if not checked.is_playable:
        raise PackError(checked.errors)
    tables = {
        name: [row.values for row in rows]
        for name, rows in checked.tables.items()
        if name not in checked.unused
    }
    return Pack(
        tables, checked.decks, tuple(checked.stand_ins), tuple(map(str, checked.warnings)), checked.pictures
    )


def lists_in_columns(sheet: Sheet) -> dict[str, str]:
    """A deck list from each column, under its name. A list's lines keep the numbers of their rows."""
    columns = list(itertools.zip_longest(*sheet.layouts[0].grid(), fillvalue=""))
    lists = {}
    for title, *lines in filter(any, columns):
        name = f"{title.replace('/', '-')}.txt"
        if not title or name in lists:
            raise PackError(
                [Problem("each column is a deck list, and needs a name of its own.", sheet.name, 1)]
            )
        lists[name] = "\n".join(["", *lines]).rstrip() + "\n"
    return lists
