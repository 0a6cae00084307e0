"""The chance that a rival wins on their next turn, with the best hand that they could hold, and what lessens it."""

from typing import Final, final

from parlour.games.solstice.engine.advice.assaults import Approach, Assault
from parlour.games.solstice.engine.advice.rivals import Rival
from parlour.games.solstice.engine.hexes import NOWHERE, SPACES
from parlour.games.solstice.engine.pieces import Ship

DEFEAT: Final = 100.0
A_DOUBT: Final = 0.6
FEWEST_UNLIKELY: Final = 2  # Of unseen cards that must be the right ones.
NO_PATH: Final[list[int]] = []


@final
class Peril:
    """A planet whose conquest by this rival would end the game for the player on turn."""

    def __init__(self, rival: Rival, planet: int, walled: bool) -> None:
        """`walled` counts on a Fortress that is yet to be built this turn."""
        self.rival = rival
        self.planet = planet
        self.is_remote = False  # Whether any case weighed so far takes a hand that few resamples have.
        self.assault = Assault(rival.holding, planet)
        self.approaches = self.assault.approaches()
        self.assault.walled = walled
        self.cost = self.cost_of(self.assault.approaches() if walled and self.approaches else self.approaches)
        self.costs: dict[int, float] = {}  # By ship and post.
        self.paths: dict[int, list[int]] = {}  # By ship: the rival's best way if it were gone.

    def cost_of(self, approaches: list[Approach]) -> float:
        if not approaches:
            return 0.0
        best, holding = easiest(approaches), self.rival.holding
        cards = best.cards + self.rival.cards_to_pay(self.planet)
        self.is_remote = self.is_remote or FEWEST_UNLIKELY <= cards <= holding.unseen
        cost = DEFEAT * holding.odds(cards)
        for _ in range(best.doubts):
            cost *= A_DOUBT
        return cost

    def with_guard(self, ship: Ship, post: int) -> list[Approach]:
        assault = self.assault
        assault.guard, assault.post = ship, post
        approaches = assault.approaches()
        assault.guard, assault.post = None, NOWHERE
        return approaches

    def relief(self, ship: Ship, post: int) -> float:
        """How much less it costs with a ship on this space than without the ship."""
        key = (2 * ship.number + int(ship.shielded)) * (SPACES + 1)
        if key not in self.paths:
            approaches = self.with_guard(ship, NOWHERE)
            self.costs[key] = self.cost_of(approaches)
            self.paths[key] = easiest(approaches).path if self.costs[key] > 0.0 else NO_PATH
        if post not in self.paths[key]:
            return 0.0
        if key + 1 + post not in self.costs:
            self.costs[key + 1 + post] = self.cost_of(self.with_guard(ship, post))
        return self.costs[key] - self.costs[key + 1 + post]

    def relief_by_a_wall(self) -> float:
        """Likewise, of a Fortress on the planet."""
        walled = self.assault.walled
        self.assault.walled = True
        cost = self.cost_of(self.assault.approaches())
        self.assault.walled = walled
        return self.cost_of(self.approaches) - cost

    def menace(self, ship: Ship, handicap: int) -> float:
        """What one of the rival's ships alone makes it cost, with so many fewer moves."""
        approaches: list[Approach] = []
        self.assault.add_approaches(approaches, ship, handicap)
        return self.cost_of(approaches)


def easiest(approaches: list[Approach]) -> Approach:
    best = approaches[0]
    for approach in approaches:
        if approach.cards + approach.doubts < best.cards + best.doubts:
            best = approach
    return best
