"""Gathering a card's sentences into abilities.

A sentence that does something belongs to the activated or triggered ability before it on its line, and
otherwise happens when the card is played. One that only says how things stand holds while the card is in play.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from parlour.games.pivot.engine.script import (
    MOST,
    Ability,
    Cards,
    Condition,
    Duration,
    Effect,
    How,
    Kind,
    Measure,
    Party,
    Trigger,
    Verb,
)
from parlour.games.pivot.language import nodes as tree
from parlour.games.pivot.language.activated import as_sources, set_costs
from parlour.games.pivot.language.clauses import Clauses
from parlour.games.pivot.language.conditions import was_done
from parlour.games.pivot.language.nodes import YOU, Gate, May, Node, Unreadable
from parlour.games.pivot.language.nouns import Leaf
from parlour.games.pivot.language.triggers import Triggers
from parlour.games.pivot.language.words import Vocabulary

ACTIVATED = ("activated", "limited")
OPENERS = (*ACTIVATED, "free", "triggered", "enters_pivoted", "enters_with_counters")
"""The sentences that begin an ability."""


@dataclass
class Passage:
    """The sentences of one ability."""

    kind: Kind
    sentences: list[str] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    costs: list[Node] = field(default_factory=list)
    trigger: Trigger | None = None
    last_sentence: int = 0  # Where in `nodes` it begins.
    most_uses: int = MOST
    own_turn_only: bool = False


class CardReader(Clauses, Triggers):
    """Takes a card's sentences one by one. The methods named for the grammar's sentences are the last called."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.when_played = self.current = Passage(Kind.ON_PLAY)
        self.passages = [self.when_played]
        self.after_rule = False

    def new_line(self) -> None:
        if self.current is not self.when_played:
            self.current = self.when_played
            self.forget()

    def forget(self) -> None:
        self.last_cards = self.last_cancelled = self.last_player = None
        self.awaited = 0

    def take(self, sentence: str, parsed: Any) -> None:
        self.sentence, self.last_goods, self.last_actor, self.last_holder = sentence, None, YOU, None
        self.in_costs = parsed.data in ACTIVATED
        if parsed.data in OPENERS:
            self.forget()
        if self.after_rule and parsed.data in ("instead", "otherwise"):
            raise Unreadable(f'"{parsed.data}" cannot follow a rule. Give each rule its own "as long as"')
        self.after_rule = False
        self.meaning_of(parsed)

    def activated(self, costs: list[Node], nodes: list[Node]) -> None:
        self.passages.append(Passage(Kind.ACTIVATED, costs=costs))
        self.current = self.passages[-1]
        for _, way in tree.ways_through(costs):
            set_costs(Ability(Kind.ACTIVATED, "", []), way)
        self.add(nodes)

    def limited(self, times: int, costs: list[Node], nodes: list[Node]) -> None:
        self.activated(costs, nodes)
        self.current.most_uses = times

    def free(self, times: int, nodes: list[Node]) -> None:
        self.limited(times, [], nodes)

    def triggered(self, trigger: Trigger, nodes: list[Node]) -> None:
        self.passages.append(Passage(Kind.TRIGGERED, trigger=trigger))
        self.current = self.passages[-1]
        self.add(nodes)

    def enters_pivoted(self, cards: Cards, pivoted: Leaf) -> None:
        self.triggered(self.on_entering(cards, None), [self.pivot(self.it())])
        self.new_line()

    def enters_with_counters(self, cards: Cards, number: Leaf) -> None:
        self.triggered(self.on_entering(cards, None), [self.add_counters(number, self.it(), None)])
        self.new_line()

    def instead(self, conditions: list[Condition], nodes: list[Node]) -> None:
        passage = self.current
        replaced = passage.nodes[passage.last_sentence :]
        if not replaced:
            raise Unreadable('"instead" must follow the sentence whose place it takes')
        del passage.nodes[passage.last_sentence :]
        self.add(nodes)
        passage.nodes[passage.last_sentence :] = [Gate(conditions, nodes, replaced)]

    def plain(self, nodes: list[Node]) -> None:
        rules = standing_rules(nodes)
        if asks_if_done(self.current.nodes, True) and asks_if_done(nodes, False) and len(nodes) == 1:
            assert isinstance(nodes[0], Gate)
            self.otherwise(nodes[0].nodes)  # "If you do, ... If you don't, ..." ask about the same thing.
        elif rules is None:
            self.add(nodes)
        else:
            self.note(nodes)
            self.passages.append(Passage(Kind.STANDING, [self.sentence], list(rules)))
            self.after_rule = True

    def otherwise(self, nodes: list[Node]) -> None:
        last = self.current.nodes[-1] if self.current.nodes else None
        if isinstance(last, May):
            self.add([Gate([was_done(False)], nodes)])
        elif isinstance(last, Gate) and not last.otherwise:
            self.add(nodes)
            del self.current.nodes[-len(nodes) :]
            self.current.last_sentence = len(self.current.nodes) - 1
            last.otherwise = nodes
        else:
            raise Unreadable('"otherwise" must follow a sentence with "if" or "may"')

    def limits(self, *limits: int | None) -> None:
        if self.current.kind is not Kind.ACTIVATED:
            raise Unreadable("this must follow an activated ability, on the same line")
        self.current.sentences.append(self.sentence)
        self.current.own_turn_only |= None in limits
        self.current.most_uses = min([self.current.most_uses, *filter(None, limits)])

    def times_a_turn(self, times: Leaf) -> int:
        return int(times.value)

    def own_turn(self) -> None:
        """The limit "only during your turn", which sets no number of uses."""

    def note(self, nodes: list[Node]) -> None:
        for effect in tree.effects_in(nodes):
            effect.text = f"{self.sentence}."
            effect.volatile = tree.is_volatile(effect)

    def add(self, nodes: list[Node]) -> None:
        self.note(nodes)
        for effect in tree.effects_in(nodes):
            check_one_shot(effect)
        if not self.current.nodes and (asks_if_done(nodes[:1], True) or asks_if_done(nodes[:1], False)):
            raise Unreadable("""nothing has been offered or done for "if you do" to ask about""")
        self.current.sentences.append(self.sentence)
        self.current.last_sentence = len(self.current.nodes)
        self.current.nodes += nodes
        tree.ways_through(self.current.nodes)

    def abilities(self) -> list[Ability]:
        return [ability for passage in self.passages if passage.nodes for ability in abilities_of(passage)]


def asks_if_done(nodes: list[Node], done: bool) -> bool:
    """Whether the last of these is an "if you do", or for False an "if you don't"."""
    gate = nodes[-1] if nodes else None
    if not isinstance(gate, Gate) or gate.otherwise:
        return False
    first, *others = tree.with_alternatives(gate.conditions)
    return not others and first.tally.measure is Measure.DONE and first.span.holds(int(done))


def check_one_shot(effect: Effect) -> None:
    cards = effect.cards
    if effect.verb is Verb.PIVOT and cards is None:
        raise Unreadable('say what to pivot. If this is the cost of an ability, write "Pivot:" with a colon')
    if effect.verb is Verb.STAY:
        raise Unreadable('"this card stays in play" must be a sentence of its own')
    if (
        effect.lasts
        and effect.verb is not Verb.CONTROL
        and cards is not None
        and cards.how is How.EACH
        and effect.duration is Duration.ALWAYS
    ):
        raise Unreadable('say how long this lasts, such as "until end of turn"')
    if effect.verb is Verb.COST and cards is not None and cards.how is How.THIS:
        raise Unreadable("what this card costs must be a sentence of its own, with no time")
    if effect.lasts and any(tally.measure is Measure.DONE for tally in tree.tallies_in(effect)):
        raise Unreadable('write "if" rather than "as long as" for that')


def standing_rules(nodes: list[Node]) -> list[Effect] | None:
    """The rules in a sentence that says only how things stand, with any "if" made part of each."""
    rules: list[Effect] = []
    for node in nodes:
        inner = standing_rules(node.nodes) if isinstance(node, Gate) else None
        if isinstance(node, Effect) and is_standing(node):
            rules.append(node)
        elif isinstance(node, Gate) and inner and all(rule.verb is not Verb.STAY for rule in inner):
            if not is_self_contained(tree.governing(Verb.IF, YOU, inner, node.conditions)[0]):
                return None
            for rule in inner:
                rule.conditions = rule.conditions + node.conditions
            rules += inner
        else:
            return None
    return rules


def is_standing(effect: Effect) -> bool:
    timeless = effect.duration in (Duration.ALWAYS, Duration.WHILE_IN_PLAY) or effect.verb is Verb.STAY
    return effect.lasts and effect.verb is not Verb.CONTROL and timeless and is_self_contained(effect)


def is_self_contained(effect: Effect) -> bool:
    """Whether an effect refers to nothing that was chosen or done earlier."""
    return (
        all(cards.how in (How.THIS, How.EACH, How.AFFECTED) for cards in tree.cards_in(effect))
        and all(who.party in (Party.YOU, Party.OPPONENT, Party.PLAYER) for who in tree.players_in(effect))
        and all(tally.measure is not Measure.DONE for tally in tree.tallies_in(effect))
    )


def abilities_of(passage: Passage) -> Iterator[Ability]:
    """One for each way to pay its cost, of which there is usually just one."""
    text = " ".join(f"{sentence}." for sentence in passage.sentences)
    ways = tree.ways_through(passage.costs)
    if len(ways) > 1 and passage.most_uses < MOST:
        raise Unreadable("an ability with a choice of costs cannot also be limited to so many times a turn.")
    for labels, costs in ways:
        wording = f"{text} ({'; '.join(labels)})" if labels else text
        ability = Ability(passage.kind, wording, tree.scripts_of(passage.nodes))
        ability.trigger = passage.trigger
        ability.most_uses, ability.own_turn_only = passage.most_uses, passage.own_turn_only
        set_costs(ability, costs)
        yield from as_sources(ability)
