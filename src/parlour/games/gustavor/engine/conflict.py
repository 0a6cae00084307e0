"""Conflicts, and what their victor takes."""

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.gustavor.engine.cards import LINE_UP, Box, Card
from parlour.games.gustavor.engine.piles import draw
from parlour.games.gustavor.engine.position import Phase, Player, Position
from parlour.games.gustavor.engine.treasure import check_win, reward_four_of_a_kind


def total(box: Box, player: Player, conflict: Card) -> int:
    points = 0
    for position in conflict.positions:
        points += box.cards[player.line_up[position]].points
    return points


def conflict_winner(box: Box, attacker: Player, defender: Player, conflict: Card) -> Player | None:
    """The higher total in the Conflict's positions, or nobody on a tie (G9)."""
    lead = total(box, attacker, conflict) - total(box, defender, conflict)
    if lead == 0:
        return None
    return attacker if lead > 0 else defender


def fight(table: Position, defender: Player) -> bool:
    """Turns the Conflict over, now that an opponent is named (G8). Says whether there are spoils to choose."""
    draw(table)
    attacker = table.player_on_turn()
    conflict = table.card(table.drawn)
    victor = conflict_winner(table.box, attacker, defender, conflict)
    table.defender = defender.seat
    if victor is not None:
        table.victor = victor.seat
        table.phase = Phase.SPOILS
    if table.watched():
        facts = {
            "card": conflict.name,
            "defender": defender.seat,
            "totals": [total(table.box, attacker, conflict), total(table.box, defender, conflict)],
            "victor": None if victor is None else victor.seat,
        }
        table.tell(Event("conflict", attacker.seat, facts))
        table.pause()
    return victor is not None


def can_take_treasure(table: Position) -> bool:
    """Without one to take, the victor must trade (G10)."""
    return table.loser().treasures > 0


def take_treasure(table: Position) -> None:
    victor, loser = table.players[table.victor], table.loser()
    loser.treasures -= 1
    victor.treasures += 1
    if table.watched():
        table.tell(Event("take_treasure", victor.seat, {"loser": loser.seat}))
    check_win(table, victor)


def offer(table: Position, position: int) -> None:
    table.offered = position
    table.phase = Phase.TRADE


def trade(table: Position, taken: int) -> None:
    """Each card takes the other's position (G11). Either side can gain by it, the victor first (G13, G5)."""
    victor, loser, given = table.players[table.victor], table.loser(), table.offered
    victor.line_up[given], loser.line_up[taken] = loser.line_up[taken], victor.line_up[given]
    if table.watched():
        names = {
            "gave": table.card(loser.line_up[taken]).name,
            "took": table.card(victor.line_up[given]).name,
        }
        table.tell(
            Event("trade", victor.seat, {**names, "loser": loser.seat, "positions": [given + 1, taken + 1]})
        )
    reward_four_of_a_kind(table, victor)
    if not check_win(table, victor):
        reward_four_of_a_kind(table, loser)
        check_win(table, loser)


def forget_conflict(table: Position) -> None:
    table.defender = table.victor = NO_SEAT
    table.offered = LINE_UP
