"""What each opponent could do on their next turn, by what the player on turn knows of their hand."""

from typing import final

from parlour.games.solstice.engine import collection
from parlour.games.solstice.engine.advice.assaults import next_moves, range_of
from parlour.games.solstice.engine.advice.holdings import Holding
from parlour.games.solstice.engine.means import (
    FRIGATE_MOVES,
    GALLEON_MOVES,
    RAIDS,
    RANGE,
    SHOTS,
    moves_for,
)
from parlour.games.solstice.engine.pieces import GALLEON, Player, Ship
from parlour.games.solstice.engine.position import Position


@final
class Gun:
    """A ship that could attack: how far off it could strike, and the odds that its owner has the card."""

    def __init__(self, ship: Ship, reach: int, odds: float) -> None:
        self.ship = ship
        self.reach = reach
        self.odds = odds


@final
class Rival:
    """An opponent as the bots see them. `weight` is the share of their losses that is one's own gain."""

    def __init__(self, position: Position, player: Player) -> None:
        self.position = position
        self.player = player
        self.holding = holding = Holding(position, player)
        income = collection.income(position, player)
        self.pepper = player.pepper + income.pepper
        self.vanilla = player.vanilla + income.vanilla
        self.planets = position.planets_held(player.team)
        self.one_short = self.planets + 1 >= position.box.goal
        self.weight = 1.0 if self.one_short else 1.0 / float(position.box.teams - 1)
        self.galleon_wind = holding.surely(GALLEON_MOVES)
        self.frigate_wind = holding.surely(FRIGATE_MOVES)
        self.guns: list[Gun] = []
        for ship in player.ships:
            self.add_guns(ship)

    def add_guns(self, ship: Ship) -> None:
        """As the ship is known to be, and with the one unseen card that would most lengthen its reach."""
        holding, has_raiders = self.holding, self.player.captain().frigate_reach > 0
        cards = holding.cards_for(
            SHOTS if ship.number == GALLEON else RAIDS | (SHOTS if has_raiders else 0), 1
        )
        if cards > holding.unseen:
            return
        reach = self.moves_of(ship) + range_of(holding, ship)
        self.guns.append(Gun(ship, reach, holding.odds(cards)))
        if cards < holding.unseen:
            for further in holding.best_unseen(moves_for(ship.kind()) | RANGE)[:1]:
                self.guns.append(Gun(ship, reach + further, holding.odds(cards + 1)))

    def moves_of(self, ship: Ship) -> int:
        """With the cards and Bonuses that they are known to hold."""
        return next_moves(self.position, ship) + (
            self.galleon_wind if ship.number == GALLEON else self.frigate_wind
        )

    def can_sail_to(self, space: int) -> bool:
        """Under an empty sky."""
        distances = self.position.chart.distances(space)
        for ship in self.player.ships:  # noqa: SIM110 - a generator is slow once compiled.
            if distances[ship.space] <= self.moves_of(ship):
                return True
        return False

    def cards_to_pay(self, planet: int) -> int:
        return self.holding.cards_to_pay(
            self.position.chart.tile_under(planet).price, self.pepper, self.vanilla
        )

    def odds_of_paying(self, planet: int) -> float:
        return self.holding.odds(self.cards_to_pay(planet))

    def odds_of_shooting(self, space: int, slowed: Ship | None = None, handicap: int = 0) -> float:
        """That they could sail into range of a space and attack it, with so many fewer moves for one ship."""
        odds = 0.0
        for gun in self.guns:
            reach = gun.reach - (handicap if gun.ship is slowed else 0)
            if self.position.chart.distances(gun.ship.space)[space] <= reach:
                odds = max(odds, gun.odds)
        return odds
