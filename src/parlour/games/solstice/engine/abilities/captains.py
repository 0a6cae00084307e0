"""The Chief Mate, and the printed captains' effects that are like no other (C3, C4, C7)."""

from typing import final

from parlour.core.events import EVERYONE, Event
from parlour.games.solstice.engine import numbering, sky
from parlour.games.solstice.engine.abilities.spices import splits
from parlour.games.solstice.engine.ability import range_named
from parlour.games.solstice.engine.behaviour import Behaviour, can_do_any, start
from parlour.games.solstice.engine.collection import spice_facts
from parlour.games.solstice.engine.hexes import CELL_NAMES, CENTRE, NOWHERE, SPACE_NAMES, cell_of, first_space
from parlour.games.solstice.engine.pieces import Levy
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices


@final
class Command(Behaviour):
    """A Chief Mate: the ability of the captain in command."""

    def usable(self, position: Position) -> bool:
        return can_do_any(position, position.player_on_turn().captain().ability.effects)

    def begin(self, position: Position) -> None:
        captain = position.player_on_turn().captain()
        if position.watched():
            position.tell(Event("command", position.on_turn, {"captain": captain.name}))
        start(position, captain.ability.effects)

    def needs(self) -> str:
        return "Your captain's ability is always on, and needs no Chief Mate."


@final
class AlwaysOn(Behaviour):
    """An effect that can only be standing, and so is a field of `Captain`."""


@final
class Bribe(Behaviour):
    def targets(self, position: Position) -> list[int]:
        if position.player_on_turn().vanilla < self.amount:
            return []
        return [numbering.SHIP + ship.space for ship in self.enemy_ships(position)]

    def resolve(self, position: Position, target: int) -> None:
        player, ship = position.player_on_turn(), position.ship_on(numbering.space_in(target))
        player.vanilla -= self.amount
        position.gain(position.players[ship.seat], 0, self.amount)
        sky.remove_ship(position, ship)
        sky.add_frigate(position, player, ship.space).idle = True
        if position.watched():
            position.tell(Event("bribe", player.seat, {**sky.ship_facts(ship), "vanilla": self.amount}))

    def needs(self) -> str:
        price = f"{self.amount} Vanilla and " if self.amount else ""
        return f"Turning a ship takes {price}an opponent's Frigate{range_named(self)}."


@final
class Unchart(Behaviour):
    def targets(self, position: Position) -> list[int]:
        kept = [CENTRE] + [cell_of(ship.space) for player in position.players for ship in player.ships]
        return [
            numbering.CELL + cell
            for cell, tile in enumerate(position.chart.tiles)
            if tile is not None and tile.planet == NOWHERE and cell not in kept
        ]

    def resolve(self, position: Position, target: int) -> None:
        cell = target - numbering.CELL
        tile = position.chart.tile_under(first_space(cell))
        position.tokens = [token for token in position.tokens if cell_of(token.space) != cell]
        position.chart = position.chart.without_tile(cell)
        sky.survey_tile(position, cell)
        position.pile.put_under(tile.number, EVERYONE)
        if position.watched():
            position.tell(Event("unchart", position.on_turn, {"tile": tile.name, "cell": CELL_NAMES[cell]}))

    def needs(self) -> str:
        return "Only a tile with no planet and no ship can be destroyed, and never the central one."


def unclaimed(position: Position, planet: int) -> Spices:
    """What a planet will yield, less what has been levied on it."""
    left = position.chart.harvest(planet)
    for levy in position.levies:
        if levy.planet == planet:
            left = Spices(left.pepper - levy.spice.pepper, left.vanilla - levy.spice.vanilla)
    return left


@final
class RaiseLevy(Behaviour):
    def targets(self, position: Position) -> list[int]:
        if position.subject != NOWHERE:
            left = unclaimed(position, position.subject)
            return splits(1, left.pepper, left.vanilla)
        planets = [planet for other in position.opponents() for planet in other.planets]
        return [numbering.SPACE + planet for planet in planets if unclaimed(position, planet).total > 0]

    def resolve(self, position: Position, target: int) -> None:
        planet = position.subject
        if planet == NOWHERE:
            position.ask_again(self, numbering.space_in(target))
            return
        spice = numbering.spices_in(target)
        position.levies = [*position.levies, Levy(position.on_turn, planet, spice)]
        if position.watched():
            facts = {"victim": position.owner(planet), "at": SPACE_NAMES[planet], **spice_facts(spice)}
            position.tell(Event("levy", position.on_turn, facts))

    def needs(self) -> str:
        return "A levy claims a spice that an opponent's planet yields, and that nobody has claimed yet."
