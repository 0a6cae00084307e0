"""A pack's rows as the engine's cards."""

from collections.abc import Iterable

from parlour.core import Json, Pack
from parlour.games.pivot.engine.ability import Ability, Script
from parlour.games.pivot.engine.box import LARGEST_DECK, TYPES, Card, CardSet, Quotas
from parlour.games.pivot.engine.prospects import appraise
from parlour.games.pivot.engine.script import Goods
from parlour.games.pivot.engine.verbs.goods import Gain
from parlour.games.pivot.language import Vocabulary
from parlour.games.pivot.language.activated import source
from parlour.games.pivot.language.passages import Passage, abilities_in
from parlour.games.pivot.meanings import dialect_of, is_blocked, passages_in, vocabulary_of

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


def card_of(number: int, row: Json, vocabulary: Vocabulary, passages: list[Passage]) -> Card:
    symbols = vocabulary.symbols
    talents = [symbols.index(name) for name in row["talents"]]
    card = Card(
        number,
        row["name"],
        TYPES[row["type"]],
        [Goods(symbols.index(name), count) for name, count in row["cost"].items()],
        row["points"],
        sum(1 << vocabulary.traits.index(trait) for trait in row["traits"]),
        sum(1 << symbol for symbol in talents),
        [talent(symbol, symbols[symbol]) for symbol in talents] + abilities_in(passages),
    )
    appraise(card)
    return card


def printed_cards(pack: Pack) -> dict[str, Card]:
    """Every card by its name. One that is blocked has no number, and no abilities but its talents."""
    cards, vocabulary = card_set_of(pack), vocabulary_of(pack.tables["symbols"], pack.tables["cards"])
    playable = {card.name: card for card in cards.cards}
    return {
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


def read_pack(pack: Pack) -> CardSet:
    rows = [row for row in pack.tables["cards"] if not is_blocked(pack, row)]
    settings = settings_of(pack.tables.get("settings", ()))
    dialect = dialect_of(pack.tables)
    vocabulary = dialect.vocabulary
    cards = [
        card_of(number, row, vocabulary, passages_in(pack, row, dialect)) for number, row in enumerate(rows)
    ]
    card_set = CardSet(
        cards, list(vocabulary.symbols), settings["copies"], settings["activations"], quotas_of(settings)
    )
    card_set.starters = {
        name: card_set.deck(deck)
        for name, deck in pack.decks.items()
        if deck.keys() <= card_set.numbers.keys()
    }
    card_set.whole_choices = bool(pack.meanings)
    return card_set
