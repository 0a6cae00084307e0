"""Sorts what a card does by what it gives: cards, symbols, points, or harm to a rival.

The factors turn an effect's `usual_value` into what it was found to bring in games between bots.
"""

from enum import Enum
from typing import Final

from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.amounts import CountersOn, Lots, Times
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.card_profile import NO_LIMIT, Profile
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.script import CLASH, ENTERS, ENVIRONMENT, PLAYED, How, Zone
from parlour.games.pivot.engine.values import CARD, SYMBOL, THING, is_about_itself, side_of
from parlour.games.pivot.engine.verbs.flow import If
from parlour.games.pivot.engine.verbs.goods import Gain
from parlour.games.pivot.engine.verbs.hands import Draw
from parlour.games.pivot.engine.verbs.in_play import AddCounters, Move, Unpivot
from parlour.games.pivot.engine.verbs.libraries import Fetch
from parlour.games.pivot.engine.verbs.rules import Control, Cost, Worth

# For what a card does each turn.
TRIGGERED_DRAWS: Final = 1.62
ACTIVATED_DRAWS: Final = 0.82
DEAR: Final = 0.21  # The least that is left of an ability after its costs, which spare symbols may pay.
ACTIVATED_SYMBOLS: Final = 0.93
DISCOUNTS: Final = 2.32
GROWTH: Final = 0.97
SELF_SCORING: Final = 3.53
STANDING: Final = 1.17
OTHER_ABILITIES: Final = 0.16  # For one that competes with paying, and for counters that do not score.
DRAWBACKS: Final = 0.9  # For those, and for whatever is of no known kind.
UNTIL_REPLACED: Final = 0.42  # For an environment.
# For a trigger, by what it waits for.
ON_OWN_PLAY: Final = 4.35
ON_A_RIVALS_DEED: Final = 1.19
ON_A_RIVALS_TRAIT: Final = 0.2
ON_A_CONDITION: Final = 0.93
# For what a card in hand would do.
HELD_DRAWS: Final = 0.65
HELD_FETCH: Final = 1.3
HELD_RETURN: Final = 0.43
HELD_SYMBOLS: Final = 0.1
HELD_ANSWER: Final = 1.2  # For a clash card that removes another,
HELD_HARM: Final = 2.01  # and for a card that does so as it arrives.
HELD_BOUNCE: Final = 1.09
HELD_BURST: Final = 0.64
HELD_OTHER: Final = 0.61
# In victory points, where nothing is known of the player's hand and income.
A_DRAW: Final = 0.3
A_SYMBOL: Final = 0.19


class Gives(Enum):
    DRAWS = "draws"
    CHOSEN_CARDS = "chosen cards"
    OLD_CARDS = "old cards"
    SYMBOLS = "symbols"
    COUNTERS = "counters"
    REMOVAL = "removal"
    DELAY = "delay"
    BRIEF_POINTS = "brief points"
    OTHER = "other"


def gives(effect: Effect) -> Gives:
    if isinstance(effect, Draw):
        return Gives.DRAWS
    if isinstance(effect, Fetch) and effect.to is Zone.HAND:
        return Gives.OLD_CARDS if effect.objects().zone is Zone.REMOVED else Gives.CHOSEN_CARDS
    if isinstance(effect, Gain | Unpivot | Cost):
        return Gives.SYMBOLS
    if isinstance(effect, AddCounters):
        return Gives.COUNTERS
    if isinstance(effect, Move):
        return Gives.DELAY if effect.to is Zone.HAND else Gives.REMOVAL
    if isinstance(effect, Control | Worth) and effect.is_brief():
        return Gives.BRIEF_POINTS
    return Gives.REMOVAL if isinstance(effect, Control) else Gives.OTHER


def mainly_gives(ability: Ability) -> Gives:
    kind, most = Gives.OTHER, 0.0
    for script in ability.scripts:
        for effect in script.effects:
            if effect.usual_value() > most:
                kind, most = gives(effect), effect.usual_value()
    return kind


def counter_limit(ability: Ability) -> float:
    """How many counters stop an ability that asks about them."""
    for script in ability.scripts:
        for effect in script.effects:
            for condition in effect.conditions if isinstance(effect, If) else []:
                if isinstance(condition.tally, CountersOn):
                    return min(NO_LIMIT, condition.span.high + 1.0)
    return NO_LIMIT


def points_a_counter(effect: Effect) -> int:
    """For a rule on a card's worth, what each counter adds. 0 if it does not count them."""
    amount = effect.amount
    if not isinstance(amount, Times):
        return 0
    counted = amount.each.whole if isinstance(amount.each, Lots) else amount.each
    return amount.count if isinstance(counted, CountersOn) else 0


def add_activated(profile: Profile, card: Card, ability: Ability, value: float, premium: float) -> None:
    kind, value = mainly_gives(ability), value * premium
    if kind is Gives.DRAWS:
        profile.draws += ACTIVATED_DRAWS * max(value, DEAR * ability.usual_value) / CARD
    elif kind is Gives.SYMBOLS:
        uses = 1.0 if ability.pivots or ability.own_costs else 3.0
        profile.symbols += max(
            0.0, ACTIVATED_SYMBOLS * uses * value / SYMBOL - ability.pivots * card.most_given
        )
    elif ability.pivots and card.gives:
        profile.points += OTHER_ABILITIES * value
    else:
        profile.points += DRAWBACKS * max(value, DEAR * ability.usual_value * premium)


def add_triggered(profile: Profile, ability: Ability, value: float, premium: float) -> None:
    """`premium` is how much more than usual a counter is worth on its card."""
    kind, trigger = mainly_gives(ability), ability.trigger
    assert trigger is not None
    if value <= 0:
        profile.points += DRAWBACKS * value
        return
    if side_of(trigger.who) < 0:
        value *= (
            ON_A_RIVALS_TRAIT
            if trigger.cards is not None and trigger.cards.filter.traits
            else ON_A_RIVALS_DEED
        )
    elif trigger.event & (PLAYED | ENTERS):
        value *= ON_OWN_PLAY  # Its deck was built for it.
    elif counter_limit(ability) == NO_LIMIT and any(isinstance(effect, If) for effect in ability.effects()):
        value *= ON_A_CONDITION
    if kind is Gives.DRAWS:
        profile.draws += TRIGGERED_DRAWS * value / CARD
    elif kind is Gives.SYMBOLS:
        profile.symbols += value / SYMBOL
    elif kind is Gives.COUNTERS and premium != 1.0:
        profile.growth += GROWTH * value * premium
        profile.most_growth = counter_limit(ability)
    else:
        profile.points += value * (OTHER_ABILITIES if kind is Gives.COUNTERS else DRAWBACKS)


def add_standing(profile: Profile, card: Card) -> None:
    for ability in card.standing:
        for effect in ability.rules:
            if effect in card.discounts:
                continue
            value = effect.promise()
            if isinstance(effect, Cost):
                profile.symbols += DISCOUNTS * value / SYMBOL
            elif not (isinstance(effect, Worth) and effect.objects().how is How.THIS):
                profile.points += value * (STANDING if value > 0 else DRAWBACKS)
            elif not profile.growth and not points_a_counter(effect):
                profile.points += SELF_SCORING * value
                profile.scoring.append(effect)


def add_once(profile: Profile, card: Card, ability: Ability) -> None:
    """Shares out an ability's value among those of its effects that do some good."""
    effects = [effect for effect in ability.effects() if effect.usual_value() > 0]
    whole = sum([effect.usual_value() for effect in effects], 0.0)
    for effect in effects:
        add_effect(profile, card, gives(effect), max(0.0, ability.usual_value) * effect.usual_value() / whole)


def add_effect(profile: Profile, card: Card, kind: Gives, value: float) -> None:
    if kind is Gives.BRIEF_POINTS:
        profile.finish = HELD_BURST * THING
    elif kind is Gives.REMOVAL or kind is Gives.DELAY:
        value = max(value, THING) if kind is Gives.REMOVAL else value * HELD_BOUNCE
        profile.answer += value * (HELD_ANSWER if card.type == CLASH else HELD_HARM)
    elif kind is Gives.DRAWS:
        profile.brings += HELD_DRAWS * value / CARD
    elif kind is Gives.CHOSEN_CARDS or kind is Gives.OLD_CARDS:
        profile.worth += value * (HELD_FETCH if kind is Gives.CHOSEN_CARDS else HELD_RETURN)
    else:
        profile.worth += value * (HELD_SYMBOLS if kind is Gives.SYMBOLS else HELD_OTHER)


def finish(profile: Profile, card: Card) -> None:
    """Adds what a card's rules bring, and what it does as it is played."""
    add_standing(profile, card)
    profile.worth += card.points
    add_once(profile, card, card.on_play)
    for ability in card.triggered:
        if is_about_itself(ability, PLAYED | ENTERS):
            add_once(profile, card, ability)
    if card.type == ENVIRONMENT:
        profile.points *= UNTIL_REPLACED
        profile.draws *= UNTIL_REPLACED
    profile.engine = profile.points + A_DRAW * profile.draws + A_SYMBOL * profile.symbols
    given = 0
    for ability in card.activated:
        for goods in ability.gives:
            given = max(given, goods.count)
    profile.engine += A_SYMBOL * max(given, card.most_given)
