"""What the players see. All see the same, since only the order of the pile is hidden."""

from typing import Any

from parlour.core.events import REFEREE
from parlour.core.state import NO_SEAT
from parlour.games.gustavor.engine.cards import NO_CARD, Box
from parlour.games.gustavor.engine.conflict import total
from parlour.games.gustavor.engine.position import Phase, Player, Position


def card_view(box: Box, number: int) -> dict[str, Any]:
    card = box.cards[number]
    shown: dict[str, Any] = {"name": card.name, "type": card.type.value}
    if card.is_character:
        shown.update(kind=box.kinds[card.kind] if card.kind >= 0 else None, points=card.points)
    if card.is_conflict:
        shown.update(positions=[position + 1 for position in card.positions])
    return shown


def kinds_used(box: Box, player: Player) -> list[str]:
    return [kind for number, kind in enumerate(box.kinds) if player.kinds_used >> number & 1]


def conflict_view(table: Position) -> dict[str, Any] | None:
    if table.defender == NO_SEAT:
        return None
    card = table.card(table.drawn)
    sides = [table.on_turn, table.defender]
    decided = table.victor != NO_SEAT
    return {
        "sides": sides,
        "totals": [total(table.box, table.players[seat], card) for seat in sides],
        "victor": table.victor if decided else None,
        "loser": table.loser().seat if decided else None,
        "offered": table.offered + 1 if table.phase is Phase.TRADE else None,
    }


def view(table: Position, viewer: int) -> dict[str, Any]:
    box = table.box
    pile: dict[str, Any] = {"size": table.pile.size(), "conflict_on_top": table.conflict_on_top()}
    if viewer == REFEREE:
        pile["cards"] = [table.card(card).name for card in table.pile.cards()]
    return {
        "phase": table.phase.value,
        "turn": table.turns,
        "on_turn": table.on_turn,
        "players": [
            {
                "line_up": [card_view(box, card) for card in player.line_up],
                "treasures": player.treasures,
                "kinds_used": kinds_used(box, player),
            }
            for player in table.players
        ],
        "treasures": {"left": table.treasures, "needed": box.majority, "all": box.treasures},
        "pile": pile,
        "discards": [card_view(box, card) for card in table.discards],
        "drawn": None if table.drawn == NO_CARD else card_view(box, table.drawn),
        "swaps": table.swaps,
        "conflict": conflict_view(table),
        "winner": None if table.winner == NO_SEAT else table.winner,
    }
