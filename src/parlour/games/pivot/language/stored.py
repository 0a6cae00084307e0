"""Abilities as a pack stores them, so that a later change to the language leaves a stored card as it was.

A part is `{"is": its NAME, ...}`, with the fields that differ from a new part's. Symbols and traits go by name.
A clause, a player or a count that several parts share is written out once with an `id`, and is then `{"same": id}`.
"""

from enum import Enum
from functools import cache
from typing import Any

import parlour.games.pivot.language.abilities  # noqa: F401 (It imports every kind of part.)
from parlour.core import Json
from parlour.games.pivot.engine.amounts import Lots
from parlour.games.pivot.engine.effect import Amount, Number, Tally
from parlour.games.pivot.engine.script import ACTOR, ANYONE, OPPONENTS, YOU, Cards, Part, Who
from parlour.games.pivot.engine.speech import named_in
from parlour.games.pivot.language.nodes import Delay, Either, Gate, May, Several
from parlour.games.pivot.language.parts import fields_of, kind_of
from parlour.games.pivot.language.passages import Passage
from parlour.games.pivot.language.words import Vocabulary

VERSION = 1
FIXED_PLAYERS = {"you": YOU, "actor": ACTOR, "anyone": ANYONE, "opponents": OPPONENTS}
NAMES_OF_PLAYERS = {who: name for name, who in FIXED_PLAYERS.items()}
SHARED = (Who, Cards, Tally, Lots)  # Only these have an `id`, so no other part can hold itself.
TRAIT_FIELDS = ("traits", "any_traits", "without_traits")


def descendants(kind: type) -> list[type]:
    children: list[type] = kind.__subclasses__()
    return [each for child in children for each in (child, *descendants(child))]


@cache
def kinds() -> dict[str, type]:
    every: list[Any] = [*descendants(Part), Passage, May, Gate, Either, Several, Delay]
    return {kind.NAME: kind for kind in every if kind.NAME}


def store(passages: list[Passage], vocabulary: Vocabulary) -> list[Json]:
    writer = Writer(vocabulary)
    return [writer.part(passage) for passage in passages]


def restore(stored: list[Json], vocabulary: Vocabulary) -> list[Passage]:
    """It checks only that plain fields have their types. Raises `LookupError`, `TypeError` or `ValueError`."""
    reader = Reader(vocabulary)
    return [reader.part(each) for each in stored]


def names_for(field: str, vocabulary: Vocabulary) -> tuple[str, ...] | None:
    """What each bit of a field stands for, if it is a set of the pack's own words. "" is a trait that no card has."""
    if field in TRAIT_FIELDS:
        return (*vocabulary.traits, "")
    return vocabulary.symbols if field == "talents" else None


class Writer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.ids: dict[Part, int] = {}

    def part(self, part: Any) -> Json:
        stored: Json = {"is": part.NAME}
        if isinstance(part, SHARED):
            if part in self.ids:
                return {"same": self.ids[part]}
            stored["id"] = self.ids[part] = len(self.ids)
        for field, first in fields_of(kind_of(part)).items():
            value = getattr(part, field)
            if value != first and not (field == "amount" and isinstance(value, Number) and value.count == 1):
                stored[field] = self.field(field, value)
        return stored

    def field(self, field: str, value: Any) -> Any:
        if (names := names_for(field, self.vocabulary)) is not None:
            return named_in(value, list(names))
        return self.vocabulary.symbols[value] if field == "symbol" else self.value(value)

    def value(self, value: Any) -> Any:
        if value is None or isinstance(value, (int, str)):
            return value
        if isinstance(value, (list, tuple)):
            return [self.value(each) for each in value]
        if isinstance(value, Enum):
            return value.value
        fixed = NAMES_OF_PLAYERS.get(value) if isinstance(value, Who) else None
        return {"player": fixed} if fixed else self.part(value)


class Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.shared: dict[int, Any] = {}

    def part(self, stored: Json) -> Any:
        if "player" in stored:
            return FIXED_PLAYERS[stored["player"]]
        if "same" in stored:
            return self.shared[stored["same"]]
        kind = kinds()[stored["is"]]
        part, fields = kind(), fields_of(kind)
        if unknown := stored.keys() - fields.keys() - {"is", "id"}:
            raise ValueError(f"{stored['is']} has no {min(unknown)}")
        if "id" in stored and isinstance(part, SHARED):
            self.shared[stored["id"]] = part
        for field, first in fields.items():
            if field in stored:
                setattr(part, field, self.field(field, first, stored[field]))
        return part

    def field(self, field: str, first: Any, stored: Any) -> Any:
        if (names := names_for(field, self.vocabulary)) is not None:
            return sum(1 << names.index(name) for name in set(stored))
        if field == "symbol":
            return self.vocabulary.symbols.index(stored)
        value = type(first)(stored) if isinstance(first, Enum) else self.value(stored)
        if first is not None and not isinstance(first, Amount) and type(value) is not type(first):
            raise TypeError(f"its {field} is of the wrong kind")
        return value

    def value(self, stored: Any) -> Any:
        if isinstance(stored, list):
            return [self.value(each) for each in stored]
        return self.part(stored) if isinstance(stored, dict) else stored
