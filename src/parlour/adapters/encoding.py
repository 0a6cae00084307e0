"""Observations and rewards as numbers, the same in every adapter."""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.core import Game, State, win_shares
from parlour.core.tensor import FLOAT_BYTES, zeros


class Encoder:
    """Lays a game's blocks of features end to end. `layout` gives each block's place, by name."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.layout: dict[str, slice] = {}
        self.packing: list[tuple[str, str, int]] = []
        self.size = 0
        for name, block in game.features(game.start(0).view(0), 0).items():
            self.layout[name] = slice(self.size, self.size + len(block))
            self.packing.append((name, f"{len(block)}f", self.size))
            self.size += len(block)
        observer = game.observer()
        self.write = self.write_from_view if observer is None else observer.write
        """Writes a seat's tensor from a place in a memoryview of floats, which are 0 there."""

    def encode(self, state: State, seat: int) -> NDArray[np.float32]:
        tensor = zeros(self.size)
        self.write(state, seat, tensor, 0)
        return np.frombuffer(tensor, np.float32)

    def write_from_view(self, state: State, seat: int, tensor: Any, start: int) -> None:
        blocks = state.game.features(state.view(seat), seat)
        # `struct` reads a list of floats several times as fast as NumPy does.
        for name, form, place in self.packing:
            struct.pack_into(form, tensor, (start + place) * FLOAT_BYTES, *blocks[name])

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder, (self.game,)


def rewards(state: State) -> list[float]:
    """They sum to 0: a lone winner gets 1, and the losers share -1. All are 0 for a draw or before the end."""
    players = state.game.players
    if not state.winners():
        return [0.0] * players
    return [(share * players - 1) / (players - 1) if players > 1 else share for share in win_shares(state)]
