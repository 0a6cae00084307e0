"""Which builder makes the effect of each verb."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.games.solstice.engine.ability import (
    Effect,
)
from parlour.games.solstice.phrases import goods_verbs as goods
from parlour.games.solstice.phrases import ship_verbs as ships
from parlour.games.solstice.phrases.clauses import Clause
from parlour.games.solstice.phrases.shared_parts import (
    made,
)


class Verb(NamedTuple):
    """`example` shows the parts that it takes, to someone who has given it another."""

    build: Callable[[Clause, str], list[Effect]]
    example: str


def swap_or_trade(clause: Clause, verb: str) -> list[Effect]:
    return goods.trade(clause, verb) if clause.find("spices") else ships.swap(clause, verb)


ATTACK = Verb(ships.attack, "your Galleon attacks an enemy Frigate at range 2")
WIND = Verb(ships.wind, "a Frigate of yours moves 2 more")
SLOW = Verb(ships.slow, "an enemy Frigate within 3 of your Galleon moves 1 less")
JUMP = Verb(ships.jump, "a Frigate of yours jumps to any space within 3")
GAIN = Verb(goods.gain, "gain 1 Pepper and 1 Vanilla for each Frigate you have")
STEAL = Verb(goods.steal, "take 2 Pepper from each opponent")
LOSE = Verb(goods.lose, "an opponent loses 2 Pepper")
BUILD = Verb(goods.build, "build a Frigate for 1 Vanilla")
DRAW = Verb(goods.draw, "draw and place 1 more tile")
HAVE = Verb(goods.have, "you have 1 more Bonus slot")
VERBS = {
    **dict.fromkeys(["attack", "destroy", "raid"], ATTACK),
    **dict.fromkeys(["wind", "gale"], WIND),
    **dict.fromkeys(["slow", "halt"], SLOW),
    **dict.fromkeys(["jump", "homeward"], JUMP),
    **dict.fromkeys(["gain", "give"], GAIN),
    **dict.fromkeys(["steal", "tribute", "abduct"], STEAL),
    **dict.fromkeys(["lose", "sabotage"], LOSE),
    **dict.fromkeys(["build", "fortify"], BUILD),
    **dict.fromkeys(["draw", "survey"], DRAW),
    **dict.fromkeys(["have", "hold"], HAVE),
    "aim": Verb(ships.aim, "your next attack has 2 more range"),
    "move": Verb(ships.move, WIND.example),
    "push": Verb(ships.push, "push an enemy Frigate within 3 of your Galleon up to 2 spaces"),
    "pull": Verb(ships.push, "pull an enemy Frigate up to 2 spaces towards your Galleon"),
    "capture": Verb(ships.bribe, "capture an enemy Frigate within 1 of your Galleon"),
    "swap": Verb(swap_or_trade, "swap your Galleon with a Frigate of yours within 3"),
    "shield": Verb(ships.shield, "your Frigates cannot be attacked until your next turn"),
    "stand fast": Verb(ships.stand_fast, "your ships cannot be moved"),
    "cross": Verb(ships.cross, "cross 2"),
    "hasten": Verb(
        lambda clause, _: made("hasten", clause.counted(clause.number("moves", "spaces"))), "hasten 2"
    ),
    "bribe": Verb(ships.bribe, "bribe an enemy Frigate within 3 of your Galleon for 2 Vanilla"),
    "give you": Verb(goods.give_you, "each opponent gives you 1 spice"),
    "look": Verb(goods.look, "look at each opponent's crew"),
    "favour": Verb(goods.favour, "draw 2 Bonuses"),
    "recruit": Verb(goods.recruit, "recruit 2 crew for 1 Pepper"),
    "trade": Verb(goods.trade, "trade 1 Pepper for 2 Vanilla"),
    "cost": Verb(goods.discount, "your next Frigate costs 1 Vanilla less"),
    "pay": Verb(goods.pay, "pay 1 Pepper and 1 Vanilla"),
    "scuttle": Verb(goods.scuttle, "scuttle a Frigate"),
}
