"""How the grammar's clauses combine. Each method is named for a rule of the grammar."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from parlour.games.pivot.engine.amounts import CardsTally, Exemption, Result, Revealed, Times
from parlour.games.pivot.engine.effect import Amount, Condition, Effect
from parlour.games.pivot.engine.script import (
    ACTOR,
    ANYONE,
    ENDLESS,
    MOST,
    OPPONENTS,
    YOU,
    Cards,
    Duration,
    How,
    Part,
    Party,
    Span,
    Who,
    Zone,
)
from parlour.games.pivot.engine.verbs.base import OnPiles, Rule
from parlour.games.pivot.engine.verbs.charges import Fee
from parlour.games.pivot.engine.verbs.earmarks import Earmark
from parlour.games.pivot.engine.verbs.from_piles import FromItsPile
from parlour.games.pivot.engine.verbs.goods import Pay, Trade
from parlour.games.pivot.engine.verbs.hands import Discard, DiscardAtRandom, Draw
from parlour.games.pivot.engine.verbs.in_play import Marking, RemoveCounters
from parlour.games.pivot.engine.verbs.libraries import LookAtTop, Mill
from parlour.games.pivot.engine.verbs.making import Create
from parlour.games.pivot.engine.verbs.players import Curfew, OnPlayers, OnPoints, Score
from parlour.games.pivot.engine.verbs.rules import (
    Control,
    Cost,
    Exchange,
    ExtraPlay,
    Firm,
    OnPlays,
    Quick,
    Rare,
    Stay,
    Uncounted,
    Worth,
)
from parlour.games.pivot.engine.verbs.salvage import Salvage
from parlour.games.pivot.engine.verbs.sorting import RevealUntil
from parlour.games.pivot.language.conditions import was_done
from parlour.games.pivot.language.hindsight import EACH_THEIR_OWN
from parlour.games.pivot.language.lasting import Rules
from parlour.games.pivot.language.nodes import (
    Either,
    Gate,
    May,
    Node,
    Several,
    Unreadable,
    effects_in,
    hand_over,
    is_fixed,
    merged,
    with_alternatives,
)
from parlour.games.pivot.language.parts import parts_in
from parlour.games.pivot.language.trees import Leaf, Tree
from parlour.games.pivot.language.verbs import Alternatives, lasting

ASKED_FIRST = '"unless" is asked first, so what it goes by needs a sentence of its own'
MOST_TO_PAIR = 6
COUNTED = (Create, Draw, Discard, DiscardAtRandom, Mill, Trade, Marking, Worth, Cost, Fee, Score, OnPoints)
LOOKS = (LookAtTop, RevealUntil)
OWN_RULES = (Stay, Firm, Rare, Quick, Uncounted)
"""What a card says only of itself, and with no condition."""
CLAIMING = (Control, Exchange, Earmark, Salvage)
"""The rules that are worded as something that a player does."""


class Objects(list[Cards]):
    """The objects of one verb."""


class Unless(list[Node]):
    """An offer to pay a price, and then the penalty for refusing."""


class Clauses(Rules):
    sentence = ""
    in_a_trigger = False  # Whether the sentence begins with one.
    outermost: Tree | Leaf | None = None  # All that the sentence does, if that can be several nodes.
    is_outermost = False  # Whether that is what has just been read.
    verbless: tuple[Node, ...] = ()  # The symbols that go on from an earlier "gain" or "pay".

    def meaning_of(self, tree: Tree) -> Any:
        rule = getattr(self, tree.meaning)
        if tree.meaning in ("choose_two", "each_time"):
            return rule(*tree.children)
        parts = [self.meaning_of(child) if isinstance(child, Tree) else child for child in tree.children]
        self.is_outermost = tree is self.outermost
        for place, part in enumerate(parts):
            if isinstance(part, Objects):
                several = Several([rule(*parts[:place], cards, *parts[place + 1 :]) for cards in part])
                if any(isinstance(effect, FromItsPile) for effect in effects_in([several])):
                    raise Unreadable(
                        "give this card a verb of its own, apart from the other cards of its pile"
                    )
                self.last_cards = None
                return several
        return rule(*parts)

    def objects(self, *cards: Cards) -> Objects:
        return Objects(cards)

    # Who acts.

    def own_action(self, node: Node) -> Node:
        return self.their_action(self.last_actor if self.goes_on_sorting(node) else YOU, node)

    def their_action(self, who: Who, node: Node) -> Node:
        node = self.from_anothers_pile(node, self.singled_out(who))
        self.last_actor, self.just_targeted = who, None
        for effect in effects_in([node]):
            effect.who = who
            owner = self.pile_owners.get(effect, who)
            if isinstance(effect, OnPiles) and who.party is not Party.SUCH:
                effect.who = owner
            elif owner is not who:
                raise Unreadable('a player takes cards only from their own piles, so write "your" or "their"')
            if isinstance(effect, ExtraPlay):
                effect.who, effect.objects().filter.whose = YOU, who
            elif who is not YOU:
                hand_over(effect, who)
        self.note_deed(node, who)
        return chosen_by(who, node) if isinstance(node, Either) and who is not YOU else node

    def optional_action(self, who: Who, node: Node, purpose: Node | None) -> Node:
        nodes = [self.their_action(who, each) for each in (node, purpose) if each]
        # "You may play an additional resource" is a permission, and asks nothing now.
        if isinstance(node, ExtraPlay) and not purpose:
            return node
        return offered(who, nodes)

    def more_goods(self, goods: Alternatives, per: Amount | None) -> Node:
        """The second half of "gain 1 Metal and 1 Energy", or a price as in "Pivot, 2 Energy:"."""
        if self.last_trade is None and not self.in_costs:
            raise Unreadable('say whether to "gain" or to "pay"')
        node = self.their_action(self.last_actor, self.traded(self.last_trade or Pay, goods, per))
        self.verbless += (node,)
        return node

    # Joining clauses.

    def chain(self, *clauses: Node | list[Node]) -> list[Node]:
        """A "may" reaches to the end of its sentence."""
        nodes: list[Node] = []
        offer: May | None = None
        clauses = self.with_whole_prices(clauses)
        for node in [node for each in clauses for node in (each if isinstance(each, list) else [each])]:
            if offer is None:
                join(nodes, node, node in self.verbless)
                offer = node if isinstance(node, May) and any(node is each for each in clauses) else None
            else:
                join(offer.nodes, offered(offer.who, [node]).nodes[0], node in self.verbless)
        return nodes

    def with_whole_prices(self, clauses: tuple[Node | list[Node], ...]) -> tuple[Node | list[Node], ...]:
        """In "unless you pay 1 Metal and 1 Energy", both are the price."""
        kept: list[Node | list[Node]] = []
        for clause in clauses:
            offer = kept[-1][0] if kept and isinstance(kept[-1], Unless) else None
            if not isinstance(offer, May) or isinstance(clause, list) or not is_price_for(offer.who, clause):
                kept.append(clause)
            elif isinstance(clause, Effect) and clause in self.verbless:
                join(offer.nodes, offered(offer.who, [clause]).nodes[0], True)
            else:
                raise Unreadable('"unless" takes one price. If more happens anyway, give it its own sentence')
        return tuple(kept)

    def costs(self, nodes: list[Node]) -> list[Node]:
        self.last_trade, self.last_deed, self.in_costs = None, None, False
        self.own_clauses |= {cost.cards.clause for cost in effects_in(nodes) if cost.cards}
        if self.last_cards is None:
            self.this()
        return nodes

    def either(self, *parts: Node | Leaf) -> Node:
        """A "may" before the first option covers them all."""
        marks = [part.word for part in parts if isinstance(part, Leaf)]
        options = [part for part in parts if not isinstance(part, Leaf)]
        first = options[0]
        chooser = next((effect.who for effect in effects_in([first]) if effect.who not in (YOU, ACTOR)), None)
        if chooser and any(
            effect.who is not chooser or isinstance(effect, OnPiles) for effect in effects_in(options)
        ):
            raise Unreadable('''say who chooses, as in "choose one:" or "target opponent chooses one:"''')
        if isinstance(first, May):
            if first.who is not YOU:
                raise Unreadable('write that as "... chooses one:", with an option for each way')
            options[0] = first.nodes[0] if len(first.nodes) == 1 else Several(first.nodes)
        labels = [re.split(r"(?i)[,:]| may |\beither ", self.sentence[: marks[0].start].rstrip(", "))[-1]]
        for mark, end in zip(marks, [*(later.start for later in marks[1:]), None], strict=True):
            labels.append(self.sentence[mark.start + len(mark.text) : end].split(",")[0])
        either = Either(
            [(self.label(text, node), [node]) for text, node in zip(labels, options, strict=True)]
        )
        if chooser:
            return chosen_by(chooser, either)
        return May(YOU, [either]) if isinstance(first, May) else either

    def label(self, text: str, node: Node) -> str:
        if isinstance(node, Trade) and is_fixed(node):
            return f"{node.NAME} {node.goods[0].count} {self.vocabulary.symbol(node.goods[0].symbol)}"
        return text.strip()

    def choose_one(self, *parts: list[Node] | Leaf) -> list[Node]:
        options = [part for part in parts if isinstance(part, list)]
        if len(options) == 1:
            if len(options[0]) > 1 or not isinstance(options[0][0], Either):
                raise Unreadable('"choose one" needs two or more options, with "; or" between them')
            return options[0]
        labels = self.labels([part for part in parts if isinstance(part, Leaf)])
        return [Either(list(zip(labels, options, strict=True)))]

    def labels(self, marks: list[Leaf]) -> list[str]:
        cuts = [mark.word.start for mark in marks if mark.terminal != "OR"]
        texts = [self.sentence[at + 1 : end].strip() for at, end in zip(cuts, [*cuts[1:], None], strict=True)]
        return [re.sub(r"(?i)^or\s+", "", text) for text in texts]

    def choose_two(self, *parts: Tree | Leaf) -> list[Node]:
        """It is a choice of one pair. Its options come unread, so that each pair has targets of its own."""
        labels = self.labels([part for part in parts if isinstance(part, Leaf)])
        options = list(zip(labels, [part for part in parts if isinstance(part, Tree)], strict=True))
        if not 3 <= len(options) <= MOST_TO_PAIR:
            raise Unreadable(f"two are chosen of 3 to {MOST_TO_PAIR} options")
        pairs = []
        for (label, first), (other, second) in combinations(options, 2):
            nodes = self.option(first) + self.option(second)
            pairs.append((f"{label}, and {other[:1].lower()}{other[1:]}", self.chain(*nodes)))
        self.last_cards = self.last_group = self.last_player = self.last_deed = None
        return [Either(pairs)]

    def option(self, tree: Tree) -> list[Node]:
        """One of several that cannot refer to each other."""
        before = self.last_cards, self.last_group, self.last_player, self.last_deed, self.last_trade
        nodes: list[Node] = self.meaning_of(tree)
        self.last_cards, self.last_group, self.last_player, self.last_deed, self.last_trade = before
        if not all(isinstance(node, Effect) for node in nodes):
            raise Unreadable('where two are chosen, an option has no "may", "or" or "unless"')
        return nodes

    def player_chooses(self, who: Who, *parts: list[Node] | Leaf) -> list[Node]:
        """An option with no subject of its own would be yours, although it reads like the chooser's."""
        [either] = self.choose_one(*parts)
        assert isinstance(either, Either)
        for label, nodes in either.options:
            first = next(effects_in(nodes))
            unsaid = first.who is YOU and not (isinstance(first, Rule) and not isinstance(first, CLAIMING))
            if who is not YOU and unsaid and not re.match(r"(?i)(if .*, )?you ", label):
                raise Unreadable('begin each option with "they" or "you"')
        return [chosen_by(self.singled_out(who), either)]

    def unless(self, penalty: Node, who: Who, price: Node) -> list[Node]:
        if who.each:
            raise Unreadable('"unless" must name one player, such as "target opponent" or "its controller"')
        if goes_by(list(effects_in([price])), [penalty]):
            raise Unreadable(ASKED_FIRST)
        return Unless([offered(who, [self.their_action(who, price)]), Gate([was_done(False)], [penalty])])

    def unless_so(self, penalty: Node, condition: Condition) -> list[Node]:
        if goes_by([condition], [penalty]):
            raise Unreadable(ASKED_FIRST)
        if isinstance(penalty, Rule) and not isinstance(penalty, (*CLAIMING, Curfew)):
            asks_of_each(penalty, [condition])
            return self.whilst_after([penalty], [Condition(Exemption(condition), Span(0, 0))])
        if self.players_asked_about([condition], [penalty]):
            raise Unreadable(EACH_THEIR_OWN)
        return [Gate([condition], [], [penalty])]

    def per_first(self, per: Amount, node: Node) -> list[Node]:
        for effect in effects_in([node]):
            if not isinstance(effect, COUNTED) or not is_fixed(effect) or discards_each(effect):
                raise Unreadable('"for each" goes with a number of cards, symbols, counters or points')
            effect.amount = Times(effect.amount.printed(), per)
            actor = node.who if isinstance(node, May) else effect.subject()
            if actor.party in (Party.TARGET, Party.CAUSER):
                hand_over(effect, actor)
        return [node]

    def conditional(self, conditions: list[Condition], nodes: list[Node]) -> list[Node]:
        among = self.players_asked_about(conditions, nodes)
        return [Gate(conditions, nodes)] if among is None else self.for_each_so(among, conditions, nodes)

    def conditional_after(self, nodes: list[Node], conditions: list[Condition]) -> list[Node]:
        """In "remove each product from play if it is pivoted", each is asked in turn.

        In "flip a coin and draw a card if heads", the "if" can only cover what follows the coin.
        """
        if goes_by(conditions, nodes):
            if (
                not self.is_outermost
                or goes_by(conditions, nodes[-1:])
                or not goes_by(conditions, nodes[-2:])
            ):
                raise Unreadable(
                    '"if" covers its whole sentence, so what it goes by needs a sentence of its own'
                )
            return [*nodes[:-1], *self.conditional(conditions, nodes[-1:])]
        if self.players_asked_about(conditions, nodes):
            return self.conditional(conditions, nodes)
        last = nodes[-1]
        if isinstance(last, Effect) and (asks_of_each(last, conditions) or self.binds(nodes, conditions)):
            last.conditions += conditions
            return nodes
        return [Gate(conditions, nodes)]

    def whilst(self, conditions: list[Condition], nodes: list[Node]) -> list[Node]:
        """Straight after a trigger, and before what happens once, it can only mean "if"."""
        if self.in_a_trigger and not any(isinstance(effect, Rule) for effect in effects_in(nodes)):
            return self.conditional(conditions, nodes)
        return self.whilst_after(nodes, conditions)

    def whilst_after(self, nodes: list[Node], conditions: list[Condition]) -> list[Node]:
        for effect in effects_in(nodes):
            if not isinstance(effect, Rule) or isinstance(effect, CLAIMING + OWN_RULES):
                raise Unreadable('that cannot come and go. Write "if", or a time such as "this turn"')
            asks_of_each(effect, conditions)
            effect.conditions += conditions
        self.binds(nodes, conditions)
        return nodes

    def binds(self, nodes: list[Node], conditions: list[Condition]) -> bool:
        """Makes "they" in the conditions of one rule for several players mean each of them in turn."""
        rule = nodes[0]
        if nodes[1:] or not isinstance(rule, OnPlays | OnPlayers) or isinstance(rule, Earmark | Curfew):
            return False
        if rule.objects().how is not How.EACH:
            return False
        own, players = rule.objects().filter, rule.players()
        parts = [part for part in parts_in(*conditions) if part is not own]
        found = not self.unbound.isdisjoint(parts)
        self.unbound.difference_update(parts)
        for part in parts if players.each and players not in (ANYONE, OPPONENTS) else ():
            for name in ("who", "rival", "whose"):
                if getattr(part, name, None) is players:
                    setattr(part, name, Who(Party.BOUND))
                    found = True
        return found

    def in_your_turn(self, nodes: list[Node]) -> list[Node]:
        return self.whilst_after(nodes, [self.on_turn(None, YOU)])

    def for_a_time(self, duration: Duration, nodes: list[Node]) -> list[Node]:
        rules = [effect for effect in effects_in(nodes) if isinstance(effect, Rule)]
        if not rules:
            raise Unreadable("this happens once, so it cannot last for a time")
        for effect in rules:
            if effect.duration is Duration.NEXT_UNPIVOT or isinstance(effect, Curfew | Earmark | Salvage):
                raise Unreadable("say only once how long that lasts")
            lasting(effect, duration)
        return nodes


def goes_by(later: Sequence[Part], nodes: list[Node]) -> bool:
    """Whether later words need what these nodes come to, or the top cards that they show."""
    results = {effect.result for effect in effects_in(nodes)}
    shows = any(isinstance(effect, LOOKS) for effect in effects_in(nodes))
    for root in later:
        shows = shows and not isinstance(root, LOOKS)
        for part in parts_in(root):
            if (
                isinstance(part, Result) or (isinstance(part, Cards) and part.did)
            ) and part.clause in results:
                return True
            if shows and (isinstance(part, Revealed) or (isinstance(part, Cards) and part.zone is Zone.TOP)):
                return True
    return False


def discards_each(effect: Effect) -> bool:
    return isinstance(effect, Discard) and effect.objects().count == MOST and not effect.objects().up_to


def offered(who: Who, nodes: list[Node]) -> May:
    """Each player who accepts an offer carries it out for themselves."""
    for effect in effects_in(nodes):
        if effect.who is who and who is not YOU:
            effect.who = ACTOR
        cards, count = effect.cards, effect.amount.printed()
        so_many = isinstance(effect, RemoveCounters) and count != MOST and is_fixed(effect)
        if so_many and cards is not None and cards.how is How.CHOSEN and cards.filter.counters is None:
            # An offer is met in full.
            cards.filter.counters, cards.filter.kind = Span(count, ENDLESS), getattr(effect, "kind", "")
    return May(who, nodes)


def chosen_by(who: Who, either: Either) -> Either:
    """A choice that is made as it is carried out, and not as its card is played."""
    either.chooser = who
    for effect in effects_in([either]):
        if effect.who is who and who is not YOU:
            effect.who = ACTOR
    return either


def is_price_for(who: Who, node: Node) -> bool:
    """Whether a clause could be taken for more of what this player pays."""
    first = next(effects_in([node]))
    aimed = first.cards is not None and first.cards.how not in (How.CHOSEN, How.THIS)
    return first.who is who and first.is_price() and not aimed


def join(nodes: list[Node], node: Node, verbless: bool) -> None:
    """Symbols that are gained or paid together are one effect, so that a price is met whole or not at all.

    A "for each" reaches back only as far as its own verb.
    """
    last = nodes[-1] if nodes else None
    if isinstance(node, Several):
        nodes += node.nodes
    elif (
        not (isinstance(last, Trade) and isinstance(node, Trade))
        or type(last) is not type(node)
        or last.who is not node.who
        or not is_fixed(last)
        or not (is_fixed(node) or verbless)
    ):
        nodes.append(node)
    else:
        last.goods = merged(last.goods + node.goods)
        last.amount = node.amount


def asks_of_each(effect: Effect, conditions: list[Condition]) -> bool:
    """Makes "it" in these conditions mean each card that the effect touches, where that is what it recalls."""
    found = False
    for condition in with_alternatives(conditions):
        tally = condition.tally
        if (
            isinstance(tally, CardsTally)
            and effect.cards is not None
            and tally.cards.clause == effect.cards.clause
            and tally.cards.how in (How.RECALLED, How.AFFECTED)
        ):
            tally.cards = Cards(How.AFFECTED, tally.cards.filter, tally.cards.clause)
            found = True
    return found
