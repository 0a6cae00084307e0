"""Dealing afresh all that a viewer has not seen, in keeping with all that they have."""

from mypy_extensions import i64

from parlour_hearts.engine.cards import NO_CARDS, count, just, lowest
from parlour_hearts.engine.luck import Luck
from parlour_hearts.engine.position import NO_PASS, PASS_SIZE, SEATS, Player, Position


def deal_unknown(position: Position, viewer: int, luck: Luck) -> None:
    """Once play has begun, a seat also knows the cards that it passed and those that it was passed."""
    others = [seat for seat in range(SEATS) if seat != viewer]
    known: i64 = position.players[viewer].passed if viewer < SEATS else NO_CARDS
    set_aside: list[int] = [count(player.passed) for player in position.players]
    if position.passing:
        for seat in others:
            position.players[seat].hand |= position.players[seat].passed
    deal_hands([position.players[seat] for seat in others], known, luck)
    for seat in others:
        player = position.players[seat]
        if position.passing:
            player.passed = some_of(player.hand, set_aside[seat], luck)
            player.hand &= ~player.passed
        elif position.direction != NO_PASS and position.receiver(seat) != viewer:
            receiver = position.players[position.receiver(seat)]
            player.passed = some_of(receiver.hand | receiver.played, PASS_SIZE, luck)


def some_of(cards: i64, number: i64, luck: Luck) -> i64:
    chosen: i64 = NO_CARDS
    while count(chosen) < number:
        chosen |= just(luck.pick(cards & ~chosen))
    return chosen


def deal_hands(players: list[Player], known: i64, luck: Luck) -> None:
    """Deals each unknown card to a player who may hold it, as likely as their hand has room.

    The cards with the fewest possible holders go first. If all of a card's holders are full, it displaces a
    card from one of them, which is dealt again.
    """
    waiting: i64 = NO_CARDS
    lacked: i64 = NO_CARDS
    lacked_twice: i64 = NO_CARDS
    sizes: list[int] = []
    for player in players:
        sizes.append(count(player.hand))
        waiting |= player.hand & ~known
        player.hand &= known
        lacked_twice |= lacked & player.lacks
        lacked |= player.lacks
    while waiting:
        card = just(lowest(waiting & lacked_twice or waiting & lacked or waiting))
        holder = holder_with_room(players, sizes, card, luck)
        if holder is None:
            holders = [player for player in players if not player.lacks & card and player.hand & ~known]
            holder = holders[luck.below(len(holders))]
            displaced = just(luck.pick(holder.hand & ~known))
            holder.hand &= ~displaced
            waiting |= displaced
        holder.hand |= card
        waiting &= ~card


def holder_with_room(players: list[Player], sizes: list[int], card: i64, luck: Luck) -> Player | None:
    chosen: Player | None = None
    all_room: i64 = 0
    for place, player in enumerate(players):
        if not player.lacks & card:
            room: i64 = sizes[place] - count(player.hand)
            all_room += room
            if luck.below(all_room) < room:
                chosen = player
    return chosen
