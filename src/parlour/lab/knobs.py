"""What `tune` may change: numbers or words in cells, copies in decks, and options."""

import itertools
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TypeAlias

from parlour.core import BadInput, Game, Json
from parlour.core.options import spelling
from parlour.packs import BadCell
from parlour.packs.cells import key
from parlour.packs.decks import ListReader, reader_for, write_list
from parlour.packs.export import deck_lists
from parlour.packs.files import DECKS
from parlour.packs.format import PackFormat, format_of
from parlour.packs.markup import plain_name
from parlour.packs.names import Names, identity
from parlour.packs.pages import Page
from parlour.packs.raw_pack import RawPack

SPAN = r"(-?\d{1,6})\.\.(-?\d{1,6})"
MOST_VALUES = 1000
FORMS = "Write TABLE/ROW/COLUMN=1..5, TABLE/ROW/COLUMN=Pay {1..3}, decks/DECK/CARD=0..4 or OPTION=a|b."


@dataclass
class Design:
    """A version of a game: a raw pack and options, which may or may not be playable."""

    game_type: type[Game]
    players: int
    raw: RawPack
    options: Json

    @property
    def pack_format(self) -> PackFormat:
        return format_of(self.game_type)

    def game(self) -> Game:
        """Raises `BadInput` if it cannot be played."""
        pack = self.pack_format.publish(self.pack_format.review(self.raw))
        return self.game_type(self.players, pack, self.options)

    def changed(self, settings: "Settings") -> "Design":
        design = Design(self.game_type, self.players, self.raw.copy(), dict(self.options))
        for knob, value in settings.items():
            knob.set(design, value)
        return design


@dataclass(frozen=True)
class Knob(ABC):
    """`values` are its settings as text, and are `ordered` if they came from a range."""

    name: str
    current: str
    values: tuple[str, ...]
    ordered: bool

    @abstractmethod
    def set(self, design: Design, value: str) -> None: ...

    def distance(self, value: str) -> float:
        """How great a change this is, from 0 to 1."""
        if self.ordered and self.current in self.values:
            return abs(self.values.index(value) - self.values.index(self.current)) / len(self.values)
        return float(value != self.current)


Settings: TypeAlias = Mapping[Knob, str]


@dataclass(frozen=True)
class OptionKnob(Knob):
    def set(self, design: Design, value: str) -> None:
        design.options[self.name] = value


@dataclass(frozen=True)
class CellKnob(Knob):
    table: str
    row: int
    column: str

    def set(self, design: Design, value: str) -> None:
        design.pack_format.own_page(design.raw, self.table).write(self.row, self.column, value)


@dataclass(frozen=True)
class CopiesKnob(Knob):
    deck: str
    card: str
    reader: ListReader

    def set(self, design: Design, value: str) -> None:
        raw = design.raw
        raw.lists = dict(deck_lists(design.pack_format, raw))
        name = next(name for name in raw.lists if PurePosixPath(name).stem == self.deck)
        deck = self.reader.read(raw.lists[name]) | {self.card: int(value)}
        lines = raw.lists[name].strip().splitlines(keepends=True)
        heading = "".join(itertools.takewhile(lambda line: line.startswith(("#", "//")), lines))
        raw.lists[name] = heading + write_list({card: count for card, count in deck.items() if count})


def expand(text: str) -> tuple[tuple[str, ...], bool]:
    """The values that `1..3`, `Pay {1..3}` or `a|b` stand for, and whether they are in order."""
    span = re.fullmatch(SPAN, text) or re.search(rf"\{{{SPAN}\}}", text)
    if span is None:
        return tuple(dict.fromkeys(part.strip() for part in text.split("|"))), False
    numbers = range(int(span[1]), int(span[2]) + 1)
    if not 0 < len(numbers) <= MOST_VALUES:
        raise BadInput(f"a range runs upwards, through {MOST_VALUES} numbers at most.")
    if re.search(SPAN, text[span.end() :]):
        raise BadInput("a cell can have one range. List its values as a|b|c.")
    return tuple(f"{text[: span.start()]}{number}{text[span.end() :]}" for number in numbers), True


def one_of(word: str, known: Iterable[str], what: str) -> str:
    names = Names(known)
    if (found := names.find(word)) is None:
        raise BadInput(f'there is no {what} "{word}". {names.advice(word)}'.strip())
    return found


def find_row(page: Page, title_column: str, row: str) -> int:
    """A row by its name, or by its number as `#12`."""
    if row.startswith("#") and row[1:].isdecimal():
        if int(row[1:]) not in page.numbers():
            raise BadInput(f"row {row[1:]} of {page.sheet} holds no entry.")
        return int(row[1:])
    titles = {number: plain_name(page.cell(number, title_column)) for number in page.numbers()}
    name = one_of(row, {identity(title): title for title in titles.values()}.values(), "row")
    numbers = [number for number, title in titles.items() if identity(title) == identity(name)]
    if len(numbers) > 1:
        raise BadInput(f'"{name}" is in rows {", ".join(map(str, numbers))}. Name one as #{numbers[0]}.')
    return numbers[0]


def option_knob(game: Game, name: str, choices: str) -> Knob:
    options = {option.name: option for option in game.declared_options}
    option = options[one_of(name, options, "option")]
    values, ordered = expand(choices) if choices else (tuple(map(spelling, option.choices)), False)
    settled = tuple(dict.fromkeys(spelling(option.parse(value)) for value in values))
    return OptionKnob(option.name, spelling(game.options[option.name]), settled, ordered)


def copies_knob(game: Game, deck: str, card: str, choices: str) -> Knob:
    rules = game.deck_rules()
    assert rules is not None
    deck = one_of(deck, game.pack.decks, "deck")
    card = one_of(card, (listing.name for listing in rules.catalogue), "card")
    values, ordered = expand(choices)
    if not all(value.isdecimal() for value in values):
        raise BadInput("copies are whole numbers, such as 0..4.")
    current = str(game.pack.decks[deck].get(card, 0))
    return CopiesKnob(f"{DECKS}/{deck}/{card}", current, values, ordered, deck, card, reader_for(rules))


def cell_knob(design: Design, table_name: str, row: str, column_name: str, choices: str) -> Knob:
    tables = {table.name: table for table in design.pack_format.tables}
    table = tables[one_of(table_name, tables, "table")]
    columns = {column.name: column for column in table.columns}
    column = columns[one_of(column_name, columns, "column")]
    page = design.pack_format.page(design.raw, table.name)
    number = find_row(page, table.title_column, row)
    values, ordered = expand(choices)
    for value in values:
        column.value_of(value)
    name = f"{table.name}/{row}/{column.name}"
    return CellKnob(name, page.cell(number, column.name), values, ordered, table.name, number, column.name)


def parse_knob(text: str, design: Design, game: Game) -> Knob:
    target, _, choices = (part.strip() for part in text.partition("="))
    if "/" not in target:
        return option_knob(game, target, choices)
    parts = re.fullmatch(r"([^/]+)/(.+)/([^/]+)", target)
    if parts is None or not choices:
        raise BadInput(FORMS)
    table, row, column = (part.strip() for part in parts.groups())
    if key(table) == DECKS and game.deck_rules():
        return copies_knob(game, row, column, choices)
    return cell_knob(design, table, row, column, choices)


def parse_knobs(texts: Sequence[str], design: Design) -> list[Knob]:
    game = design.game()
    knobs: dict[object, Knob] = {}
    for text in texts:
        try:
            knob = parse_knob(text, design, game)
            target = (knob.table, knob.row, knob.column) if isinstance(knob, CellKnob) else knob.name
            if knobs.setdefault(target, knob) is not knob:
                raise BadInput("it is named twice.")
        except (BadInput, BadCell) as error:
            raise BadInput(f'Cannot vary "{text}": {error}') from None
    return list(knobs.values())
