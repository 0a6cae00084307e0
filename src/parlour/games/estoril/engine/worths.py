"""What tiles are worth to the bots, in victory points. It knows tiles by their numbers only."""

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
    has,
    how_many,
)
from parlour.games.estoril.engine.position import Position

# The weights here and in the bots' other files were fitted by self-play.
# A tile's force is its strength, and this much for each symbol.
ASSASSIN_FORCE: Final = 1.8
SEDUCTION_FORCE: Final = 1.2
CONSPIRACY_FORCE: Final = 0.19
DIPLOMACY_FORCE: Final = 0.1
NATIONALISM_FORCE: Final = 0.35
DOUBLE_AGENT_FORCE: Final = 5.0

POINTS_FOR_FORCE: Final = 0.5  # In each round still to be played, if the whole hand is placed.
MISSION_PULL: Final = 2.7  # For each flag, symbol or woman that a mission wants.
STRENGTH_STEP: Final = 2.5  # The lead in strength or points that is as safe as a lead of one flag.
LEAST_DISCARD: Final = 0.1  # Even where the fewest discards wins, a reward is kept from a rival.
MISSION_DOUBT: Final = 0.6
MISSION_DOUBT_A_ROUND: Final = 1.0


def chance_of(lead: float) -> float:
    """An S-curve from 0 to 1, which a lead of 1 takes to 85%. Not `exp`, which differs between platforms."""
    return 0.5 + 0.5 * lead / math.sqrt(1.0 + lead * lead)


def step_of(mission: Mission) -> float:
    return STRENGTH_STEP if mission.aim is Aim.STRENGTH or mission.aim is Aim.POINTS else 1.0


@final
class Traits:
    """A tile's strength, symbols and worth, or their means over the tiles that a hidden one may be."""

    def __init__(self, strength: float, symbols: int) -> None:
        self.strength = strength
        self.worth = 0.0
        self.assassin = self.seduction = self.conspiracy = 0.0
        self.diplomacy = self.nationalism = self.double_agent = 0.0
        if symbols != 0:
            self.assassin = float(how_many(symbols, ASSASSIN))
            self.seduction = float(how_many(symbols, SEDUCTION))
            self.conspiracy = float(how_many(symbols, CONSPIRACY))
            self.diplomacy = float(how_many(symbols, DIPLOMACY))
            self.nationalism = float(how_many(symbols, NATIONALISM))
            self.double_agent = float(how_many(symbols, DOUBLE_AGENT))

    def add(self, other: "Traits", share: float, barred: int = 0) -> None:
        """Adds a share of the other's traits, leaving out the barred skills."""
        self.strength += share * other.strength
        self.worth += share * other.worth
        self.assassin += 0.0 if has(barred, ASSASSIN) else share * other.assassin
        self.seduction += 0.0 if has(barred, SEDUCTION) else share * other.seduction
        self.conspiracy += 0.0 if has(barred, CONSPIRACY) else share * other.conspiracy
        self.diplomacy += 0.0 if has(barred, DIPLOMACY) else share * other.diplomacy
        self.nationalism += 0.0 if has(barred, NATIONALISM) else share * other.nationalism
        self.double_agent += 0.0 if has(barred, DOUBLE_AGENT) else share * other.double_agent

    def force(self) -> float:
        return (
            self.strength
            + ASSASSIN_FORCE * self.assassin
            + SEDUCTION_FORCE * self.seduction
            + CONSPIRACY_FORCE * self.conspiracy
            + DIPLOMACY_FORCE * self.diplomacy
            + NATIONALISM_FORCE * self.nationalism
            + DOUBLE_AGENT_FORCE * self.double_agent
        )


@final
class Worths:
    """What each tile is worth to a player who keeps it through the rounds that are left."""

    def __init__(self, box: Box, missions: tuple[Mission, ...], rounds_left: int) -> None:
        self.traits = [Traits(float(tile.strength), tile.symbols) for tile in box.tiles]
        placed = (1.0 + box.markers / HAND) / 2  # The best are placed first.
        for_force = POINTS_FOR_FORCE * placed * rounds_left
        self.before_missions = [
            tile.points + for_force * self.traits[tile.number].force() for tile in box.tiles
        ]
        self.in_all = self.before_missions.copy()
        self.discard = 1.0  # E13
        for mission in missions:
            pull = MISSION_PULL * (mission.sign * mission.points / MISSION_POINTS)
            if mission.aim is Aim.DISCARDS:
                self.discard = max(self.discard + pull, LEAST_DISCARD)
            elif not mission.counts_kinds:
                for tile, share in enumerate(mission.shares):
                    self.in_all[tile] += pull * share / step_of(mission)
        for tile, worth in enumerate(self.in_all):
            self.traits[tile].worth = worth
        self.typical_reward = self.blend(box.recruits).worth
        self.mission_doubt = MISSION_DOUBT + MISSION_DOUBT_A_ROUND * rounds_left

    def blend(self, tiles: list[int]) -> Traits:
        mean = Traits(0.0, 0)
        for tile in tiles:
            mean.add(self.traits[tile], 1.0 / float(len(tiles)))
        return mean


@lru_cache(maxsize=16)
def remembered(box: Box, missions: tuple[Mission, ...], rounds_left: int) -> Worths:
    return Worths(box, missions, rounds_left)


def worths_for(position: Position, rounds_left: int) -> Worths:
    return remembered(position.box, tuple(position.missions), rounds_left)
