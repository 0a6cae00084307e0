"""Bots' moves and hints, as jobs for worker processes."""

import logging
import pickle
import time
from dataclasses import dataclass
from functools import lru_cache

from parlour.bots import Situation, bot
from parlour.bots.search import search
from parlour.core import Chance, Game, Json, State, secret_seed

log = logging.getLogger(__name__)

MOST_SIMULATIONS = 3000
QUICK_RUN_SECONDS = 0.02
LONGEST_RUN = 50
LATER_PARTS = 2


@lru_cache(maxsize=64)
def pickled(game: Game) -> bytes:
    return pickle.dumps(game)


@lru_cache(maxsize=32)
def unpickled(blob: bytes) -> Game:
    game: Game = pickle.loads(blob)
    return game


@dataclass(frozen=True)
class SerializedState:
    """A state in the form that is sent to a worker. The worker caches the game, and so builds it only once."""

    game: bytes
    snapshot: Json

    @classmethod
    def of(cls, state: State) -> "SerializedState":
        return cls(pickled(state.game), state.snapshot())

    def open(self) -> State:
        return unpickled(self.game).restore(self.snapshot)


def bot_actions(sent: SerializedState, name: str, seconds: float) -> list[int]:
    """The rest of a move, and any more of the same seat's that come quickly."""
    state, started = sent.open(), time.perf_counter()
    seat = state.to_act()
    actions: list[int] = []
    while state.to_act() == seat and len(actions) < LONGEST_RUN:
        if actions and not state.mid_move() and time.perf_counter() - started > QUICK_RUN_SECONDS:
            break
        try:
            action = bot(name, simulations=MOST_SIMULATIONS, seconds=seconds / (len(actions) + 1)).choose(
                state
            )
            state.apply(action)
        except Exception:
            log.exception("The bot %s failed, so its move was made at random.", name)
            action = bot("random").choose(state)
            state.apply(action)
        actions.append(int(action))
    return actions


def hint(sent: SerializedState, seconds: float) -> tuple[tuple[str, ...], float]:
    """The texts of the first parts of the move that a search likes best, and the seat's chances after it.

    The parts end with one that reveals something. Those after the first share half as much time again.
    """
    state = sent.open()
    chance = Chance.seeded(Chance.seeded(secret_seed()).seed())
    best = search(Situation(state), chance, MOST_SIMULATIONS, seconds)[0]
    seat, action, parts = state.to_act(), best.action, [state.describe(best.action)]
    for _ in range(LATER_PARTS):
        if (
            any(scene.reveals for scene in state.step(action))
            or state.to_act() != seat
            or not state.mid_move()
        ):
            break
        action = search(Situation(state), chance, MOST_SIMULATIONS, seconds / 2 / LATER_PARTS)[0].action
        parts.append(state.describe(action))
    return tuple(parts), best.prospects
