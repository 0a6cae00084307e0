"""What the grammar's words mean that look back at the cards and players of an earlier effect.

Each public method is named for a rule of the grammar.
"""

from collections import Counter

from parlour.games.pivot.engine.amounts import Among, CardsTally, CostOf, Matches, Players, Result, WorthOf
from parlour.games.pivot.engine.effect import Condition, Effect, Tally
from parlour.games.pivot.engine.script import ACTOR, GOES, YOU, Cards, Filter, How, Party, Span, Who, Zone
from parlour.games.pivot.engine.verbs.goods import Pay
from parlour.games.pivot.engine.verbs.hands import (
    Discard,
    DiscardAtRandom,
    Draw,
    Pluck,
    RevealAtRandom,
    RevealCard,
    RevealHand,
)
from parlour.games.pivot.engine.verbs.in_play import Move
from parlour.games.pivot.engine.verbs.libraries import Fetch, LookAtTop, Mill, Return
from parlour.games.pivot.engine.verbs.making import Copy
from parlour.games.pivot.engine.verbs.playing import PlayCard
from parlour.games.pivot.engine.verbs.salvage import Salvage
from parlour.games.pivot.engine.verbs.sorting import RevealUntil, Sort
from parlour.games.pivot.language.aftermath import Aftermath, copy_of
from parlour.games.pivot.language.conditions import AT_LEAST_ONE, any_that_fit, by_print_alone
from parlour.games.pivot.language.nodes import May, Node, Several, Unreadable, effects_in, with_alternatives
from parlour.games.pivot.language.nouns import Described
from parlour.games.pivot.language.trees import Leaf
from parlour.games.pivot.language.verbs import TO_ITS_OWNER, Place
from parlour.games.pivot.language.words import Vocabulary

SHOWING: dict[type, str] = {
    **dict.fromkeys((Discard, DiscardAtRandom, Pluck), "discarded"),
    **dict.fromkeys((RevealAtRandom, RevealCard, RevealHand, RevealUntil, LookAtTop), "revealed"),
    **dict.fromkeys((Fetch, Return), "returned"),
    Mill: "milled",
    Copy: "created",
    PlayCard: "played",
}
EACH_THEIR_OWN = (
    'each player has a card of their own, so write as in "each player who revealed a Gadget this way"'
)
THIS_CARD = -1  # Among clauses. Each mention of it has a number of its own.


def showing(effect: Effect) -> str | None:
    """The word for the cards that an effect lets everybody see, if it does."""
    if isinstance(effect, LookAtTop) and not effect.shown:
        return None
    if isinstance(effect, Fetch):
        public = effect.shown or effect.objects().zone is Zone.REMOVED
        return "returned" if public and effect.to is not Zone.PLAY else None
    if isinstance(effect, Pluck) and effect.to is not Zone.REMOVED:
        return None
    if isinstance(effect, Return) and effect.to is not Zone.PLAY:
        return None
    return SHOWING.get(type(effect))


def key_of(cards: Cards) -> int:
    return THIS_CARD if cards.how is How.THIS else cards.clause


class Hindsight(Aftermath):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.mentions = Counter[Effect]()  # How often later words ask what each effect came to.
        self.showers: dict[Effect, Who] = {}  # Whose cards each effect showed.
        self.look_afresh()

    def look_afresh(self) -> None:
        self.shown: dict[str, Effect] = {}  # The last effect to show cards in each way.
        self.last_shown = ""  # The way that "it" would mean.
        self.gone: set[int] = set()  # The clauses whose cards have been removed from play.
        self.last_price: Effect | None = None

    def note_deed(self, node: Node, who: Who) -> None:
        for effect in effects_in([node]):
            did = showing(effect)
            if did and not (self.in_costs and isinstance(effect, DiscardAtRandom)):
                self.shown[did], self.last_shown = effect, did
                whose = effect.whose if isinstance(effect, LookAtTop | Pluck) else ACTOR
                self.showers[effect] = effect.who if whose is ACTOR else whose
            elif isinstance(
                effect, Draw | Fetch | LookAtTop | Return | Salvage
            ):  # "It" might mean their cards.
                self.last_shown = ""
            if isinstance(effect, Move) and effect.to is Zone.REMOVED:
                self.gone.add(key_of(effect.objects()))
        if isinstance(node, Pay) and not self.in_costs and not isinstance(self.last_deed, Pay):
            self.last_price = node
        super().note_deed(node, who)

    def clause_of(self, effect: Effect) -> int:
        self.mentions[effect] += 1
        if effect.result < 0:
            effect.result = next(self.clauses)
        return effect.result

    # Cards that everybody has seen.

    def cards_shown(self, did: str) -> Cards:
        if did not in self.shown:
            raise Unreadable(f"no card has been {did} for all to see")
        effect = self.shown[did]
        cards = Cards(How.RECALLED, Filter(), self.clause_of(effect))
        cards.did, cards.zone = (
            did,
            Zone.PLAY if isinstance(effect, Return | Copy | PlayCard) else Zone.REMOVED,
        )
        return cards

    def seen_card(self, did: Leaf) -> Cards:
        self.last_cards = self.cards_shown(did.value)
        return self.last_cards

    def it(self) -> Cards:
        theirs = self.sight is None or (self.sight.shown and self.sight.whose is not YOU)
        if self.last_cards is None and theirs and self.last_shown:
            return self.cards_shown(self.last_shown)
        return super().it()

    def on_top(self, cards: Cards) -> Cards:
        """The revealed card, as one of the top cards that can be moved, if it still is one."""
        sight = self.sight
        if cards.did != "revealed" or sight is None or sight.effect.result != cards.clause:
            return cards
        self.mentions[sight.effect] -= 1
        if not self.mentions[sight.effect]:
            sight.effect.result = -1
        return self.seen(How.EACH, copy_of(sight.sought))

    def sort(self, cards: Cards, place: Place, order: Leaf | None = None) -> Node:
        return super().sort(self.on_top(cards), place, order)

    def remove(self, cards: Cards) -> Node:
        return super().remove(self.on_top(cards))

    def players_asked_about(self, conditions: list[Condition], nodes: list[Node]) -> Who | None:
        """In "Each player discards a card. If it is a Gadget, they draw a card", those whose card is so."""
        tallies = [each.tally for each in with_alternatives(conditions)]
        asked = [each.cards.clause for each in tallies if isinstance(each, CardsTally) and each.cards.did]
        for shower, whose in self.showers.items():
            acts = any(
                effect.who is whose or (isinstance(effect, Sort) and effect.who is not YOU)
                for effect in effects_in(nodes)
            ) or any(isinstance(node, May) and node.who is whose for node in nodes)
            if whose.each and shower.result in asked and acts:
                return whose
        return None

    def for_each_so(self, among: Who, conditions: list[Condition], nodes: list[Node]) -> list[Node]:
        tally, *others = [each.tally for each in with_alternatives(conditions)]
        theirs = [node for node in nodes if isinstance(node, Effect | May) and node.who is among]
        if others or not isinstance(tally, Matches) or len(theirs) < len(nodes):
            raise Unreadable(EACH_THEIR_OWN)
        who = self.those_who(
            among, self.so_many(AT_LEAST_ONE, self.among_seen(Described(tally.filter), tally.cards))
        )
        for node in theirs:
            node.who = who
        return nodes

    def measured(self, cards: Cards | None = None) -> Cards:
        """The cards whose print is asked about, wherever they are by now."""
        if cards is None and self.last_cards is None and not self.last_shown and self.last_cancelled:
            return self.last_cancelled
        if cards is None and self.last_cards is None and not self.last_shown and self.gone:
            return self.same_cards()
        cards = cards or self.it()
        if cards.zone is Zone.TOP and self.sight is not None and self.sight.single and self.sight.shown:
            return self.cards_shown("revealed")
        return any_that_fit(cards)

    def cost_of(self, cards: Cards) -> Tally:
        return CostOf(self.measured(cards))

    def its_cost(self) -> Tally:
        return CostOf(self.measured())

    def worth_of(self, cards: Cards) -> Tally:
        return WorthOf(self.measured(cards))

    def its_worth(self) -> Tally:
        return WorthOf(self.measured())

    def among_seen(self, nouns: Described, cards: Cards) -> Tally:
        by_print_alone(nouns)
        if not cards.did:
            raise Unreadable('that goes with cards such as "the discarded cards"')
        return Among(cards, nouns.filter)

    def so_many_this_way(self, did: Leaf, span: Span, nouns: Described) -> Condition:
        return self.so_many(span, self.among_seen(nouns, self.cards_shown(did.value)))

    def cards_this_way(self, nouns: Described, did: Leaf) -> Tally:
        try:
            return super().cards_this_way(nouns, did)
        except Unreadable:
            word = "milled" if isinstance(self.last_deed, Mill) else did.value
            if word not in self.shown:
                raise
            return self.among_seen(nouns, self.cards_shown(word))

    # Bringing cards back.

    def move(self, cards: Cards, origin: Place | None, destination: Place) -> Node:
        to, whose = destination.zone, destination.whose
        cards = self.on_top(cards)
        just_left = cards.how in (How.THIS, How.CAUSE) and self.awaited & GOES
        comes_back = to is Zone.PLAY and (just_left or key_of(cards) in self.gone)
        if not (comes_back or cards.did in ("discarded", "milled")) or (
            origin and origin.zone is not Zone.REMOVED
        ):
            return super().move(cards, origin, destination)
        source = self.shown.get(cards.did)
        yours = source is not None and source.who is YOU and not isinstance(source, Pluck)
        if whose is not None and whose.party is not Party.OWNER and not (whose is YOU and yours):
            raise Unreadable(TO_ITS_OWNER)
        made, self.last_cards = Return(cards, to), None
        if not destination.pivoted:
            return made
        self.shown["returned"] = made
        return Several([made, self.pivot(self.cards_shown("returned"))])

    # Who did what.

    def did(self, who: Who) -> Condition:
        return super().did(self.doer(who))

    def did_not(self, who: Who) -> Condition:
        return super().did_not(self.doer(who))

    def doer(self, who: Who) -> Who:
        if who.cards and who.cards.did and self.shown.get(who.cards.did) is self.last_deed:
            raise Unreadable(f'no card may have been {who.cards.did}, so write "if you do" or "if they do"')
        return who

    def was_paid(self) -> Condition:
        if self.last_price is None:
            raise Unreadable('nothing has been asked for, as in "you may pay 1 Metal"')
        return Condition(Result(self.clause_of(self.last_price), "paid", 0), AT_LEAST_ONE)

    def those_who_did(self, among: Who, span: Span = AT_LEAST_ONE) -> Who:
        deed = self.last_deed
        if deed is None or deed.who is YOU:
            raise Unreadable("that must follow one thing that each of those players does, or may do")
        return self.those_who(among, Condition(Result(self.clause_of(deed), "done"), span))

    def those_who_did_not(self, among: Who) -> Who:
        return self.those_who_did(among, Span(0, 0))

    def players_who_did(self, among: Who) -> Tally:
        return Players(self.those_who_did(among))

    def players_who_did_not(self, among: Who) -> Tally:
        return Players(self.those_who_did_not(among))
