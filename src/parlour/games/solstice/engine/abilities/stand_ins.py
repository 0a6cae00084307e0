"""The peaceful abilities that stand in for the base game's crew, Bonuses and captains (K8, S19, S25)."""

from typing import final

from parlour.core.events import Event
from parlour.games.solstice.engine import collection, numbering, sky
from parlour.games.solstice.engine.abilities.captains import Transport
from parlour.games.solstice.engine.abilities.crew import speed_up
from parlour.games.solstice.engine.behaviour import Behaviour
from parlour.games.solstice.engine.hexes import NOWHERE, SPACE_NAMES
from parlour.games.solstice.engine.pieces import Ship
from parlour.games.solstice.engine.position import Position


@final
class Trade(Behaviour):
    """The Merchant. Its target is what the player gets."""

    def targets(self, position: Position) -> list[int]:
        player = position.player_on_turn()
        actions: list[int] = []
        for amount in range(1, self.amount + 1):
            if player.vanilla >= amount:
                actions.append(numbering.spices(amount, 0))
            if player.pepper >= amount:
                actions.append(numbering.spices(0, amount))
        return actions

    def resolve(self, position: Position, target: int) -> None:
        got = numbering.spices_in(target)
        position.gain(position.player_on_turn(), got.pepper - got.vanilla, got.vanilla - got.pepper)
        if position.watched():
            position.tell(Event("trade", position.on_turn, collection.spice_facts(got)))

    def needs(self) -> str:
        return f"A trade gives up to {self.amount} spices of yours for as many of the other kind."


@final
class Supply(Behaviour):
    def targets(self, position: Position) -> list[int]:
        return [numbering.spices(self.amount - vanilla, vanilla) for vanilla in range(self.amount + 1)]

    def resolve(self, position: Position, target: int) -> None:
        got = numbering.spices_in(target)
        position.gain(position.player_on_turn(), got.pepper, got.vanilla)
        if position.watched():
            position.tell(Event("supply", position.on_turn, collection.spice_facts(got)))

    def needs(self) -> str:
        return f"Choose spices that come to {self.amount} in all."


@final
class Wind(Behaviour):
    def targets(self, position: Position) -> list[int]:
        return [numbering.SHIP + ship.space for ship in position.player_on_turn().ships if not ship.idle]

    def resolve(self, position: Position, target: int) -> None:
        speed_up(position, position.ship_on(numbering.space_in(target)), self.amount)

    def needs(self) -> str:
        return "More moves are for a ship of yours that can act this turn."


@final
class Gale(Behaviour):
    def usable(self, position: Position) -> bool:
        return len([ship for ship in position.player_on_turn().ships if not ship.idle]) > 0

    def begin(self, position: Position) -> None:
        for ship in position.player_on_turn().ships:
            if not ship.idle:
                speed_up(position, ship, self.amount)

    def needs(self) -> str:
        return "More moves are of no use without a ship that can act this turn."


def pushes(position: Position, ship: Ship) -> list[int]:
    """The actions that pick where a ship is pushed to: one space, where its owner could stop."""
    if sky.is_immovable(position, ship):
        return []
    owner = position.players[ship.seat]
    return [
        numbering.SPACE + space
        for space in position.chart.links[ship.space]
        if sky.is_free(position, space, owner)
    ]


@final
class Push(Behaviour):
    def targets(self, position: Position) -> list[int]:
        if position.subject != NOWHERE:
            return pushes(position, position.ship_on(position.subject))
        ships = [ship for other in position.opponents() for ship in other.ships]
        return [numbering.SHIP + ship.space for ship in ships if pushes(position, ship)]

    def resolve(self, position: Position, target: int) -> None:
        if position.subject == NOWHERE:
            position.ask_again(self, numbering.space_in(target))
            return
        ship = position.ship_on(position.subject)
        sky.move_ship(position, ship, numbering.space_in(target))
        if position.watched():
            path = [SPACE_NAMES[position.subject], SPACE_NAMES[ship.space]]
            position.tell(Event("push", position.on_turn, {**sky.ship_facts(ship), "path": path}))

    def needs(self) -> str:
        return "A push moves an enemy ship one space, to where it could stop: never into a Singularity."


@final
class Favour(Behaviour):
    def usable(self, position: Position) -> bool:
        return len(position.player_on_turn().slots) < position.box.slots

    def begin(self, position: Position) -> None:
        for _ in range(self.amount):
            collection.earn_bonus(position, position.player_on_turn())

    def needs(self) -> str:
        return "A Bonus needs a free slot."


@final
class Homeward(Transport):
    def landings(self, position: Position, start: int) -> list[int]:
        return position.player_on_turn().planets

    def needs(self) -> str:
        return "Your Galleon can return only to a planet of yours with no ship on it."
