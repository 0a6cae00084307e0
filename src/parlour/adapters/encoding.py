"""Observations and rewards as numbers, the same in both adapters."""

import struct

import numpy as np
from numpy.typing import NDArray

from parlour.core import Game, State, win_shares


class Encoder:
    """Lays a game's blocks of features end to end. `layout` gives each block's place, by name."""

    def __init__(self, game: Game) -> None:
        self.layout: dict[str, slice] = {}
        self.packing: list[tuple[str, str, int]] = []
        self.size = 0
        for name, block in game.features(game.start(0).view(0), 0).items():
            self.layout[name] = slice(self.size, self.size + len(block))
            self.packing.append((name, f"{len(block)}f", self.size * struct.calcsize("f")))
            self.size += len(block)

    def encode(self, state: State, seat: int) -> NDArray[np.float32]:
        """Made from the seat's view alone."""
        blocks = state.game.features(state.view(seat), seat)
        tensor = np.empty(self.size, np.float32)
        # `struct` reads a list of floats several times as fast as NumPy does.
        memory = tensor.data
        for name, form, offset in self.packing:
            struct.pack_into(form, memory, offset, *blocks[name])
        return tensor


def rewards(state: State) -> list[float]:
    """They sum to 0: a lone winner gets 1, and the losers share -1. All are 0 for a draw or before the end."""
    players = state.game.players
    if not state.winners():
        return [0.0] * players
    return [(share * players - 1) / (players - 1) if players > 1 else share for share in win_shares(state)]
