"""What the games' observers write their tensors with. It is compiled, since a learner needs it at every step."""

import struct
from typing import Any, Final, final

from mypy_extensions import i64

NONE: Final = -1
FLOAT_BYTES: Final = 4
# A float of 1 has two bytes that are not 0. These are their places and values on a little-endian machine.
ONE_LOW_AT: Final = 2
ONE_LOW: Final = 0x80
ONE_HIGH_AT: Final = 3
ONE_HIGH: Final = 0x3F
LITTLE_ENDIAN: Final = struct.pack("f", 1.0) == bytes([0, 0, ONE_LOW, ONE_HIGH])


def zeros(length: int) -> Any:
    """A memoryview of floats, of the kind that a `Writer` fills fastest."""
    return memoryview(bytearray(length * FLOAT_BYTES)).cast("f")


@final
class Writer:
    """Moves through a memoryview of floats that are 0 to begin with, and stores only those that are not.

    `put` and `mark` fill a given place. The others take the next places, so they come in the tensor's order.
    """

    def __init__(self, tensor: Any, start: i64, viewer: i64, players: i64) -> None:
        self.tensor = tensor
        self.at = start
        self.viewer = viewer
        self.players = players
        # Most numbers are 1, and compiled code stores a bytearray's bytes far faster than a memoryview's floats.
        memory = tensor.obj
        is_whole = isinstance(memory, bytearray) and len(memory) == len(tensor) * FLOAT_BYTES
        self.memory: bytearray | None = memory if is_whole and LITTLE_ENDIAN else None

    def put(self, place: i64, value: float) -> None:
        self.tensor[place] = value

    def mark(self, place: i64) -> None:
        """Puts 1 in a place that holds 0 or 1."""
        memory = self.memory
        if memory is None:
            self.put(place, 1.0)
        else:
            memory[int(place * FLOAT_BYTES + ONE_LOW_AT)] = ONE_LOW
            memory[int(place * FLOAT_BYTES + ONE_HIGH_AT)] = ONE_HIGH

    def block(self, length: i64) -> i64:
        """Passes over so many places, and gives the first."""
        start = self.at
        self.at = start + length
        return start

    def move_to(self, place: i64) -> None:
        self.at = place

    def number(self, value: float) -> None:
        if value == 1.0:
            self.mark(self.at)
        elif value != 0.0:
            self.put(self.at, value)
        self.at += 1

    def flag(self, value: bool) -> None:
        if value:
            self.mark(self.at)
        self.at += 1

    def numbers(self, values: Any) -> None:
        """Copies a whole memoryview of floats."""
        start = self.block(len(values))
        self.tensor[start : self.at] = values

    def bits(self, mask: i64, length: i64) -> None:
        for bit in range(length):
            self.flag(mask >> bit & 1 == 1)

    def one_hot(self, choice: i64, length: i64) -> None:
        """All 0 for a choice that is out of range, as `NONE` is."""
        start = self.block(length)
        if 0 <= choice < length:
            self.mark(start + choice)

    def which(self, value: object, among: list[Any]) -> None:
        """One-hot by identity, as for a member of an enum."""
        self.one_hot(place_of(value, among), len(among))

    def seat(self, seat: i64) -> None:
        """One-hot, clockwise from the viewer."""
        steps = seat - self.viewer if seat >= self.viewer else seat - self.viewer + self.players
        self.one_hot(steps if 0 <= seat < self.players else NONE, self.players)

    def seats(self, audience: i64) -> None:
        """A flag for each seat, clockwise from the viewer."""
        for steps in range(self.players):
            self.flag(audience >> self.clockwise(steps) & 1 == 1)

    def clockwise(self, steps: i64) -> i64:
        """The seat so many steps from the viewer, of fewer than there are seats."""
        seat = self.viewer + steps
        return seat if seat < self.players else seat - self.players

    def sees(self, audience: i64) -> bool:
        return audience >> self.viewer & 1 == 1


def place_of(value: object, among: list[Any]) -> i64:
    """Where this very object is in a list, or `NONE`."""
    place: i64 = 0
    for each in among:
        if each is value:
            return place
        place += 1  # noqa: SIM113 - `enumerate` is slower once compiled.
    return NONE


@final
class Tally:
    """Counts things by their numbers. Taking a count clears it, so one tally serves block after block."""

    def __init__(self, length: int) -> None:
        self.counts = [0] * length

    def add(self, numbers: list[int]) -> None:
        counts = self.counts
        for number in numbers:
            counts[number] = counts[number] + 1  # Once compiled, `+=` is slower.

    def take(self, number: int) -> int:
        count = self.counts[number]
        if count:
            self.counts[number] = 0
        return count
