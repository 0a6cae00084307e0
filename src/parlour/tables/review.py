"""Looking back over a finished game: how the chances moved, and what each seat's worst moves cost.

A move is judged on what its maker knew. The search's own choice and the move that was made are then
played out on the same fresh resamples, so that the luck of the search does not count against the player.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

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
SAMPLES_FOR_A_VERDICT = range(100, 2000)
STANDARD_ERRORS = 3.0  # Under one review in a hundred then names a harmless move, over the whole shortlist.
SMALLEST_COST = 0.01


@dataclass(frozen=True)
class Decision:
    """The move with this number, counting from 0, and the snapshot from before it."""

    number: int
    snapshot: Json
    action: str


def sampled_prospects(
    state: State,
    viewer: int | None,
    actions: Sequence[int | None],
    chance: Chance,
    seconds: float,
    samples: range,
) -> list[list[list[float]]]:
    """For each action, or with None as things stand, every seat's chances in each of the same resamples.

    It takes as many resamples as there is time for, within the bounds of `samples`.
    """
    advisor, until = state.game.advisor(), time.process_time() + seconds
    outcomes: list[list[list[float]]] = [[] for _ in actions]
    while (done := len(outcomes[0])) < samples.stop and (done < samples.start or time.process_time() < until):
        sample, luck = state.resample(viewer, chance.seed()), chance.seed()
        for action, results in zip(actions, outcomes, strict=True):
            future = sample.clone()
            if action is not None:
                future.apply(action)
            advisor.play_out(future, luck)
            results.append(advisor.evaluate(future))
    return outcomes


def margin_of(losses: Sequence[float]) -> float:
    """How far the mean of these might be from the truth, by luck alone."""
    return STANDARD_ERRORS * stdev(losses) / math.sqrt(len(losses))


def chances(game_blob: bytes, points: Sequence[tuple[int, Json]]) -> list[Json]:
    """Each seat's chances at each point, as a spectator would have put them."""
    game, chance, seconds = unpickled(game_blob), Chance.seeded(0), CHART_SECONDS / len(points)

    def as_things_stand(snapshot: Json) -> list[float]:
        samples = range(FEWEST_SAMPLES, MOST_SAMPLES)
        [results] = sampled_prospects(game.restore(snapshot), None, [None], chance, seconds, samples)
        return [fmean(seat) for seat in zip(*results, strict=True)]

    return [{"move": number, "chances": as_things_stand(snapshot)} for number, snapshot in points]


def worst_moves(game_blob: bytes, decisions: Sequence[Decision]) -> list[Json]:
    """The costliest of one seat's decisions, each with its `cost` and that figure's `margin`.

    All are sifted quickly, and the likeliest are measured again on fresh resamples. A move is named only if
    it cost something even at the low end of its margin.
    """
    game, chance = unpickled(game_blob), Chance.seeded(0)

    def losses(decision: Decision, better: int, seconds: float, samples: range) -> list[float]:
        state = game.restore(decision.snapshot)
        seat, actions = state.to_act(), [better, state.parse(decision.action)]
        best, made = sampled_prospects(state, seat, actions, chance, seconds, samples)
        return [one[seat] - other[seat] for one, other in zip(best, made, strict=True)]

    suspects = []
    seconds = MOVES_SECONDS / 3 / max(len(decisions), 1)
    for decision in decisions:
        state = game.restore(decision.snapshot)
        better = search(Situation(state), chance, 4 * MOST_SAMPLES, seconds)[0].action
        try:
            if better != state.parse(decision.action):
                sifted = losses(decision, better, seconds, range(FEWEST_SAMPLES, MOST_SAMPLES))
                suspects.append((fmean(sifted), decision, better))
        except IllegalAction:
            continue  # It was made under rules that have since been fixed.
    mistakes: list[Json] = []
    for _, decision, better in sorted(suspects, key=lambda suspect: -suspect[0])[:SHORTLIST]:
        measured = losses(decision, better, MOVES_SECONDS / 3 / SHORTLIST, SAMPLES_FOR_A_VERDICT)
        cost, margin = fmean(measured), margin_of(measured)
        if cost - margin >= SMALLEST_COST:
            text = game.restore(decision.snapshot).describe(better)
            mistakes.append(
                {
                    "move": decision.number,
                    "made": decision.action,
                    "better": text,
                    "cost": cost,
                    "margin": margin,
                }
            )
    return sorted(mistakes, key=lambda mistake: -mistake["cost"])[:WORST_MOVES]
