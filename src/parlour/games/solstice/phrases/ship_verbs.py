"""The effects of clauses about ships. Each builder takes the parts that apply to it."""

from typing import Any

from parlour.games.solstice.engine.ability import (
    ANY_MARK,
    ANYWHERE,
    FORTRESSES,
    FRIGATES,
    GALLEONS,
    SHIPS,
    Effect,
    kinds_named,
)
from parlour.games.solstice.phrases.clauses import LONGEST_RANGE, Clause
from parlour.games.solstice.phrases.lexicon import ENEMY, OWN, Part
from parlour.games.solstice.phrases.shared_parts import bought, made, near, one_or_all, only_one


def attack(clause: Clause, verb: str) -> list[Effect]:
    def fires(part: Part) -> bool:
        is_placed = part.leads or part.lead_in in ("with", "by", "using", "from", "of", "to")
        is_own = part.side == OWN and (is_placed or verb != "destroy" or bool(clause.find("range")))
        return not part.value & ~SHIPS and (is_own or (not part.side and is_placed))

    ship = clause.take("piece", fires)
    mark = clause.take(
        "piece", lambda part: not part.value & ~ANY_MARK and part.side != OWN and not part.leads
    )
    if mark and mark.is_bare and mark.value & SHIPS and not ship:
        name = kinds_named(mark.value)
        raise clause.fault(
            f'does the {name} attack? Write "attack with your {name}" or "attack an enemy {name}".'
        )
    kinds = ship.value if ship else FRIGATES if verb == "raid" else GALLEONS
    reach, in_range, further = clause.reach(), clause.take("in range"), clause.number("range", senses=[1])
    if verb == "raid" and not reach and not further:
        reach = clause.counted(clause.number())
    if clause.find("number", lambda part: not part.value):
        raise clause.fault('what is the number? Write "at range 2", "with 2 more range" or "twice".')
    if verb == "destroy" and not (reach or in_range or further or ship):
        raise clause.fault('say how far away: "in range" of your Galleon, "within 2" or "anywhere".')
    if verb == "destroy" and reach == ANYWHERE and not (ship or further) and mark and not mark.every:
        return made("destroy", target=mark.value, same=mark.same) * clause.counted(mark.number or 1)
    if clause.always and mark is None and further and kinds == GALLEONS:
        return made("aim", clause.counted(further))
    if clause.always and mark is None and not further and (reach or kinds == FRIGATES):
        return made("range", reach or 1, ship=kinds)
    clause.could_stand = mark is None and bool(ship and ship.leads and (reach or further or ship.every))
    only_one(clause, ship, "a Frigate of yours attacks")
    if mark and mark.every:
        raise clause.fault('an attack destroys one thing. Name one, and add "twice" for two.')
    if kinds == FRIGATES and not further:
        reach = reach or 1
    effect = made(
        "attack" if kinds == GALLEONS else "raid",
        reach if kinds == FRIGATES and 0 < reach <= LONGEST_RANGE else 1,
        ship=kinds,
        target=mark.value if mark else ANY_MARK,
        reach=reach,
        further=clause.counted(further) if further else 0,
        same=bool(ship and ship.same and kinds != GALLEONS),
    )
    if mark and mark.same:
        raise clause.fault(f'an attack picks its own target. Write "an enemy ship" for "{mark.text}".')
    return effect * clause.counted(mark.number or 1 if mark else 1)


def aim(clause: Clause, verb: str) -> list[Effect]:
    is_next, ship = clause.take("next attack"), clause.piece(GALLEONS, OWN, "")
    if (
        verb == "have"
        and not is_next
        and (own := ship or clause.piece(SHIPS, OWN, ""))
        and clause.find("range")
    ):
        return made("range", clause.reach(), ship=own.value)
    clause.could_stand = not is_next
    if is_next and clause.always:
        raise clause.fault('a next attack is not always on. Write "Always: your Galleon has 1 more range".')
    return made("aim", clause.counted(clause.number("range")))


def wind(clause: Clause, verb: str) -> list[Effect]:
    ships = clause.piece(SHIPS, OWN, "")
    kinds = ships.value if ships else SHIPS
    parts = one_or_all(clause, ships, "a Frigate of yours moves 2 more")
    every = verb == "gale" or kinds == GALLEONS or parts.get("every", False)
    if ships and ships.text.startswith(
        ("all ship", "every ship", "each ship", "all frig", "every frig", "each frig")
    ):
        raise clause.fault('whose? Write "all your ships" or "all enemy ships".')
    figure = clause.take("number", lambda part: part.value != "range")
    loose_sense = clause.take("sense")
    sense = (figure.sense if figure else 0) or (loose_sense.value if loose_sense else 0)
    is_total = not sense and verb in ("move", "have") and not (figure and figure.text.startswith("by"))
    clause.take("up to")
    amount = clause.counted(figure.number if figure else None, 9 if is_total else 7)
    if is_total and not (every and ships and ships.leads and figure):
        raise clause.fault(f'if these are extra moves, write "moves {amount} more".')
    if is_total:
        return made("refit", amount, ship=kinds)
    if sense < 0 and not (every and ships and ships.side == OWN):
        raise clause.fault(
            f'whose ship moves less? Write "an enemy {kinds_named(kinds)} moves {amount} less".'
        )
    clause.could_stand = every
    if every:
        return made("gale", amount * (sense or 1), ship=kinds)
    return made("wind", amount, ship=kinds, same=parts.get("same", False))


def slow(clause: Clause, verb: str) -> list[Effect]:
    in_range, ships = near(clause), clause.piece(SHIPS, ENEMY, "")
    if verb == "halt" and ships is None:
        raise clause.fault('say which, as in "an enemy ship cannot move on its next turn".')
    parts: dict[str, Any] = one_or_all(clause, ships, "an enemy Frigate moves 2 less")
    if ships and ships.every and ships.of_one_opponent:
        parts |= {"every": False, "theirs": True}
    amount = 0 if verb == "halt" else clause.counted(clause.number("moves", "spaces", senses=[0, -1]))
    clause.take("sense", lambda part: part.value < 0)
    clause.could_stand = parts.get("every", False)
    return made("slow", amount, target=ships.value if ships else SHIPS, **parts, **in_range)


def push(clause: Clause, verb: str) -> list[Effect]:
    if away := clause.find("range", lambda part: part.value == "away"):
        far = away[0].number
        raise clause.fault(
            f'write "{far} spaces" for how far it goes, or "within {far}" for how near it must be.'
        )
    in_range, ships = near(clause), clause.piece(SHIPS, ENEMY, "")
    parts = only_one(clause, ships, "push an enemy Frigate 2 spaces")
    clause.take("up to")
    amount = clause.counted(clause.number("spaces", senses=[0]))
    bearing = clause.take("bearing", lambda part: verb != "pull" or part.value == "towards")
    thing = bearing.value if bearing else "towards" * (verb == "pull")
    return made("push", amount, target=ships.value if ships else SHIPS, thing=thing, **parts, **in_range)


def move(clause: Clause, verb: str) -> list[Effect]:
    """Moving is sailing further, less far, by a jump or by a push."""
    is_less = clause.find("number", lambda part: part.sense < 0) or clause.find(
        "sense", lambda part: part.value < 0
    )
    enemy = clause.find("piece", lambda part: part.side == ENEMY or (part.same and not part.side and is_less))
    if clause.find("place"):
        return jump(clause, verb)
    if enemy and is_less:
        return slow(clause, verb)
    if enemy and (enemy[0].leads or verb != "move"):
        raise clause.fault('write "an enemy ship moves 1 less", or "push an enemy ship 1 space".')
    return push(clause, verb) if enemy else wind(clause, verb)


def jump(clause: Clause, verb: str) -> list[Effect]:
    ships, place, reach = clause.piece(SHIPS, OWN, ""), clause.take("place"), clause.reach()
    if place is None and not reach and verb != "homeward" and "jump" not in clause.text:
        raise clause.fault('say where to, as in "to one of your planets" or "to any space within 3".')
    usual = "own planet" if verb == "homeward" else "space" if reach else "tile"
    thing = place.value if place else usual
    return made(
        "homeward" if thing == "own planet" else "jump",
        ship=ships.value if ships else GALLEONS,
        thing=thing,
        reach=0 if reach == ANYWHERE else reach,
        **only_one(clause, ships, "a Frigate of yours jumps"),
    )


def swap(clause: Clause, verb: str) -> list[Effect]:
    reach, galleon = clause.reach(), clause.piece(GALLEONS, OWN)
    other = clause.piece(SHIPS, ENEMY) or clause.piece(SHIPS, OWN)
    if galleon is None or other is None:
        raise clause.fault('write "swap your Galleon with one of your Frigates", or "with an enemy ship".')
    only_one(clause, other, "swap your Galleon with a Frigate of yours")
    target = other.value if other.side == ENEMY else 0
    return made("swap", ship=GALLEONS, target=target, reach=0 if reach == ANYWHERE else reach)


def shield(clause: Clause, verb: str) -> list[Effect]:
    own = clause.piece(SHIPS | FORTRESSES, OWN, "")
    if own is None:
        raise clause.fault('say what, as in "your Galleon cannot be attacked".')
    parts = one_or_all(clause, own, "a Frigate of yours cannot be attacked")
    clause.could_stand = every = parts["every"] or own.value == GALLEONS
    if own.value & FORTRESSES and not every:
        raise clause.fault(
            'Fortresses are shielded all together. Write "your Fortresses cannot be attacked".'
        )
    return made("shield", ship=own.value, every=every, same=parts["same"] and not every)


def stand_fast(clause: Clause, verb: str) -> list[Effect]:
    ships = clause.take("piece", lambda part: part.side == OWN and (part.every or part.value == GALLEONS))
    if ships and ships.value & ~SHIPS:
        raise clause.fault("only ships are ever moved.")
    return made("stand_fast", ship=ships.value if ships else GALLEONS)


def cross(clause: Clause, verb: str) -> list[Effect]:
    if clause.find("piece"):
        raise clause.fault(
            'a crossing is by any ship of yours, over any ship, Fortress or garden. Write "cross 1".'
        )
    return made("cross", clause.counted(clause.number("spaces")))


def bribe(clause: Clause, verb: str) -> list[Effect]:
    in_range = near(clause)
    only_one(clause, clause.piece(FRIGATES, ENEMY, ""), "bribe an enemy Frigate for 2 Vanilla")
    if verb == "capture":
        return bought(clause, made("bribe", 0, **in_range))
    price = clause.take("price", lambda part: not part.value["pepper"] and not part.value[""])
    spice = clause.take("spices", lambda part: part.value == "vanilla")
    given = price.value["vanilla"] if price else spice.number if spice else clause.number()
    return made("bribe", clause.counted(given), **in_range)
