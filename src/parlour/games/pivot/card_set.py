"""A pack's rows as the engine's cards."""

from collections.abc import Iterable

from parlour.core import Json, Pack
from parlour.core.collecting import without_collecting
from parlour.games.pivot.engine.ability import Ability, Script
from parlour.games.pivot.engine.amounts import ThisTurn
from parlour.games.pivot.engine.box import LARGEST_DECK, MOST_GAINED, TYPES, Card, CardSet, Quotas
from parlour.games.pivot.engine.effect import Number
from parlour.games.pivot.engine.history import LATELY
from parlour.games.pivot.engine.prospects import appraise
from parlour.games.pivot.engine.script import (
    ANNOUNCED,
    ANY_SYMBOL,
    DRAWS,
    USED_IN_A_PILE,
    Cards,
    Filter,
    Goods,
    Trigger,
    Who,
)
from parlour.games.pivot.engine.speech import named_in
from parlour.games.pivot.engine.verbs.altering import AddTraits, Blank, Borrow, Grant
from parlour.games.pivot.engine.verbs.goods import Gain
from parlour.games.pivot.engine.verbs.in_play import AddCounters
from parlour.games.pivot.engine.verbs.making import Attach, Copy, Create
from parlour.games.pivot.engine.verbs.naming import NameCard, NameKind
from parlour.games.pivot.engine.verbs.players import Award, ExtraTurn, Goal, Score, Skip, Stint
from parlour.games.pivot.engine.verbs.rules import Cap, Cost, Guard
from parlour.games.pivot.language import Vocabulary
from parlour.games.pivot.language.activated import source
from parlour.games.pivot.language.parts import parts_of
from parlour.games.pivot.meanings import abilities_of_row, dialect_of, is_blocked, vocabulary_of

DEFAULTS: Json = {
    "timing": "immediate",
    "environments": "shared",
    "copies": LARGEST_DECK,
    "activations": 20,
    "points to win": 20,
    "hand size": 7,
    "draws a turn": 2,
    "cards a turn": 1,
    "characters a turn": None,
    "resources a turn": None,
}
PACKS_KEPT = 8

card_sets: dict[str, CardSet] = {}


def settings_of(rows: Iterable[Json]) -> Json:
    return DEFAULTS | {row["setting"]: row["value"] for row in rows if row["value"] is not None}


def quotas_of(settings: Json) -> Quotas:
    """`cards a turn` is for characters and for resources, unless either has a number of its own."""
    characters, resources = (
        settings[name] or settings["cards a turn"] for name in ("characters a turn", "resources a turn")
    )
    return Quotas(
        settings["points to win"], settings["hand size"], settings["draws a turn"], characters, resources
    )


def talent(symbol: int, name: str) -> Ability:
    """A character can be pivoted for one of the talents that it shows (P8)."""
    gain = Gain([Goods(symbol, 1)])
    return source(Script("", [gain], []), f"Pivot: Gain 1 {name}.")


def card_of(number: int, row: Json, vocabulary: Vocabulary, abilities: list[Ability]) -> Card:
    symbols = vocabulary.symbols
    talents = [symbols.index(name) for name in row["talents"]]
    card = Card(
        number,
        row["name"],
        TYPES[row["type"]],
        sorted(
            [
                Goods(symbols.index(name) if name in symbols else ANY_SYMBOL, count)
                for name, count in row["cost"].items()
            ],
            key=lambda goods: goods.symbol != ANY_SYMBOL,
        ),
        row["points"],
        sum(1 << vocabulary.traits.index(trait) for trait in row["traits"]),
        sum(1 << symbol for symbol in talents),
        [talent(symbol, symbols[symbol]) for symbol in talents] + abilities,
    )
    appraise(card)
    return card


def printed_cards(pack: Pack) -> dict[str, Card]:
    """Every card and token by its name. One that is blocked has no number, and no abilities but its talents."""
    cards, vocabulary = card_set_of(pack), vocabulary_of(pack.tables["symbols"], pack.tables["cards"])
    playable = {card.name: card for card in cards.cards}
    return {token.name: token for token in cards.tokens} | {
        row["name"]: playable.get(row["name"]) or card_of(-1, row, vocabulary, [])
        for row in pack.tables["cards"]
    }


def card_set_of(pack: Pack) -> CardSet:
    """A pack's cards. The last few packs are cached, since games are made and unpickled often."""
    cards = card_sets.pop(pack.digest, None) or read_pack(pack)
    card_sets[pack.digest] = cards
    for digest in list(card_sets)[:-PACKS_KEPT]:
        card_sets.pop(digest, None)
    return cards


def token_row(token: Create, vocabulary: Vocabulary) -> Json:
    """A token's print, as a row of the table `cards` would have it."""
    kind = token.objects().filter
    return {
        "name": token.name,
        "type": next(name for name, bit in TYPES.items() if bit == kind.types),
        "cost": {},
        "talents": named_in(kind.talents, list(vocabulary.symbols)),
        "points": token.points(),
        "traits": named_in(kind.traits, list(vocabulary.traits)),
        "text": "",
    }


def token_rows(cards: list[Card], vocabulary: Vocabulary) -> list[Json]:
    names = {card.name for card in cards}
    scripts = (script for card in cards for ability in card.every_ability() for script in ability.scripts)
    tokens = {each.name: each for script in scripts for each in script.effects if isinstance(each, Create)}
    return [token_row(token, vocabulary) for name, token in tokens.items() if name not in names]


def note_ideas(card_set: CardSet, vocabulary: Vocabulary) -> None:
    """Finds what the pack's cards need beyond what every pack has."""
    every = (part for card in card_set.cards for part in parts_of(card))
    parts = [part for part in every if not isinstance(part, (Who, Cards, Filter, Number))]  # Most are these.
    for number, row in enumerate(token_rows(card_set.cards, vocabulary), len(card_set.cards)):
        card_set.tokens.append(card_of(number, row, vocabulary, []))
    card_set.prints = card_set.numbers | {token.name: token.number for token in card_set.tokens}
    card_set.makes_tokens = any(isinstance(part, Create | Copy) for part in parts)
    card_set.counter_kinds = sorted({part.kind for part in parts if isinstance(part, AddCounters)} - {""})
    marking = any(isinstance(part, Attach | Guard) for part in parts)
    card_set.marks_cards = marking or card_set.makes_tokens or bool(card_set.counter_kinds)
    for part in parts:
        if isinstance(part, ThisTurn) or (isinstance(part, Trigger) and (part.nth or part.beyond)):
            card_set.remembered |= part.event
            card_set.remembered |= sum(event for event, kept in LATELY.items() if kept == part.event)
        elif isinstance(part, Cap) or (isinstance(part, Cost) and part.nth):
            card_set.remembered |= ANNOUNCED
        elif isinstance(part, Stint):
            card_set.remembered |= DRAWS
    if any(card.in_piles for card in card_set.cards):
        card_set.remembered |= USED_IN_A_PILE
    kinds = set(map(type, parts))
    card_set.names_cards = not kinds.isdisjoint((NameCard, NameKind))
    card_set.marks_players = not kinds.isdisjoint((Score, Award, Goal, ExtraTurn, Skip))
    card_set.alters = not kinds.isdisjoint((Blank, Grant, Borrow, AddTraits))
    card_set.appraise, card_set.trait_names = appraise, list(vocabulary.traits)
    if card_set.alters:
        note_gifts(card_set, [part.lent for part in parts if isinstance(part, Grant)], Borrow in kinds)


def note_gifts(card_set: CardSet, gifts: list[list[Ability]], borrows: bool) -> None:
    """Leaves room among the actions for the abilities that a card may gain."""
    card_set.shares |= any(ability.shared for gift in gifts for ability in gift)
    sizes = [len(gift) for gift in gifts] + [len(card.written()) for card in card_set.cards if borrows]
    card_set.most_gained = max(MOST_GAINED, *sizes) if sizes else 0


@without_collecting()
def read_pack(pack: Pack) -> CardSet:
    rows = [row for row in pack.tables["cards"] if not is_blocked(pack, row)]
    settings = settings_of(pack.tables.get("settings", ()))
    dialect = dialect_of(pack.tables)
    vocabulary = dialect.vocabulary
    cards = [
        card_of(number, row, vocabulary, abilities_of_row(pack, row, dialect))
        for number, row in enumerate(rows)
    ]
    card_set = CardSet(
        cards, list(vocabulary.symbols), settings["copies"], settings["activations"], quotas_of(settings)
    )
    note_ideas(card_set, vocabulary)
    card_set.starters = {
        name: card_set.deck(deck)
        for name, deck in pack.decks.items()
        if deck.keys() <= card_set.numbers.keys()
    }
    card_set.whole_choices = bool(pack.meanings)
    return card_set
