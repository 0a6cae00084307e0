"""What the players see. All see the same, since only the order of the pile is hidden."""

from typing import Any

from parlour.core.events import REFEREE
from parlour.core.state import NO_SEAT
from parlour.games.gustavor.engine.box import NO_CARD, Box
from parlour.games.gustavor.engine.conflict import total
from parlour.games.gustavor.engine.pieces import Player
from parlour.games.gustavor.engine.position import Phase, Position


def card_view(box: Box, number: int) -> dict[str, Any]:
    card = box.cards[number]
    shown: dict[str, Any] = {"name": card.name, "type": card.type.value}
    if card.is_character:
        shown.update(kind=box.kinds[card.kind] if card.kind >= 0 else None, points=card.points)
    if card.is_conflict:
        shown.update(positions=[slot + 1 for slot in card.positions])
    if card.picture is not None:
        shown.update(picture=card.picture)
    return shown


def kinds_used(box: Box, player: Player) -> list[str]:
    return [kind for number, kind in enumerate(box.kinds) if player.kinds_used >> number & 1]


def conflict_view(position: Position) -> dict[str, Any] | None:
    if position.defender == NO_SEAT:
        return None
    card = position.card(position.drawn)
    sides = [position.on_turn, position.defender]
    decided = position.victor != NO_SEAT
    return {
        "sides": sides,
        "totals": [total(position.box, position.players[seat], card) for seat in sides],
        "victor": position.victor if decided else None,
        "loser": position.loser().seat if decided else None,
        "offered": position.offered + 1 if position.phase is Phase.TRADE else None,
    }


def view(position: Position, viewer: int) -> dict[str, Any]:
    box = position.box
    pile: dict[str, Any] = {"size": position.pile.size(), "conflict_on_top": position.conflict_on_top()}
    if viewer == REFEREE:
        pile["cards"] = [position.card(card).name for card in position.pile.cards()]
    return {
        "phase": position.phase.value,
        "turn": position.turns,
        "on_turn": position.on_turn,
        "players": [
            {
                "line_up": [card_view(box, card) for card in player.line_up],
                "treasures": player.treasures,
                "kinds_used": kinds_used(box, player),
            }
            for player in position.players
        ],
        "treasures": {"left": position.treasures, "needed": box.majority, "all": box.treasures},
        "pile": pile,
        "discards": [card_view(box, card) for card in position.discards],
        "drawn": None if position.drawn == NO_CARD else card_view(box, position.drawn),
        "swaps": position.swaps,
        "conflict": conflict_view(position),
        "winner": None if position.winner == NO_SEAT else position.winner,
    }
