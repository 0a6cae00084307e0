"""What the bots take each player's tiles for. It stays the same throughout a round."""

import math
from typing import final

from parlour.games.estoril.engine.box import HAND, ROUNDS, Tile
from parlour.games.estoril.engine.position import Position
from parlour.games.estoril.engine.worths import worths_for


@final
class Outlook:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.worths = worths_for(position, ROUNDS - position.round)
        self.forces = self.worths.forces
        self.typical_forces: list[int] = []  # By seat: what a face-down character of theirs is taken for.
        self.least_worths: list[float] = []  # By seat: the tile that a reward would push out of their hand.
        spies = position.spies()
        for player in position.players:
            tiles = player.hand + [spy.tile.number for spy in spies if spy.owner == player.seat]
            force, least = 0, 0.0 if len(tiles) < HAND else math.inf
            for tile in tiles:
                force += self.forces[tile]
                least = min(least, self.worths.in_all[tile])
            self.typical_forces.append(force // max(len(tiles), 1))
            self.least_worths.append(least)

    def worth(self, tile: Tile) -> float:
        """What a tile is worth to a player who keeps it from the end of this round on, whatever else they hold."""
        return self.worths.in_all[tile.number]

    def gain(self, seat: int, worth: float) -> float:
        """What winning a reward is worth. It is at least the point for one more discard (E13)."""
        return self.worths.discard + max(0.0, worth - self.least_worths[seat])
