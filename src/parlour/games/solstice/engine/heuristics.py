"""How good each legal action looks to the seat that is to act. Ending a phase rates 0."""

from typing import Final

from parlour.core.advisor import NEVER
from parlour.core.state import NO_SEAT
from parlour.games.solstice.engine import actions, numbering, turn
from parlour.games.solstice.engine.abilities.attacks import Attack
from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.advice import charting, finishing, mustering, navigation, plays, spending
from parlour.games.solstice.engine.advice.outlook import Outlook
from parlour.games.solstice.engine.advice.values import A_CARD, VICTORY
from parlour.games.solstice.engine.position import Phase, Position

SHOT_IN_HAND: Final = 3.0
LEEWAY_IN_PERIL: Final = 1.5
POSITIONS_SEARCHED: Final = 120


def rate(position: Position) -> list[float]:
    """The first step to a win this turn rates far above all else."""
    legal = actions.allowed(position)
    ratings = rate_these(position, legal)
    line = finishing.winning_line(position, POSITIONS_SEARCHED)
    if line:
        ratings[legal.index(line[0])] = max(ratings) + VICTORY
    return ratings


def rate_these(position: Position, legal: list[int]) -> list[float]:
    if position.voters:
        return [0.0, NEVER] if turn.is_stalemate(position) else [NEVER, 0.0]
    if position.round == 0:
        return mustering.rate_choices(position, legal)
    if position.payer != NO_SEAT:
        payer = position.players[position.payer]
        if legal[0] < numbering.PLAY:
            return [
                -spending.worth_of_keeping(position.box.cards[card - numbering.CREW], payer) for card in legal
            ]
        gifts = [numbering.spices_in(gift) for gift in legal]
        return [0.1 * (gift.pepper * payer.pepper + gift.vanilla * payer.vanilla) for gift in gifts]
    if position.phase is Phase.EXPLORATION:
        return [charting.worth_of(position.box.tiles[action - numbering.TILE]) for action in legal]
    if position.phase is Phase.PLACEMENT:
        return charting.rate_placements(position, legal)
    outlook = Outlook(position)
    pending = position.pending
    if pending is not None:
        return with_care(outlook, [plays.worth_with(outlook, pending, target) for target in legal])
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
            ratings.append(rate_play(outlook, actions.ability_used(position, action), best_sailing))
    return with_care(outlook, ratings)


def with_care(outlook: Outlook, ratings: list[float]) -> list[float]:
    """A search would shrug off a peril that few of its resamples hold, so it is left only the best actions."""
    for peril in outlook.perils:
        if peril.is_remote:
            lowest = max(ratings) - LEEWAY_IN_PERIL
            return [rating if rating >= lowest else NEVER for rating in ratings]
    return ratings


def rate_play(outlook: Outlook, ability: Ability, best_sailing: float) -> float:
    """Rates a card or Bonus. One that is worth playing is put ahead of sailing, which would spoil it."""
    gain = plays.worth_of_all(outlook, ability.effects) - A_CARD
    if gain <= 0.0:
        return gain - 0.01
    if isinstance(ability.effects[0], Attack) and outlook.gunners == 1:
        # The last shot may be better spent after sailing.
        return gain + min(max(best_sailing, 0.0), SHOT_IN_HAND)
    return gain + max(best_sailing, 0.0)
