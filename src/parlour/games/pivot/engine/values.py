"""What the bots make of a card before any game, from its effects alone. All values are in victory points."""

from typing import Final

from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.script import (
    ENTERS,
    LEAVES,
    PLAYED,
    TURN_ENDS,
    TURN_STARTS,
    Ability,
    Cards,
    Duration,
    Effect,
    How,
    Measure,
    Party,
    Verb,
    Who,
    Zone,
)

CARD: Final = 0.8  # One in a hand.
SYMBOL: Final = 0.3
THING: Final = 2.0  # A card in play of which nothing else is known.
COUNTER: Final = 0.5
GLIMPSE: Final = 0.1
USUAL_TALLY: Final = 2.0
USUAL_MOST: Final = 4


def side_of(who: Who | None) -> float:
    """1 for the card's own player, -1 for opponents, and little where all fare alike."""
    if who is None or who.party is Party.PLAYER:
        return 0.2
    if who.party is Party.TARGET and who.cards is not None:
        return side_of(who.cards.filter.whose)
    return 1.0 if who.party is Party.YOU or who.party is Party.ACTOR else -1.0


def aimed(cards: Cards, benefit: float) -> float:
    """What an effect on some cards is worth to its player, given its benefit to each card's controller."""
    whose = cards.filter.whose
    if cards.how is How.THIS:
        return benefit
    if cards.how is How.EACH:
        return benefit * side_of(whose) * USUAL_TALLY
    each = abs(benefit) if whose is None else benefit * side_of(whose)
    return each * min(cards.count, USUAL_MOST)


def benefit_of(effect: Effect, count: float) -> float:
    """What an effect on one card in play gives that card's controller."""
    verb = effect.verb
    if verb is Verb.MOVE:
        return -THING if effect.to is not Zone.HAND else CARD - THING
    if verb is Verb.CONTROL:
        return -2 * THING if effect.duration is Duration.ALWAYS else -SYMBOL
    if verb is Verb.WORTH:
        return count * (1.0 if effect.duration is Duration.ALWAYS else 0.1)
    if verb is Verb.ADD_COUNTERS or verb is Verb.REMOVE_COUNTERS:
        return COUNTER * (count if verb is Verb.ADD_COUNTERS else -count)
    if verb is Verb.COST:
        return -SYMBOL * count * total_of(effect.goods) / USUAL_TALLY
    if verb is Verb.UNPIVOT or verb is Verb.EXTRA_PLAY or verb is Verb.SHIELD:
        return SYMBOL if verb is Verb.UNPIVOT else SYMBOL / 4
    return -SYMBOL / 2 if verb is not Verb.STAY else 0.0


def effect_value(effect: Effect) -> float:
    verb, cards = effect.verb, effect.cards
    count = max(-USUAL_MOST, min(USUAL_MOST, effect.count)) * (1.0 if effect.per is None else USUAL_TALLY)
    side = side_of(effect.who)
    if verb is Verb.DRAW:
        return CARD * count * side
    if verb is Verb.DISCARD or verb is Verb.DISCARD_AT_RANDOM:
        return -CARD * count * side * (0.6 if verb is Verb.DISCARD else 1.0)
    if verb is Verb.GAIN or verb is Verb.PAY:
        return SYMBOL * total_of(effect.goods) * count * (side if verb is Verb.GAIN else -side)
    if verb is Verb.MILL:
        return -GLIMPSE * count * side
    if verb is Verb.CANCEL:
        return CARD
    if cards is None:
        return GLIMPSE if effect.whose is not None else 0.0
    if verb is Verb.FETCH:
        return (THING if effect.to is Zone.PLAY else CARD) * min(cards.count, USUAL_MOST) * side
    return aimed(cards, benefit_of(effect, count))


def ability_value(ability: Ability) -> float:
    best = -THING * USUAL_MOST
    for script in ability.scripts:
        total, doubtful = 0.0, 0
        for at, effect in enumerate(script.effects):
            if effect.verb is Verb.IF or effect.verb is Verb.ELSE:
                doubtful = max(doubtful, at + 1 + effect.span)
            elif effect.verb is not Verb.MAY:
                total += effect_value(effect) * (0.6 if at < doubtful else 1.0)
        best = max(best, total)
    return best


def activation_value(ability: Ability) -> float:
    """What an activated ability is worth each turn. Symbols are often left over, so they count as cheap."""
    value = ability_value(ability) - SYMBOL * total_of(ability.price) / 2
    for cost in ability.demands:
        value -= THING if cost.verb is Verb.MOVE else SYMBOL / 2
    if ability.discards is not None:
        value += effect_value(ability.discards)
    value -= CARD * min(USUAL_MOST, ability.random_discards)
    for cost in ability.own_costs:
        value = value / 8 if cost.verb is Verb.MOVE else value + effect_value(cost)
    return max(0.0, value * 0.7)


def is_about_itself(ability: Ability, events: int) -> bool:
    trigger = ability.trigger
    if trigger is None or not trigger.event & events:
        return False
    return trigger.cards is not None and trigger.cards.how is How.THIS


def times_a_turn(ability: Ability) -> float:
    """How often a trigger may be expected. What a card does as it arrives is judged then."""
    if is_about_itself(ability, PLAYED | ENTERS):
        return 0.0
    if is_about_itself(ability, LEAVES):
        return 0.05
    assert ability.trigger is not None
    return 1.0 if ability.trigger.event & (TURN_STARTS | TURN_ENDS) else 0.5


def counter_premium(card: Card) -> float:
    """How much more than usual a counter is worth on a card that scores for its own."""
    for ability in card.standing:
        for effect in ability.scripts[0].effects:
            if (
                effect.verb is Verb.WORTH
                and effect.per is not None
                and effect.per.measure is Measure.COUNTERS
            ):
                return max(0.0, effect.count / COUNTER)
    return 1.0


def promise_of(card: Card) -> float:
    """What a card's abilities bring for each turn that it is in play."""
    pivoting = SYMBOL * card.most_given + 0.02 * len(card.sources)
    total = 0.0
    for ability in card.activated:
        if ability.pivots:
            pivoting = max(pivoting, activation_value(ability)) + 0.02
        else:
            total += activation_value(ability)
    for ability in card.triggered:
        total += ability_value(ability) * times_a_turn(ability)
    for ability in card.standing:
        for effect in ability.scripts[0].effects:
            if effect not in card.discounts:
                total += effect_value(effect) * (0.05 if effect.verb is Verb.WORTH else 1.0)
    return (total + pivoting) * counter_premium(card)


def impact_of(card: Card) -> float:
    """What a card does as it is played."""
    total = ability_value(card.on_play)
    for ability in card.triggered:
        if is_about_itself(ability, PLAYED | ENTERS):
            total += ability_value(ability)
    return total
