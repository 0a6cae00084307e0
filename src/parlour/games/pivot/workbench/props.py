"""The cards that stand around the one on trial: the pack's plainest that fit, or blank ones where none does."""

from collections import Counter
from dataclasses import replace
from itertools import count

from parlour.core import Json, Pack
from parlour.games.pivot.card_set import card_of, card_set_of
from parlour.games.pivot.engine.box import TYPES, Card
from parlour.games.pivot.engine.script import CLASH, ENVIRONMENT, Filter, Span
from parlour.games.pivot.engine.selectors import fits_card
from parlour.games.pivot.engine.speech import named_in
from parlour.games.pivot.language import Vocabulary
from parlour.games.pivot.meanings import vocabulary_of
from parlour.games.pivot.workbench.needs import needs_of
from parlour.packs.names import identity

PLAINEST_FIRST = ("product", "character", "resource", "clash", "environment")
HIGHEST_IN_A_CELL = 99


def fuss(card: Card) -> int:
    """How much a card would do, or ask, unbidden."""
    reacts = len(card.standing) + len(card.triggered) + len(card.replacing)
    offers = (not card.only_pays) + (card.type == CLASH) + card.targets + card.asks_more
    return 4 * (reacts + (card.type == ENVIRONMENT)) + offers


def plainest(cards: list[Card], used: Counter[str]) -> Card:
    """Among equals, one that is not on the table yet."""
    return min(cards, key=lambda card: (fuss(card), used[card.name], card.has_text, abs(card.points - 1)))


def within(span: Span | None, usual: int) -> int:
    return (
        usual
        if span is None
        else max(-HIGHEST_IN_A_CELL, min(max(span.low, usual), span.high, HIGHEST_IN_A_CELL))
    )


def blank_for(wanted: Filter, vocabulary: Vocabulary) -> Json | None:
    """A row without text that fits, if there can be one."""
    traits = wanted.traits | wanted.any_traits & -wanted.any_traits
    cost = max(0, within(wanted.cost, 0))
    for kind in PLAINEST_FIRST:
        row = {
            "name": f"Stand-in {kind}",
            "type": kind,
            "cost": {vocabulary.symbols[-1]: cost} if cost and vocabulary.symbols else {},
            "talents": named_in(wanted.talents, list(vocabulary.talents)) if kind == "character" else [],
            "points": within(wanted.worth, int(kind == "product")),
            "traits": [name for bit, name in enumerate(vocabulary.traits) if traits >> bit & 1],
            "text": "",
        }
        if fits_card(wanted, card_of(-1, row, vocabulary, [])):
            return row
    return None


def of_type(kind: str) -> Filter:
    wanted = Filter()
    wanted.types = TYPES[kind]
    return wanted


def with_blanks(pack: Pack, tried: Card) -> Pack:
    """Adds a blank card for each need that no other card meets, and for each of the three usual types."""
    vocabulary = vocabulary_of(pack.tables["symbols"], pack.tables["cards"])
    cards, rows = [card for card in card_set_of(pack).cards if card is not tried], [*pack.tables["cards"]]
    for wanted in [*map(of_type, PLAINEST_FIRST[:3]), *(need.filter for need in needs_of(tried))]:
        if not any(fits_card(wanted, card) for card in cards) and (row := blank_for(wanted, vocabulary)):
            taken = {identity(each["name"]) for each in rows}
            names = (f"{row['name']} {number}".removesuffix(" 1") for number in count(1))
            rows.append(row | {"name": next(name for name in names if identity(name) not in taken)})
            cards.append(card_of(-1, rows[-1], vocabulary, []))
    return replace(pack, tables=pack.tables | {"cards": rows})
