"""Conflicts, and what their victor takes."""

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.gustavor.engine.box import LINE_UP, Box, Card
from parlour.games.gustavor.engine.pieces import Player
from parlour.games.gustavor.engine.piles import draw
from parlour.games.gustavor.engine.position import Phase, Position
from parlour.games.gustavor.engine.treasure import check_win, reward_four_of_a_kind


def total(box: Box, player: Player, conflict: Card) -> int:
    points = 0
    for slot in conflict.positions:
        points += box.cards[player.line_up[slot]].points
    return points


def conflict_winner(box: Box, attacker: Player, defender: Player, conflict: Card) -> Player | None:
    """The higher total in the Conflict's positions, or nobody on a tie (G9)."""
    lead = total(box, attacker, conflict) - total(box, defender, conflict)
    if lead == 0:
        return None
    return attacker if lead > 0 else defender


def fight(position: Position, defender: Player) -> bool:
    """Turns the Conflict over, now that an opponent is named (G8). Says whether there are spoils to choose."""
    draw(position)
    attacker = position.player_on_turn()
    conflict = position.card(position.drawn)
    victor = conflict_winner(position.box, attacker, defender, conflict)
    position.defender = defender.seat
    if victor is not None:
        position.victor = victor.seat
        position.phase = Phase.SPOILS
    if position.watched():
        facts = {
            "card": conflict.name,
            "defender": defender.seat,
            "totals": [total(position.box, attacker, conflict), total(position.box, defender, conflict)],
            "victor": None if victor is None else victor.seat,
        }
        position.tell(Event("conflict", attacker.seat, position.box.with_rows(facts, [position.drawn])))
        position.pause()
    return victor is not None


def can_take_treasure(position: Position) -> bool:
    """Whether the loser has a Treasure. If not, the victor must trade (G10)."""
    return position.loser().treasures > 0


def take_treasure(position: Position) -> None:
    victor, loser = position.players[position.victor], position.loser()
    loser.treasures -= 1
    victor.treasures += 1
    if position.watched():
        position.tell(Event("take_treasure", victor.seat, {"loser": loser.seat}))
    check_win(position, victor)


def offer(position: Position, slot: int) -> None:
    position.offered = slot
    position.phase = Phase.TRADE


def trade(position: Position, taken: int) -> None:
    """Each card takes the other's position (G11). Either side can gain by it, the victor first (G13, G5)."""
    victor, loser, given = position.players[position.victor], position.loser(), position.offered
    victor.line_up[given], loser.line_up[taken] = loser.line_up[taken], victor.line_up[given]
    if position.watched():
        gave, took = loser.line_up[taken], victor.line_up[given]
        names = position.box.with_rows(
            {"gave": position.card(gave).name, "took": position.card(took).name}, [gave, took]
        )
        position.tell(
            Event("trade", victor.seat, {**names, "loser": loser.seat, "positions": [given + 1, taken + 1]})
        )
    reward_four_of_a_kind(position, victor)
    if not check_win(position, victor):
        reward_four_of_a_kind(position, loser)
        check_win(position, loser)


def forget_conflict(position: Position) -> None:
    position.defender = position.victor = NO_SEAT
    position.offered = LINE_UP
