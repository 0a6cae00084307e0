"""Choosing a set-up by what the parts do: the captain who makes the best hand, that hand, and tokens for it."""

from typing import Final

from parlour.core.advisor import NEVER
from parlour.games.solstice.engine import hands, numbering
from parlour.games.solstice.engine.ability import ASTROLABE
from parlour.games.solstice.engine.advice.promise import promise, promise_of_standing
from parlour.games.solstice.engine.box import Captain, Card
from parlour.games.solstice.engine.crew import spread
from parlour.games.solstice.engine.position import Phase, Position

A_COPY_MORE: Final = 0.7  # What is left of a card's worth for each like it in the hand.
AN_ATTACK_MORE: Final = 0.6
A_NEED: Final = 2.0  # For a card without which the captain's ability is idle.
# Up to so much luck is added to each worth, so that close choices vary and a hand cannot be foreseen.
WHIM_FOR_A_CAPTAIN: Final = 1.0
WHIM_FOR_A_CARD: Final = 0.25
FIRMNESS: Final = 5.0  # From worth to rating. A few simulations say little of a set-up.


def rate_choices(position: Position, legal: list[int]) -> list[float]:
    """Any nation will do."""
    box, player, chance = position.box, position.player_on_turn(), position.chance.clone()
    ratings: list[float] = []
    for action in legal:
        if action == numbering.QUICK_START:
            ratings.append(NEVER)
            continue
        worth = 0.0
        if position.phase is Phase.CAPTAINS:
            worth = worth_of_captain(position, box.captains[action - numbering.CAPTAIN])
            worth += WHIM_FOR_A_CAPTAIN * chance.fraction()
        elif position.phase is Phase.CREW:
            hand = hands.hand(position, player.seat)
            card = box.cards[action - numbering.CREW]
            worth = worth_in_hand(card, hand, player.captain())
            worth += A_NEED if is_needed(card, hand, player.captain()) else 0.0
            worth += WHIM_FOR_A_CARD * chance.fraction()
        elif position.phase is Phase.TOKENS:  # A token that no card spends only keeps a Bonus out.
            worth = -float(
                abs(action - numbering.TOKENS - hands.holding(position, player.seat, player.flag().token))
            )
        ratings.append(FIRMNESS * worth)
    return ratings


def worth_of_captain(position: Position, captain: Captain) -> float:
    player = position.player_on_turn()
    left = spread(hands.reserve(position, player), player.flag())
    hand: list[Card] = []
    total = promise_of_standing(captain, position.box)
    for _ in range(min(position.box.hand_size, len(left))):
        worths = [worth_in_hand(card, hand, captain) for card in left]
        total += max(worths)
        hand.append(left.pop(worths.index(max(worths))))
    return total


def worth_in_hand(card: Card, hand: list[Card], captain: Captain) -> float:
    """What a card adds to a hand."""
    role, worth = card.ability.role, promise(card.ability.effects, captain)
    for held in hand:
        if role == "attack" and held.ability.role == role:
            worth *= AN_ATTACK_MORE
        elif held is card:
            worth *= A_COPY_MORE
    return worth


def is_needed(card: Card, hand: list[Card], captain: Captain) -> bool:
    """A captain who moves Astrolabes needs a card that places one and a Chief Mate, and still wants two attacks."""
    lacking = [ASTROLABE, "command", "attack", "attack"] if moves_astrolabes(captain) else []
    for held in hand:
        if held.ability.role in lacking:
            lacking.remove(held.ability.role)
    return lacking[:1] == [card.ability.role]


def moves_astrolabes(captain: Captain) -> bool:
    return "shift" in [effect.word for effect in captain.ability.all_effects]
