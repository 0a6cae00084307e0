import hashlib
import json
import pickle
from collections import Counter

import pytest

from parlour.core import Chance, secret_seed

SECRET = 2**128 + 5


def words(chance, count=8):
    return [chance.word() for _ in range(count)]


def sfc32(a, b, c, counter):
    """The generator as its author defines it."""
    while True:
        result = (a + b + counter) % 2**32
        a, b, c = b ^ b >> 9, (c + (c << 3)) % 2**32, ((c << 21 | c >> 11) + result) % 2**32
        counter += 1
        yield result


@pytest.mark.parametrize("seed", [0, 7, 2**40 + 3, 2**64 - 1])
def test_a_short_seed_drives_sfc32(seed):
    reference = sfc32(0, seed % 2**32, seed >> 32, 1)
    assert words(Chance.seeded(seed), 500) == [next(reference) for _ in range(512)][12:]


def test_a_long_seed_keys_blake2b_over_a_counter():
    key = hashlib.blake2b(hex(SECRET).encode(), digest_size=32).digest()
    digests = [hashlib.blake2b(n.to_bytes(8, "little"), key=key, digest_size=4).digest() for n in range(1, 9)]
    assert words(Chance.seeded(SECRET)) == [int.from_bytes(digest, "little") for digest in digests]


def test_a_secret_seed_is_always_long_enough_to_be_keyed():
    assert secret_seed() != secret_seed()
    assert "blake2b" in Chance.seeded(secret_seed()).snapshot()
    assert min(secret_seed().bit_length() for _ in range(100)) == 129


@pytest.mark.parametrize("seed", [-1, 7, SECRET])
def test_every_kind_of_copy_goes_on_as_the_original_does(seed):
    chance = Chance.seeded(seed)
    words(chance)
    stored = json.loads(json.dumps(chance.snapshot()))
    copies = [chance.clone(), Chance.restore(stored), pickle.loads(pickle.dumps(chance))]
    expected = words(chance)
    assert [words(copy) for copy in copies] == [expected] * 3


@pytest.mark.parametrize("seed", [7, SECRET])
def test_every_order_and_every_face_comes_about_equally_often(seed):
    chance, orders = Chance.seeded(seed), Counter()
    for _ in range(6000):
        chance.shuffle(cards := [1, 2, 3])
        orders[tuple(cards)] += 1
    faces = Counter(chance.roll(6) for _ in range(6000))
    assert (len(orders), sorted(faces)) == (6, [1, 2, 3, 4, 5, 6])
    assert all(900 < count < 1100 for count in [*orders.values(), *faces.values()])
