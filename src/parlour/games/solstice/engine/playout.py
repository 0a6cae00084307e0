"""Looking ahead for the search: playing on as `medium` would, and judging who stands to win."""

from typing import Final

from parlour.core.chance import Chance
from parlour.games.solstice.engine import actions
from parlour.games.solstice.engine.advice import finishing
from parlour.games.solstice.engine.advice.strength import strength
from parlour.games.solstice.engine.heuristics import POSITIONS_SEARCHED, rate_these
from parlour.games.solstice.engine.position import NO_TEAM, Phase, Position

TURNS_AHEAD: Final = 3
MOST_DECISIONS: Final = 400
POSITIONS_SEARCHED_LATER: Final = 20  # For a win in any turn but the first.
TIE_BREAK: Final = 0.005


def play_out(position: Position, seed: int) -> None:
    chance = Chance.seeded(seed)
    last_turn = position.turns + TURNS_AHEAD - int(is_fresh(position))
    searched = 0  # The last turn that was searched for a win.
    for _ in range(MOST_DECISIONS):
        if searched < position.turns and position.to_place == 0 and position.to_act() == position.on_turn:
            effort = POSITIONS_SEARCHED_LATER if searched else POSITIONS_SEARCHED
            searched = position.turns
            for action in finishing.winning_line(position, effort):
                actions.perform(position, action)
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


def is_fresh(position: Position) -> bool:
    """Whether a turn has hardly begun. So ending a turn looks no further ahead than going on with it does."""
    if position.phase is not Phase.TACTICS:
        return position.to_place > 0
    return position.pending is None and not [ship for ship in position.player_on_turn().ships if ship.sailed]


def evaluate(position: Position) -> list[float]:
    """Each seat's chance that its team wins. A draw is shared evenly."""
    teams = position.box.teams
    if position.phase is Phase.OVER:
        if position.victors == NO_TEAM:
            return [1.0 / teams] * position.box.players
        return [1.0 if player.team == position.victors else 0.0 for player in position.players]
    odds = [odds_for(strength(position, team)) for team in range(teams)]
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
