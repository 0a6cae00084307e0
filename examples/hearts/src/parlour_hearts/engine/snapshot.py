"""A position as it is stored: lists of card numbers, whatever the layout in memory. -1 is no card or seat."""

from typing import Any

from parlour_hearts.engine.cards import DECK_SIZE, listed, set_of
from parlour_hearts.engine.position import SEATS, Player, Position


def save(position: Position) -> dict[str, Any]:
    return {
        "players": [
            {
                "hand": listed(player.hand),
                "passed": listed(player.passed),
                "played": listed(player.played),
                "taken": listed(player.taken),
                "lacks": listed(player.lacks),
            }
            for player in position.players
        ],
        "direction": position.direction,
        "passing": position.passing,
        "on_turn": position.on_turn,
        "trick": listed(position.trick),
        "last_trick": listed(position.last_trick),
        "leader": position.leader,
        "top_card": position.top_card,
        "top_seat": position.top_seat,
    }


def load(position: Position, stored: dict[str, Any]) -> None:
    for player in stored["players"]:
        hand, passed, played, taken, lacks = (
            player[key] for key in ("hand", "passed", "played", "taken", "lacks")
        )
        position.players.append(
            Player(set_of(hand), set_of(passed), set_of(played), set_of(taken), set_of(lacks))
        )
        position.played |= set_of(played)
    position.direction = stored["direction"]
    position.passing = stored["passing"]
    position.on_turn = stored["on_turn"]
    position.trick = set_of(stored["trick"])
    position.last_trick = set_of(stored["last_trick"])
    position.leader = stored["leader"]
    position.top_card = stored["top_card"]
    position.top_seat = stored["top_seat"]
    if len(position.players) != SEATS or sorted(cards_on_table(position)) != list(range(DECK_SIZE)):
        raise ValueError("it does not hold one deck among four players")


def cards_on_table(position: Position) -> list[int]:
    cards = listed(position.trick)
    for player in position.players:
        cards += (
            listed(player.hand) + listed(player.taken) + (listed(player.passed) if position.passing else [])
        )
    return cards
