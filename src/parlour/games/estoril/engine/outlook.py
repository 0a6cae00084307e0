"""What tiles and hands are worth to the bots, in victory points. It knows tiles by their numbers only."""

import math
from typing import Final, final

from parlour.games.estoril.engine.box import (
    ASSASSIN,
    CONSPIRACY,
    DIPLOMACY,
    DOUBLE_AGENT,
    HAND,
    NATIONALISM,
    ROUNDS,
    SEDUCTION,
    Majority,
    Mission,
    Tile,
    how_many,
)
from parlour.games.estoril.engine.pieces import Player
from parlour.games.estoril.engine.position import Position
from parlour.games.estoril.engine.scoring import MISSION_POINTS, measure

TENTHS: Final = 10  # Force is strength and skills together, in tenths of a point of strength.
POINTS_FOR_FORCE: Final = 0.03  # In each round still to be played, if the whole hand is placed.
MISSION_PULL: Final = 1.1  # For each flag, symbol or woman that a mission wants.
STRENGTH_STEP: Final = 2.5  # The lead in strength that is as safe as a lead of one flag.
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
    return STRENGTH_STEP if mission.most is Majority.STRENGTH else 1.0


@final
class Outlook:
    """The figures that stay the same throughout a round."""

    def __init__(self, table: Position) -> None:
        box = table.box
        self.table = table
        self.rounds_left = ROUNDS - table.round
        self.forces = [TENTHS * tile.strength + force_of_symbols(tile.symbols) for tile in box.tiles]
        self.typical_forces: list[int] = []  # By seat: what a face-down character of theirs is taken for.
        self.least_worths: list[float] = []  # By seat: the tile that a reward would push out of their hand.
        spies = table.spies()
        for player in table.players:
            tiles = player.hand + [spy.tile.number for spy in spies if spy.owner == player.seat]
            force, least = 0, 0.0 if len(tiles) < HAND else math.inf
            for tile in tiles:
                force += self.forces[tile]
                least = min(least, self.worth(box.tiles[tile]))
            self.typical_forces.append(force // max(len(tiles), 1))
            self.least_worths.append(least)
        total = 0.0
        for tile in box.recruits:
            total += self.worth(box.tiles[tile])
        self.typical_reward = total / max(len(box.recruits), 1)

    def before_missions(self, tile: Tile, rounds_left: int) -> float:
        placed = (1.0 + self.table.box.markers / HAND) / 2  # The best are placed first.
        return tile.points + POINTS_FOR_FORCE * placed * rounds_left * self.forces[tile.number]

    def worth(self, tile: Tile) -> float:
        """To a player who keeps it from the end of this round on, whatever else they hold."""
        worth = self.before_missions(tile, self.rounds_left)
        for mission in self.table.missions:
            worth += MISSION_PULL * mission.shares[tile.number] / step_of(mission)
        return worth

    def gain(self, seat: int, worth: float) -> float:
        """A reward is at least one more discard (E13)."""
        return 1.0 + max(0.0, worth - self.least_worths[seat])

    def prospects(self, player: Player, hand: list[int], rounds_left: int) -> float:
        """The final score to expect with this hand, leaving out rewards that anyone might win."""
        table = self.table
        points = float(len(player.discards))
        for tile in hand:
            points += self.before_missions(table.box.tiles[tile], rounds_left)
        doubt = MISSION_DOUBT + MISSION_DOUBT_A_ROUND * rounds_left
        for mission in table.missions:
            own, best = measure(table.box, mission, hand), 0
            for rival in table.players:
                if rival is not player:
                    theirs = measure(table.box, mission, rival.hand)
                    best = max(best, (theirs * HAND + HAND // 2) // max(len(rival.hand), HAND))
            points += MISSION_POINTS * chance_of((own - best) / (step_of(mission) * doubt))
        return points
