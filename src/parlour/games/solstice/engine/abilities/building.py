"""New crew, ships, Fortresses, tiles and planets, however they were paid for."""

from typing import final

from parlour.core.events import Event
from parlour.core.state import holds
from parlour.games.solstice.engine import conquest, exploration, hands, numbering, sky, turn
from parlour.games.solstice.engine.behaviour import Behaviour
from parlour.games.solstice.engine.hexes import SPACE_NAMES
from parlour.games.solstice.engine.position import Phase, Position


def berths(position: Position) -> list[int]:
    """The spaces where a new ship can be put: free ones on or next to an own planet (S18)."""
    player = position.player_on_turn()
    actions: list[int] = []
    for planet in player.planets:
        for space in [planet, *position.chart.links[planet]]:
            if sky.is_free(position, space, player) and not holds(actions, numbering.SPACE + space):
                actions.append(numbering.SPACE + space)
    return actions


class Recruit(Behaviour):
    """`amount` cards from the reserve, one decision each."""

    def usable(self, position: Position) -> bool:
        return hands.recruits_left(position) > 0

    def targets(self, position: Position) -> list[int]:
        return hands.recruits(position)

    def resolve(self, position: Position, target: int) -> None:
        card = position.box.cards[target - numbering.CREW]
        hands.take_from_reserve(position, card)
        if position.watched():
            team = position.audience(position.player_on_turn().team)
            position.tell(Event("recruit", position.on_turn, {}, {"card": card.name}, team))
        if self.amount > 1 and hands.recruits_left(position) > 0:
            Recruit(self.word, self.rule, self.amount - 1).begin(position)

    def needs(self) -> str:
        return "Crew are recruited from the cards in your own nation's reserve, but not those just played."


@final
class Enlist(Recruit):
    """Several at one price, which is paid only if the reserve has them all (C12)."""

    def usable(self, position: Position) -> bool:
        return hands.recruits_left(position) >= self.amount


@final
class LaunchFrigate(Behaviour):
    def targets(self, position: Position) -> list[int]:
        player, box = position.player_on_turn(), position.box
        if (
            player.frigates() >= player.captain().frigates_afloat
            or player.frigates_built >= box.frigates_a_game
        ):
            return []
        return berths(position)

    def resolve(self, position: Position, target: int) -> None:
        player = position.player_on_turn()
        player.frigates_built += 1
        ship = sky.add_frigate(position, player, numbering.space_in(target))
        if position.phase is Phase.TACTICS:
            ship.moves = player.captain().frigate_moves
        position.pick(player.seat, ship.space)
        if position.watched():
            position.tell(Event("launch", player.seat, sky.ship_facts(ship)))

    def needs(self) -> str:
        return "A new Frigate needs a free space on or next to a planet of yours, and room in your fleet."


@final
class LaunchGalleon(Behaviour):
    def targets(self, position: Position) -> list[int]:
        return berths(position) if turn.has_a_galleon_to_build(position.player_on_turn()) else []

    def resolve(self, position: Position, target: int) -> None:
        player = position.player_on_turn()
        player.command += 1
        ship = sky.add_galleon(position, player, numbering.space_in(target))
        if position.phase is Phase.TACTICS:
            ship.moves = player.captain().moves
        if position.watched():
            position.tell(
                Event("launch", player.seat, {**sky.ship_facts(ship), "captain": player.captain().name})
            )

    def needs(self) -> str:
        return "A lost Galleon is replaced once, on a free space on or next to a planet of yours."


def has_a_fortress_to_build(position: Position) -> bool:
    """A destroyed Fortress goes back to the supply (S18)."""
    standing, box = position.fortresses, position.box
    if len(standing) >= box.fortress_supply:
        return False
    return len(standing) < box.fortresses_a_player or (
        position.fortresses_of(position.player_on_turn()) < box.fortresses_a_player
    )


@final
class Fortify(Behaviour):
    def targets(self, position: Position) -> list[int]:
        actions: list[int] = []
        if not has_a_fortress_to_build(position):
            return actions
        for planet in position.player_on_turn().planets:
            ship = position.ship_at(planet)
            if not position.is_fortified(planet) and (ship is None or not position.is_opponent(ship.seat)):
                actions.append(numbering.SPACE + planet)
        return actions

    def resolve(self, position: Position, target: int) -> None:
        planet = numbering.space_in(target)
        sky.set_fortress(position, planet, True)
        if position.watched():
            facts = {"planet": position.chart.tile_under(planet).name, "at": SPACE_NAMES[planet]}
            position.tell(Event("fortify", position.on_turn, facts))

    def needs(self) -> str:
        return "A Fortress from the supply goes on a planet of yours that has neither a Fortress nor an enemy ship."


@final
class Explore(Behaviour):
    """More tiles, drawn and placed during Tactics."""

    def usable(self, position: Position) -> bool:
        return position.pile.size() > 0 and exploration.has_room(position.chart)

    def begin(self, position: Position) -> None:
        position.exploring_again = True
        exploration.draw_tiles(position, self.amount + self.further, self.amount)
        turn.explore(position)

    def needs(self) -> str:
        return "Exploring needs a tile in the pile, and an open exit on the map."


@final
class Annex(Behaviour):
    """The conquest that three Lace pay for (K7)."""

    def targets(self, position: Position) -> list[int]:
        ships = position.player_on_turn().ships
        return [numbering.SPACE + ship.space for ship in ships if conquest.can_claim(position, ship)]

    def resolve(self, position: Position, target: int) -> None:
        conquest.conquer(position, numbering.space_in(target))

    def needs(self) -> str:
        return "A ship of yours must stand on a planet that is neutral or an opponent's."
