"""Phrases that the log, the terminal and the table share."""

from collections import Counter

from parlour.core import Json
from parlour.core.english import counted


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def treasures(count: int) -> str:
    return counted(count, "Treasure")


def caption(card: Json) -> str:
    """A card's name with what is printed on it."""
    if card.get("positions"):
        return f"{card['name']} (scores {' & '.join(map(str, card['positions']))})"
    if card.get("points") is not None:
        return f"{card['name']} ({card['kind'] or card['type'].title()} {signed(card['points'])})"
    return str(card["name"])


def titles(rows: list[Json]) -> list[str]:
    """What each row is called: its name, or its caption if another row has that name."""
    uses = Counter(row["name"] for row in rows)
    return [caption(row) if uses[row["name"]] > 1 else row["name"] for row in rows]
