"""What the grammar's amounts and conditions mean. Each method is named for a rule of the grammar."""

from typing import Any

from parlour.games.pivot.engine.amounts import (
    CardCount,
    CountersOn,
    Done,
    Excess,
    Lots,
    Matches,
    Names,
    OnExtraTurn,
    OnTurn,
    Players,
    Playing,
    Points,
    ThisTurn,
    Unspent,
)
from parlour.games.pivot.engine.assortments import Sets, Variety
from parlour.games.pivot.engine.effect import Amount, Condition, Number, Tally
from parlour.games.pivot.engine.history import LATELY
from parlour.games.pivot.engine.script import (
    ABILITY,
    ANYONE,
    DRAWS,
    ENDLESS,
    OPPONENTS,
    PLAYED,
    YOU,
    Cards,
    Filter,
    How,
    Party,
    Span,
    Who,
    Zone,
)
from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.nouns import Described, Nouns, is_any_card, is_same_player, out_of_play
from parlour.games.pivot.language.parts import all_of
from parlour.games.pivot.language.trees import Leaf

AT_LEAST_ONE = Span(1, ENDLESS)
MOST_IN_A_SET = 5


class Conditions(Nouns):
    last_holder: Who | None = None
    comparison: Condition | None = None  # The sentence's last of one player with another.

    # Amounts.

    def cards_in_play(self, nouns: Described) -> CardCount:
        if nouns.target:
            raise Unreadable("what is counted cannot be a target")
        return CardCount(nouns.filter)

    def cards_in_pile(self, nouns: Described, whose: Who | None, zone: Zone) -> Tally:
        out_of_play(nouns.filter)
        if zone is not Zone.REMOVED and not is_any_card(nouns.filter):
            raise Unreadable(f'the cards in a {zone.value} are secret, so only "cards" can be counted there')
        tally = self.cards_in_play(nouns)
        tally.whose, tally.zone = whose or ANYONE, zone
        return tally

    def cards_this_turn(self, nouns: Described, whose: Who, deed: Leaf) -> Tally:
        other, nouns.filter.other = nouns.filter.other, nouns.filter.other and deed.value != PLAYED
        by_print_alone(nouns)
        nouns.filter.other = other
        if deed.value == DRAWS and not is_any_card(nouns.filter):
            raise Unreadable('what is drawn is secret, so only "cards" can be counted')
        return ThisTurn(deed.value, nouns.filter, whose)

    def per_several(self, number: Leaf, tally: Tally, up: Leaf | None) -> Amount:
        if not number.value:
            raise Unreadable("nothing can be counted in lots of 0")
        lots = Lots(number.value, tally)
        lots.up = up is not None
        return tally if number.value == 1 else lots

    def beyond(self, tally: Tally, number: Leaf) -> Tally:
        return Excess(tally, Number(number.value))

    def beyond_those(self, tally: Tally, less: Tally) -> Tally:
        return Excess(tally, less)

    def capped(self, counted: Amount, most: Leaf) -> Amount:
        lots = counted if isinstance(counted, Lots) else Lots(1, counted)
        lots.most = most.value
        return lots

    def players_who(self, among: Who, test: Condition) -> Tally:
        return Players(self.those_who(among, test))

    def points_of(self, whose: Who) -> Tally:
        return Points(self.singled_out(whose))

    def unspent(self, symbol: Leaf) -> Tally:
        return Unspent(symbol.value)

    def unspent_of(self, symbol: Leaf, whose: Who) -> Tally:
        return Unspent(symbol.value, self.singled_out(whose))

    def counters_on(self, kind: str, cards: Cards) -> Tally:
        return CountersOn(any_that_fit(cards), kind)

    def players(self, who: Who) -> Tally:
        return Players(who)

    def names(self, nouns: Described) -> Tally:
        return Names(self.cards_in_play(nouns).filter)

    def traits_among(self, among: CardCount, by_type: bool = False) -> Tally:
        if among.zone not in (Zone.PLAY, Zone.REMOVED):
            raise Unreadable(f"the cards in a {among.zone.value} are secret")
        return Variety(among, by_type)

    def types_among(self, among: CardCount) -> Tally:
        return self.traits_among(among, True)

    def sets(self, *parts: Any) -> Tally:
        """Whose cards they are is said of the last, and holds for all."""
        counts = [number.value for number in parts[::2]]
        members = [self.cards_in_play(nouns).filter for nouns in parts[1::2]]
        if not all(counts) or len(members) > MOST_IN_A_SET:
            raise Unreadable(f"a set has 1 or more each of up to {MOST_IN_A_SET} kinds of card")
        whose = members[-1].whose
        for member in members:
            if member.whose and not (whose and is_same_player(member.whose, whose)):
                raise Unreadable("say whose cards make a set once, at its end")
            member.whose = whose
        return Sets(members, counts)

    def points(self) -> Tally:
        return Points()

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
        first.alternatives, self.comparison = list(others), None
        return [first]

    def player_has(self, who: Who, condition: Condition) -> Condition:
        self.last_holder = condition.who = who
        if condition.rival is not None and not condition.span.holds(0):
            self.comparison = condition
        return condition

    def player_lacks(self, who: Who, condition: Condition) -> Condition:
        span = condition.span
        if condition.rival or span.high < ENDLESS - 1:
            raise Unreadable('say what is so rather than what is not, as in "you control no products"')
        condition.span = bounded(condition.tally, Span(-ENDLESS, span.low - 1))
        self.last_holder = None
        condition.who = who
        return condition

    def nobody_has(self, party: Leaf, condition: Condition) -> Condition:
        return self.player_lacks(OPPONENTS if party.terminal == "OPPONENT" else ANYONE, condition)

    def likewise(self, span: Span, tally: Tally) -> Condition:
        """The second half of "you control a Gadget and a Machine"."""
        if self.last_holder is None:
            raise Unreadable('say who has that, as in "you control a product"')
        return Condition(tally, bounded(tally, span), self.last_holder)

    def is_empty(self, whose: Who, zone: Zone) -> Condition:
        return Condition(CardCount(None, zone), Span(0, 0), whose)

    def so_many(self, span: Span, tally: Tally) -> Condition:
        return Condition(tally, bounded(tally, span))

    def so_many_this_turn(self, deed: Leaf, span: Span, nouns: Described) -> Condition:
        return self.so_many(span, self.cards_this_turn(nouns, ANYONE, deed))

    def so_many_lately(self, deed: Leaf, span: Span, nouns: Described) -> Condition:
        if deed.value not in LATELY:
            raise Unreadable("of earlier turns, only the cards that a player lost from play are remembered")
        by_print_alone(nouns)
        return self.so_many(span, ThisTurn(LATELY[deed.value], nouns.filter))

    def another_one(self, nouns: Described) -> Condition:
        nouns.filter.other = True
        return Condition(self.cards_in_play(nouns), AT_LEAST_ONE)

    def more_than(self, sign: int, tally: Tally, rival: Who) -> Condition:
        return Condition(tally, AT_LEAST_ONE if sign > 0 else Span(-ENDLESS, -1), None, rival)

    def no_more_than(self, sign: int, tally: Tally, rival: Who) -> Condition:
        return Condition(tally, Span(-ENDLESS, 0) if sign > 0 else Span(0, ENDLESS), None, rival)

    def has_counters(self, cards: Cards, span: Span, kind: str) -> Condition:
        filter = Filter()
        filter.counters, filter.kind = span, kind
        return Condition(matches(cards, filter), AT_LEAST_ONE)

    def cards_are(self, cards: Cards, article: Leaf, nouns: Described) -> Condition:
        return Condition(matches(cards, nouns.filter), AT_LEAST_ONE)

    def cards_are_so(self, cards: Cards, pose: Leaf) -> Condition:
        filter = Filter()
        setattr(filter, pose.terminal.lower(), True)
        return Condition(matches(cards, filter), AT_LEAST_ONE)

    def there_are(self, span: Span, tally: Tally) -> Condition:
        return Condition(tally, bounded(tally, span))

    def did(self, who: Who) -> Condition:
        return was_done(True, who)

    def did_not(self, who: Who) -> Condition:
        return was_done(False, who)

    def is_done(self) -> Condition:
        return was_done(True)

    def is_not_done(self) -> Condition:
        return was_done(False)

    def answers(self, article: Leaf, nouns: Described, whose: Who) -> Condition:
        by_print_alone(nouns)
        self.last_player = None
        return Condition(Playing(nouns.filter, whose), AT_LEAST_ONE)

    def on_turn(self, negated: Leaf | None, whose: Who) -> Condition:
        return Condition(OnTurn(whose), Span(0, 0) if negated else AT_LEAST_ONE)

    def on_extra_turn(self, negated: Leaf | None) -> Condition:
        return Condition(OnExtraTurn(), Span(0, 0) if negated else AT_LEAST_ONE)

    # Players who are picked out by a condition.

    def those_who(self, among: Who, test: Condition) -> Who:
        if not among.each or among.party not in (Party.PLAYER, Party.OPPONENT):
            raise Unreadable('that goes with "each player" or "each opponent"')
        if test.rival not in (None, YOU):
            raise Unreadable('compare them with "you", or write "the player with the most"')
        return self.ranked(among, test)

    def ranked(self, among: Who, test: Condition) -> Who:
        if any(who.party not in (Party.YOU, Party.OPPONENT, Party.PLAYER) for who in all_of(Who, test)):
            raise Unreadable("say only what these players themselves have")
        test.who = among
        who = self.last_ranked = Who(Party.SUCH, True, self.new_cards(How.EACH))
        who.test = test
        return self.speak_of(who)

    def all_with_most(self, among: Who, sign: int, tally: Tally) -> Who:
        """Those who tie are all meant."""
        test = Condition(tally, Span(0, ENDLESS) if sign > 0 else Span(-ENDLESS, 0))
        who = self.those_who(among, test)
        test.rival = among
        return who

    def one_with_most(self, party: Leaf, sign: int, tally: Tally) -> Who:
        """Nobody is meant if there is a tie."""
        among = Who(Party.OPPONENT if party.terminal == "OPPONENT" else Party.PLAYER, True)
        return self.ranked(among, self.more_than(sign, tally, among))

    def same_players(self) -> Who:
        if self.last_ranked is None:
            raise Unreadable('no players have been picked out for "such" to mean')
        return self.speak_of(self.last_ranked)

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
    return Condition(Done(), Span(int(done), int(done)))


def by_print_alone(nouns: Described) -> None:
    out_of_play(nouns.filter)
    if nouns.target or nouns.filter.other or nouns.filter.whose or nouns.filter.types & ABILITY:
        raise Unreadable("describe these cards only by what is printed on them")


def bounded(tally: Tally, span: Span) -> Span:
    """Only points can be below 0, so of anything else "fewer than 1" is "no"."""
    return Span(0, 0) if span.high == 0 and not isinstance(tally, Points) else span


def any_that_fit(cards: Cards) -> Cards:
    """Nobody chooses what is only counted, so "a product" is any product."""
    if cards.zone is Zone.TOP:
        raise Unreadable("that card is in your library, and not in play")
    if cards.how is How.CHOSEN:
        cards.how = How.EACH
    return cards


def matches(cards: Cards, filter: Filter) -> Tally:
    if cards.how is How.EACH:
        raise Unreadable(
            'a condition cannot be about each card. Count them instead, as in "you control no..."'
        )
    return Matches(any_that_fit(cards), filter)
