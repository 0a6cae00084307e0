"""What the player on turn stands to gain and lose on each space. It is worked out afresh for a decision."""

from typing import final

from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import (
    collection,
    conquest,
    construction,
    hands,
    numbering,
    prices,
    sailing,
    sky,
)
from parlour.games.solstice.engine.abilities.attacks import is_fortress_exposed, is_safe
from parlour.games.solstice.engine.abilities.building import has_a_fortress_to_build
from parlour.games.solstice.engine.ability import GARDEN
from parlour.games.solstice.engine.advice.peril import Peril
from parlour.games.solstice.engine.advice.rivals import Rival
from parlour.games.solstice.engine.advice.values import (
    A_BONUS,
    A_FORTRESS,
    A_SPICE,
    CONQUEST,
    FROM_AN_OPPONENT,
    NEXT_TURN,
    RISK,
    VICTORY,
    discount,
    pull,
    turns_to_afford,
    worth_of_ship,
)
from parlour.games.solstice.engine.pieces import Ship
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Spices, Terrain


@final
class Goal:
    """A space worth `here` to a ship that ends its turn there, and `soon` to one that is a turn away."""

    def __init__(self, space: int, here: float, soon: float, distances: list[int]) -> None:
        self.space = space
        self.here = here
        self.soon = soon
        self.distances = distances


@final
class Outlook:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.player = position.player_on_turn()
        self.income = collection.income(position, self.player)
        self.rivals = [Rival(position, other) for other in position.opponents()]
        self.gunners = hands.holding(position, position.on_turn, "attack")
        self.has_lace = self.saving_lace()
        # What is left once the planets that ships already stand on have been paid for.
        self.pepper = self.player.pepper
        self.vanilla = self.player.vanilla
        self.claims: list[int] = []
        for ship in self.player.ships:
            if conquest.can_claim(position, ship):
                self.claim(ship.space)
        self.perils: list[Peril] = []
        for rival in self.rivals:
            self.find_perils(rival)
        self.goals: list[Goal] = []
        self.quarry: list[Goal] = []  # What is worth a shot: `here` is the gain, and `soon` its share.
        for space in position.chart.landmarks():
            self.consider(space)
        if position.phase is Phase.TACTICS:
            self.find_quarry()

    def claim(self, planet: int) -> None:
        price = prices.of_planet(self.position, self.player, planet)
        if self.has_lace:
            self.has_lace = False
        elif self.pepper >= price.pepper and self.vanilla >= price.vanilla:
            self.pepper -= price.pepper
            self.vanilla -= price.vanilla
        else:
            return
        self.claims.append(planet)

    def saving_lace(self) -> bool:
        """Whether the three Lace and their Commodores are all in hand, which is a planet for nothing."""
        return construction.lace_in_reach(self.position, self.player) >= construction.LACE_FOR_A_PLANET

    def find_perils(self, rival: Rival) -> None:
        """The player's last planet, or any that would be the rival's last to win."""
        position = self.position
        if rival.one_short:
            planets = [
                space
                for space in position.chart.landmarks()
                if conquest.is_to_be_won(position, rival.player, space)
            ]
        elif self.has_one_planet():
            planets = self.player.planets
        else:
            return
        for planet in planets:
            if rival.odds_of_paying(planet) > 0.0:
                self.perils.append(Peril(rival, planet, self.could_fortify(planet)))

    def has_one_planet(self) -> bool:
        return len(self.player.planets) + len(self.claims) == 1

    def could_fortify(self, planet: int) -> bool:
        """Whether it is Tactics, and this turn's Construction could put a Fortress there."""
        position = self.position
        if position.phase is not Phase.TACTICS or planet not in self.player.planets:
            return False
        price = construction.price(position, self.player, numbering.BUILD_FORTRESS)
        can_pay = price is not None and self.pepper >= price.pepper and self.vanilla >= price.vanilla
        return can_pay and not position.is_fortified(planet) and has_a_fortress_to_build(position)

    def peril_at(self, planet: int) -> float:
        total = 0.0
        for peril in self.perils:
            if peril.planet == planet:
                total += peril.cost
        return total

    def relief_by_a_wall(self, planet: int) -> float:
        total = 0.0
        for peril in self.perils:
            if peril.planet == planet:
                total += peril.relief_by_a_wall()
        return total

    def relief(self, ship: Ship, space: int) -> float:
        """What a ship on this space takes off the perils, by standing in the rivals' way."""
        total = 0.0
        for peril in self.perils:
            total += peril.relief(ship, space)
        return total

    def rival(self, seat: int) -> Rival:
        for rival in self.rivals:
            if rival.player.seat == seat:
                return rival
        raise LookupError(seat)

    def wait_for(self, planet: int) -> int:
        """The turns until a planet can be paid for."""
        if self.has_lace or planet in self.claims:
            return 0
        price = prices.of_planet(self.position, self.player, planet)
        return turns_to_afford(self.pepper, self.vanilla, self.income, price)

    def prize(self, planet: int, wait: int = 0) -> float:
        """What conquering a planet in so many turns is worth. An opponent who has time will guard their last one."""
        position = self.position
        others = len(self.claims) - (1 if planet in self.claims else 0)
        if position.planets_held(self.player.team) + others + 1 >= position.box.goal:
            return VICTORY * discount(wait)
        owner = position.owner(planet)
        if owner == NO_SEAT:
            return CONQUEST * discount(wait)
        rival = self.rival(owner)
        if wait == 0 and len(rival.player.planets) == 1 and len(self.rivals) == 1:
            return VICTORY
        return (CONQUEST + FROM_AN_OPPONENT * rival.weight * (3.0 if rival.one_short else 1.0)) * discount(
            wait
        )

    def loss(self, planet: int, rival: Rival) -> float:
        """What it costs if a rival takes a planet, besides the game itself, which `perils` counts."""
        owner = self.position.owner(planet)
        if owner != NO_SEAT and not self.position.is_opponent(owner):
            return CONQUEST
        return CONQUEST * rival.weight / 3

    def threat(self, planet: int, shooters_count: float) -> float:
        """The worst that a rival could do to a planet next turn. One who can shoot counts for that share."""
        position = self.position
        worst = 0.0
        for rival in self.rivals:
            if rival.can_sail_to(planet) and conquest.is_to_be_won(position, rival.player, planet):
                share = 1.0 - (1.0 - shooters_count) * rival.odds_of_shooting(planet)
                worst = max(worst, self.loss(planet, rival) * rival.odds_of_paying(planet) * share)
        return worst

    def consider(self, space: int) -> None:
        position = self.position
        terrain = position.chart.terrain(space)
        here = soon = 0.0
        if terrain is Terrain.FACTORY:
            here = self.worth_of_yield(position.chart.harvest(space))
            soon = here * NEXT_TURN
        elif terrain is Terrain.ANCHORAGE and position.has_a_free_slot(self.player):
            here = A_BONUS
            soon = here * NEXT_TURN
        elif terrain is Terrain.PLANET:
            owner = position.owner(space)
            if not position.is_fortified(space):
                here = self.threat(space, 0.25) * 0.7
            if owner == NO_SEAT or position.is_opponent(owner):
                wait, chance = self.wait_for(space), 1.0
                if position.is_fortified(space):
                    chance = 0.6 if self.gunners and self.player.galleon() is not None else 0.15
                here += chance * self.prize(space, wait) * (0.5 if wait else 1.0)
                if wait == 0 and self.has_one_planet() and not position.is_fortified(space):
                    here += self.peril_at(self.player.planets[0])  # With two, the loss of one is not the end.
                soon = chance * self.prize(space, max(wait, 1)) * 0.4
        if here > 0.0:
            self.goals.append(Goal(space, here, soon, position.chart.distances(space)))

    def worth_of_yield(self, harvest: Spices) -> float:
        """A spice is worth less when the hold is nearly full of it, and more when it is the scarcer."""
        most = self.position.most_spice(self.player)
        pepper = 0.3 if self.pepper >= most - 1 else 1.2 if self.pepper < self.vanilla else 1.0
        vanilla = 0.3 if self.vanilla >= most - 1 else 1.2 if self.vanilla < self.pepper else 1.0
        return A_SPICE * (pepper * harvest.pepper + vanilla * harvest.vanilla)

    def find_quarry(self) -> None:
        position = self.position
        for rival in self.rivals:
            for ship in rival.player.ships:
                if not is_safe(position, ship):
                    self.add_quarry(ship.space, self.worth_of_sinking(ship))
        for planet in position.fortresses:
            if is_fortress_exposed(position, planet):
                self.add_quarry(planet, A_FORTRESS * 0.5 + self.worth_of_clearing(planet))
        for token in position.tokens:
            if token.word == GARDEN and position.is_opponent(token.seat):
                self.add_quarry(token.space, 1.0 + self.worth_of_clearing(token.space))

    def add_quarry(self, space: int, worth: float) -> None:
        self.quarry.append(Goal(space, worth, worth * 0.2, self.position.chart.distances(space)))

    def worth_of_sinking(self, ship: Ship) -> float:
        rival = self.rival(ship.seat)
        worth = worth_of_ship(ship) * (0.5 + rival.weight / 2)
        return worth + self.worth_of_clearing(ship.space) + self.menace(ship, 0) * 0.4

    def worth_of_clearing(self, space: int) -> float:
        """What is gained if a barred planet is opened."""
        position = self.position
        if position.chart.terrain(space) is not Terrain.PLANET:
            return 0.0
        owner = position.owner(space)
        if owner != NO_SEAT and not position.is_opponent(owner):
            return 1.0
        return self.prize(space, self.wait_for(space)) * 0.6

    def menace(self, ship: Ship, handicap: int) -> float:
        """The worst conquest that an enemy ship could make next turn, with so many fewer moves."""
        position, rival = self.position, self.rival(ship.seat)
        distances = position.chart.distances(ship.space)
        moves = max(0, rival.moves_of(ship) - handicap)
        worst = 0.0
        for space in position.chart.landmarks():
            is_near = distances[space] <= moves and conquest.is_to_be_won(position, rival.player, space)
            if is_near and (space == ship.space or sky.is_free(position, space, rival.player)):
                worst = max(worst, self.loss(space, rival) * rival.odds_of_paying(space))
        for peril in self.perils:
            if peril.rival is rival:
                worst = max(worst, peril.menace(ship, handicap))
        return worst

    def danger(self, ship: Ship, space: int) -> float:
        """What a ship risks by ending its turn on a space."""
        odds = 0.0
        for rival in self.rivals:
            odds += rival.odds_of_shooting(space)
        return 0.0 if odds == 0.0 or is_safe(self.position, ship) else worth_of_ship(ship) * RISK * odds

    def standing(self, ship: Ship, space: int) -> float:
        """How well placed a ship would be on a space: for what is there, and for what it could reach next."""
        speed = sailing.full_moves(self.position, ship)
        here = ahead = 0.0
        for goal in self.goals:
            if goal.space == space:
                here = goal.here
            elif goal.soon > ahead and not self.is_manned(goal.space, ship):
                ahead = max(ahead, goal.soon * pull(goal.distances[space], speed))
        return max(here, ahead) + min(here, ahead) * 0.5 - self.danger(ship, space) + self.relief(ship, space)

    def is_manned(self, space: int, besides: Ship) -> bool:
        """Whether a ship other than this one is there."""
        if self.position.barred[space] == 0 or space == besides.space:
            return False
        return self.position.ship_at(space) is not None

    def best_shot(self, space: int, reach: int) -> float:
        best = 0.0
        for mark in self.quarry:
            if mark.here > best and 0 < mark.distances[space] <= reach:
                best = mark.here
        return best

    def hunt(self, space: int, speed: int) -> float:
        """What draws an armed Galleon towards targets that it cannot hit yet."""
        best = 0.0
        for mark in self.quarry:
            best = max(best, mark.soon * pull(mark.distances[space], speed))
        return best
