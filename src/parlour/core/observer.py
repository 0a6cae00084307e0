"""A game's tensor, written without making a view."""

from typing import Any, Protocol


class Observer(Protocol):
    def write(self, state: Any, seat: int, tensor: Any, start: int) -> None:
        """Writes what `Game.features` gives for the seat's view, with the blocks end to end from `start`.

        `tensor` is a memoryview of 32-bit floats that are 0 to begin with, so only the others need be written.
        """
