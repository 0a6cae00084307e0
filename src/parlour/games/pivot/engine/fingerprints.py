"""Numbers by which a planner knows a position again, in whatever order it was reached. All builds agree on them."""

from typing import Final

from mypy_extensions import i64

from parlour.core.pile import AUDIENCE_BITS
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position

BITS: Final = (1 << 31) - 1


def mixed(first: i64, second: i64) -> i64:
    """No product here passes 63 bits."""
    number: i64 = ((first & BITS) * 1_000_003 + (second & BITS) * 1_540_483_477 + 12_345) % 2_147_483_629
    return (number * (number ^ 0x2545F491)) >> 17


def likeness(thing: CardInPlay) -> i64:
    """The same for cards in play that differ only in their numbers and their counters."""
    turned: i64 = (2 if thing.pivoted else 0) + (1 if thing.is_waiting() else 0)
    card: i64 = thing.card.number
    host: i64 = thing.host
    named: i64 = thing.named
    return mixed(card + 20_000 * named, host * 4 + turned)


def shape_of(player: Player) -> i64:
    """A player's cards, without what a loop can pile up: symbols, counters and points."""
    total: i64 = mixed(player.library.size(), player.characters_played * 100 + player.resources_played)
    for thing in player.things:
        total += likeness(thing)
    for entry in player.hand.entries:
        total += mixed(entry >> AUDIENCE_BITS, 1_000_000)
    return total


def gains_of(player: Player) -> i64:
    total: i64 = mixed(player.points - player.goal, len(player.removed))
    for count in player.pool:
        total = mixed(total, count)
    for thing in player.things:
        if thing.counters:
            total += mixed(likeness(thing), thing.counters)
    return total


def rivals_of(position: Position, seat: int) -> i64:
    """All that the seat can see of the other players."""
    total: i64 = 0
    for player in position.players:
        if player.seat != seat:
            total = mixed(total + gains_of(player), player.hand.size() * 1000 + player.library.size())
            for thing in player.things:
                total += likeness(thing)
    return total


def rules_of(position: Position) -> i64:
    """The rules in force, and what has happened this turn that a card asks about."""
    total: i64 = 0
    for rule in position.lasting:
        thing = rule.thing
        total += mixed(rule.source.card.number, -1 if thing is None else thing.card.number)
    for key, count in position.history.items():
        total += mixed(key % BITS, count)
    return total


def whole(position: Position, seat: int, shape: i64, rivals: i64) -> i64:
    return shape + 3 * gains_of(position.players[seat]) + 5 * rivals + 7 * rules_of(position)


def fingerprint(position: Position, seat: int) -> i64:
    """It leaves out how often abilities were used, so that going round in a circle comes back to it."""
    return whole(position, seat, shape_of(position.players[seat]), rivals_of(position, seat))
