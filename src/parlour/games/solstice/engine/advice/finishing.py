"""Searching the rest of a turn for a win.

The search plays by the rules themselves. `assaults` only says which actions could matter, and when to give up.
"""

from typing import Final, final

from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import actions, collection, conquest, exploration, numbering, prices
from parlour.games.solstice.engine.ability import PLANETS
from parlour.games.solstice.engine.advice.assaults import Approach, Assault, next_moves, range_of
from parlour.games.solstice.engine.advice.holdings import Holding, means_of
from parlour.games.solstice.engine.chart import FAR
from parlour.games.solstice.engine.crew import zone
from parlour.games.solstice.engine.hexes import EDGES, NOWHERE
from parlour.games.solstice.engine.means import (
    ANNEXES,
    FRIGATE_MOVES,
    GALLEON_MOVES,
    HOMINGS,
    RAIDS,
    RANGE,
    SHOTS,
    SPICES,
    TRADES,
    moves_for,
)
from parlour.games.solstice.engine.pieces import GALLEON, Ship
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Spices, Terrain

SHORTCUTS_TRIED: Final = 3
ASIDES_TRIED: Final = 3
NO_ACTIONS: Final[list[int]] = []


def winning_line(position: Position, effort: int) -> list[int]:
    """Actions by which the player on turn wins this turn, or none if `effort` positions show no way."""
    if position.round == 0 or position.voters or position.payer != NO_SEAT:
        return NO_ACTIONS
    search = Search(position.player_on_turn().team, effort)
    if search.wins_by_any(position, worth_trying(position)):
        search.line.reverse()
    return search.line


@final
class Search:
    def __init__(self, team: int, effort: int) -> None:
        self.team = team
        self.effort = effort
        self.seen: set[tuple[int, ...]] = set()
        self.line: list[int] = []  # From the last action back, and empty until a win is found.

    def wins(self, position: Position) -> bool:
        if position.phase is Phase.OVER:
            return position.victors == self.team
        if position.payer != NO_SEAT:  # An opponent chooses what to give up.
            for answer in actions.allowed(position):
                self.line = []
                if not self.wins_by_any(position, [answer]):
                    return False
            return True
        if position.phase is Phase.EXPLORATION:
            return self.wins_by_any(position, actions.allowed(position))
        if position.phase is Phase.PLACEMENT:
            return self.wins_by_any(position, exploration.placements(position)[:1] + shortcuts(position))
        if position.pending is None:
            key = fingerprint(position)
            if key in self.seen:
                return False
            self.seen.add(key)
            if self.wins_by_any(position, worth_trying(position)):
                self.seen.discard(key)
                return True
            return False
        return self.wins_by_any(position, actions.allowed(position))

    def wins_by_any(self, position: Position, tried: list[int]) -> bool:
        for action in tried:
            if self.effort == 0:
                break
            self.effort -= 1
            if position.phase is Phase.PLACEMENT:
                self.seen.clear()
            after = position.clone()
            assert isinstance(after, Position)
            actions.perform(after, action)
            if self.wins(after):
                self.line.append(action)
                return True
        return False


def fingerprint(position: Position) -> tuple[int, ...]:
    """Tells apart the positions that one turn can lead to on one map."""
    player = position.player_on_turn()
    facts = [int(position.phase is Phase.TACTICS), position.crossings, position.extra_range]
    facts += [player.pepper, player.vanilla, len(position.discounts), *position.fortresses]
    facts += [position.crew.bags[zone(player.seat, team)] for team in range(position.box.teams)]
    facts += [bonus.number for bonus in player.slots] + [token.space for token in position.tokens]
    facts += player.planets
    for each in position.players:
        for ship in each.ships:
            facts += [ship.space, ship.moves_left()]
    return tuple(facts)


def planets_short(position: Position) -> int:
    return position.box.goal - position.planets_held(position.player_on_turn().team)


def conquests_wanted(position: Position) -> int:
    """The fewest that could win: by reaching the goal, or by leaving no opponent a planet."""
    theirs = 0
    for other in position.opponents():
        theirs += len(other.planets)
    return min(theirs, planets_short(position))


def would_win(position: Position, planets: list[int]) -> bool:
    if len(planets) >= planets_short(position):
        return True
    for other in position.opponents():
        for planet in other.planets:
            if planet not in planets:
                return False
    return True


def affordable_planets(holding: Holding, purse: Spices) -> list[int]:
    """Those that could be paid for as part of a win."""
    position, wanted = holding.position, conquests_wanted(holding.position)
    must_be_theirs = planets_short(position) > len(holding.player.ships) + 1
    planets: list[int] = []
    costs: list[int] = []
    for space in position.chart.landmarks():
        if position.chart.terrain(space) is Terrain.PLANET:
            owner, price = position.owner(space), position.chart.tile_under(space).price
            is_wanted = position.is_opponent(owner) or (owner == NO_SEAT and not must_be_theirs)
            if is_wanted and holding.cards_to_pay(price, purse.pepper, purse.vanilla) == 0:
                planets.append(space)
                costs.append(prices.price_for(position, holding.player, PLANETS, price).total)
    costs.sort()
    free = holding.surely(ANNEXES) or int(holding.cards_for_a_free_planet() == 0)
    spices, to_the_goal = purse.total + holding.surely(SPICES), planets_short(position)
    if sum(costs[: max(0, wanted - free)]) > spices:
        return NO_ACTIONS
    if len(planets) < to_the_goal or sum(costs[: max(0, to_the_goal - free)]) > spices:
        return [planet for planet in planets if position.owner(planet) != NO_SEAT]
    return planets


def worth_trying(position: Position) -> list[int]:
    """The legal actions that could be steps to a win, the likeliest first."""
    player = position.player_on_turn()
    if position.phase is Phase.EXPLORATION or conquests_wanted(position) > len(player.ships) + 1:
        return NO_ACTIONS
    if position.phase is Phase.PLACEMENT:
        return shortcuts(position)
    if position.phase is Phase.CONSTRUCTION:
        return conquests(position)
    holding = Holding(position, player)
    planets = affordable_planets(holding, Spices(player.pepper, player.vanilla))
    if not would_win(position, planets):
        return NO_ACTIONS
    approaches: list[Approach] = []
    in_reach: list[int] = []
    for planet in planets:
        found = Assault(holding, planet).approaches()
        if found:
            in_reach.append(planet)
            approaches += found
    if not would_win(position, in_reach):
        return NO_ACTIONS
    legal = actions.allowed(position)
    if position.pending is not None:
        return legal
    has_landed = would_win(position, [ship.space for ship in player.ships if ship.space in in_reach])
    tried = [numbering.DONE] if has_landed else []
    tried += plays_for(position, legal, needs_of(position, in_reach, approaches))
    return tried + sailings_for(holding, legal, approaches)


def conquests(position: Position) -> list[int]:
    ships = position.player_on_turn().ships
    if position.pending is None and not would_win(
        position, [ship.space for ship in ships if conquest.can_claim(position, ship)]
    ):
        return NO_ACTIONS
    legal = actions.allowed(position)
    if position.pending is not None:
        return legal if conquests_wanted(position) <= len(ships) else NO_ACTIONS
    return [action for action in legal if action >= numbering.LACE_PLANET]


def needs_of(position: Position, planets: list[int], approaches: list[Approach]) -> int:
    """The kinds of help that any of these conquests is short of."""
    player, needs = position.player_on_turn(), 0
    takes_several = len(planets) > 1 and planets_short(position) > 1
    for planet in planets:
        if takes_several or not player.can_pay(prices.of_planet(position, player, planet)):
            needs |= SPICES | TRADES | ANNEXES
    for approach in approaches:
        needs |= approach.needs
    return needs | (RANGE | GALLEON_MOVES | FRIGATE_MOVES | HOMINGS if needs & (SHOTS | RAIDS) else 0)


def plays_for(position: Position, legal: list[int], needs: int) -> list[int]:
    captain = position.player_on_turn().captain()
    return [
        action
        for action in legal
        if numbering.PLAY <= action < numbering.DISCARD
        and means_of(actions.ability_used(position, action), captain).kinds & needs
    ]


def sailings_for(holding: Holding, legal: list[int], approaches: list[Approach]) -> list[int]:
    """Along each way, as far as can be first; then into range of what blocks it, or out of its way."""
    tried: list[int] = []
    for approach in approaches:
        for space in reversed(approach.path):
            action = numbering.sail(approach.ship.number, space)
            if action not in tried and action in legal:
                tried.append(action)
    for approach in approaches:
        for ship in holding.player.ships:
            if ship is not approach.ship and (approach.blocked or ship.space in approach.path):
                tried += [action for action in asides(holding, legal, approach, ship) if action not in tried]
    return tried


def asides(holding: Holding, legal: list[int], approach: Approach, ship: Ship) -> list[int]:
    """The nearest sailings by which a ship helps another along its way."""
    own = [
        action for action in legal if action >= numbering.SAIL and numbering.ship_in(action) == ship.number
    ]
    found: list[int] = []
    can_shoot = (
        ship.number == GALLEON or holding.kinds & RAIDS != 0 or holding.player.captain().frigate_reach > 0
    )
    for mark in approach.blocked if can_shoot else NO_ACTIONS:
        ranges, reach = holding.position.chart.paths_from(mark), range_of(holding, ship)
        found += [action for action in own if ranges[numbering.space_in(action)] <= reach][:ASIDES_TRIED]
    if ship.space in approach.path:
        found += [action for action in own if numbering.space_in(action) not in approach.path][:ASIDES_TRIED]
    return found


def shortcuts(position: Position) -> list[int]:
    """The placements of the tile in hand that best open a way to a winning planet, which may be its own."""
    player, chart, tile = position.player_on_turn(), position.chart, exploration.chosen_tile(position)
    if conquests_wanted(position) > 1:
        return NO_ACTIONS
    holding, income = Holding(position, player), collection.income(position, player)
    purse = Spices(player.pepper + income.pepper, player.vanilla + income.vanilla)
    goals = [chart.paths_from(planet) for planet in affordable_planets(holding, purse)]
    is_the_goal = tile.planet != NOWHERE and planets_short(position) == 1
    is_the_goal = is_the_goal and holding.cards_to_pay(tile.price, purse.pepper, purse.vanilla) == 0
    if not player.ships or not (goals or is_the_goal):
        return NO_ACTIONS
    fleet = [
        (chart.paths_from(ship.space), next_moves(position, ship) + holding.surely(moves_for(ship.kind())))
        for ship in player.ships
    ]
    ranked: list[tuple[int, int]] = []
    for action in exploration.placements(position):
        cell, rotation = (action - numbering.PLACE) // EDGES, (action - numbering.PLACE) % EDGES
        doors = [
            (space, chart.space_beyond(cell, edge))
            for edge, space in enumerate(tile.exits[rotation])
            if space != NOWHERE and chart.space_beyond(cell, edge) != NOWHERE
        ]
        spare = -FAR
        for way_in, before in doors:
            moves = max([most - ranges[before] for ranges, most in fleet]) - 1
            steps = tile.steps[way_in]
            if is_the_goal and steps[tile.planet] != NOWHERE:
                spare = max(spare, moves - steps[tile.planet])
            for way_out, after in doors:
                if moves > 0 and goals and after != before and steps[way_out] != NOWHERE:
                    spare = max(spare, moves - steps[way_out] - 1 - min([ranges[after] for ranges in goals]))
        if spare >= 0:
            ranked.append((-spare, action))
    return [action for _, action in sorted(ranked)[:SHORTCUTS_TRIED]]
