"""One board as one seat judges it, from what that seat knows. Characters can be tried on it and taken off."""

from typing import Final, final

from parlour.core.events import sees
from parlour.core.state import NO_SEAT
from parlour.games.estoril.engine.box import Tile
from parlour.games.estoril.engine.grid import NOWHERE
from parlour.games.estoril.engine.outlook import Outlook
from parlour.games.estoril.engine.pieces import Location, Spy
from parlour.games.estoril.engine.strength import board_bonus, patriot_bonus, strength
from parlour.games.estoril.engine.worths import TENTHS, chance_of, force_of_symbols

MEAN_DICE: Final = 19
TIE_BREAK: Final = 4
DOUBT: Final = 16.0  # The lead in force that makes a win likely, before the board is opened.
DOUBT_WHEN_OPEN: Final = 4.0
DOUBT_OF_DICE: Final = 14.0
LOST_TILE: Final = 1.6


@final
class Contest:
    """The fight for one board. `crowding` is the chance that a rival will yet take any one free space."""

    def __init__(self, outlook: Outlook, site: Location, seat: int, crowding: float) -> None:
        position = outlook.position
        self.outlook = outlook
        self.site = site
        self.seat = seat
        self.crowding = crowding
        self.spite = 1.0 / float(position.box.players - 1)
        self.is_open = site.slot == position.open_slot
        self.dice = MEAN_DICE if site.board.dice else 0
        self.doubt = (DOUBT_WHEN_OPEN if self.is_open else DOUBT) + (DOUBT_OF_DICE if self.dice else 0.0)
        self.newcomer = outlook.typical_forces[(seat + 1) % position.box.players] + self.dice
        self.prize = 0.0
        for reward in site.rewards:
            worth = (
                outlook.worth(reward.tile) if sees(seat, reward.seen_by) else outlook.worths.typical_reward
            )
            self.prize += outlook.gain(seat, worth)
        self.seats = [NO_SEAT] * len(site.spies)
        self.forces = [0] * len(site.spies)
        for space, spy in enumerate(site.spies):
            if spy is not None:
                self.put(
                    space, spy.controller, self.force_of(spy, site.first_spot + space == position.active)
                )

    def force_of(self, spy: Spy, active: bool) -> int:
        if not sees(self.seat, spy.seen_by):
            return self.outlook.typical_forces[spy.owner] + self.dice
        if not self.is_open:
            return self.force_if_placed(spy.tile)
        to_come = 0 if active else self.force_of_skills(spy.unused)
        return TENTHS * strength(self.outlook.position, self.site, spy) + to_come + self.dice

    def force_of_skills(self, symbols: int) -> int:
        return force_of_symbols(symbols & ~self.site.board.barred)

    def force_if_placed(self, tile: Tile) -> int:
        bonus = board_bonus(self.site, tile) + patriot_bonus(self.outlook.position, self.site, tile)
        if self.site.board.barred != 0:
            return TENTHS * (tile.strength + bonus) + self.force_of_skills(tile.symbols) + self.dice
        return self.outlook.forces[tile.number] + TENTHS * bonus + self.dice

    def force_if_seduced(self, spy: Spy) -> int:
        if not sees(self.seat, spy.seen_by):
            return self.outlook.typical_forces[spy.owner] * 2 // 3 + self.dice  # Without its skills.
        return TENTHS * (spy.tile.strength + board_bonus(self.site, spy.tile)) + self.dice

    def put(self, space: int, seat: int, force: int) -> None:
        self.seats[space] = seat
        self.forces[space] = max(force, 0)

    def value_with(self, space: int, seat: int, force: int) -> float:
        """The value if this seat had this force on a space, or with `NO_SEAT` if it were empty."""
        was_seat, was_force = self.seats[space], self.forces[space]
        self.put(space, seat, force)
        value = self.value()
        self.put(space, was_seat, was_force)
        return value

    def doomed_space(self) -> int:
        doomed = NOWHERE
        if self.site.board.cliff:
            for space, seat in enumerate(self.seats):
                if seat != NO_SEAT and (doomed == NOWHERE or self.forces[space] <= self.forces[doomed]):
                    doomed = space
        return doomed

    def value(self) -> float:
        """The points that the seat can expect from this board, less a share of what its rivals can."""
        if self.site.count is not None:
            return 0.0
        seats, doomed = self.seats, self.doomed_space()
        own = best = -1  # Absent.
        leads = False
        undisturbed = 1.0
        for space, seat in enumerate(seats):
            if seat == NO_SEAT:
                undisturbed *= 1.0 - self.crowding
            elif space != doomed:
                total = 0
                for other in range(space, len(seats)):
                    if seats[other] == seat and other != doomed:
                        total += self.forces[other]
                if seat == self.seat:
                    leads = leads or best < 0
                    own = max(own, total)
                else:
                    best = max(best, total)
        value = undisturbed * self.share(own, best, leads)
        if undisturbed < 1.0:
            joined = max(self.newcomer, best + int(self.newcomer * self.spite))
            value += (1.0 - undisturbed) * self.share(own, joined, leads)
        if doomed == NOWHERE:
            return self.prize * value
        return self.prize * value + LOST_TILE * (-1.0 if seats[doomed] == self.seat else self.spite)

    def share(self, own: int, best: int, leads: bool) -> float:
        if own < 0:
            return 0.0 if best < 0 else -self.spite
        if best < 0:
            return 1.0
        wins = chance_of((own - best + (TIE_BREAK if leads else -TIE_BREAK)) / self.doubt)
        return wins - (1.0 - wins) * self.spite
