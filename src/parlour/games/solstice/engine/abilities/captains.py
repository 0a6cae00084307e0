"""The printed captains' abilities (C1 to C12), and the Chief Mate who calls on them."""

from typing import final

from parlour.core.events import EVERYONE, Event, only
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import codes, hands, sky
from parlour.games.solstice.engine.abilities.crew import singularities
from parlour.games.solstice.engine.ability import ASTROLABE, Ability
from parlour.games.solstice.engine.collection import spice_facts
from parlour.games.solstice.engine.hexes import CELL_NAMES, CENTRE, NOWHERE, SPACE_NAMES, cell_of, first_space
from parlour.games.solstice.engine.pieces import GALLEON, Levy, Token
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices


def single_spices(pepper: int, vanilla: int) -> list[int]:
    """The actions that pick one spice out of these."""
    return ([codes.spices(1, 0)] if pepper > 0 else []) + ([codes.spices(0, 1)] if vanilla > 0 else [])


@final
class Command(Ability):
    """A Chief Mate: the ability of the captain in command."""

    def usable(self, table: Position) -> bool:
        return table.player_on_turn().captain().ability.usable(table)

    def begin(self, table: Position) -> None:
        captain = table.player_on_turn().captain()
        if table.watched():
            table.tell(Event("command", table.on_turn, {"captain": captain.name}))
        captain.ability.begin(table)


@final
class AlwaysOn(Ability):
    """C9 to C12, which are fields of `Captain`."""

    def needs(self) -> str:
        return "Your captain's ability is always on, and needs no Chief Mate."


@final
class Spy(Ability):
    def targets(self, table: Position) -> list[int]:
        return [
            codes.PLAYER + other.seat for other in table.opponents() if hands.hand_size(table, other.seat)
        ]

    def resolve(self, table: Position, target: int) -> None:
        seat = target - codes.PLAYER
        hands.look(table, seat)
        if table.watched():
            cards = {"cards": [card.name for card in hands.hand(table, seat)]}
            table.tell(Event("spy", table.on_turn, {"victim": seat}, cards, only(table.on_turn)))

    def needs(self) -> str:
        return "Spying needs an opponent who has crew in hand."


@final
class Tribute(Ability):
    """The second choice is the opponent's."""

    def targets(self, table: Position) -> list[int]:
        if table.payer != NO_SEAT:
            return single_spices(table.players[table.payer].pepper, table.players[table.payer].vanilla)
        return [codes.PLAYER + other.seat for other in table.opponents() if other.pepper or other.vanilla]

    def resolve(self, table: Position, target: int) -> None:
        if table.payer == NO_SEAT:
            table.payer = target - codes.PLAYER
            table.pending = self
            return
        spice = codes.spices_in(target)
        table.players[table.payer].pay(spice)
        table.gain(table.player_on_turn(), spice.pepper, spice.vanilla)
        if table.watched():
            table.tell(Event("tribute", table.on_turn, {"victim": table.payer, **spice_facts(spice)}))
        table.payer = NO_SEAT

    def needs(self) -> str:
        return "Tribute is one spice, from an opponent who has it."


@final
class Bribe(Ability):
    def targets(self, table: Position) -> list[int]:
        if table.player_on_turn().vanilla < self.amount:
            return []
        ships = [ship for other in table.opponents() for ship in other.ships]
        return [codes.SHIP + ship.space for ship in ships if ship.number != GALLEON]

    def resolve(self, table: Position, target: int) -> None:
        player, ship = table.player_on_turn(), table.ship_on(codes.space_in(target))
        player.vanilla -= self.amount
        table.gain(table.players[ship.seat], 0, self.amount)
        sky.remove_ship(table, ship)
        sky.add_frigate(table, player, ship.space).idle = True
        if table.watched():
            table.tell(Event("bribe", player.seat, {**sky.ship_facts(ship), "vanilla": self.amount}))

    def needs(self) -> str:
        return f"Turning a ship takes {self.amount} Vanilla and an opponent's Frigate."


@final
class Unchart(Ability):
    def targets(self, table: Position) -> list[int]:
        kept = [CENTRE] + [cell_of(ship.space) for player in table.players for ship in player.ships]
        return [
            codes.CELL + cell
            for cell, tile in enumerate(table.chart.tiles)
            if tile is not None and tile.planet == NOWHERE and cell not in kept
        ]

    def resolve(self, table: Position, target: int) -> None:
        cell = target - codes.CELL
        tile = table.chart.tile_under(first_space(cell))
        table.tokens = [token for token in table.tokens if cell_of(token.space) != cell]
        table.chart = table.chart.without_tile(cell)
        sky.survey_tile(table, cell)
        table.pile.put_under(tile.number, EVERYONE)
        if table.watched():
            table.tell(Event("unchart", table.on_turn, {"tile": tile.name, "cell": CELL_NAMES[cell]}))

    def needs(self) -> str:
        return "Only a tile with no planet and no ship can be destroyed, and never the central one."


@final
class Slow(Ability):
    def targets(self, table: Position) -> list[int]:
        return [codes.SHIP + ship.space for other in table.opponents() for ship in other.ships]

    def resolve(self, table: Position, target: int) -> None:
        ship = table.ship_on(codes.space_in(target))
        ship.slowed_by = ship.slowed_by + [table.on_turn] * self.amount
        if table.watched():
            table.tell(Event("slow", table.on_turn, {**sky.ship_facts(ship), "moves": self.amount}))

    def needs(self) -> str:
        return "Only an opponent's ship can be slowed."


@final
class ShiftAstrolabe(Ability):
    def targets(self, table: Position) -> list[int]:
        if table.subject != NOWHERE:
            return singularities(table)
        placed = [codes.TOKEN + token.space for token in table.tokens if token.word == ASTROLABE]
        return placed if placed and singularities(table) else []

    def resolve(self, table: Position, target: int) -> None:
        if table.subject == NOWHERE:
            table.ask_again(self, codes.space_in(target))
            return
        token = table.token_at(table.subject)
        assert token is not None
        sky.add_token(table, Token(ASTROLABE, token.seat, codes.space_in(target)))
        sky.remove_token(table, token)

    def needs(self) -> str:
        return "This moves an Astrolabe that is on the map to an uncovered Singularity."


def unclaimed(table: Position, planet: int) -> Spices:
    """What a planet will yield, less what has been levied on it."""
    left = table.chart.tile_under(planet).harvest
    for levy in table.levies:
        if levy.planet == planet:
            left = Spices(left.pepper - levy.spice.pepper, left.vanilla - levy.spice.vanilla)
    return left


@final
class RaiseLevy(Ability):
    def targets(self, table: Position) -> list[int]:
        if table.subject != NOWHERE:
            left = unclaimed(table, table.subject)
            return single_spices(left.pepper, left.vanilla)
        planets = [planet for other in table.opponents() for planet in other.planets]
        return [codes.SPACE + planet for planet in planets if unclaimed(table, planet).total > 0]

    def resolve(self, table: Position, target: int) -> None:
        planet = table.subject
        if planet == NOWHERE:
            table.ask_again(self, codes.space_in(target))
            return
        spice = codes.spices_in(target)
        table.levies = [*table.levies, Levy(table.on_turn, planet, spice)]
        if table.watched():
            facts = {"victim": table.owner(planet), "at": SPACE_NAMES[planet], **spice_facts(spice)}
            table.tell(Event("levy", table.on_turn, facts))

    def needs(self) -> str:
        return "A levy claims a spice that an opponent's planet yields, and that nobody has claimed yet."


class Transport(Ability):
    """Puts the Galleon on one of its `landings`, using no move."""

    def landings(self, table: Position, start: int) -> list[int]:
        raise NotImplementedError

    def targets(self, table: Position) -> list[int]:
        player = table.player_on_turn()
        galleon = player.galleon()
        if galleon is None or sky.is_immovable(table, galleon):
            return []
        spaces = self.landings(table, galleon.space)
        return [codes.SPACE + space for space in spaces if sky.is_free(table, space, player)]

    def resolve(self, table: Position, target: int) -> None:
        galleon = table.player_on_turn().ships[0]
        path = [SPACE_NAMES[galleon.space], SPACE_NAMES[codes.space_in(target)]]
        sky.move_ship(table, galleon, codes.space_in(target))
        if table.watched():
            table.tell(Event("jump", table.on_turn, {**sky.ship_facts(galleon), "path": path}))


@final
class Jump(Transport):
    def landings(self, table: Position, start: int) -> list[int]:
        return table.chart.spaces_of(cell_of(start))

    def needs(self) -> str:
        return "Your Galleon jumps to a space of its own tile that it could stop on."
