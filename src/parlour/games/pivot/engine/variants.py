"""Cards in play that have lost their abilities, or gained abilities or traits (P38).

Such a card has a variant in the place of its print, so nothing else need ask whether it is altered.
"""

from typing import Final

from parlour.games.pivot.engine.ability import Ability, Kind
from parlour.games.pivot.engine.agenda import Lasting
from parlour.games.pivot.engine.box import USE_BITS, Box, Card, prices_itself
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ALTERS, STAYS, How
from parlour.games.pivot.engine.selectors import governs
from parlour.games.pivot.engine.triggers import listen_afresh

VARIANTS_KEPT: Final = 2000
# The order in which rules alter cards.
MADE_BLANKS: Final = 0
PRINTED_BLANKS: Final = 1
TRAITS: Final = 2
GIFTS: Final = 3


def variant(box: Box, number: int, blank: bool, traits: int, gained: list[Ability]) -> Card:
    printed = box.cards[number]
    if not blank and traits == printed.traits and not gained:
        return printed
    key = (number, blank, traits, tuple(gained))
    card = box.variants.get(key)
    if card is None:
        own = printed.abilities[: printed.talent_count()] if blank else printed.abilities
        card = Card(
            number,
            printed.name,
            printed.type,
            printed.cost,
            printed.points,
            traits,
            printed.talents,
            own + gained,
        )
        card.blank, card.gained = blank, gained
        appraise = box.pack.appraise
        if appraise is not None:
            appraise(card)
        if len(box.variants) >= VARIANTS_KEPT:
            box.variants.clear()
        box.variants[key] = card
    return card


def with_abilities(box: Box, card: Card, abilities: list[Ability]) -> Card:
    """A blank card gains none. Only a trigger can be gained twice, and none that is printed on the card."""
    if card.blank:
        return card
    gained, printed = card.gained.copy(), box.cards[card.number].abilities
    for ability in abilities:
        if ability not in printed and (ability.kind is Kind.TRIGGERED or ability not in gained):
            gained.append(ability)
    return variant(box, card.number, False, card.traits, gained[: box.pack.most_gained])


def alter_cards(position: Position) -> None:
    """Works out afresh what each card is, starting from its print, so the order of events does not matter."""
    things = [thing for player in position.players for thing in player.things]
    before = [thing.card for thing in things]
    for thing in things:
        thing.card = position.box.cards[thing.card.number]
    rules = [rule for rule in position.lasting if rule.effect.bit == ALTERS]
    position.counting = True
    for layer in (MADE_BLANKS, PRINTED_BLANKS, TRAITS, GIFTS):
        for rule in rules:
            if rule.effect.layer(rule) == layer:
                reached = things if rule.thing is None else [rule.thing]
                for thing in [each for each in reached if each.in_play() and governs(position, rule, each)]:
                    thing.card = rule.effect.altered(position, rule, thing.card)
    position.counting = False
    changed = [place for place, thing in enumerate(things) if thing.card is not before[place]]
    for place in changed:
        carry_over(position, things[place], before[place])
    if changed:
        listen_afresh(position)
        position.stale = True


def carry_over(position: Position, thing: CardInPlay, old: Card) -> None:
    """A card keeps count of the uses of the abilities that it still has, and its gained rules come and go."""
    card, uses = thing.card, 0
    for index, ability in enumerate(card.counted):
        if ability in old.counted:
            uses += thing.times_used(old.counted.index(ability)) << USE_BITS * index
    thing.uses = uses
    lost = [ability for ability in old.gained if ability.rules and ability not in card.gained]
    if lost:
        position.set_rules(
            [rule for rule in position.lasting if not (rule.source is thing and rule.ability in lost)]
        )
    for ability in card.gained:
        if ability not in old.gained:
            start_rules(position, thing, ability, ALTERS | STAYS)


def start_rules(position: Position, thing: CardInPlay, ability: Ability, without: int) -> None:
    """Puts the rules of a card's ability in force, but for those of some kinds."""
    for effect in ability.rules:
        if not prices_itself(effect) and not effect.bit & without:
            own = thing if effect.cards is not None and effect.cards.how is How.THIS else None
            position.add_rule(Lasting(thing.controller, thing, ability, effect, own, position.turn))
