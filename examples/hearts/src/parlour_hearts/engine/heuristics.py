"""A cautious player's habits: duck, shed dangerous cards, and lead low. A rating of 100 is clearly better.

They read only the hand on turn and the cards played, so that no seat in a playout peeks at another's.
"""

from typing import Final

from mypy_extensions import i64

from parlour_hearts.engine import rules
from parlour_hearts.engine.cards import (
    ALL_POINTS,
    DECK,
    HEARTS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SPADES,
    THE_QUEEN,
    count,
    holds,
    just,
    listed,
    lowest,
    rank_of,
    suit_of,
)
from parlour_hearts.engine.luck import Luck
from parlour_hearts.engine.position import NO_CARD, NO_SEAT, SEATS, Position

CLEARLY: Final = 100
LOW_SPADES: Final = SPADES & (THE_QUEEN - 1)
TOP_SPADES: Final = SPADES & ~LOW_SPADES & ~THE_QUEEN  # The king and the ace, which can catch the queen.
SAFE_GUARD: Final = 4  # With this many low spades, the high ones need never be played under duress.
WHIM: Final = 60  # How much luck a playout adds to each rating, so that playouts differ.


def rate(position: Position) -> list[float]:
    return [float(rating(position, card)) / CLEARLY for card in listed(rules.allowed(position))]


def play_out(position: Position, seed: int) -> None:
    luck = Luck(seed)
    while position.on_turn != NO_SEAT:
        cards = rules.allowed(position)
        rules.perform(position, favourite(position, cards, luck) if cards & (cards - 1) else lowest(cards))


def evaluate(position: Position) -> list[float]:
    """Each seat's share of the points that it could have avoided."""
    return [1.0 - points / ALL_POINTS for points in rules.scores(position)]


def favourite(position: Position, cards: i64, luck: Luck) -> i64:
    best: i64 = NO_CARD
    best_rating: i64 = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rated = rating(position, card) + luck.below(WHIM)
        if best == NO_CARD or rated > best_rating:
            best, best_rating = card, rated
    return best


def rating(position: Position, card: i64) -> i64:
    hand = position.player_on_turn().hand
    unseen = DECK & ~position.played & ~hand
    if position.passing:
        return rate_pass(card, hand)
    if not position.trick:
        return rate_lead(card, hand, unseen)
    if holds(suit_of(position.top_card), card):
        return rate_follow(position, card, unseen)
    return rate_discard(card, hand, unseen)


def height(card: i64, unseen: i64) -> i64:
    """The share of the unseen cards in its suit that this one beats, from 0 to 100."""
    rivals = unseen & suit_of(card)
    return CLEARLY * count(rivals & (just(card) - 1)) // count(rivals) if rivals else CLEARLY


def rate_pass(card: i64, hand: i64) -> i64:
    if holds(LOW_SPADES, card):
        return -CLEARLY
    if holds(SPADES, card):
        return 0 if count(hand & LOW_SPADES) >= SAFE_GUARD else 3 * CLEARLY
    return 15 * rank_of(card) - 15 * count(hand & suit_of(card)) + (20 if holds(HEARTS, card) else 0)


def rate_lead(card: i64, hand: i64, unseen: i64) -> i64:
    if card == QUEEN_OF_SPADES or (holds(TOP_SPADES, card) and unseen & THE_QUEEN):
        return -4 * CLEARLY
    if not unseen & suit_of(card):
        return -3 * CLEARLY  # Everyone else would discard on it.
    if holds(SPADES, card) and unseen & THE_QUEEN and not hand & TOP_SPADES:
        return 50  # Draws out the queen, at no risk.
    guards_the_queen = holds(SPADES, card) and hand & THE_QUEEN != 0
    return -2 * height(card, unseen) - 10 * count(hand & suit_of(card)) - (CLEARLY if guards_the_queen else 0)


def rate_follow(position: Position, card: i64, unseen: i64) -> i64:
    last = (position.on_turn + 1) % SEATS == position.leader
    if card == QUEEN_OF_SPADES:
        return 4 * CLEARLY if card < position.top_card else -4 * CLEARLY
    free = not (position.trick | just(card)) & PENALTY_CARDS and (last or not position.last_trick)
    if card < position.top_card or free:
        return CLEARLY + 15 * rank_of(card)  # Sheds the highest card that costs nothing.
    if last:
        return -CLEARLY + 10 * rank_of(card)
    if holds(TOP_SPADES, card) and unseen & THE_QUEEN:
        return -3 * CLEARLY
    return -10 * rank_of(card)


def rate_discard(card: i64, hand: i64, unseen: i64) -> i64:
    if card == QUEEN_OF_SPADES:
        return 5 * CLEARLY
    if holds(TOP_SPADES, card) and unseen & THE_QUEEN:
        return 3 * CLEARLY
    if not unseen & suit_of(card):
        return 0  # Nobody else can lead its suit.
    return 2 * height(card, unseen) - 10 * count(hand & suit_of(card)) + (40 if holds(HEARTS, card) else 0)
