"""What the rules in force say of prices, targets, unpivoting and how many cards may be played."""

from parlour.games.pivot.engine import history
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.agenda import BALANCE_CLAUSE, Lasting, Scope
from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ALLOWS,
    ANY_SYMBOL,
    BARS,
    CHARACTER,
    CROWDS,
    DEALS,
    DRAWS,
    EARMARKED,
    EARMARKS,
    FEES,
    GOALS,
    GUARDS,
    HANDS,
    KEEPS,
    LOCKS,
    MOST,
    MUTES,
    PRICES,
    RESOURCE,
    SEALS,
    SHIELDS,
    STINTS,
    TOLLS,
    Goods,
    Zone,
)
from parlour.games.pivot.engine.selectors import (
    all_hold,
    fits,
    fits_card,
    governs,
    governs_player,
    total_for,
)


def scope_of_card(player: Player, card: Card) -> Scope:
    """What a card's words would mean if the player played it now."""
    return Scope(player.seat, CardInPlay(card, player.seat, player.seat, AWAY), card.on_play)


def governs_play(position: Position, rule: Lasting, player: Player, card: Card) -> bool:
    cards = rule.effect.cards
    if cards is None or not fits_card(cards.filter, card, rule):
        return False
    return governs_player(position, rule, player) and rule.effect.applies_to_next(position, rule, player)


def price(position: Position, player: Player, card: Card) -> list[Goods]:
    """What a card costs a player. All changes are added up, and each symbol then stops at 0 (P26)."""
    return (
        price_with(position, player, card, None) if position.ruling & PRICES or card.discounts else card.cost
    )


def price_with(position: Position, player: Player, card: Card, discount: Goods | None) -> list[Goods]:
    """What is left to pay after any discount, and after the symbols that are earmarked for such a card."""
    cost = adjusted_price(position, player, card, discount)
    return less_earmarked(position, player, card, cost, False) if position.ruling & EARMARKED else cost


def adjusted_price(position: Position, player: Player, card: Card, discount: Goods | None) -> list[Goods]:
    cost = card.cost if discount is None else changed(card.cost, discount.symbol, -discount.count)
    for rule in position.lasting:
        if rule.effect.bit == PRICES and governs_play(position, rule, player, card):
            cost = rule.effect.priced(position, rule, cost)
    for effect in card.discounts:
        scope = scope_of_card(player, card)
        if all_hold(position, effect, scope, None):
            cost = effect.priced(position, scope, cost)
    return cost if cost is card.cost else tidied(cost)


def ability_price(position: Position, thing: CardInPlay, ability: Ability) -> list[Goods]:
    """One that only pivots its card for symbols costs nothing more, nor does one that is used from a pile (P58)."""
    cost = ability.price
    if not position.ruling & FEES or ability.gives or not thing.in_play():
        return cost
    for rule in position.lasting:
        if rule.effect.bit == FEES and governs(position, rule, thing):
            cost = rule.effect.charged(position, rule, thing, cost)
    return tidied(cost)


def with_toll(position: Position, thing: CardInPlay, seat: int, cost: list[Goods]) -> list[Goods]:
    """A price, with what a seat must pay to target a card (P58)."""
    for rule in position.lasting:
        effect = rule.effect
        if (
            effect.bit == TOLLS
            and governs(position, rule, thing)
            and effect.stops(position, rule, thing, seat, None)
        ):
            cost = tidied(effect.charged(position, rule, thing, cost))
    return cost


def with_tolls(position: Position, scope: Scope, cost: list[Goods]) -> list[Goods]:
    """The same for all the targets that a play has so far."""
    clauses = [
        cards.clause
        for script in scope.ability.scripts
        for cards in script.targets
        if cards.zone is Zone.PLAY
    ]
    for pick in scope.picks:
        if pick.clause in clauses and pick.thing is not None and pick.thing.in_play():
            cost = with_toll(position, pick.thing, scope.seat, cost)
    return cost


def count_in(cost: list[Goods], symbol: int) -> int:
    return sum([goods.count for goods in cost if goods.symbol == symbol])


def changed(cost: list[Goods], symbol: int, change: int) -> list[Goods]:
    return [
        *[goods for goods in cost if goods.symbol != symbol],
        Goods(symbol, count_in(cost, symbol) + change),
    ]


def tidied(cost: list[Goods]) -> list[Goods]:
    named = [goods for goods in cost if goods.count > 0 and goods.symbol != ANY_SYMBOL]
    # What any symbol pays comes first, where `Purse` looks for it.
    return [g for g in cost if g.symbol == ANY_SYMBOL and (g.count > 0 or (g.count < 0 and named))] + named


def less_earmarked(
    position: Position, player: Player, card: Card, cost: list[Goods], spending: bool
) -> list[Goods]:
    """Earmarked symbols pay first: for their own symbol, and then for what any symbol can pay (P52)."""
    for rule in position.lasting:
        if rule.effect.bit == EARMARKS and governs_play(position, rule, player, card):
            held = left = rule.total(BALANCE_CLAUSE)
            for symbol in (rule.effect.earmarks(), ANY_SYMBOL):
                taken = max(0, min(left, count_in(cost, symbol), total_of(cost)))
                cost, left = tidied(changed(cost, symbol, -taken)), left - taken
            if spending and left < held:
                rule.add_pick(BALANCE_CLAUSE, None, left - held)
    return cost


def spend_earmarked(position: Position, player: Player, card: Card, discount: Goods | None) -> None:
    less_earmarked(position, player, card, adjusted_price(position, player, card, discount), True)
    position.set_rules(
        [rule for rule in position.lasting if rule.effect.bit != EARMARKS or rule.total(BALANCE_CLAUSE)]
    )


def spend_discounts(position: Position, player: Player, card: Card) -> None:
    """Ends the rules for a player's next such card."""
    if position.ruling & PRICES:
        spent = [
            rule
            for rule in position.lasting
            if rule.effect.bit == PRICES
            and rule.effect.is_once()
            and governs_play(position, rule, player, card)
        ]
        if spent:
            position.set_rules([rule for rule in position.lasting if rule not in spent])


def barrier(position: Position, player: Player, card: Card) -> Lasting | None:
    """The rule that forbids playing a card, if any does."""
    if position.ruling & BARS:
        for rule in position.lasting:
            if rule.effect.bit == BARS and governs_play(position, rule, player, card):
                return rule
    return crowding(position, player, card) if card.stays else None


def crowding(position: Position, player: Player, card: Card) -> Lasting | None:
    """The rule by which a player has no room in play for a card, if there is one (P43)."""
    if position.ruling & CROWDS:
        for rule in position.lasting:
            if rule.effect.bit == CROWDS and governs_play(position, rule, player, card):
                filter = rule.effect.objects().filter
                held = [thing for thing in player.things if fits(position, filter, thing, rule)]
                if len(held) >= rule.effect.amount.printed():
                    return rule
    return None


def hand_limit(position: Position, player: Player) -> Lasting | None:
    """The rule that allows a player the fewest cards in hand, unless one says that they have no limit (P43)."""
    found: Lasting | None = None
    for rule in position.lasting:
        if rule.effect.bit == HANDS and governs_player(position, rule, player):
            if rule.effect.amount.printed() == MOST:
                return None
            if found is None or rule.effect.amount.printed() < found.effect.amount.printed():
                found = rule
    return found


def goal_of(position: Position, player: Player) -> int:
    """The points that a player needs to win, which are never fewer than 1 (P41)."""
    change = total_for(position, GOALS, player) if position.ruling & GOALS else 0
    return max(1, min(MOST, position.box.quotas.points + change))


def draws_left(position: Position, player: Player) -> int:
    """How many more cards a player is allowed to draw this turn (P43)."""
    left = MOST
    for rule in position.lasting:
        if rule.effect.bit == STINTS and governs_player(position, rule, player):
            drawn = history.times(position, DRAWS, player.seat, None, rule)
            left = min(left, rule.effect.amount.printed() - drawn)
    return max(0, left)


def turn_draws(position: Position, player: Player) -> int:
    change = total_for(position, DEALS, player) if position.ruling & DEALS else 0
    return max(0, position.box.quotas.draws + change)


def most_kept(position: Position, player: Player, symbol: int) -> int:
    """How many of an unspent symbol a player keeps as a turn ends (P51)."""
    most = 0
    for rule in position.lasting:
        if rule.effect.bit == KEEPS and rule.effect.keeps(symbol) and governs_player(position, rule, player):
            most += rule.effect.amount.printed()
    return most


def is_muted(position: Position, thing: CardInPlay) -> bool:
    """Whether a card's written abilities cannot be activated."""
    return position.ruling & MUTES != 0 and any(
        rule.effect.bit == MUTES and governs(position, rule, thing) for rule in position.lasting
    )


def is_locked(position: Position, thing: CardInPlay) -> bool:
    """Whether a card cannot be pivoted to pay for anything (P51)."""
    return any(rule.effect.bit == LOCKS and governs(position, rule, thing) for rule in position.lasting)


def doubled(position: Position, thing: CardInPlay, kind: str, count: int) -> int:
    """How many counters a card receives, where an effect puts so many on it (P35)."""
    for rule in position.lasting:
        if rule.effect.doubles(kind) and governs(position, rule, thing):
            count = min(MOST, 2 * count)
    return count


def within_allowance(position: Position, player: Player, card: Card) -> bool:
    """So many characters (P8) and resources (P9) a turn, unless a card allows more."""
    if card.type == CHARACTER:
        left = position.box.quotas.characters - player.characters_played
    elif card.type == RESOURCE:
        left = position.box.quotas.resources - player.resources_played
    else:
        return True
    if left > 0 or card.uncounted:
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
            and effect.stops(position, rule, thing, seat, source)
        ):
            return True
    return False


def is_guarded(
    position: Position, thing: CardInPlay, event: int, by: int, source: Card | None = None
) -> bool:
    """Whether a rule keeps this from being done to a card by a seat: with any card, or with this `source`."""
    if not position.ruling & GUARDS:
        return False
    for rule in position.lasting:
        effect = rule.effect
        if (
            effect.prevents() & event
            and governs(position, rule, thing)
            and effect.stops(position, rule, thing, by, source)
        ):
            return True
    return False


def is_under(position: Position, player: Player, bit: int, pile: Zone) -> bool:
    """Whether a rule of one kind holds for a player's pile."""
    return position.ruling & bit != 0 and any(
        rule.effect.bit == bit and rule.effect.is_about(pile) and governs_player(position, rule, player)
        for rule in position.lasting
    )


def is_sealed(position: Position, owner: Player, pile: Zone, to: Zone) -> bool:
    """Whether a rule keeps the cards of a player's pile from going there (P56)."""
    return to is Zone.HAND and is_under(position, owner, SEALS, pile)
