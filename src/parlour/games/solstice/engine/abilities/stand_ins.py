"""The peaceful abilities that stand in for the base game's crew, Bonuses and captains (K8, S19, S25)."""

from typing import final

from parlour.core.events import Event
from parlour.games.solstice.engine import codes, collection, sky
from parlour.games.solstice.engine.abilities.captains import Transport
from parlour.games.solstice.engine.abilities.crew import speed_up
from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.box import SLOTS
from parlour.games.solstice.engine.hexes import NOWHERE, SPACE_NAMES
from parlour.games.solstice.engine.pieces import Ship
from parlour.games.solstice.engine.position import Position


@final
class Trade(Ability):
    """The Merchant. Its target is what the player gets."""

    def targets(self, table: Position) -> list[int]:
        player = table.player_on_turn()
        actions: list[int] = []
        for amount in range(1, self.amount + 1):
            if player.vanilla >= amount:
                actions.append(codes.spices(amount, 0))
            if player.pepper >= amount:
                actions.append(codes.spices(0, amount))
        return actions

    def resolve(self, table: Position, target: int) -> None:
        got = codes.spices_in(target)
        table.gain(table.player_on_turn(), got.pepper - got.vanilla, got.vanilla - got.pepper)
        if table.watched():
            table.tell(Event("trade", table.on_turn, collection.spice_facts(got)))

    def needs(self) -> str:
        return f"A trade gives up to {self.amount} spices of yours for as many of the other kind."


@final
class Supply(Ability):
    def targets(self, table: Position) -> list[int]:
        return [codes.spices(self.amount - vanilla, vanilla) for vanilla in range(self.amount + 1)]

    def resolve(self, table: Position, target: int) -> None:
        got = codes.spices_in(target)
        table.gain(table.player_on_turn(), got.pepper, got.vanilla)
        if table.watched():
            table.tell(Event("supply", table.on_turn, collection.spice_facts(got)))

    def needs(self) -> str:
        return f"Choose spices that come to {self.amount} in all."


@final
class Wind(Ability):
    def targets(self, table: Position) -> list[int]:
        return [codes.SHIP + ship.space for ship in table.player_on_turn().ships if not ship.idle]

    def resolve(self, table: Position, target: int) -> None:
        speed_up(table, table.ship_on(codes.space_in(target)), self.amount)

    def needs(self) -> str:
        return "More moves are for a ship of yours that can act this turn."


@final
class Gale(Ability):
    def usable(self, table: Position) -> bool:
        return len([ship for ship in table.player_on_turn().ships if not ship.idle]) > 0

    def begin(self, table: Position) -> None:
        for ship in table.player_on_turn().ships:
            if not ship.idle:
                speed_up(table, ship, self.amount)

    def needs(self) -> str:
        return "More moves are of no use without a ship that can act this turn."


def pushes(table: Position, ship: Ship) -> list[int]:
    """The actions that pick where a ship is pushed to: one space, where its owner could stop."""
    if sky.is_immovable(table, ship):
        return []
    owner = table.players[ship.seat]
    return [
        codes.SPACE + space for space in table.chart.links[ship.space] if sky.is_free(table, space, owner)
    ]


@final
class Push(Ability):
    def targets(self, table: Position) -> list[int]:
        if table.subject != NOWHERE:
            return pushes(table, table.ship_on(table.subject))
        ships = [ship for other in table.opponents() for ship in other.ships]
        return [codes.SHIP + ship.space for ship in ships if pushes(table, ship)]

    def resolve(self, table: Position, target: int) -> None:
        if table.subject == NOWHERE:
            table.ask_again(self, codes.space_in(target))
            return
        ship = table.ship_on(table.subject)
        sky.move_ship(table, ship, codes.space_in(target))
        if table.watched():
            path = [SPACE_NAMES[table.subject], SPACE_NAMES[ship.space]]
            table.tell(Event("push", table.on_turn, {**sky.ship_facts(ship), "path": path}))

    def needs(self) -> str:
        return "A push moves an enemy ship one space, to where it could stop: never into a Singularity."


@final
class Favour(Ability):
    def usable(self, table: Position) -> bool:
        return len(table.player_on_turn().slots) < SLOTS

    def begin(self, table: Position) -> None:
        for _ in range(self.amount):
            collection.earn_bonus(table, table.player_on_turn())

    def needs(self) -> str:
        return "A Bonus needs a free slot."


@final
class Homeward(Transport):
    def landings(self, table: Position, start: int) -> list[int]:
        return table.player_on_turn().planets

    def needs(self) -> str:
        return "Your Galleon can return only to a planet of yours with no ship on it."
