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


def survey(table: Position, space: int) -> None:
    """Works out again whom a space bars. Whatever changes a space calls this."""
    barred = 0 if table.ship_at(space) is None else ALL_TEAMS
    terrain = table.chart.terrain(space)
    token = table.token_at(space)
    if token is None:
        if terrain is Terrain.SINGULARITY:
            barred = ALL_TEAMS | SINGULARITY
    elif token.word == GARDEN:
        barred |= ALL_TEAMS ^ 1 << table.players[token.seat].team
    if terrain is Terrain.PLANET and table.is_fortified(space):
        barred |= ALL_TEAMS ^ 1 << table.players[table.owner(space)].team
    table.barred[space] = barred


def survey_tile(table: Position, cell: int) -> None:
    for space in range(first_space(cell), first_space(cell) + SPACES_A_TILE):
        if table.chart.has_space(space):
            survey(table, space)
        else:
            table.barred[space] = 0


def is_free(table: Position, space: int, player: Player) -> bool:
    """Whether a ship of this player's may stop on a space."""
    return i64(table.barred[space]) >> i64(player.team) & 1 == 0


def is_immovable(table: Position, ship: Ship) -> bool:
    """C11."""
    return ship.number == GALLEON and table.players[ship.seat].captain().immovable


def ship_facts(ship: Ship) -> dict[str, object]:
    return {"owner": ship.seat, "ship": ship_name(ship.number), "at": SPACE_NAMES[ship.space]}


def add_galleon(table: Position, player: Player, space: int) -> Ship:
    ship = Ship(player.seat, GALLEON, space)
    player.ships.insert(0, ship)
    survey(table, space)
    return ship


def add_frigate(table: Position, player: Player, space: int) -> Ship:
    number = GALLEON + 1
    while player.ship(number) is not None:
        number += 1
    ship = Ship(player.seat, number, space)
    player.ships.insert(number - (1 if player.galleon() is None else 0), ship)
    survey(table, space)
    return ship


def move_ship(table: Position, ship: Ship, space: int) -> None:
    left = ship.space
    ship.space = space
    survey(table, left)
    survey(table, space)


def remove_ship(table: Position, ship: Ship) -> None:
    table.players[ship.seat].ships.remove(ship)
    survey(table, ship.space)


def set_fortress(table: Position, planet: int, standing: bool) -> None:
    others = [fortress for fortress in table.fortresses if fortress != planet]
    table.fortresses = sorted([*others, planet]) if standing else others
    survey(table, planet)


def add_token(table: Position, token: Token) -> None:
    table.tokens = [*table.tokens, token]
    survey(table, token.space)
    if table.watched():
        table.tell(Event("token", table.on_turn, token_facts(token)))


def remove_token(table: Position, token: Token) -> None:
    """A ship on an Astrolabe falls with it, whoever commands it (K4, C6)."""
    table.tokens = [other for other in table.tokens if other is not token]
    ship = table.ship_at(token.space)
    if token.word == ASTROLABE and ship is not None:
        remove_ship(table, ship)
        if table.watched():
            table.tell(Event("fall", None, ship_facts(ship)))
    survey(table, token.space)


def token_facts(token: Token) -> dict[str, object]:
    return {"owner": token.seat, "token": TOKEN_NAMES[token.word], "at": SPACE_NAMES[token.space]}


def spend_token(table: Position, word: str) -> None:
    """Using a token frees its slot (S6)."""
    table.player_on_turn().slots.remove(table.box.token(word))
