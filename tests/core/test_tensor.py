"""What observers write with gives the same bits as Python's own floats, in either build."""

import math
import random
import struct
from array import array

import pytest

from parlour.core.tensor import Scale, Tally, Writer, bits_of, store, zeros


def awkward_numbers():
    chance = random.Random(0)
    ratios = [part / whole for whole in (*range(1, 40), 300, 2000) for part in range(whole + 1)]
    # Halfway between two floats, odd and even, and just short of the next power of two.
    ties = [(2**23 + step + 0.5) / 2**power for step in (0, 1, 2**23 - 1) for power in range(24, 36)]
    beside = [math.nextafter(tie, way) for tie in ties for way in (0, 1)]
    return [*ratios, *ties, *beside, *(chance.random() ** 4 for _ in range(500)), 1e-42, 2.5, math.inf]


def test_a_numbers_bits_are_those_of_the_nearest_float():
    memory = bytearray(8)
    for size in awkward_numbers():
        for number in (size, -size):
            store(memory, 1, bits_of(number))
            assert memory == struct.pack("<2f", 0, number), number


@pytest.mark.parametrize("tensor", [zeros(5), memoryview(array("f", [0] * 5))])
def test_numbers_are_put_over_earlier_ones_and_a_scale_stops_at_its_last(tensor):
    out, scale = Writer(tensor, 0, 0, 2), Scale([0.0, 1 / 3, 0.7])
    out.put(0, 0.1)
    out.put(0, -0.5)
    for place, amount in enumerate([1, 2, 9], 1):
        out.put_scaled(place, scale, amount)
    assert tensor.tolist() == array("f", [-0.5, 1 / 3, 0.7, 0.7, 0]).tolist()


def test_a_tally_counts_past_what_a_byte_holds():
    tally = Tally(3)
    assert [tally.add(0, 1) for _ in range(300)] == list(range(1, 301))
    assert (tally.add(2, 1000), tally.add(2, 5)) == (1000, 1005)
    assert [tally.count(number) for number in range(3)] == [300, 0, 1005]
