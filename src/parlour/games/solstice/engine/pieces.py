"""The players, and the things of theirs that are on the map."""

from typing import Final, final

from parlour.games.solstice.engine.ability import FRIGATES, GALLEONS
from parlour.games.solstice.engine.box import Bonus, Captain, Nation
from parlour.games.solstice.engine.tiles import Spices

GALLEON: Final = 0
NOT_SLOWED: Final[list[int]] = []


def ship_name(number: int) -> str:
    return "galleon" if number == GALLEON else f"frigate{number}"


@final
class Ship:
    """`number` is `GALLEON`, or a Frigate's own number in its fleet."""

    def __init__(self, seat: int, number: int, space: int) -> None:
        self.seat = seat
        self.number = number
        self.space = space
        self.moves = 0  # For this turn in all.
        self.sailed = 0
        self.idle = False  # It changed sides this turn (C3).
        self.slowed_by = NOT_SLOWED  # A seat for each move that it will lose (C5). Replaced, never changed.
        self.shielded = False  # It cannot be attacked until its owner's next turn.

    def kind(self) -> int:
        return GALLEONS if self.number == GALLEON else FRIGATES

    def moves_left(self) -> int:
        return max(0, self.moves - self.sailed)

    def clone(self) -> "Ship":
        copy = Ship(self.seat, self.number, self.space)
        copy.moves = self.moves
        copy.sailed = self.sailed
        copy.idle = self.idle
        copy.shielded = self.shielded
        copy.slowed_by = self.slowed_by
        return copy


@final
class Token:
    """A Skerry garden or an Astrolabe on the map. It never changes."""

    def __init__(self, word: str, seat: int, space: int) -> None:
        self.word = word
        self.seat = seat
        self.space = space


@final
class Levy:
    """A spice that `seat` takes when this planet next yields (C7). It never changes."""

    def __init__(self, seat: int, planet: int, spice: Spices) -> None:
        self.seat = seat
        self.planet = planet
        self.spice = spice


@final
class Player:
    def __init__(
        self, seat: int, team: int, ships: list[Ship], planets: list[int], slots: list[Bonus]
    ) -> None:
        self.seat = seat
        self.team = team
        self.ships = ships  # In the order of their numbers.
        self.planets = planets
        self.slots = slots
        self.nation: Nation | None = None
        self.captains: list[Captain] = []  # Replaced, never changed.
        self.command = 0  # Which of them is in command.
        self.pepper = 0
        self.vanilla = 0
        self.frigates_built = 0
        self.tokens_taken = 0
        self.walled = False  # Their Fortresses cannot be attacked until their next turn.

    def is_out(self) -> bool:
        return len(self.planets) == 0

    def flag(self) -> Nation:
        assert self.nation is not None
        return self.nation

    def captain(self) -> Captain:
        return self.captains[self.command]

    def ship(self, number: int) -> Ship | None:
        for ship in self.ships:
            if ship.number == number:
                return ship
        return None

    def galleon(self) -> Ship | None:
        return self.ship(GALLEON)

    def frigates(self) -> int:
        return len(self.ships) - (0 if self.galleon() is None else 1)

    def tokens(self, word: str) -> int:
        held = 0
        for bonus in self.slots:
            if bonus.token == word:
                held += 1
        return held

    def can_pay(self, price: Spices) -> bool:
        return self.pepper >= price.pepper and self.vanilla >= price.vanilla

    def pay(self, price: Spices) -> None:
        self.pepper -= price.pepper
        self.vanilla -= price.vanilla

    def clone(self) -> "Player":
        ships = [ship.clone() for ship in self.ships]
        copy = Player(self.seat, self.team, ships, self.planets.copy(), self.slots.copy())
        copy.nation = self.nation
        copy.captains = self.captains
        copy.command = self.command
        copy.pepper = self.pepper
        copy.vanilla = self.vanilla
        copy.frigates_built = self.frigates_built
        copy.tokens_taken = self.tokens_taken
        copy.walled = self.walled
        return copy
