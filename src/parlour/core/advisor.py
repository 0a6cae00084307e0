"""How a game helps the bots. They work without any help, but play better with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Protocol

from parlour.core.contract import State

NEVER: Final = -1e9
"""The rating of an action that only `random` would take, such as offering a draw in a live game."""
ABSURD: Final = NEVER / 2
"""A rating at or below this rules its action out, even as a mean over resamples."""


class Plan(Protocol):
    """Several decisions of one seat that belong together, such as a whole turn. `action` is the first."""

    action: int
    rating: float

    def follow(self, state: Any) -> None:
        """Carries it out on a resample, from its first action to as far as it is legal there."""


@dataclass
class OneAction:
    """A plan of one decision."""

    action: int
    rating: float

    def follow(self, state: State) -> None:
        state.apply(self.action)


Planner = Callable[[Any, int, Plan | None, Callable[[], bool] | None], Sequence[Plan]]


def win_shares(state: State) -> list[float]:
    """1 split among the winners, or among everyone where there are none."""
    players = state.game.players
    winners = state.winners() or range(players)
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(players)]


def random_playout(state: State, seed: int) -> None:
    state.playout(seed)


@dataclass(frozen=True)
class Advisor:
    """A game's heuristics for the bots. They are only ever given resamples, so they may read the whole state."""

    rate: Callable[[Any], list[float]] | None = None
    """How good each of `legal_actions()` looks to the seat to act. `medium` takes the best, so following
    it must make progress. A difference of 1 should mean "clearly better". Without it, `medium` searches."""

    play_out: Callable[[Any, int], None] = random_playout
    """The playout policy: given a seed, plays on in place, to the end or as far as is worth it."""

    evaluate: Callable[[Any], list[float]] = win_shares
    """Each seat's prospects from 0 to 1, wherever `play_out` stopped, the end included."""

    glances: int = 1
    """Over how many resamples ratings are averaged."""

    breadth: int = 12
    """How many of the best-rated actions a search compares."""

    trust: float = 0.3
    """How far ratings outweigh a search's own findings: after n simulations of each, an action rated 1
    lower must do better by `trust / sqrt(n)` to be chosen."""

    exploration: float = 0.7
    """How readily a search tries other actions than the best so far, deeper in its tree."""

    plan: Planner | None = None
    """`plan(state, seed, last, more)` gives the plans worth comparing, the best first, or none to leave the
    decision to `rate`. It must leave the state as it was. `last` is the plan that the bot last acted on, which
    may be carried on. `more` is None for `medium`, which takes the first. For `hard`, each call of it that
    returns True grants about one simulation's worth of further thought."""

    infer: Callable[[Any, int], None] | None = None
    """Given a seed, changes a resample for the seat to act into another, drawn by how well it explains the
    others' play. A search calls it on each of its resamples. It must leave that seat's view as it was."""
