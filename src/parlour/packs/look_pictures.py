"""The pictures that belong to no row: backs, and symbols' icons."""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import TypeAlias

from parlour.core import Json, Pack
from parlour.packs.checked_pack import CheckedPack, Row
from parlour.packs.names import identity, outline
from parlour.packs.pictures import stem
from parlour.packs.row_pictures import PictureFinder, name_of

BACK, ICON = "back", "icon"
PREFIX = "look\t"  # No name or cell has a tab, so no row can be taken for one of these.
WORDS = {
    BACK: ("back", "card back", "backs", "card backs", "tile back", "backside", "back of card", "reverse"),
    ICON: ("icon", "icons", "symbol", "symbols", "flag", "flags", "arms"),
}


def key_of(kind: str, name: str) -> str:
    return f"{PREFIX}{kind} {name}".rstrip()


@dataclass(frozen=True)
class Slot:
    """A place for a picture. The general back has no `name`. `sample` is a table and a row with this back."""

    kind: str
    name: str = ""
    sample: tuple[str, Json] | None = field(default=None, compare=False)

    @property
    def key(self) -> str:
        """In `Pack.pictures`."""
        return key_of(self.kind, self.name)

    @cached_property
    def spellings(self) -> list[str]:
        """What its file may be called, the plainest first."""
        if not self.name:
            return list(WORDS[self.kind])
        if self.kind == ICON:
            pairs = (pair for word in WORDS[ICON] for pair in (f"{self.name} {word}", f"{word} {self.name}"))
            return [self.name, *pairs]
        names = dict.fromkeys(
            [self.name, self.name.removesuffix("s"), self.name.removesuffix("es"), f"{self.name}s"]
        )
        return [
            pair for name in names for word in WORDS[BACK] for pair in (f"{word} {name}", f"{name} {word}")
        ]


Slots: TypeAlias = Callable[[Mapping[str, Sequence[Json]]], Iterable[Slot]]
"""A game's slots, given the rows of each table that could be read."""


class OwnArt:
    """A pack's backs and icons, for templates."""

    def __init__(self, pack: Pack) -> None:
        self.pictures = {key: url for key, url in pack.pictures.items() if key.startswith(PREFIX)}

    def icon(self, name: str) -> str | None:
        return self.pictures.get(key_of(ICON, name))

    def back(self, *names: str) -> str | None:
        """The first that the pack has, where "" is the general one. A name must be no secret of the piece."""
        return next(filter(None, (self.pictures.get(key_of(BACK, name)) for name in names)), None)


class LookFinder:
    """Which of a raw pack's pictures fills each slot. A picture that a piece shows is that piece's alone.

    `titles` has the title for each slot that is filled, and `for_rows` the pictures that rows may be given.
    """

    def __init__(
        self, slots: Slots | None, pictures: Mapping[str, str], checked: CheckedPack, drawn: Iterable[str]
    ) -> None:
        self.slots_of, self.pictures, self.checked = slots, pictures, checked
        self.pieces = [row for table in drawn for row in checked.tables[table]]
        self.fitting = self.titles_that_fit() if pictures else {}
        self.shown = self.shown_by_pieces() if self.fitting else {}
        free = {
            slot: [each for each in titles if each not in self.shown] for slot, titles in self.fitting.items()
        }
        self.titles = {slot: titles[0] for slot, titles in free.items() if titles}
        self.spare = {
            title: titles[0]
            for titles in free.values()
            for title in titles[1:]
            if title not in self.titles.values() and identity(stem(title)) not in self.piece_names
        }
        # A row that is not drawn, such as a symbol's, has always had its picture under its own name.
        names = {name_of(row) for rows in checked.tables.values() for row in rows if self.titles}
        taken = {*self.titles.values(), *self.spare} - names
        self.for_rows = {title: picture for title, picture in pictures.items() if title not in taken}

    @cached_property
    def slots(self) -> list[Slot]:
        sound = {name: [row.values for row in self.checked.rows(name)] for name in self.checked.tables}
        return list(dict.fromkeys(self.slots_of(sound))) if self.slots_of else []

    @cached_property
    def piece_names(self) -> set[str]:
        return {identity(name_of(row)) for row in self.pieces}

    def titles_that_fit(self) -> dict[Slot, list[str]]:
        """The best first. A name with its word, such as "Fuel icon", is better than the name alone."""
        meanings: dict[str, list[tuple[Slot, str]]] = {}
        for slot in self.slots:
            for spelling in slot.spellings:
                meanings.setdefault(outline(spelling), []).append((slot, spelling))
        by_key = {slot.key: slot for slot in self.slots}
        ranked: dict[Slot, dict[str, int]] = {}
        for title in self.pictures:
            if title in by_key:
                ranked.setdefault(by_key[title], {})[title] = -1
                continue
            folder = PurePosixPath(title).parent.name
            for writing in (stem(title), *([f"{folder} {stem(title)}"] if folder else [])):
                meant = meanings.get(outline(writing), [])
                exact = [each for each in meant if identity(each[1]) == identity(writing)]
                for slot, spelling in exact or meant:
                    ranked.setdefault(slot, {})[title] = int(spelling == slot.name)
        return {slot: sorted(ranks, key=ranks.__getitem__) for slot, ranks in ranked.items()}

    def shown_by_pieces(self) -> dict[str | None, Row]:
        own = {title: url for title, url in self.pictures.items() if not title.startswith(PREFIX)}
        finder = PictureFinder(own, map(name_of, self.pieces))
        return {finder.title_for(row): row for row in self.pieces}

    def free_title(self, slot: Slot, taken: Iterable[str]) -> str | None:
        """What to call a file for the slot, so that it is neither a piece's nor one of these others."""
        used = {outline(stem(each)) for each in itertools.chain(taken, self.piece_names)}
        return next((each for each in slot.spellings if outline(each) not in used), None)

    def fill(self, checked: CheckedPack) -> None:
        """Adds the pictures under their keys, and warns of the files that seem meant for a slot and do not fill it."""
        checked.pictures.update({slot.key: self.pictures[title] for slot, title in self.titles.items()})
        for title, used in self.spare.items():
            if self.pictures[title] != self.pictures[used]:
                checked.warn(
                    f'The picture "{title}" was left alone, as "{used}" is for the same thing. Keep one.'
                )
        for slot, (title, *_) in self.fitting.items():
            if slot not in self.titles and (other := self.free_title(slot, self.pictures)):
                checked.warn(
                    f'The picture "{title}" is shown by the piece "{name_of(self.shown[title])}", '
                    f'so it is no {slot.kind}. For that, call a file "{other}".'
                )
