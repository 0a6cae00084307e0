"""What the grammar's words mean that go on from an earlier effect: the top cards that it showed, and its result.

Each public method is named for a rule of the grammar.
"""

from dataclasses import dataclass, field

from parlour.games.pivot.engine.amounts import (
    CardCount,
    Excess,
    HandGap,
    Lead,
    Playing,
    Result,
    Revealed,
    Times,
)
from parlour.games.pivot.engine.effect import USUAL_TALLY, Amount, Condition, Effect, Number, Tally
from parlour.games.pivot.engine.script import (
    ABILITY,
    ACTOR,
    ANY_CARD,
    ENDLESS,
    MOST,
    YOU,
    Cards,
    Filter,
    How,
    Party,
    Span,
    Who,
    Zone,
)
from parlour.games.pivot.engine.verbs.base import OnPiles
from parlour.games.pivot.engine.verbs.from_piles import FromItsPile
from parlour.games.pivot.engine.verbs.goods import ChooseX, Pay, PayX, SettleX
from parlour.games.pivot.engine.verbs.hands import Discard, DiscardAtRandom, Draw
from parlour.games.pivot.engine.verbs.in_play import Cancel, Move, Pivot, RemoveCounters, Unpivot
from parlour.games.pivot.engine.verbs.libraries import Fetch, LookAtTop, Mill
from parlour.games.pivot.engine.verbs.luck import Count, Roll
from parlour.games.pivot.engine.verbs.making import Create
from parlour.games.pivot.engine.verbs.playing import Echo, Mimic, PlayCard
from parlour.games.pivot.engine.verbs.selecting import Select, SelectPlayer
from parlour.games.pivot.engine.verbs.sorting import RevealUntil, Sort
from parlour.games.pivot.language.conditions import AT_LEAST_ONE, by_print_alone
from parlour.games.pivot.language.nodes import Node, Several, Unreadable, effects_in, is_fixed
from parlour.games.pivot.language.nouns import (
    Described,
    Quantity,
    as_written,
    into_play,
    is_any_card,
    is_same_player,
)
from parlour.games.pivot.language.parts import all_of, fields_of
from parlour.games.pivot.language.selections import check_chooser
from parlour.games.pivot.language.trees import Leaf
from parlour.games.pivot.language.verbs import Place, Verbs

DID: dict[type, tuple[str, ...]] = {
    Draw: ("drawn",),
    Discard: ("discarded",),
    DiscardAtRandom: ("discarded",),
    Mill: ("removed", "discarded"),
    Move: ("removed", "returned"),
    Fetch: ("returned",),
    Pivot: ("pivoted",),
    Unpivot: ("unpivoted",),
    Create: ("created",),
    RemoveCounters: ("taken off",),
    PayX: ("X",),
    Count: ("X",),
    ChooseX: ("X",),
}
THEIR_OWNERS = "those cards go to their owner's hand, into play, or on the top or bottom of that library"
NOT_LOOKING = "first look at or reveal the top cards of a library, with no draw or shuffle in between"


@dataclass
class Sight:
    """The top cards of `whose` library, as an effect showed them. "It" means those that fit `sought`."""

    effect: Effect
    shown: bool
    sought: Filter = field(default_factory=Filter)
    single: bool = False
    whose: Who = YOU
    looker: Who = YOU


class Aftermath(Verbs):
    sight: Sight | None = None
    last_deed: Effect | None = None
    answered: Playing | None = None  # What the card can only be played in answer to.
    last_doer = YOU  # Who "the acting player" is.
    was_sorting = False  # Whether the last action was about the top cards.
    last_roll: Effect | None = None  # Several effects can go by one.
    last_x: Effect | None = None
    last_unmarking: RemoveCounters | None = None  # It may be a cost.

    def note_deed(self, node: Node, who: Who) -> None:
        """Takes note of an action, once it is known who does it."""
        doer = self.last_doer = self.last_doer if who is ACTOR else who
        self.was_sorting = isinstance(next(effects_in([node])), (LookAtTop, RevealUntil, Sort))
        for effect in effects_in([node]):
            if isinstance(effect, Sort) or plays_from_the_top(effect):
                self.check_sorter(effect, doer)
            if isinstance(effect, SettleX | Count) and who is not YOU:
                raise Unreadable("only a card's own player can settle what X is")
            if isinstance(effect, Select | SelectPlayer):
                check_chooser(effect, who)
            for source in filter(None, (self.last_deed, self.last_roll)):
                for result in all_of(Result, effect) if source.result >= 0 else ():
                    alike = who.each and source.who.each and who.party is source.who.party
                    result.own |= alike and result.clause == source.result
            if isinstance(effect, LookAtTop):
                self.sight = sight_of(effect, doer)
            elif isinstance(effect, RevealUntil) and self.sight is not None:
                if (self.sight.whose is YOU) != (who is YOU):
                    raise Unreadable('a player reveals their own cards, so write "your" or "their"')
                self.sight.whose = self.sight.looker = doer
            elif isinstance(
                effect, Draw | OnPiles | Fetch | FromItsPile | Move | PlayCard | Echo | Mimic
            ) and not plays_from_the_top(effect):
                self.sight = None
        self.last_deed = node if isinstance(node, Effect) else None
        self.last_roll = node if isinstance(node, Roll) else self.last_roll
        if any(isinstance(effect, RemoveCounters) for effect in effects_in([node])):
            self.last_unmarking = node if isinstance(node, RemoveCounters) else None

    # The top cards.

    def check_sorter(self, effect: Effect, who: Who) -> None:
        """Whether a player can deal with the cards in sight. If those are another's, the effect is told whose."""
        sight = self.sight
        assert sight is not None
        own = (who.each and sight.whose.each) or is_same_player(who, sight.whose)
        if not own and (who.each or sight.whose.each):
            raise Unreadable("where several players act or reveal, each deals with their own cards")
        if not (sight.shown or (own and who.each) or is_same_player(who, sight.looker)):
            raise Unreadable("that player has not seen those cards, so reveal them")
        if not own:
            if not isinstance(effect, Sort) or effect.to is Zone.PLAY:
                raise Unreadable("only its owner can play a card from a library, or put it into play")
            effect.whose = sight.whose
        owner = self.destinations[effect].whose if effect in self.destinations else None
        if owner is None or owner.party is Party.OWNER or (own and owner in (ACTOR, who)):
            return
        if not is_same_player(owner, sight.whose):
            raise Unreadable(THEIR_OWNERS)

    def goes_on_sorting(self, node: Node) -> bool:
        """Whether a verb with no subject is that of the player who has just looked, as in "and the rest back"."""
        first = next(effects_in([node]))
        sorts = isinstance(first, Sort) or plays_from_the_top(first)
        return sorts and self.was_sorting

    def reveal_until(self, number: Leaf, nouns: Described, whose: Who = YOU) -> Effect:
        by_print_alone(nouns)
        if not number.value:
            raise Unreadable('cards are revealed until there is one that fits, as in "a product"')
        made = RevealUntil(nouns.filter)
        made.amount = Number(number.value)
        self.last_cards, self.sight = None, Sight(made, True, nouns.filter, number.value == 1, whose)
        return made

    def they_reveal_until(self, number: Leaf, nouns: Described) -> Effect:
        return self.reveal_until(number, nouns, ACTOR)

    def seen(self, how: How, filter: Filter | None = None) -> Cards:
        if self.sight is None:
            raise Unreadable(NOT_LOOKING)
        cards = self.new_cards(how, filter)
        cards.zone = Zone.TOP
        return cards

    def it(self) -> Cards:
        if self.last_cards is None and self.sight is not None:
            return self.seen(How.EACH, copy_of(self.sight.sought))
        return super().it()

    def the_rest(self, *words: Leaf) -> Cards:
        return self.seen(How.EACH)

    def some_among_them(self, quantity: Quantity, nouns: Described) -> Cards:
        by_print_alone(nouns)
        if quantity.other:
            return self.some_among_them(Quantity(), nouns)
        cards = self.seen(How.EACH if quantity.every else How.CHOSEN, nouns.filter)
        cards.count, cards.up_to, cards.times = quantity.count, quantity.up_to, quantity.x
        return cards

    def some_of_them(self, quantity: Quantity) -> Cards:
        return self.some_among_them(quantity, Described(Filter()))

    def any_of_them(self) -> Cards:
        return self.some_of_them(self.any_number())

    def so_many_of_them(self, number: Leaf) -> Cards:
        return self.some_of_them(Quantity(number.value))

    def back_on_top(self) -> Place:
        return Place(Zone.TOP)

    def underneath(self) -> Place:
        return Place(Zone.BOTTOM)

    def sort(self, cards: Cards, place: Place, order: Leaf | None = None) -> Node:
        if self.sight is None or cards.zone is not Zone.TOP:
            raise Unreadable(
                'say whose library, as in "on top of its owner\'s library", and nothing of the order'
            )
        to, described = place.zone, not is_any_card(cards.filter)
        if to is Zone.LIBRARY:
            raise Unreadable(THEIR_OWNERS)
        if to is Zone.PLAY:
            into_play(cards.filter)
        if cards.how is How.EACH and not is_any_card(cards.filter) and not self.sight.shown:
            raise Unreadable("reveal the cards, so that everybody can see which of them fit")
        mixed = order is not None and order.terminal == "IN_A_RANDOM_ORDER"
        if mixed and (to is not Zone.BOTTOM or cards.how is not How.EACH):
            raise Unreadable('only "the rest" go in a random order, and only on the bottom')
        if order and not mixed and cards.how is How.EACH and not described and to in (Zone.TOP, Zone.BOTTOM):
            cards.how, cards.count = How.CHOSEN, MOST
        made = Sort(cards, to, self.sight.shown)
        made.mixed, self.last_cards = mixed, None
        self.destinations[made] = place
        if to is Zone.PLAY:
            self.last_cards = self.last_group = Cards(How.RECALLED, cards.filter, cards.clause)
        return Several([made, self.pivot(self.last_cards)]) if place.pivoted else made

    def sort_it(self, cards: Cards, place: Place, order: Leaf | None) -> Node:
        return self.sort(cards, place, order)

    def sort_the_rest(self, words: Leaf, place: Place, order: Leaf | None) -> Node:
        return self.sort(self.the_rest(), place, order)

    def sort_openly(self, cards: Cards, place: Place) -> Node:
        made = self.sort(cards, place)
        if isinstance(made, Sort):
            made.reveals = not made.shown and made.to is not Zone.PLAY
        return made

    def play_seen(self, quantity: Quantity, nouns: Described, free: Leaf) -> Effect:
        if quantity.every or quantity.count != 1:
            raise Unreadable("one of those cards is played")
        return PlayCard(self.some_among_them(quantity, nouns), True)

    def remove(self, cards: Cards) -> Node:
        return self.sort_out(cards) if cards.zone is Zone.TOP else super().remove(cards)

    def sort_out(self, cards: Cards) -> Node:
        return self.sort(cards, Place(Zone.REMOVED))

    def discard_it(self) -> Node:
        if self.last_cards is not None and self.last_cards.did != "revealed":
            raise Unreadable('a card in play is not discarded. Write "remove it from play"')
        return self.sort_out(self.it())

    def move(self, cards: Cards, origin: Place | None, destination: Place) -> Node:
        if cards.zone is Zone.TOP and origin is None:
            return self.sort(cards, destination)
        if cards.zone is Zone.TOP:
            raise Unreadable("those cards are on top of your library")
        return super().move(cards, origin, destination)

    def cards_are(self, cards: Cards, article: Leaf, nouns: Described) -> Condition:
        if cards.zone is not Zone.TOP:
            return super().cards_are(cards, article, nouns)
        if self.sight is None or not self.sight.single or not is_any_card(self.sight.sought):
            raise Unreadable('several cards were seen, so write "if one of them is"')
        return self.one_seen_is(article, nouns)

    def one_seen_is(self, article: Leaf, nouns: Described) -> Condition:
        by_print_alone(nouns)
        if self.sight is None or not self.sight.shown:
            raise Unreadable(
                "first reveal the top cards of your library, so that everybody can see whether it is so"
            )
        if self.sight.whose is not YOU:
            raise Unreadable('for another library, write as in "if they have revealed a Gadget this way"')
        return Condition(Revealed(nouns.filter), AT_LEAST_ONE)

    def cancel(self, cards: Cards) -> Effect:
        """The play that a card answers becomes its target."""
        if cards is self.cause and self.answered is not None:
            kind = copy_of(self.answered.filter)
            kind.whose = self.answered.whose
            cards = self.some(None, Described(kind, target=True))
        return super().cancel(cards)

    def cancel_to_hand(self, cards: Cards) -> Effect:
        made = self.cancel(cards)
        assert isinstance(made, Cancel)
        if made.objects().filter.types & ABILITY:
            raise Unreadable("an ability is no card, and cannot go to a hand")
        made.to_hand = True
        return made

    # Results.

    def result_of(self, did: str | None) -> Result:
        """What the last effect came to. With `did`, it must be an effect that does that."""
        deeds: dict[str | None, Effect | None] = {
            "rolled": self.last_roll,
            "flipped": self.last_roll,
            "X": self.last_x,
            "taken off": self.last_unmarking,
        }
        deed = deeds.get(did, self.last_deed)
        if isinstance(deed, Roll):
            words: tuple[str, ...] = ("flipped" if deed.sides == 2 else "rolled",)
        else:
            words = DID.get(type(deed), ())
        if deed is None or not words or did not in (None, *words):
            raise Unreadable(
                f"the instruction before it has {f'{did} nothing' if did else 'no number'} to go by"
            )
        if deed.result < 0:
            deed.result = next(self.clauses)
        result = Result(
            deed.result, "returned" if isinstance(deed, Move) and deed.to is Zone.HAND else words[0]
        )
        if isinstance(deed, Roll):
            result.several = deed.amount.printed() > 1
            result.guess = deed.sides // 2 + (deed.sides > 2)
        return result

    def cards_this_way(self, nouns: Described, did: Leaf) -> Tally:
        result = self.result_of(did.value)
        by_print_alone(nouns)
        done = self.last_deed.cards.filter if self.last_deed and self.last_deed.cards else Filter()
        kind = nouns.filter
        covers = not done.types & ~kind.types and not kind.traits & ~done.traits
        plain = copy_of(kind)
        plain.types, plain.traits = ANY_CARD, 0
        if did.value in ("rolled", "flipped") or not (covers and is_any_card(plain)):
            raise Unreadable(f'all that was {did.value} is counted, so write "card {did.value} this way"')
        return result

    def pips_this_way(self, noun: Leaf, did: Leaf) -> Tally:
        if did.value not in ("rolled", "flipped"):
            raise Unreadable("pips are rolled, and heads are flipped")
        return self.result_of(did.value)

    def counters_this_way(self, kind: str) -> Tally:
        if self.last_unmarking is None or kind not in ("", self.last_unmarking.kind):
            raise Unreadable("no such counters have just been removed")
        return self.result_of("taken off")

    def heads(self) -> Tally:
        if self.last_roll is None or not self.last_roll.who.each:
            raise Unreadable("first have each player flip a coin")
        return self.result_of("flipped")

    def pips(self) -> Tally:
        if self.last_roll is None or not self.last_roll.who.each:
            raise Unreadable("first have each player roll a die")
        return self.result_of("rolled")

    def pay_x(self, symbol: Leaf) -> Effect:
        self.last_trade, self.last_x = Pay, PayX(symbol.value)
        return self.last_x

    def let_x(self, tally: Tally) -> Effect:
        self.last_x = Count(None, tally)
        return self.last_x

    def let_x_differ(self) -> Effect:
        if self.comparison is None:
            raise Unreadable(
                'first compare two players, as in "if an opponent controls more products than you"'
            )
        return self.let_x(Lead(self.comparison))

    def choose_x(self, number: Leaf) -> Effect:
        self.last_x = ChooseX(None, Number(number.value))
        return self.last_x

    def choose_x_among(self, tally: Tally) -> Effect:
        self.last_x = ChooseX(None, tally)
        return self.last_x

    def x(self) -> Tally:
        if self.last_x is None:
            raise Unreadable('say first what X is, as in "pay X Metal"')
        return self.result_of("X")

    def x_many(self, up_to: bool = False) -> Quantity:
        self.has_x = True
        return Quantity(int(USUAL_TALLY), up_to, x=self.x())

    def up_to_x(self) -> Quantity:
        return self.x_many(True)

    def top_x(self, whose: Who) -> tuple[Amount, Who]:
        return Times(1, self.x()), self.top(None, whose)[1]

    def costing_x(self, least: int = 0) -> tuple[str, object]:
        self.x()
        assert self.last_x is not None
        base = Cards(How.RECALLED, None, self.last_x.result)
        base.did = "X"
        return "cost", (Span(least, 0), base)

    def costing_up_to_x(self) -> tuple[str, object]:
        return self.costing_x(-ENDLESS)

    def draw_that_many(self) -> Effect:
        return self.draw_as_many(self.result_of(None))

    def discard_that_many(self) -> Effect:
        return self.discard(Quantity(), Described(Filter()), self.result_of(None))

    def gain_that_many(self, symbol: Leaf) -> Node:
        return self.gain_as_many(symbol, self.result_of(None))

    def flip(self) -> Effect:
        return Roll(2)

    def roll(self, sides: Leaf | None) -> Effect:
        if sides and sides.value < 3:
            raise Unreadable('a die has 3 sides or more. For 2, write "flip a coin"')
        return Roll(sides.value if sides else 6)

    def flip_several(self, number: Leaf) -> Effect:
        return thrown(Roll(2), number.value)

    def flip_until(self) -> Effect:
        return thrown(Roll(2), MOST)

    def roll_several(self, number: Leaf, sides: Leaf | None) -> Effect:
        return thrown(self.roll(sides), number.value)

    def came_up(self, face: Leaf) -> Condition:
        if self.result_of("flipped").several:
            raise Unreadable('several coins were flipped, so write "for each head flipped this way"')
        return self.one_result("flipped", Span(face.value, face.value))

    def result_is(self, span: Span) -> Condition:
        return self.one_result("rolled", as_written(span))

    def one_result(self, did: str, span: Span) -> Condition:
        result = self.result_of(did)
        if self.last_roll and self.last_roll.who.each:
            raise Unreadable("several players have a result, so it cannot be asked about")
        return Condition(result, span)

    # Hand sizes.

    def draw_up_to(self, who: Who, size: Leaf) -> Effect:
        self.last_cards = None
        return self.own(Draw(None, HandGap(size.value)), None if who is ACTOR else who)

    def remove_down_to(self, size: Leaf, nouns: Described) -> Node:
        if nouns.target or nouns.filter.whose:
            raise Unreadable(
                'a player removes down to so many of their own cards, as in "down to 4 products"'
            )
        nouns.filter.whose, self.has_x = ACTOR, True
        cards = self.new_cards(How.CHOSEN, nouns.filter)
        cards.count, cards.times = int(USUAL_TALLY), Excess(CardCount(nouns.filter), Number(size.value))
        self.last_cards = self.last_group = None
        return self.remove(cards)

    def discard_down_to(self, size: Leaf) -> Effect:
        made = self.discard(Quantity(), Described(Filter()), None)
        made.amount = HandGap(size.value, True)
        return made


def sight_of(look: LookAtTop, who: Who) -> Sight | None:
    whose = who if look.whose is ACTOR else look.whose
    if whose.each and whose is not who and not look.shown:
        return None
    return Sight(look, look.shown, Filter(), is_fixed(look) and look.amount.printed() == 1, whose, who)


def plays_from_the_top(effect: Effect) -> bool:
    return isinstance(effect, PlayCard) and effect.objects().zone is Zone.TOP


def thrown(roll: Effect, times: int) -> Effect:
    if not times:
        raise Unreadable("at least one coin or die is thrown")
    roll.amount = Number(times)
    return roll


def copy_of(filter: Filter) -> Filter:
    copy = Filter()
    for name in fields_of(Filter):
        setattr(copy, name, getattr(filter, name))
    return copy
