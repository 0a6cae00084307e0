"""Passing, playing and scoring. The ids are those of rules.toml."""

from mypy_extensions import i64

from parlour.core.errors import IllegalAction
from parlour.core.events import Event, only
from parlour_hearts.engine.cards import (
    ALL_POINTS,
    DECK,
    HEARTS,
    NAMES,
    NO_CARDS,
    PENALTY_CARDS,
    SUITS,
    TWO_OF_CLUBS,
    count,
    holds,
    just,
    names_of,
    points_in,
    suit_of,
)
from parlour_hearts.engine.position import NO_CARD, NO_SEAT, PASS_SIZE, SEATS, Position


def hearts_broken(position: Position) -> bool:
    return position.played & PENALTY_CARDS != NO_CARDS


def first_choice(position: Position) -> i64:
    """The cards that the seat on turn must play from, if it holds any."""
    if position.trick:
        return suit_of(position.top_card)  # H4
    if not position.played:
        return just(TWO_OF_CLUBS)  # H3
    return DECK if hearts_broken(position) else DECK & ~HEARTS  # H6


def second_choice(position: Position) -> i64:
    """The cards that it must play from if it holds none of those: no points on the first trick (H5)."""
    return DECK if position.last_trick else DECK & ~PENALTY_CARDS


def allowed(position: Position) -> i64:
    if position.on_turn == NO_SEAT:
        return NO_CARDS
    hand = position.player_on_turn().hand
    if position.passing:
        return hand
    return hand & first_choice(position) or hand & second_choice(position) or hand


def perform(position: Position, card: i64) -> None:
    if position.passing:
        pass_card(position, card)
    else:
        play_card(position, card)


def pass_card(position: Position, card: i64) -> None:
    """Each seat in turn sets three cards aside. Nobody sees theirs until all have done so (H2)."""
    player = position.player_on_turn()
    player.hand &= ~just(card)
    player.passed |= just(card)
    if count(player.passed) < PASS_SIZE:
        return
    if position.watched():
        position.tell(
            Event("pass", position.on_turn, {}, {"cards": names_of(player.passed)}, only(position.on_turn))
        )
    if position.on_turn < SEATS - 1:
        position.on_turn += 1
        return
    for seat in range(SEATS):
        received = position.players[position.giver(seat)].passed
        position.players[seat].hand |= received
        if position.watched():
            position.tell(Event("receive", seat, {}, {"cards": names_of(received)}, only(seat), True), True)
    begin_play(position)


def begin_play(position: Position) -> None:
    """The two of clubs leads (H3), so everyone learns who holds it."""
    position.passing = False
    for seat, player in enumerate(position.players):
        if holds(player.hand, TWO_OF_CLUBS):
            position.on_turn = position.leader = seat
        else:
            player.lacks = just(TWO_OF_CLUBS)


def play_card(position: Position, card: i64) -> None:
    player = position.player_on_turn()
    if not holds(first_choice(position), card):
        player.lacks |= first_choice(position)
        if not holds(second_choice(position), card):
            player.lacks |= second_choice(position)
    if not position.trick or (card > position.top_card and holds(suit_of(position.top_card), card)):  # H7
        position.top_card = card
        position.top_seat = position.on_turn
    player.hand &= ~just(card)
    player.played |= just(card)
    position.played |= just(card)
    position.trick |= just(card)
    if position.watched():
        position.tell(Event("play", position.on_turn, {"card": NAMES[card]}), reveals=True)
    position.on_turn = (position.on_turn + 1) % SEATS
    if position.on_turn == position.leader:
        take_trick(position)


def take_trick(position: Position) -> None:
    """The highest card of the suit led takes the trick, and leads the next (H7)."""
    if position.watched():
        position.pause()
        position.tell(
            Event(
                "trick",
                position.top_seat,
                {"card": NAMES[position.top_card], "points": points_in(position.trick)},
            )
        )
    position.players[position.top_seat].taken |= position.trick
    position.on_turn = position.leader = NO_SEAT if position.played == DECK else position.top_seat
    position.last_trick = position.trick
    position.trick = NO_CARDS
    position.top_card = NO_CARD
    position.top_seat = NO_SEAT


def scores(position: Position) -> list[int]:
    """Penalty points (H8). Whoever takes all 26 shoots the moon, and gives 26 to each of the others (H9)."""
    points: list[int] = [points_in(player.taken) for player in position.players]
    if position.on_turn == NO_SEAT and ALL_POINTS in points:
        return [ALL_POINTS - each for each in points]
    return points


def winners(position: Position) -> list[int]:
    """The seats with the fewest points (H10)."""
    if position.on_turn != NO_SEAT:
        return []
    points = scores(position)
    return [seat for seat in range(SEATS) if points[seat] == min(points)]


def refusal(position: Position, card: i64) -> IllegalAction:
    """Why a card is not allowed. `NO_CARD` stands for an action that names none."""
    if position.on_turn == NO_SEAT:
        return IllegalAction("The game is over.", "H10")
    hand = position.player_on_turn().hand
    if card == NO_CARD or not holds(hand, card):
        verb, rule = ("Pass", "H2") if position.passing else ("Play", "H4")
        return IllegalAction(f"{verb} a card from your own hand.", rule)
    if not position.played:
        return IllegalAction("The two of clubs leads the first trick.", "H3")
    if not position.trick:
        return IllegalAction(
            "Hearts cannot be led until a heart or the queen of spades has been played.", "H6"
        )
    if hand & first_choice(position):
        return IllegalAction(f"You must follow suit: {SUITS[position.top_card % len(SUITS)]} were led.", "H4")
    return IllegalAction("Hearts and the queen of spades cannot be played to the first trick.", "H5")
