"""The printed captains' abilities (C1 to C12), and the Chief Mate who calls on them."""

from typing import final

from parlour.core.events import EVERYONE, Event, only
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import hands, numbering, sky
from parlour.games.solstice.engine.abilities.crew import singularities
from parlour.games.solstice.engine.ability import ASTROLABE
from parlour.games.solstice.engine.behaviour import Behaviour, behaviour_of
from parlour.games.solstice.engine.collection import spice_facts
from parlour.games.solstice.engine.hexes import CELL_NAMES, CENTRE, NOWHERE, SPACE_NAMES, cell_of, first_space
from parlour.games.solstice.engine.pieces import GALLEON, Levy, Token
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices


def single_spices(pepper: int, vanilla: int) -> list[int]:
    """The actions that pick one spice out of these."""
    return ([numbering.spices(1, 0)] if pepper > 0 else []) + (
        [numbering.spices(0, 1)] if vanilla > 0 else []
    )


@final
class Command(Behaviour):
    """A Chief Mate: the ability of the captain in command."""

    def usable(self, position: Position) -> bool:
        return behaviour_of(position.player_on_turn().captain().ability).usable(position)

    def begin(self, position: Position) -> None:
        captain = position.player_on_turn().captain()
        if position.watched():
            position.tell(Event("command", position.on_turn, {"captain": captain.name}))
        behaviour_of(captain.ability).begin(position)


@final
class AlwaysOn(Behaviour):
    """C9 to C12, which are fields of `Captain`."""

    def needs(self) -> str:
        return "Your captain's ability is always on, and needs no Chief Mate."


@final
class Spy(Behaviour):
    def targets(self, position: Position) -> list[int]:
        return [
            numbering.PLAYER + other.seat
            for other in position.opponents()
            if hands.hand_size(position, other.seat)
        ]

    def resolve(self, position: Position, target: int) -> None:
        seat = target - numbering.PLAYER
        hands.look(position, seat)
        if position.watched():
            cards = {"cards": [card.name for card in hands.hand(position, seat)]}
            position.tell(Event("spy", position.on_turn, {"victim": seat}, cards, only(position.on_turn)))

    def needs(self) -> str:
        return "Spying needs an opponent who has crew in hand."


@final
class Tribute(Behaviour):
    """Takes a spice from an opponent, who chooses which (C2)."""

    def targets(self, position: Position) -> list[int]:
        if position.payer != NO_SEAT:
            return single_spices(
                position.players[position.payer].pepper, position.players[position.payer].vanilla
            )
        return [
            numbering.PLAYER + other.seat for other in position.opponents() if other.pepper or other.vanilla
        ]

    def resolve(self, position: Position, target: int) -> None:
        if position.payer == NO_SEAT:
            position.payer = target - numbering.PLAYER
            position.pending = self
            return
        spice = numbering.spices_in(target)
        position.players[position.payer].pay(spice)
        position.gain(position.player_on_turn(), spice.pepper, spice.vanilla)
        if position.watched():
            position.tell(
                Event("tribute", position.on_turn, {"victim": position.payer, **spice_facts(spice)})
            )
        position.payer = NO_SEAT

    def needs(self) -> str:
        return "Tribute is one spice, from an opponent who has it."


@final
class Bribe(Behaviour):
    def targets(self, position: Position) -> list[int]:
        if position.player_on_turn().vanilla < self.amount:
            return []
        ships = [ship for other in position.opponents() for ship in other.ships]
        return [numbering.SHIP + ship.space for ship in ships if ship.number != GALLEON]

    def resolve(self, position: Position, target: int) -> None:
        player, ship = position.player_on_turn(), position.ship_on(numbering.space_in(target))
        player.vanilla -= self.amount
        position.gain(position.players[ship.seat], 0, self.amount)
        sky.remove_ship(position, ship)
        sky.add_frigate(position, player, ship.space).idle = True
        if position.watched():
            position.tell(Event("bribe", player.seat, {**sky.ship_facts(ship), "vanilla": self.amount}))

    def needs(self) -> str:
        return f"Turning a ship takes {self.amount} Vanilla and an opponent's Frigate."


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


@final
class Slow(Behaviour):
    def targets(self, position: Position) -> list[int]:
        return [numbering.SHIP + ship.space for other in position.opponents() for ship in other.ships]

    def resolve(self, position: Position, target: int) -> None:
        ship = position.ship_on(numbering.space_in(target))
        ship.slowed_by = ship.slowed_by + [position.on_turn] * self.amount
        if position.watched():
            position.tell(Event("slow", position.on_turn, {**sky.ship_facts(ship), "moves": self.amount}))

    def needs(self) -> str:
        return "Only an opponent's ship can be slowed."


@final
class ShiftAstrolabe(Behaviour):
    def targets(self, position: Position) -> list[int]:
        if position.subject != NOWHERE:
            return singularities(position)
        placed = [numbering.TOKEN + token.space for token in position.tokens if token.word == ASTROLABE]
        return placed if placed and singularities(position) else []

    def resolve(self, position: Position, target: int) -> None:
        if position.subject == NOWHERE:
            position.ask_again(self, numbering.space_in(target))
            return
        token = position.token_at(position.subject)
        assert token is not None
        sky.add_token(position, Token(ASTROLABE, token.seat, numbering.space_in(target)))
        sky.remove_token(position, token)

    def needs(self) -> str:
        return "This moves an Astrolabe that is on the map to an uncovered Singularity."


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
            return single_spices(left.pepper, left.vanilla)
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


class Transport(Behaviour):
    """Puts the Galleon on one of its `landings`, using no move."""

    def landings(self, position: Position, start: int) -> list[int]:
        raise NotImplementedError

    def targets(self, position: Position) -> list[int]:
        player = position.player_on_turn()
        galleon = player.galleon()
        if galleon is None or sky.is_immovable(position, galleon):
            return []
        spaces = self.landings(position, galleon.space)
        return [numbering.SPACE + space for space in spaces if sky.is_free(position, space, player)]

    def resolve(self, position: Position, target: int) -> None:
        galleon = position.player_on_turn().ships[0]
        path = [SPACE_NAMES[galleon.space], SPACE_NAMES[numbering.space_in(target)]]
        sky.move_ship(position, galleon, numbering.space_in(target))
        if position.watched():
            position.tell(Event("jump", position.on_turn, {**sky.ship_facts(galleon), "path": path}))


@final
class Jump(Transport):
    def landings(self, position: Position, start: int) -> list[int]:
        return position.chart.spaces_of(cell_of(start))

    def needs(self) -> str:
        return "Your Galleon jumps to a space of its own tile that it could stop on."
