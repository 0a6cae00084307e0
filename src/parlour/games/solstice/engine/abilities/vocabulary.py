"""The word for each effect, and an effect as it is stored."""

from typing import Any, Final

from parlour.games.solstice.engine.abilities import (
    attacks,
    building,
    captains,
    cards,
    sequences,
    spices,
    tokens,
    voyages,
)
from parlour.games.solstice.engine.ability import (
    ANY_MARK,
    ASTROLABE,
    FRIGATES,
    GALLEONS,
    GARDEN,
    LACE,
    NO_PARTS,
    SHIPS,
    Effect,
)
from parlour.games.solstice.engine.behaviour import Behaviour

# The words that can stand alone in a cell, and three for purchases. Their order is the tensor's.
WORDS: Final[dict[str, tuple[type[Behaviour], str]]] = {
    "spy": (cards.Spy, "C1"),
    "tribute": (spices.Take, "C2"),
    "bribe": (captains.Bribe, "C3"),
    "unchart": (captains.Unchart, "C4"),
    "slow": (voyages.Slow, "C5"),
    "shift": (tokens.ShiftAstrolabe, "C6"),
    "levy": (captains.RaiseLevy, "C7"),
    "jump": (voyages.Jump, "C8"),
    "survey": (captains.AlwaysOn, "C9"),
    "refit": (captains.AlwaysOn, "C10"),
    "stand_fast": (captains.AlwaysOn, "C11"),
    "enlist": (captains.AlwaysOn, "C12"),
    "command": (captains.Command, "S26"),
    "abduct": (cards.Abduct, "K1"),
    GARDEN: (tokens.PlantGarden, "K2"),
    "cross": (voyages.Cross, "K3"),
    ASTROLABE: (tokens.SetAstrolabe, "K4"),
    "sabotage": (cards.Sabotage, "K5"),
    "hasten": (voyages.Hasten, "K6"),
    LACE: (tokens.TradeLace, "K7"),
    "attack": (attacks.Attack, "K8"),
    "trade": (spices.Trade, "K8"),
    "wind": (voyages.Wind, "S19"),
    "push": (voyages.Push, "S19"),
    "supply": (spices.Supply, "S19"),
    "aim": (attacks.Aim, "S19"),
    "raid": (attacks.Attack, "S25"),
    "gale": (voyages.Wind, "S25"),
    "favour": (cards.Favour, "S25"),
    "homeward": (voyages.Jump, "S25"),
    "fortify": (building.Fortify, "S17"),
    "launch": (building.LaunchFrigate, "S18"),
    "recruit": (building.Recruit, "S17"),
    "galleon": (building.LaunchGalleon, "S18"),
    "annex": (building.Annex, "K7"),
}
# Those that only a phrase gives.
MORE_WORDS: Final[dict[str, tuple[type[Behaviour], str]]] = {
    "plunder": (spices.Take, "S27"),
    "spoil": (spices.Take, "S27"),
    "discount": (spices.Discount, "S27"),
    "dismiss": (cards.Dismiss, "S27"),
    "seize": (cards.Sabotage, "S27"),
    "explore": (building.Explore, "S27"),
    "shield": (attacks.Shield, "S27"),
    "swap": (voyages.Swap, "S27"),
    "if": (sequences.Condition, "S27"),
    "pay": (sequences.Pay, "S27"),
    "scuttle": (sequences.Scuttle, "S27"),
    "forfeit": (sequences.Forfeit, "S27"),
    "destroy": (attacks.Destroy, "S27"),
    "harvest": (spices.Harvest, "S27"),
    "either": (sequences.Either, "S27"),
    "range": (captains.AlwaysOn, "S27"),
    "hold": (captains.AlwaysOn, "S27"),
    "slots": (captains.AlwaysOn, "S27"),
    "fleet": (captains.AlwaysOn, "S27"),
}
ALL_WORDS: Final = WORDS | MORE_WORDS
# The parts that a word has unless others are given.
USUAL_PARTS: Final[dict[str, dict[str, Any]]] = {
    "tribute": {"theirs": True},
    "bribe": {"target": FRIGATES},
    "slow": {"target": SHIPS},
    "push": {"target": SHIPS},
    "jump": {"ship": GALLEONS, "thing": "tile"},
    "homeward": {"ship": GALLEONS, "thing": "own planet"},
    "refit": {"ship": GALLEONS},
    "stand_fast": {"ship": GALLEONS},
    "attack": {"ship": GALLEONS, "target": ANY_MARK},
    "raid": {"ship": FRIGATES, "target": ANY_MARK},
    "wind": {"ship": SHIPS},
    "gale": {"ship": SHIPS, "every": True},
}
PURCHASES_ONLY: Final = ["recruit", "galleon", "annex"]
# Standing alone, these take no number from beside them.
UNCOUNTED: Final = [
    *[
        "spy",
        "tribute",
        "unchart",
        "shift",
        "levy",
        "jump",
        "stand_fast",
        "command",
        "abduct",
        GARDEN,
        ASTROLABE,
    ],
    *["sabotage", LACE, "attack", "push", "homeward", "fortify", "launch"],
]


def effect(word: str, amount: int, parts: dict[str, Any]) -> Effect:
    kind, rule = ALL_WORDS[word]
    return kind(word, rule, amount).with_parts(USUAL_PARTS.get(word, {}) | parts)


def lone_word(word: str, amount: int) -> Effect:
    """The effect of a word and the number beside it."""
    return effect(word, 1 if word in UNCOUNTED else amount, {"reach": amount} if word == "raid" else {})


def stored_effect(given: Effect) -> list[Any]:
    """Its word and amount, and then its parts and its branches, unless those two say it all."""
    lone = lone_word(given.word, given.amount)
    if lone.amount == given.amount and lone.parts() == given.parts() and not given.branches:
        return [given.word, given.amount]
    branches = [[stored_effect(each) for each in branch] for branch in given.branches]
    return [given.word, given.amount, given.parts(), branches]


def restored_effect(stored: list[Any]) -> Effect:
    if len(stored) == 2:
        return lone_word(stored[0], stored[1])
    word, amount, parts, branches = stored
    known = {name: type(none)(parts.get(name, none)) for name, none in NO_PARTS.items()}
    return effect(
        word, amount, known | {"branches": [[restored_effect(each) for each in run] for run in branches]}
    )
