"""Which players and cards an ability's words pick out, how many there are, and whether a condition holds."""

from parlour.games.pivot.engine.agenda import Lasting, Scope
from parlour.games.pivot.engine.cards import Card
from parlour.games.pivot.engine.pieces import Player, Thing
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    MOST,
    SCORES,
    Cards,
    Condition,
    Effect,
    Filter,
    How,
    Measure,
    Party,
    Tally,
    Verb,
    Who,
    Zone,
)


def seats(table: Position, who: Who, scope: Scope) -> int:
    party = who.party
    if party is Party.YOU:
        return table.players[scope.seat].bit
    if party is Party.OPPONENT:
        return table.alive & ~table.players[scope.seat].bit
    if party is Party.PLAYER:
        return table.alive
    if party is Party.ACTOR:
        return table.players[scope.actor].bit
    if party is Party.CAUSER:
        return table.players[scope.causer].bit
    cards = who.cards
    assert cards is not None
    found = 0
    if party is Party.TARGET:
        for pick in scope.picks:
            if pick.clause == cards.clause:
                found |= table.players[pick.number].bit
        # Until the target is chosen, it may be anyone who could be.
        return found or eligible_seats(table, cards, scope)
    for thing in referred(table, cards, scope, None):
        found |= table.players[thing.owner if party is Party.OWNER else thing.controller].bit
    return found


def eligible_seats(table: Position, cards: Cards, scope: Scope) -> int:
    whose = cards.filter.whose
    return table.alive if whose is None else seats(table, whose, scope) & table.alive


def fits_print(filter: Filter, card: Card) -> bool:
    if not filter.types & card.type:
        return False
    if card.traits & filter.traits != filter.traits or card.traits & filter.without_traits:
        return False
    if filter.any_traits and not card.traits & filter.any_traits:
        return False
    if card.talents & filter.talents != filter.talents:
        return False
    return filter.cost is None or filter.cost.holds(card.total_cost)


def fits_card(filter: Filter, card: Card) -> bool:
    """Whether a card that is not in play fits a description."""
    return fits_print(filter, card) and (filter.worth is None or filter.worth.holds(card.points))


def fits(table: Position, filter: Filter, thing: Thing, scope: Scope) -> bool:
    if not fits_print(filter, thing.card):
        return False
    if (filter.unpivoted if thing.pivoted else filter.pivoted) or (filter.other and thing is scope.source):
        return False
    if (
        filter.whose is not None
        and not seats(table, filter.whose, scope) & table.players[thing.controller].bit
    ):
        return False
    if filter.counters is not None and not filter.counters.holds(thing.counters):
        return False
    return filter.worth is None or filter.worth.holds(worth(table, thing))


def fitting(table: Position, filter: Filter, scope: Scope) -> list[Thing]:
    return [thing for player in table.players for thing in player.things if fits(table, filter, thing, scope)]


def referred(table: Position, cards: Cards, scope: Scope, affected: Thing | None) -> list[Thing]:
    """The cards that some words stand for, whether or not they are still in play."""
    how = cards.how
    if how is How.THIS:
        return [scope.source]
    if how is How.EACH:
        return fitting(table, cards.filter, scope)
    if how is How.CAUSE:
        return [] if scope.cause is None else [scope.cause]
    if how is How.AFFECTED:
        return [] if affected is None else [affected]
    return [pick.thing for pick in scope.picks if pick.clause == cards.clause and pick.thing is not None]


def count(table: Position, tally: Tally, scope: Scope, among: int, affected: Thing | None) -> int:
    total = 0
    if tally.cards is not None:
        for thing in referred(table, tally.cards, scope, affected):
            if tally.measure is Measure.COUNTERS:
                total += thing.counters
            elif fits(table, tally.filter, thing, scope):
                total += 1
        return total
    if tally.measure is Measure.DONE:
        return 1 if scope.done else 0
    for player in table.players:
        if among & player.bit:
            total += count_for(table, tally, scope, player)
    return total


def count_for(table: Position, tally: Tally, scope: Scope, player: Player) -> int:
    measure = tally.measure
    if measure is Measure.PLAYERS:
        return 1
    if measure is Measure.ON_TURN:
        return 1 if player.seat == table.on_turn else 0
    if tally.zone is Zone.HAND:
        return player.hand.size()
    if tally.zone is Zone.LIBRARY:
        return player.library.size()
    total = 0
    if tally.zone is Zone.REMOVED:
        for card in player.removed:
            if fits_card(tally.filter, table.box.cards[card]):
                total += 1
        return total
    for thing in player.things:
        if measure is Measure.POINTS:
            total += worth(table, thing)
        elif fits(table, tally.filter, thing, scope):
            total += 1
    return total


def multiple(table: Position, effect: Effect, scope: Scope, affected: Thing | None) -> int:
    """What "for each" comes to, or 1 where an effect does not say it."""
    per = effect.per
    if per is None:
        return 1
    return max(0, min(MOST, count(table, per, scope, seats(table, per.whose, scope), affected) // per.lot))


def amount(table: Position, effect: Effect, scope: Scope, affected: Thing | None) -> int:
    return max(-MOST, min(MOST, effect.count * multiple(table, effect, scope, affected)))


def holds(table: Position, condition: Condition, scope: Scope, affected: Thing | None) -> bool:
    tally, who = condition.tally, condition.who
    if who is None:
        return condition.span.holds(count(table, tally, scope, seats(table, tally.whose, scope), affected))
    for player in table.clockwise(seats(table, who, scope)):
        if holds_for(table, condition, scope, player) != who.each:
            return not who.each
    return who.each


def holds_for(table: Position, condition: Condition, scope: Scope, player: Player) -> bool:
    own, rival = count_for(table, condition.tally, scope, player), condition.rival
    if rival is None:
        return condition.span.holds(own)
    for other in table.clockwise(seats(table, rival, scope) & ~player.bit):
        if condition.span.holds(own - count_for(table, condition.tally, scope, other)) != rival.each:
            return not rival.each
    return rival.each


def all_hold(table: Position, effect: Effect, scope: Scope, affected: Thing | None) -> bool:
    for condition in effect.conditions:
        if not holds(table, condition, scope, affected) and not any(
            holds(table, other, scope, affected) for other in condition.alternatives
        ):
            return False
    return True


def governs(table: Position, rule: Lasting, thing: Thing) -> bool:
    if rule.thing is None:
        cards = rule.effect.cards
        if cards is None or not fits(table, cards.filter, thing, rule):
            return False
    elif rule.thing is not thing:
        return False
    return all_hold(table, rule.effect, rule, thing)


def worth(table: Position, thing: Thing) -> int:
    """A card's victory points. A rule that changes them reads printed points only, so none is circular (P28)."""
    points = thing.card.points
    if table.counting or not table.ruling & SCORES:
        return points
    table.counting = True
    for rule in table.lasting:
        if rule.effect.verb is Verb.WORTH and governs(table, rule, thing):
            points += amount(table, rule.effect, rule, thing)
    table.counting = False
    return points
