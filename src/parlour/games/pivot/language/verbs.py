"""What the grammar's actions mean. Each method is named for a rule of the grammar."""

from dataclasses import dataclass

from parlour.games.pivot.engine.script import (
    ABILITY,
    CLASH,
    LEAVES,
    MOST,
    Cards,
    Duration,
    Effect,
    Filter,
    Goods,
    How,
    Party,
    Tally,
    Verb,
    Who,
    Zone,
)
from parlour.games.pivot.language.conditions import Conditions
from parlour.games.pivot.language.nodes import YOU, Either, Node, Several, Unreadable
from parlour.games.pivot.language.nouns import Described, Leaf, Quantity, is_any_card, out_of_play

TO_ITS_OWNER = '''a card always goes back to its owner, so write "its owner's"'''


@dataclass(frozen=True)
class Place:
    zone: Zone
    whose: Who | None = None
    pivoted: bool = False


@dataclass(frozen=True)
class Alternatives:
    """So many of any one of some symbols."""

    count: int
    symbols: list[int]


def effect(verb: Verb, cards: Cards | None = None, count: int = 1, per: Tally | None = None) -> Effect:
    made = Effect(verb, YOU)
    made.cards, made.count, made.per = cards, count, per
    if cards is not None and cards.filter.types & ABILITY and verb is not Verb.CANCEL:
        raise Unreadable("an ability can only be cancelled")
    if per is not None and cards is not None and per.cards is not None and per.cards.clause == cards.clause:
        per.cards = Cards(How.AFFECTED, cards.filter, cards.clause)
    return made


def lasting(made: Effect, duration: Duration | None) -> Effect:
    if duration is Duration.ALWAYS and made.verb in (Verb.WORTH, Verb.COST, Verb.CONTROL):
        raise Unreadable(
            'that does not happen anew "each turn". Write "at the start of your turn" if it should'
        )
    made.lasts, made.duration = True, duration or Duration.ALWAYS
    return made


def own(made: Effect, whose: Who | None) -> Effect:
    """An effect on a pile, which must be the pile of whoever carries it out."""
    made.whose = whose
    return made


def check_fetch(cards: Cards, origin: Place, destination: Place) -> None:
    zone, to = origin.zone, destination.zone
    out_of_play(cards.filter)
    whole_hand = zone is Zone.HAND and to is Zone.LIBRARY and is_any_card(cards.filter)
    open_pile = zone is Zone.REMOVED and cards.how in (How.TARGET, How.EACH)
    if not (cards.how is How.CHOSEN or open_pile or (cards.how is How.EACH and whole_hand)):
        raise Unreadable(f'say how many cards are taken from the {zone.value} pile, as in "a product card"')
    if cards.how is How.TARGET and origin.whose is not YOU:
        raise Unreadable("only your own removed pile can be targeted")
    if (
        destination.whose
        and destination.whose is not origin.whose
        and destination.whose.party is not Party.OWNER
    ):
        raise Unreadable(TO_ITS_OWNER)
    if to is zone:
        raise Unreadable(f"the card is in that {zone.value} already")
    if zone is Zone.LIBRARY and to in (Zone.TOP, Zone.BOTTOM) and cards.count > 1:
        raise Unreadable("only one card that is searched for can be put back")


class Verbs(Conditions):
    last_goods: Verb | None = None

    def draw(self, number: Leaf, per: Tally | None) -> Effect:
        self.last_cards = None
        return effect(Verb.DRAW, None, number.value, per)

    def draw_another(self) -> Effect:
        self.last_cards = None
        return effect(Verb.DRAW)

    def draw_as_many(self, per: Tally) -> Effect:
        self.last_cards = None
        return effect(Verb.DRAW, None, 1, per)

    def discard(self, quantity: Quantity, nouns: Described, per: Tally | None) -> Effect:
        if quantity.every:
            return self.discard_at_random(quantity, nouns, per)
        cards = self.some(quantity, nouns)
        self.last_cards = None
        if cards.how is How.TARGET:
            raise Unreadable("a card in a hand cannot be a target")
        out_of_play(cards.filter)
        cards.zone = Zone.HAND
        return effect(Verb.DISCARD, cards, cards.count, per)

    def discard_at_random(self, quantity: Quantity, nouns: Described, per: Tally | None) -> Effect:
        out_of_play(nouns.filter)
        if not is_any_card(nouns.filter) or nouns.target or quantity.up_to:
            raise Unreadable('only so many "cards" of any kind can be discarded without a choice')
        self.last_cards = None
        return effect(Verb.DISCARD_AT_RANDOM, None, MOST if quantity.every else quantity.count, per)

    def discard_hand(self, whose: Who) -> Effect:
        return own(effect(Verb.DISCARD_AT_RANDOM, None, MOST), whose)

    # Talents and resources.

    def goods(self, number: Leaf, *symbols: Leaf) -> Alternatives:
        return Alternatives(number.value, [symbol.value for symbol in symbols])

    def any_goods(self, number: Leaf, kind: Leaf) -> Alternatives:
        if not kind.value:
            raise Unreadable("the pack has no symbol of that kind")
        return Alternatives(number.value, list(kind.value))

    def traded(self, verb: Verb, goods: Alternatives, per: Tally | None) -> Node:
        self.last_goods = verb
        options: list[tuple[str, list[Node]]] = []
        for symbol in goods.symbols:
            made = effect(verb, None, 1, per)
            made.goods = [Goods(symbol, goods.count)]
            options.append((f"{verb.value} {goods.count} {self.vocabulary.symbols[symbol]}", [made]))
        return options[0][1][0] if len(options) == 1 else Either(options)

    def gain(self, goods: Alternatives, per: Tally | None) -> Node:
        return self.traded(Verb.GAIN, goods, per)

    def gain_as_many(self, symbol: Leaf, per: Tally) -> Node:
        return self.traded(Verb.GAIN, Alternatives(1, [symbol.value]), per)

    def pay(self, goods: Alternatives, per: Tally | None) -> Node:
        return self.traded(Verb.PAY, goods, per)

    # Cards in play.

    def pivot(self, cards: Cards | None) -> Effect:
        return effect(Verb.PIVOT, cards)

    def unpivot(self, cards: Cards) -> Effect:
        return effect(Verb.UNPIVOT, cards)

    def pivot_or_unpivot(self, cards: Cards) -> Either:
        return Either([("pivot", [self.pivot(cards)]), ("unpivot", [self.unpivot(cards)])])

    def remove(self, cards: Cards) -> Effect:
        return effect(Verb.MOVE, cards)

    def add_counters(self, number: Leaf, cards: Cards, per: Tally | None) -> Effect:
        return effect(Verb.ADD_COUNTERS, cards, number.value, per)

    def remove_counters(self, number: Leaf, cards: Cards, per: Tally | None) -> Effect:
        return effect(Verb.REMOVE_COUNTERS, cards, number.value, per)

    def remove_all_counters(self, cards: Cards) -> Effect:
        return effect(Verb.REMOVE_COUNTERS, cards, MOST)

    def control(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(effect(Verb.CONTROL, cards), duration)

    def cancel(self, cards: Cards) -> Effect:
        if cards.how is not How.TARGET:
            raise Unreadable('what is cancelled must be a target, as in "cancel target clash card"')
        cards.zone = Zone.PENDING
        self.last_cards, self.last_cancelled = None, cards
        return effect(Verb.CANCEL, cards)

    # Moving cards.

    def move(self, cards: Cards, origin: Place | None, destination: Place) -> Node:
        to, whose = destination.zone, destination.whose
        if origin is not None and cards.how not in (How.THIS, How.CAUSE):
            return self.fetch(cards, origin, destination)
        if origin is not None and (origin.zone, self.awaited) != (Zone.REMOVED, LEAVES):
            raise Unreadable("a card in a pile does nothing, unless it has just been removed from play")
        if to is Zone.PLAY:
            raise Unreadable('say which card and where it comes from, as in "a product from your hand"')
        if whose is not None and not self.can_go_to(cards, whose):
            raise Unreadable(TO_ITS_OWNER)
        made = effect(Verb.MOVE, cards)
        made.to = to
        return made

    def can_go_to(self, cards: Cards, whose: Who) -> bool:
        """Whether the text gives reason to take this player for the cards' owner."""
        if whose.party is Party.OWNER or cards.how is How.THIS or cards.filter.whose is whose:
            return True
        return cards.how in (How.CAUSE, How.RECALLED) and (
            whose is not YOU or cards.clause in self.own_clauses
        )

    def fetch(self, cards: Cards, origin: Place, destination: Place, shown: bool = False) -> Node:
        to = destination.zone
        check_fetch(cards, origin, destination)
        if to is Zone.PLAY:
            cards.filter.types &= ~CLASH
            if not cards.filter.types:
                raise Unreadable("a clash card is played, and cannot be put into play")
        cards.zone = origin.zone
        if origin.whose is YOU:
            self.own_clauses.add(cards.clause)
        made = own(effect(Verb.FETCH, cards), origin.whose)
        made.to, made.shown = to, shown
        self.last_cards = Cards(How.RECALLED, cards.filter, cards.clause) if to is Zone.PLAY else None
        return Several([made, self.pivot(self.last_cards)]) if destination.pivoted else made

    def shuffle_in(self, cards: Cards, origin: Place | None, whose: Who) -> Node:
        return self.move(cards, origin, Place(Zone.LIBRARY, whose))

    def shuffle_pile_in(self, whose: Who, zone: Zone, into_whose: Who) -> Node:
        return self.shuffle_in(self.new_cards(How.EACH, Filter()), Place(zone, whose), into_whose)

    def search(self, whose: Who, cards: Cards, shown: bool | None, destination: Place) -> Node:
        return self.fetch(cards, Place(Zone.LIBRARY, whose), destination, bool(shown))

    def reveal(self) -> bool:
        return True

    def from_removed(self, whose: Who) -> Place:
        return Place(Zone.REMOVED, whose)

    def from_own_removed(self) -> Place:
        return Place(Zone.REMOVED, YOU)

    def from_hand(self, whose: Who) -> Place:
        return Place(Zone.HAND, whose)

    def to_hand(self, whose: Who) -> Place:
        return Place(Zone.HAND, whose)

    def to_play(self, pivoted: Leaf | None) -> Place:
        return Place(Zone.PLAY, None, pivoted is not None)

    def to_top(self, whose: Who) -> Place:
        return Place(Zone.TOP, whose)

    def to_bottom(self, whose: Who) -> Place:
        return Place(Zone.BOTTOM, whose)

    # Hands and libraries.

    def top(self, number: Leaf | None, whose: Who) -> tuple[int, Who]:
        self.last_cards = None
        return number.value if number else 1, self.singled_out(whose)

    def shuffle(self, whose: Who | None) -> Effect:
        return own(effect(Verb.SHUFFLE), whose)

    def mill(self, top: tuple[int, Who]) -> Effect:
        return own(effect(Verb.MILL, None, top[0]), top[1])

    def look_at_top(self, top: tuple[int, Who]) -> Effect:
        return own(effect(Verb.LOOK_AT_TOP, None, top[0]), top[1])

    def reveal_top(self, top: tuple[int, Who]) -> Effect:
        made = self.look_at_top(top)
        made.shown = True
        return made

    def look_at_hand(self, whose: Who) -> Effect:
        return own(effect(Verb.LOOK_AT_HAND), self.singled_out(whose))

    def reveal_hand(self, whose: Who) -> Effect:
        return own(effect(Verb.REVEAL_HAND), self.singled_out(whose))
