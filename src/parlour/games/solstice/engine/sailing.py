"""Moving ships (S14, S16, K3).

A *route* is one number that holds where it ends, the moves and crossings that it takes, and the place in
its list of the route that it extends.
"""

from typing import Final

from mypy_extensions import i64

from parlour.core.events import Event
from parlour.games.solstice.engine import numbering, sky
from parlour.games.solstice.engine.chart import NO_MORE
from parlour.games.solstice.engine.hexes import NOWHERE, SPACE_NAMES, SPACES, UNVISITED, unvisited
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
    links = position.chart.packed_links()
    width: i64 = len(links) // SPACES
    barred = position.barred
    team: i64 = 1 << position.players[ship.seat].team
    found = [ship.space]
    fewest = unvisited()  # By space: the crossings of the best route to it so far.
    fewest[ship.space] = 0
    place: i64 = 0
    while place < len(found):
        route: i64 = found[place]
        if moves_in(route) >= moves:
            break
        at = end_of(route) * width
        while (space := i64(links[at])) != NO_MORE:
            at += 1
            bars: i64 = barred[space]
            crossed = crossings_in(route) + (1 if bars & team else 0)
            if crossed <= crossings and not bars & sky.SINGULARITY and crossed < fewest[int(space)]:
                fewest[int(space)] = int(crossed)
                cost = (moves_in(route) + 1) << MOVES_AT | crossed << CROSSINGS_AT
                found.append(space | cost | place << PARENT_AT)
        place += 1
    return found


def voyages(position: Position, ship: Ship, moves: int, crossings: int) -> list[int]:
    """The ship's own space, and then the shortest route to each space that it could stop on."""
    routes = find_routes(position, ship, moves, crossings)
    if crossings == 0:
        return routes
    player = position.players[ship.seat]
    kept, stops = routes[:1], unvisited()
    stops[ship.space] = 0
    for route in routes:
        space = int(end_of(route))
        if stops[space] == UNVISITED and sky.is_free(position, space, player):
            stops[space] = 0
            kept.append(route)
    return kept


def add_sailings(position: Position, actions: list[int]) -> None:
    for ship in position.player_on_turn().ships:
        if ship.moves > ship.sailed:
            first: i64 = numbering.SAIL + ship.number * SPACES
            if position.crossings == 0:
                add_free_spaces(position, ship, first, actions, NOWHERE)
            else:
                routes = voyages(position, ship, ship.moves_left(), position.crossings)
                for place in range(1, len(routes)):
                    actions.append(first + end_of(routes[place]))


def add_free_spaces(position: Position, ship: Ship, first: i64, actions: list[int], goal: int) -> i64:
    """Adds the ends of `find_routes` with no crossing, in its order. It makes no routes: the actions are its queue.

    It stops short at any `goal`, and then gives the moves that are left there.
    """
    links, barred, seen = position.chart.packed_links(), position.barred, unvisited()
    width: i64 = len(links) // SPACES
    team: i64 = 1 << position.players[ship.seat].team
    space: i64 = ship.space
    seen[ship.space] = 0
    moves: i64 = ship.moves_left()
    place: i64 = len(actions)
    ring_end = place  # The spaces before this place are one move nearer than those from it on.
    while True:
        at = space * width
        while (link := links[at]) != NO_MORE:
            at += 1
            if link == goal:
                return moves - 1
            if seen[link] == UNVISITED:
                seen[link] = 0
                if not i64(barred[link]) & team:
                    actions.append(first + link)
        if place == ring_end:
            moves, ring_end = moves - 1, len(actions)
        if moves == 0 or place == ring_end:
            return 0
        space = actions[place] - first
        place += 1


def sail(position: Position, ship: Ship, space: int) -> None:
    """Takes the fewest moves, and then the fewest crossings. A longer way can be sailed in parts."""
    if position.crossings == 0 and not position.watched():
        ship.sailed = ship.moves - int(add_free_spaces(position, ship, 0, [], space))
        sky.move_ship(position, ship, space)
        return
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
