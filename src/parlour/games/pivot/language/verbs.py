"""What the grammar's actions and rules mean. Each method is named for a rule of the grammar."""

from dataclasses import dataclass

from parlour.games.pivot.engine.script import (
    ABILITY,
    ANY_CARD,
    CHARACTER,
    CLASH,
    MOST,
    RESOURCE,
    Cards,
    Duration,
    Effect,
    Goods,
    How,
    Party,
    Tally,
    Verb,
    Who,
    Zone,
)
from parlour.games.pivot.language.nodes import YOU, Either, Node, Unreadable
from parlour.games.pivot.language.nouns import Described, Leaf, Nouns, Quantity

Place = tuple[Zone, Who | None]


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
    made.lasts, made.duration = True, duration or Duration.ALWAYS
    return made


def own(made: Effect, whose: Who | None) -> Effect:
    """An effect on a pile, which must be the pile of whoever carries it out."""
    made.whose = whose
    return made


class Verbs(Nouns):
    last_goods: Verb | None = None

    def draw(self, number: Leaf, per: Tally | None) -> Effect:
        self.last_cards = None
        return effect(Verb.DRAW, None, number.value, per)

    def draw_as_many(self, per: Tally) -> Effect:
        self.last_cards = None
        return effect(Verb.DRAW, None, 1, per)

    def discard(
        self, quantity: Quantity, nouns: Described, at_random: Leaf | None, per: Tally | None
    ) -> Effect:
        cards = self.some(quantity, nouns)
        self.last_cards = None
        if cards.how is How.TARGET:
            raise Unreadable("a card in a hand cannot be a target")
        if at_random or cards.how is How.EACH:
            if nouns.filter.types != ANY_CARD or nouns.filter.traits or quantity.up_to:
                raise Unreadable('only so many "cards" of any kind can be discarded without a choice')
            return effect(Verb.DISCARD_AT_RANDOM, None, MOST if quantity.every else cards.count, per)
        cards.zone = Zone.HAND
        return effect(Verb.DISCARD, cards, cards.count, per)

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
        self.last_cards = None
        return effect(Verb.CANCEL, cards)

    # Moving cards.

    def move(self, cards: Cards, origin: Place | None, destination: Place) -> Effect:
        to, whose = destination
        if origin is not None and cards.how not in (How.THIS, How.CAUSE):
            return self.fetch(cards, origin, to)
        if to is Zone.PLAY:
            raise Unreadable('say where the card comes from, as in "from your removed pile"')
        yours = cards.how in (How.THIS, How.CAUSE, How.RECALLED) or cards.filter.whose is whose
        if whose is not None and whose.party is not Party.OWNER and not yours:
            raise Unreadable('''a card always goes back to its owner, so write "its owner's"''')
        made = effect(Verb.MOVE, cards)
        made.to = to
        return made

    def fetch(self, cards: Cards, origin: Place, to: Zone) -> Effect:
        zone, whose = origin
        if cards.how is not How.CHOSEN and (cards.how, zone) != (How.TARGET, Zone.REMOVED):
            raise Unreadable(
                f'say how many cards are taken from the {zone.value} pile, as in "a product card"'
            )
        if cards.how is How.TARGET and whose is not YOU:
            raise Unreadable("only your own removed pile can be targeted")
        if zone is not Zone.REMOVED and (to not in (Zone.HAND, Zone.PLAY) or to is zone):
            raise Unreadable(
                f"a card from a {zone.value} can be put into play, or from a library into a hand"
            )
        if cards.how is How.TARGET and to is Zone.PLAY:
            cards.filter.types &= ~CLASH
        cards.zone = zone
        made = own(effect(Verb.FETCH, cards), whose)
        made.to = to
        self.last_cards = Cards(How.RECALLED, cards.filter, cards.clause) if to is Zone.PLAY else None
        return made

    def shuffle_in(self, cards: Cards, origin: Place | None, whose: Who) -> Effect:
        return self.move(cards, origin, (Zone.LIBRARY, whose))

    def search(self, whose: Who, cards: Cards, shown: bool | None, destination: Place) -> Effect:
        made = self.fetch(cards, (Zone.LIBRARY, whose), destination[0])
        made.shown = bool(shown)
        return made

    def reveal(self) -> bool:
        return True

    def from_removed(self, whose: Who) -> Place:
        return Zone.REMOVED, whose

    def from_hand(self, whose: Who) -> Place:
        return Zone.HAND, whose

    def to_hand(self, whose: Who) -> Place:
        return Zone.HAND, whose

    def to_play(self) -> Place:
        return Zone.PLAY, None

    def to_top(self, whose: Who) -> Place:
        return Zone.TOP, whose

    def to_bottom(self, whose: Who) -> Place:
        return Zone.BOTTOM, whose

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

    def look_at_hand(self, whose: Who) -> Effect:
        return own(effect(Verb.LOOK_AT_HAND), self.singled_out(whose))

    def reveal_hand(self, whose: Who) -> Effect:
        return own(effect(Verb.REVEAL_HAND), self.singled_out(whose))

    # Rules.

    def worth(
        self, cards: Cards, number: Leaf, sign: int | None, per: Tally | None, duration: Duration | None
    ) -> Effect:
        if sign is None and per is None:
            raise Unreadable('say "more" or "less". A card\'s own points go in the column points')
        return lasting(effect(Verb.WORTH, cards, number.value * (sign or 1), per), duration)

    worth_reversed = worth

    def cost(
        self,
        cards: Cards,
        number: Leaf,
        sign: int,
        symbol: Leaf,
        per: Tally | None,
        duration: Duration | None,
    ) -> Effect:
        if cards.how not in (How.THIS, How.EACH):
            raise Unreadable('only "this card" or a whole kind of card can cost more or less')
        made = lasting(effect(Verb.COST, cards, 1, per), duration)
        made.goods = [Goods(symbol.value, number.value * sign)]
        return made

    def cost_reversed(
        self,
        cards: Cards,
        number: Leaf,
        symbol: Leaf,
        sign: int,
        per: Tally | None,
        duration: Duration | None,
    ) -> Effect:
        return self.cost(cards, number, sign, symbol, per, duration)

    def shield(self, cards: Cards, against: Who | None, duration: Duration | None) -> Effect:
        return lasting(own(effect(Verb.SHIELD, cards), against), duration)

    def freeze(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(effect(Verb.FREEZE, cards), duration)

    def bar(self, who: Who, nouns: Described, duration: Duration | None) -> Effect:
        cards = self.some_of(None, self.singled_out(who), nouns)
        return lasting(effect(Verb.BAR, cards), duration)

    def extra_play(self, number: Leaf, nouns: Described, duration: Duration | None) -> Effect:
        if nouns.filter.types & ~(CHARACTER | RESOURCE):
            raise Unreadable("only characters and resources are limited to one a turn")
        return lasting(effect(Verb.EXTRA_PLAY, self.some_of(None, YOU, nouns), number.value), duration)

    def stay(self, cards: Cards, duration: Duration | None) -> Effect:
        if cards.how is not How.THIS:
            raise Unreadable('only "this card" can be said to stay in play')
        return lasting(effect(Verb.STAY, cards), duration)

    def more(self) -> int:
        return 1

    def less(self) -> int:
        return -1

    def end_of_turn(self) -> Duration:
        return Duration.END_OF_TURN

    def next_turn(self) -> Duration:
        return Duration.NEXT_TURN

    def end_of_next_turn(self) -> Duration:
        return Duration.END_OF_NEXT_TURN

    def while_in_play(self) -> Duration:
        return Duration.WHILE_IN_PLAY

    def always(self) -> Duration:
        return Duration.ALWAYS
