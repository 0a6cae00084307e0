"""What an ability is worth having for a later turn, by its parts alone. A spice in hand is the yardstick."""

from typing import Final

from parlour.games.solstice.engine.ability import (
    ASTROLABE,
    COLLECTION,
    CONQUEST,
    FORTRESSES,
    FRIGATES,
    GALLEONS,
    GARDEN,
    LACE,
    LOSS,
    PLANETS,
    SINKING,
    Effect,
)
from parlour.games.solstice.engine.advice.values import A_CARD, A_SPICE_IN_HAND
from parlour.games.solstice.engine.box import Box, Captain

COSTS_A_UNIT: Final = {"pay": A_SPICE_IN_HAND, "forfeit": A_CARD, "scuttle": 3.0}
# What an effect is worth with an amount of 1, and for each unit more.
PROMISES: Final = {
    "annex": (6.0, 0.0),
    "destroy": (3.0, 3.0),
    "bribe": (2.4, 0.0),
    "galleon": (2.0, 0.0),
    "launch": (1.9, 0.0),
    "attack": (1.3, 0.0),
    "raid": (1.3, 0.0),
    "abduct": (1.3, 1.2),
    "jump": (1.3, 0.0),
    LACE: (1.1, 0.0),
    "wind": (0.9, 0.5),
    "gale": (1.0, 0.6),
    "harvest": (1.0, 1.0),
    "plunder": (0.9, 0.9),
    "levy": (0.9, 0.0),
    "favour": (0.9, 0.8),
    "tribute": (0.8, 0.8),
    "recruit": (0.8, 0.8),
    "aim": (0.8, 0.3),
    "shift": (0.75, 0.0),
    "dismiss": (0.6, 0.6),
    "explore": (0.6, 0.6),
    "homeward": (0.5, 0.0),
    "fortify": (0.5, 0.0),
    "supply": (A_SPICE_IN_HAND, A_SPICE_IN_HAND),
    "discount": (A_SPICE_IN_HAND, A_SPICE_IN_HAND),
    "hasten": (0.4, 0.2),
    "spoil": (0.4, 0.4),
    "slow": (0.4, 0.3),
    "push": (0.4, 0.2),
    "unchart": (0.4, 0.0),
    GARDEN: (0.4, 0.0),
    "trade": (0.25, 0.05),
    "sabotage": (0.2, 0.0),
    "cross": (0.1, 0.1),
    "spy": (0.1, 0.0),
    ASTROLABE: (0.1, 0.0),
}
ANY_OTHER: Final = (0.6, 0.0)
TIMES_A_GAME: Final = {COLLECTION: 6.0, CONQUEST: 2.5, SINKING: 1.5, LOSS: 1.5}


def promise(effects: list[Effect], captain: Captain) -> float:
    """A Chief Mate is worth what this captain's ability is."""
    total = 0.0
    for effect in effects:
        word = effect.word
        branches = max([promise(branch, captain) for branch in effect.branches]) if effect.branches else 0.0
        if word == "command":
            total += promise(captain.ability.effects, captain)
        elif word == "if":
            total += branches / 2
        elif word in COSTS_A_UNIT:
            total += branches - COSTS_A_UNIT[word] * effect.amount
        elif effect.branches:
            total += branches
        else:
            total += promise_of_one(effect)
    return max(0.0, total)


def promise_of_one(effect: Effect) -> float:
    first, further = PROMISES.get("homeward" if effect.thing == "own planet" else effect.word, ANY_OTHER)
    worth = first + further * max(0, effect.amount - 1)
    if effect.word == "attack" or effect.word == "raid":
        return worth + 0.3 * min(max(effect.reach - 1, 0) + effect.further, 5)
    return worth * 1.5 if effect.word == "supply" and effect.thing else worth


def promise_of_standing(captain: Captain, box: Box) -> float:
    """Over a game, of all that a captain does with no Chief Mate."""
    total = 2.0 * (captain.moves - box.settings["galleon_move"]) + 1.5 * (
        captain.frigate_moves - box.frigate_moves
    )
    total += 1.2 * (captain.reach - box.settings["galleon_range"]) + 1.5 * captain.frigate_reach
    total += 0.1 * (captain.tiles_drawn - captain.tiles_placed) + 1.0 * (
        captain.tiles_placed - box.tiles_a_turn
    )
    total += 0.1 * (captain.most_spice - box.most_spice + captain.slots - box.slots + captain.group_size)
    total += 1.5 * (captain.frigates_afloat - box.frigates_afloat) + (0.2 if captain.immovable else 0.0)
    for kind in (GALLEONS, FRIGATES, FORTRESSES):
        total += 2.0 if captain.armoured & kind else 0.0
    for discount in captain.discounts:
        total += promise_of_one(discount) * (4.0 if discount.target & PLANETS else 2.0)
    for occasion, effects in captain.ability.triggers.items():
        total += TIMES_A_GAME[occasion] * promise(effects, captain)
    return total
