"""Planets changing hands, and what follows: elimination and victory (S1, S3, S17, S20, S21)."""

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import hands, sky
from parlour.games.solstice.engine.ability import CONQUEST
from parlour.games.solstice.engine.behaviour import set_off
from parlour.games.solstice.engine.hexes import SPACE_NAMES
from parlour.games.solstice.engine.pieces import Player, Ship
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Terrain


def is_to_be_won(position: Position, player: Player, space: int) -> bool:
    """Whether it is a planet, and not of this player's side."""
    if position.chart.terrain(space) is not Terrain.PLANET:
        return False
    owner = position.owner(space)
    return owner == NO_SEAT or position.players[owner].team != player.team


def can_claim(position: Position, ship: Ship) -> bool:
    """Whether a ship of the player on turn stands on a planet that is theirs for its price."""
    if ship.idle or position.chart.terrain(ship.space) is not Terrain.PLANET:
        return False
    owner = position.owner(ship.space)
    return (owner == NO_SEAT or position.is_opponent(owner)) and not position.is_fortified(ship.space)


def conquer(position: Position, planet: int) -> None:
    player = position.player_on_turn()
    loser = position.owner(planet)
    if loser != NO_SEAT:
        position.players[loser].planets.remove(planet)
    player.planets.append(planet)
    position.levies = [levy for levy in position.levies if levy.planet != planet]
    position.last_conquest = position.round
    if position.watched():
        name = position.chart.tile_under(planet).name
        facts = {"planet": name, "at": SPACE_NAMES[planet], "loser": None if loser == NO_SEAT else loser}
        position.tell(Event("conquer", player.seat, facts))
    if loser != NO_SEAT and position.players[loser].is_out():
        eliminate(position, position.players[loser])
    if position.planets_held(player.team) >= position.box.goal or not position.opponents():
        position.pause()
        position.victors = player.team
        position.phase = Phase.OVER
        if position.watched():
            position.tell(Event("win", player.seat, {"planets": position.planets_held(player.team)}))
    else:
        set_off(position, CONQUEST)


def eliminate(position: Position, player: Player) -> None:
    if position.watched():
        position.tell(Event("eliminated", player.seat, {}))
    for ship in player.ships.copy():
        sky.remove_ship(position, ship)
    for token in position.tokens:
        if token.seat == player.seat:
            sky.remove_token(position, token)
    player.slots.clear()
    player.pepper = player.vanilla = 0
    hands.disband(position, player.seat)
    position.levies = [levy for levy in position.levies if levy.seat != player.seat]
    for other in position.players:
        for ship in other.ships:
            ship.slowed_by = [seat for seat in ship.slowed_by if seat != player.seat]
