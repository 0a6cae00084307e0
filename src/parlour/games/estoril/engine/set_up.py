"""Setting up: the hands, the pile, the missions and the first player."""

from parlour.core.events import NOBODY
from parlour.games.estoril.engine.box import HAND, MISSIONS
from parlour.games.estoril.engine.pieces import Player, Recruit
from parlour.games.estoril.engine.position import Position


def deal(position: Position) -> None:
    """The same six characters each, a pile of recruits, four missions (E1), and a first player (E16)."""
    box = position.box
    for seat in range(box.players):
        position.players.append(Player(seat, box.starting.copy(), [], [], box.starting.copy(), [0] * HAND))
    position.pile = [Recruit(box.tiles[tile], NOBODY, NOBODY) for tile in box.recruits]
    position.chance.shuffle(position.pile)
    missions = box.missions.copy()
    position.chance.shuffle(missions)
    position.missions = missions[:MISSIONS]
    position.first = position.chance.below(box.players)
