"""What has happened this turn. It is kept only for the events that some card in the pack asks about."""

from typing import Final

from parlour.games.pivot.engine.agenda import Scope
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ACTIVATES,
    ANNOUNCED,
    DESTROYED,
    DESTROYED_LATELY,
    DISCARDS,
    DRAWS,
    LEAVES,
    LOST_LATELY,
    PLAYED,
    USED_IN_A_PILE,
    Filter,
)
from parlour.games.pivot.engine.selectors import fits_card

EVENT_BITS: Final = 25
SEAT_BITS: Final = 3
DEEDS: Final = {
    PLAYED: "played",
    DRAWS: "drawn",
    DISCARDS: "discarded",
    LEAVES: "lost",
    DESTROYED: "had destroyed",
    ACTIVATES: "activated",
    ANNOUNCED: "announced",
    LOST_LATELY: "lost lately",
    DESTROYED_LATELY: "had destroyed lately",
    USED_IN_A_PILE: "used from a pile",
}
LATELY: Final = {LEAVES: LOST_LATELY, DESTROYED: DESTROYED_LATELY}


def key_of(event: int, seat: int, card: int) -> int:
    return ((card + 1) << SEAT_BITS | seat) << EVENT_BITS | event


def note(position: Position, event: int, seat: int, card: int, times: int = 1) -> None:
    key = key_of(event, seat, card)
    position.history[key] = position.history.get(key, 0) + times


def turn_over(position: Position) -> None:
    """As a turn ends, all is forgotten but what the other players have lost since their own (P53)."""
    past, lately = entries(position), position.box.pack.remembered & (LOST_LATELY | DESTROYED_LATELY)
    position.history.clear()
    for event, seat, card, count in past:
        if seat != position.on_turn and LATELY.get(event, event) & lately:
            note(position, LATELY.get(event, event), seat, card, count)


def event_in(key: int) -> int:
    return key & (1 << EVENT_BITS) - 1


def seat_in(key: int) -> int:
    return key >> EVENT_BITS & (1 << SEAT_BITS) - 1


def card_in(key: int) -> int:
    return (key >> SEAT_BITS + EVENT_BITS) - 1


def times(position: Position, event: int, seat: int, filter: Filter | None, scope: Scope) -> int:
    """How often it has happened to a seat, with cards whose print fits. One that was not seen fits anything."""
    total = 0
    for key, count in position.history.items():
        card = card_in(key)
        if key == key_of(event, seat, card) and (
            card < 0 or filter is None or fits_card(filter, position.box.cards[card], scope)
        ):
            total += count
    return total


def uses_in_a_pile(position: Position, seat: int, card: int) -> int:
    return position.history.get(key_of(USED_IN_A_PILE, seat, card), 0)


def entries(position: Position) -> list[list[int]]:
    """Each is an event, a seat, a card or -1, and how often."""
    return [
        [event_in(key), seat_in(key), card_in(key), position.history[key]] for key in sorted(position.history)
    ]
