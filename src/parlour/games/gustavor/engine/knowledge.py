"""Dealing afresh what a viewer does not know, which is only the order of the pile."""

from parlour.core.events import NOBODY
from parlour.core.pile import redeal
from parlour.games.gustavor.engine.position import Position


def deal_unknown(position: Position, viewer: int) -> None:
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
