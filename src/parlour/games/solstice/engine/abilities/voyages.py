"""Effects on where ships are, and on how far they sail."""

from typing import Final, final

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import numbering, sailing, sky
from parlour.games.solstice.engine.ability import GALLEONS, SHIPS, kinds_named, own_named, range_named
from parlour.games.solstice.engine.behaviour import Behaviour
from parlour.games.solstice.engine.counting import TERRAINS
from parlour.games.solstice.engine.hexes import NOWHERE, SPACE_NAMES, SPACES, cell_of
from parlour.games.solstice.engine.pieces import GALLEON, Ship
from parlour.games.solstice.engine.position import Position

FASTEST_FRIGATE: Final = 7
BEARINGS: Final = {"": "", "towards": " towards your Galleon", "away": " away from your Galleon"}
LANDINGS: Final = {
    "tile": "a space of its own tile",
    "own planet": "a planet of yours",
    "planet": "a planet",
    "factory": "a factory",
    "anchorage": "an anchorage",
    "rose": "the Rose of the winds",
    "space": "a space",
    "fleet": "a space next to another ship of yours",
}


def picks(ships: list[Ship]) -> list[int]:
    return [numbering.SHIP + ship.space for ship in ships]


def speed_up(position: Position, ship: Ship, moves: int) -> None:
    ship.moves += moves
    if position.watched():
        position.tell(Event("speed_up", position.on_turn, {**sky.ship_facts(ship), "moves": moves}))


@final
class Wind(Behaviour):
    def targets(self, position: Position) -> list[int]:
        return picks(self.own_ships(position))

    def begin(self, position: Position) -> None:
        if self.every or self.ship == GALLEONS:
            for ship in self.own_ships(position):
                speed_up(position, ship, self.amount)
        else:
            position.pending = self

    def resolve(self, position: Position, target: int) -> None:
        speed_up(position, position.pick_ship(numbering.space_in(target)), self.amount)

    def needs(self) -> str:
        return f"More moves are for a {kinds_named(self.ship)} of yours that can act this turn."


@final
class Hasten(Behaviour):
    """The Officer of the Watch."""

    def targets(self, position: Position) -> list[int]:
        return [
            numbering.SHIP + ship.space
            for ship in position.player_on_turn().ships
            if ship.number != GALLEON and not ship.idle and ship.sailed == 0 and ship.moves < FASTEST_FRIGATE
        ]

    def resolve(self, position: Position, target: int) -> None:
        ship = position.pick_ship(numbering.space_in(target))
        speed_up(position, ship, min(self.amount, FASTEST_FRIGATE - ship.moves))

    def needs(self) -> str:
        return f"This is for a Frigate of yours that has yet to move, up to {FASTEST_FRIGATE} moves."


@final
class Cross(Behaviour):
    """The Boatswain."""

    def usable(self, position: Position) -> bool:
        for ship in position.player_on_turn().ships:  # noqa: SIM110 - a generator is slow once compiled.
            if ship.moves_left() > 0:
                return True
        return False

    def begin(self, position: Position) -> None:
        position.crossings += self.amount

    def needs(self) -> str:
        return "A crossing is for a ship that still has moves."


@final
class Slow(Behaviour):
    """An amount of 0 takes all of a ship's moves."""

    def fits(self, position: Position, ship: Ship, kinds: int) -> bool:
        if not self.theirs:
            return super().fits(position, ship, kinds)
        return ship.kind() & kinds != 0 and (not self.same or position.picked_seat in (NO_SEAT, ship.seat))

    def targets(self, position: Position) -> list[int]:
        ships = self.enemy_ships(position)
        return sorted({numbering.PLAYER + ship.seat for ship in ships}) if self.theirs else picks(ships)

    def moves_from(self, position: Position, ship: Ship) -> int:
        return self.amount or sailing.full_moves(position, ship)

    def begin(self, position: Position) -> None:
        if self.every:
            for ship in self.enemy_ships(position):
                self.slow(position, ship)
        else:
            position.pending = self

    def resolve(self, position: Position, target: int) -> None:
        if not self.theirs:
            self.slow(position, position.pick_ship(numbering.space_in(target)))
            return
        for ship in self.enemy_ships(position):
            if ship.seat == target - numbering.PLAYER:
                self.slow(position, ship)
        position.pick(target - numbering.PLAYER, NOWHERE)

    def slow(self, position: Position, ship: Ship) -> None:
        moves = self.moves_from(position, ship)
        ship.slowed_by = ship.slowed_by + [position.on_turn] * moves
        if position.watched():
            position.tell(Event("slow", position.on_turn, {**sky.ship_facts(ship), "moves": moves}))

    def needs(self) -> str:
        return f"Only an opponent's {kinds_named(self.target)}{range_named(self)} can be slowed."


@final
class Push(Behaviour):
    """An enemy ship goes up to `amount` spaces, as its owner could sail it.

    With a `thing` of "towards" or "away", each space must bring it nearer to the Galleon, or take it further.
    """

    def routes(self, position: Position, ship: Ship) -> list[int]:
        """The first is to where it stands."""
        return sailing.find_routes(position, ship, 0 if sky.is_immovable(position, ship) else self.amount, 0)

    def ends(self, position: Position, ship: Ship) -> list[int]:
        routes = self.routes(position, ship)[1:]
        if self.thing:
            galleon = position.player_on_turn().galleon()
            if galleon is None:
                return []
            paths, way = position.chart.paths_from(galleon.space), -1 if self.thing == "towards" else 1
            routes = [
                route
                for route in routes
                if paths[sailing.end_of(route)] - paths[ship.space] == way * int(sailing.moves_in(route))
            ]
        return [numbering.SPACE + int(sailing.end_of(route)) for route in routes]

    def targets(self, position: Position) -> list[int]:
        if position.subject == NOWHERE:
            return picks([ship for ship in self.enemy_ships(position) if self.ends(position, ship)])
        return self.ends(position, position.ship_on(position.subject))

    def resolve(self, position: Position, target: int) -> None:
        space = numbering.space_in(target)
        if position.subject == NOWHERE:
            position.ask_again(self, space)
            return
        ship = position.ship_on(position.subject)
        routes = self.routes(position, ship)
        sky.move_ship(position, ship, space)
        position.pick(ship.seat, space)
        if position.watched():
            route = [each for each in routes if sailing.end_of(each) == space][-1]
            facts = {**sky.ship_facts(ship), "path": sailing.path_of(routes, route)}
            position.tell(Event("pull" if self.thing == "towards" else "push", position.on_turn, facts))

    def needs(self) -> str:
        ship = f"an enemy {kinds_named(self.target)}{range_named(self)}"
        far = "one space" if self.amount == 1 else f"up to {self.amount} spaces"
        return f"A push moves {ship} {far}{BEARINGS[self.thing]}, to where it could stop: never into a Singularity."


def set_down(position: Position, ship: Ship, start: int) -> None:
    """Tells of a ship that has come from `start` without sailing."""
    if position.watched():
        path = [SPACE_NAMES[start], SPACE_NAMES[ship.space]]
        position.tell(Event("jump", position.on_turn, {**sky.ship_facts(ship), "path": path}))


@final
class Jump(Behaviour):
    """Puts an own ship on one of the `LANDINGS`, using no move. Any but the Galleon is picked first."""

    def places(self, position: Position, ship: Ship) -> list[int]:
        chart, player = position.chart, position.player_on_turn()
        if self.thing == "tile":
            return chart.spaces_of(cell_of(ship.space))
        if self.thing == "own planet":
            return player.planets
        if self.thing == "space":
            return [space for space in range(SPACES) if chart.has_space(space)]
        if self.thing == "fleet":
            return sorted({end for own in player.ships if own is not ship for end in chart.links[own.space]})
        return [space for space in chart.landmarks() if chart.terrain(space) is TERRAINS[self.thing]]

    def landings(self, position: Position, ship: Ship) -> list[int]:
        if sky.is_immovable(position, ship):
            return []
        spaces, player = self.places(position, ship), position.player_on_turn()
        if self.reach:
            near = position.chart.within(ship.space, self.reach)
            spaces = [space for space in spaces if space in near]
        return [numbering.SPACE + space for space in spaces if sky.is_free(position, space, player)]

    def jumper(self, position: Position) -> Ship:
        """The ship, once it is known."""
        if position.subject == NOWHERE:
            return position.player_on_turn().ships[0]
        return position.ship_on(position.subject)

    def targets(self, position: Position) -> list[int]:
        if position.subject != NOWHERE:
            return self.landings(position, self.jumper(position))
        ships = self.own_ships(position)
        if self.ship == GALLEONS:
            return self.landings(position, ships[0]) if ships else []
        return picks([ship for ship in ships if self.landings(position, ship)])

    def resolve(self, position: Position, target: int) -> None:
        space = numbering.space_in(target)
        if target >= numbering.SHIP:
            position.ask_again(self, space)
            return
        ship = self.jumper(position)
        start = ship.space
        sky.move_ship(position, ship, space)
        position.pick(ship.seat, space)
        set_down(position, ship, start)

    def needs(self) -> str:
        near = f" within {self.reach}" if self.reach else ""
        return f"This puts {own_named(self.ship)} on {LANDINGS[self.thing]}{near} that it could stop on."


@final
class Swap(Behaviour):
    """The Galleon changes places with a Frigate of its own, or with an enemy ship if there is a `target`."""

    def targets(self, position: Position) -> list[int]:
        player = position.player_on_turn()
        galleon = player.galleon()
        if galleon is None or sky.is_immovable(position, galleon):
            return []
        ships = self.enemy_ships(position) if self.target & SHIPS else player.ships[1:]
        return picks([ship for ship in ships if self.can_swap(position, galleon, ship)])

    def can_swap(self, position: Position, galleon: Ship, ship: Ship) -> bool:
        if ship.idle or sky.is_immovable(position, ship) or not self.is_in_range(position, ship.space):
            return False
        return not sky.is_guarded(position, ship.space, galleon) and not sky.is_guarded(
            position, galleon.space, ship
        )

    def resolve(self, position: Position, target: int) -> None:
        galleon, ship = position.player_on_turn().ships[0], position.ship_on(numbering.space_in(target))
        galleon.space, ship.space = ship.space, galleon.space
        position.pick(ship.seat, ship.space)
        set_down(position, galleon, ship.space)
        set_down(position, ship, galleon.space)

    def needs(self) -> str:
        other = f"an enemy {kinds_named(self.target)}" if self.target else "a Frigate of yours"
        return (
            f"This takes your Galleon and {other}{range_named(self)}, each able to stop where the other is."
        )
