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


def hearts_broken(table: Position) -> bool:
    return table.played & PENALTY_CARDS != NO_CARDS


def first_choice(table: Position) -> i64:
    """The cards that the seat on turn must play from, if it holds any."""
    if table.trick:
        return suit_of(table.top_card)  # H4
    if not table.played:
        return just(TWO_OF_CLUBS)  # H3
    return DECK if hearts_broken(table) else DECK & ~HEARTS  # H6


def second_choice(table: Position) -> i64:
    """The cards that it must play from if it holds none of those: no points on the first trick (H5)."""
    return DECK if table.last_trick else DECK & ~PENALTY_CARDS


def allowed(table: Position) -> i64:
    if table.on_turn == NO_SEAT:
        return NO_CARDS
    hand = table.player_on_turn().hand
    if table.passing:
        return hand
    return hand & first_choice(table) or hand & second_choice(table) or hand


def perform(table: Position, card: i64) -> None:
    if table.passing:
        pass_card(table, card)
    else:
        play_card(table, card)


def pass_card(table: Position, card: i64) -> None:
    """Each seat in turn sets three cards aside. Nobody sees theirs until all have done so (H2)."""
    player = table.player_on_turn()
    player.hand &= ~just(card)
    player.passed |= just(card)
    if count(player.passed) < PASS_SIZE:
        return
    if table.watched():
        table.tell(Event("pass", table.on_turn, {}, {"cards": names_of(player.passed)}, only(table.on_turn)))
    if table.on_turn < SEATS - 1:
        table.on_turn += 1
        return
    for seat in range(SEATS):
        received = table.players[table.giver(seat)].passed
        table.players[seat].hand |= received
        if table.watched():
            table.tell(Event("receive", seat, {}, {"cards": names_of(received)}, only(seat), True), True)
    begin_play(table)


def begin_play(table: Position) -> None:
    """The two of clubs leads (H3), so everyone learns who holds it."""
    table.passing = False
    for seat, player in enumerate(table.players):
        if holds(player.hand, TWO_OF_CLUBS):
            table.on_turn = table.leader = seat
        else:
            player.lacks = just(TWO_OF_CLUBS)


def play_card(table: Position, card: i64) -> None:
    player = table.player_on_turn()
    if not holds(first_choice(table), card):
        player.lacks |= first_choice(table)
        if not holds(second_choice(table), card):
            player.lacks |= second_choice(table)
    if not table.trick or (card > table.top_card and holds(suit_of(table.top_card), card)):  # H7
        table.top_card = card
        table.top_seat = table.on_turn
    player.hand &= ~just(card)
    player.played |= just(card)
    table.played |= just(card)
    table.trick |= just(card)
    if table.watched():
        table.tell(Event("play", table.on_turn, {"card": NAMES[card]}), reveals=True)
    table.on_turn = (table.on_turn + 1) % SEATS
    if table.on_turn == table.leader:
        take_trick(table)


def take_trick(table: Position) -> None:
    """The highest card of the suit led takes the trick, and leads the next (H7)."""
    if table.watched():
        table.pause()
        table.tell(
            Event("trick", table.top_seat, {"card": NAMES[table.top_card], "points": points_in(table.trick)})
        )
    table.players[table.top_seat].taken |= table.trick
    table.on_turn = table.leader = NO_SEAT if table.played == DECK else table.top_seat
    table.last_trick = table.trick
    table.trick = NO_CARDS
    table.top_card = NO_CARD
    table.top_seat = NO_SEAT


def scores(table: Position) -> list[int]:
    """Penalty points (H8). Whoever takes all 26 shoots the moon, and gives 26 to each of the others (H9)."""
    points: list[int] = [points_in(player.taken) for player in table.players]
    if table.on_turn == NO_SEAT and ALL_POINTS in points:
        return [ALL_POINTS - each for each in points]
    return points


def winners(table: Position) -> list[int]:
    """The seats with the fewest points (H10)."""
    if table.on_turn != NO_SEAT:
        return []
    points = scores(table)
    return [seat for seat in range(SEATS) if points[seat] == min(points)]


def refusal(table: Position, card: i64) -> IllegalAction:
    """Why a card is not allowed. `NO_CARD` stands for an action that names none."""
    if table.on_turn == NO_SEAT:
        return IllegalAction("The game is over.", "H10")
    hand = table.player_on_turn().hand
    if card == NO_CARD or not holds(hand, card):
        verb, rule = ("Pass", "H2") if table.passing else ("Play", "H4")
        return IllegalAction(f"{verb} a card from your own hand.", rule)
    if not table.played:
        return IllegalAction("The two of clubs leads the first trick.", "H3")
    if not table.trick:
        return IllegalAction(
            "Hearts cannot be led until a heart or the queen of spades has been played.", "H6"
        )
    if hand & first_choice(table):
        return IllegalAction(f"You must follow suit: {SUITS[table.top_card % len(SUITS)]} were led.", "H4")
    return IllegalAction("Hearts and the queen of spades cannot be played to the first trick.", "H5")
