"""The shape of the table (E3, E4, E6).

A *slot* is one of the six places for a board, in reading order. A *cell* is one of the 6 by 4 squares that
they make, in reading order too. A *spot* is a slot and a space on its board, as one number.
"""

from typing import Final

SLOTS_ACROSS: Final = 3
SLOTS: Final = 6
CELLS_ACROSS: Final = 6
CELLS_DOWN: Final = 4
QUARTERS: Final = 4
MOST_SPACES: Final = 4
MOST_REWARDS: Final = 2
SPOTS: Final = SLOTS * MOST_SPACES
NOWHERE: Final = -1

CORNER_STEPS: Final = [(0, 0), (1, 0), (1, 1), (0, 1)]


def sharing_an_edge(place: int, across: int, count: int) -> list[int]:
    return [
        other
        for other in range(count)
        if abs(other % across - place % across) + abs(other // across - place // across) == 1
    ]


def cell_of(slot: int, corner: int) -> int:
    right, down = CORNER_STEPS[corner]
    return (slot // SLOTS_ACROSS * 2 + down) * CELLS_ACROSS + slot % SLOTS_ACROSS * 2 + right


def on_the_rim(cell: int) -> bool:
    return cell % CELLS_ACROSS in (0, CELLS_ACROSS - 1) or cell // CELLS_ACROSS in (0, CELLS_DOWN - 1)


ALL_SLOTS: Final = list(range(SLOTS))
ADJACENT: Final = [sharing_an_edge(slot, SLOTS_ACROSS, SLOTS) for slot in range(SLOTS)]
HERE_OR_ADJACENT: Final = [sorted([slot, *ADJACENT[slot]]) for slot in range(SLOTS)]
CELLS: Final = [cell_of(slot, corner) for slot in range(SLOTS) for corner in range(QUARTERS)]
# Sets of cells, with a bit for each.
RIM: Final = sum([1 << cell for cell in CELLS if on_the_rim(cell)])
BESIDE: Final = [
    sum([1 << other for other in sharing_an_edge(cell, CELLS_ACROSS, len(CELLS))])
    for cell in range(len(CELLS))
]
