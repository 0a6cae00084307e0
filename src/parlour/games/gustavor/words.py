"""Phrases that the log, the terminal and the table share."""

from parlour.core import Json
from parlour.core.english import counted


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def treasures(count: int) -> str:
    return counted(count, "Treasure")


def caption(card: Json) -> str:
    """A card's name with what is printed on it."""
    if "positions" in card:
        return f"{card['name']} (scores {' & '.join(map(str, card['positions']))})"
    if "points" in card:
        return f"{card['name']} ({card['kind'] or card['type'].title()} {signed(card['points'])})"
    return str(card["name"])
