"""The decisions: their numbers and texts, when each is allowed, and what it does."""

from typing import Final

from parlour.core.errors import IllegalAction
from parlour.games.gustavor.engine import conflict, line_up, turn
from parlour.games.gustavor.engine.box import LINE_UP
from parlour.games.gustavor.engine.position import Phase, Position

# Each is the first of a run of actions, one for each position, pair of positions or seat.
REPLACE: Final = 0
SWAP: Final = 4
KEEP: Final = 10
CHALLENGE: Final = 11
TAKE_TREASURE: Final = 15
GIVE: Final = 16
TAKE: Final = 20

PAIRS: Final = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
TEXTS: Final = [
    *[f"replace {slot + 1}" for slot in range(LINE_UP)],
    *[f"swap {first + 1} {second + 1}" for first, second in PAIRS],
    "keep",
    *[f"challenge {seat + 1}" for seat in range(TAKE_TREASURE - CHALLENGE)],
    "treasure",
    *[f"give {slot + 1}" for slot in range(LINE_UP)],
    *[f"take {slot + 1}" for slot in range(LINE_UP)],
]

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


def refusal(position: Position, action: int) -> IllegalAction:
    phase = position.phase
    if phase is Phase.OVER:
        return IllegalAction("The game is over.", "G4")
    if SWAP <= action < KEEP and phase is not Phase.ARRANGE:
        return IllegalAction("A Line-Up can be put in order only straight after a replacement.", "G7")
    if phase is Phase.REPLACE:
        return IllegalAction("The drawn character must replace one in your own Line-Up.", "G6")
    if phase is Phase.ARRANGE:
        return IllegalAction("Swap two of your own cards, or keep their order.", "G7")
    if phase is Phase.CHALLENGE:
        return IllegalAction("A Conflict is on top of the pile: name one of your opponents.", "G8")
    if phase is Phase.TRADE:
        return IllegalAction("Finish the trade: take a card from the loser's Line-Up.", "G11")
    if action == TAKE_TREASURE:
        return IllegalAction("The loser has no Treasure, so you must trade a card.", "G10")
    if action >= TAKE:
        return IllegalAction("To trade, first pick the card of your own that you give.", "G11")
    return IllegalAction("You won the Conflict: take a Treasure from the loser, or trade a card.", "G10")
