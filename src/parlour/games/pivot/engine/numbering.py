"""The numbers of the actions."""

from typing import Final

# The blocks that follow these have sizes that depend on the table and the pack: see `Box`.
PASS: Final = 0
DONE: Final = 1
YES: Final = 2
NO: Final = 3
KEEP: Final = 4
REDRAW: Final = 5
SUGGESTED: Final = 6
SEAT: Final = 7
OPTION: Final = SEAT + 6
MOST_OPTIONS: Final = 64
PICK: Final = OPTION + MOST_OPTIONS
