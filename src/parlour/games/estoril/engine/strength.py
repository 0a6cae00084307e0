"""A character's strength where it stands, and who is strongest on a board."""

from typing import Any

from parlour.games.estoril.engine.box import NATIONALISM, Board, Tile, has
from parlour.games.estoril.engine.grid import HERE_OR_ADJACENT, NOWHERE
from parlour.games.estoril.engine.pieces import NOT_ROLLED, Location, Spy
from parlour.games.estoril.engine.position import Position


def board_bonus(site: Location, tile: Tile) -> int:
    """What a board adds for a flag (L2, L4) or a woman symbol (L10). A seduced tile gets it too (E25)."""
    return site.board.bonuses[tile.number]


def patriots_board(position: Position, site: Location, tile: Tile) -> Board | None:
    """The board here or adjacent that favours Nationalism, if the tile has it. Only the best counts (L9)."""
    best: Board | None = None
    if has(tile.symbols, NATIONALISM):
        for slot in HERE_OR_ADJACENT[site.slot]:
            board = position.sites[slot].board
            if board.patriots != 0 and (best is None or board.patriots > best.patriots):
                best = board
    return best


def patriot_bonus(position: Position, site: Location, tile: Tile) -> int:
    board = patriots_board(position, site, tile)
    return 0 if board is None else board.patriots


def dice_bonus(spy: Spy) -> int:
    return max(spy.first_die, spy.second_die) - min(spy.first_die, spy.second_die)  # L6


def strength(position: Position, site: Location, spy: Spy) -> int:
    patriot = 0 if spy.seduced else patriot_bonus(position, site, spy.tile)
    return spy.tile.strength + board_bonus(site, spy.tile) + patriot + spy.nationalism + dice_bonus(spy)


def reasons(position: Position, site: Location, spy: Spy) -> list[dict[str, Any]]:
    """The terms that add up to `strength`."""
    tile = spy.tile
    terms: list[dict[str, Any]] = [{"why": "printed", "amount": tile.strength}]
    if for_flag := site.board.flag_bonuses[tile.number]:
        terms.append({"why": "flag", "amount": for_flag})
    if rest := board_bonus(site, tile) - for_flag:
        terms.append({"why": "woman" if tile.woman else "man", "amount": rest})
    if not spy.seduced and (board := patriots_board(position, site, tile)) is not None:
        terms.append({"why": "patriot", "amount": board.patriots, "board": board.label})
    if spy.nationalism:
        terms.append({"why": "nationalism", "amount": spy.nationalism})
    if spy.first_die != NOT_ROLLED:
        terms.append({"why": "dice", "amount": dice_bonus(spy), "dice": [spy.first_die, spy.second_die]})
    return terms


def weakest_space(position: Position, site: Location) -> int:
    """The space of the weakest character. A tie goes to the highest-numbered space (L7)."""
    weakest, least = NOWHERE, 0
    for space, spy in enumerate(site.spies):
        if spy is not None:
            own = strength(position, site, spy)
            if weakest == NOWHERE or own <= least:
                weakest, least = space, own
    return weakest


def totals(position: Position, site: Location) -> list[int]:
    by_seat = [0] * position.box.players
    for spy in site.spies:
        if spy is not None:
            by_seat[spy.controller] += strength(position, site, spy)
    return by_seat


def ranking(site: Location, by_seat: list[int]) -> list[int]:
    """The seats that are here, strongest first (E9). Of equals, the lower-numbered space leads (E10)."""
    seats: list[int] = []
    ranked = 0
    for spy in site.spies:
        if spy is not None and not ranked >> spy.controller & 1:
            ranked |= 1 << spy.controller
            place = len(seats)
            while place > 0 and by_seat[seats[place - 1]] < by_seat[spy.controller]:
                place -= 1
            seats.insert(place, spy.controller)
    return seats
