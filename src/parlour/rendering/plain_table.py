"""Sorting any view into parts to show, for a game that brings no templates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from parlour.core import Json


@dataclass
class SortedView:
    """Every entry of a view is in one of these. `zones` hold lists and mappings, and `facts` single values."""

    hand: list[str] | None = None
    players: list[Json] | None = None
    zones: list[tuple[str, Any]] = field(default_factory=list)
    facts: list[tuple[str, Any]] = field(default_factory=list)


def is_list_of(kinds: type | tuple[type, ...], value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, kinds) for item in value)


def sorted_view(view: Json, players: int) -> SortedView:
    parts = SortedView()
    for key, value in view.items():
        if key == "hand" and is_list_of((str, int), value):
            parts.hand = [str(card) for card in value]
        elif key == "players" and is_list_of(dict, value) and len(value) == players:
            parts.players = value
        else:
            (parts.zones if isinstance(value, list | dict) else parts.facts).append((key, value))
    return parts


def with_actions(
    cards: Sequence[str], offered: Sequence[str], label: Callable[[str], str]
) -> list[tuple[str, str | None]]:
    """Each card with the one action whose label is a word and then its name, if there is just one.

    Where all such actions share their word, any other card gets that word too, so that picking it says why not.
    """
    naming: dict[str, list[str]] = {card: [] for card in cards}
    verbs = set()
    for action in offered:
        verb, _, name = label(action).partition(" ")
        if name in naming:
            naming[name].append(action)
            verbs.add(verb)

    def action_of(card: str) -> str | None:
        if len(naming[card]) == 1:
            return naming[card][0]
        return f"{min(verbs)} {card}" if len(verbs) == 1 and not naming[card] else None

    return [(card, action_of(card)) for card in cards]
