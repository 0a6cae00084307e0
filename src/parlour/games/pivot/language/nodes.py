"""A sentence's clauses as a tree, and its flattening into the scripts that the engine runs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from parlour.games.pivot.engine.ability import Script
from parlour.games.pivot.engine.amounts import Times
from parlour.games.pivot.engine.effect import Amount, Condition, Effect, Number
from parlour.games.pivot.engine.numbering import MOST_OPTIONS
from parlour.games.pivot.engine.script import (
    ACTOR,
    YOU,
    Cards,
    Duration,
    Filter,
    Goods,
    How,
    Part,
    Party,
    Trigger,
    Who,
)
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.flow import Choice, Else, Governor, If, Offer, Option
from parlour.games.pivot.engine.verbs.later import Later
from parlour.games.pivot.language.parts import parts_in


class Unreadable(ValueError):
    """Text that is not in the card language, or that is but asks for something that cannot be."""


@dataclass
class May:
    NAME = "offer"

    who: Who = YOU
    nodes: "list[Node]" = field(default_factory=list)


@dataclass
class Gate:
    NAME = "gate"

    conditions: list[Condition] = field(default_factory=list)
    nodes: "list[Node]" = field(default_factory=list)
    otherwise: "list[Node]" = field(default_factory=list)


@dataclass
class Either:
    """With no `chooser`, its options are the modes of its ability, which are settled as that is played."""

    NAME = "either"

    options: "list[tuple[str, list[Node]]]" = field(default_factory=list)
    chooser: Who | None = None


@dataclass
class Several:
    """What one verb does to each of its objects, as in "pivot target product and target character"."""

    NAME = "several"

    nodes: "list[Node]" = field(default_factory=list)


@dataclass
class Delay:
    """What is left for later. The fields are those of `Later`. It is `leading` if the time was said first."""

    NAME = "delay"

    trigger: Trigger = field(default_factory=Trigger)
    next_turn: bool = False
    once: bool = True
    duration: Duration = Duration.ALWAYS
    leading: bool = True
    skips: int = 0
    nodes: "list[Node]" = field(default_factory=list)


Node: TypeAlias = Effect | May | Gate | Either | Several | Delay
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


def targets_in(effects: list[Effect]) -> list[Cards]:
    return targets_among(parts_in(*effects))


def targets_among(parts: list[Part]) -> list[Cards]:
    """The clauses that target, in the order written."""
    targets = {part.clause: part for part in parts if isinstance(part, Cards) and part.how is How.TARGET}
    return [targets[clause] for clause in sorted(targets)]


def hand_over(effect: Effect, actor: Who) -> None:
    """Within a player's own action, "they" is that very player, even where each player acts."""
    for part in parts_in(effect):
        if getattr(part, "whose", None) is actor:
            part.whose = ACTOR  # type: ignore[attr-defined]


def is_volatile(rule: Rule) -> bool:
    """Whether a rule depends on more than which cards are in play, who has them, and their counters."""
    return any(
        (isinstance(part, Filter) and (part.pivoted or part.unpivoted))
        or (isinstance(part, Amount) and part.is_volatile())
        for part in parts_in(rule)
    )


def governing(
    head: Governor | Later, who: Who, effects: list[Effect], conditions: list[Condition]
) -> list[Effect]:
    head.who = who
    head.span = len(effects)
    head.conditions = conditions
    head.text = effects[0].text
    return [head, *effects]


def ways_through(nodes: list[Node]) -> list[Way]:
    ways: list[Way] = [([], [])]
    for node in nodes:
        if isinstance(node, Effect):
            for _, done in ways:
                done.append(node)
            continue
        ways = [(labels + more, done + rest) for labels, done in ways for more, rest in ways_of(node)]
        if len(ways) > MOST_OPTIONS:
            raise Unreadable(f"its choices combine in over {MOST_OPTIONS} ways, which is the limit")
    return ways


def ways_of(node: May | Gate | Either | Several | Delay) -> list[Way]:
    if isinstance(node, Either) and node.chooser:
        return [([], choice_of(node, node.chooser))]
    if isinstance(node, Either):
        return [([label, *more], rest) for label, nodes in node.options for more, rest in ways_through(nodes)]
    ways = ways_through(node.nodes)
    if isinstance(node, Several):
        return ways
    if isinstance(node, May):
        return [(labels, governing(Offer(), node.who, effects, [])) for labels, effects in ways]
    if isinstance(node, Delay):
        return [(labels, governing(later_of(node), YOU, effects, [])) for labels, effects in ways]
    if not node.otherwise:
        return [(labels, governing(If(), YOU, effects, node.conditions)) for labels, effects in ways]
    both = []
    for labels, effects in ways:
        for more, rest in ways_through(node.otherwise):
            jump, *other = governing(Else(), YOU, rest, [])
            both.append((labels + more, governing(If(), YOU, [*effects, jump], node.conditions) + other))
    return both


def later_of(delay: Delay) -> Later:
    later = Later(delay.trigger, delay.once, delay.next_turn)
    later.duration, later.skips = delay.duration, delay.skips
    return later


def open_delay(nodes: list[Node]) -> Delay | None:
    """The delay that these end with, if the sentences after it would be part of it."""
    last = nodes[-1] if nodes else None
    if isinstance(last, Gate):
        return open_delay(last.otherwise or last.nodes)
    return last if isinstance(last, Delay) and last.leading else None


def choice_of(either: Either, chooser: Who) -> list[Effect]:
    """A choice that is a mode elsewhere is, within an option, as many further options."""
    options: list[Effect] = []
    ways = ways_of(Either(either.options))
    if len(ways) > MOST_OPTIONS:
        raise Unreadable(f"a choice can have {MOST_OPTIONS} options")
    for labels, effects in ways:
        option = governing(Option(), YOU, effects, [])
        option[0].text = label_of(labels)
        options += option
    return governing(Choice(), chooser, options, [])


def eithers_in(nodes: list[Node]) -> Iterator[Either]:
    for node in nodes:
        if isinstance(node, Either):
            yield node
        elif not isinstance(node, Effect):
            yield from eithers_in(node.nodes + (node.otherwise if isinstance(node, Gate) else []))


def settle_modes(nodes: list[Node]) -> None:
    """Where modes would combine in too many ways, the choices without targets wait until they are carried out."""
    if all(isinstance(node, Effect) for node in nodes):
        return
    try:
        ways_through(nodes)
    except Unreadable:
        for either in eithers_in(nodes):
            if not either.chooser and not targets_in(list(effects_in([either]))):
                either.chooser = YOU
        ways_through(nodes)


def label_of(labels: list[str]) -> str:
    label = "; ".join(dict.fromkeys(labels))
    return label[:1].upper() + label[1:]


def scripts_of(nodes: list[Node]) -> list[Script]:
    return [script_of(label_of(labels), effects) for labels, effects in ways_through(nodes)]


def script_of(label: str, effects: list[Effect]) -> Script:
    parts = parts_in(*effects)
    script = Script(label, effects, targets_among(parts))
    if ranked_among(parts):
        script.ranked = [ranked_among(parts_in(effect)) for effect in effects]
    return script


def ranked_among(parts: list[Part]) -> list[Who]:
    return [part for part in parts if isinstance(part, Who) and part.party is Party.SUCH]


def merged(goods: list[Goods]) -> list[Goods]:
    counts: dict[int, int] = {}
    for each in goods:
        counts[each.symbol] = counts.get(each.symbol, 0) + each.count
    return [Goods(symbol, count) for symbol, count in counts.items()]


def with_per(count: int, per: Amount | None) -> Amount:
    return Number(count) if per is None else Times(count, per)


def is_fixed(effect: Effect) -> bool:
    return isinstance(effect.amount, Number)
