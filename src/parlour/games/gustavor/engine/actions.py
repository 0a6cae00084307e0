"""The decisions: which are allowed, and what each does."""

from typing import Final

from parlour.games.gustavor.engine import conflict, line_up, turn
from parlour.games.gustavor.engine.box import LINE_UP
from parlour.games.gustavor.engine.numbering import (
    CHALLENGE,
    GIVE,
    KEEP,
    PAIRS,
    REPLACE,
    SWAP,
    TAKE,
    TAKE_TREASURE,
)
from parlour.games.gustavor.engine.position import Phase, Position

REPLACEMENTS: Final = list(range(REPLACE, SWAP))
ARRANGEMENTS: Final = list(range(SWAP, CHALLENGE))
ALL_SPOILS: Final = list(range(TAKE_TREASURE, TAKE))
OFFERS: Final = list(range(GIVE, TAKE))
TAKINGS: Final = list(range(TAKE, TAKE + LINE_UP))


def allowed(position: Position) -> list[int]:
    """The legal actions. The list may be shared, so it must not be changed."""
    phase = position.phase
    if phase is Phase.ARRANGE:
        return ARRANGEMENTS
    if phase is Phase.REPLACE:
        return REPLACEMENTS
    if phase is Phase.SPOILS:
        return ALL_SPOILS if conflict.can_take_treasure(position) else OFFERS
    if phase is Phase.TRADE:
        return TAKINGS
    if phase is Phase.CHALLENGE:
        return [CHALLENGE + seat for seat in range(position.box.players) if seat != position.on_turn]
    return []


def perform(position: Position, action: int) -> None:
    if action < SWAP:
        line_up.replace(position, action - REPLACE)
    elif action < KEEP:
        first, second = PAIRS[action - SWAP]
        line_up.swap(position, first, second)
        if position.swaps == line_up.MOST_SWAPS:
            turn.end_turn(position)
    elif action == KEEP:
        turn.end_turn(position)
    elif action < TAKE_TREASURE:
        turn.challenge(position, action - CHALLENGE)
    elif action == TAKE_TREASURE:
        conflict.take_treasure(position)
        turn.put_away(position)
    elif action < TAKE:
        conflict.offer(position, action - GIVE)
    else:
        conflict.trade(position, action - TAKE)
        turn.put_away(position)
    turn.play_on(position)
