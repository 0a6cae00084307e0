"""The numbers and texts of the actions."""

from typing import Final

from parlour.games.solstice.engine.box import TOKENS_A_NATION, Box
from parlour.games.solstice.engine.hexes import CELL_NAMES, CELLS, EDGES, SPACE_NAMES, SPACES
from parlour.games.solstice.engine.pieces import ship_name
from parlour.games.solstice.engine.tiles import Spices

MOST_NATIONS: Final = 8
MOST_CAPTAINS: Final = 48
MOST_CARDS: Final = 96
MOST_TILES: Final = 60
MOST_BONUSES: Final = 16
MOST_SEATS: Final = 4
AMOUNTS: Final = 8  # An ability deals in 0 to 7 of a spice.

DONE: Final = 0
QUICK_START: Final = 1
PROPOSE: Final = 2
AGREE: Final = 3
REFUSE: Final = 4
RECRUIT: Final = 5
ENLIST: Final = 6
BUILD_FRIGATE: Final = 7
BUILD_FORTRESS: Final = 8
BUILD_GALLEON: Final = 9
LACE_CREW: Final = 10
LACE_FRIGATE: Final = 11
LACE_FORTRESS: Final = 12
LACE_PLANET: Final = 13
PLAIN_TEXTS: Final = [
    *["done", "quick start", "propose draw", "agree", "refuse"],
    *["recruit", "enlist", "build frigate", "build fortress", "build galleon"],
    *["lace crew", "lace frigate", "lace fortress", "lace planet"],
]

# Each is the first of a run of actions, which ends where the next begins.
NATION: Final = 14
CAPTAIN: Final = NATION + MOST_NATIONS
TOKENS: Final = CAPTAIN + MOST_CAPTAINS
CREW: Final = TOKENS + TOKENS_A_NATION + 1
PLAY: Final = CREW + MOST_CARDS
SPEND: Final = PLAY + MOST_CARDS
DISCARD: Final = SPEND + MOST_BONUSES
PLAYER: Final = DISCARD + MOST_BONUSES
SPICES: Final = PLAYER + MOST_SEATS
TILE: Final = SPICES + AMOUNTS * AMOUNTS
PLACE: Final = TILE + MOST_TILES
CELL: Final = PLACE + CELLS * EDGES
SPACE: Final = CELL + CELLS
SHIP: Final = SPACE + SPACES
FORTRESS: Final = SHIP + SPACES
TOKEN: Final = FORTRESS + SPACES
CONQUER: Final = TOKEN + SPACES
SAIL: Final = CONQUER + SPACES

SPACE_VERBS: Final = ["space", "ship", "fortress", "token", "conquer"]


def action_count(box: Box) -> int:
    return first_option(box) + box.options


def first_option(box: Box) -> int:
    """The last run, which is empty unless one of the pack's abilities offers a choice of effects."""
    return SAIL + box.largest_fleet * SPACES


def spices(pepper: int, vanilla: int) -> int:
    return SPICES + pepper * AMOUNTS + vanilla


def spices_in(action: int) -> Spices:
    return Spices((action - SPICES) // AMOUNTS, (action - SPICES) % AMOUNTS)


def space_in(action: int) -> int:
    """The space named by any action from `SPACE` on."""
    return (action - SPACE) % SPACES


def sail(ship: int, space: int) -> int:
    return SAIL + ship * SPACES + space


def ship_in(action: int) -> int:
    return (action - SAIL) // SPACES


def text(box: Box, action: int) -> str:
    if action >= first_option(box):
        return f"option {action - first_option(box) + 1}"
    if action >= SAIL:
        return f"sail {ship_name(ship_in(action))} {SPACE_NAMES[space_in(action)]}"
    if action >= SPACE:
        return f"{SPACE_VERBS[(action - SPACE) // SPACES]} {SPACE_NAMES[space_in(action)]}"
    if action >= CELL:
        return f"cell {CELL_NAMES[action - CELL]}"
    if action >= PLACE:
        return f"place {CELL_NAMES[(action - PLACE) // EDGES]} {(action - PLACE) % EDGES}"
    if action >= TILE:
        return named("tile", [tile.name for tile in box.tiles], action - TILE)
    if action >= SPICES:
        return f"spices {spices_in(action).pepper} {spices_in(action).vanilla}"
    if action >= PLAYER:
        return f"player {action - PLAYER + 1}"
    if action >= SPEND:
        verb = "discard" if action >= DISCARD else "spend"
        return named(verb, [bonus.name for bonus in box.bonuses], (action - SPEND) % MOST_BONUSES)
    if action >= CREW:
        verb = "play" if action >= PLAY else "crew"
        return named(verb, [card.title for card in box.cards], (action - CREW) % MOST_CARDS)
    if action >= TOKENS:
        return f"tokens {action - TOKENS}"
    if action >= CAPTAIN:
        return named("captain", [captain.name for captain in box.captains], action - CAPTAIN)
    if action >= NATION:
        return named("nation", [nation.name for nation in box.nations], action - NATION)
    return PLAIN_TEXTS[action]


def named(verb: str, names: list[str], number: int) -> str:
    """The name at a place in a run of actions. Runs fit the largest pack, so the last places may be unused."""
    return f"{verb} {names[number]}" if number < len(names) else f"{verb} #{number + 1}"
