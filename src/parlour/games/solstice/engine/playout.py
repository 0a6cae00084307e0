"""Looking ahead for the search: playing on as `medium` would, and judging who stands to win."""

from typing import Final

from parlour.core.chance import Chance
from parlour.games.solstice.engine import actions, collection, hands, turn
from parlour.games.solstice.engine.heuristics import rate_these
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import NO_TEAM, Phase, Position

TURNS_AHEAD: Final = 5
MOST_DECISIONS: Final = 400
TIE_BREAK: Final = 0.005


def play_out(position: Position, seed: int) -> None:
    chance = Chance.seeded(seed)
    last_turn = position.turns + TURNS_AHEAD
    for _ in range(MOST_DECISIONS):
        if position.phase is Phase.OVER or position.turns > last_turn:
            return
        legal = actions.allowed(position)
        best_action, best_rating = legal[0], -1e18
        if len(legal) > 1:
            for place, rating in enumerate(rate_these(position, legal)):
                if rating + TIE_BREAK > best_rating:
                    rating += TIE_BREAK * chance.fraction()
                    if rating > best_rating:
                        best_action, best_rating = legal[place], rating
        actions.perform(position, best_action)


def strength(position: Position, player: Player) -> float:
    """How well off a player is, roughly in planets."""
    if player.is_out():
        return 0.0
    total = len(player.planets) + 0.075 * (player.pepper + player.vanilla)
    total += 0.1 * collection.income(position, player).total + 0.3 * player.frigates()
    total += 0.04 * (hands.hand_size(position, player.seat) + len(player.slots))
    total += 0.05 * (position.box.frigates_a_game - player.frigates_built)
    if player.galleon() is not None:
        total += 0.7 + 0.1 * hands.holding(position, player.seat, "attack")
    if player.command == 0 or turn.has_a_galleon_to_build(player):
        total += 0.25
    for planet in player.planets:
        if position.is_fortified(planet):
            total += 0.15
    return total


def evaluate(position: Position) -> list[float]:
    """Each seat's chance that its team wins. A draw is shared evenly."""
    teams = position.box.teams
    if position.phase is Phase.OVER:
        if position.victors == NO_TEAM:
            return [1.0 / teams] * position.box.players
        return [1.0 if player.team == position.victors else 0.0 for player in position.players]
    strengths = [0.0] * teams
    for player in position.players:
        strengths[player.team] += strength(position, player)
    odds = [odds_for(each) for each in strengths]
    total = 0.0
    for each in odds:
        total += each
    return [odds[player.team] / total for player in position.players]


def odds_for(strength: float) -> float:
    """About e to the strength, without `exp`, which differs between platforms."""
    if strength == 0.0:
        return 0.0
    odds = 1.0 + strength / 24
    for _ in range(5):
        odds *= odds
    return odds
