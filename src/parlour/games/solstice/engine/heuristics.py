"""How good each legal action looks to the seat that is to act. Ending a phase rates 0."""

from typing import Final

from parlour.core.advisor import NEVER
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import actions, numbering, turn
from parlour.games.solstice.engine.abilities.attacks import Attack
from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.advice import charting, navigation, plays, spending
from parlour.games.solstice.engine.advice.outlook import Outlook
from parlour.games.solstice.engine.advice.values import A_CARD
from parlour.games.solstice.engine.position import Phase, Position

SHOT_IN_HAND: Final = 3.0


def rate(position: Position) -> list[float]:
    return rate_these(position, actions.allowed(position))


def rate_these(position: Position, legal: list[int]) -> list[float]:
    if position.voters:
        return [0.0, NEVER] if turn.is_stalemate(position) else [NEVER, 0.0]
    if position.round == 0:
        return [0.0 if action == numbering.QUICK_START else NEVER for action in legal]
    if position.payer != NO_SEAT:
        if legal[0] < numbering.PLAY:
            return [-spending.worth_of_keeping(position.box.cards[card - numbering.CREW]) for card in legal]
        payer = position.players[position.payer]
        gifts = [numbering.spices_in(gift) for gift in legal]
        return [0.1 * (gift.pepper * payer.pepper + gift.vanilla * payer.vanilla) for gift in gifts]
    if position.phase is Phase.EXPLORATION:
        return [charting.worth_of(position.box.tiles[action - numbering.TILE]) for action in legal]
    if position.phase is Phase.PLACEMENT:
        return charting.rate_placements(position, legal)
    outlook = Outlook(position)
    pending = position.pending
    if pending is not None:
        return [plays.worth_with(outlook, pending, target) for target in legal]
    ratings: list[float] = []
    navigation.add_sailing_ratings(outlook, ratings)
    best_sailing = max(ratings) if ratings else 0.0
    for action in legal[len(ratings) :]:
        if action == numbering.DONE:
            ratings.append(0.0)
        elif action == numbering.PROPOSE:
            ratings.append(NEVER)  # A stalemate is put to the vote unasked.
        elif position.phase is Phase.CONSTRUCTION:
            ratings.append(spending.rate_purchase(outlook, action))
        else:
            ratings.append(rate_play(outlook, ability_of(position, action), best_sailing))
    return ratings


def ability_of(position: Position, action: int) -> Ability:
    if action < numbering.SPEND:
        return position.box.cards[action - numbering.PLAY].ability
    ability = position.box.bonuses[action - numbering.SPEND].ability
    assert ability is not None
    return ability


def rate_play(outlook: Outlook, ability: Ability, best_sailing: float) -> float:
    """Rates a card or Bonus. One that is worth playing is put ahead of sailing, which would spoil it."""
    gain = plays.worth_of_all(outlook, ability.effects) - A_CARD
    if gain <= 0.0:
        return gain - 0.01
    if isinstance(ability.effects[0], Attack) and outlook.gunners == 1:
        # The last shot may be better spent after sailing.
        return gain + min(max(best_sailing, 0.0), SHOT_IN_HAND)
    return gain + max(best_sailing, 0.0)
