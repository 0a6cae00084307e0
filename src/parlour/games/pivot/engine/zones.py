"""Cards coming into play, changing there and leaving, with the rules that come and go with them."""

from parlour.core.events import EVERYONE, Event
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine.agenda import Lasting, Scope
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.chains import A_CHANGE, count_work
from parlour.games.pivot.engine.changes import goes_ahead, happened
from parlour.games.pivot.engine.hidden import add_to_hand, shuffle_library
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player, facts_of
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ALTERS,
    CLAIMS,
    DESTROYED,
    ENTERS,
    ENVIRONMENT,
    HASTES,
    LEAVES,
    MARKED,
    OF_THE_PRINT,
    PIVOTED,
    PIVOTS,
    PRODUCT,
    REMOVES,
    SACRIFICES,
    UNMARKED,
    UNPIVOTED,
    WAITS,
    Duration,
    Zone,
)
from parlour.games.pivot.engine.selectors import governs
from parlour.games.pivot.engine.triggers import fire, listen_afresh
from parlour.games.pivot.engine.variants import alter_cards, start_rules


def put_in_place(position: Position, player: Player, card: Card, token: bool = False) -> CardInPlay:
    """Puts a card in play without triggering anything. Each owner has numbers of their own, used in turn."""
    number, ids = AWAY, position.box.ids
    while number == AWAY or (player.arrivals > ids and position.thing(number) is not None):
        number = player.seat * ids + player.arrivals % ids
        player.arrivals += 1
    thing = CardInPlay(card, player.seat, player.seat, number)
    thing.token = token
    thing.new_to = position.alive if card.type == PRODUCT else 0
    player.things.append(thing)
    position.listening |= card.listens
    position.stale = True
    for ability in card.standing:
        start_rules(position, thing, ability, OF_THE_PRINT)
    if position.ruling & HASTES:
        end_waits(position)
    return thing


def end_waits(position: Position) -> None:
    """For the new products that a rule lets pivot at once (P51)."""
    for rule in position.lasting:
        if rule.effect.bit == HASTES:
            for player in position.players:
                for thing in player.things:
                    if thing.new_to and governs(position, rule, thing):
                        thing.new_to = 0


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


def enter(position: Position, player: Player, card: Card, token: bool = False) -> CardInPlay:
    """Brings a card into play. A new environment first removes the one in its slot (P15, P16)."""
    if card.type == ENVIRONMENT:
        clear_environment_slot(position, player.seat, None)
    thing = put_in_place(position, player, card, token)
    if position.ruling & ALTERS:
        alter_cards(position)
    happened(position, ENTERS, player.seat, thing)
    return thing


def leave(
    position: Position, things: list[CardInPlay], to: Zone, by: int = NO_SEAT, doer: int = NO_SEAT
) -> int:
    """Cards leave play together, so each sees the others go. Wherever they go, they are "removed" (P17).

    What no seat's card does, but a cost or the rules, is not prevented or replaced (P32). `doer` is the player
    who carries it out, even as a cost. Returns how many left.
    """
    if by != NO_SEAT:
        going = [t for t in things if t.in_play() and may_leave(position, t, to, by)]
        things = [thing for thing in going if thing.in_play()]
    for thing in things:
        happened(position, LEAVES, thing.controller, thing)
        if to is Zone.REMOVED and is_heard(position, DESTROYED):
            happened(position, DESTROYED, thing.controller, thing)
        if doer != NO_SEAT and to is Zone.REMOVED:
            fire(position, REMOVES, doer, thing)
            if doer == thing.controller:
                fire(position, SACRIFICES, doer, thing)
    for thing in things:
        if position.watched():
            place = "nowhere" if thing.token else to.value
            position.tell(Event("leave", thing.controller, {**facts_of(thing), "to": place}))
        lift(position, thing)
        if not thing.token:
            thing.removed = to is Zone.REMOVED
            put_away(position, position.players[thing.owner], thing.card.number, to)
    tidy_rules(position)
    remove_orphans(position)
    return len(things)


def may_leave(position: Position, thing: CardInPlay, to: Zone, by: int) -> bool:
    if to is Zone.REMOVED and not goes_ahead(position, DESTROYED, thing.controller, thing, by):
        return False
    return goes_ahead(position, LEAVES, thing.controller, thing, by, to)


def is_heard(position: Position, event: int) -> bool:
    return (position.listening | position.box.pack.remembered) & event != 0 or position.ruling & WAITS != 0


def remove_orphans(position: Position) -> None:
    """A card whose host has left play follows it (P34)."""
    if position.box.pack.marks_cards:
        things = [thing for player in position.players for thing in player.things if thing.host != AWAY]
        orphans = [thing for thing in things if position.thing(thing.host) is None]
        if orphans:
            leave(position, orphans, Zone.REMOVED)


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


def pivot(position: Position, thing: CardInPlay, by: int = NO_SEAT, doer: int = NO_SEAT) -> bool:
    if thing.pivoted or (by != NO_SEAT and not goes_ahead(position, PIVOTED, thing.controller, thing, by)):
        return False
    thing.pivoted = True
    happened(position, PIVOTED, thing.controller, thing)
    if position.listening & PIVOTS or position.ruling & WAITS:
        fire(position, PIVOTS, thing.controller if doer == NO_SEAT else doer, thing)
    return True


def unpivot(position: Position, thing: CardInPlay, by: int) -> bool:
    if not (
        thing.pivoted and thing.in_play() and goes_ahead(position, UNPIVOTED, thing.controller, thing, by)
    ):
        return False
    thing.pivoted = False
    happened(position, UNPIVOTED, thing.controller, thing)
    return True


def mark(position: Position, thing: CardInPlay, kind: str, count: int) -> bool:
    """Puts counters on a card, or with a count below 0 takes them off."""
    change = thing.add_counters(kind, count)
    if not change:
        return False
    position.stale = True
    if position.watched():
        named = {"counter": kind} if kind else {}
        position.tell(Event("counters", thing.controller, {**facts_of(thing), "change": change, **named}))
    happened(position, MARKED if change > 0 else UNMARKED, thing.controller, thing)
    return True


def add_rule(position: Position, rule: Lasting, made_by: Scope) -> None:
    if rule.effect.duration is Duration.WHILE_IN_PLAY and not rule.source.in_play():
        return
    count_work(position, A_CHANGE)
    rule.refer_as(made_by, position.players)
    position.add_rule(rule)
    if rule.effect.bit == HASTES:
        end_waits(position)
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
