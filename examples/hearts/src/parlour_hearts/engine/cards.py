"""A card is the number `4 * rank + suit`, so the higher of a suit is the larger. A set of cards is a bit mask."""

from typing import Final

from mypy_extensions import i64

SUITS: Final = ["clubs", "diamonds", "hearts", "spades"]
RANKS: Final = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
NAMES: Final = [rank + suit for rank in RANKS for suit in "♣♦♥♠"]
CODES: Final = [rank + suit for rank in RANKS for suit in "CDHS"]

DECK_SIZE: Final = 52
TWO_OF_CLUBS: Final = 0
QUEEN_OF_SPADES: Final = 43

NO_CARDS: Final = 0
DECK: Final = (1 << DECK_SIZE) - 1
CLUBS: Final = 0x1111111111111
HEARTS: Final = CLUBS << 2
SPADES: Final = CLUBS << 3
THE_QUEEN: Final = 1 << QUEEN_OF_SPADES
PENALTY_CARDS: Final = HEARTS | THE_QUEEN

QUEEN_POINTS: Final = 13
ALL_POINTS: Final = 26


def just(card: i64) -> i64:
    """The set of one card."""
    one: i64 = 1
    return one << card


def holds(cards: i64, card: i64) -> bool:
    return cards >> card & 1 == 1


def rank_of(card: i64) -> i64:
    return card >> 2


def suit_of(card: i64) -> i64:
    """The set of all the cards in this one's suit."""
    clubs: i64 = CLUBS
    return clubs << (card & 3)


def count(cards: i64) -> i64:
    """Adds the bits in pairs, fours and bytes, which compiles to no loop and no call."""
    cards -= cards >> 1 & 0x5555555555555
    cards = (cards & 0x3333333333333) + (cards >> 2 & 0x3333333333333)
    cards = (cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F
    cards += cards >> 8
    cards += cards >> 16
    return (cards + (cards >> 32)) & 0x3F


def lowest(cards: i64) -> i64:
    return count((cards & -cards) - 1)


def listed(cards: i64) -> list[int]:
    found: list[int] = []
    while cards:
        found.append(lowest(cards))
        cards &= cards - 1
    return found


def set_of(cards: list[int]) -> i64:
    found: i64 = NO_CARDS
    for card in cards:
        found |= just(card)
    return found


def points_in(cards: i64) -> i64:
    """1 for each heart, and 13 for the queen of spades (H8)."""
    return count(cards & HEARTS) + (cards >> QUEEN_OF_SPADES & 1) * QUEEN_POINTS


def names_of(cards: i64) -> list[str]:
    """As a hand is held: by suit, then by rank."""
    return [NAMES[card] for suit in range(len(SUITS)) for card in listed(cards & suit_of(suit))]
