"""Activated abilities: what they cost, and which of them only give talents or resources."""

from parlour.games.pivot.engine.ability import Ability, Kind, Script
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.script import MOST, YOU, How, Zone
from parlour.games.pivot.engine.verbs.earmarks import Earmark
from parlour.games.pivot.engine.verbs.from_piles import Emerge, FromItsPile
from parlour.games.pivot.engine.verbs.goods import Gain, Pay
from parlour.games.pivot.engine.verbs.hands import Discard, DiscardAtRandom
from parlour.games.pivot.engine.verbs.in_play import Marking, Move, Pivot, RemoveCounters
from parlour.games.pivot.language.nodes import Unreadable, is_fixed, merged

MOST_DEMANDS = 5
COSTS = 'a cost can pivot, remove or return your own cards, change their counters, "pay" or "discard"'
ON_CARDS = (Pivot, Move, Marking, Emerge)


def set_costs(ability: Ability, costs: list[Effect]) -> None:
    for cost in costs:
        if cost.governed() or cost.who is not YOU or not is_fixed(cost):
            raise Unreadable(COSTS)
        cost.text = ability.text.partition(":")[0].removesuffix(".")
        cards, count = cost.cards, cost.amount.printed()
        if isinstance(cost, Pay):
            ability.price = merged(ability.price + cost.goods)
        elif isinstance(cost, Pivot) and cost.objects().how is How.THIS:
            ability.pivots = True
        elif isinstance(cost, DiscardAtRandom) and not ability.random_discards:
            ability.random_discards = count
        elif cards is None or cards.up_to or cards.filter.whose not in (None, YOU) or is_unbounded(cost):
            raise Unreadable(f"{COSTS}, and says just how many")
        elif isinstance(cost, Discard) and ability.discards is None:
            ability.discards = cost
        elif isinstance(cost, ON_CARDS) and cards.how is How.THIS:
            ability.own_costs = sorted([*ability.own_costs, cost], key=lambda each: isinstance(each, Move))
            ability.own_counters += cost.fewest() if isinstance(cost, RemoveCounters) else 0
        elif (
            isinstance(cost, ON_CARDS)
            and cards.how is How.CHOSEN
            and len(ability.demands) + cards.count <= MOST_DEMANDS
        ):
            ability.demands = ability.demands + [cost] * cards.count
        else:
            raise Unreadable(f"{COSTS}. It has no targets, and takes {MOST_DEMANDS} cards in play at most")
    if ability.discards and ability.random_discards:
        raise Unreadable("a cost discards either by choice or at random")


def set_zone(ability: Ability, costs: list[Effect]) -> None:
    """An ability that first of all takes its card from a pile is activated in that pile (P55)."""
    effects = costs + ability.effects()
    if not any(isinstance(effect, FromItsPile) for effect in effects):
        return
    first = next(
        effect for effect in effects if effect.cards and effect.cards.how is How.THIS and not effect.awaits()
    )
    in_play = ability.pivots or not all(isinstance(cost, Emerge) for cost in ability.own_costs)
    if not isinstance(first, FromItsPile) or in_play or ability.shared:
        raise Unreadable("an ability is used either in play or from a pile of your own, not both.")
    if ability.each_game or (ability.random_discards and first.zone is Zone.HAND):
        raise Unreadable("an ability in a pile has no limit for the game, nor in a hand a random cost.")
    ability.zone = first.zone


def is_unbounded(cost: Effect) -> bool:
    return cost.amount.printed() == MOST and not isinstance(cost, RemoveCounters)


def as_sources(ability: Ability) -> list[Ability]:
    """Makes "Pivot: Gain 1 Metal or 1 Energy" two abilities, so that either can pay at once."""
    effects = [effect for script in ability.scripts for effect in script.effects]
    if ability.kind is not Kind.ACTIVATED:
        return [ability]
    ability.only_gains = all(isinstance(effect, Gain | Earmark) and effect.who is YOU for effect in effects)
    other_costs = (
        ability.price or ability.own_costs or ability.demands or ability.discards or ability.random_discards
    )
    limited = ability.most_uses < MOST or ability.own_turn_only or ability.conditions or ability.shared
    if (
        not (ability.pivots and ability.only_gains)
        or other_costs
        or limited
        or not all(isinstance(effect, Gain) and is_fixed(effect) for effect in effects)
    ):
        return [ability]
    if len(ability.scripts) == 1:
        return [source(ability.scripts[0], ability.text)]
    return [source(script, f"Pivot: {script.label}.") for script in ability.scripts]


def source(script: Script, text: str) -> Ability:
    """An ability that is only "Pivot: Gain" so much."""
    ability = Ability(Kind.ACTIVATED, text, [Script("", script.effects, [])])
    ability.pivots = ability.only_gains = True
    gives = merged([goods for effect in script.effects if isinstance(effect, Gain) for goods in effect.goods])
    ability.gives = [goods for goods in gives if goods.count]
    return ability
