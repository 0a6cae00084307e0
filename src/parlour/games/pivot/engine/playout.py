"""What a search makes of a position: everyone follows the ratings to the end."""

from typing import Final

from parlour.games.pivot.engine import actions
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.heuristics import ratings
from parlour.games.pivot.engine.position import Phase, Position

LONGEST_PLAYOUT: Final = 3000
MARGIN: Final = 0.2  # The share of a finished game's prospects that goes by the lead in points.


def best_action(position: Position) -> int:
    legal = actions.worth_a_thought(position)
    best = 0
    if len(legal) > 1:
        rated = ratings(position, legal)
        for place in range(1, len(legal)):
            if rated[place] > rated[best]:
                best = place
    return legal[best]


def play_out(position: Position, seed: int) -> None:
    """Everyone takes what looks best, to the end. The luck is all in the resample, so the seed is not needed."""
    for _ in range(LONGEST_PLAYOUT):
        if position.phase is Phase.OVER:
            return
        actions.perform(position, best_action(position))


def evaluate(position: Position) -> list[float]:
    """Each seat's result from 0 to 1: mostly who won, and a little for the lead in points."""
    winners = position.clockwise(position.victors)
    goal = position.box.quotas.points
    prospects: list[float] = []
    for player in position.players:
        share = 1 / len(position.players)
        if winners:
            share = 1 / len(winners) if position.victors & player.bit else 0.0
        lead = min(goal, player.points) - min(goal, Appraiser(position, player.seat).lead)
        margin = max(0.0, min(1.0, 0.5 + lead / goal))
        prospects.append((1 - MARGIN) * share + MARGIN * margin)
    return prospects
