"""The sky: the cells that tiles are laid in, and the numbers and names of their spaces (S8).

Cells are named by row and place, from A1 at the top left to G4. A space adds a letter, as in D4a.
"""

from typing import Final

RADIUS: Final = 3
CELLS: Final = 37
CENTRE: Final = 18
SPACES_A_TILE: Final = 5
SPACES: Final = CELLS * SPACES_A_TILE
NOWHERE: Final = -1
UNVISITED: Final = 0xFF
ALL_UNVISITED: Final = bytes([UNVISITED]) * SPACES

EDGES: Final = 6
COMPASS: Final = ["E", "SE", "SW", "W", "NW", "NE"]
"""A tile's edges, clockwise. One step of rotation moves an exit on to the next."""
STEPS: Final = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
LETTERS: Final = "abcde"

AXIAL: Final = [
    (q, r) for r in range(-RADIUS, RADIUS + 1) for q in range(-RADIUS, RADIUS + 1) if abs(q + r) <= RADIUS
]
NEIGHBOURS: Final = [
    [AXIAL.index((q + dq, r + dr)) if (q + dq, r + dr) in AXIAL else NOWHERE for dq, dr in STEPS]
    for q, r in AXIAL
]
CELL_NAMES: Final = [f"{'ABCDEFG'[r + RADIUS]}{q + RADIUS + min(r, 0) + 1}" for q, r in AXIAL]
SPACE_NAMES: Final = [cell + letter for cell in CELL_NAMES for letter in LETTERS]


def opposite(edge: int) -> int:
    return edge + 3 if edge < 3 else edge - 3


def cell_of(space: int) -> int:
    return space // SPACES_A_TILE


def first_space(cell: int) -> int:
    return cell * SPACES_A_TILE


def unvisited() -> bytearray:
    """A byte for each space, for a search to note things in."""
    return bytearray(ALL_UNVISITED[:])  # Once compiled, a slice is the quickest to make it of.


def space_named(name: str) -> int:
    return SPACE_NAMES.index(name)
