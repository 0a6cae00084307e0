"""The numbers that `Game.features` is made of. This file is compiled, since a learner calls it at every step."""

from collections.abc import Iterable


def one_hot(value: object, among: Iterable[object]) -> list[float]:
    """A value as a block of `Game.features`: 1 in its own place, and 0 in the others."""
    return [1.0 if value == each else 0.0 for each in among]
