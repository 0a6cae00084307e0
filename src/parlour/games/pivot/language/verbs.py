"""What the grammar's actions mean. Each method is named for a rule of the grammar."""

from dataclasses import dataclass
from typing import Any, TypeVar

from parlour.games.pivot.engine.amounts import CardsTally, Excess, Lots, Result, Times
from parlour.games.pivot.engine.effect import Amount, Condition, Effect, Number
from parlour.games.pivot.engine.numbering import MOST_OPTIONS
from parlour.games.pivot.engine.script import (
    ABILITY,
    ACTOR,
    ANY_SYMBOL,
    CHARACTER,
    CLASH,
    GOES,
    MOST,
    PLAYED,
    PRODUCT,
    RESOURCE,
    YOU,
    Cards,
    Duration,
    Filter,
    Goods,
    How,
    Party,
    Who,
    Zone,
)
from parlour.games.pivot.engine.speech import named_in, types_in_words
from parlour.games.pivot.engine.verbs.base import Deed, Rule
from parlour.games.pivot.engine.verbs.charges import Fee
from parlour.games.pivot.engine.verbs.earmarks import Earmark
from parlour.games.pivot.engine.verbs.from_piles import Emerge, PlayItself
from parlour.games.pivot.engine.verbs.goods import Gain, Lose, Pay, Steal, Trade
from parlour.games.pivot.engine.verbs.hands import (
    Discard,
    DiscardAtRandom,
    Draw,
    LookAtHand,
    Pluck,
    RevealAtRandom,
    RevealCard,
    RevealHand,
)
from parlour.games.pivot.engine.verbs.in_play import AddCounters, Cancel, Move, Pivot, RemoveCounters, Unpivot
from parlour.games.pivot.engine.verbs.libraries import Fetch, LookAtTop, Mill, Shuffle
from parlour.games.pivot.engine.verbs.making import Attach, Copy, Create
from parlour.games.pivot.engine.verbs.naming import NameCard, NameKind
from parlour.games.pivot.engine.verbs.players import Decide, ExtraTurn, OnPoints, Score, Skip
from parlour.games.pivot.engine.verbs.playing import Echo, Mimic, PlayCard
from parlour.games.pivot.engine.verbs.rules import Control, Cost, Exchange, FixedWorth, Worth
from parlour.games.pivot.engine.verbs.salvage import Salvage
from parlour.games.pivot.engine.verbs.selecting import Select, SelectPlayer
from parlour.games.pivot.language.conditions import Conditions, by_print_alone
from parlour.games.pivot.language.nodes import Either, Node, Several, Unreadable, effects_in, with_per
from parlour.games.pivot.language.nouns import (
    Described,
    Quantity,
    into_play,
    is_any_card,
    is_same_player,
    out_of_play,
    qualify,
)
from parlour.games.pivot.language.parts import all_of
from parlour.games.pivot.language.trees import Leaf
from parlour.games.pivot.language.words import Vocabulary, phrase

Made = TypeVar("Made", bound=Deed)

IDLE_IN_A_PILE = "a card in a pile does nothing, unless it has just gone there or by an ability with a cost"
TO_ITS_OWNER = '''a card always goes back to its owner, so write "its owner's"'''


@dataclass(frozen=True)
class Place:
    zone: Zone
    whose: Who | None = None
    pivoted: bool = False
    at_home: bool = False  # Whether it says that the card goes to its owner's side.


@dataclass(frozen=True)
class Alternatives:
    """So many of any one of some symbols."""

    count: int
    symbols: list[int]


def on_cards(made: Made, count: int = 1, per: Amount | None = None) -> Made:
    """Finishes an effect on cards. Where its "for each" speaks of those cards, each is meant in turn."""
    cards = made.objects()
    if cards.zone is Zone.TOP:
        raise Unreadable("that card is in your library, and not in play")
    if cards.did and cards.zone is not Zone.PLAY:
        raise Unreadable(f"the {cards.did} card is not in play")
    if cards.filter.types & ABILITY:
        raise Unreadable("an ability can only be cancelled")
    whole = per.whole if isinstance(per, Lots) else per
    for counted in (whole.whole, whole.less) if isinstance(whole, Excess) else (whole,):
        if (
            isinstance(counted, CardsTally)
            and counted.cards.clause == cards.clause
            and cards.how is not How.THIS
        ):
            counted.cards = Cards(How.AFFECTED, cards.filter, cards.clause)
    made.amount = with_per(count, per)
    return made


def lasting(rule: Rule, duration: Duration | None) -> Rule:
    if duration is Duration.ALWAYS and isinstance(
        rule, Worth | FixedWorth | Cost | Fee | Control | Exchange | OnPoints
    ):
        raise Unreadable(
            'that does not happen anew "each turn". Write "at the start of your turn" if it should'
        )
    rule.duration = duration or Duration.ALWAYS
    return rule


def as_per(quantity: Quantity, per: Amount | None) -> tuple[Quantity, Amount | None]:
    """For a verb that has an amount of its own, "X cards" is "a card for each X"."""
    if quantity.x is None:
        return quantity, per
    if per is not None:
        raise Unreadable('say how many with either X or "for each", not both')
    return Quantity(up_to=quantity.up_to), quantity.x


def so_many_from(top: tuple[Amount, Who], per: Amount | None) -> Amount:
    count = top[0]
    quantity, per = as_per(Quantity(count.printed(), x=count.each if isinstance(count, Times) else None), per)
    return with_per(quantity.count, per)


def check_fetch(cards: Cards, origin: Place, destination: Place) -> None:
    zone, to = origin.zone, destination.zone
    out_of_play(cards.filter)
    whole_hand = zone is Zone.HAND and to in (Zone.LIBRARY, Zone.BOTTOM) and is_any_card(cards.filter)
    open_pile = zone is Zone.REMOVED and cards.how in (How.TARGET, How.EACH)
    if not (cards.how is How.CHOSEN or open_pile or (cards.how is How.EACH and whole_hand)):
        raise Unreadable(f'say how many cards are taken from the {zone.value} pile, as in "a product card"')
    if cards.aimed and zone is not Zone.REMOVED:
        raise Unreadable(f"a card in a {zone.value} cannot be a target")
    if cards.how is How.TARGET and origin.whose is not YOU:
        raise Unreadable("only your own removed pile can be targeted")
    if (
        destination.whose
        and not (origin.whose and is_same_player(destination.whose, origin.whose))
        and destination.whose.party is not Party.OWNER
    ):
        raise Unreadable(TO_ITS_OWNER)
    if to is zone:
        raise Unreadable(f"the card is in that {zone.value} already")
    if zone is Zone.LIBRARY and to in (Zone.TOP, Zone.BOTTOM) and cards.count > 1:
        raise Unreadable("only one card that is searched for can be put back")


class Verbs(Conditions):
    in_costs = False
    has_selections = False
    last_actor = YOU
    last_trade: type[Trade] | None = None

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.pile_owners: dict[Effect, Who] = {}
        self.destinations: dict[
            Effect, Place
        ] = {}  # As written, for what is checked once it is known who acts.

    def own(self, made: Effect, whose: Who | None) -> Effect:
        """An effect on a pile, whose owner is checked once it is known who carries it out."""
        if whose is not None:
            self.pile_owners[made] = whose
        return made

    def draw(self, number: Leaf, per: Amount | None) -> Effect:
        self.last_cards = None
        return Draw(None, with_per(number.value, per))

    def draw_another(self) -> Effect:
        self.last_cards = None
        return Draw()

    def draw_as_many(self, per: Amount) -> Effect:
        self.last_cards = None
        return Draw(None, Times(1, per))

    def discard(self, quantity: Quantity, nouns: Described, per: Amount | None) -> Effect:
        quantity, per = as_per(quantity, per)
        if quantity.every and not is_any_card(nouns.filter) and not (per or quantity.definite):
            quantity = Quantity(MOST)
        if quantity.every:
            return self.discard_at_random(quantity, nouns, per)
        group = self.last_group
        cards = self.some(quantity, nouns)
        self.last_cards, self.last_group = None, group
        if nouns.target:
            raise Unreadable("a card in a hand cannot be a target")
        out_of_play(cards.filter)
        cards.zone = Zone.HAND
        return on_cards(Discard(cards), cards.count, per)

    def discard_at_random(self, quantity: Quantity, nouns: Described, per: Amount | None) -> Effect:
        quantity, per = as_per(quantity, per)
        out_of_play(nouns.filter)
        if not is_any_card(nouns.filter) or nouns.target or quantity.up_to:
            raise Unreadable('only so many "cards" of any kind can be discarded without a choice')
        self.last_cards = None
        return DiscardAtRandom(None, with_per(MOST if quantity.every else quantity.count, per))

    def discard_hand(self, whose: Who) -> Effect:
        return self.own(DiscardAtRandom(None, Number(MOST)), whose)

    # Talents and resources.

    def goods(self, number: Leaf, *symbols: Leaf) -> Alternatives:
        return Alternatives(number.value, [symbol.value for symbol in symbols])

    def any_goods(self, number: Leaf, kind: Leaf) -> Alternatives:
        if not kind.value:
            raise Unreadable("the pack has no symbol of that kind")
        return Alternatives(number.value, list(kind.value))

    def traded(self, verb: type[Trade], goods: Alternatives, per: Amount | None) -> Node:
        self.last_trade = verb
        options: list[tuple[str, list[Node]]] = []
        symbols = goods.symbols
        if ANY_SYMBOL in symbols and verb is not Pay:
            if verb is Lose:
                raise Unreadable("say which symbol is lost")
            symbols = list(range(len(self.vocabulary.symbols)))
        for symbol in symbols:
            made = verb([Goods(symbol, goods.count)], with_per(1, per))
            options.append((f"{verb.NAME} {goods.count} {self.vocabulary.symbol(symbol)}", [made]))
        if not options:
            raise Unreadable("the pack has no symbols")
        return options[0][1][0] if len(options) == 1 else Either(options)

    def gain(self, goods: Alternatives, per: Amount | None) -> Node:
        return self.traded(Gain, goods, per)

    def earmark(self, goods: Alternatives, per: Amount | None, nouns: Described) -> Node:
        by_print_alone(nouns)
        nouns.filter.whose = ACTOR
        gain, self.last_trade = self.gain(goods, per), None
        cards = self.new_cards(How.EACH, nouns.filter)
        gains = [each for each in effects_in([gain]) if isinstance(each, Gain)]
        made = [Earmark(cards, each.goods, each.amount) for each in gains]
        if not isinstance(gain, Either):
            return made[0]
        return Either([(label, [each]) for (label, _), each in zip(gain.options, made, strict=True)])

    def gain_as_many(self, symbol: Leaf, per: Amount) -> Node:
        return self.traded(Gain, Alternatives(1, [symbol.value]), per)

    def pay(self, goods: Alternatives, per: Amount | None) -> Node:
        return self.traded(Pay, goods, per)

    def lose(self, goods: Alternatives, per: Amount | None) -> Node:
        return self.traded(Lose, goods, per)

    def steal(self, number: Leaf, symbol: Leaf, whose: Who) -> Effect:
        if symbol.value == ANY_SYMBOL:
            raise Unreadable("say which symbol is stolen")
        return Steal([Goods(symbol.value, number.value)], self.singled_out(whose))

    # Players' own points and turns.

    def score(self, number: Leaf, per: Amount | None) -> Node:
        """A pack may have a symbol of that name, which is then what is gained."""
        for symbol, name in enumerate(self.vocabulary.symbols):
            if phrase(name) in map(phrase, ("point", "VP", "victory point")):
                return self.gain(Alternatives(number.value, [symbol]), per)
        return Score(None, with_per(number.value, per))

    def lose_points(self, number: Leaf, per: Amount | None) -> Effect:
        return Score(None, with_per(-number.value, per))

    def win(self) -> Effect:
        return Decide()

    def lose_the_game(self) -> Effect:
        return Decide(False)

    def extra_turn(self) -> Effect:
        return ExtraTurn()

    def skip(self, whose: Who, step: Leaf) -> Effect:
        return self.own(Skip(step.value), whose)

    # Cards in play.

    def pivot(self, cards: Cards | None) -> Effect:
        if cards is None and not self.in_costs:
            raise Unreadable(
                'say what to pivot. If this is the cost of an ability, write "Pivot:" with a colon'
            )
        return on_cards(Pivot(cards or self.new_cards(How.THIS)))

    def unpivot(self, cards: Cards) -> Effect:
        return on_cards(Unpivot(cards))

    def pivot_or_unpivot(self, cards: Cards) -> Either:
        return Either([("pivot", [self.pivot(cards)]), ("unpivot", [self.unpivot(cards)])])

    def remove(self, cards: Cards) -> Node:
        return on_cards(Move(cards))

    def add_counters(self, number: Leaf, kind: str, cards: Cards, per: Amount | None) -> Effect:
        return on_cards(AddCounters(cards, kind), number.value, per)

    def remove_counters(self, number: Leaf, kind: str, cards: Cards, per: Amount | None) -> Effect:
        return on_cards(RemoveCounters(cards, kind), number.value, per)

    def remove_all_counters(self, *parts: Any) -> Effect:
        *kind, cards, per = parts
        return on_cards(RemoveCounters(cards, kind[0].value if kind else ""), MOST, per)

    def create(self, number: Leaf, nouns: Described, *parts: Any) -> Effect:
        *qualifiers, per = parts
        kind = nouns.filter
        for field, value in filter(None, qualifiers):
            qualify(kind, field, value)
        self.check_token(nouns)
        if kind.worth and not kind.worth.low:
            kind.worth = None
        cards = self.last_cards = self.last_group = self.new_cards(How.MADE, kind)
        return on_cards(Create(cards, self.name_for(kind)), number.value, per)

    def check_token(self, nouns: Described) -> None:
        kind = nouns.filter
        by_print_alone(nouns)
        if kind.types not in (CHARACTER, RESOURCE, PRODUCT):
            raise Unreadable('a token is a character, a resource or a product, as in "a product token"')
        vague = (
            kind.any_traits
            or kind.without_traits
            or kind.cost
            or kind.is_relative()
            or kind.worth_base
            or kind.not_named
            or kind.gives
            or (kind.worth and kind.worth.low != kind.worth.high)
        )
        if vague or (kind.talents and kind.types != CHARACTER):
            raise Unreadable("a token has only traits, so many victory points and, for a character, a talent")
        if kind.traits >> len(self.vocabulary.traits):
            raise Unreadable("a token can have only traits that a card in the pack has")

    def name_for(self, token: Filter) -> str:
        """Such as "Gadget Product Token (1 VP)". Tokens that differ have different names."""
        words = named_in(token.talents, list(self.vocabulary.symbols))
        words += named_in(token.traits, list(self.vocabulary.traits))
        words += [types_in_words(token.types, False, False).title(), "Token"]
        return (
            f"{token.name}, " * bool(token.name)
            + " ".join(words)
            + (f" ({token.worth.low} VP)" if token.worth else "")
        )

    def copy(self, cards: Cards) -> Effect:
        self.last_cards = None
        return on_cards(Copy(cards))

    def attach(self, cards: Cards) -> Effect:
        """After it, "it" means whichever card this one is attached to, for as long as that lasts."""
        if cards.how in (How.THIS, How.EACH, How.HOST) or cards.count != 1:
            raise Unreadable('a card is attached to one other, as in "attach this card to target character"')
        self.host()
        return on_cards(Attach(cards))

    def control(self, cards: Cards, duration: Duration | None) -> Effect:
        return lasting(on_cards(Control(cards)), duration)

    def exchange(self, cards: Cards, other: Cards, duration: Duration | None) -> Effect:
        made = on_cards(Exchange(self.as_target(cards), self.as_target(other)))
        self.last_cards = None
        if cards.clause == other.clause or other.filter.types & ABILITY:
            raise Unreadable("name two cards to exchange")
        return lasting(made, duration)

    # Plays and copies.

    def from_a_pile(self, quantity: Quantity, nouns: Described, zone: Zone) -> Cards:
        """Cards that are chosen out of play, and that no later word can refer to."""
        group, last = self.last_group, self.last_cards
        out_of_play(nouns.filter)
        if quantity.every or nouns.target or nouns.filter.whose:
            raise Unreadable('say how many cards are chosen, as in "a product card"')
        cards = self.some(quantity, nouns)
        cards.zone = zone
        self.last_group, self.last_cards = group, last if zone is Zone.NAMES else None
        return cards

    def play_card(
        self,
        quantity: Quantity,
        nouns: Described,
        whose: Who,
        zone: Zone,
        free: Leaf | None,
        times: Leaf | None,
    ) -> Effect:
        if zone is Zone.LIBRARY:
            raise Unreadable("a card is played from a hand or a removed pile")
        if times and (times.value != 2 or nouns.filter.types != CLASH):
            raise Unreadable('only a clash card can be played "twice"')
        return self.own(
            on_cards(PlayCard(self.from_a_pile(quantity, nouns, zone), bool(free), bool(times))), whose
        )

    def play_cheaply(
        self, quantity: Quantity, nouns: Described, whose: Who, zone: Zone, number: Leaf, symbol: Leaf
    ) -> Effect:
        made = self.play_card(quantity, nouns, whose, zone, None, None)
        assert isinstance(made, PlayCard)
        made.discount = [Goods(symbol.value, number.value)]
        return made

    def select(self, cards: Cards) -> Effect:
        if cards.how not in (How.TARGET, How.CHOSEN) or cards.at_random:
            raise Unreadable('say what is chosen, as in "choose target product"')
        self.has_selections = True
        return on_cards(Select(cards))

    def select_player(self, who: Who) -> Effect:
        if self.singled_out(who).party is not Party.TARGET:
            raise Unreadable('say who is chosen, as in "choose target opponent"')
        self.has_selections = True
        return SelectPlayer(who)

    def select_player_who(self, who: Who, test: Condition) -> Effect:
        is_new = who.party is not Party.TARGET or who is self.just_targeted
        made, ranked = self.select_player(who), self.last_ranked
        assert who.cards is not None and who.cards.filter.whose is not None
        looks_back = all_of(Result, test) or any(each.how is How.RECALLED for each in all_of(Cards, test))
        if looks_back or not is_new:
            raise Unreadable("a target is chosen first of all, so it cannot depend on what happens")
        who.cards.filter.whose = self.those_who(Who(who.cards.filter.whose.party, True), test)
        self.last_ranked, self.last_player = ranked, who
        return made

    def echo(self, cards: Cards) -> Effect:
        played = cards.how is How.CAUSE and (self.awaited, self.awaited_types) == (PLAYED, CLASH)
        if not played:
            if cards.filter.types != CLASH or cards.how not in (How.TARGET, How.CHOSEN):
                raise Unreadable(
                    'only a clash card that is being played is copied so. Or "create a token copy of" it'
                )
            self.as_target(cards).zone = Zone.PENDING
        self.last_cards = None
        return Echo(cards)

    def mimic(self, cards: Cards) -> Effect:
        return on_cards(Mimic(self.as_target(cards)))

    def name_card(self, number: Leaf, nouns: Described) -> Effect:
        by_print_alone(nouns)
        if number.value != 1:
            raise Unreadable('one card is named at a time, as in "name a card"')
        return NameCard(self.from_a_pile(Quantity(), nouns, Zone.NAMES))

    def name_type(self) -> Effect:
        return NameKind()

    def name_trait(self) -> Effect:
        if not 0 < len(self.vocabulary.traits) <= MOST_OPTIONS:
            raise Unreadable(f"a trait can be named only in a pack that has 1 to {MOST_OPTIONS} of them")
        return NameKind("trait")

    def cancel(self, cards: Cards) -> Effect:
        if cards.how is not How.TARGET:
            raise Unreadable('what is cancelled must be a target, as in "cancel target clash card"')
        cards.zone = Zone.PENDING
        self.last_cards, self.last_cancelled = None, cards
        return Cancel(cards)

    # Moving cards.

    def move(self, cards: Cards, origin: Place | None, destination: Place) -> Node:
        to, whose = destination.zone, destination.whose
        if origin is not None and cards.how not in (How.THIS, How.CAUSE):
            return self.fetch(cards, origin, destination)
        if origin is not None and cards.how is How.THIS and not self.awaited:
            return self.emerge(origin, destination)
        if origin is not None and (origin.zone is not Zone.REMOVED or not self.awaited & GOES):
            raise Unreadable(IDLE_IN_A_PILE)
        if to is Zone.PLAY:
            raise Unreadable('say which card and where it comes from, as in "a product from your hand"')
        if whose is not None and not self.can_go_to(cards, whose):
            raise Unreadable(TO_ITS_OWNER)
        return on_cards(Move(cards, to))

    def emerge(self, origin: Place, destination: Place) -> Node:
        whose = destination.whose
        if origin.whose is not YOU or (whose not in (None, YOU) and whose and whose.party is not Party.OWNER):
            raise Unreadable('this card goes from and to your own piles, so write "your"')
        if destination.zone is origin.zone:
            raise Unreadable(f"the card is in that {origin.zone.value} already")
        made = self.own(Emerge(self.this(), origin.zone, destination.zone), YOU)
        return Several([made, self.pivot(self.this())]) if destination.pivoted else made

    def discard_itself(self) -> Node:
        return self.emerge(Place(Zone.HAND, YOU), Place(Zone.REMOVED))

    def play_itself(self, zone: Zone, free: Leaf) -> Effect:
        if zone is Zone.LIBRARY:
            raise Unreadable("a card is played from a hand or a removed pile")
        return self.own(PlayItself(self.this(), zone), YOU)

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
            into_play(cards.filter)
        cards.zone = origin.zone
        if origin.whose is YOU:
            self.own_clauses.add(cards.clause)
        made = self.own(on_cards(Fetch(cards, to, shown)), origin.whose)
        self.destinations[made] = destination
        self.last_cards = Cards(How.RECALLED, cards.filter, cards.clause) if to is Zone.PLAY else None
        self.last_group = self.last_cards or self.last_group
        return Several([made, self.pivot(self.last_cards)]) if destination.pivoted else made

    def from_anothers_pile(self, node: Node, who: Who) -> Node:
        """Makes a `Salvage` of what a player takes from a removed pile that is not theirs."""
        if isinstance(node, Several):
            return Several([self.from_anothers_pile(each, who) for each in node.nodes])
        if not isinstance(node, Fetch) or node.objects().zone is not Zone.REMOVED:
            return node
        owner = self.pile_owners.get(node, who)
        # After another player's verb, a bare one may be theirs too.
        if owner in (who, ACTOR) or owner.each or (who is YOU and self.last_actor is not YOU):
            return node
        if node.objects().how is How.TARGET or node.objects().aimed:
            raise Unreadable("only your own removed pile can be targeted")
        if node.to is Zone.PLAY and (who is not YOU or self.destinations[node].at_home):
            raise Unreadable("another's card is put into play under your control. Or have its owner do it")
        return Salvage(node.cards, self.singled_out(owner), node.to)

    def shuffle_in(self, cards: Cards, origin: Place | None, whose: Who) -> Node:
        return self.move(cards, origin, Place(Zone.LIBRARY, whose))

    def shuffle_pile_in(self, whose: Who, zone: Zone, into_whose: Who) -> Node:
        return self.shuffle_in(self.new_cards(How.EACH, Filter()), Place(zone, whose), into_whose)

    def search(self, whose: Who, cards: Cards, shown: bool | None, destination: Place) -> Node:
        return self.fetch(cards, Place(Zone.LIBRARY, whose), destination, bool(shown))

    def search_out(self, whose: Who, cards: Cards, shown: bool | None, owner: Who) -> Node:
        return self.search(whose, cards, None, Place(Zone.REMOVED, owner))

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

    def to_its_side(self, pivoted: Leaf | None) -> Place:
        return Place(Zone.PLAY, None, pivoted is not None, True)

    def to_top(self, whose: Who) -> Place:
        return Place(Zone.TOP, whose)

    def to_bottom(self, whose: Who) -> Place:
        return Place(Zone.BOTTOM, whose)

    # Hands and libraries.

    def top(self, number: Leaf | None, whose: Who) -> tuple[Amount, Who]:
        self.last_cards = None
        return Number(number.value if number else 1), self.singled_out(whose)

    def shuffle(self, whose: Who | None) -> Effect:
        return self.own(Shuffle(), whose)

    def mill(self, top: tuple[Amount, Who], per: Amount | None) -> Effect:
        return self.own(Mill(None, so_many_from(top, per)), top[1])

    def look_at_top(self, top: tuple[Amount, Who], per: Amount | None) -> Effect:
        return LookAtTop(top[1], so_many_from(top, per))

    def reveal_top(self, top: tuple[Amount, Who], per: Amount | None) -> Effect:
        return LookAtTop(top[1], so_many_from(top, per), True)

    def look_at_hand(self, whose: Who) -> Effect:
        return LookAtHand(self.singled_out(whose))

    def reveal_hand(self, whose: Who) -> Effect:
        return self.own(RevealHand(), self.singled_out(whose))

    def reveal_card(self, number: Leaf, nouns: Described, whose: Who) -> Effect:
        if number.value != 1:
            raise Unreadable('one card is revealed by choice, as in "a Gadget card"')
        return self.own(on_cards(RevealCard(self.from_a_pile(Quantity(), nouns, Zone.HAND))), whose)

    def reveal_at_random(self, number: Leaf, nouns: Described, whose: Who) -> Effect:
        by_print_alone(nouns)
        if not is_any_card(nouns.filter):
            raise Unreadable('only "cards" of any kind can be revealed at random')
        self.last_cards = None
        return self.own(RevealAtRandom(None, Number(number.value)), self.singled_out(whose))

    def pluck(self, quantity: Quantity, nouns: Described, whose: Who) -> Effect:
        if self.singled_out(whose).each or whose is YOU:
            raise Unreadable('''say which one player's hand, as in "target opponent's"''')
        return on_cards(Pluck(self.from_a_pile(quantity, nouns, Zone.THEIR_HAND), whose))

    def pluck_and_bury(self, quantity: Quantity, nouns: Described, whose: Who, to: Zone) -> Effect:
        made = self.pluck(quantity, nouns, whose)
        assert isinstance(made, Pluck)
        made.to = to
        return made

    def on_theirs(self) -> Zone:
        return Zone.TOP

    def under_theirs(self) -> Zone:
        return Zone.BOTTOM
