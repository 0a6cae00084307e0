"""Putting things on the map and taking them off, and who each of them bars (S14)."""

from typing import Final

from mypy_extensions import i64

from parlour.core.events import Event
from parlour.games.solstice.engine.ability import ASTROLABE, GARDEN, TOKEN_NAMES
from parlour.games.solstice.engine.hexes import SPACE_NAMES, SPACES_A_TILE, first_space
from parlour.games.solstice.engine.pieces import GALLEON, Player, Ship, Token, ship_name
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Terrain

# An entry of `Position.barred` has a bit for each team that may not stop there, and these.
ALL_TEAMS: Final = 0xF
SINGULARITY: Final = 0x10  # An uncovered Singularity, which not even a Boatswain crosses.


def survey(position: Position, space: int) -> None:
    """Works out again whom a space bars. Whatever changes a space calls this."""
    barred = 0 if position.ship_at(space) is None else ALL_TEAMS
    terrain = position.chart.terrain(space)
    token = position.token_at(space)
    if token is None:
        if terrain is Terrain.SINGULARITY:
            barred = ALL_TEAMS | SINGULARITY
    elif token.word == GARDEN:
        barred |= ALL_TEAMS ^ 1 << position.players[token.seat].team
    if terrain is Terrain.PLANET and position.is_fortified(space):
        barred |= ALL_TEAMS ^ 1 << position.players[position.owner(space)].team
    position.barred[space] = barred


def survey_tile(position: Position, cell: int) -> None:
    for space in range(first_space(cell), first_space(cell) + SPACES_A_TILE):
        if position.chart.has_space(space):
            survey(position, space)
        else:
            position.barred[space] = 0


def is_free(position: Position, space: int, player: Player) -> bool:
    """Whether a ship of this player's may stop on a space."""
    return i64(position.barred[space]) >> i64(player.team) & 1 == 0


def is_guarded(position: Position, space: int, ship: Ship) -> bool:
    """Whether an enemy's Fortress or garden keeps a ship off a space."""
    team, token = position.players[ship.seat].team, position.token_at(space)
    if token is not None and token.word == GARDEN and position.players[token.seat].team != team:
        return True
    return position.is_fortified(space) and position.players[position.owner(space)].team != team


def is_immovable(position: Position, ship: Ship) -> bool:
    """C11."""
    return position.players[ship.seat].captain().immovable & ship.kind() != 0


def ship_facts(ship: Ship) -> dict[str, object]:
    return {"owner": ship.seat, "ship": ship_name(ship.number), "at": SPACE_NAMES[ship.space]}


def add_galleon(position: Position, player: Player, space: int) -> Ship:
    ship = Ship(player.seat, GALLEON, space)
    player.ships.insert(0, ship)
    survey(position, space)
    return ship


def add_frigate(position: Position, player: Player, space: int) -> Ship:
    number = GALLEON + 1
    while player.ship(number) is not None:
        number += 1
    ship = Ship(player.seat, number, space)
    player.ships.insert(number - (1 if player.galleon() is None else 0), ship)
    survey(position, space)
    return ship


def move_ship(position: Position, ship: Ship, space: int) -> None:
    left = ship.space
    ship.space = space
    survey(position, left)
    survey(position, space)


def remove_ship(position: Position, ship: Ship) -> None:
    position.players[ship.seat].ships.remove(ship)
    survey(position, ship.space)


def set_fortress(position: Position, planet: int, standing: bool) -> None:
    others = [fortress for fortress in position.fortresses if fortress != planet]
    position.fortresses = sorted([*others, planet]) if standing else others
    survey(position, planet)


def add_token(position: Position, token: Token) -> None:
    position.tokens = [*position.tokens, token]
    survey(position, token.space)
    if position.watched():
        position.tell(Event("token", position.on_turn, token_facts(token)))


def remove_token(position: Position, token: Token) -> None:
    """Takes a token off the map. A ship on an Astrolabe falls with it, whoever commands it (K4, C6)."""
    position.tokens = [other for other in position.tokens if other is not token]
    ship = position.ship_at(token.space)
    if token.word == ASTROLABE and ship is not None:
        remove_ship(position, ship)
        if position.watched():
            position.tell(Event("fall", None, ship_facts(ship)))
    survey(position, token.space)


def token_facts(token: Token) -> dict[str, object]:
    return {"owner": token.seat, "token": TOKEN_NAMES[token.word], "at": SPACE_NAMES[token.space]}


def spend_token(position: Position, word: str) -> None:
    """Using a token frees its slot (S6)."""
    position.player_on_turn().slots.remove(position.box.token(word))
