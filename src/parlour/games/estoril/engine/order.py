"""The order in which boards are filled and resolved, and the die that gives #? its place (L?)."""

from typing import Final

from parlour.core.events import Event
from parlour.games.estoril.engine.grid import MOST_SPACES, NOWHERE
from parlour.games.estoril.engine.pieces import NOT_ROLLED, Location
from parlour.games.estoril.engine.position import Phase, Position

DIE_SIDES: Final = 12
LAST: Final = 1000


def rank(position: Position, site: Location) -> int:
    """A board's place in the order, lowest first. #? is last until its die is rolled (E12)."""
    if not site.board.wanders:
        return 2 * site.board.number
    return LAST if position.die == NOT_ROLLED else 2 * position.die - 1


def in_order(position: Position) -> list[Location]:
    sites = position.sites.copy()
    for place in range(1, len(sites)):
        site = sites[place]
        own = rank(position, site)
        while place > 0 and rank(position, sites[place - 1]) > own:
            sites[place] = sites[place - 1]
            place -= 1
        sites[place] = site
    return sites


def next_to_resolve(position: Position) -> Location | None:
    found: Location | None = None
    for site in position.sites:
        if site.count is None and (found is None or rank(position, site) < rank(position, found)):
            found = site
    return found


def settle_order(position: Position) -> None:
    """Rolls the die when placing ends, then asks each occupant of #? in turn whether to shift it."""
    for site in position.sites:
        if site.board.wanders:
            if position.die == NOT_ROLLED:
                roll(position)
            for space, spy in enumerate(site.spies):
                if spy is not None and site.first_spot + space > position.active:
                    position.active = site.first_spot + space
                    position.actor = spy.controller
                    position.phase = Phase.SHIFT
                    return
    position.active = NOWHERE
    position.phase = Phase.RESOLVING


def roll(position: Position) -> None:
    position.die = position.chance.roll(DIE_SIDES)
    if position.watched():
        position.tell(Event("die", None, {"die": position.die}))
        position.reveal()
        position.pause()


def greatest_shift(position: Position) -> int:
    return position.active % MOST_SPACES + 1


def shifts(position: Position, offset: int) -> list[int]:
    """The numbers that the die may be left on, the one that it shows among them."""
    most = greatest_shift(position)
    return [
        offset + die for die in range(max(1, position.die - most), min(DIE_SIDES, position.die + most) + 1)
    ]


def shift(position: Position, die: int) -> None:
    was, position.die = position.die, die
    position.phase = Phase.ORDERING
    if position.watched():
        position.tell(Event("shift", position.actor, {"was": was, "die": die}))
        position.pause()
