"""The numbers and texts of the actions."""

from typing import Final

from parlour.games.gustavor.engine.box import LINE_UP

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
