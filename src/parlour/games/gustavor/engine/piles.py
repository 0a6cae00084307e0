"""The draw pile and the discards."""

from parlour.core.events import Event
from parlour.core.pile import Pile
from parlour.games.gustavor.engine.box import NO_CARD
from parlour.games.gustavor.engine.position import Position


def draw(position: Position) -> None:
    position.drawn = position.pile.draw()
    position.reveal()


def discard(position: Position, card: int) -> None:
    """Puts away the turn's card. Only then is an empty pile made anew from the discards (G17, G18)."""
    position.discards.append(card)
    position.drawn = NO_CARD
    if position.pile.size() == 0:
        position.chance.shuffle(position.discards)
        position.pile = Pile.of(position.discards)
        position.discards = []
        if position.watched():
            position.reveal()
            position.tell(Event("reshuffle", None, {"cards": position.pile.size()}))
