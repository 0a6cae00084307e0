"""Working through the effects of an ability that has several (S27)."""

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine.abilities.sequences import Condition
from parlour.games.solstice.engine.abilities.vocabulary import stored_effect
from parlour.games.solstice.engine.behaviour import behaviour_of
from parlour.games.solstice.engine.hexes import NOWHERE
from parlour.games.solstice.engine.position import Phase, Position


def carry_on(position: Position) -> None:
    """Begins each waiting effect, until one asks for a decision. One that has nothing to act on is left out."""
    if position.phase is Phase.OVER:
        position.agenda = []
    while position.agenda and is_idle(position):
        effect = behaviour_of(position.agenda[0])
        position.agenda = position.agenda[1:]
        if effect.usable(position):
            effect.begin(position)
        elif position.watched() and not isinstance(effect, Condition):
            position.tell(Event("no_effect", position.on_turn, {"effect": stored_effect(effect)}))
    if position.pending is None:
        position.unbidden = False
        if not position.agenda:
            position.picked_seat, position.picked_ship = NO_SEAT, NOWHERE


def is_idle(position: Position) -> bool:
    if position.pending is not None or position.voters:
        return False
    return position.phase is Phase.TACTICS or position.phase is Phase.CONSTRUCTION
