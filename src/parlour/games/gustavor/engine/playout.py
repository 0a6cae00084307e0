"""Quick play to the end of the game, for the search."""

from typing import Final

from parlour.core.chance import Chance
from parlour.games.gustavor.engine import actions
from parlour.games.gustavor.engine.heuristics import FUSS, WIN, rate_action
from parlour.games.gustavor.engine.position import Phase
from parlour.games.gustavor.engine.state import GustavorState

LONGEST_PLAYOUT: Final = 600


def play_out(position: GustavorState, seed: int) -> None:
    """Plays on with the best-rated action for everyone. A little noise breaks ties."""
    chance = Chance.seeded(seed)
    for _ in range(LONGEST_PLAYOUT):
        if position.phase is Phase.OVER:
            return
        best_action, best = 0, -4 * WIN
        for action in actions.allowed(position):
            rating = rate_action(position, action) + chance.fraction() * FUSS / 2
            if rating > best:
                best_action, best = action, rating
        actions.perform(position, best_action)
