"""What an ability can count of a player, for a condition or for an amount."""

from typing import Final

from parlour.games.solstice.engine import hands
from parlour.games.solstice.engine.pieces import Player, Ship
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Terrain

TERRAINS: Final = {terrain.value: terrain for terrain in Terrain}


def stands_on(position: Position, ship: Ship, place: str) -> bool:
    if place == "own planet":
        return position.owner(ship.space) == ship.seat
    return position.chart.terrain(ship.space) is TERRAINS[place]


def count(position: Position, player: Player, thing: str) -> int:
    """`thing` is one of those below, or "ship on PLACE" or "galleon on PLACE"."""
    galleon = player.galleon()
    ship, _, place = thing.partition(" on ")
    if place:
        ships = [each for each in player.ships if ship == "ship" or each is galleon]
        return len([each for each in ships if stands_on(position, each, place)])
    if thing == "planet":
        return len(player.planets)
    if thing == "fortress":
        return position.fortresses_of(player)
    if thing == "crew":
        return hands.hand_size(position, player.seat)
    return {
        "ship": len(player.ships),
        "frigate": player.frigates(),
        "galleon": 0 if galleon is None else 1,
        "still galleon": 1 if galleon is not None and galleon.sailed == 0 else 0,
        "pepper": player.pepper,
        "vanilla": player.vanilla,
        "spice": player.pepper + player.vanilla,
    }[thing]
