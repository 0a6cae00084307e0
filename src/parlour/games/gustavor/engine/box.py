"""What never changes during a game: the cards, and the table's options."""

import math
from enum import Enum
from typing import Any, Final, final

LINE_UP: Final = 4
NO_CARD: Final = -1
NO_KIND: Final = -1


class CardType(Enum):
    CHARACTER = "character"
    PRINCE = "prince"
    CONFLICT = "conflict"
    ROCK = "rock"
    DEVOL = "devol"
    TREASURE = "treasure"


@final
class Card:
    """A row of the pack. In a state, a card is its row's number. Positions count from 0 here."""

    def __init__(self, row: dict[str, Any], kinds: list[str]) -> None:
        self.name: str = row["name"]
        self.picture: str | None = row.get("picture")
        self.type = CardType(row["type"])
        self.kind = kinds.index(row["kind"]) if row["kind"] else NO_KIND
        self.points: int = row["points"] or 0
        self.positions: list[int] = [slot - 1 for slot in row["positions"]]
        self.count: int = row["count"]
        self.is_character = self.type is CardType.CHARACTER or self.type is CardType.PRINCE
        self.is_conflict = self.type is CardType.CONFLICT


@final
class Box:
    def __init__(self, rows: list[dict[str, Any]], players: int, options: dict[str, Any]) -> None:
        self.players = players
        self.kind_once_per_game: bool = options["kind_once"] == "game"
        self.draw_again: bool = options["draw_again"]

        self.kinds: list[str] = list(dict.fromkeys([row["kind"] for row in rows if row["kind"]]))
        self.cards = [Card(row, self.kinds) for row in rows]
        self.shares_names = len({card.name for card in self.cards}) < len(self.cards)
        self.characters = self.copies([CardType.CHARACTER, CardType.PRINCE])
        self.conflicts = self.copies([CardType.CONFLICT])
        self.rocks_and_devols = self.copies([CardType.ROCK, CardType.DEVOL])
        self.prince = self.copies([CardType.PRINCE])[0]
        self.treasures = len(self.copies([CardType.TREASURE]))
        self.majority = self.treasures // 2 + 1  # G3
        self.conflict_odds = [self.share_of_conflicts(slot) for slot in range(LINE_UP)]
        points = [self.cards[card].points for card in self.characters]
        mean = sum(points) / len(points)
        self.spread_of_points = max(math.fsum([abs(each - mean) for each in points]) / len(points), 0.5)

    def copies(self, types: list[CardType]) -> list[int]:
        numbers: list[int] = []
        for number, card in enumerate(self.cards):
            if card.type in types:
                numbers.extend([number] * card.count)
        return numbers

    def with_rows(self, facts: dict[str, Any], cards: list[int]) -> dict[str, Any]:
        """An event's facts. Where names do not tell cards apart, it also has the rows of those that it names."""
        return {**facts, "rows": cards} if self.shares_names else facts

    def share_of_conflicts(self, slot: int) -> float:
        scoring = [card for card in self.conflicts if slot in self.cards[card].positions]
        return len(scoring) / max(len(self.conflicts), 1)
