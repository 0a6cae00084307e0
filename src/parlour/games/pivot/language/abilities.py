"""Gathering a card's sentences into abilities.

A sentence that does something belongs to the activated or triggered ability before it on its line, and
otherwise happens when the card is played. One that only says how things stand holds while the card is in play.
"""

from dataclasses import dataclass, field
from typing import Any

from parlour.games.pivot.engine.script import (
    MOST,
    Ability,
    Duration,
    Effect,
    How,
    Kind,
    Measure,
    Party,
    Script,
    Trigger,
    Verb,
)
from parlour.games.pivot.language import nodes as tree
from parlour.games.pivot.language.clauses import Clauses, merged
from parlour.games.pivot.language.nodes import YOU, Gate, May, Node, Unreadable
from parlour.games.pivot.language.nouns import Leaf, was_done
from parlour.games.pivot.language.words import Vocabulary

MOST_DEMANDS = 5
COSTS = 'a cost can pivot, remove or return your own cards, change their counters, "pay" or "discard"'


@dataclass
class Passage:
    """The sentences of one ability."""

    kind: Kind
    sentences: list[str] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    costs: list[Node] = field(default_factory=list)
    trigger: Trigger | None = None
    most_uses: int = MOST
    own_turn_only: bool = False


class CardReader(Clauses):
    """Takes a card's sentences one by one. The methods named for the grammar's sentences are the last called."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.when_played = self.current = Passage(Kind.ON_PLAY)
        self.passages = [self.when_played]

    def new_line(self) -> None:
        if self.current is not self.when_played:
            self.current, self.last_cards, self.last_player = self.when_played, None, None

    def take(self, sentence: str, parsed: Any) -> None:
        self.sentence, self.last_goods, self.last_actor = sentence, None, YOU
        if parsed.data in ("activated", "triggered"):
            self.last_cards = self.last_player = None
        self.meaning_of(parsed)

    def activated(self, costs: list[Node], nodes: list[Node]) -> None:
        self.passages.append(Passage(Kind.ACTIVATED, costs=costs))
        self.current = self.passages[-1]
        set_costs(Ability(Kind.ACTIVATED, "", []), costs)
        self.add(nodes)

    def triggered(self, trigger: Trigger, nodes: list[Node]) -> None:
        self.passages.append(Passage(Kind.TRIGGERED, trigger=trigger))
        self.current = self.passages[-1]
        self.add(nodes)

    def plain(self, nodes: list[Node]) -> None:
        rules = standing_rules(nodes)
        if rules is None:
            self.add(nodes)
        else:
            self.note(nodes)
            self.passages.append(Passage(Kind.STANDING, [self.sentence], list(rules)))

    def otherwise(self, nodes: list[Node]) -> None:
        last = self.current.nodes[-1] if self.current.nodes else None
        if isinstance(last, May):
            self.add([Gate([was_done(False)], nodes)])
        elif isinstance(last, Gate) and not last.otherwise:
            self.add(nodes)
            del self.current.nodes[-len(nodes) :]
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
        """No number of times."""

    def note(self, nodes: list[Node]) -> None:
        for effect in tree.effects_in(nodes):
            effect.text = f"{self.sentence}."
            effect.restless = tree.is_restless(effect)

    def add(self, nodes: list[Node]) -> None:
        self.note(nodes)
        for effect in tree.effects_in(nodes):
            check_one_shot(effect)
        self.current.sentences.append(self.sentence)
        self.current.nodes += nodes
        tree.ways_through(self.current.nodes)

    def abilities(self) -> list[Ability]:
        return [ability for passage in self.passages if passage.nodes for ability in abilities_of(passage)]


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


def set_costs(ability: Ability, costs: list[Node]) -> None:
    for cost in costs:
        if not isinstance(cost, Effect) or cost.who is not YOU or cost.per is not None:
            raise Unreadable(COSTS)
        cards = cost.cards
        on_cards = cost.verb in (Verb.PIVOT, Verb.MOVE, Verb.ADD_COUNTERS, Verb.REMOVE_COUNTERS)
        if cost.verb is Verb.PAY:
            ability.price = merged(ability.price + cost.goods)
        elif cost.verb is Verb.PIVOT and (cards is None or cards.how is How.THIS):
            ability.pivots = True
        elif cards is None or cards.up_to or cards.filter.whose not in (None, YOU) or cost.count == MOST:
            raise Unreadable(f"{COSTS}, and says just how many")
        elif cost.verb is Verb.DISCARD and ability.discards is None:
            ability.discards = cost
        elif on_cards and cards.how is How.THIS:
            ability.own_costs = sorted([*ability.own_costs, cost], key=lambda each: each.verb is Verb.MOVE)
        elif on_cards and cards.how is How.CHOSEN and len(ability.demands) + cards.count <= MOST_DEMANDS:
            ability.demands = ability.demands + [cost] * cards.count
        else:
            raise Unreadable(f"{COSTS}. It has no targets, and takes {MOST_DEMANDS} cards in play at most")


def abilities_of(passage: Passage) -> list[Ability]:
    """One ability, except that "Pivot: Gain 1 Metal or 1 Energy" is two, so that either can pay at once."""
    scripts = tree.scripts_of(passage.nodes)
    ability = Ability(passage.kind, " ".join(f"{sentence}." for sentence in passage.sentences), scripts)
    ability.trigger = passage.trigger
    ability.most_uses, ability.own_turn_only = passage.most_uses, passage.own_turn_only
    set_costs(ability, passage.costs)
    for cost in tree.effects_in(passage.costs):
        cost.text = ability.text.partition(":")[0]
    effects = [effect for script in scripts for effect in script.effects]
    ability.only_gains = all(effect.verb is Verb.GAIN and effect.who is YOU for effect in effects)
    bare = (
        len(passage.costs) == 1 and ability.pivots and ability.most_uses == MOST and not ability.own_turn_only
    )
    if not (bare and ability.only_gains and all(effect.per is None for effect in effects)):
        return [ability]
    return [
        source(script, ability.text if len(scripts) == 1 else f"Pivot: {script.label}.") for script in scripts
    ]


def source(script: Script, text: str) -> Ability:
    """An ability that is only "Pivot: Gain" so much."""
    ability = Ability(Kind.ACTIVATED, text, [Script("", script.effects, [])])
    ability.pivots = ability.only_gains = True
    ability.gives = merged([goods for effect in script.effects for goods in effect.goods])
    return ability
