"""A card's reading: a line for each ability, printed from what was understood, in one wording for one meaning.

Each verb words its own clause. Here the clauses are put together as sentences, which read back as themselves.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from itertools import groupby

from parlour.games.pivot.engine.ability import Kind
from parlour.games.pivot.engine.amounts import Done, Exemption, Times
from parlour.games.pivot.engine.effect import Amount, Condition, Effect
from parlour.games.pivot.engine.script import (
    ACTIVATES,
    ACTOR,
    ANY_SYMBOL,
    DESTROYED,
    DISCARDED,
    DISCARDS,
    DRAWS,
    ENTERS,
    GAINS,
    LEAVES,
    MARKED,
    MOST,
    PIVOTED,
    PIVOTS,
    PLAYED,
    REMOVES,
    SACRIFICES,
    SCORED,
    SEARCHES,
    TARGETED,
    TURN_ENDS,
    TURN_STARTS,
    UNMARKED,
    UNPIVOTED,
    YIELDS,
    YOU,
    Cards,
    Filter,
    How,
    Part,
    Party,
    Trigger,
    Who,
    Zone,
)
from parlour.games.pivot.engine.speech import DURATIONS, ORDINALS, Speaker, is_anyone, one
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.earmarks import Earmark
from parlour.games.pivot.engine.verbs.from_piles import Emerge
from parlour.games.pivot.engine.verbs.goods import Pay, PayX, Trade
from parlour.games.pivot.engine.verbs.in_play import Pivot, Unpivot
from parlour.games.pivot.engine.verbs.libraries import Fetch, Return
from parlour.games.pivot.engine.verbs.rules import ExtraPlay
from parlour.games.pivot.engine.verbs.salvage import Salvage
from parlour.games.pivot.engine.verbs.sorting import Sort
from parlour.games.pivot.language.abilities import asks_if_done, stands
from parlour.games.pivot.language.clauses import CLAIMING, COUNTED, goes_by
from parlour.games.pivot.language.nodes import Delay, Either, Gate, May, Node, Several, effects_in, open_delay
from parlour.games.pivot.language.parts import all_of, fields_of, kind_of, parts_in
from parlour.games.pivot.language.passages import Passage
from parlour.games.pivot.language.words import Vocabulary

HAPPENINGS = {
    ENTERS: "enters play",
    LEAVES: "leaves play",
    DESTROYED: "is destroyed",
    PIVOTED: "becomes pivoted",
    UNPIVOTED: "becomes unpivoted",
}
DOINGS = {
    PLAYED: "play",
    REMOVES: "remove",
    SACRIFICES: "sacrifice",
    DISCARDED: "discard",
    PIVOTS: "pivot",
    YIELDS: "pivot",
    GAINS: "gain",
    SCORED: "score",
    DRAWS: "draw a card",
    DISCARDS: "discard a card",
    ACTIVATES: "activate an ability",
    SEARCHES: "search their library",
}
PROPOSALS = {
    DESTROYED: "would be destroyed",
    LEAVES: "would leave play",
    PIVOTED: "would become pivoted",
    UNPIVOTED: "would become unpivoted",
}
MOMENTS = {TURN_STARTS: "start", TURN_ENDS: "end"}


def reading_of(passages: list[Passage], vocabulary: Vocabulary) -> list[str]:
    return [line for passage in in_order(passages) for line in Printer(vocabulary).lines(passage)]


def in_order(passages: list[Passage]) -> list[Passage]:
    """What happens as a card is played comes first, unless it refers to the cards of a rule."""
    if len(passages) > 1 and passages[0].kind is Kind.ON_PLAY:
        meant = {cards.clause for cards in all_of(Cards, *roots_of(Several(passages[0].nodes)))}
        for place, passage in enumerate(passages):
            rules = effects_in(passage.nodes) if passage.kind is Kind.STANDING else ()
            if any(cards.recalled and cards.clause in meant for cards in all_of(Cards, *rules)):
                return [*passages[1 : place + 1], passages[0], *passages[place + 1 :]]
    return passages


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def flat(nodes: list[Node]) -> list[Node]:
    return [each for node in nodes for each in (flat(node.nodes) if isinstance(node, Several) else [node])]


def regrouped(nodes: list[Node]) -> list[Node]:
    """The objects of one verb stay together if their "for each" refers to the last of them."""
    found: list[Node] = []
    for per, run in groupby(nodes, lambda node: per_of(node) if isinstance(node, Effect) else None):
        alike = list(run)
        last = alike[-1].cards if per and alike[1:] and isinstance(alike[-1], Effect) else None
        refers = per and last and any(cards.clause == last.clause for cards in all_of(Cards, per))
        found += [Several(alike)] if refers and last and last.how in NAMING else alike
    return found


def options_of(either: Either) -> list[list[Node]]:
    """An option that is only a further choice stands for that choice's options."""
    found = []
    for _, nodes in either.options:
        only = nodes[0]
        nested = len(nodes) == 1 and isinstance(only, Either) and not (is_either_way(only) or only.chooser)
        found += options_of(only) if nested and isinstance(only, Either) else [nodes]
    return found


def is_either_way(either: Either) -> bool:
    """Whether it is "pivot or unpivot", whose two options are about the very same cards."""
    first, *others = effects_in([either])
    if len(others) != 1 or len(either.options) != 2 or first.cards is not others[0].cards:
        return False
    return isinstance(first, Pivot) and isinstance(others[0], Unpivot)


def goods_among(either: Either) -> list[Trade | Earmark]:
    """The options, if they can be said as "gain 1 Metal or Energy"."""
    options = options_of(either)
    trades = [nodes[0] for nodes in options if len(nodes) == 1 and isinstance(nodes[0], Trade | Earmark)]
    shapes = {
        (type(trade), trade.who, trade.cards, len(trade.goods), trade.goods[0].count, per_of(trade))
        for trade in trades
    }
    alike = len(trades) == len(options) and len(shapes) == 1 and len(trades[0].goods) == 1
    return trades if alike and not trades[0].conditions else []


def has_one_verb(either: Either) -> bool:
    return either.chooser is not YOU and (is_either_way(either) or bool(goods_among(either)))


def is_statement(effect: Effect) -> bool:
    return isinstance(effect, Rule) and not isinstance(effect, CLAIMING)


def provisos_of(effect: Effect) -> list[Condition]:
    """Its conditions, but for an "unless"."""
    return [each for each in effect.conditions if not isinstance(each.tally, Exemption)]


def per_of(effect: Effect) -> Amount | None:
    return effect.amount.each if isinstance(effect.amount, Times) else None


def is_one_action(node: Node) -> bool:
    if isinstance(node, Either):
        return is_either_way(node) or bool(goods_among(node))
    return isinstance(node, Several) or (isinstance(node, Effect) and provisos_of(node) == node.conditions)


def is_one_clause(nodes: list[Node]) -> bool:
    """An offer is one if it has at most a purpose, as in "may pay 1 Metal to draw a card"."""
    only = nodes[0] if len(nodes) == 1 else None
    if not isinstance(only, May):
        return only is not None and is_one_action(only)
    actor = YOU if only.who is YOU else ACTOR
    purposes = list(effects_in(only.nodes[1:]))
    own = all(each.subject() is actor and not is_statement(each) for each in purposes)
    return len(only.nodes) <= 2 and own and all(map(is_one_action, only.nodes))


def is_penalty(offer: Node, gate: Node | None) -> bool:
    """Whether these can be said as "unless"."""
    if not (isinstance(offer, May) and isinstance(gate, Gate)) or offer.who.each:
        return False
    if any(isinstance(effect, Sort) for effect in effects_in([offer])):
        return False  # The penalty would be said first, and may put the top cards out of sight.
    refused = asks_if_done([Gate(gate.conditions)], False) and not goes_by(roots_of(gate), [offer])
    return refused and len(offer.nodes) == 1 and is_one_action(offer.nodes[0]) and is_one_clause(gate.nodes)


def apart(conditions: list[Condition]) -> list[list[Condition]]:
    """In groups that can each be one clause. One with alternatives cannot share a clause with others."""
    if any(each.alternatives for each in conditions):
        return [[each] for each in conditions]
    return [conditions] if conditions else []


def cost_order(node: Node) -> int:
    first = next(effects_in([node]))
    own_pivot = isinstance(first, Pivot) and first.objects().how is How.THIS
    return 0 if own_pivot else 1 if isinstance(first, Pay) else 2


class Printer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.say = Speaker(list(vocabulary.symbols), list(vocabulary.traits), self.quotation)
        self.options_open = 0  # How many options of a choice the words are within.
        self.others_act = False  # Whether the sentence has had another subject than "you".

    def quotation(self, passages: list[Passage]) -> str:
        return " ".join(reading_of(passages, self.vocabulary)).removesuffix(".")

    def lines(self, passage: Passage) -> list[str]:
        if passage.kind is Kind.STANDING:
            return [sentence(Printer(self.vocabulary).standing(rule)) for rule in effects_in(passage.nodes)]
        if passage.kind is Kind.REPLACING and passage.trigger:
            proposal = self.proposal(passage.trigger)
            proposal += f" by {self.say.player(passage.trigger.by, False)}" if passage.trigger.by else ""
            proposal += f" as long as {self.say.conditions(passage.conditions)}" if passage.conditions else ""
            proposal += " and a flipped coin is heads" * passage.trigger.by_a_coin
            limit = f"{times_a_turn(passage)}, " * (passage.most_uses < MOST)
            outcome = self.chain(passage.nodes) if passage.nodes else "nothing happens"
            return [sentence(f"{limit}if {proposal}, {outcome} instead")]
        if passage.kind is Kind.ON_PLAY:
            said = [
                f"play this card only if {self.say.conditions(each)}" for each in apart(passage.conditions)
            ]
            said += [f"as an additional cost, {self.costs(passage.costs)[:-2]}"] if passage.costs else []
            return [" ".join(map(sentence, said + self.sentences(self.top(passage.nodes), False)))]
        if passage.kind is Kind.ACTIVATED and isinstance(passage.nodes[0], PayX) and passage.nodes[1:]:
            passage = replace(passage, costs=passage.costs + passage.nodes[:1], nodes=passage.nodes[1:])
        opening = self.trigger(passage.trigger) if passage.trigger else self.costs(passage.costs)
        if passage.kind is Kind.ACTIVATED and not opening:
            opening = f"{times_a_turn(passage)}: "
        first, *others = self.sentences(self.top(passage.nodes), True)
        first = f"{opening}, {first}" if passage.trigger else opening + sentence(first)[:-1]
        others += limits_of(passage)
        only = "this triggers only" if passage.trigger else "use this only"
        others += [f"{only} if {self.say.conditions(each)}" for each in apart(passage.conditions)]
        others += ["any player may use this"] * passage.shared
        return [" ".join(map(sentence, [first, *others]))]

    def top(self, nodes: list[Node]) -> list[Node]:
        """Each object of a verb gets a sentence, unless they share a "for each" that must come first."""
        return regrouped(
            [each for node in nodes for each in ([node] if self.leading_per([node]) else flat([node]))]
        )

    def standing(self, rule: Effect) -> str:
        last, *others = apart(provisos_of(rule)) or [[]]
        ifs = "".join(f"if {self.say.conditions(each)}, " for each in reversed(others))
        return ifs + self.action(rule) + self.proviso(rule, last)

    def trigger(self, trigger: Trigger, when: str = "") -> str:
        say, event, cards = self.say, trigger.event, trigger.cards
        if event in MOMENTS:
            return f"at the {MOMENTS[event]} of {say.whose(trigger.who)} turn"
        when = when or (
            "when"
            if cards and cards.how is How.THIS and event & (PLAYED | ENTERS | LEAVES | DESTROYED)
            else "whenever"
        )
        if trigger.nth:
            when = f"the {ORDINALS[trigger.nth - 1]} time each turn"
        if event & (MARKED | UNMARKED) and cards:
            return f"{when} a counter is {'put on' if event == MARKED else 'taken off'} {self.awaited(cards)}"
        if event == TARGETED and cards:
            words = f"{when} {self.awaited(cards)} is targeted"
            return words if is_anyone(trigger.who) else f"{words} by {say.player(trigger.who, False)}"
        if event in DOINGS:
            deed = DOINGS[event].replace("their", "your") if trigger.who is YOU else DOINGS[event]
            doing = say.agreeing(say.player(trigger.who, False), deed)
            words = f"{when} {doing} {self.awaited(cards)}" if cards else f"{when} {doing}"
            if trigger.symbol != ANY_SYMBOL:
                words += f"{' for' * bool(cards)} {say.symbols[trigger.symbol]}"
            words += " counted for each player" * (trigger.nth == 1 and trigger.who is not YOU)
            return f"{words} after the first {trigger.beyond} each turn" if trigger.beyond else words
        assert cards is not None
        words = f"{when} {self.awaited(cards)} {HAPPENINGS[event]}"
        return words if is_anyone(trigger.who) else f"{words} under {say.whose(trigger.who, False)} control"

    def awaited(self, cards: Cards) -> str:
        if cards.how is not How.CHOSEN:
            return self.say.cards(cards)
        return one(self.say.nouns(cards.filter, False, Zone.PLAY))

    def proposal(self, trigger: Trigger) -> str:
        if trigger.cards is None:
            return f"{self.say.player(trigger.who, False)} would draw a card"
        return f"{self.awaited(trigger.cards)} {PROPOSALS[trigger.event]}"

    def costs(self, costs: list[Node]) -> str:
        self.say.only_yours = True
        parts = [self.clause(node) for node in sorted(flat(costs), key=cost_order)]
        self.say.only_yours = False
        words = ", ".join("pivot" if part == "pivot this card" else part for part in parts)
        return f"{words}: " if words else ""

    # Sentences.

    def sentences(self, nodes: list[Node], opened: bool) -> list[str]:
        """A sentence for each node. A rule that is made would be taken for one that stands, unless it says so."""
        said: list[str] = []
        waiting = False
        while nodes:
            first, self.say.actor = len(said), None
            node, following = nodes[0], nodes[1] if nodes[1:] else None
            self.others_act = False
            made = "from now on, " if stands(node) and (said or not opened) else ""
            if is_penalty(node, following) and not self.must_follow(following, node):
                assert isinstance(following, Gate)
                said += [self.chain(nodes[:2]), *self.otherwise(following)]
                nodes = nodes[1:]
            elif isinstance(node, Gate) and self.is_replaced(node, not said):
                made = "from now on, " if all(map(stands, node.otherwise)) and (said or not opened) else ""
                if any(map(has_otherwise, node.otherwise)):
                    said += self.sentences(node.otherwise, opened and not said)
                else:
                    said.append(made + self.body(node.otherwise))
                said.append(f"if {self.say.conditions(node.conditions)}, {self.chain(node.nodes)} instead")
            else:
                said += [made + self.body([node]), *self.otherwise(node)]
            if waiting:
                said[first] = f"now, {said[first].removeprefix('from now on, ')}"
            waiting = open_delay(nodes[:1]) is not None
            nodes = nodes[1:]
        return said

    def otherwise(self, node: Node) -> list[str]:
        self.others_act = False
        has_both = isinstance(node, Gate) and has_otherwise(node)
        return [f"otherwise, {self.body(node.otherwise)}"] if has_both and isinstance(node, Gate) else []

    def is_replaced(self, gate: Gate, first: bool) -> bool:
        """Whether its "otherwise" must be said first, with "instead" after it."""
        if not has_otherwise(gate):
            return False
        asked_about = first and bool(all_of(Done, *gate.conditions))
        nested = any(map(has_otherwise, gate.otherwise))
        return asked_about or nested or self.must_follow(gate, Several(gate.otherwise))

    def leading_per(self, nodes: list[Node]) -> Amount | None:
        """The "for each" of a clause, if it names cards that the rest of the clause refers to."""
        effects = list(effects_in(nodes))
        per = per_of(effects[0])
        if per is None or any(per_of(each) is not per or not isinstance(each, COUNTED) for each in effects):
            return None
        rest = [root.who if isinstance(root, Effect) else root for root in roots_of(Several(nodes))]
        rest += [each.cards for each in effects if each.cards]
        # Said last, it would count on each of the effect's own targets in turn.
        shared = [
            cards for cards in all_of(Cards, per) if cards.how in (How.TARGET, How.CAUSE) and cards in rest
        ]
        own = [each.cards for each in effects if each.cards]
        return per if shared or self.refers(rest, [per]) or is_recalled_past(own, [per]) else None

    def must_follow(self, later: Node | Condition | None, earlier: Node) -> bool:
        return later is not None and self.refers(roots_of(later), roots_of(earlier))

    def refers(self, later: list[Part], earlier: list[Part]) -> bool:
        """Whether words refer to cards that others have yet to name, in a way that cannot name them."""
        parts = parts_in(*later)
        meant = [part.cards for part in parts if isinstance(part, Who) and part.party is not Party.TARGET]
        meant += [part for part in parts if isinstance(part, Cards) and part.how is How.RECALLED]
        meant += [other for part in parts if isinstance(part, Filter) for other in part.others()]
        theirs = {cards.clause for cards in all_of(Cards, *earlier) if cards.how in NAMING}
        return any(cards and cards.clause in theirs and not self.say.has_named(cards) for cards in meant)

    def delay(self, delay: Delay) -> str:
        trigger, duration = delay.trigger, DURATIONS[delay.duration]
        if not delay.leading:
            return f"{self.chain(delay.nodes)} {self.moment(delay)}"
        if not delay.once:
            opening = f"{duration.strip()}, {self.trigger(trigger)}"
        elif trigger.event in MOMENTS:
            opening = self.moment(delay)
        else:
            opening = self.trigger(trigger, "the next time") + duration
        if self.options_open:
            return f"{opening}, {self.body(delay.nodes)}"
        first, *others = self.sentences(self.top(delay.nodes), True)
        return " ".join([f"{opening}, {first}.", *map(sentence, others)]).removesuffix(".")

    def moment(self, delay: Delay) -> str:
        place = f"{ORDINALS[delay.skips]} " * (delay.skips > 0)
        turn = f"{self.say.whose(delay.trigger.who)} {place}next" if delay.next_turn else "this"
        return f"at the {MOMENTS[delay.trigger.event]} of {turn} turn"

    def body(self, nodes: list[Node]) -> str:
        if isinstance(nodes[0], Delay):
            return self.delay(nodes[0])
        if (per := self.leading_per(nodes)) and len(nodes) == 1 and not isinstance(nodes[0], Gate):
            opening, self.say.per_is_said = f"for each {per.words(self.say)}", True
            words, self.say.per_is_said = self.clause(nodes[0]), False
            return f"{opening}, {words}"
        nodes = flat(nodes)
        only = nodes[0] if len(nodes) == 1 else None
        if isinstance(only, Either) and not has_one_verb(only):
            opening = (
                self.say.agreeing(self.say.as_actor(only.chooser), "choose") if only.chooser else "choose"
            )
            self.others_act |= only.chooser not in (None, YOU)
            self.options_open += 1
            options = "; or ".join(map(self.body, options_of(only)))
            self.options_open -= 1
            return f"{opening} one: {options}"
        if not isinstance(only, Gate) or not only.nodes:
            return self.chain(nodes)
        if is_recalled_past(only.conditions, list(effects_in(only.nodes))) or any(
            self.must_follow(each, Several(only.nodes)) for each in only.conditions
        ):
            return f"{self.chain(only.nodes)} if {self.say.conditions(only.conditions)}"
        return f"if {self.say.conditions(only.conditions)}, {self.body(only.nodes)}"

    # Clauses.

    def chain(self, nodes: list[Node], within_offer: bool = False) -> str:
        """Conditions on its effects are those of the last, which rules share."""
        nodes, said = regrouped(flat(nodes)), []
        last = list(effects_in(nodes))[-1] if not isinstance(nodes[-1], Gate) else None
        while nodes:
            node, following = nodes[0], nodes[1] if nodes[1:] else None
            if not (within_offer or self.options_open):
                self.say.actor = None
            if isinstance(node, May) and isinstance(following, Gate):
                penalty = self.penalty(following.nodes[0])
                who = self.offeree(node)
                said.append(f"{penalty} unless {self.say.agreeing(who, self.price(node))}")
                nodes = nodes[1:]
            else:
                said.append(self.closed(node) if within_offer else self.clause(node))
            nodes = nodes[1:]
        return ", then ".join(said) + (self.proviso(last, provisos_of(last)) if last else "")

    def proviso(self, effect: Effect, conditions: list[Condition]) -> str:
        link = "as long as" if is_statement(effect) else "if"
        return f" {link} {self.say.conditions(conditions)}" if conditions else ""

    def clause(self, node: Node) -> str:
        say = self.say
        if isinstance(node, Gate):
            return f"{self.penalty(node.otherwise[0])} unless {say.conditions(node.conditions)}"
        if isinstance(node, May):
            first, *others = flat(node.nodes)
            self.others_act |= node.who is not YOU
            offer = f"{self.offeree(node)} may {self.offered(first)}"
            return f"{offer}, then {self.chain(others, True)}" if others else offer
        if isinstance(node, Either) and node.chooser not in (None, YOU):
            self.others_act, who = True, say.as_actor(node.chooser)
            options: list[Node] = [node] if has_one_verb(node) else [nodes[0] for nodes in options_of(node)]
            return " or ".join(
                say.agreeing(who if each is options[0] else "they", self.action(each)) for each in options
            )
        if isinstance(node, Either) and not has_one_verb(node):
            return "either " + " or ".join(self.closed(nodes[0]) for nodes in options_of(node))
        first = next(effects_in([node]))
        if first.subject() is not YOU:
            self.others_act = True
            return say.agreeing(say.as_actor(first.subject()), self.action(node))
        return ("you " if self.others_act and not is_statement(first) else "") + self.action(node)

    def offeree(self, offer: May) -> str:
        return "the acting player" if offer.who is ACTOR else self.say.as_actor(offer.who)

    def penalty(self, node: Node) -> str:
        """The clause before an "unless", which would govern only the last of several."""
        if isinstance(node, Either) and node.chooser is YOU and (is_either_way(node) or goods_among(node)):
            return "you " * self.others_act + self.action(node)
        return self.closed(node)

    def closed(self, node: Node) -> str:
        """A clause in a place where a "may" does not reach to the end of the sentence."""
        if not isinstance(node, May):
            return self.clause(node)
        self.others_act |= node.who is not YOU
        return f"{self.offeree(node)} may {' to '.join(map(self.offered, node.nodes))}"

    def price(self, offer: May) -> str:
        """What follows "unless". Further symbols go without their verb, or they would be paid in any case."""
        first, *others = map(self.offered, offer.nodes)
        return " and ".join([first, *(words.partition(" ")[2] for words in others)])

    def offered(self, node: Node) -> str:
        """A permission has its own "may", which an offer of it does not repeat."""
        words = self.action(node)
        return words.partition(" may ")[2] if isinstance(node, ExtraPlay) else words

    def action(self, node: Node) -> str:
        """A clause without its subject."""
        if isinstance(node, Effect):
            words = node.words(self.say)
            tests = [each.tally.test for each in node.conditions if isinstance(each.tally, Exemption)]
            return f"{words} unless {self.say.conditions(tests)}" if tests else words
        first, *others = effects_in([node])
        if isinstance(node, Either) and is_either_way(node):
            return f"pivot or un{first.words(self.say)}"
        if isinstance(node, Either) and (trades := goods_among(node)):
            symbols = " or ".join(self.say.symbols[trade.goods[0].symbol] for trade in trades)
            if isinstance(first, Earmark):
                return first.gaining(self.say, f"{first.goods[0].count} {symbols}")
            return f"{first.NAME} {trades[0].goods[0].count} {symbols}{self.say.per(first.amount)}"
        if isinstance(node, Either):
            return self.clause(node).removeprefix("either ").removeprefix("you ")
        pivoted = come_pivoted([first, *others])
        others = others[1::2] if pivoted else others
        if first.cards is None or any(verb_of(each) != verb_of(first) for each in others):
            return " to ".join(map(self.offered, node.nodes))  # The first option of "may A to B or C".
        self.say.also = {first.cards.clause: [each.cards for each in others if each.cards]}
        return first.words(self.say) + " pivoted" * pivoted


NAMING = (How.MADE, How.TARGET, How.CHOSEN, How.EACH)


def roots_of(node: Node | Condition) -> list[Part]:
    if isinstance(node, Part):
        return [node]
    if isinstance(node, Either):
        chooser: list[Part] = [node.chooser] if node.chooser else []
        return chooser + [root for _, nodes in node.options for each in nodes for root in roots_of(each)]
    own: list[Part] = (
        [*node.conditions] if isinstance(node, Gate) else [node.who] if isinstance(node, May) else []
    )
    return own + [root for each in node.nodes for root in roots_of(each)]


def verb_of(effect: Effect) -> list[object]:
    """All that its clause says, apart from its cards."""
    values = [getattr(effect, name) for name in fields_of(kind_of(effect)) if name not in ("text", "result")]
    plain = [value for value in values if isinstance(value, int | str | Enum)]
    return [type(effect), effect.amount.printed(), per_of(effect), *plain]


def come_pivoted(effects: list[Effect]) -> bool:
    """Whether they are pairs, of putting cards into play and then pivoting those."""
    return len(effects) % 2 == 0 and all(
        isinstance(put, Emerge | Fetch | Return | Salvage | Sort)
        and isinstance(then, Pivot)
        and then.objects().how is (How.THIS if isinstance(put, Emerge) else How.RECALLED)
        for put, then in zip(effects[::2], effects[1::2], strict=True)
    )


def is_recalled_past(later: Sequence[Part], earlier: Sequence[Part]) -> bool:
    """Whether "it" goes on to mean cards that were named in `later`, and would not if `earlier` came after them."""
    named = [cards.clause for cards in all_of(Cards, *earlier) if cards.how in NAMING]
    recalled = [cards for cards in all_of(Cards, *later) if cards.recalled and cards.how in NAMING]
    return bool(named) and any(cards.clause > max(named) for cards in recalled)


def has_otherwise(node: Node) -> bool:
    return isinstance(node, Gate) and bool(node.nodes and node.otherwise)


def times_a_turn(passage: Passage) -> str:
    times = {1: "once", 2: "twice"}.get(passage.most_uses, f"{passage.most_uses} times")
    return f"{times} each {'game' if passage.each_game else 'turn'}{' for all copies' * passage.by_name}"


def limits_of(passage: Passage) -> list[str]:
    """An activated ability without a cost has its number of uses in the cost's place."""
    if passage.trigger:
        return [f"this triggers only {times_a_turn(passage)}"] * (passage.most_uses < MOST)
    limits = [f"only {times_a_turn(passage)}"] * (passage.most_uses < MOST and bool(passage.costs))
    limits += ["only in your turn"] * passage.own_turn_only
    return [f"use this {' and '.join(limits)}"] if limits else []
