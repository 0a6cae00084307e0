"""What tiles and hands are worth to the bots, in victory points. It knows tiles by their numbers only."""

import math
from functools import lru_cache
from typing import Final, final

from parlour.games.estoril.engine.box import (
    ASSASSIN,
    CONSPIRACY,
    DIPLOMACY,
    DOUBLE_AGENT,
    HAND,
    MISSION_POINTS,
    NATIONALISM,
    SEDUCTION,
    Aim,
    Box,
    Mission,
    how_many,
)
from parlour.games.estoril.engine.pieces import Player
from parlour.games.estoril.engine.position import Position
from parlour.games.estoril.engine.scoring import measure

TENTHS: Final = 10  # Force is strength and skills together, in tenths of a point of strength.
POINTS_FOR_FORCE: Final = 0.03  # In each round still to be played, if the whole hand is placed.
MISSION_PULL: Final = 1.1  # For each flag, symbol or woman that a mission wants.
STRENGTH_STEP: Final = 2.5  # The lead in strength or points that is as safe as a lead of one flag.
LEAST_DISCARD: Final = 0.1  # Even where the fewest discards wins, a reward is kept from a rival.
MISSION_DOUBT: Final = 0.35
MISSION_DOUBT_A_ROUND: Final = 0.75


def chance_of(lead: float) -> float:
    """An S-curve from 0 to 1, which a lead of 1 takes to 85%. Not `exp`, which differs between platforms."""
    return 0.5 + 0.5 * lead / math.sqrt(1.0 + lead * lead)


def force_of_symbols(symbols: int) -> int:
    if symbols == 0:
        return 0
    return (
        17 * how_many(symbols, ASSASSIN)
        + 12 * how_many(symbols, SEDUCTION)
        + 3 * how_many(symbols, CONSPIRACY)
        + 3 * how_many(symbols, DIPLOMACY)
        + 14 * how_many(symbols, NATIONALISM)
        + 8 * how_many(symbols, DOUBLE_AGENT)
    )


def step_of(mission: Mission) -> float:
    return STRENGTH_STEP if mission.aim is Aim.STRENGTH or mission.aim is Aim.POINTS else 1.0


@final
class Worths:
    """What each tile is worth to a player who keeps it through the rounds that are left."""

    def __init__(self, box: Box, missions: tuple[Mission, ...], rounds_left: int) -> None:
        self.forces = [TENTHS * tile.strength + force_of_symbols(tile.symbols) for tile in box.tiles]
        placed = (1.0 + box.markers / HAND) / 2  # The best are placed first.
        for_force = POINTS_FOR_FORCE * placed * rounds_left
        self.before_missions = [tile.points + for_force * self.forces[tile.number] for tile in box.tiles]
        self.in_all = self.before_missions.copy()
        self.discard = 1.0  # E13
        for mission in missions:
            pull = MISSION_PULL * (mission.sign * mission.points / MISSION_POINTS)
            if mission.aim is Aim.DISCARDS:
                self.discard = max(self.discard + pull, LEAST_DISCARD)
            elif not mission.counts_kinds:
                for tile, share in enumerate(mission.shares):
                    self.in_all[tile] += pull * share / step_of(mission)
        self.typical_reward = math.fsum([self.in_all[tile] for tile in box.recruits]) / max(
            len(box.recruits), 1
        )
        self.mission_doubt = MISSION_DOUBT + MISSION_DOUBT_A_ROUND * rounds_left


@lru_cache(maxsize=16)
def remembered(box: Box, missions: tuple[Mission, ...], rounds_left: int) -> Worths:
    return Worths(box, missions, rounds_left)


def worths_for(position: Position, rounds_left: int) -> Worths:
    return remembered(position.box, tuple(position.missions), rounds_left)


def marks_to_beat(position: Position, player: Player) -> list[int]:
    """The best rival's count for each mission. A hand of more than six is scaled down to six."""
    marks: list[int] = []
    for mission in position.missions:
        best = -1
        for rival in position.players:
            if rival is not player:
                theirs = measure(mission, rival.hand, len(rival.discards))
                if mission.aim is not Aim.DISCARDS:
                    theirs = (theirs * HAND + HAND // 2) // max(len(rival.hand), HAND)
                if best < 0 or mission.sign * (theirs - best) > 0:
                    best = theirs
        marks.append(best)
    return marks


def prospects(position: Position, worths: Worths, hand: list[int], discards: int, marks: list[int]) -> float:
    """The points to expect from this hand and its missions, leaving out rewards that anyone might win."""
    points = 0.0
    for tile in hand:
        points += worths.before_missions[tile]
    for place, mission in enumerate(position.missions):
        lead = float(mission.sign * (measure(mission, hand, discards) - marks[place]))
        points += mission.points * chance_of(lead / (step_of(mission) * worths.mission_doubt))
    return points
