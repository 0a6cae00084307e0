"""The order in which boards are filled and resolved, and the die that gives #? its place (L?)."""

from typing import Final

from parlour.core.events import Event
from parlour.games.estoril.engine.grid import MOST_SPACES, NOWHERE
from parlour.games.estoril.engine.pieces import NOT_ROLLED, Site
from parlour.games.estoril.engine.position import Phase, Position

DIE_SIDES: Final = 12
LAST: Final = 1000


def rank(table: Position, site: Site) -> int:
    """Lower goes first. #? is last until its die is rolled (E12), then just before a board of that number."""
    if not site.board.wanders:
        return 2 * site.board.number
    return LAST if table.die == NOT_ROLLED else 2 * table.die - 1


def in_order(table: Position) -> list[Site]:
    sites = table.sites.copy()
    for place in range(1, len(sites)):
        site = sites[place]
        own = rank(table, site)
        while place > 0 and rank(table, sites[place - 1]) > own:
            sites[place] = sites[place - 1]
            place -= 1
        sites[place] = site
    return sites


def next_to_resolve(table: Position) -> Site | None:
    found: Site | None = None
    for site in table.sites:
        if site.count is None and (found is None or rank(table, site) < rank(table, found)):
            found = site
    return found


def settle_order(table: Position) -> None:
    """Rolls the die when placing ends, then asks each occupant of #? in turn whether to shift it."""
    for site in table.sites:
        if site.board.wanders:
            if table.die == NOT_ROLLED:
                roll(table)
            for space, spy in enumerate(site.spies):
                if spy is not None and site.first_spot + space > table.active:
                    table.active = site.first_spot + space
                    table.actor = spy.controller
                    table.phase = Phase.SHIFT
                    return
    table.active = NOWHERE
    table.phase = Phase.RESOLVING


def roll(table: Position) -> None:
    table.die = table.chance.roll(DIE_SIDES)
    if table.watched():
        table.tell(Event("die", None, {"die": table.die}))
        table.reveal()
        table.pause()


def greatest_shift(table: Position) -> int:
    return table.active % MOST_SPACES + 1


def shifts(table: Position, offset: int) -> list[int]:
    """The numbers that the die may be left on, the one that it shows among them."""
    most = greatest_shift(table)
    return [offset + die for die in range(max(1, table.die - most), min(DIE_SIDES, table.die + most) + 1)]


def shift(table: Position, die: int) -> None:
    was, table.die = table.die, die
    table.phase = Phase.ORDERING
    if table.watched():
        table.tell(Event("shift", table.actor, {"was": was, "die": die}))
        table.pause()
