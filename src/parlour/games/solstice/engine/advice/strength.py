"""How well off a side is, in the log of its odds of winning. The weights are fitted to Duels between bots."""

from typing import Final

from parlour.games.solstice.engine import collection, conquest, hands, prices, turn
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Terrain

MOST_COUNTED: Final = 4  # Of the Frigates that are still to be built.
A_TURN_AWAY: Final = 4
A_FORTRESS_AWAY: Final = 3  # In moves.


def strength(position: Position, team: int) -> float:
    """Each planet counts for more than the last. A side that is out has 0."""
    held = position.planets_held(team)
    total = 1.05 * held * held / position.box.goal
    for player in position.players:
        if player.team == team and not player.is_out():
            total += of_fleet(position, player) + of_prospects(position, player)
            total += 0.18 * hands.hand_size(position, player.seat) + 0.03 * position.fortresses_of(player)
            total += (0.45 if player.seat == position.on_turn else 0.0) + (
                0.48 if len(player.planets) > 1 else 0.0
            )
            for bonus in player.slots:
                total += 0.0 if bonus.token else 0.18
    return total


def of_fleet(position: Position, player: Player) -> float:
    total = 0.63 * player.frigates() + 0.45 * min(
        position.box.frigates_a_game - player.frigates_built, MOST_COUNTED
    )
    if player.galleon() is not None:
        total += 0.87 + (0.89 if hands.holding(position, player.seat, "attack") else 0.0)
    if player.command == 0 or turn.has_a_galleon_to_build(player):
        total += 0.4
    for ship in player.ships:
        if position.chart.terrain(ship.space) is Terrain.ANCHORAGE:
            total += 0.38
    return total


def of_prospects(position: Position, player: Player) -> float:
    """The spices of the player's next Tactics, and how near their ships are to the next two planets."""
    income, most = collection.income(position, player), position.most_spice(player)
    pepper, vanilla = player.pepper, player.vanilla
    if player.seat != position.on_turn or position.to_place > 0:
        pepper, vanilla = min(pepper + income.pepper, most), min(vanilla + income.vanilla, most)
    nearest = next_nearest = ready = 0.0
    for space in position.chart.landmarks():
        if player.ships and conquest.is_to_be_won(position, player, space):
            distances = position.chart.distances(space)
            away = min([distances[ship.space] for ship in player.ships])
            away += A_FORTRESS_AWAY if position.is_fortified(space) else 0
            nearness = A_TURN_AWAY / (A_TURN_AWAY + away)
            nearest, next_nearest = max(nearest, nearness), max(next_nearest, min(nearest, nearness))
            price = prices.of_planet(position, player, space)
            if away <= A_TURN_AWAY and pepper >= price.pepper and vanilla >= price.vanilla:
                ready = 0.5
    spices = 0.04 * min(pepper, vanilla) + 0.005 * (pepper + vanilla) + 0.015 * income.total
    return spices + ready + 0.35 * nearest + 0.65 * next_nearest
