"""New crew, ships, Fortresses and planets, however they were paid for."""

from typing import final

from parlour.core.events import Event
from parlour.games.solstice.engine import codes, conquest, hands, sky, turn
from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.crew import size
from parlour.games.solstice.engine.hexes import SPACE_NAMES
from parlour.games.solstice.engine.position import Phase, Position


def berths(table: Position) -> list[int]:
    """A new ship needs a free space on or next to an own planet (S18)."""
    player = table.player_on_turn()
    actions: list[int] = []
    for planet in player.planets:
        for space in [planet, *table.chart.links[planet]]:
            if sky.is_free(table, space, player) and codes.SPACE + space not in actions:
                actions.append(codes.SPACE + space)
    return actions


@final
class Recruit(Ability):
    """`amount` cards from the reserve, one decision each."""

    def usable(self, table: Position) -> bool:
        return size(hands.reserve(table, table.player_on_turn())) >= self.amount

    def targets(self, table: Position) -> list[int]:
        return hands.recruits(table)

    def resolve(self, table: Position, target: int) -> None:
        card = table.box.cards[target - codes.CREW]
        hands.take_from_reserve(table, card)
        if table.watched():
            team = table.audience(table.player_on_turn().team)
            table.tell(Event("recruit", table.on_turn, {}, {"card": card.name}, team))
        if self.amount > 1:
            Recruit(self.word, self.rule, self.amount - 1).begin(table)

    def needs(self) -> str:
        return "Crew are recruited from the cards in your own nation's reserve."


@final
class LaunchFrigate(Ability):
    def targets(self, table: Position) -> list[int]:
        player, box = table.player_on_turn(), table.box
        if player.frigates() >= box.frigates_afloat or player.frigates_built >= box.frigates_a_game:
            return []
        return berths(table)

    def resolve(self, table: Position, target: int) -> None:
        player = table.player_on_turn()
        player.frigates_built += 1
        ship = sky.add_frigate(table, player, codes.space_in(target))
        if table.phase is Phase.TACTICS:
            ship.moves = table.box.frigate_moves
        if table.watched():
            table.tell(Event("launch", player.seat, sky.ship_facts(ship)))

    def needs(self) -> str:
        return "A new Frigate needs a free space on or next to a planet of yours, and room in your fleet."


@final
class LaunchGalleon(Ability):
    def targets(self, table: Position) -> list[int]:
        return berths(table) if turn.has_a_galleon_to_build(table.player_on_turn()) else []

    def resolve(self, table: Position, target: int) -> None:
        player = table.player_on_turn()
        player.command += 1
        ship = sky.add_galleon(table, player, codes.space_in(target))
        if table.watched():
            table.tell(
                Event("launch", player.seat, {**sky.ship_facts(ship), "captain": player.captain().name})
            )

    def needs(self) -> str:
        return "A lost Galleon is replaced once, on a free space on or next to a planet of yours."


@final
class Fortify(Ability):
    def targets(self, table: Position) -> list[int]:
        actions: list[int] = []
        for planet in table.player_on_turn().planets:
            ship = table.ship_at(planet)
            if not table.is_fortified(planet) and (ship is None or not table.is_opponent(ship.seat)):
                actions.append(codes.SPACE + planet)
        return actions

    def resolve(self, table: Position, target: int) -> None:
        planet = codes.space_in(target)
        sky.set_fortress(table, planet, True)
        if table.watched():
            facts = {"planet": table.chart.tile_under(planet).name, "at": SPACE_NAMES[planet]}
            table.tell(Event("fortify", table.on_turn, facts))

    def needs(self) -> str:
        return "A Fortress goes on a planet of yours that has neither a Fortress nor an enemy ship."


@final
class Annex(Ability):
    """The conquest that three Lace pay for (K7)."""

    def targets(self, table: Position) -> list[int]:
        ships = table.player_on_turn().ships
        return [codes.SPACE + ship.space for ship in ships if conquest.can_claim(table, ship)]

    def resolve(self, table: Position, target: int) -> None:
        conquest.conquer(table, codes.space_in(target))

    def needs(self) -> str:
        return "A ship of yours must stand on a planet that is neutral or an opponent's."
