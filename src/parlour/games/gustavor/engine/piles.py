"""The draw pile and the discards."""

from parlour.core.events import NOBODY, Event
from parlour.core.pile import Pile, redeal
from parlour.games.gustavor.engine.cards import NO_CARD
from parlour.games.gustavor.engine.position import Position


def draw(table: Position) -> None:
    table.drawn = table.pile.draw()
    table.reveal()


def discard(table: Position, card: int) -> None:
    """Puts away the turn's card. Only then is an empty pile made anew from the discards (G17, G18)."""
    table.discards.append(card)
    table.drawn = NO_CARD
    if table.pile.size() == 0:
        table.chance.shuffle(table.discards)
        table.pile = Pile.of(table.discards)
        table.discards = []
        if table.watched():
            table.reveal()
            table.tell(Event("reshuffle", None, {"cards": table.pile.size()}))


def reorder_pile(table: Position, viewer: int) -> None:
    """Puts the pile in any order that shows the same back on top."""
    pile = table.pile
    if pile.size() == 0:
        return
    conflict = table.conflict_on_top()
    redeal([pile], viewer, table.chance)
    place = table.chance.below(pile.size())
    while table.card(pile.card_at(place)).is_conflict != conflict:
        place = table.chance.below(pile.size())
    pile.put_on_top(pile.take(place), NOBODY)
