"""The draw pile and the discards."""

from parlour.core.events import NOBODY, Event
from parlour.core.pile import Pile, redeal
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


def reorder_pile(position: Position, viewer: int) -> None:
    """Puts the pile in any order that shows the same back on top."""
    pile = position.pile
    if pile.size() == 0:
        return
    conflict = position.conflict_on_top()
    redeal([pile], viewer, position.chance)
    place = position.chance.below(pile.size())
    while position.card(pile.card_at(place)).is_conflict != conflict:
        place = position.chance.below(pile.size())
    pile.put_on_top(pile.take(place), NOBODY)
