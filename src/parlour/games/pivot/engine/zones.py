"""Cards coming into play, changing there and leaving, with the rules that come and go with them."""

from typing import Any

from parlour.core.events import EVERYONE, Event
from parlour.games.pivot.engine.agenda import Lasting, Scope
from parlour.games.pivot.engine.cards import LARGEST_DECK, Card, prices_itself
from parlour.games.pivot.engine.hidden import add_to_hand, shuffle_library
from parlour.games.pivot.engine.pieces import AWAY, Player, Thing
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ENTERS,
    ENVIRONMENT,
    LEAVES,
    PIVOTED,
    PRODUCT,
    UNPIVOTED,
    Duration,
    Effect,
    How,
    Verb,
    Zone,
)
from parlour.games.pivot.engine.standing import is_frozen
from parlour.games.pivot.engine.triggers import fire, listen_afresh


def facts_of(thing: Thing) -> dict[str, Any]:
    """How events and views name a card. Its `id` counts from 1, and is None once it has left play."""
    return {"card": thing.card.name, "id": thing.number + 1 if thing.in_play() else None}


def put_in_place(table: Position, player: Player, card: Card) -> Thing:
    """Puts a card on the table, and sets nothing off. Each owner has a hundred numbers, used in turn."""
    number = AWAY
    while number == AWAY or (player.arrivals > LARGEST_DECK and table.thing(number) is not None):
        number = player.seat * LARGEST_DECK + player.arrivals % LARGEST_DECK
        player.arrivals += 1
    thing = Thing(card, player.seat, player.seat, number)
    thing.waiting = card.type == PRODUCT
    player.things.append(thing)
    table.listening |= card.listens
    table.stale = True
    for ability in card.standing:
        for effect in ability.scripts[0].effects:
            if not prices_itself(effect):
                own = thing if effect.cards is not None and effect.cards.how is How.THIS else None
                table.add_rule(Lasting(player.seat, thing, ability, effect, own, table.turn))
    return thing


def environment(table: Position) -> Thing | None:
    for player in table.players:
        for thing in player.things:
            if thing.card.type == ENVIRONMENT:
                return thing
    return None


def enter(table: Position, player: Player, card: Card) -> Thing:
    """The table has one environment, and a new one removes the old (P16)."""
    old = environment(table) if card.type == ENVIRONMENT else None
    if old is not None:
        leave(table, [old], Zone.REMOVED)
    thing = put_in_place(table, player, card)
    fire(table, ENTERS, player.seat, thing)
    return thing


def leave(table: Position, things: list[Thing], to: Zone) -> None:
    """Cards leave play together, so each sees the others go. Wherever they go, they are "removed" (P17)."""
    for thing in things:
        fire(table, LEAVES, thing.controller, thing)
    for thing in things:
        if table.watched():
            table.tell(Event("leave", thing.controller, {**facts_of(thing), "to": to.value}))
        lift(table, thing)
        thing.removed = to is Zone.REMOVED
        put_away(table, table.players[thing.owner], thing.card.number, to)
    tidy_rules(table)


def lift(table: Position, thing: Thing) -> None:
    table.players[thing.controller].things.remove(thing)
    thing.number = AWAY
    thing.uses = 0
    table.stale = True
    if thing.card.listens:
        listen_afresh(table)


def put_away(table: Position, owner: Player, card: int, to: Zone, seen_by: int = EVERYONE) -> None:
    """Puts a card into one of its owner's piles."""
    if to is Zone.REMOVED:
        owner.removed.append(card)
    elif to is Zone.HAND:
        add_to_hand(owner, card, seen_by)
    elif to is Zone.BOTTOM:
        owner.library.put_under(card, seen_by)
    else:
        owner.library.put_on_top(card, seen_by)
        if to is Zone.LIBRARY:
            shuffle_library(table, owner)


def pivot(table: Position, thing: Thing) -> bool:
    if thing.pivoted:
        return False
    thing.pivoted = True
    fire(table, PIVOTED, thing.controller, thing)
    return True


def unpivot(table: Position, thing: Thing) -> bool:
    if not thing.pivoted or is_frozen(table, thing):
        return False
    thing.pivoted = False
    fire(table, UNPIVOTED, thing.controller, thing)
    return True


def add_rule(table: Position, scope: Scope, effect: Effect, thing: Thing | None) -> None:
    if effect.duration is Duration.WHILE_IN_PLAY and not scope.source.in_play():
        return
    rule = Lasting(scope.seat, scope.source, scope.ability, effect, thing, table.turn)
    rule.refer_as(scope, table.players)
    table.add_rule(rule)
    if effect.verb is Verb.CONTROL and thing is not None:
        settle_control(table, thing)


def settle_control(table: Position, thing: Thing) -> None:
    """The latest claim on a card holds, or else its owner's. A product then waits again (P13)."""
    seat = thing.owner
    for rule in table.lasting:
        if rule.thing is thing and rule.effect.verb is Verb.CONTROL:
            seat = rule.actor
    if seat == thing.controller:
        return
    if table.watched():
        table.tell(Event("control", seat, {**facts_of(thing), "from": thing.controller}))
    table.players[thing.controller].things.remove(thing)
    table.players[seat].things.append(thing)
    thing.controller = seat
    thing.waiting = thing.card.type == PRODUCT
    for rule in table.lasting:
        if rule.source is thing and rule.is_printed():
            rule.seat = rule.actor = rule.causer = seat


def tidy_rules(table: Position) -> None:
    """Ends the rules that depended on a card that has left play."""
    end_rules(table, [rule for rule in table.lasting if has_lapsed(rule)])


def has_lapsed(rule: Lasting) -> bool:
    if rule.thing is not None and not rule.thing.in_play():
        return True
    return not rule.source.in_play() and (rule.is_printed() or rule.effect.duration is Duration.WHILE_IN_PLAY)


def end_rules(table: Position, rules: list[Lasting]) -> None:
    if not rules:
        return
    table.set_rules([rule for rule in table.lasting if rule not in rules])
    for rule in rules:
        thing = rule.thing
        if thing is not None and thing.in_play():
            if rule.effect.verb is Verb.CONTROL:
                settle_control(table, thing)
            elif rule.effect.verb is Verb.STAY:
                leave(table, [thing], Zone.REMOVED)
