"""Descriptions that join types and traits with "or", as in "a resource or a Gadget"."""

from itertools import zip_longest
from typing import NamedTuple

from parlour.games.pivot.engine.script import ANY_CARD, Filter
from parlour.games.pivot.language.trees import Leaf


class Kind(NamedTuple):
    """The words between one "or" and the next. `types` is None if they name none."""

    types: int | None
    trait: int
    apart: bool  # Whether it has an article of its own.


def is_kind(leaf: Leaf) -> bool:
    return "TYPE" in leaf.terminal or "TRAIT" in leaf.terminal


def kinds_in(leaves: list[Leaf]) -> list[Kind]:
    """None at all, unless each is at most one trait and then one type."""
    kinds = [Kind(None, 0, False)]
    for leaf in filter(is_kind, leaves):
        if leaf.terminal.startswith("OR "):
            kinds.append(Kind(None, 0, leaf.terminal.endswith(" ONE")))
        last, is_trait = kinds[-1], "TRAIT" in leaf.terminal
        types = last.types if is_trait else leaf.value & (last.types or ANY_CARD)
        if leaf.terminal.startswith("NON ") or types == 0 or (is_trait and (last.trait or last.types)):
            return []
        kinds[-1] = Kind(types, leaf.value if is_trait else last.trait, last.apart)
    return kinds if kinds[0].types or kinds[0].trait else []


def shares_its_trait(kinds: list[Kind]) -> bool:
    """As "Gadget product or character" does, and "a Gadget product or a character" does not."""
    typed = [kind for kind in kinds if kind.types]
    if not (kinds[0].trait and typed[0].trait):
        return False
    return typed[0].types != ANY_CARD and not any(kind.apart for kind in kinds if not kind.trait)


def mix_kinds(described: Filter, leaves: list[Leaf]) -> bool:
    """If the words offer both a type and a trait, sets the filter's kinds from them."""
    kinds = kinds_in(leaves)
    traits = sum({kind.trait for kind in kinds})
    or_types = sum({kind.types or 0 for kind in kinds if not kind.trait})
    if not traits or not or_types or or_types >= ANY_CARD or shares_its_trait(kinds):
        return False
    # A trait without a type has that of the next, as in "Gadget or Machine product".
    bearers = {
        kind.types or ANY_CARD
        for kind, following in zip_longest(kinds, kinds[1:])
        if kind.trait and (kind.types or not following or not following.trait or following.apart)
    }
    if len(bearers) > 1 or not max(bearers) & ~or_types:
        return False
    described.types, described.any_traits, described.or_types = max(bearers) | or_types, traits, or_types
    return True
