"""Walking through the parts of a meaning, whatever their kinds."""

from enum import Enum
from functools import cache
from typing import Any, TypeVar

from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.script import Part

T = TypeVar("T")

DERIVED = ("bit", "volatile", "lent")
"""Fields that are worked out from the others."""


def kind_of(part: object) -> type:
    return type(part)


@cache
def fields_of(kind: type) -> dict[str, Any]:
    """A kind's fields, each with the value that it has in a new part."""
    new = kind()
    values = {name: getattr(new, name) for name in dir(new) if name.islower() and name[0] != "_"}
    return {name: value for name, value in values.items() if not callable(value) and name not in DERIVED}


@cache
def branches_of(kind: type) -> list[str]:
    """The fields that can hold other parts."""
    return [name for name, value in fields_of(kind).items() if not isinstance(value, int | str | Enum)]


def parts_in(*roots: Part) -> list[Part]:
    """These parts and all that are within them, each once."""
    found = dict.fromkeys(roots)
    waiting = list(found)
    for part in waiting:
        for name in branches_of(kind_of(part)):
            value = getattr(part, name)
            if not value:
                continue
            for inner in value if isinstance(value, list) else (value,):
                if isinstance(inner, Part) and inner not in found:
                    found[inner] = None
                    waiting.append(inner)
    return waiting


def all_of(kind: type[T], *roots: Part) -> list[T]:
    return [part for part in parts_in(*roots) if isinstance(part, kind)]


def parts_of(card: Card) -> list[Part]:
    return parts_of_all(card.every_ability())


def parts_of_all(abilities: list[Ability]) -> list[Part]:
    roots: list[Part] = []
    for ability in abilities:
        roots += [effect for script in ability.scripts for effect in script.effects]
        roots += filter(None, [ability.trigger, *ability.conditions, *ability.own_costs, *ability.demands])
    return parts_in(*roots)
