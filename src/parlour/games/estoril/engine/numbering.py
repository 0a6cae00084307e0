"""The numbers of the actions. Each name is the first of a run, with one for each target."""

from typing import Final

from parlour.games.estoril.engine.grid import MOST_REWARDS, QUARTERS, SLOTS, SPOTS
from parlour.games.estoril.engine.order import DIE_SIDES

PASS: Final = 0
PLACE: Final = 1  # By spot, for a seduced character too.
TURN: Final = PLACE + SPOTS  # By quarter turns clockwise, less one.
PEEK: Final = TURN + QUARTERS - 1  # By spot, and then by reward.
SET_DIE: Final = PEEK + SPOTS + SLOTS * MOST_REWARDS  # By its number, less one.
ASSASSINATE: Final = SET_DIE + DIE_SIDES
SEDUCE: Final = ASSASSINATE + SPOTS
SHIELD: Final = SEDUCE + SPOTS
CONTROL: Final = SHIELD + SPOTS
CONSPIRE: Final = CONTROL + SPOTS  # By reward.
RALLY: Final = CONSPIRE + MOST_REWARDS
# Then three actions for each row of the characters: one for each of these verbs.
BY_TILE: Final = RALLY + 1
PICK: Final = 0
CHOOSE: Final = 1
DISCARD: Final = 2
TILE_VERBS: Final = ["pick", "choose", "discard"]


def with_tile(verb: int, tile: int) -> int:
    return BY_TILE + tile * len(TILE_VERBS) + verb


def tile_of(action: int) -> int:
    return (action - BY_TILE) // len(TILE_VERBS)


def verb_of(action: int) -> int:
    return (action - BY_TILE) % len(TILE_VERBS)
