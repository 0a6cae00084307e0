"""The canonical words for players, cards and conditions, of which each verb makes its clause.

A pronoun in a card's text comes back as what it was taken to mean, such as "the targeted card".
"""

from collections.abc import Callable
from typing import Any, Final, final

from parlour.games.pivot.engine.box import TYPES
from parlour.games.pivot.engine.effect import Amount, Condition, Effect, Number
from parlour.games.pivot.engine.script import (
    ABILITY,
    ACTOR,
    ANY_CARD,
    ANYONE,
    CLASH,
    ENDLESS,
    MOST,
    Cards,
    Duration,
    Filter,
    Goods,
    How,
    Party,
    Span,
    Who,
    Zone,
)

PILES: Final = {Zone.HAND: "hand", Zone.LIBRARY: "library", Zone.REMOVED: "removed pile"}
PLACES: Final = {
    Zone.HAND: "into {} hand",
    Zone.LIBRARY: "into {} library",
    Zone.TOP: "on top of {} library",
    Zone.BOTTOM: "on the bottom of {} library",
}
ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
DURATIONS: Final = {
    Duration.ALWAYS: "",
    Duration.END_OF_TURN: " until end of turn",
    Duration.NEXT_TURN: " until your next turn",
    Duration.END_OF_NEXT_TURN: " until the end of your next turn",
    Duration.WHILE_IN_PLAY: " for as long as this card is in play",
    Duration.NEXT_UNPIVOT: " at the start of its controller's next turn",
}
ANY_SYMBOL_IN_WORDS: Final = "of any symbol"
LARGEST_NUMBER: Final = 99
UNKNOWN_TRAIT: Final = "Unlisted"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def how_many(cards: Cards) -> str:
    return "up to " * cards.up_to + (str(cards.count) if cards.times is None else "X")


def counter_named(kind: str) -> str:
    return f"{kind} counter" if kind else "counter"


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[:1].lower() in "aeiou" else f"a {noun}"


def one(noun: str) -> str:
    return f"an{noun}" if noun.startswith("other ") else with_article(noun)


def is_anyone(who: Who | None) -> bool:
    return who is None or who.party is Party.PLAYER


def inflected(phrase: str) -> str:
    """A phrase that begins with a verb, as it is said of one other player."""
    verb, space, rest = phrase.partition(" ")
    if verb == "may" or verb == "can't":
        return phrase
    ending = "es" if verb.endswith(("ch", "sh")) else "s"
    return {"have": "has", "copy": "copies"}.get(verb, verb + ending) + space + rest


def lead_in_words(span: Span) -> str:
    if span.holds(0):
        return "no fewer" if span.holds(1) else "no more"
    return "more" if span.holds(1) else "fewer"


def margin_in_words(span: Span) -> str:
    if span.low > 0 or span.high < 0:
        return "more" if span.low > 0 else "less"
    return f"up to {span.high} more" if span.high else "no more"


def symbol_of(goods: Goods) -> int:
    return goods.symbol


def named_in(mask: int, names: list[str]) -> list[str]:
    return [name for bit, name in enumerate(names) if mask >> bit & 1]


@final
class Speaker:
    """Words one ability. Its methods must be called in the order of the words, as it keeps track of them."""

    def __init__(self, symbols: list[str], traits: list[str], quotation: Callable[[list[Any]], str]) -> None:
        self.quotation = quotation  # Words the abilities that this one quotes.
        self.symbols = [*symbols, ANY_SYMBOL_IN_WORDS]  # The last is at the place `ANY_SYMBOL`.
        self.traits = [*traits, UNKNOWN_TRAIT]
        self.named: list[Cards] = []  # The clauses that have been spoken of.
        self.last_clause = -1
        self.last_player: Who | None = None
        self.actor: Who | None = None  # The subject of the clause, or whoever is made its offer.
        self.also: dict[int, list[Cards]] = {}  # The further objects of a verb, by the clause of its first.
        self.per_is_said = False  # Whether the sentence began with its "for each".
        self.has_sorted = False  # Whether some of the cards that were looked at have been sent somewhere.
        self.plural = False  # Whether what is counted is named in the plural.
        self.only_yours = False  # Whether the words are those of a cost, which takes nobody else's cards.

    def as_actor(self, who: Who) -> str:
        """The subject of a clause, whom "they" then means."""
        words = self.player(who)
        if who.party is not Party.ACTOR and who.party is not Party.YOU:
            self.actor = who
        return words

    def agreeing(self, who: str, phrase: str) -> str:
        return f"{who} {phrase if who == 'you' or who == 'they' else inflected(phrase)}"

    # Players.

    def player(self, who: Who, each: bool = True) -> str:
        party, cards = who.party, who.cards
        if party is Party.YOU:
            return "you"
        if party is Party.ACTOR:
            return (
                "they" if self.actor is not None and self.last_player is self.actor else "the acting player"
            )
        if party is Party.FOES or party is Party.BOUND:
            return str(party.value)
        if party is Party.CAUSER:
            words = "the triggering player"
        elif who.but is not None:
            words = f"each {party.value} {self.player(who.but)}"
        elif party is Party.LEFT or party is Party.RIGHT:
            words = f"the player on your {party.value}"
        elif cards is None:
            words = f"each {party.value}" if each else with_article(party.value)
        elif party is Party.SUCH:
            words = "each such player" if self.has_named(cards) else self.such(who)
            self.named.append(cards)
        elif party is not Party.TARGET:
            words = f"{self.cards(cards, True)}'s {party.value}"
        elif self.has_named(cards):
            words = self.targeted(cards, "player")
        else:
            self.named.append(cards)
            words = "target player" if is_anyone(cards.filter.whose) else "target opponent"
        self.last_player = who
        return words

    def such(self, who: Who) -> str:
        test = who.test
        assert isinstance(test, Condition) and test.who is not None
        noun, rival, span = test.who.party.value, test.rival, test.span
        if test.tally.is_a_deed():
            return f"each {noun} who did{'' if span.holds(1) else ' not'}"
        if rival is None:
            return f"each {noun} who {inflected(test.tally.holding(self, self.bound(span)))}"
        if rival.party is Party.YOU:
            lead = test.tally.holding(self, lead_in_words(span))
            return f"each {noun} who {inflected(lead)} than you"
        most = test.tally.holding(self, "the most" if span.holds(1) else "the fewest").partition(" ")[2]
        return f"{'each' if span.holds(0) else 'the'} {noun} with {most}"

    def whose(self, who: Who, each: bool = True) -> str:
        words = self.player(who, each)
        return "your" if words == "you" else "their" if words == "they" else f"{words}'s"

    def own(self, effect: Effect) -> str:
        """The possessive for the player who carries an effect out."""
        return "your" if effect.who.party is Party.YOU else self.whose(ACTOR)

    # Cards.

    def has_named(self, cards: Cards) -> bool:
        return any(each.clause == cards.clause for each in self.named)

    def targeted(self, cards: Cards, noun: str) -> str:
        """A target that has been named. Where it is one of several, it is told by its place among them."""
        players = cards.zone is Zone.SEATS
        alike = [c.clause for c in self.named if c.how is How.TARGET and (c.zone is Zone.SEATS) == players]
        place = min(alike.index(cards.clause), len(ORDINALS) - 1)
        return f"the {ORDINALS[place]} targeted {noun}" if len(alike) > 1 else f"the targeted {noun}"

    def cards(self, cards: Cards, singular: bool = False) -> str:
        how, last = cards.how, self.last_clause
        if how is How.THIS:
            words = "this card"
        elif how is How.HOST:
            words = "the attached card"
        elif how is How.CAUSE:
            words = "the triggering card"
        elif cards.did:
            words = f"the {cards.did} card"
        elif how is How.AFFECTED and last == cards.clause:
            words = "it"
        elif how is How.AFFECTED or how is How.RECALLED:
            many = any(c.clause == cards.clause and (c.how is How.EACH or c.count > 1) for c in self.named)
            words = "the same cards" if many and how is How.RECALLED and not singular else "the same card"
        elif how is How.TARGET and self.has_named(cards):
            words = self.targeted(cards, "cards" if cards.count > 1 and not singular else "card")
        else:
            words = self.some(cards)
            self.named.append(cards)
        self.last_clause = cards.clause
        return " and ".join([words, *[self.cards(each) for each in self.also.pop(cards.clause, [])]])

    def some(self, cards: Cards) -> str:
        """Cards that are named for the first time."""
        filter, zone, target = cards.filter, cards.zone, cards.how is How.TARGET or cards.aimed
        if cards.how is How.EACH:
            return f"each {self.nouns(filter, False, zone)}"
        if cards.at_random:
            return f"{cards.count} randomly chosen {self.nouns(filter, cards.count != 1, zone)}"
        number = "any number of" if cards.count == MOST else how_many(cards)
        if not target and zone is Zone.PLAY and is_anyone(filter.whose) and not self.only_yours:
            self.last_player = ANYONE
            return f"{number.removesuffix(' of')} of any player's {self.nouns(filter, True, zone)}"
        nouns = "target " * target + self.nouns(filter, cards.count != 1, zone)
        return f"{number} {nouns}" if number != "1" else nouns if target else one(nouns)

    def nouns(self, filter: Filter, plural: bool, zone: Zone, owned: bool = True) -> str:
        """A description of cards. Without `owned`, it leaves out whose they are."""
        words = ["other"] * filter.other + ["pivoted"] * filter.pivoted + ["unpivoted"] * filter.unpivoted
        words += [f"non-{trait}" for trait in named_in(filter.without_traits, self.traits)]
        either = named_in(filter.any_traits, self.traits)
        types = filter.types
        if filter.or_types:
            either = [name for name, bit in TYPES.items() if filter.or_types & bit] + either
            types &= ~filter.or_types
            types = types if types.bit_count() == 1 else ANY_CARD
        if either:
            words.append(" or ".join(either * 2 if len(either) == 1 else either))
        words += named_in(filter.traits, self.traits)
        words.append(types_in_words(types, plural, zone is not Zone.PLAY))
        words += [f"with {talent}" for talent in named_in(filter.talents, self.symbols)]
        words += [
            f"that {'give' if plural else 'gives'} {each}" for each in named_in(filter.gives, self.symbols)
        ]
        if filter.counters is not None:
            words.append(f"with {self.counters(filter.counters, filter.kind)}")
        words += [f"{'not ' * filter.not_named}named “{filter.name}”"] * bool(filter.name)
        words += [
            f"{'of' if filter.naming == 'type' else 'with'} the chosen {filter.naming}"
        ] * filter.has_chosen_name
        words += ["without attachments"] * filter.bare
        words += ["with different names"] * filter.distinct
        if filter.namesake is not None:
            words.append(f"with the same name as {self.cards(filter.namesake, True)}")
        if filter.cost is not None:
            words.append(f"that {'cost' if plural else 'costs'} {self.cost(filter.cost, filter.base)}")
        if filter.worth is not None and filter.worth_base is not None:
            words.append(f"worth {margin_in_words(filter.worth)} than {self.cards(filter.worth_base, True)}")
        elif filter.worth is not None:
            words.append(f"worth {self.bound(filter.worth, False)} victory points")
        whose = filter.whose
        if owned and whose is not None and not is_anyone(whose):
            words.append(self.agreeing(self.player(whose, False), "control"))
        if filter.rank and filter.by_worth:
            words.append("worth the most" if filter.rank > 0 else "worth the least")
        elif filter.rank:
            words.append("with the highest cost" if filter.rank > 0 else "with the lowest cost")
        return " ".join(words)

    # Numbers.

    def bound(self, span: Span, counting: bool = True) -> str:
        if span.low == span.high:
            return "no" if counting and span.low == 0 else f"exactly {span.low}"
        if span.high >= ENDLESS - 1:
            return f"more than {LARGEST_NUMBER}" if span.low > LARGEST_NUMBER else f"{span.low} or more"
        return "fewer than 0" if span.high < 0 else f"{span.high} or fewer"

    def cost(self, span: Span, base: Cards | None) -> str:
        if base is None:
            return self.bound(span, False)
        if base.did == "X":
            return "exactly X" if span.low == span.high else "X or less"
        if span.high < 0:
            return f"less than {self.cards(base, True)}"
        return f"{'exactly' if span.low == span.high else 'up to'} {span.high} more than {self.cards(base, True)}"

    def counters(self, span: Span, kind: str) -> str:
        return f"{self.bound(span)} {counter_named(kind)}{'' if span.low == span.high == 1 else 's'}"

    def goods(self, goods: list[Goods]) -> str:
        return " and ".join(
            [f"{each.count} {self.symbols[each.symbol]}" for each in sorted(goods, key=symbol_of)]
        )

    def per(self, amount: Amount) -> str:
        """The "for each" that follows an amount's printed number and its noun, if it has one."""
        return "" if isinstance(amount, Number) or self.per_is_said else f" for each {amount.words(self)}"

    def in_the_plural(self, amount: Amount) -> str:
        self.plural = True
        words = amount.words(self)
        self.plural = False
        return words

    # Conditions.

    def conditions(self, conditions: list[Condition]) -> str:
        self.actor = None  # Only within a player's own action is "they" whichever of them acts.
        return " and ".join(
            [" or ".join([self.condition(c) for c in [each, *each.alternatives]]) for each in conditions]
        )

    def condition(self, condition: Condition) -> str:
        who, rival, tally = condition.who, condition.rival, condition.tally
        if who is None:
            self.plural = True
            words = tally.statement(self, condition.span)
            self.plural = False
            return words
        subject = self.player(who, who.each)
        if rival is None:
            return self.agreeing(subject, tally.holding(self, self.bound(condition.span)))
        lead = tally.holding(self, lead_in_words(condition.span))
        return f"{self.agreeing(subject, lead)} than {self.player(rival, rival.each)}"


def types_in_words(types: int, plural: bool, as_cards: bool) -> str:
    """`as_cards` says "product card", as for one that is not in play."""
    ending = "s" if plural else ""
    names = [name for name, bit in TYPES.items() if types & bit]
    if len(names) == len(TYPES):
        words = f"card{ending}"
    elif len(names) == len(TYPES) - 1:
        words = " ".join([f"non-{name}" for name in TYPES if name not in names]) + f" card{ending}"
    elif as_cards or types & CLASH:
        words = f"{' or '.join(names)} card{ending}" if names else ""
    else:
        words = " or ".join([name + ending for name in names])
    if not types & ABILITY:
        return words
    return (f"{words} or " if words else "") + ("abilities" if plural else "ability")
