"""What a search needs: quick play to the end of the round, and each seat's chance of winning from there."""

from typing import Final

from parlour.core.chance import Chance
from parlour.games.estoril.engine import actions, heuristics, numbering, placing, scoring
from parlour.games.estoril.engine.box import ROUNDS
from parlour.games.estoril.engine.grid import MOST_SPACES, NOWHERE
from parlour.games.estoril.engine.outlook import Outlook
from parlour.games.estoril.engine.position import Phase, Position
from parlour.games.estoril.engine.worths import chance_of, marks_to_beat, prospects, worths_for

TREMOR: Final = 0.1  # In victory points. It parts ties, and keeps a playout from being too sure of anyone.
DOUBT: Final = 4.0  # The lead in points that makes a win likely.
DOUBT_A_ROUND: Final = 3.0
WORST: Final = -1e9


def between_rounds(position: Position) -> bool:
    return position.phase is Phase.OVER or (position.phase is Phase.PICK and not position.spies())


def place_quickly(outlook: Outlook, chance: Chance) -> None:
    """Picks the tile and the space together, and tries only the first open space of each board."""
    position = outlook.position
    boards = heuristics.contests(outlook)
    best, best_tile, best_spot, tried = WORST, 0, 0, NOWHERE
    for spot in placing.open_spots(position, 0):
        if spot // MOST_SPACES != tried:
            tried = spot // MOST_SPACES
            before = boards[tried].value() + TREMOR * chance.fraction()
            for tile in position.players[position.actor].hand:
                rating = heuristics.rate_placement(
                    boards[tried], spot % MOST_SPACES, position.box.tiles[tile]
                )
                if rating - before > best:
                    best, best_tile, best_spot = rating - before, tile, spot
    placing.pick(position, best_tile)
    actions.perform(position, numbering.PLACE + best_spot)


def play_out(position: Position, seed: int) -> None:
    if between_rounds(position):
        return
    chance, outlook, this_round = Chance.seeded(seed), Outlook(position), position.round
    while position.round == this_round and position.phase is not Phase.OVER:
        if position.phase is Phase.PICK:
            place_quickly(outlook, chance)
            continue
        legal = actions.allowed(position)
        best, best_action = WORST, legal[0]
        for place, rating in enumerate(heuristics.rate_actions(outlook, legal)):
            if rating > best:
                best, best_action = rating, legal[place]
        actions.perform(position, best_action)


def evaluate(position: Position) -> list[float]:
    seats = range(position.box.players)
    if position.phase is Phase.OVER:
        winners = scoring.winners(position)
        return [1 / len(winners) if seat in winners else 0.0 for seat in seats]
    rounds_left = ROUNDS - position.round + 1
    worths = worths_for(position, rounds_left)
    points = [
        len(player.discards)
        + prospects(position, worths, player.hand, len(player.discards), marks_to_beat(position, player))
        for player in position.players
    ]
    chances: list[float] = []
    total = 0.0
    for seat in seats:
        chance = 1.0
        for rival in seats:
            if rival != seat:
                chance *= chance_of((points[seat] - points[rival]) / (DOUBT + DOUBT_A_ROUND * rounds_left))
        chances.append(chance)
        total += chance
    return [chance / total for chance in chances]
