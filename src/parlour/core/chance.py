"""Random numbers that are the same on every Python, platform and build."""

import hashlib
import operator
import secrets
from typing import Any, Final, final

from mypy_extensions import i64

COMPILED: Final = not __file__.endswith(".py")

WORD: Final = 0xFFFFFFFF
SMALLEST_SECRET_SEED: Final = 1 << 64
WARM_UP_ROUNDS: Final = 12


def secret_seed() -> int:
    """128 random bits from the OS. One higher bit is set, so that the seed always counts as a long one."""
    return 1 << 128 | secrets.randbits(128)


@final
class Chance:
    """A stream of random numbers. `Chance.seeded` makes one.

    A seed that fits 64 bits drives sfc32, which is fast but can be worked out from its results. A longer
    seed keys BLAKE2b over a counter, so that no number of public deals gives the next one away.
    """

    def __init__(self, a: i64, b: i64, c: i64, counter: i64, key: bytes | None) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter
        self.key = key

    @staticmethod
    def seeded(seed: object) -> "Chance":
        number: int = seed if isinstance(seed, int) else operator.index(seed)  # type: ignore[arg-type]
        if number >= SMALLEST_SECRET_SEED:
            return Chance(0, 0, 0, 0, hashlib.blake2b(hex(number).encode(), digest_size=32).digest())
        chance = Chance(0, number & WORD, number >> 32 & WORD, 1, None)
        for _ in range(WARM_UP_ROUNDS):
            chance.word()
        return chance

    def word(self) -> i64:
        """32 random bits. No sum here passes 63 bits, so compiled and interpreted code agree."""
        if self.key is not None:
            return self.keyed_word(self.key)
        b = self.b
        c = self.c
        result = (self.a + b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & WORD
        self.c = ((c << 21 | c >> 11) + result) & WORD
        return result

    def keyed_word(self, key: bytes) -> i64:
        self.counter += 1
        digest = hashlib.blake2b(int(self.counter).to_bytes(8, "little"), key=key, digest_size=4).digest()
        return int.from_bytes(digest, "little")

    def below(self, bound: i64) -> i64:
        """A number from 0 up to `bound`, which must be under 2**31. Even to within `bound` in 2**32."""
        return (self.word() * bound) >> 32

    def fraction(self) -> float:
        """A number from 0 up to 1."""
        return float(self.word()) / 4294967296.0

    def roll(self, sides: i64) -> i64:
        return self.below(sides) + 1

    def seed(self) -> int:
        """A seed for another fast stream."""
        high = self.word() >> 2
        return high << 32 | self.word()

    def pick(self, items: list[int]) -> int:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def clone(self) -> "Chance":
        return Chance(self.a, self.b, self.c, self.counter, self.key)

    def snapshot(self) -> dict[str, Any]:
        if self.key is not None:
            return {"blake2b": self.key.hex(), "counter": self.counter}
        return {"sfc32": [self.a, self.b, self.c], "counter": self.counter}

    @staticmethod
    def restore(snapshot: dict[str, Any]) -> "Chance":
        if "blake2b" in snapshot:
            return Chance(0, 0, 0, snapshot["counter"], bytes.fromhex(snapshot["blake2b"]))
        a, b, c = snapshot["sfc32"]
        return Chance(a & WORD, b & WORD, c & WORD, snapshot["counter"] & WORD, None)

    def __reduce__(self) -> tuple[Any, ...]:
        return Chance, (self.a, self.b, self.c, self.counter, self.key)
