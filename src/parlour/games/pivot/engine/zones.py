"""Cards coming into play, changing there and leaving, with the rules that come and go with them."""

from typing import Any

from parlour.core.events import EVERYONE, Event
from parlour.games.pivot.engine.agenda import Lasting, Scope
from parlour.games.pivot.engine.box import LARGEST_DECK, Card, prices_itself
from parlour.games.pivot.engine.hidden import add_to_hand, shuffle_library
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    CLAIMS,
    ENTERS,
    ENVIRONMENT,
    LEAVES,
    PIVOTED,
    PRODUCT,
    UNPIVOTED,
    Duration,
    How,
    Zone,
)
from parlour.games.pivot.engine.standing import is_frozen
from parlour.games.pivot.engine.triggers import fire, listen_afresh


def facts_of(thing: CardInPlay) -> dict[str, Any]:
    """How events and views name a card. Its `id` counts from 1, and is None once it has left play."""
    return {"card": thing.card.name, "id": thing.number + 1 if thing.in_play() else None}


def put_in_place(position: Position, player: Player, card: Card) -> CardInPlay:
    """Puts a card in play without triggering anything. Each owner has a hundred numbers, used in turn."""
    number = AWAY
    while number == AWAY or (player.arrivals > LARGEST_DECK and position.thing(number) is not None):
        number = player.seat * LARGEST_DECK + player.arrivals % LARGEST_DECK
        player.arrivals += 1
    thing = CardInPlay(card, player.seat, player.seat, number)
    thing.new_to = position.alive if card.type == PRODUCT else 0
    player.things.append(thing)
    position.listening |= card.listens
    position.stale = True
    for ability in card.standing:
        for effect in ability.rules:
            if not prices_itself(effect):
                own = thing if effect.cards is not None and effect.cards.how is How.THIS else None
                position.add_rule(Lasting(player.seat, thing, ability, effect, own, position.turn))
    return thing


def environment(position: Position, seat: int, besides: CardInPlay | None = None) -> CardInPlay | None:
    """The environment in the slot that a seat uses, which is the whole table's or else its own (P16)."""
    for player in position.players:
        if player.seat == seat or not position.box.own_environments:
            for thing in player.things:
                if thing.card.type == ENVIRONMENT and thing is not besides:
                    return thing
    return None


def clear_environment_slot(position: Position, seat: int, keeping: CardInPlay | None) -> None:
    """It looks again after each removal, since that can end a loan and so bring another environment home."""
    old = environment(position, seat, keeping)
    while old is not None:
        leave(position, [old], Zone.REMOVED)
        if keeping is not None and (not keeping.in_play() or keeping.controller != seat):
            return
        old = environment(position, seat, keeping)


def enter(position: Position, player: Player, card: Card) -> CardInPlay:
    """Brings a card into play. A new environment first removes the one in its slot (P15, P16)."""
    if card.type == ENVIRONMENT:
        clear_environment_slot(position, player.seat, None)
    thing = put_in_place(position, player, card)
    fire(position, ENTERS, player.seat, thing)
    return thing


def leave(position: Position, things: list[CardInPlay], to: Zone) -> None:
    """Cards leave play together, so each sees the others go. Wherever they go, they are "removed" (P17)."""
    for thing in things:
        fire(position, LEAVES, thing.controller, thing)
    for thing in things:
        if position.watched():
            position.tell(Event("leave", thing.controller, {**facts_of(thing), "to": to.value}))
        lift(position, thing)
        thing.removed = to is Zone.REMOVED
        put_away(position, position.players[thing.owner], thing.card.number, to)
    tidy_rules(position)


def lift(position: Position, thing: CardInPlay) -> None:
    position.players[thing.controller].things.remove(thing)
    thing.number = AWAY
    thing.uses = 0
    position.stale = True
    if thing.card.listens:
        listen_afresh(position)


def put_away(position: Position, owner: Player, card: int, to: Zone, seen_by: int = EVERYONE) -> None:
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
            shuffle_library(position, owner)


def pivot(position: Position, thing: CardInPlay) -> bool:
    if thing.pivoted:
        return False
    thing.pivoted = True
    fire(position, PIVOTED, thing.controller, thing)
    return True


def unpivot(position: Position, thing: CardInPlay) -> bool:
    if not thing.pivoted or is_frozen(position, thing):
        return False
    thing.pivoted = False
    fire(position, UNPIVOTED, thing.controller, thing)
    return True


def add_rule(position: Position, rule: Lasting, made_by: Scope) -> None:
    if rule.effect.duration is Duration.WHILE_IN_PLAY and not rule.source.in_play():
        return
    rule.refer_as(made_by, position.players)
    position.add_rule(rule)
    if rule.thing is not None:
        rule.effect.on_starting(position, rule.thing)


def settle_control(position: Position, thing: CardInPlay) -> None:
    """The latest claim on a card holds, or else its owner's. An environment displaces its new controller's (P16)."""
    seat = thing.owner
    for rule in position.lasting:
        if rule.thing is thing and rule.effect.bit == CLAIMS:
            seat = rule.actor
    if seat == thing.controller:
        return
    if position.watched():
        position.tell(Event("control", seat, {**facts_of(thing), "from": thing.controller}))
    position.players[thing.controller].things.remove(thing)
    position.players[seat].things.append(thing)
    thing.controller = seat
    for rule in position.lasting:
        if rule.source is thing and rule.is_printed():
            rule.seat = rule.actor = rule.causer = seat
    if thing.card.type == ENVIRONMENT:
        clear_environment_slot(position, seat, thing)


def tidy_rules(position: Position) -> None:
    """Ends the rules that depended on a card that has left play."""
    end_rules(position, [rule for rule in position.lasting if has_lapsed(rule)])


def has_lapsed(rule: Lasting) -> bool:
    if rule.thing is not None and not rule.thing.in_play():
        return True
    return not rule.source.in_play() and (rule.is_printed() or rule.effect.duration is Duration.WHILE_IN_PLAY)


def end_rules(position: Position, rules: list[Lasting]) -> None:
    if not rules:
        return
    position.set_rules([rule for rule in position.lasting if rule not in rules])
    for rule in rules:
        thing = rule.thing
        if thing is not None and thing.in_play():
            rule.effect.on_ending(position, thing)
