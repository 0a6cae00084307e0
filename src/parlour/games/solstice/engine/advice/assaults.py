"""The ways by which a player's ships could get onto a planet in one turn, and the cards that each would take."""

from typing import Final, final

from mypy_extensions import i64

from parlour.games.solstice.engine import sailing, sky
from parlour.games.solstice.engine.abilities.attacks import is_safe
from parlour.games.solstice.engine.ability import FORTRESSES, GARDEN
from parlour.games.solstice.engine.advice.holdings import Holding
from parlour.games.solstice.engine.hexes import NOWHERE, SPACES
from parlour.games.solstice.engine.means import (
    BLASTS,
    BRIDGES,
    CLEARINGS,
    CROSSINGS,
    HOMINGS,
    LAUNCHES,
    RAIDS,
    RANGE,
    SHOTS,
    SHOVES,
    moves_for,
)
from parlour.games.solstice.engine.pieces import GALLEON, Ship
from parlour.games.solstice.engine.position import Phase, Position

MOST_OBSTACLES: Final = 3  # On the way. Those on the planet itself are besides.
DETOUR: Final = 1  # The moves more that a way round them takes, over tiles that are yet to be laid.
UNREACHED: Final = [MOST_OBSTACLES + 1] * SPACES


def next_moves(position: Position, ship: Ship) -> int:
    return max(0, sailing.full_moves(position, ship) - len(ship.slowed_by))


def moves_to_come(position: Position, ship: Ship) -> int:
    """In this turn's Tactics if they have begun, and otherwise in its owner's next."""
    is_under_way = ship.seat == position.on_turn and position.phase is Phase.TACTICS
    return ship.moves_left() if is_under_way else next_moves(position, ship)


@final
class Approach:
    """`path` is the spaces after the start, of which the `blocked` must be cleared or crossed.

    It takes the kinds of help in `needs`, and so many unseen `cards` must be the right ones.
    """

    def __init__(self, ship: Ship, path: list[int]) -> None:
        self.ship = ship
        self.path = path
        self.blocked: list[int] = []
        self.needs = 0
        self.cards = 0
        self.doubts = 0  # Each makes it less likely, about as another card would.


@final
class Assault:
    """It errs on the attacker's side: their own ships are never in the way, and a card does all that it might.

    A defender asks "what if" by setting `guard` to stand on `post`, or on `NOWHERE`, and `walled` for a Fortress.
    """

    def __init__(self, holding: Holding, planet: int) -> None:
        self.position = holding.position
        self.player = holding.player
        self.holding = holding
        self.planet = planet
        self.ranges = self.position.chart.paths_from(planet)
        self.has_tiles_to_lay = self.player.seat != self.position.on_turn and self.position.pile.size() > 0
        self.guard: Ship | None = None
        self.post = NOWHERE
        self.walled = False

    def approaches(self) -> list[Approach]:
        found: list[Approach] = []
        player, holding = self.player, self.holding
        for ship in player.ships:
            if not ship.idle:
                self.add_approaches(found, ship, 0)
        if holding.kinds & LAUNCHES and player.frigates() < player.captain().frigates_afloat:
            for planet in player.planets:  # A berth may be one path nearer than its planet.
                launched = Ship(player.seat, GALLEON + 1, planet)
                self.add_from(found, launched, planet, player.captain().frigate_moves + 1, LAUNCHES)
        return found

    def add_approaches(self, found: list[Approach], ship: Ship, handicap: int) -> None:
        moves = max(0, moves_to_come(self.position, ship) - handicap)
        self.add_from(found, ship, ship.space, moves, 0)
        if self.holding.kinds & HOMINGS:
            for planet in self.player.planets:
                self.add_from(found, ship, planet, moves, HOMINGS)

    def add_from(self, found: list[Approach], ship: Ship, start: int, moves: int, first: int) -> None:
        """`first` is the kind of help that puts the ship on `start`, if it is not there."""
        furthest = moves + self.holding.at_most(moves_for(ship.kind()))
        if self.ranges[start] > furthest:
            return
        for path in self.paths(start, furthest):
            self.add_if_possible(found, Approach(ship, path), len(path) - moves, first)
        if self.has_tiles_to_lay and DETOUR < self.ranges[start] <= furthest - DETOUR:
            detour = Approach(ship, [self.planet])
            detour.doubts = 1
            self.add_if_possible(found, detour, self.ranges[start] + DETOUR - moves, first)

    def add_if_possible(
        self, found: list[Approach], approach: Approach, moves_short: int, first: int
    ) -> None:
        holding, wind = self.holding, moves_for(approach.ship.kind())
        approach.needs = first | (wind if moves_short > 0 else 0)
        approach.cards = holding.cards_for(wind, moves_short) + holding.cards_for(first, min(first, 1))
        self.clear(approach)
        if approach.cards <= holding.unseen:
            found.append(approach)

    def paths(self, start: int, moves: i64) -> list[list[int]]:
        """The shortest, and then each longer one that has fewer obstacles. `sailing` says what a route is."""
        if start == self.planet:
            return [[]]
        links, barred, ranges = self.position.chart.links, self.position.barred, self.ranges
        most = min(MOST_OBSTACLES, self.holding.at_most(CLEARINGS))
        fewest, routes = UNREACHED.copy(), [start]
        fewest[start] = 0
        found: list[list[int]] = []
        place: i64 = 0
        while place < len(routes) and fewest[self.planet] > 0:
            route: i64 = routes[place]
            sailed = sailing.moves_in(route) + 1
            for space in links[sailing.end_of(route)]:
                met = sailing.crossings_in(route)
                if met < fewest[space] and sailed + ranges[space] <= moves:
                    if space == self.planet:
                        fewest[space] = met
                        found.append([*sailing.spaces_along(routes, route)[1:], space])
                        continue
                    if barred[space] or space == self.post:
                        met += self.obstacles_on(space)
                    if met <= most and met < fewest[space]:
                        fewest[space] = met
                        cost = sailed << sailing.MOVES_AT | met << sailing.CROSSINGS_AT
                        routes.append(space | cost | place << sailing.PARENT_AT)
            place += 1
        return found

    def obstacles_on(self, space: int) -> int:
        if self.position.barred[space] & sky.SINGULARITY:
            return 1 if self.holding.kinds & BRIDGES else MOST_OBSTACLES + 1
        return (
            1 if self.defender_on(space) is not None or self.has_wall(space) or self.has_garden(space) else 0
        )

    def is_enemy(self, seat: int) -> bool:
        return self.position.players[seat].team != self.player.team

    def defender_on(self, space: int) -> Ship | None:
        if space == self.post:
            return self.guard
        ship = self.position.ship_at(space)
        return ship if ship is not None and ship is not self.guard and self.is_enemy(ship.seat) else None

    def has_wall(self, space: int) -> bool:
        if self.position.is_fortified(space):
            return self.is_enemy(self.position.owner(space))
        return self.walled and space == self.planet

    def has_garden(self, space: int) -> bool:
        token = self.position.token_at(space)
        return token is not None and token.word == GARDEN and self.is_enemy(token.seat)

    def clear(self, approach: Approach) -> None:
        """Adds what it takes to get past each obstacle. One card may do for any of several, but not for all."""
        remedies: list[int] = []
        for space in approach.path:
            is_marked = self.position.barred[space] != 0 or space == self.post or space == self.planet
            if is_marked and self.obstacles_on(space):
                approach.blocked.append(space)
                self.add_remedies(remedies, approach.ship, space)
        if not remedies:
            return
        any_of_them = cards = 0
        for kinds in remedies:
            any_of_them |= kinds
        for kinds in [*remedies, any_of_them]:
            wanted = len([other for other in remedies if other & kinds == other])
            cards = max(cards, self.holding.cards_for(kinds, wanted))
        approach.needs |= any_of_them
        approach.cards += cards
        approach.doubts += max(0, cards - 1)  # Fewer hands have several attacks than have one.

    def add_remedies(self, remedies: list[int], ship: Ship, space: int) -> None:
        """For each obstacle on a space, the kinds of help that would deal with it."""
        position = self.position
        if position.barred[space] & sky.SINGULARITY:
            remedies.append(BRIDGES)
            return
        guns, others = self.guns_on(space, ship), BLASTS | (0 if space == self.planet else CROSSINGS)
        defender = self.defender_on(space)
        if defender is not None:
            shoves = 0 if sky.is_immovable(position, defender) else SHOVES
            remedies.append(others | shoves | (0 if is_safe(position, defender) else guns))
        if self.has_wall(space):
            owner = position.players[position.owner(space)]
            remedies.append(others | (0 if owner.walled or owner.captain().armoured & FORTRESSES else guns))
        if self.has_garden(space):
            remedies.append(others | guns)

    def guns_on(self, space: int, leader: Ship) -> int:
        """The kinds of attack that could hit a space on the way of this ship."""
        captain = self.player.captain()
        by_a_frigate = RAIDS | (SHOTS if captain.frigate_reach else 0)
        guns = SHOTS if leader.number == GALLEON else by_a_frigate
        for ship in self.player.ships:
            its_guns = SHOTS if ship.number == GALLEON else by_a_frigate
            if its_guns & self.holding.kinds & ~guns and self.can_get_in_range(ship, space):
                guns |= its_guns
        return guns

    def can_get_in_range(self, ship: Ship, space: int) -> bool:
        reach = moves_to_come(self.position, ship) + range_of(self.holding, ship)
        reach += self.holding.surely(moves_for(ship.kind()))
        ranges = self.position.chart.paths_from(space)
        starts = self.player.planets if self.holding.kinds & HOMINGS else []
        return min([ranges[start] for start in [ship.space, *starts]]) <= reach


def range_of(holding: Holding, ship: Ship) -> int:
    """The furthest that a ship is sure to be able to shoot."""
    position, captain = holding.position, holding.player.captain()
    reach = captain.reach if ship.number == GALLEON else max(captain.frigate_reach, 1)
    return reach + holding.surely(RANGE) + (position.extra_range if ship.seat == position.on_turn else 0)
