"""Taking a drawn character into the Line-Up, and putting it in order."""

from typing import Final

from parlour.core.events import Event
from parlour.games.gustavor.engine.box import LINE_UP
from parlour.games.gustavor.engine.piles import discard
from parlour.games.gustavor.engine.position import Phase, Position
from parlour.games.gustavor.engine.treasure import check_win, reward_four_of_a_kind

MOST_SWAPS: Final = LINE_UP - 1  # Enough to reach any order.


def replace(position: Position, slot: int) -> None:
    """The drawn character takes a position, and the one that was there is discarded (G6)."""
    player = position.player_on_turn()
    leaving = player.line_up[slot]
    player.line_up[slot] = position.drawn
    if position.watched():
        names = {"card": position.card(position.drawn).name, "discarded": position.card(leaving).name}
        facts = position.box.with_rows({**names, "position": slot + 1}, [position.drawn, leaving])
        position.tell(Event("replace", player.seat, facts))
    discard(position, leaving)
    reward_four_of_a_kind(position, player)
    if not check_win(position, player):
        position.phase = Phase.ARRANGE


def swap(position: Position, first: int, second: int) -> None:
    """One step towards the order that the player wants, straight after a replacement (G7)."""
    player = position.player_on_turn()
    line_up = player.line_up
    line_up[first], line_up[second] = line_up[second], line_up[first]
    position.swaps += 1
    if position.watched():
        cards = [line_up[second], line_up[first]]
        facts = {"positions": [first + 1, second + 1], "cards": [position.card(card).name for card in cards]}
        position.tell(Event("swap", player.seat, position.box.with_rows(facts, cards)))
