"""An ability as its sentences built it, and as the engine runs it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from parlour.games.pivot.engine.ability import Ability, Kind
from parlour.games.pivot.engine.effect import Condition
from parlour.games.pivot.engine.script import MOST, Trigger
from parlour.games.pivot.engine.verbs.altering import Grant
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.later import Proceed
from parlour.games.pivot.language.activated import as_sources, set_costs, set_zone
from parlour.games.pivot.language.conditions import was_done
from parlour.games.pivot.language.nodes import (
    Gate,
    Node,
    Unreadable,
    effects_in,
    is_volatile,
    scripts_of,
    ways_through,
)
from parlour.games.pivot.language.quotations import stopped


@dataclass
class Passage:
    """The sentences of one ability. It is what a pack stores, and what a reading is printed from."""

    NAME = "ability"

    kind: Kind = Kind.ON_PLAY
    sentences: list[str] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    costs: list[Node] = field(default_factory=list)
    trigger: Trigger | None = None
    most_uses: int = MOST
    own_turn_only: bool = False
    conditions: list[Condition] = field(default_factory=list)
    shared: bool = False
    each_game: bool = False
    by_name: bool = False


def abilities_of(passage: Passage) -> Iterator[Ability]:
    """One for each way to pay its cost, of which there is usually just one."""
    text = " ".join(map(stopped, passage.sentences))
    ways = ways_through(passage.costs)
    if len(ways) > 1 and passage.most_uses < MOST:
        raise Unreadable("an ability with a choice of costs cannot also be limited to so many times a turn.")
    for rule in effects_in(passage.nodes):
        if isinstance(rule, Rule):
            rule.volatile = is_volatile(rule)
        if isinstance(rule, Grant) and not rule.lent:
            rule.lent = abilities_in(rule.quoted)
    for labels, costs in ways:
        wording = f"{text} ({'; '.join(labels)})" if labels else text
        ability = Ability(passage.kind, wording, scripts_of(passage.nodes))
        if passage.kind is Kind.REPLACING and asks_anybody(ability):
            ability.asks = True
            ability.scripts = scripts_of([*passage.nodes, Gate([was_done(False)], [Proceed()])])
        ability.by_name = passage.by_name
        ability.trigger, ability.conditions = passage.trigger, passage.conditions
        ability.most_uses, ability.own_turn_only = passage.most_uses, passage.own_turn_only
        ability.shared, ability.each_game = passage.shared, passage.each_game
        if passage.kind is Kind.STANDING:
            ability.rules = [rule for rule in ability.scripts[0].effects if isinstance(rule, Rule)]
        set_costs(ability, costs)
        if passage.kind is Kind.ACTIVATED:
            set_zone(ability, costs)
        yield from as_sources(ability)


def asks_anybody(ability: Ability) -> bool:
    first, *others = ability.scripts
    return bool(others or first.targets) or any(effect.asks_a_player() for effect in first.effects)


def abilities_in(passages: list[Passage]) -> list[Ability]:
    return [ability for passage in passages for ability in abilities_of(passage)]
