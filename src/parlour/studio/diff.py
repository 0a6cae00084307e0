"""What changed between two packs, row by row.

Rows are compared as they were understood, so a reordered sheet or another way of writing a value is no change.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from parlour.core import Json, Pack
from parlour.core.pack import PICTURE
from parlour.packs import Row, Table
from parlour.packs.files import DECKS
from parlour.packs.names import identity
from parlour.packs.recheck import written
from parlour.packs.row_pictures import takes_pictures
from parlour.studio.edits import cells_of, own_places
from parlour.studio.studio_pack import StudioPack

ADDED, REMOVED, CHANGED = "added", "removed", "changed"


def kind_of(before: object, after: object) -> str:
    """Either is None where there was none."""
    return ADDED if before is None else REMOVED if after is None else CHANGED


class Side:
    """One table of one of the two packs."""

    def __init__(self, studio_pack: StudioPack, table: Table) -> None:
        self.table = table
        self.page = studio_pack.page(table.name)
        self.own_places = own_places(table, self.page)
        checked = studio_pack.checked
        pack = Pack(
            {table.name: [row.values for row in checked.tables[table.name]]}, pictures=checked.pictures
        )
        self.entries = [Entry(self, row, pack.picture(row.values)) for row in checked.tables[table.name]]


@dataclass(eq=False)
class Entry:
    side: Side
    row: Row
    picture: str | None

    @property
    def as_written(self) -> object:
        page = self.side.page
        return page.headers, cells_of(page, self.row.number), self.row.values, self.picture

    @cached_property
    def cells(self) -> dict[str, str]:
        """The game's columns and then the author's own, without those that are empty."""
        table, page, row = self.side.table, self.side.page, self.row
        cells = {
            column.name: written(row[column.name])
            if column.name in row.values
            else page.cell(row.number, column.name)
            for column in table.columns
            if column.name != PICTURE or not takes_pictures(table)
        }
        line = dict(enumerate(cells_of(page, row.number)))
        for place in self.side.own_places:
            header = page.headers[place]
            cells[f"{header} (column {place + 1})" if header in cells else header] = line.get(place, "")
        return {column: text for column, text in cells.items() if text}

    @cached_property
    def meant(self) -> dict[str, str]:
        """As `cells`, but the parts of a cost or any other mapping are in no order."""
        mappings = {
            name: value for name, value in self.row.values.items() if value and isinstance(value, dict)
        }
        return self.cells | {name: written(dict(sorted(value.items()))) for name, value in mappings.items()}

    @property
    def title(self) -> str:
        return self.cells.get(self.side.table.title_column) or f"Row {self.row.number}"

    def apart_from_title(self) -> frozenset[tuple[str, str]]:
        return frozenset(each for each in self.meant.items() if each[0] != self.side.table.title_column)


@dataclass(frozen=True)
class RowChange:
    table: Table
    before: Entry | None
    after: Entry | None

    @property
    def kind(self) -> str:
        return kind_of(self.before, self.after)

    @property
    def title(self) -> str:
        entry = self.after or self.before
        assert entry is not None
        return entry.title

    @property
    def former_title(self) -> str | None:
        return self.before.title if self.before and self.before.title != self.title else None

    @cached_property
    def cells(self) -> dict[str, tuple[str, str]]:
        """Those that differ, before and after."""
        (old, old_meant), (new, new_meant) = (
            (entry.cells, entry.meant) if entry else ({}, {}) for entry in (self.before, self.after)
        )
        differing = (name for name in new | old if old_meant.get(name) != new_meant.get(name))
        return {name: (old.get(name, ""), new.get(name, "")) for name in differing}

    @property
    def picture(self) -> str | None:
        """What became of it, if anything."""
        old, new = (entry.picture if entry else None for entry in (self.before, self.after))
        return None if old == new else kind_of(old, new)

    def to_json(self) -> Json:
        return {
            "table": self.table.name,
            "name": self.title,
            "change": self.kind,
            "renamed_from": self.former_title,
            "cells": {name: {"before": old, "after": new} for name, (old, new) in self.cells.items()},
            "picture": self.picture,
        }


@dataclass(frozen=True)
class DeckChange:
    """`cards` has the copies, before and after, of those whose copies differ."""

    title: str
    kind: str
    cards: dict[str, tuple[int, int]]

    def to_json(self) -> Json:
        cards = {name: {"before": old, "after": new} for name, (old, new) in self.cards.items()}
        return {"name": self.title, "change": self.kind, "cards": cards}


def paired(table: Table, before: list[Entry], after: list[Entry]) -> list[RowChange]:
    """Finds each row's older self, by the surest sign that it has."""
    numbered = {entry.row.number: entry for entry in before}
    kept = {
        entry.row.number
        for entry in after
        if entry.row.number in numbered and numbered[entry.row.number].as_written == entry.as_written
    }
    before, after = ([entry for entry in each if entry.row.number not in kept] for each in (before, after))
    signs: list[Callable[[Entry], Hashable]] = [
        lambda entry: (frozenset(entry.meant.items()), entry.picture),
        lambda entry: frozenset(entry.meant.items()),
        lambda entry: (entry.title, *map(entry.meant.get, table.unique)),
        lambda entry: (identity(entry.title), entry.row.number),
        lambda entry: identity(entry.title),
        lambda entry: (entry.apart_from_title(), entry.row.number),
        lambda entry: entry.apart_from_title() or entry,
    ]
    older: dict[Entry, Entry] = {}
    for sign in signs:
        waiting: defaultdict[Hashable, deque[Entry]] = defaultdict(deque)
        for entry in before:
            waiting[sign(entry)].append(entry)
        for entry in after:
            if entry not in older and (found := waiting.get(sign(entry))):
                older[entry] = found.popleft()
        taken = set(older.values())
        before = [entry for entry in before if entry not in taken]
    left = {entry.row.number: entry for entry in before}
    for entry in after:
        if entry not in older and is_much_like(left.get(entry.row.number), entry):
            older[entry] = left.pop(entry.row.number)
    changes = [RowChange(table, older.get(entry), entry) for entry in after]
    changes += [RowChange(table, entry, None) for entry in left.values()]
    return [change for change in changes if change.cells or change.picture]


def is_much_like(old: Entry | None, new: Entry) -> bool:
    """For a row that has kept its place, but not its name."""
    if old is None:
        return False
    cells = old.apart_from_title(), new.apart_from_title()
    return 2 * len(cells[0] & cells[1]) > max(map(len, cells))


def decks_of(studio_pack: StudioPack) -> dict[str, Mapping[str, int]]:
    """A list that cannot be read as a deck is given by its lines."""
    lists = {PurePosixPath(name).stem: text for name, text in studio_pack.lists.items()}
    unread = {
        title: Counter(filter(None, map(str.strip, text.splitlines()))) for title, text in lists.items()
    }
    return {**unread, **studio_pack.checked.decks}


class Diff:
    def __init__(self, before: StudioPack, after: StudioPack) -> None:
        self.before = before
        self.after = after
        self.rows: list[RowChange] = []
        shown: set[str | None] = set()
        for table in sorted(after.format.tables, key=lambda each: each.size is None):
            old, new = Side(before, table).entries, Side(after, table).entries
            self.rows += paired(table, old, new)
            shown.update(entry.picture for entry in (*old, *new))
        self.decks = list(self.deck_changes()) if after.takes_decks else []
        old_files, new_files = (
            {title: url for title, url in each.raw.pictures.items() if url not in shown}
            for each in (before, after)
        )
        self.pictures = {
            title: kind_of(old_files.get(title), new_files.get(title))
            for title in new_files | old_files
            if old_files.get(title) != new_files.get(title)
        }
        """What became of the pictures that are on no row, such as a back."""

    def deck_changes(self) -> Iterator[DeckChange]:
        before, after = decks_of(self.before), decks_of(self.after)
        renamed = {change.former_title: change.title for change in self.rows if change.former_title}
        for title in after | before:
            old, new = before.get(title, {}), after.get(title, {})
            # A card that a list still has under its new name has not left it.
            old = {
                renamed[name]
                if renamed.get(name) in new and renamed[name] not in old and name not in new
                else name: count
                for name, count in old.items()
            }
            cards = {name: (old.get(name, 0), new.get(name, 0)) for name in {**new, **old}}
            if cards := {name: counts for name, counts in cards.items() if counts[0] != counts[1]}:
                yield DeckChange(title, kind_of(before.get(title), after.get(title)), cards)

    def __len__(self) -> int:
        return len(self.rows) + len(self.decks) + len(self.pictures)

    def headlines(self) -> Iterator[str]:
        for row in self.rows:
            yield (
                f"Renamed {row.former_title} to {row.title}"
                if row.former_title
                else f"{row.kind.title()} {row.title}"
            )
        yield from (f"{deck.kind.title()} the deck {deck.title}" for deck in self.decks)
        yield from (f"{kind.title()} the picture {title}" for title, kind in self.pictures.items())

    def to_json(self) -> Json:
        return {
            "rows": [change.to_json() for change in self.rows],
            DECKS: [change.to_json() for change in self.decks],
            "pictures": [{"name": title, "change": kind} for title, kind in self.pictures.items()],
        }
