"""What the grammar's players and cards mean.

Each method is named for a rule of the grammar. They are called in the order of the text, which is how
"it" and "they" come to mean the card and the player last spoken of.
"""

from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

from parlour.games.pivot.engine.effect import Amount
from parlour.games.pivot.engine.script import (
    ABILITY,
    ACTOR,
    ANY_CARD,
    CLASH,
    ENDLESS,
    ENVIRONMENT,
    MOST,
    OPPONENTS,
    YOU,
    Cards,
    Filter,
    How,
    Part,
    Party,
    Span,
    Who,
    Zone,
)
from parlour.games.pivot.language.kinds import is_kind, mix_kinds
from parlour.games.pivot.language.nodes import Unreadable
from parlour.games.pivot.language.trees import Leaf
from parlour.games.pivot.language.words import Vocabulary

Target = TypeVar("Target", Cards, Who)


@dataclass(frozen=True)
class Quantity:
    count: int = 1
    up_to: bool = False
    other: bool = False
    every: bool = False
    definite: bool = False
    x: Amount | None = None  # If that is how many. `count` is then a guess.


@dataclass
class Described:
    filter: Filter
    target: bool = False
    plural: bool = False
    singly: bool = False  # As in "a product or a character".


class Nouns:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.clauses = count()
        self.last_cards: Cards | None = None
        self.last_player: Who | None = None
        self.last_cancelled: Cards | None = None
        self.own_clauses: set[int] = set()  # Those whose cards are known to be your own.
        self.awaited = 0  # The event that the trigger being read waits for.
        self.awaited_types = 0  # The types of card that it waits for.
        self.awaited_clause = -1  # The last that was numbered for it.
        self.has_lots = False  # Whether any cards are chosen at random.
        self.has_x = False  # Whether X is the number of any cards.
        self.unlike = 0  # How often "with different names" has been said.
        self.unbound: set[Part] = set()  # Each "the same player" that no rule for players has taken up.
        self.ruled: set[Cards] = set()  # Those of rules that stand, which no instruction has picked out.
        self.repeats = False  # Whether the words are left for later, to happen again and again.
        # What the ability being read has named so far.
        self.targets: list[Cards] = []
        self.targeted_players: list[Who] = []
        self.just_targeted: Who | None = None  # Until the action that names them has been read.
        self.last_group: Cards | None = None
        self.cause: Cards | None = None
        self.causer: Who | None = None
        self.last_ranked: Who | None = None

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
        self.just_targeted = self.singled_out(self.an_opponent())
        return self.just_targeted

    def target_player(self) -> Who:
        self.just_targeted = self.singled_out(self.a_player())
        return self.just_targeted

    def singled_out(self, who: Who) -> Who:
        """Where "an opponent" must be one in particular, they are a target."""
        if who.party in (Party.OPPONENT, Party.PLAYER) and not who.each:
            who.cards = self.new_cards(How.TARGET)
            who.cards.zone = Zone.SEATS
            who.cards.filter.whose = Who(who.party)
            who.party = Party.TARGET
            self.targeted_players.append(who)
        return who

    def they(self) -> Who:
        if self.last_player is None:
            raise Unreadable('no player has been named for "they" or "their" to mean')
        return self.last_player

    def its_controller(self) -> Who:
        return self.speak_of(Who(Party.CONTROLLER, False, self.possessor()))

    def its_owner(self) -> Who:
        return self.speak_of(Who(Party.OWNER, False, self.possessor()))

    def possessor(self) -> Cards:
        """The controller or owner of some cards. A cancelled card still has one."""
        cards = self.last_cancelled if self.last_cancelled and not self.last_cards else self.it()
        if cards.zone is Zone.TOP:
            raise Unreadable('that card is in your library or theirs, so write "you" or "they"')
        return cards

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
        if last.how in (How.THIS, How.CAUSE, How.TARGET, How.HOST):
            return last
        return self.recall(last)

    def recall(self, cards: Cards) -> Cards:
        if cards not in self.ruled:
            return recalled(cards)
        self.last_cards = self.last_group = self.new_cards(How.EACH, cards.filter)
        return self.last_cards

    # What a pronoun stands for can also be said outright, as a card's reading does.

    def targeted_card(self, place: Leaf | None) -> Cards:
        self.last_cards = one_of(self.targets, place, "card")
        return self.last_cards

    def same_cards(self) -> Cards:
        if self.last_group is None:
            raise Unreadable('no cards have been chosen or described for "the same card" to mean')
        self.last_cards = self.last_group
        return self.recall(self.last_group)

    def triggering_card(self) -> Cards:
        if self.cause is None:
            raise Unreadable("no other card sets this ability off")
        self.last_cards = self.cause
        return self.cause

    def host(self) -> Cards:
        self.last_cards = self.new_cards(How.HOST)
        return self.last_cards

    def targeted_player(self, place: Leaf | None) -> Who:
        return self.speak_of(one_of(self.targeted_players, place, "player"))

    def triggering_player(self) -> Who:
        if self.causer is None:
            raise Unreadable("no player sets this ability off")
        return self.speak_of(self.causer)

    def left_player(self) -> Who:
        return self.speak_of(Who(Party.LEFT))

    def right_player(self) -> Who:
        return self.speak_of(Who(Party.RIGHT))

    def players_but(self, spared: Who, party: Party = Party.PLAYERS_BUT) -> Who:
        if spared is YOU:
            return self.each_opponent()
        if self.singled_out(spared).each or spared.party in (Party.ACTOR, Party.BOUND):
            raise Unreadable('leave out one player, as in "each player but the triggering player"')
        who = Who(party, True)
        who.but = spared
        return self.speak_of(who)

    def opponents_but(self, spared: Who) -> Who:
        return self.players_but(spared, Party.OPPONENTS_BUT)

    def foes(self) -> Who:
        return Who(Party.FOES, True)

    def bound_player(self) -> Who:
        self.unbound.add(who := Who(Party.BOUND))
        return who

    def acting_player(self) -> Who:
        return ACTOR

    def controller_of(self, cards: Cards) -> Who:
        return self.speak_of(Who(Party.CONTROLLER, False, cards))

    def owner_of(self, cards: Cards) -> Who:
        return self.speak_of(Who(Party.OWNER, False, cards))

    def some(self, quantity: Quantity | None, nouns: Described) -> Cards:
        if quantity is None and not nouns.target and not nouns.plural:
            raise Unreadable('say which cards are meant, with "target", "a" or "each"')
        quantity = quantity or Quantity(every=not nouns.target)
        if quantity.definite and nouns.filter.rank and not nouns.plural:
            quantity = Quantity()  # Of those that tie, one is chosen.
        if quantity.definite and not is_plain_which(nouns):
            raise Unreadable(
                '"the" does not say which. Write "it" for the card last named, or "each" for all'
            )
        if quantity.every and nouns.target:
            raise Unreadable('write either "each" or "target", not both')
        if nouns.singly and (quantity.count != 1 or quantity.every):
            raise Unreadable(
                'write the types with only "or" between them, as in "two products or characters"'
            )
        base = nouns.filter.base
        late = nouns.target and (
            self.repeats or quantity.x is not None or (base is not None and base.did == "X")
        )
        how = How.TARGET if nouns.target and not late else How.EACH if quantity.every else How.CHOSEN
        nouns.filter.other |= quantity.other
        cards = self.last_cards = self.new_cards(how, nouns.filter)
        cards.count, cards.up_to, cards.times, cards.aimed = quantity.count, quantity.up_to, quantity.x, late
        self.has_x |= late
        if how is How.TARGET:
            check_relations(cards)
            self.targets.append(cards)
        else:
            self.last_group = cards
        return cards

    def some_at_random(self, number: Leaf, nouns: Described) -> Cards:
        if nouns.target:
            raise Unreadable("a target is not chosen at random")
        cards = self.some(Quantity(number.value), nouns)
        cards.at_random = self.has_lots = True
        return cards

    def as_target(self, cards: Cards) -> Cards:
        """One card that must be known as the play is made."""
        if (
            cards.count != 1
            or cards.up_to
            or cards.how in (How.EACH, How.HOST)
            or cards.zone is not Zone.PLAY
        ):
            raise Unreadable('that goes with one card, as in "target product"')
        if cards.how is How.CHOSEN:
            cards.how, self.last_group = How.TARGET, None
            self.targets = sorted([*self.targets, cards], key=lambda each: each.clause)
            check_relations(cards)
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

    def definite(self) -> Quantity:
        return Quantity(every=True, definite=True)

    def nouns(self, *parts: Leaf | tuple[str, object] | None) -> Described:
        nouns = Described(Filter())
        filter = nouns.filter
        kinds: set[str] = set()
        fields = [part[0].replace("not_named", "name") for part in parts if isinstance(part, tuple)]
        if len(set(fields)) < len(fields):
            raise Unreadable("a description can say only one thing of a card's cost, talent and so on")
        mixed = len(parts) > 1 and mix_kinds(filter, [part for part in parts if isinstance(part, Leaf)])
        for part in [part for part in parts if part]:
            if isinstance(part, tuple):
                qualify(filter, *part)
                continue
            nouns.plural |= part.word.inflected
            nouns.singly |= part.terminal.endswith(" ONE")
            terminal = part.terminal.removesuffix(" ONE")
            if mixed and is_kind(part):
                continue
            if terminal.startswith("OR ") and terminal.removeprefix("OR ") not in kinds:
                raise Unreadable('"or" joins plain types and traits, as in "a resource or Gadget card"')
            kinds.add(terminal)
            match terminal:
                case "TYPE":
                    filter.types = ABILITY if part.value == ABILITY else filter.types & part.value
                case "OR TYPE":
                    filter.types |= part.value
                case "NON TYPE":
                    filter.types &= ~part.value
                case "TRAIT":
                    filter.traits |= part.value
                case "OR TRAIT":
                    filter.any_traits |= filter.traits | part.value
                    filter.traits = 0
                case "NON TRAIT":
                    filter.without_traits |= part.value
                case "TARGET":
                    nouns.target = True
                case flag:
                    setattr(filter, flag.lower(), True)
        if not (mixed or kinds & {"TYPE", "TRAIT"}) or not filter.types:
            raise Unreadable('name one type of card, or several with "or" between them')
        return nouns

    def or_kind(self, leaf: Leaf) -> Leaf:
        return Leaf(f"OR {leaf.terminal}", leaf.value, leaf.word)

    def or_one(self, leaf: Leaf) -> Leaf:
        return Leaf(f"OR {leaf.terminal} ONE", leaf.value, leaf.word)

    def non(self, leaf: Leaf) -> Leaf:
        return Leaf(f"NON {leaf.terminal}", leaf.value, leaf.word)

    # A qualifier is a field of a filter, and its value.

    def controlled(self, who: Who) -> tuple[str, object]:
        return "whose", who

    def not_yours(self) -> tuple[str, object]:
        return "whose", OPPONENTS

    def in_play(self) -> None:
        """Takes cards to be in play, unless a pile is named."""

    def posed(self, pose: Leaf) -> tuple[str, object]:
        return pose.terminal.lower(), True

    def with_talent(self, symbol: Leaf) -> tuple[str, object]:
        if not 0 <= symbol.value < len(self.vocabulary.talents):
            raise Unreadable(f"{symbol.word.text} is a resource, and characters show only talents")
        return "talents", 1 << symbol.value

    def giving(self, symbol: Leaf) -> tuple[str, object]:
        if symbol.value < 0:
            raise Unreadable('name the symbol that it gives, as in "that gives Metal"')
        return "gives", 1 << symbol.value

    def counter(self, kind: Leaf | None) -> str:
        return str(kind.value) if kind else ""

    def with_counters(self, span: Span, kind: str) -> tuple[str, object]:
        return "counters", (span, kind)

    def without_counters(self) -> tuple[str, object]:
        return self.with_counters(Span(0, 0), "")

    def bare(self) -> tuple[str, object]:
        return "bare", True

    def costing(self, span: Span) -> tuple[str, object]:
        return "cost", as_written(span)

    def worth_so_much(self, span: Span) -> tuple[str, object]:
        return "worth", as_written(span)

    def costing_up_to(self, number: Leaf, base: Cards) -> tuple[str, object]:
        return "cost", (Span(-ENDLESS, number.value), base)

    def costing_more(self, number: Leaf, base: Cards) -> tuple[str, object]:
        return "cost", (Span(number.value, number.value), base)

    def costing_less(self, base: Cards) -> tuple[str, object]:
        return "cost", (Span(-ENDLESS, -1), base)

    def worth_up_to(self, number: Leaf, base: Cards) -> tuple[str, object]:
        return "worth", (Span(-ENDLESS, number.value), base)

    def worth_no_more(self, base: Cards) -> tuple[str, object]:
        return "worth", (Span(-ENDLESS, 0), base)

    def worth_less(self, base: Cards) -> tuple[str, object]:
        return "worth", (Span(-ENDLESS, -1), base)

    def worth_more(self, base: Cards) -> tuple[str, object]:
        return "worth", (Span(1, ENDLESS), base)

    def dearest(self) -> tuple[str, object]:
        return "rank", (1, False)

    def cheapest(self) -> tuple[str, object]:
        return "rank", (-1, False)

    def worth_most(self) -> tuple[str, object]:
        return "rank", (1, True)

    def worth_least(self) -> tuple[str, object]:
        return "rank", (-1, True)

    def with_name(self, name: Leaf) -> tuple[str, object]:
        return "name", quoted_in(name).rstrip(".,")

    def without_name(self, name: Leaf) -> tuple[str, object]:
        return "not_named", self.with_name(name)[1]

    def with_chosen_name(self) -> tuple[str, object]:
        return "naming", "name"

    def of_chosen_type(self) -> tuple[str, object]:
        return "naming", "type"

    def with_chosen_trait(self) -> tuple[str, object]:
        return "naming", "trait"

    def distinct(self) -> tuple[str, object]:
        self.unlike += 1
        return "distinct", True

    def with_same_name(self, cards: Cards) -> tuple[str, object]:
        return "namesake", in_mind(cards)


def is_same_player(one: Who, other: Who) -> bool:
    if one is other or one.party is not other.party:
        return one is other
    if one.but and other.but:
        return is_same_player(one.but, other.but)
    if one.cards is None or other.cards is None:
        return one.party not in (Party.OPPONENT, Party.PLAYER) or (one.each and other.each)
    return one.cards.clause == other.cards.clause or one.cards.how is other.cards.how is How.THIS


def quoted_in(leaf: Leaf) -> str:
    if not (words := leaf.word.text[1:-1].strip()).strip(".,"):
        raise Unreadable("there is nothing between the quotes")
    return words


def in_mind(cards: Cards) -> Cards:
    """A card that others are compared with."""
    if cards.how is How.HOST or cards.zone is Zone.TOP:
        raise Unreadable(
            "cards can be compared only with this card, or one that was chosen or set off the trigger"
        )
    return cards


def check_relations(target: Cards) -> None:
    others = filter(None, target.filter.others())
    if target.filter.has_chosen_name or any(cards.how not in (How.THIS, How.CAUSE) for cards in others):
        raise Unreadable(
            'a target is chosen first of all, so write "a" for a card that depends on another choice'
        )


def qualify(filter: Filter, field: str, value: Any) -> None:
    if field == "counters":
        filter.counters, filter.kind = value
    elif field == "not_named":
        filter.name, filter.not_named = value, True
    elif field == "naming":
        filter.has_chosen_name, filter.naming = True, value
    elif field == "rank":
        filter.rank, filter.by_worth = value
    elif field == "cost" and isinstance(value, tuple):
        filter.cost, filter.base = value[0], in_mind(value[1])
    elif field == "worth" and isinstance(value, tuple):
        filter.worth, filter.worth_base = value[0], in_mind(value[1])
    else:
        setattr(filter, field, value)


def recalled(cards: Cards) -> Cards:
    if cards.did:
        return cards
    cards.recalled = True
    return Cards(How.RECALLED, cards.filter, cards.clause)


def one_of(targets: list[Target], place: Leaf | None, noun: str) -> Target:
    if place is None and len(targets) > 1:
        raise Unreadable(f'say which target is meant, as in "the first targeted {noun}"')
    if (place.value if place else 0) >= len(targets):
        raise Unreadable(f"no such {noun} has been targeted")
    return targets[place.value if place else 0]


def is_plain_which(nouns: Described) -> bool:
    """Whether "the" can only mean all that fit, as in "the environment" or "the products you control"."""
    return nouns.filter.types == ENVIRONMENT or (nouns.plural and nouns.filter.whose is not None)


def is_any_card(filter: Filter) -> bool:
    marks = filter.traits | filter.any_traits | filter.without_traits | filter.talents | filter.gives
    return filter.types == ANY_CARD and not (
        filter.name or filter.is_relative() or marks or filter.cost or filter.worth
    )


def out_of_play(filter: Filter) -> None:
    if filter.pivoted or filter.unpivoted or filter.counters or filter.bare:
        raise Unreadable("only a card in play is pivoted or unpivoted, or has counters")
    if filter.rank:
        raise Unreadable("only cards in play are ranked by their costs or points")


def into_play(filter: Filter) -> None:
    filter.types &= ~CLASH
    if not filter.types & ~filter.or_types:
        raise Unreadable("a clash card is played, and cannot be put into play")


def as_written(span: Span) -> Span:
    """A card "that costs 3" costs exactly that, although a plain number elsewhere means at least so many."""
    return Span(span.low, span.low) if span.high == ENDLESS - 1 else span
