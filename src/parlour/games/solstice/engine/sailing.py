"""Moving ships (S14, S16, K3).

A *route* is one number that holds where it ends, the moves and crossings that it takes, and the place in
its list of the route that it extends.
"""

from typing import Final

from mypy_extensions import i64

from parlour.core.events import Event
from parlour.games.solstice.engine import numbering, sky
from parlour.games.solstice.engine.hexes import SPACE_NAMES, SPACES
from parlour.games.solstice.engine.pieces import GALLEON, Ship
from parlour.games.solstice.engine.position import Position

FIELD: Final = 0xFF
MOVES_AT: Final = 8
CROSSINGS_AT: Final = 16
PARENT_AT: Final = 24


def end_of(route: i64) -> i64:
    return route & FIELD


def moves_in(route: i64) -> i64:
    return route >> MOVES_AT & FIELD


def crossings_in(route: i64) -> i64:
    return route >> CROSSINGS_AT & FIELD


def full_moves(position: Position, ship: Ship) -> int:
    captain = position.players[ship.seat].captain()
    return captain.moves if ship.number == GALLEON else captain.frigate_moves


def find_routes(position: Position, ship: Ship, moves: i64, crossings: i64) -> list[int]:
    """Every route worth taking, the shortest first. Some end on a space that can only be crossed."""
    links = position.chart.links
    barred = position.barred
    team: i64 = 1 << position.players[ship.seat].team
    found = [ship.space]
    place: i64 = 0
    while place < len(found):
        route: i64 = found[place]
        if moves_in(route) >= moves:
            break
        for link in links[end_of(route)]:
            space: i64 = link
            bars: i64 = barred[space]
            crossed = crossings_in(route) + (1 if bars & team else 0)
            if crossed <= crossings and not bars & sky.SINGULARITY and not is_found(found, space, crossed):
                cost = (moves_in(route) + 1) << MOVES_AT | crossed << CROSSINGS_AT
                found.append(space | cost | place << PARENT_AT)
        place += 1
    return found


def is_found(routes: list[int], space: i64, crossings: i64) -> bool:
    for route in routes:  # noqa: SIM110 - a generator is slow once compiled.
        if end_of(route) == space and crossings_in(route) <= crossings:
            return True
    return False


def voyages(position: Position, ship: Ship, moves: int, crossings: int) -> list[int]:
    """The ship's own space, and then the shortest route to each space that it could stop on."""
    routes = find_routes(position, ship, moves, crossings)
    if crossings == 0:
        return routes
    player = position.players[ship.seat]
    kept = routes[:1]
    for route in routes:
        if sky.is_free(position, end_of(route), player) and not is_found(kept, end_of(route), crossings):
            kept.append(route)
    return kept


def add_sailings(position: Position, actions: list[int]) -> None:
    for ship in position.player_on_turn().ships:
        if ship.moves > ship.sailed:
            first: i64 = numbering.SAIL + ship.number * SPACES
            routes = voyages(position, ship, ship.moves_left(), position.crossings)
            for place in range(1, len(routes)):
                actions.append(first + end_of(routes[place]))


def sail(position: Position, ship: Ship, space: int) -> None:
    """Takes the fewest moves, and then the fewest crossings. A longer way can be sailed in parts."""
    routes = find_routes(position, ship, ship.moves_left(), position.crossings)
    best: i64 = 0
    for route in routes:
        if end_of(route) == space and (best == 0 or moves_in(route) == moves_in(best)):
            best = route
    ship.sailed += moves_in(best)
    position.crossings -= crossings_in(best)
    sky.move_ship(position, ship, space)
    if position.watched():
        position.tell(Event("sail", ship.seat, {**sky.ship_facts(ship), "path": path_of(routes, best)}))


def spaces_along(routes: list[int], route: i64) -> list[int]:
    """The spaces along one of these routes, from where the ship started."""
    spaces: list[int] = [end_of(route)]
    while moves_in(route) > 0:
        route = routes[route >> PARENT_AT]
        spaces.append(end_of(route))
    spaces.reverse()
    return spaces


def path_of(routes: list[int], route: i64) -> list[str]:
    return [SPACE_NAMES[space] for space in spaces_along(routes, route)]
