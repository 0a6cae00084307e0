"""Planets changing hands, and what follows: elimination and victory (S1, S3, S17, S20, S21)."""

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import hands, sky
from parlour.games.solstice.engine.hexes import SPACE_NAMES
from parlour.games.solstice.engine.pieces import Player, Ship
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Terrain


def can_claim(table: Position, ship: Ship) -> bool:
    """Whether a ship of the player on turn stands on a planet that is theirs for its price."""
    if ship.idle or table.chart.terrain(ship.space) is not Terrain.PLANET:
        return False
    owner = table.owner(ship.space)
    return (owner == NO_SEAT or table.is_opponent(owner)) and not table.is_fortified(ship.space)


def conquer(table: Position, planet: int) -> None:
    player = table.player_on_turn()
    loser = table.owner(planet)
    if loser != NO_SEAT:
        table.players[loser].planets.remove(planet)
    player.planets.append(planet)
    table.levies = [levy for levy in table.levies if levy.planet != planet]
    table.last_conquest = table.round
    if table.watched():
        name = table.chart.tile_under(planet).name
        facts = {"planet": name, "at": SPACE_NAMES[planet], "loser": None if loser == NO_SEAT else loser}
        table.tell(Event("conquer", player.seat, facts))
    if loser != NO_SEAT and table.players[loser].is_out():
        eliminate(table, table.players[loser])
    if table.planets_held(player.team) >= table.box.goal or not table.opponents():
        table.pause()
        table.victors = player.team
        table.phase = Phase.OVER
        if table.watched():
            table.tell(Event("win", player.seat, {"planets": table.planets_held(player.team)}))


def eliminate(table: Position, player: Player) -> None:
    if table.watched():
        table.tell(Event("eliminated", player.seat, {}))
    for ship in player.ships.copy():
        sky.remove_ship(table, ship)
    for token in table.tokens:
        if token.seat == player.seat:
            sky.remove_token(table, token)
    player.slots.clear()
    player.pepper = player.vanilla = 0
    hands.disband(table, player.seat)
    table.levies = [levy for levy in table.levies if levy.seat != player.seat]
    for other in table.players:
        for ship in other.ships:
            ship.slowed_by = [seat for seat in ship.slowed_by if seat != player.seat]
