"""Which tile to place, and where."""

from typing import Final

from parlour.games.solstice.engine import exploration, numbering
from parlour.games.solstice.engine.hexes import EDGES, NEIGHBOURS, NOWHERE
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Terrain, Tile

OUT_OF_REACH: Final = 14
LONGEST_LEAD: Final = 7
WORTH: Final = {Terrain.PLANET: 3.0, Terrain.FACTORY: 1.5, Terrain.ANCHORAGE: 0.7}


def worth_at(tile: Tile, space: int) -> float:
    return WORTH.get(tile.terrains[space], 0.0) + 0.1 * tile.harvests[space].total


def prize_on(tile: Tile) -> int:
    """The best of its spaces, or `NOWHERE` if none is worth sailing to."""
    prize, best = NOWHERE, 0.0
    for space in range(len(tile.terrains)):
        if worth_at(tile, space) > best:
            prize, best = space, worth_at(tile, space)
    return prize


def worth_of(tile: Tile) -> float:
    total = 0.0
    for space in range(len(tile.terrains)):
        total += worth_at(tile, space)
    return total


def distances_for(position: Position, friendly: bool) -> list[int]:
    """Each space's distance from the nearest ship or planet of one's own, or of the opponents'."""
    bases: list[int] = []
    for player in position.players:
        if (player.seat == position.on_turn) if friendly else position.is_opponent(player.seat):
            bases.extend([ship.space for ship in player.ships])
            bases.extend(player.planets)
    return position.chart.distances_from_any(bases)


def rate_placements(position: Position, actions: list[int]) -> list[float]:
    """A prize should be near oneself and far from the others. Any tile should leave room for the next."""
    chart, tile = position.chart, exploration.chosen_tile(position)
    ours, theirs = distances_for(position, True), distances_for(position, False)
    prize, worth = prize_on(tile), worth_of(tile)
    ratings: list[float] = []
    for action in actions:
        cell, rotation = (action - numbering.PLACE) // EDGES, (action - numbering.PLACE) % EDGES
        near = far = OUT_OF_REACH
        joins = openings = 0
        for edge, space in enumerate(tile.exits[rotation]):
            if space == NOWHERE:
                continue
            beyond, neighbour = chart.space_beyond(cell, edge), NEIGHBOURS[cell][edge]
            if beyond != NOWHERE:
                joins += 1
                steps = 0 if prize == NOWHERE else tile.steps[space][prize]
                if steps != NOWHERE:
                    near = min(near, ours[beyond] + 1 + steps)
                    far = min(far, theirs[beyond] + 1 + steps)
            elif neighbour != NOWHERE and chart.tiles[neighbour] is None:
                openings += 1
        lead = max(-LONGEST_LEAD, min(far - near, LONGEST_LEAD)) / LONGEST_LEAD
        if prize == NOWHERE:
            # An empty tile is best spent on using up the others' room.
            ratings.append(-0.3 * lead - 0.025 * far + 0.12 * openings * lead + 0.06 * joins)
        else:
            ratings.append(worth * (lead - 0.15 * near) + 0.1 * openings * lead + 0.03 * joins)
    return ratings
