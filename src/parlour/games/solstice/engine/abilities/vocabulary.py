"""The word by which a pack chooses each ability."""

from typing import Final

from parlour.games.solstice.engine.abilities import attacks, building, captains, crew, stand_ins
from parlour.games.solstice.engine.ability import ASTROLABE, GARDEN, LACE
from parlour.games.solstice.engine.behaviour import Behaviour

WORDS: Final[dict[str, tuple[type[Behaviour], str]]] = {
    "spy": (captains.Spy, "C1"),
    "tribute": (captains.Tribute, "C2"),
    "bribe": (captains.Bribe, "C3"),
    "unchart": (captains.Unchart, "C4"),
    "slow": (captains.Slow, "C5"),
    "shift": (captains.ShiftAstrolabe, "C6"),
    "levy": (captains.RaiseLevy, "C7"),
    "jump": (captains.Jump, "C8"),
    "survey": (captains.AlwaysOn, "C9"),
    "refit": (captains.AlwaysOn, "C10"),
    "stand_fast": (captains.AlwaysOn, "C11"),
    "enlist": (captains.AlwaysOn, "C12"),
    "command": (captains.Command, "S26"),
    "abduct": (crew.Abduct, "K1"),
    GARDEN: (crew.PlantGarden, "K2"),
    "cross": (crew.Cross, "K3"),
    ASTROLABE: (crew.SetAstrolabe, "K4"),
    "sabotage": (crew.Sabotage, "K5"),
    "hasten": (crew.Hasten, "K6"),
    LACE: (crew.TradeLace, "K7"),
    "attack": (attacks.Attack, "K8"),
    "trade": (stand_ins.Trade, "K8"),
    "wind": (stand_ins.Wind, "S19"),
    "push": (stand_ins.Push, "S19"),
    "supply": (stand_ins.Supply, "S19"),
    "aim": (attacks.Aim, "S19"),
    "raid": (attacks.Raid, "S25"),
    "gale": (stand_ins.Gale, "S25"),
    "favour": (stand_ins.Favour, "S25"),
    "homeward": (stand_ins.Homeward, "S25"),
    "fortify": (building.Fortify, "S17"),
    "launch": (building.LaunchFrigate, "S18"),
    "recruit": (building.Recruit, "S17"),
    "galleon": (building.LaunchGalleon, "S18"),
    "annex": (building.Annex, "K7"),
}
ALWAYS_ON: Final = ["survey", "refit", "stand_fast", "enlist"]
CREW_ONLY: Final = ["command", GARDEN, ASTROLABE, LACE]
PURCHASES_ONLY: Final = ["recruit", "galleon", "annex"]


def ability(word: str, amount: int) -> Behaviour:
    kind, rule = WORDS[word]
    return kind(word, rule, amount)
