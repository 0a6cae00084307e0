"""Where each ship had best sail."""

from typing import Final

from parlour.games.solstice.engine import sailing
from parlour.games.solstice.engine.advice.outlook import Outlook
from parlour.games.solstice.engine.pieces import GALLEON, Ship

A_MOVE: Final = 0.01  # So that of two equal spaces the nearer is taken, with moves in hand.


def merit(outlook: Outlook, ship: Ship, space: int, extra_range: int) -> float:
    """A ship's standing on a space. An armed one also counts what it could shoot from there."""
    standing = outlook.standing(ship, space)
    if outlook.gunners == 0:
        return standing
    captain = outlook.player.captain()
    reach = captain.reach if ship.number == GALLEON else captain.frigate_reach
    if reach == 0:
        return standing
    shot = outlook.best_shot(space, reach + outlook.position.extra_range + extra_range)
    if shot > 0.0:
        # What it shoots may well be what threatens it, and it may sail on afterwards.
        return standing + outlook.danger(ship, space) * 0.7 + shot
    return standing + outlook.hunt(space, captain.moves) if ship.number == GALLEON else standing


def best_merit(outlook: Outlook, ship: Ship, moves: int, crossings: int, extra_range: int) -> float:
    """The most that a ship can make of this turn, given so many more moves, crossings and range."""
    position = outlook.position
    best = -1e6
    allowed = max(0, ship.moves + moves - ship.sailed)
    for route in sailing.voyages(position, ship, allowed, position.crossings + crossings):
        best = max(best, merit(outlook, ship, sailing.end_of(route), extra_range))
    return best


def gain_from(outlook: Outlook, ship: Ship, moves: int, crossings: int) -> float:
    if ship.idle:
        return 0.0
    return best_merit(outlook, ship, moves, crossings, 0) - best_merit(outlook, ship, 0, 0, 0)


def gain_from_landing(outlook: Outlook, ship: Ship, space: int) -> float:
    """What a ship gains by being put on a space with its moves unspent."""
    before, start = best_merit(outlook, ship, 0, 0, 0), ship.space
    barred = outlook.position.barred
    bars = barred[start]
    ship.space, barred[start] = space, 0
    after = best_merit(outlook, ship, 0, 0, 0)
    ship.space, barred[start] = start, bars
    return after - before


def gain_from_shield(outlook: Outlook, ship: Ship) -> float:
    """What a ship gains by being able to end its turn anywhere in safety."""
    before = best_merit(outlook, ship, 0, 0, 0)
    ship.shielded = True
    after = best_merit(outlook, ship, 0, 0, 0)
    ship.shielded = False
    return after - before


def gain_from_opening(outlook: Outlook, singularity: int) -> float:
    """What the best-placed ship gains if a Singularity is covered."""
    barred = outlook.position.barred
    bars = barred[singularity]
    best = 0.0
    for ship in outlook.player.ships:
        if outlook.position.chart.distances(ship.space)[singularity] < ship.moves_left():
            before = best_merit(outlook, ship, 0, 0, 0)
            barred[singularity] = 0
            best = max(best, best_merit(outlook, ship, 0, 0, 0) - before)
            barred[singularity] = bars
    return best


def add_sailing_ratings(outlook: Outlook, ratings: list[float]) -> None:
    """Adds a rating for each sailing, in the order of `sailing.add_sailings`."""
    position = outlook.position
    for ship in outlook.player.ships:
        if ship.moves > ship.sailed:
            routes = sailing.voyages(position, ship, ship.moves_left(), position.crossings)
            now = merit(outlook, ship, ship.space, 0)
            for route in routes[1:]:
                then = merit(outlook, ship, sailing.end_of(route), 0)
                ratings.append(then - now - A_MOVE * int(sailing.moves_in(route)))
