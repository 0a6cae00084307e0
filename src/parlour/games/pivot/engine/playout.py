"""What a search makes of a position: everyone plays on for some turns, and the players' strengths are compared."""

import math
from typing import Final

from parlour.games.pivot.engine import actions, moves
from parlour.games.pivot.engine.heuristics import best_action
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.strength import NOTHING_UNSEEN, horizon, strength
from parlour.games.pivot.engine.turn_search import NEAR, TurnSearch, could_win

LONGEST_PLAYOUT: Final = 3000
ROUNDS: Final = 2
STEPS_FOR_A_THREAT: Final = 20
TEMPO: Final = 2.6  # What it is worth, in victory points, to have the next turn.
NO_TURN_YET: Final = -1


def play_out(position: PivotState, seed: int) -> None:
    """Everyone takes what looks best. In the first round, whoever could win searches their whole turn for it."""
    players = len(position.players)
    last_watched, last = position.turn + players, position.turn + ROUNDS * players
    searched = NO_TURN_YET
    for _ in range(LONGEST_PLAYOUT):
        if position.phase is Phase.OVER or position.turn > last:
            return
        if searched < position.turn <= last_watched and position.phase is Phase.MAIN and not position.agenda:
            searched = position.turn
            player = position.players[position.seat]
            if player.points + NEAR >= player.goal or could_win(position):
                take_a_win(position, seed)
                continue
        actions.perform(position, best_action(position))


def take_a_win(position: PivotState, seed: int) -> None:
    """Plays a winning line, if a short search finds one. The others may answer, and so cut it short."""
    search = TurnSearch(position, seed, True)
    search.limit = STEPS_FOR_A_THREAT
    search.run(None)
    search.close()
    if search.win is not None:
        moves.follow_with_answers(position, search.seat, search.best_line())


def evaluate(position: Position) -> list[float]:
    """Each seat's chance of winning. The curve is fitted to games between bots, and is the same on every platform."""
    players = position.players
    if position.phase is Phase.OVER:
        winners = position.victors or (1 << len(players)) - 1
        weights = [1.0 if winners & player.bit else 0.0 for player in players]
    else:
        turns = horizon(position)
        strengths = [strength(position, player, turns, NOTHING_UNSEEN) for player in players]
        if position.turn:
            strengths[position.on_turn] += TEMPO
        best = max([strengths[player.seat] for player in position.clockwise(position.alive)])
        slope = 0.65 / math.sqrt(turns + 2)
        weights = [
            odds((best - strengths[each.seat]) * slope) if position.is_in(each.seat) else 0.0
            for each in players
        ]
    total = 0.0
    for weight in weights:
        total += weight
    return [weight / total for weight in weights]


def odds(behind: float) -> float:
    """Close to `exp(-behind)`."""
    return 1.0 / (1.0 + behind * (1.0 + behind * (0.5 + behind / 6)))
