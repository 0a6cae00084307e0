"""Taking a drawn character into the Line-Up, and putting it in order."""

from typing import Final

from parlour.core.events import Event
from parlour.games.gustavor.engine.cards import LINE_UP
from parlour.games.gustavor.engine.piles import discard
from parlour.games.gustavor.engine.position import Phase, Position
from parlour.games.gustavor.engine.treasure import check_win, reward_four_of_a_kind

MOST_SWAPS: Final = LINE_UP - 1  # Enough to reach any order.


def replace(table: Position, position: int) -> None:
    """The drawn character takes a position, and the one that was there is discarded (G6)."""
    player = table.player_on_turn()
    leaving = player.line_up[position]
    player.line_up[position] = table.drawn
    if table.watched():
        names = {"card": table.card(table.drawn).name, "discarded": table.card(leaving).name}
        table.tell(Event("replace", player.seat, {**names, "position": position + 1}))
    discard(table, leaving)
    reward_four_of_a_kind(table, player)
    if not check_win(table, player):
        table.phase = Phase.ARRANGE


def swap(table: Position, first: int, second: int) -> None:
    """One step towards the order that the player wants, straight after a replacement (G7)."""
    player = table.player_on_turn()
    line_up = player.line_up
    line_up[first], line_up[second] = line_up[second], line_up[first]
    table.swaps += 1
    if table.watched():
        cards = [table.card(line_up[second]).name, table.card(line_up[first]).name]
        table.tell(Event("swap", player.seat, {"positions": [first + 1, second + 1], "cards": cards}))
