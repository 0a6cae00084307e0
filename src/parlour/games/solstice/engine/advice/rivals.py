"""What each opponent could do on their next turn."""

from typing import Final, final

from parlour.games.solstice.engine import collection, hands, sailing
from parlour.games.solstice.engine.construction import LACE_FOR_A_PLANET, lace_in_reach
from parlour.games.solstice.engine.pieces import Player, Ship
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices

NO_RAIDERS: Final[list[tuple[int, int]]] = []


def next_moves(position: Position, ship: Ship) -> int:
    return max(0, sailing.full_moves(position, ship) - len(ship.slowed_by))


@final
class Rival:
    """An opponent as the bots see them. `weight` is the share of their losses that is one's own gain."""

    def __init__(self, position: Position, player: Player) -> None:
        self.chart = position.chart
        self.player = player
        income = collection.income(position, player)
        self.pepper = player.pepper + income.pepper
        self.vanilla = player.vanilla + income.vanilla
        self.has_lace = lace_in_reach(position, player) >= LACE_FOR_A_PLANET
        self.planets = position.planets_held(player.team)
        self.one_short = self.planets + 1 >= position.box.goal
        self.weight = 1.0 if self.one_short else 1.0 / float(position.box.teams - 1)
        self.gunners = hands.holding(position, player.seat, "attack")
        self.gunship = player.galleon() if self.gunners else None
        self.reach = (
            0 if self.gunship is None else next_moves(position, self.gunship) + player.captain().reach
        )
        self.raiders = NO_RAIDERS  # Where each Frigate that could attack is, and how far it could strike.
        frigate_reach = player.captain().frigate_reach
        if self.gunners and frigate_reach:
            frigates = [ship for ship in player.ships if ship is not self.gunship]
            self.raiders = [(ship.space, next_moves(position, ship) + frigate_reach) for ship in frigates]

    def can_pay(self, price: Spices) -> bool:
        return (self.pepper >= price.pepper and self.vanilla >= price.vanilla) or self.has_lace

    def can_shoot(self, space: int, handicap: int = 0) -> bool:
        """Whether they could sail into range of a space, with so many fewer moves for their Galleon."""
        for start, reach in self.raiders:
            if self.chart.distances(start)[space] <= reach:
                return True
        return (
            self.gunship is not None
            and self.chart.distances(self.gunship.space)[space] <= self.reach - handicap
        )
