"""The words and pairs of words without which a pattern cannot match.

Compiling a pattern takes far longer than reading a card, so one is tried only on a text that has all it needs.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

Words = frozenset[str]
MOST_PAIRS = 400
NONE: Words = frozenset()
UNPAIRED = frozenset("¶•")  # Texts are also searched before these are put in.


class Part(NamedTuple):
    """Some of a pattern. A text must have a member of each of its `needs`. None for `first` or `last` is any word."""

    regex: str
    needs: tuple[Words, ...] = ()
    first: Words | None = None
    last: Words | None = None
    optional: bool = False


def with_pairs(tokens: Sequence[str]) -> set[str]:
    return {*tokens, *map(" ".join, pairwise(tokens))}


def rarity(need: Words) -> tuple[bool, int]:
    """Sorts first the need that fewest texts will meet."""
    return " " not in next(iter(need)), len(need)


def literal(word: str) -> Part:
    words = frozenset((word,))
    edge = None if word in UNPAIRED else words
    return Part(f"{re.escape(word)} ", (words,), edge, edge)


def beside(regex: str) -> Part:
    """A condition, which takes no words."""
    return Part(regex, (), NONE, NONE, True)


def with_endings(part: Part) -> Part:
    """Some single words, each of which may end in an "s"."""
    forms = frozenset(word + ending for word in part.needs[0] for ending in ("", "s", "es"))
    return Part(part.regex, (forms,), forms, forms)


def union(sets: Iterable[Words | None]) -> Words | None:
    words = NONE
    for each in sets:
        if each is None:
            return None
        words |= each
    return words


def edge_of(parts: Iterable[Part], side: str) -> Words | None:
    """The words that may be at one end of some parts, taken from that end."""
    edges = []
    for part in parts:
        edges.append(part.first if side == "first" else part.last)
        if not part.optional:
            break
    return union(edges)


def in_turn(parts: list[Part]) -> Part:
    if len(parts) == 1:
        return parts[0]
    needs = [need for part in parts for need in part.needs]
    before: Words | None = None
    for part in parts:
        if part.optional:
            before = union((before, part.last))
            continue
        if before and part.first and len(before) * len(part.first) <= MOST_PAIRS:
            needs.append(frozenset([f"{one} {other}" for one in before for other in part.first]))
        before = part.last
    regex, optional = "".join(part.regex for part in parts), all(part.optional for part in parts)
    return Part(regex, tuple(needs), edge_of(parts, "first"), edge_of(reversed(parts), "last"), optional)


def one_of(options: list[Part]) -> Part:
    if len(options) == 1:
        return options[0]
    need = union(min(option.needs, key=rarity, default=None) for option in options)
    return Part(
        "|".join(option.regex for option in options),
        (need,) if need else (),
        union(option.first for option in options),
        union(option.last for option in options),
        any(option.optional for option in options),
    )
