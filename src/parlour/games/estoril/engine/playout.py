"""What a search needs: quick play to the end of the round, and each seat's chance of winning from there."""

from typing import Final

from parlour.core.chance import Chance
from parlour.games.estoril.engine import actions, heuristics, numbering, placing, scoring
from parlour.games.estoril.engine.box import ROUNDS
from parlour.games.estoril.engine.contest import Contest
from parlour.games.estoril.engine.grid import MOST_SPACES, NOWHERE
from parlour.games.estoril.engine.keeping import Holding, Race
from parlour.games.estoril.engine.outlook import Outlook, Viewpoint, actors_viewpoint
from parlour.games.estoril.engine.pieces import Location
from parlour.games.estoril.engine.position import Phase, Position
from parlour.games.estoril.engine.worths import chance_of, worths_for

TREMOR: Final = 0.2  # In victory points. It parts ties, and keeps a playout from being too sure of anyone.
FINAL_DOUBT: Final = 3.0  # The lead in points that makes a win likely.
DOUBT_A_ROUND: Final = 4.0
WORST: Final = -1e9


def between_rounds(position: Position) -> bool:
    if position.phase is Phase.PICK:
        return not position.spies()
    return position.phase is Phase.DISCARD or position.phase is Phase.OVER


def likeliest_space(viewpoint: Viewpoint, site: Location, spots: list[int]) -> int:
    """The board's first open space that a rival could take too, or else its first."""
    first = NOWHERE
    for spot in spots:
        if spot // MOST_SPACES == site.slot:
            if viewpoint.rivals_can_take(site, spot % MOST_SPACES):
                return spot % MOST_SPACES
            first = spot % MOST_SPACES if first == NOWHERE else first
    return first


def place_quickly(outlook: Outlook, chance: Chance) -> None:
    """Picks the tile and the space together, and tries only one space of each board."""
    position, viewpoint = outlook.position, actors_viewpoint(outlook)
    spots = placing.open_spots(position, 0)
    best, best_tile, best_spot = WORST, 0, 0
    for site in position.sites:
        space, tremor = likeliest_space(viewpoint, site, spots), TREMOR * chance.fraction()
        if space != NOWHERE:
            contest = Contest(viewpoint, site)
            before = contest.value() + tremor
            for tile in position.players[position.actor].hand:
                rating = contest.rate_placement(space, position.box.tiles[tile]) - before
                if rating > best:
                    best, best_tile, best_spot = rating, tile, site.first_spot + space
    placing.pick(position, best_tile)
    actions.perform(position, numbering.PLACE + best_spot)


def take_best(outlook: Outlook) -> None:
    legal = actions.allowed(outlook.position)
    best, best_action = WORST, legal[0]
    for place, rating in enumerate(heuristics.rate_actions(outlook, legal)):
        if rating > best:
            best, best_action = rating, legal[place]
    actions.perform(outlook.position, best_action)


def play_out(position: Position, seed: int) -> None:
    """Stops before the discards, which `evaluate` makes more quickly."""
    if between_rounds(position):
        return
    chance, outlook, this_round = Chance.seeded(seed), Outlook(position), position.round
    while position.round == this_round and position.phase not in (Phase.DISCARD, Phase.OVER):
        if position.phase is Phase.PICK:
            place_quickly(outlook, chance)
        else:
            take_best(outlook)


def expected_points(position: Position, rounds_left: int) -> list[float]:
    worths = worths_for(position, rounds_left)
    holdings = [Holding(worths, player.hand, len(player.discards)) for player in position.players]
    for seat, holding in enumerate(holdings):
        if holding.spare:
            Race(position, worths, holdings, seat).improve()
    return [Race(position, worths, holdings, seat).points() for seat in range(len(holdings))]


def evaluate(position: Position) -> list[float]:
    seats = range(position.box.players)
    if position.phase is Phase.OVER:
        winners = scoring.winners(position)
        return [1 / len(winners) if seat in winners else 0.0 for seat in seats]
    rounds_left = ROUNDS - position.round + (0 if position.phase is Phase.DISCARD else 1)
    points = expected_points(position, rounds_left)
    chances: list[float] = []
    total = 0.0
    for seat in seats:
        chance = 1.0
        for rival in seats:
            if rival != seat:
                chance *= chance_of(
                    (points[seat] - points[rival]) / (FINAL_DOUBT + DOUBT_A_ROUND * rounds_left)
                )
        chances.append(chance)
        total += chance
    return [chance / total for chance in chances]
