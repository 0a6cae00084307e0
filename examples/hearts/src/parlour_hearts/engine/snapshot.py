"""A position as it is stored: lists of card numbers, whatever the layout in memory. -1 is no card or seat."""

from typing import Any

from parlour_hearts.engine.cards import DECK_SIZE, listed, set_of
from parlour_hearts.engine.position import SEATS, Player, Position


def save(table: Position) -> dict[str, Any]:
    return {
        "players": [
            {
                "hand": listed(player.hand),
                "passed": listed(player.passed),
                "played": listed(player.played),
                "taken": listed(player.taken),
                "lacks": listed(player.lacks),
            }
            for player in table.players
        ],
        "direction": table.direction,
        "passing": table.passing,
        "on_turn": table.on_turn,
        "trick": listed(table.trick),
        "last_trick": listed(table.last_trick),
        "leader": table.leader,
        "top_card": table.top_card,
        "top_seat": table.top_seat,
    }


def load(table: Position, stored: dict[str, Any]) -> None:
    for player in stored["players"]:
        hand, passed, played, taken, lacks = (
            player[key] for key in ("hand", "passed", "played", "taken", "lacks")
        )
        table.players.append(
            Player(set_of(hand), set_of(passed), set_of(played), set_of(taken), set_of(lacks))
        )
        table.played |= set_of(played)
    table.direction = stored["direction"]
    table.passing = stored["passing"]
    table.on_turn = stored["on_turn"]
    table.trick = set_of(stored["trick"])
    table.last_trick = set_of(stored["last_trick"])
    table.leader = stored["leader"]
    table.top_card = stored["top_card"]
    table.top_seat = stored["top_seat"]
    if len(table.players) != SEATS or sorted(cards_on_table(table)) != list(range(DECK_SIZE)):
        raise ValueError("it does not hold one deck among four players")


def cards_on_table(table: Position) -> list[int]:
    cards = listed(table.trick)
    for player in table.players:
        cards += listed(player.hand) + listed(player.taken) + (listed(player.passed) if table.passing else [])
    return cards
