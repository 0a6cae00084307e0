"""Checking a pack as a whole: its settings, its cards' symbols and texts, and its decks."""

import re
from pathlib import Path

from parlour.core import Json
from parlour.core.errors import suggestion
from parlour.games.pivot import lint
from parlour.games.pivot.card_set import DEFAULTS, card_of, settings_of
from parlour.games.pivot.deck_rules import faults_of, limits_of, over_limits
from parlour.games.pivot.dialects.markup import symbols_called
from parlour.games.pivot.dialects.translation import Heading
from parlour.games.pivot.dialects.understanding import Dialect, understand
from parlour.games.pivot.engine.box import GENERIC, LARGEST_DECK, SMALLEST_DECK, TYPES, Card
from parlour.games.pivot.language import Vocabulary
from parlour.games.pivot.meanings import trait_types_of, vocabulary_of
from parlour.games.pivot.text_checks import check_text, read_keywords
from parlour.packs import BadCell, CheckedPack, Row, cells
from parlour.packs.deck_lists.in_packs import check_lists
from parlour.packs.decks import ListReader
from parlour.packs.spellings import Spellings

MOST_SYMBOLS = 24
FORMER_STARTERS = Path(__file__).with_name("former_starters")
"""The lists that release 9da9641 wrote into its exports, which come back among their owners' cards."""
ANY_SYMBOL = re.compile(r"(?i)generic|colou?rless|wild|(?:of )?any(?: symbols?| kind| type)?")
SETTINGS = {
    "timing": cells.OneOf("immediate", "stack"),
    "environments": cells.OneOf("shared", "each"),
    "copies": cells.Whole(1, LARGEST_DECK),
    "activations": cells.Whole(1, 99),
    "points to win": cells.Whole(1, 200),
    "hand size": cells.Whole(1, 30),
    "draws a turn": cells.Whole(1, 10),
    "cards a turn": cells.Whole(1, 99),
    "characters a turn": cells.Whole(1, 99),
    "resources a turn": cells.Whole(1, 99),
}


def check_settings(checked: CheckedPack) -> None:
    for row in checked.rows("settings"):
        try:
            row.values["value"] = row["value"] and SETTINGS[row["setting"]](row["value"])  # type: ignore[operator]
        except BadCell as error:
            row.values["value"] = DEFAULTS[row["setting"]]
            checked.refuse(str(error), row, "value")


def spell_symbols(checked: CheckedPack, row: Row, dialect: Dialect) -> None:
    """Makes a card's cost and talents use the pack's own spelling and order."""
    vocabulary = dialect.vocabulary

    def spelt(name: str, among: tuple[str, ...], column: str) -> str:
        meant = symbols_called(" ".join(dialect.keywords.expanded([name])), among)
        if name == GENERIC and name not in among:
            meant = []  # It is not short for a symbol, nor a spelling of one.
        if len(meant) == 1:
            return meant[0]
        if not meant and column == "cost" and ANY_SYMBOL.fullmatch(name):
            return GENERIC
        kind = "talent" if column == "talents" else "talent or resource"
        unknown = f'"{name}" is no {kind} in the table symbols. {suggestion(name, among)}'.strip()
        unclear = f'"{name}" could be {" or ".join(meant)}. Write the name in full.'
        checked.refuse(unclear if meant else unknown, row, column)
        row.sound = False
        return name

    counts = [(spelt(name, vocabulary.symbols, "cost"), count) for name, count in row["cost"].items()]
    totals = {
        symbol: sum(count for name, count in counts if name == symbol)
        for symbol in (GENERIC, *vocabulary.symbols)
    }
    row.values["cost"] = {symbol: count for symbol, count in totals.items() if count}
    talents = [spelt(name, vocabulary.talents, "talents") for name in row["talents"]]
    row.values["talents"] = [talent for talent in vocabulary.talents if talent in talents]
    if talents and row["type"] != "character":
        checked.refuse(
            "only a character has talents (P8). What a card takes goes under cost.", row, "talents"
        )


def read_cards(checked: CheckedPack, timing: str) -> tuple[list[tuple[Row, Card]], Vocabulary]:
    spellings = Spellings(checked, "traits")
    for row in checked.rows("cards"):
        spelt = [spellings.settle(trait, row) for trait in row["traits"]]
        row.values["traits"] = list(dict.fromkeys(spelt))
    symbols = [row.values for row in checked.rows("symbols")]
    rows = [row.values for row in checked.tables["cards"]]
    vocabulary = vocabulary_of(symbols, rows)
    dialect, cards = Dialect(vocabulary, read_keywords(checked), trait_types_of(rows)), []
    for number, row in enumerate(checked.rows("cards")):
        spell_symbols(checked, row, dialect)
        if check_text(checked, row, dialect, timing) and row.sound:
            meaning = understand(row["text"], dialect, Heading.of(row.values))
            cards.append((row, card_of(number, row.values, vocabulary, meaning.abilities)))
    return cards, vocabulary


def check_cards(checked: CheckedPack, settings: Json) -> list[Card]:
    cards, vocabulary = read_cards(checked, settings["timing"])
    names = {row["name"].casefold() for row in checked.tables["cards"] if "name" in row.values}
    for row, card in cards:
        strangers = lint.unknown_names(card, names) if re.search("(?i)named|called", row["text"]) else ()
        for doubt in (*lint.doubts_about(card, settings["activations"]), *strangers):
            checked.warn(f"{card.name}: {doubt}", row, "text")
    if len(cards) == len(checked.tables["cards"]):
        for card, column, reason in lint.unpayable([card for _, card in cards], vocabulary.symbols):
            checked.warn(f"{card.name}: {reason}", cards[card.number][0], column)
    return [card for _, card in cards]


def check_decks(checked: CheckedPack, most_copies: int, cards: list[Card]) -> None:
    """A deck of the user's must be legal. A stand-in deck that does not fit their cards is only dropped."""
    names = {row["name"]: row for row in checked.tables["cards"] if "name" in row.values}
    reader = ListReader(names, TYPES, SMALLEST_DECK)
    limits = limits_of(cards)
    former = {
        f"former {file.name}": file.read_text(encoding="utf-8") for file in FORMER_STARTERS.glob("*.txt")
    }
    checked.our_lists = checked.our_lists | former
    if dropped := check_lists(
        checked, reader, lambda deck: faults_of(deck, names, most_copies) + over_limits(deck, limits)
    ):
        rest = "" if checked.decks else " A seat that brings no deck gets a random one."
        checked.warn(
            f"These stand-in decks do not fit this pack, and were dropped: {', '.join(dropped)}.{rest}"
        )


def check(checked: CheckedPack) -> None:
    check_settings(checked)
    settings = settings_of(row.values for row in checked.rows("settings"))
    cards: list[Card] = []
    if len(checked.tables["symbols"]) > MOST_SYMBOLS:
        checked.refuse(
            f"There are {len(checked.tables['symbols'])} symbols, and a pack can have {MOST_SYMBOLS}."
        )
    elif checked.is_sound("symbols"):
        cards = check_cards(checked, settings)
    unread = {error.number for error in checked.errors if error.local}
    blocked = {row["name"] for row in checked.tables["cards"] if row.number in unread}
    forgone = sum(max(0, settings["copies"] - most) for most in limits_of(cards).values())
    if (len(checked.tables["cards"]) - len(blocked)) * settings["copies"] - forgone < SMALLEST_DECK:
        checked.refuse(
            f"There are too few cards{' that read' * bool(blocked)} for a deck of {SMALLEST_DECK} (P1, P2)."
        )
    check_decks(checked, settings["copies"], cards)
    if stuck := [name for name, deck in checked.decks.items() if not blocked.isdisjoint(deck)]:
        checked.warn(f"These decks hold a card that does not read, and cannot be played: {', '.join(stuck)}.")
