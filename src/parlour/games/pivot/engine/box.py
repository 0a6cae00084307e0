"""What never changes during a game: the pack's cards, and the options that the table plays by."""

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Final, final

from parlour.games.pivot.engine.ability import Ability, Kind, Script
from parlour.games.pivot.engine.card_profile import Profile
from parlour.games.pivot.engine.numbering import PICK
from parlour.games.pivot.engine.script import (
    ANY_SYMBOL,
    CHARACTER,
    CLASH,
    ENVIRONMENT,
    FIRM,
    MOST,
    PRICES,
    PRODUCT,
    QUICK,
    RARE,
    RESOURCE,
    STAYS,
    UNCOUNTED,
    WOULD,
    Goods,
    How,
    Zone,
)

if TYPE_CHECKING:
    from parlour.core.game import Game
    from parlour.games.pivot.engine.verbs.base import Rule

SMALLEST_DECK: Final = 40
LARGEST_DECK: Final = 100
MOST_TOKENS: Final = 50  # That one player owns.
MOST_GAINED: Final = 8  # Abilities that a card can gain, unless one effect in the pack gives more.
GENERIC: Final = "any"  # What a cost calls `ANY_SYMBOL`.
USE_BITS: Final = 7  # For each ability, in the count of a card's uses.
TYPES: Final = {
    "character": CHARACTER,
    "resource": RESOURCE,
    "product": PRODUCT,
    "clash": CLASH,
    "environment": ENVIRONMENT,
}


class DeckOut(Enum):
    ALL_WIN = "all_win"
    ENDS = "ends"
    ELIMINATES = "eliminates"


def symbols_in(goods: list[Goods]) -> int:
    symbols = 0
    for each in goods:
        if each.symbol != ANY_SYMBOL:
            symbols |= 1 << each.symbol
    return symbols


def total_of(goods: list[Goods]) -> int:
    total = 0
    for each in goods:
        total += each.count
    return total


@final
class Card:
    """A card as printed. `number` is its row in the pack; `traits` and `talents` are bit masks."""

    def __init__(
        self,
        number: int,
        name: str,
        type: int,
        cost: list[Goods],
        points: int,
        traits: int,
        talents: int,
        abilities: list[Ability],
    ) -> None:
        self.number = number
        self.name = name
        self.folded_name = name.casefold()
        self.type = type
        self.cost = cost
        self.total_cost = total_of(cost)
        self.needs = symbols_in(cost)
        self.points = points
        self.traits = traits
        self.talents = talents
        if not any(ability.kind is Kind.ON_PLAY for ability in abilities):
            abilities = [*abilities, Ability(Kind.ON_PLAY, "", [Script("", [], [])])]
        self.abilities = abilities
        self.on_play = next(ability for ability in abilities if ability.kind is Kind.ON_PLAY)
        self.activated = [a for a in abilities if a.kind is Kind.ACTIVATED and a.zone is Zone.PLAY]
        self.in_piles = [ability for ability in abilities if ability.zone is not Zone.PLAY]
        self.triggered = [ability for ability in abilities if ability.kind is Kind.TRIGGERED]
        self.standing = [ability for ability in abilities if ability.kind is Kind.STANDING]
        rules = [effect for ability in self.standing for effect in ability.rules]
        self.replacing = [ability for ability in abilities if ability.kind is Kind.REPLACING]
        # The abilities whose uses a card in play keeps count of.
        self.counted = self.activated + self.triggered + [a for a in self.replacing if a.most_uses < MOST]
        self.kept_uses = 0  # The bits of that count which outlast a turn.
        for index, ability in enumerate(self.counted):
            if ability.each_game:
                self.kept_uses |= (1 << USE_BITS) - 1 << USE_BITS * index
        stays = type != CLASH or any(effect.bit == STAYS for effect in rules)
        attaches = any(effect.attaches() for script in self.on_play.scripts for effect in script.effects)
        self.needs_host = attaches and not stays
        self.stays = stays or attaches
        self.discounts = [effect for effect in rules if prices_itself(effect)]
        self.targets = all(len(script.targets) > 0 for script in self.on_play.scripts)
        needs = self.on_play
        self.asks_more = bool(needs.conditions or needs.demands or needs.discards or needs.random_discards)
        self.listens = 0
        for ability in self.triggered + self.replacing:
            assert ability.trigger is not None
            self.listens |= ability.trigger.event << (WOULD if ability.kind is Kind.REPLACING else 0)
        self.firm = False  # Whether it cannot be cancelled.
        self.answers = type == CLASH  # Whether it can be played in a window.
        self.uncounted = False  # Whether it is outside the limit on characters or resources a turn.
        self.most_copies = LARGEST_DECK
        for effect in rules:
            self.traits |= effect.own_traits()
            self.firm = self.firm or effect.bit == FIRM
            self.answers = self.answers or effect.bit == QUICK
            self.uncounted = self.uncounted or effect.bit == UNCOUNTED
            if effect.bit == RARE:
                self.most_copies = min(self.most_copies, effect.amount.printed())
        # How a variant differs from its print (P38).
        self.blank = False
        self.gained: list[Ability] = []
        # The ways in which it can be pivoted to pay, without a window (P19).
        self.makes_goods = type in (CHARACTER, RESOURCE)
        self.sources = [ability for ability in self.activated if ability.gives and self.makes_goods]
        self.only_pays = len(self.sources) == len(self.activated)
        self.shares = any(ability.shared for ability in self.activated)
        self.gives = 0
        self.most_given = 0
        for ability in self.sources:
            self.gives |= symbols_in(ability.gives)
            self.most_given = max(self.most_given, total_of(ability.gives))
        # What the bots make of it.
        self.has_text = bool(self.standing or self.triggered or self.on_play.scripts[0].effects)
        self.spends_counters = False
        self.promise = 0.0  # For each turn that it is in play.
        self.impact = 0.0  # Once, as it is played.
        self.legacy = 0.0  # Once, as it leaves play.
        self.profile = Profile()

    def talent_count(self) -> int:
        """Its first so many abilities are those of its talents."""
        return self.talents.bit_count()

    def written(self) -> list[Ability]:
        """The abilities that its text gives it while it is in play."""
        others = self.abilities[self.talent_count() :]
        return [ability for ability in others if ability is not self.on_play and ability.zone is Zone.PLAY]

    def every_ability(self) -> list[Ability]:
        """Its own, and then those that it quotes."""
        lent = [each for ability in self.abilities for effect in ability.effects() for each in effect.lends()]
        return self.abilities + lent


def prices_itself(effect: "Rule") -> bool:
    return effect.bit == PRICES and effect.cards is not None and effect.cards.how is How.THIS


@final
class Quotas:
    """The numbers of the rules that a pack can set: to win (P21), to start with (P5), and a turn (P7 to P9)."""

    def __init__(self, points: int, hand: int, draws: int, characters: int, resources: int) -> None:
        self.points = points
        self.hand = hand
        self.draws = draws
        self.characters = characters
        self.resources = resources


@final
class CardSet:
    """A pack as the engine uses it. A deck is its cards' numbers in order, one for each copy."""

    def __init__(
        self, cards: list[Card], symbols: list[str], most_copies: int, most_uses: int, quotas: Quotas
    ) -> None:
        self.quotas = quotas
        self.cards = cards
        self.symbols = symbols
        self.talents = 0  # The symbols that characters show, as a bit mask.
        for card in cards:
            self.talents |= card.talents
        self.most_copies = most_copies
        self.most_uses = most_uses
        self.numbers = {card.name: card.number for card in cards}
        # What only some packs have. The others keep the same action numbers and tensor without it.
        self.tokens: list[Card] = []  # Prints that are in no deck, numbered after the cards.
        self.prints = self.numbers  # The numbers of both.
        self.makes_tokens = False
        self.remembered = 0  # The events of which a turn's history is kept.
        self.counter_kinds: list[str] = []
        self.marks_cards = False  # Whether cards can be tokens, attached, protected, or have named counters.
        self.alters = False  # Whether cards can lose abilities, or gain abilities or traits.
        self.most_gained = 0
        self.appraise: Callable[[Card], None] | None = None  # Gives a variant its worth to the bots.
        self.trait_names: list[str] = []
        self.names_cards = False
        self.marks_players = False  # Whether players can have points or goals of their own, or other turns.
        self.shares = any(card.shares for card in cards)
        self.has_rarities = any(card.most_copies < LARGEST_DECK for card in cards)
        self.starters: dict[str, list[int]] = {}
        self.whole_choices = True  # False for a pack of format 1, whose games let any option be chosen.
        self.most_abilities = max([1, *[len(card.activated) for card in cards]])

    def deck(self, counts: dict[str, int]) -> list[int]:
        return sorted([self.numbers[name] for name, count in counts.items() for _ in range(count)])

    def limited_to(self, most_copies: int) -> "CardSet":
        """The same cards under another limit on copies, without the starters that break it (P2)."""
        limited = CardSet(self.cards, self.symbols, most_copies, self.most_uses, self.quotas)
        limited.whole_choices = self.whole_choices
        limited.tokens, limited.prints, limited.makes_tokens = self.tokens, self.prints, self.makes_tokens
        limited.remembered, limited.counter_kinds = self.remembered, self.counter_kinds
        limited.marks_cards = self.marks_cards
        limited.alters, limited.most_gained, limited.appraise = self.alters, self.most_gained, self.appraise
        limited.trait_names, limited.names_cards = self.trait_names, self.names_cards
        limited.marks_players, limited.shares = self.marks_players, self.shares
        for name, deck in self.starters.items():
            if max([deck.count(card) for card in deck]) <= most_copies:
                limited.starters[name] = deck
        return limited


@final
class Box:
    """A pack and the options of one table. `public_game` is that table's game without anybody's deck."""

    def __init__(
        self,
        pack: CardSet,
        players: int,
        first: int,
        own_environments: bool,
        stack: bool,
        resource_window: bool,
        deck_out: DeckOut,
        public_game: "Game",
    ) -> None:
        self.pack = pack
        self.cards = pack.cards + pack.tokens
        self.quotas = pack.quotas
        self.players = players
        self.first = first  # The seat that starts, or `NO_SEAT` to draw lots (P6).
        self.own_environments = own_environments  # Whether each playmat has a slot of its own (P16).
        self.stack = stack
        self.resource_window = resource_window
        self.deck_out = deck_out
        self.public_game = public_game
        self.variants: dict[tuple[int, bool, int, tuple[Ability, ...]], Card] = {}
        self.stride = pack.most_abilities + pack.most_gained
        self.ids = LARGEST_DECK + (MOST_TOKENS if pack.makes_tokens else 0)  # For each owner's cards in play.
        self.use = PICK + players * self.ids
        self.play = self.use + players * self.ids * self.stride
        self.choose = self.play + len(pack.cards)
        self.activate = self.choose + len(pack.cards)
        # The abilities that are used from a hand or a removed pile have an action each.
        self.in_piles = [(card, ability) for card in pack.cards for ability in card.in_piles]
        self.pile_actions = {pair[1]: self.activate + place for place, pair in enumerate(self.in_piles)}
        self.action_count = self.activate + len(self.in_piles)
