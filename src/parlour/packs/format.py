"""A game's pack format, and reading a whole pack by it: files, then a manuscript, a draft and at last the pack."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from parlour.core import BadInput, Game, Pack
from parlour.core.errors import nearest
from parlour.packs.cells import key
from parlour.packs.draft import Draft, PackError, Problem
from parlour.packs.files import DECKS, Contents, open_source
from parlour.packs.manuscript import Manuscript, Page
from parlour.packs.recheck import first_difference, manuscript_of
from parlour.packs.sheets import Sheet
from parlour.packs.tables import Table, find_table, read_rows


@dataclass(frozen=True)
class PackFormat:
    """`check` looks at the pack as a whole, once its cells are read, and reports to the draft."""

    tables: tuple[Table, ...]
    stand_in_folder: Path
    check: Callable[[Draft], None]

    @cached_property
    def stand_in_manuscript(self) -> Manuscript:
        contents = open_source(self.stand_in_folder)
        return self.transcribe(contents, str(self.stand_in_folder), takes_decks=bool(contents.lists))

    @cached_property
    def stand_in(self) -> Pack:
        return pack_of(self.review(Manuscript()))

    def read(self, source: Path | None) -> Pack:
        """The pack in a file or folder. A table that is left out keeps its stand-in."""
        return self.stand_in if source is None else self.publish(self.review(self.open(source)))

    def open(self, source: Path | None) -> Manuscript:
        return Manuscript() if source is None else self.transcribe(open_source(source), str(source))

    def transcribe(self, contents: Contents, source: str, takes_decks: bool | None = None) -> Manuscript:
        """Finds the tables among a user's sheets. Raises `PackError` if there is nothing to go on."""
        if takes_decks is None:
            takes_decks = bool(self.stand_in_manuscript.lists)
        manuscript = Manuscript({}, {}, contents.pictures, contents.warnings, contents.errors)
        if takes_decks:
            manuscript.lists.update(contents.lists)
        elif contents.lists:
            manuscript.warnings.append(
                Problem("this game has no deck lists, so they were left alone.", DECKS)
            )
        for sheet in contents.sheets:
            try:
                if takes_decks and stem(sheet) == DECKS:
                    manuscript.lists.update(lists_in_columns(sheet))
                else:
                    self.place(sheet, manuscript)
            except PackError as error:
                manuscript.errors += error.problems
        if not (manuscript.pages or manuscript.lists or manuscript.pictures):
            nothing = Problem(f"no table was found. {expected_headers(self.tables)}", source)
            raise PackError(manuscript.errors or [nothing])
        return manuscript

    def place(self, sheet: Sheet, manuscript: Manuscript) -> None:
        found = find_table(sheet, self.tables)
        if found is not None:
            table, page = found
            if (first := manuscript.pages.setdefault(table.name, page)) is not page:
                message = f"this and {first.sheet} both hold the table {table.name}. Keep one of them."
                manuscript.errors.append(Problem(message, sheet.name))
        elif meant := tuple(table for table in self.tables if key(table.name) == stem(sheet)):
            message = f"its row of headers was not found. {expected_headers(meant)}"
            manuscript.errors.append(Problem(message, sheet.name))
        elif not sheet.hidden and any(any(row) for row in sheet.readings[0].head):
            message = (
                f"this is none of the pack's tables, and was left alone. {expected_headers(self.tables)}"
            )
            manuscript.warnings.append(Problem(message, sheet.name))

    def page(self, manuscript: Manuscript, table: str) -> Page:
        """The author's page for a table, or else the stand-in's, which must not be changed."""
        return manuscript.pages.get(table) or self.stand_in_manuscript.pages[table]

    def own_page(self, manuscript: Manuscript, table: str) -> Page:
        """The page to edit: the author's, which starts as a copy of the stand-in."""
        if table not in manuscript.pages:
            manuscript.pages[table] = self.stand_in_manuscript.copy().pages[table]
        return manuscript.pages[table]

    def review(self, manuscript: Manuscript) -> Draft:
        """Reads every cell and runs the game's check. The draft lists all that is wrong."""
        ours = self.stand_in_manuscript
        draft = Draft(errors=manuscript.errors.copy(), warnings=manuscript.warnings.copy())
        for table in self.tables:
            draft.tables[table.name] = read_rows(table, self.page(manuscript, table.name), draft)
            if table.name not in manuscript.pages:
                draft.stand_ins.append(table.name)
        draft.lists = dict(sorted((manuscript.lists or ours.lists).items()))
        if ours.lists and not manuscript.lists:
            draft.stand_ins.append(DECKS)
        self.check(draft)
        hang_pictures(manuscript.pictures, draft)
        draft.errors.sort(key=lambda error: (not error.sheet, error.sheet, error.row or 0))
        return draft

    def publish(self, draft: Draft) -> Pack:
        """The pack, or `PackError`. Our content stays labelled a stand-in when it comes back unchanged."""
        pack, ours = pack_of(draft), self.stand_in
        unchanged = {name for name, rows in pack.tables.items() if rows == ours.tables[name]}
        if pack.decks == ours.decks:
            unchanged.add(DECKS)
        kept = (name for name in ours.stand_ins if name in pack.stand_ins or name in unchanged)
        return replace(pack, stand_ins=tuple(kept))

    def recheck(self, pack: Pack) -> None:
        """Writes the pack out as cells and reads it again, so that it passes every check that a file would."""
        if pack.digest == self.stand_in.digest:
            return
        again = self.publish(self.review(manuscript_of(pack, self.tables)))
        if fault := first_difference(pack, again):
            raise PackError([Problem(fault)])


def format_of(game_type: type[Game]) -> PackFormat:
    if not isinstance(game_type.pack_format, PackFormat):
        raise BadInput(f"{game_type.title} takes no pack.")
    return game_type.pack_format


def pack_of(draft: Draft) -> Pack:
    if draft.errors:
        raise PackError(draft.errors)
    tables = {name: [row.values for row in rows] for name, rows in draft.tables.items()}
    return Pack(tables, draft.decks, tuple(draft.stand_ins), tuple(map(str, draft.warnings)), draft.pictures)


def stem(sheet: Sheet) -> str:
    return key(PurePosixPath(sheet.name).stem)


def expected_headers(tables: tuple[Table, ...]) -> str:
    headers = [f"{table.name} ({', '.join(column.name for column in table.columns)})" for table in tables]
    return f"A table is known by its row of headers: {'; '.join(headers)}."


def lists_in_columns(sheet: Sheet) -> dict[str, str]:
    """A deck list from each column, under its name. A list's lines keep the numbers of their rows."""
    columns = list(itertools.zip_longest(*sheet.readings[0].grid(), fillvalue=""))
    lists = {}
    for title, *lines in filter(any, columns):
        name = f"{title.replace('/', '-')}.txt"
        if not title or name in lists:
            raise PackError(
                [Problem("each column is a deck list, and needs a name of its own.", sheet.name, 1)]
            )
        lists[name] = "\n".join(["", *lines]).rstrip() + "\n"
    return lists


def hang_pictures(pictures: dict[str, str], draft: Draft) -> None:
    """Gives each picture to the rows that have its file's name."""
    names = {str(row["name"]) for rows in draft.tables.values() for row in rows if row.values.get("name")}
    by_key = {key(title): picture for title, picture in pictures.items()}
    draft.pictures = {name: by_key[key(name)] for name in sorted(names) if key(name) in by_key}
    hung = set(map(key, draft.pictures))
    for title in pictures:
        if key(title) not in hung:
            close = nearest(title, sorted(names))
            advice = f'Is it for "{close}"?' if close else "Name the file after its card."
            draft.warn(f'The picture "{title}" has the name of no card, and was left alone. {advice}')
