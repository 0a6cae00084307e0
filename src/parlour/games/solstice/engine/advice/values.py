"""What things are worth to the bots, and how that falls with waiting and with distance."""

from typing import Final

from parlour.games.solstice.engine.chart import FAR
from parlour.games.solstice.engine.pieces import GALLEON, Ship
from parlour.games.solstice.engine.tiles import Spices

VICTORY: Final = 100.0
CONQUEST: Final = 7.0
FROM_AN_OPPONENT: Final = 5.0
A_SPICE: Final = 1.0  # Of income, from a factory.
A_SPICE_IN_HAND: Final = 0.45
A_BONUS: Final = 1.9
A_CARD: Final = 0.8  # What keeping a card or a Bonus for later is worth.
A_GALLEON: Final = 20.0
A_FRIGATE: Final = 4.0
A_FORTRESS: Final = 2.0
RISK: Final = 0.6  # That a ship is sunk, if an opponent can shoot it.
NEXT_TURN: Final = 0.55  # What a gain is worth if it comes a turn later.
LONGEST_WAIT: Final = 6
DISCOUNTS: Final = [1.0, 0.55, 0.33, 0.2, 0.13, 0.09, 0.06]  # By turns of waiting.


def turns_to_afford(pepper: int, vanilla: int, income: Spices, price: Spices) -> int:
    turns = 0
    while (pepper < price.pepper or vanilla < price.vanilla) and turns < LONGEST_WAIT:
        pepper += income.pepper
        vanilla += income.vanilla
        turns += 1
    return turns


def discount(turns: int) -> float:
    return DISCOUNTS[min(turns, LONGEST_WAIT)]


def pull(distance: int, speed: int) -> float:
    """How much a goal draws a ship: nearly 1 within a turn's sailing, and strictly less with each step away."""
    if distance >= FAR:
        return 0.0
    if distance <= speed:
        return 1.0 - 0.02 * distance
    return 0.86 * speed / distance


def worth_of_ship(ship: Ship) -> float:
    return A_GALLEON if ship.number == GALLEON else A_FRIGATE
