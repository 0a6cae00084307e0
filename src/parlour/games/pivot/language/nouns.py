"""What the grammar's players, cards, amounts and conditions mean.

Each method is named for a rule of the grammar. They are called in the order of the text, which is how
"it" and "they" come to mean the card and the player last spoken of.
"""

from dataclasses import dataclass
from itertools import count
from typing import Any

from parlour.games.pivot.engine.script import (
    ABILITY,
    ANY_CARD,
    MOST,
    Cards,
    Condition,
    Filter,
    How,
    Measure,
    Party,
    Span,
    Tally,
    Who,
    Zone,
)
from parlour.games.pivot.language.nodes import EVERYONE, OPPONENTS, YOU, Unreadable
from parlour.games.pivot.language.words import Vocabulary, Word

ENDLESS = 10**9
AT_LEAST_ONE = Span(1, ENDLESS)


@dataclass(frozen=True)
class Leaf:
    """A token: its terminal, what it means, and its last word."""

    terminal: str
    value: Any
    word: Word


@dataclass(frozen=True)
class Quantity:
    count: int = 1
    up_to: bool = False
    other: bool = False
    every: bool = False


@dataclass
class Described:
    filter: Filter
    target: bool = False
    plural: bool = False


class Nouns:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.clauses = count()
        self.last_cards: Cards | None = None
        self.last_player: Who | None = None

    def new_cards(self, how: How, filter: Filter | None = None) -> Cards:
        return Cards(how, filter or Filter(), next(self.clauses))

    # Players.

    def speak_of(self, who: Who) -> Who:
        self.last_player = who
        return who

    def you(self) -> Who:
        return YOU

    def each_opponent(self) -> Who:
        return self.speak_of(Who(Party.OPPONENT, True))

    def each_player(self) -> Who:
        return self.speak_of(Who(Party.PLAYER, True))

    def an_opponent(self) -> Who:
        return self.speak_of(Who(Party.OPPONENT))

    def a_player(self) -> Who:
        return self.speak_of(Who(Party.PLAYER))

    def target_opponent(self) -> Who:
        return self.singled_out(self.an_opponent())

    def target_player(self) -> Who:
        return self.singled_out(self.a_player())

    def singled_out(self, who: Who) -> Who:
        """Where "an opponent" must be one in particular, they are a target."""
        if who.party in (Party.OPPONENT, Party.PLAYER) and not who.each:
            who.cards = self.new_cards(How.TARGET)
            who.cards.zone = Zone.SEATS
            who.cards.filter.whose = Who(who.party)
            who.party = Party.TARGET
        return who

    def they(self) -> Who:
        if self.last_player is None:
            raise Unreadable('no player has been named for "they" or "their" to mean')
        return self.last_player

    def its_controller(self) -> Who:
        return self.speak_of(Who(Party.CONTROLLER, False, self.it()))

    def its_owner(self) -> Who:
        return Who(Party.OWNER, False, self.it())

    # Cards.

    def this(self) -> Cards:
        self.last_cards = self.new_cards(How.THIS)
        return self.last_cards

    def it(self) -> Cards:
        last = self.last_cards
        if last is None:
            raise Unreadable(
                'no card in play has been named for "it" to mean. Write "this card" for this one'
            )
        if last.how in (How.THIS, How.CAUSE, How.TARGET):
            return last
        last.recalled = True
        return Cards(How.RECALLED, last.filter, last.clause)

    def some(self, quantity: Quantity | None, nouns: Described) -> Cards:
        if quantity is None and not nouns.target and not nouns.plural:
            raise Unreadable('say which cards are meant, with "target", "a" or "each"')
        quantity = quantity or Quantity(every=not nouns.target)
        if quantity.every and nouns.target:
            raise Unreadable('write either "each" or "target", not both')
        how = How.TARGET if nouns.target else How.EACH if quantity.every else How.CHOSEN
        nouns.filter.other |= quantity.other
        cards = self.last_cards = self.new_cards(how, nouns.filter)
        cards.count, cards.up_to = quantity.count, quantity.up_to
        return cards

    def some_of(self, quantity: Quantity | None, whose: Who, nouns: Described) -> Cards:
        nouns.filter.whose, nouns.plural = whose, True
        return self.some(quantity, nouns)

    def exactly_so_many(self, number: Leaf) -> Quantity:
        return Quantity(number.value)

    def up_to(self, number: Leaf) -> Quantity:
        return Quantity(number.value, up_to=True)

    def any_number(self) -> Quantity:
        return Quantity(MOST, up_to=True)

    def another(self) -> Quantity:
        return Quantity(other=True)

    def every(self) -> Quantity:
        return Quantity(every=True)

    def nouns(self, *parts: Leaf | tuple[str, object] | None) -> Described:
        nouns = Described(Filter())
        filter, named = nouns.filter, False
        for part in [part for part in parts if part]:
            if isinstance(part, tuple):
                setattr(filter, *part)
                continue
            nouns.plural |= part.word.inflected
            named |= part.terminal in ("TYPE", "TRAIT")
            match part.terminal:
                case "TYPE":
                    filter.types = ABILITY if part.value == ABILITY else filter.types & part.value
                case "OR TYPE":
                    filter.types |= part.value
                case "NON TYPE":
                    filter.types &= ~part.value
                case "TRAIT":
                    filter.traits |= part.value
                case "NON TRAIT":
                    filter.without_traits |= part.value
                case "TARGET":
                    nouns.target = True
                case flag:
                    setattr(filter, flag.lower(), True)
        if not named or not filter.types:
            raise Unreadable('name one type of card, or several with "or" between them')
        return nouns

    def or_type(self, type: Leaf) -> Leaf:
        return Leaf("OR TYPE", type.value, type.word)

    def non(self, leaf: Leaf) -> Leaf:
        return Leaf(f"NON {leaf.terminal}", leaf.value, leaf.word)

    # A qualifier is a field of a filter, and its value.

    def controlled(self, who: Who) -> tuple[str, object]:
        return "whose", who

    def not_yours(self) -> tuple[str, object]:
        return "whose", OPPONENTS

    def in_play(self) -> None:
        """Where cards are, unless a pile is named."""

    def with_talent(self, symbol: Leaf) -> tuple[str, object]:
        if symbol.value >= len(self.vocabulary.talents):
            raise Unreadable(f"{symbol.word.text} is a resource, and characters show only talents")
        return "talents", 1 << symbol.value

    def with_counters(self, span: Span) -> tuple[str, object]:
        return "counters", span

    def costing(self, span: Span) -> tuple[str, object]:
        return "cost", as_written(span)

    def worth_so_much(self, span: Span) -> tuple[str, object]:
        return "worth", as_written(span)

    # Amounts.

    def cards_in_play(self, nouns: Described) -> Tally:
        if nouns.target:
            raise Unreadable("what is counted cannot be a target")
        return Tally(Measure.CARDS, EVERYONE, nouns.filter)

    def cards_in_pile(self, nouns: Described, whose: Who, zone: Zone) -> Tally:
        filter = nouns.filter
        narrowed = filter.types != ANY_CARD or filter.traits or filter.without_traits or filter.talents
        if zone is not Zone.REMOVED and (narrowed or filter.cost or filter.worth):
            raise Unreadable(f'the cards in a {zone.value} are secret, so only "cards" can be counted there')
        tally = self.cards_in_play(nouns)
        tally.whose, tally.zone = whose, zone
        return tally

    def own_pile(self, nouns: Described, *rest: Any) -> Tally:
        return self.cards_in_pile(nouns, EVERYONE, rest[-1])

    def counters_on(self, cards: Cards) -> Tally:
        return tally_of(Measure.COUNTERS, cards, Filter())

    def players(self, who: Who) -> Tally:
        return Tally(Measure.PLAYERS, who, Filter())

    def points(self) -> Tally:
        return Tally(Measure.POINTS, EVERYONE, Filter())

    def hand(self) -> Zone:
        return Zone.HAND

    def library(self) -> Zone:
        return Zone.LIBRARY

    def removed_pile(self) -> Zone:
        return Zone.REMOVED

    # Conditions.

    def conditions(self, *conditions: Condition) -> list[Condition]:
        return list(conditions)

    def player_has(self, who: Who, condition: Condition) -> Condition:
        condition.who = who
        return condition

    def so_many(self, span: Span, tally: Tally) -> Condition:
        return Condition(tally, span)

    def another_one(self, nouns: Described) -> Condition:
        nouns.filter.other = True
        return Condition(self.cards_in_play(nouns), AT_LEAST_ONE)

    def more_than(self, sign: int, tally: Tally, rival: Who) -> Condition:
        return Condition(tally, AT_LEAST_ONE if sign > 0 else Span(-ENDLESS, -1), None, rival)

    def has_counters(self, cards: Cards, span: Span) -> Condition:
        filter = Filter()
        filter.counters = span
        return Condition(tally_of(Measure.MATCHES, cards, filter), AT_LEAST_ONE)

    def cards_are(self, cards: Cards, article: Leaf, nouns: Described) -> Condition:
        return Condition(tally_of(Measure.MATCHES, cards, nouns.filter), AT_LEAST_ONE)

    def cards_are_so(self, cards: Cards, pose: Leaf) -> Condition:
        filter = Filter()
        setattr(filter, pose.terminal.lower(), True)
        return Condition(tally_of(Measure.MATCHES, cards, filter), AT_LEAST_ONE)

    def there_are(self, span: Span, tally: Tally) -> Condition:
        return Condition(tally, span)

    def did(self, who: Who) -> Condition:
        return was_done(True)

    def did_not(self, who: Who) -> Condition:
        return was_done(False)

    def on_turn(self, negated: Leaf | None, whose: Who) -> Condition:
        return Condition(Tally(Measure.ON_TURN, whose, Filter()), Span(0, 0) if negated else AT_LEAST_ONE)

    def plain_number(self, number: Leaf) -> Span:
        """Whoever controls four characters controls three."""
        return Span(number.value, ENDLESS - 1 if number.value else 0)

    def at_least(self, number: Leaf) -> Span:
        return Span(number.value, ENDLESS)

    def at_most(self, number: Leaf) -> Span:
        return Span(-ENDLESS, number.value)

    def over(self, number: Leaf) -> Span:
        return Span(number.value + 1, ENDLESS)

    def under(self, number: Leaf) -> Span:
        return Span(-ENDLESS, number.value - 1)

    def exactly(self, number: Leaf) -> Span:
        return Span(number.value, number.value)

    def none(self) -> Span:
        return Span(0, 0)


def as_written(span: Span) -> Span:
    """A card "that costs 3" costs exactly that, although a plain number elsewhere means at least so many."""
    return Span(span.low, span.low) if span.high == ENDLESS - 1 else span


def was_done(done: bool) -> Condition:
    return Condition(Tally(Measure.DONE, EVERYONE, Filter()), Span(int(done), int(done)))


def tally_of(measure: Measure, cards: Cards, filter: Filter) -> Tally:
    """Nobody chooses what is only counted, so "a product" is any product."""
    if cards.how is How.EACH and measure is Measure.MATCHES:
        raise Unreadable(
            'a condition cannot be about each card. Count them instead, as in "you control no..."'
        )
    if cards.how is How.CHOSEN:
        cards.how = How.EACH
    tally = Tally(measure, EVERYONE, filter)
    tally.cards = cards
    return tally
