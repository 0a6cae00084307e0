"""A sentence's clauses as a tree, and its flattening into the scripts that the engine runs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from parlour.games.pivot.engine.numbering import MOST_OPTIONS
from parlour.games.pivot.engine.script import (
    Cards,
    Condition,
    Effect,
    Filter,
    Goods,
    How,
    Measure,
    Party,
    Script,
    Tally,
    Verb,
    Who,
    Zone,
)

YOU = Who(Party.YOU)
ACTOR = Who(Party.ACTOR)
EVERYONE = Who(Party.PLAYER, True)
OPPONENTS = Who(Party.OPPONENT, True)


class Unreadable(ValueError):
    """Text that is not in the card language, or that is but asks for something that cannot be."""


@dataclass
class May:
    who: Who
    nodes: "list[Node]"


@dataclass
class Gate:
    conditions: list[Condition]
    nodes: "list[Node]"
    otherwise: "list[Node]" = field(default_factory=list)


@dataclass
class Either:
    options: "list[tuple[str, list[Node]]]"


@dataclass
class Several:
    """What one verb does to each of its objects, as in "pivot target product and target character"."""

    nodes: "list[Node]"


Node: TypeAlias = Effect | May | Gate | Either | Several
Way: TypeAlias = tuple[list[str], list[Effect]]
"""One way through some nodes: the labels of the options taken, and the effects in order."""


def effects_in(nodes: list[Node]) -> Iterator[Effect]:
    for node in nodes:
        if isinstance(node, Effect):
            yield node
        elif isinstance(node, Either):
            for _, option in node.options:
                yield from effects_in(option)
        else:
            yield from effects_in(node.nodes + (node.otherwise if isinstance(node, Gate) else []))


def with_alternatives(conditions: list[Condition]) -> list[Condition]:
    return [each for condition in conditions for each in (condition, *condition.alternatives)]


def tallies_in(effect: Effect) -> list[Tally]:
    return [each.tally for each in with_alternatives(effect.conditions)] + (
        [effect.per] if effect.per else []
    )


def cards_in(effect: Effect) -> list[Cards]:
    return [cards for cards in (effect.cards, *(tally.cards for tally in tallies_in(effect))) if cards]


def filters_in(effect: Effect) -> list[Filter]:
    return [cards.filter for cards in cards_in(effect)] + [tally.filter for tally in tallies_in(effect)]


def players_in(effect: Effect) -> list[Who]:
    found = [effect.who, effect.whose, *(tally.whose for tally in tallies_in(effect))]
    found += [filter.whose for filter in filters_in(effect)]
    found += [who for each in with_alternatives(effect.conditions) for who in (each.who, each.rival)]
    return [who for who in found if who]


def targets_in(effects: list[Effect]) -> list[Cards]:
    """The clauses that target, in the order written."""
    mentioned = [cards for effect in effects for cards in cards_in(effect)]
    mentioned += [who.cards for effect in effects for who in players_in(effect) if who.cards]
    targets = {cards.clause: cards for cards in mentioned if cards.how is How.TARGET}
    return [targets[clause] for clause in sorted(targets)]


def hand_over(effect: Effect, actor: Who) -> None:
    """Within a player's own action, "they" is that very player, even where each player acts."""
    for part in [effect, *filters_in(effect), *tallies_in(effect)]:
        if part.whose is actor:  # type: ignore[attr-defined]
            part.whose = ACTOR  # type: ignore[attr-defined]


def is_volatile(effect: Effect) -> bool:
    """Whether a rule depends on more than which cards are in play, who has them, and their counters."""
    return any(filter.pivoted or filter.unpivoted for filter in filters_in(effect)) or any(
        tally.zone is not Zone.PLAY or tally.measure is Measure.ON_TURN for tally in tallies_in(effect)
    )


def governing(verb: Verb, who: Who, effects: list[Effect], conditions: list[Condition]) -> list[Effect]:
    head = Effect(verb, who)
    head.span = len(effects)
    head.conditions = conditions
    head.text = effects[0].text
    return [head, *effects]


def ways_through(nodes: list[Node]) -> list[Way]:
    ways: list[Way] = [([], [])]
    for node in nodes:
        ways = [(labels + more, done + rest) for labels, done in ways for more, rest in ways_of(node)]
        if len(ways) > MOST_OPTIONS:
            raise Unreadable(f"its choices combine in over {MOST_OPTIONS} ways, which is the limit")
    return ways


def ways_of(node: Node) -> list[Way]:
    if isinstance(node, Effect):
        return [([], [node])]
    if isinstance(node, Either):
        return [([label, *more], rest) for label, nodes in node.options for more, rest in ways_through(nodes)]
    ways = ways_through(node.nodes)
    if isinstance(node, Several):
        return ways
    if isinstance(node, May):
        return [(labels, governing(Verb.MAY, node.who, effects, [])) for labels, effects in ways]
    if not node.otherwise:
        return [(labels, governing(Verb.IF, YOU, effects, node.conditions)) for labels, effects in ways]
    both = []
    for labels, effects in ways:
        for more, rest in ways_through(node.otherwise):
            jump, *other = governing(Verb.ELSE, YOU, rest, [])
            both.append((labels + more, governing(Verb.IF, YOU, [*effects, jump], node.conditions) + other))
    return both


def scripts_of(nodes: list[Node]) -> list[Script]:
    scripts = []
    for labels, effects in ways_through(nodes):
        label = "; ".join(dict.fromkeys(labels))
        scripts.append(Script(label[:1].upper() + label[1:], effects, targets_in(effects)))
    return scripts


def merged(goods: list[Goods]) -> list[Goods]:
    counts: dict[int, int] = {}
    for each in goods:
        counts[each.symbol] = counts.get(each.symbol, 0) + each.count
    return [Goods(symbol, count) for symbol, count in counts.items()]
