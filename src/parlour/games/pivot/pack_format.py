"""The tables `cards`, `symbols` and `settings`, and the deck lists."""

import re
from pathlib import Path, PurePosixPath

from parlour.core.errors import suggestion
from parlour.games.pivot import lint
from parlour.games.pivot.card_set import DEFAULTS, card_of, settings_of, vocabulary_of
from parlour.games.pivot.deck_rules import faults_of
from parlour.games.pivot.engine.cards import LARGEST_DECK, SMALLEST_DECK, TYPES, Card
from parlour.games.pivot.language import Unreadable, Vocabulary, read_text
from parlour.packs import BadCell, Column, Draft, PackError, PackFormat, Problem, Row, Table, cells
from parlour.packs.decks import ListReader

MOST_SYMBOLS = 24
NOTHING = ("0", "-", "free", "none", "na")
SEPARATOR = re.compile(r"[,;+&/\n]|\band\b|\bor\b", re.IGNORECASE)
COUNTED = re.compile(r"(\d+)\s*(?:[x×]\s)?\s*([^\W\d]\D*)")
COUNT_LAST = re.compile(r"([^\W\d]\D*?)\s*(?:\s[x×]|[:×])?\s*(\d+)")
SETTINGS = {
    "timing": cells.OneOf("immediate", "stack"),
    "copies": cells.Whole(1, LARGEST_DECK),
    "activations": cells.Whole(1, 99),
}


def is_nothing(cell: str) -> bool:
    return cells.key(cell.translate(cells.DASHES)) in NOTHING


def cost(cell: str) -> dict[str, int]:
    """Reads `2 Metal, 1 Craft`, `2 Metal 1 Craft`, `Metal 2` and `Metal + Metal`."""
    counts: dict[str, int] = {}
    parts = [] if is_nothing(cell) else re.split(r"[,;+&\n]|\band\b", cell, flags=re.IGNORECASE)
    for part in filter(None, map(str.strip, parts)):
        if last := COUNT_LAST.fullmatch(part):
            pairs = [(last[2], last[1])]
        else:
            part = part if part[0].isdigit() else f"1 {part}"
            pairs = [] if COUNTED.sub("", part) else COUNTED.findall(part)
        if not pairs:
            raise BadCell(f'"{cell}" is not a cost. Write counts and symbols, like 2 Metal, 1 Craft.')
        for count, name in pairs:
            counts[name.strip()] = counts.get(name.strip(), 0) + cells.Whole(0, 99)(count)
    return counts


def words(cell: str) -> list[str]:
    parts = [] if is_nothing(cell) else SEPARATOR.split(cell)
    return [cells.name(part.strip()) for part in parts if part.strip()]


def traits(cell: str) -> list[str]:
    return [] if is_nothing(cell) else cells.ListOf(cells.name)(cell)


def points(cell: str) -> int:
    return 0 if is_nothing(cell) else cells.Whole(-99, 99)(cell)


def text(cell: str) -> str:
    return "" if cell.translate(cells.DASHES) == "-" else cell


def symbol_name(cell: str) -> str:
    if not re.fullmatch(r"[^\W\d_]+(?:[ -][^\W\d_]+)*", cell):
        raise BadCell(f'"{cell}" cannot name a symbol. Use letters only, so that a card\'s text can say it.')
    return cells.name(cell)


CARDS = Table(
    "cards",
    (
        Column("name", cells.name, "The name on the card."),
        Column("type", cells.OneOf(*TYPES), "One of character, resource, product, clash and environment."),
        Column("cost", cost, "Talents and resources, such as 2 Metal, 1 Craft.", empty={}),
        Column("talents", words, "The talents that a character can be pivoted for.", empty=[]),
        Column("points", points, "Its victory points.", empty=0),
        Column("traits", traits, "Words that other cards can refer to, such as Gadget.", empty=[]),
        Column("text", text, "What it does, in the card language.", empty=""),
    ),
    unique=("name",),
    size=(63, 88),
)
SYMBOLS = Table(
    "symbols",
    (
        Column("name", symbol_name, "The name of a talent or a resource."),
        Column("type", cells.OneOf("talent", "resource"), "Either talent or resource."),
    ),
    unique=("name",),
)
SETTING_ROWS = Table(
    "settings",
    (
        Column("setting", cells.OneOf(*SETTINGS), "One of timing, copies and activations."),
        Column("value", cells.text, "Empty means immediate, no limit on copies, and 20.", empty=None),
    ),
    unique=("setting",),
)


def check_settings(draft: Draft) -> None:
    for row in draft.rows("settings"):
        try:
            row.values["value"] = row["value"] and SETTINGS[row["setting"]](row["value"])  # type: ignore[operator]
        except BadCell as error:
            row.values["value"] = DEFAULTS[row["setting"]]
            draft.refuse(str(error), row, "value")


def spell_symbols(draft: Draft, row: Row, vocabulary: Vocabulary) -> None:
    """Makes a card's cost and talents use the pack's own spelling and order."""

    def spelt(name: str, among: tuple[str, ...], column: str) -> str:
        for symbol in among:
            if cells.key(name) in (cells.key(symbol), cells.key(f"{symbol}s")):
                return symbol
        kind = "talent" if column == "talents" else "talent or resource"
        draft.refuse(
            f'"{name}" is no {kind} in the table symbols. {suggestion(name, among)}'.strip(), row, column
        )
        row.sound = False
        return name

    counts = [(spelt(name, vocabulary.symbols, "cost"), count) for name, count in row["cost"].items()]
    totals = {symbol: sum(count for name, count in counts if name == symbol) for symbol in vocabulary.symbols}
    row.values["cost"] = {symbol: count for symbol, count in totals.items() if count}
    talents = [spelt(name, vocabulary.talents, "talents") for name in row["talents"]]
    row.values["talents"] = [talent for talent in vocabulary.talents if talent in talents]
    if talents and row["type"] != "character":
        draft.refuse("only a character has talents (P8). What a card takes goes under cost.", row, "talents")


def read_cards(draft: Draft) -> tuple[list[tuple[Row, Card]], Vocabulary]:
    spellings: dict[str, str] = {}
    for row in draft.rows("cards"):
        spelt = [spellings.setdefault(cells.key(trait), trait) for trait in row["traits"]]
        row.values["traits"] = list(dict.fromkeys(spelt))
    symbols = [row.values for row in draft.rows("symbols")]
    vocabulary = vocabulary_of(symbols, [row.values for row in draft.tables["cards"]])
    cards = []
    for number, row in enumerate(draft.rows("cards")):
        spell_symbols(draft, row, vocabulary)
        try:
            for trait in read_text(row["text"], vocabulary, row["name"]).strangers:
                draft.warn(f"{row['name']}: no card in the pack has the trait {trait}.", row, "text")
        except Unreadable as fault:
            draft.refuse(f"{row['name']}: {fault}", row, "text")
            row.sound = False
        if row.sound:
            cards.append((row, card_of(number, row.values, vocabulary)))
    return cards, vocabulary


def check_cards(draft: Draft, most_uses: int) -> None:
    cards, vocabulary = read_cards(draft)
    for row, card in cards:
        for doubt in lint.doubts_about(card, most_uses):
            draft.warn(f"{card.name}: {doubt}", row, "text")
    if draft.is_sound("cards"):
        for card, column, reason in lint.unpayable([card for _, card in cards], vocabulary.symbols):
            draft.warn(f"{card.name}: {reason}", cards[card.number][0], column)


def check_decks(draft: Draft, most_copies: int) -> None:
    """A deck of the user's must be legal. A stand-in deck that does not fit their cards is only dropped."""
    names = {row["name"]: row for row in draft.tables["cards"] if "name" in row.values}
    reader, dropped = ListReader(names, TYPES), []
    for file_name, content in draft.lists.items():
        name = PurePosixPath(file_name).stem
        try:
            deck = reader.read(content, file_name)
            problems = [Problem(fault, file_name) for fault in faults_of(deck, names, most_copies)]
        except PackError as error:
            problems = error.problems
        if not problems:
            draft.decks[name] = deck
        elif "decks" in draft.stand_ins:
            dropped.append(name)
        else:
            draft.errors += problems
    if dropped:
        rest = "" if draft.decks else " A seat that brings no deck gets a random one."
        draft.warn(
            f"These stand-in decks do not fit this pack, and were dropped: {', '.join(dropped)}.{rest}"
        )
    if "decks" in draft.stand_ins and not draft.decks:
        draft.stand_ins.remove("decks")


def check(draft: Draft) -> None:
    check_settings(draft)
    settings = settings_of(row.values for row in draft.rows("settings"))
    if len(draft.tables["symbols"]) > MOST_SYMBOLS:
        draft.refuse(f"There are {len(draft.tables['symbols'])} symbols, and a pack can have {MOST_SYMBOLS}.")
    elif draft.is_sound("symbols"):
        check_cards(draft, settings["activations"])
    if len(draft.tables["cards"]) * settings["copies"] < SMALLEST_DECK:
        draft.refuse(f"There are too few cards for a deck of {SMALLEST_DECK} (P1, P2).")
    check_decks(draft, settings["copies"])


FORMAT = PackFormat((CARDS, SYMBOLS, SETTING_ROWS), Path(__file__).parent / "pack", check)
