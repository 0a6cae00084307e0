"""What the bots take things to be worth before any game, in victory points."""

from typing import Final

from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.effect import USUAL_MOST, USUAL_TALLY
from parlour.games.pivot.engine.script import (
    Cards,
    How,
    Party,
    Who,
)

CARD: Final = 0.8  # One in a hand.
USUAL_CARD: Final = 1.5  # What an unseen card is expected to bring, once it is played.
SYMBOL: Final = 0.3
THING: Final = 2.0  # A card in play of which nothing else is known.
COUNTER: Final = 0.5
GLIMPSE: Final = 0.1
A_TURN: Final = 3.0
VICTORY: Final = 20.0


def side_of(who: Who | None) -> float:
    """1 for the card's own player, -1 for opponents, and little where all fare alike."""
    if who is None or who.party is Party.PLAYER or who.party is Party.SUCH or who.party is Party.PLAYERS_BUT:
        return 0.2
    if who.party is Party.TARGET and who.cards is not None:
        return side_of(who.cards.filter.whose)
    return 1.0 if who.party is Party.YOU or who.party is Party.ACTOR else -1.0


def aimed(cards: Cards, benefit: float) -> float:
    """What an effect on some cards is worth to its player, given its benefit to each card's controller."""
    whose = cards.filter.whose
    if cards.how is How.THIS:
        return benefit
    if cards.how is How.EACH:
        return benefit * side_of(whose) * USUAL_TALLY
    each = abs(benefit) if whose is None else benefit * side_of(whose)
    return each * min(cards.count, USUAL_MOST)


def is_about_itself(ability: Ability, events: int) -> bool:
    trigger = ability.trigger
    if trigger is None or not trigger.event & events:
        return False
    return trigger.cards is not None and trigger.cards.how is How.THIS
