"""What the games' observers write their tensors with. It is compiled, since a learner needs it at every step."""

import math
import struct
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from parlour.core.chance import COMPILED

NONE: Final = -1
FLOAT_BYTES: Final = 4
BYTE: Final = 0xFF
ZEROS: Final = bytes(8192)  # Compiled code makes a bytearray quickest from a slice.
# A float of 1 has two bytes that are not 0. These are their places and values on a little-endian machine.
ONE_LOW_AT: Final = 2
ONE_LOW: Final = 0x80
ONE_HIGH_AT: Final = 3
ONE_HIGH: Final = 0x3F
# Compiled code stores a bytearray's four bytes far faster than a memoryview's one float.
STORES_BYTES: Final = COMPILED and struct.pack("f", 1.0) == bytes([0, 0, ONE_LOW, ONE_HIGH])

# Any number from `SMALLEST_WHOLE` to 1, times `WHOLE_SCALE`, is a whole number that fits a machine word.
WHOLE_BITS: Final = 61
WHOLE_SCALE: Final = 2305843009213693952.0
SMALLEST_WHOLE: Final = 0.001953125
FRACTION_BITS: Final = 23
EXPONENT_BIAS: Final = 127
SIGN: Final = 0x80000000


def zeros(length: int) -> Any:
    """A memoryview of floats, of the kind that a `Writer` fills fastest."""
    return memoryview(bytearray(length * FLOAT_BYTES)).cast("f")


def bits_of(value: float) -> i64:
    """A number's bits as a 32-bit float. Compiled arithmetic finds most in a tenth of the time of `struct`."""
    sign: i64 = SIGN if math.copysign(1.0, value) < 0.0 else 0
    size = abs(value)
    if not SMALLEST_WHOLE <= size <= 1.0:
        return sign if size == 0.0 else i64(int.from_bytes(struct.pack("<f", value), "little"))
    scaled = int(size * WHOLE_SCALE)
    whole: i64 = scaled
    highest = i64(scaled.bit_length()) - 1
    dropped = highest - FRACTION_BITS
    rounded = (whole + (1 << dropped - 1) - 1 + (whole >> dropped & 1)) >> dropped  # A tie goes to the even.
    # Its leading 1 adds one to the exponent.
    return sign | (highest - WHOLE_BITS + EXPONENT_BIAS - 1 << FRACTION_BITS) + rounded


@final
class Scale:
    """The numbers that stand for 0, 1, 2 and so on, made ready to store. The last stands for all that follow."""

    def __init__(self, numbers: list[float]) -> None:
        self.numbers = numbers
        self.packed = struct.pack(f"{len(numbers)}f", *numbers)
        self.last: i64 = len(numbers) - 1


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Writer:
    """Moves through a memoryview of floats that are 0 to begin with, and stores only those that are not.

    `put`, `put_scaled` and `mark` fill a given place. The others take the next places, in the tensor's order.
    """

    def __init__(self, tensor: Any, start: i64, viewer: i64, players: i64) -> None:
        self.tensor = tensor
        self.at = start
        self.viewer = viewer
        self.players = players
        memory = tensor.obj
        is_whole = isinstance(memory, bytearray) and len(memory) == len(tensor) * FLOAT_BYTES
        self.memory: bytearray | None = memory if is_whole and STORES_BYTES else None

    def put(self, place: i64, value: float) -> None:
        memory = self.memory
        if memory is None:
            self.tensor[place] = value
        else:
            store(memory, place, bits_of(value))

    def put_scaled(self, place: i64, scale: Scale, amount: i64) -> None:
        """The amount is not below 0."""
        step = amount if amount < scale.last else scale.last
        memory = self.memory
        if memory is None:
            self.tensor[place] = scale.numbers[step]
        else:
            packed, at, source = scale.packed, place * FLOAT_BYTES, step * FLOAT_BYTES
            memory[int(at)] = packed[source]
            memory[int(at + 1)] = packed[source + 1]
            memory[int(at + 2)] = packed[source + 2]
            memory[int(at + 3)] = packed[source + 3]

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
        self.one_hot(self.steps_to(seat) if 0 <= seat < self.players else NONE, self.players)

    def seats(self, audience: i64) -> None:
        """A flag for each seat, clockwise from the viewer."""
        for steps in range(self.players):
            self.flag(audience >> self.clockwise(steps) & 1 == 1)

    def clockwise(self, steps: i64) -> i64:
        """The seat so many steps from the viewer, of fewer than there are seats."""
        seat = self.viewer + steps
        return seat if seat < self.players else seat - self.players

    def steps_to(self, seat: i64) -> i64:
        return seat - self.viewer if seat >= self.viewer else seat - self.viewer + self.players

    def sees(self, audience: i64) -> bool:
        return audience >> self.viewer & 1 == 1


def store(memory: bytearray, place: i64, bits: i64) -> None:
    at = place * FLOAT_BYTES
    memory[int(at)] = int(bits & BYTE)
    memory[int(at + 1)] = int(bits >> 8 & BYTE)
    memory[int(at + 2)] = int(bits >> 16 & BYTE)
    memory[int(at + 3)] = int(bits >> 24 & BYTE)


def place_of(value: object, among: list[Any]) -> i64:
    """Where this very object is in a list, or `NONE`."""
    place: i64 = 0
    for each in among:
        if each is value:
            return place
        place += 1  # noqa: SIM113 - `enumerate` is slower once compiled.
    return NONE


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Tally:
    """Counts things by their numbers. It keeps a byte for each, so even a long one is quickly made."""

    def __init__(self, length: int) -> None:
        self.counts = bytearray(ZEROS[:length]) if length <= len(ZEROS) else bytearray(length)
        self.large: dict[int, int] | None = None  # The counts that have filled their bytes.

    def add(self, number: i64, times: i64) -> i64:
        """Gives the new count."""
        count = self.count(number) + times
        if count < BYTE:
            self.counts[int(number)] = int(count)
        else:
            large = self.large = self.large or {}
            self.counts[int(number)], large[number] = BYTE, count
        return count

    def count(self, number: i64) -> i64:
        count: i64 = self.counts[int(number)]
        return count if count < BYTE or self.large is None else i64(self.large[number])
