"""What the grammar's amounts and conditions mean. Each method is named for a rule of the grammar."""

from parlour.games.pivot.engine.script import (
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
from parlour.games.pivot.language.nodes import EVERYONE, OPPONENTS, Unreadable
from parlour.games.pivot.language.nouns import ENDLESS, Described, Leaf, Nouns, is_any_card, out_of_play

AT_LEAST_ONE = Span(1, ENDLESS)


class Conditions(Nouns):
    last_holder: Who | None = None

    # Amounts.

    def cards_in_play(self, nouns: Described) -> Tally:
        if nouns.target:
            raise Unreadable("what is counted cannot be a target")
        return Tally(Measure.CARDS, EVERYONE, nouns.filter)

    def cards_in_pile(self, nouns: Described, whose: Who | None, zone: Zone) -> Tally:
        out_of_play(nouns.filter)
        if zone is not Zone.REMOVED and not is_any_card(nouns.filter):
            raise Unreadable(f'the cards in a {zone.value} are secret, so only "cards" can be counted there')
        tally = self.cards_in_play(nouns)
        tally.whose, tally.zone = whose or EVERYONE, zone
        return tally

    def per_several(self, number: Leaf, tally: Tally) -> Tally:
        if not number.value:
            raise Unreadable("nothing can be counted in lots of 0")
        tally.lot = number.value
        return tally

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
        holders = [each.who for each in conditions if each.who and is_anyone(each.who)]
        if len(set(holders)) < len(holders):
            raise Unreadable('to ask two things of one player, write "target opponent" or "target player"')
        return list(conditions)

    def any_condition(self, first: Condition, *others: Condition) -> list[Condition]:
        first.alternatives = list(others)
        return [first]

    def player_has(self, who: Who, condition: Condition) -> Condition:
        self.last_holder = condition.who = who
        return condition

    def player_lacks(self, who: Who, condition: Condition) -> Condition:
        span = condition.span
        if condition.rival or span.high < ENDLESS - 1:
            raise Unreadable('say what is so rather than what is not, as in "you control no products"')
        condition.span = Span(-ENDLESS, span.low - 1)
        self.last_holder = None
        condition.who = who
        return condition

    def nobody_has(self, party: Leaf, condition: Condition) -> Condition:
        return self.player_lacks(OPPONENTS if party.terminal == "OPPONENT" else EVERYONE, condition)

    def likewise(self, span: Span, tally: Tally) -> Condition:
        """The second half of "you control a Gadget and a Machine"."""
        if self.last_holder is None:
            raise Unreadable('say who has that, as in "you control a product"')
        return Condition(tally, span, self.last_holder)

    def is_empty(self, whose: Who, zone: Zone) -> Condition:
        tally = Tally(Measure.CARDS, EVERYONE, Filter())
        tally.zone = zone
        return Condition(tally, Span(0, 0), whose)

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
        return was_done(True, who)

    def did_not(self, who: Who) -> Condition:
        return was_done(False, who)

    def on_turn(self, negated: Leaf | None, whose: Who) -> Condition:
        return Condition(Tally(Measure.ON_TURN, whose, Filter()), Span(0, 0) if negated else AT_LEAST_ONE)

    def plain_number(self, number: Leaf) -> Span:
        """A bare number in a condition means at least so many."""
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

    def at_least_one(self) -> Span:
        return AT_LEAST_ONE

    def none(self) -> Span:
        return Span(0, 0)


def is_anyone(who: Who) -> bool:
    return who.party in (Party.OPPONENT, Party.PLAYER) and not who.each


def was_done(done: bool, who: Who | None = None) -> Condition:
    if who is not None and who.each:
        raise Unreadable('each player answers for themselves, so write "may pay 1 ... to draw a card"')
    return Condition(Tally(Measure.DONE, EVERYONE, Filter()), Span(int(done), int(done)))


def tally_of(measure: Measure, cards: Cards, filter: Filter) -> Tally:
    """Counts some cards. Nobody chooses what is only counted, so "a product" is any product."""
    if cards.how is How.EACH and measure is Measure.MATCHES:
        raise Unreadable(
            'a condition cannot be about each card. Count them instead, as in "you control no..."'
        )
    if cards.how is How.CHOSEN:
        cards.how = How.EACH
    tally = Tally(measure, EVERYONE, filter)
    tally.cards = cards
    return tally
