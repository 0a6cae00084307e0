"""What the rules in force say of prices, targets, unpivoting and how many cards may be played."""

from parlour.games.pivot.engine.agenda import Lasting, Scope
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ALLOWS,
    BARS,
    CHARACTER,
    GUARDS,
    PRICES,
    RESOURCE,
    SHIELDS,
    Goods,
)
from parlour.games.pivot.engine.selectors import all_hold, fits_card, governs, seats


def scope_of_card(player: Player, card: Card) -> Scope:
    """What a card's words would mean if the player played it now."""
    return Scope(player.seat, CardInPlay(card, player.seat, player.seat, AWAY), card.on_play)


def governs_play(position: Position, rule: Lasting, player: Player, card: Card) -> bool:
    cards = rule.effect.cards
    if cards is None or rule.thing is not None or not fits_card(cards.filter, card):
        return False
    whose = cards.filter.whose
    if whose is not None and not seats(position, whose, rule) & player.bit:
        return False
    return all_hold(position, rule.effect, rule, None)


def price(position: Position, player: Player, card: Card) -> list[Goods]:
    """What a card costs a player. All changes are added up, and each symbol then stops at 0 (P26)."""
    return adjusted_price(position, player, card) if position.ruling & PRICES or card.discounts else card.cost


def adjusted_price(position: Position, player: Player, card: Card) -> list[Goods]:
    cost = card.cost
    for rule in position.lasting:
        if rule.effect.bit == PRICES and governs_play(position, rule, player, card):
            cost = rule.effect.priced(position, rule, cost)
    for effect in card.discounts:
        scope = scope_of_card(player, card)
        if all_hold(position, effect, scope, None):
            cost = effect.priced(position, scope, cost)
    return cost if cost is card.cost else [goods for goods in cost if goods.count > 0]


def barrier(position: Position, player: Player, card: Card) -> Lasting | None:
    """The rule that forbids playing a card, if any does."""
    if position.ruling & BARS:
        for rule in position.lasting:
            if rule.effect.bit == BARS and governs_play(position, rule, player, card):
                return rule
    return None


def within_allowance(position: Position, player: Player, card: Card) -> bool:
    """So many characters (P8) and resources (P9) a turn, unless a card allows more."""
    if card.type == CHARACTER:
        left = position.box.quotas.characters - player.characters_played
    elif card.type == RESOURCE:
        left = position.box.quotas.resources - player.resources_played
    else:
        return True
    if left > 0:
        return True
    for rule in position.lasting:
        if rule.effect.bit == ALLOWS and governs_play(position, rule, player, card):
            left += rule.effect.amount.value(position, rule, None)
    return left > 0


def is_shielded(position: Position, thing: CardInPlay, seat: int, source: Card | None) -> bool:
    """Whether a seat is kept from targeting a card with this one, or with None, with some."""
    if not position.ruling & SHIELDS:
        return False
    for rule in position.lasting:
        effect = rule.effect
        if (
            effect.bit == SHIELDS
            and governs(position, rule, thing)
            and effect.stops(position, rule, seat, source)
        ):
            return True
    return False


def is_guarded(position: Position, thing: CardInPlay, event: int, by: int) -> bool:
    """Whether a rule keeps this from being done to a card by a seat."""
    if not position.ruling & GUARDS:
        return False
    for rule in position.lasting:
        effect = rule.effect
        if (
            effect.prevents() & event
            and governs(position, rule, thing)
            and effect.stops(position, rule, by, None)
        ):
            return True
    return False
