"""What each viewer sees."""

from typing import Any

from mypy_extensions import i64

from parlour.core.events import REFEREE
from parlour_hearts.engine import rules
from parlour_hearts.engine.cards import NAMES, SUITS, count, lowest, names_of, suit_of
from parlour_hearts.engine.position import DIRECTIONS, NO_SEAT, SEATS, Player, Position


def view(position: Position, viewer: int) -> dict[str, Any]:
    shown: dict[str, Any] = {
        "phase": "over" if position.on_turn == NO_SEAT else "passing" if position.passing else "playing",
        "pass_direction": DIRECTIONS[position.direction],
        "hearts_broken": rules.hearts_broken(position),
        "trick": trick_view(position, position.trick, position.leader),
        "last_trick": trick_view(position, position.last_trick, 0),
        "players": [
            player_view(player, points)
            for player, points in zip(position.players, rules.scores(position), strict=True)
        ],
    }
    if viewer < SEATS:
        shown.update(secrets(position, viewer))
    if viewer == REFEREE:
        for seat in range(SEATS):
            shown["players"][seat].update(secrets(position, seat))
    return shown


def player_view(player: Player, points: int) -> dict[str, Any]:
    return {
        "points": points,
        "cards": count(player.hand),
        "tricks": count(player.taken) // SEATS,
        "out_of": [name for suit, name in enumerate(SUITS) if not suit_of(suit) & ~player.lacks],
        "played": names_of(player.played),
    }


def secrets(position: Position, seat: int) -> dict[str, Any]:
    return {
        "hand": names_of(position.players[seat].hand),
        "passed": names_of(position.players[seat].passed),
        "received": [] if position.passing else names_of(position.players[position.giver(seat)].passed),
    }


def trick_view(position: Position, trick: i64, first: i64) -> list[dict[str, Any]]:
    """Who played each card, clockwise from one seat."""
    plays: list[dict[str, Any]] = []
    for step in range(SEATS):
        seat = (first + step) % SEATS
        if card := position.players[seat].played & trick:
            plays.append({"seat": seat, "card": NAMES[lowest(card)]})
    return plays
