"""Looking back over a finished game: how the chances moved, and what each seat's worst moves cost.

A move is judged on what its maker knew. The search's own choice and the move that was made are then
played out on the same fresh resamples, so that the luck of the search does not count against the player.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from parlour.bots import Situation
from parlour.bots.search import search
from parlour.core import Chance, IllegalAction, Json, State
from parlour.tables.bot_jobs import unpickled

MOST_POINTS = 80
CHART_SECONDS = 3.0
MOVES_SECONDS = 7.0
MOST_SAMPLES = 150
FEWEST_SAMPLES = 4
SHORTLIST = 6
WORST_MOVES = 3
SMALLEST_COST = 0.005


@dataclass(frozen=True)
class Decision:
    """The move with this number, counting from 0, and the snapshot from before it."""

    number: int
    snapshot: Json
    action: str


def mean_prospects(
    state: State, viewer: int | None, actions: Sequence[int | None], chance: Chance, seconds: float
) -> list[list[float]]:
    """Every seat's chances after each action, or with None as things stand, on the same resamples."""
    advisor, until = state.game.advisor(), time.process_time() + seconds
    outcomes: list[list[list[float]]] = [[] for _ in actions]
    while (done := len(outcomes[0])) < MOST_SAMPLES and (
        done < FEWEST_SAMPLES or time.process_time() < until
    ):
        sample, luck = state.resample(viewer, chance.seed()), chance.seed()
        for action, results in zip(actions, outcomes, strict=True):
            future = sample.clone()
            if action is not None:
                future.apply(action)
            advisor.play_out(future, luck)
            results.append(advisor.evaluate(future))
    return [[fmean(seat) for seat in zip(*results, strict=True)] for results in outcomes]


def chances(game_blob: bytes, points: Sequence[tuple[int, Json]]) -> list[Json]:
    """Each seat's chances at each point, as a spectator would have put them."""
    game, chance, seconds = unpickled(game_blob), Chance.seeded(0), CHART_SECONDS / len(points)
    return [
        {"move": number, "chances": mean_prospects(game.restore(snapshot), None, [None], chance, seconds)[0]}
        for number, snapshot in points
    ]


def worst_moves(game_blob: bytes, decisions: Sequence[Decision]) -> list[Json]:
    """The costliest of one seat's decisions: all are sifted quickly, and the likeliest measured again."""
    game, chance = unpickled(game_blob), Chance.seeded(0)

    def cost(decision: Decision, better: int, seconds: float) -> float:
        state = game.restore(decision.snapshot)
        seat = state.to_act()
        best, made = mean_prospects(state, seat, [better, state.parse(decision.action)], chance, seconds)
        return best[seat] - made[seat]

    suspects = []
    seconds = MOVES_SECONDS / 3 / max(len(decisions), 1)
    for decision in decisions:
        state = game.restore(decision.snapshot)
        better = search(Situation(state), chance, 4 * MOST_SAMPLES, seconds)[0].action
        try:
            if better != state.parse(decision.action):
                suspects.append((cost(decision, better, seconds), decision, better))
        except IllegalAction:
            continue  # It was made under rules that have since been fixed.
    shortlist = sorted(suspects, key=lambda suspect: -suspect[0])[:SHORTLIST]
    measured = [
        (cost(each, better, MOVES_SECONDS / 3 / SHORTLIST), each, better) for _, each, better in shortlist
    ]
    return [
        {
            "move": each.number,
            "made": each.action,
            "better": game.restore(each.snapshot).describe(better),
            "cost": lost,
        }
        for lost, each, better in sorted(measured, key=lambda suspect: -suspect[0])[:WORST_MOVES]
        if lost >= SMALLEST_COST
    ]
