"""Dealing afresh all that a viewer has not seen, in keeping with all that they have."""

from mypy_extensions import i64

from parlour.core.chance import Chance
from parlour.core.dealing import deal_hands
from parlour_hearts.engine.cards import NO_CARDS, count, just, listed, set_of
from parlour_hearts.engine.luck import Luck
from parlour_hearts.engine.position import NO_PASS, PASS_SIZE, SEATS, Player, Position


def deal_unknown(position: Position, viewer: int, chance: Chance) -> None:
    """Once play has begun, a seat also knows the cards that it passed and those that it was passed."""
    others = [seat for seat in range(SEATS) if seat != viewer]
    known: i64 = position.players[viewer].passed if viewer < SEATS else NO_CARDS
    set_aside: list[int] = [count(player.passed) for player in position.players]
    if position.passing:
        for seat in others:
            position.players[seat].hand |= position.players[seat].passed
    deal_again([position.players[seat] for seat in others], known, chance)
    luck = Luck(chance.seed())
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


def deal_again(players: list[Player], known: i64, chance: Chance) -> None:
    """No player gets a card that their plays have shown they do not hold."""
    unknown: i64 = NO_CARDS
    for player in players:
        unknown |= player.hand & ~known
    sizes: list[int] = [count(player.hand & ~known) for player in players]
    lacks = [listed(player.lacks & unknown) for player in players]
    for place, cards in enumerate(deal_hands(listed(unknown), sizes, lacks, chance)):
        players[place].hand = players[place].hand & known | set_of(cards)
