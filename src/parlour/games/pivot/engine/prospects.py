"""What the bots make of a card before any game, from its effects alone. All values are in victory points."""

from parlour.games.pivot.engine import profiling
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.card_profile import Profile
from parlour.games.pivot.engine.effect import USUAL_MOST
from parlour.games.pivot.engine.script import (
    DESTROYED,
    DRAWS,
    ENTERS,
    LEAVES,
    PLAYED,
    SCORES,
    TURN_ENDS,
    TURN_STARTS,
    UNPIVOTED,
    How,
)
from parlour.games.pivot.engine.values import CARD, COUNTER, GLIMPSE, SYMBOL, THING, is_about_itself, side_of
from parlour.games.pivot.engine.verbs.flow import Choice, Else, If


def ability_value(ability: Ability) -> float:
    best = -THING * USUAL_MOST
    for script in ability.scripts:
        total, doubtful = 0.0, 0
        for at, effect in enumerate(script.effects):
            if isinstance(effect, If | Else | Choice):
                doubtful = max(doubtful, at + 1 + effect.span)
            else:
                total += effect.usual_value() * (0.6 if at < doubtful else 1.0)
        best = max(best, total)
    return best


def activation_value(ability: Ability) -> float:
    """What an activated ability is worth each turn. Symbols are often left over, so they count as cheap."""
    value = ability.usual_value - SYMBOL * total_of(ability.price) / 2
    for cost in ability.demands:
        value -= cost.usual_price()
    if ability.discards is not None:
        value += ability.discards.usual_value()
    value -= CARD * min(USUAL_MOST, ability.random_discards)
    for cost in ability.own_costs:
        value = cost.after_paying(value)
    return max(0.0, value * 0.7)


def times_a_turn(ability: Ability) -> float:
    """How often a trigger may be expected. What a card does as it arrives is judged then."""
    if is_about_itself(ability, PLAYED | ENTERS):
        return 0.0
    if is_about_itself(ability, LEAVES | DESTROYED):
        return 0.05
    assert ability.trigger is not None
    return 1.0 if ability.trigger.event & (TURN_STARTS | TURN_ENDS) else 0.5


def replacement_value(ability: Ability) -> float:
    """What it brings each turn: its effects, less those of what it replaces."""
    trigger = ability.trigger
    assert trigger is not None
    if trigger.event == DRAWS:
        return ability.usual_value - CARD * side_of(trigger.who)
    cards = trigger.cards
    side = 1.0 if cards is None or cards.how is How.THIS else side_of(cards.filter.whose)
    return GLIMPSE * side * (-1.0 if trigger.event == UNPIVOTED else 1.0)


def counter_premium(card: Card) -> float:
    """How much more than usual a counter is worth on a card that scores for its own."""
    for ability in card.standing:
        for effect in ability.rules:
            if effect.bit == SCORES and profiling.points_a_counter(effect):
                return max(0.0, profiling.points_a_counter(effect) / COUNTER)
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
        total += ability.usual_value * times_a_turn(ability)
    for ability in card.replacing:
        total += replacement_value(ability)
    for ability in card.standing:
        for effect in ability.rules:
            if effect not in card.discounts:
                total += effect.promise()
    return (total + pivoting) * counter_premium(card)


def impact_of(card: Card) -> float:
    """What a card does as it is played."""
    total = card.on_play.usual_value
    for ability in card.triggered:
        if is_about_itself(ability, PLAYED | ENTERS):
            total += ability.usual_value
    return total


def profile_of(card: Card) -> Profile:
    profile, premium = Profile(), counter_premium(card)
    for ability in card.activated:
        if not ability.gives:
            profiling.add_activated(profile, card, ability, activation_value(ability), premium)
    for ability in card.triggered:
        profiling.add_triggered(profile, ability, ability.usual_value * times_a_turn(ability), premium)
    for ability in card.replacing:
        profile.points += replacement_value(ability)
    profiling.finish(profile, card)
    return profile


def appraise(card: Card) -> None:
    for ability in card.abilities:
        ability.usual_value = ability_value(ability)
    card.promise, card.impact = promise_of(card), impact_of(card)
    card.profile = profile_of(card)
    card.legacy = sum(
        [each.usual_value for each in card.triggered if is_about_itself(each, LEAVES | DESTROYED)], 0.0
    )
    card.spends_counters = any(ability.own_counters > 0 for ability in card.activated)
