"""Setting up: the deal and the first player (G1 to G3)."""

from parlour.core.events import Event
from parlour.core.pile import Pile
from parlour.games.gustavor.engine.box import LINE_UP
from parlour.games.gustavor.engine.pieces import Player
from parlour.games.gustavor.engine.position import Position
from parlour.games.gustavor.engine.treasure import check_win, reward_four_of_a_kind


def deal(position: Position) -> None:
    """Four characters each (G1), the rest shuffled in with the other cards (G2), and a first player (G3)."""
    box = position.box
    cards = box.characters.copy()
    position.chance.shuffle(cards)
    for seat in range(box.players):
        position.players.append(Player(seat, cards[-LINE_UP:], 0, 0))
        del cards[-LINE_UP:]
    cards = cards + box.conflicts + box.rocks_and_devols
    position.chance.shuffle(cards)
    position.pile = Pile.of(cards)
    position.on_turn = position.chance.below(box.players)
    position.turns = 1
    if position.watched():
        position.tell(Event("deal", position.on_turn, {}))
    for step in range(box.players):  # G20
        player = position.players[(position.on_turn + step) % box.players]
        reward_four_of_a_kind(position, player)
        if check_win(position, player):
            return
