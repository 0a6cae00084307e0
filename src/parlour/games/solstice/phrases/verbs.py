"""The effect that a clause describes, by its verb. Each builder takes the parts that apply to it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.games.solstice.engine.abilities import vocabulary
from parlour.games.solstice.engine.ability import (
    ANY_MARK,
    ANYWHERE,
    CREW,
    FORTRESSES,
    FRIGATES,
    GALLEONS,
    PLANETS,
    SHIPS,
    Effect,
    kinds_named,
)
from parlour.games.solstice.phrases.clauses import LONGEST_RANGE, Clause
from parlour.games.solstice.phrases.lexicon import BONUSES, ENEMY, OWN, TILES, Part

MOST_HELD = 20
FOR_SALE = SHIPS | FORTRESSES | CREW | PLANETS


def made(word: str, amount: int = 1, **parts: Any) -> list[Effect]:
    return [vocabulary.effect(word, amount, parts)]


# Parts that several verbs share.


def spices_of(clause: Clause, *senses: int) -> dict[str, int]:
    """The amount, and the Pepper and Vanilla if they are named."""
    named = clause.find("spices", lambda part: part.sense in senses)
    loose = clause.number(senses=senses) if all(part.number is None for part in named) else None
    amounts: dict[str, int] = {}
    for part in named:
        clause.parts.remove(part)
        if part.number is None and len(named) > 1:
            raise clause.fault('each spice needs its own number, as in "1 Pepper and 2 Vanilla".')
        number = clause.counted(loose if part.number is None else part.number)
        for spice in ("pepper", "vanilla") if part.value == "both" else (part.value,):
            if spice in amounts or (amounts and "" in (spice, *amounts)):
                raise clause.fault('name each spice once, or write only a number of "spices".')
            amounts[spice] = number
    if not amounts or "" in amounts:
        return {"amount": amounts.get("") or clause.counted(loose)}
    return {"amount": sum(amounts.values()), **amounts}


def one_or_all(clause: Clause, ships: Part | None, example: str) -> dict[str, bool]:
    """ "2 Frigates" is refused, as its number might be meant as the amount."""
    if ships is None:
        return {}
    if (ships.number or 1) > 1:
        raise clause.fault(
            f'"{ships.text}" could mean two things. Write "{example}", and add "twice" for two ships.'
        )
    return {"every": ships.every, "same": ships.same}


def only_one(clause: Clause, ships: Part | None, example: str) -> dict[str, bool]:
    if one_or_all(clause, ships, example).get("every") and ships and ships.value != GALLEONS:
        raise clause.fault(f'this is done to one at a time, not to "{ships.text}". Write "{example}".')
    return {"same": bool(ships and ships.same)}


def near(clause: Clause) -> dict[str, int]:
    """A range, and the own ships that it is counted from: the Galleon, unless others are named."""
    reach = clause.reach()
    if reach in (0, ANYWHERE):
        return {}
    origin = clause.take("piece", lambda part: part.side == OWN and not part.value & ~SHIPS)
    return {"reach": reach, "ship": origin.value if origin else GALLEONS}


def victim(clause: Clause, owned: Part | None, leads: bool) -> dict[str, Any]:
    """Which opponents: the one named, the owner of a thing, or the owner of an enemy ship in range."""
    who = clause.take("opponent", lambda part: part.leads == leads or part.lead_in)
    if who is None and owned is not None and owned.side == ENEMY:
        who = Part("opponent", same=owned.same, every=owned.every and not owned.of_one_opponent)
    parts: dict[str, Any] = {"every": who.every, "same": who.same} if who else {}
    if in_range := near(clause):
        ship = clause.piece(SHIPS, ENEMY, "")
        parts |= {**in_range, "target": ship.value if ship else SHIPS}
    return parts


def how_many(clause: Clause, things: Part | None) -> int:
    if things is not None and things.text.startswith(("all", "every")):
        raise clause.fault(f'write a number in place of "{things.text.split()[0]}".')
    return clause.counted(things.number if things and things.number is not None else clause.number())


def is_against_someone(clause: Clause) -> bool:
    return bool(clause.find("opponent") or clause.find("piece", lambda part: part.side == ENEMY))


def bought(clause: Clause, effects: list[Effect]) -> list[Effect]:
    """The effects behind their price, if the clause has one."""
    price = clause.take("price")
    if price is None:
        clause.take("free")
        return effects
    return made("pay", **price_in(clause, price), thing="price", branches=[effects])


def price_in(clause: Clause, price: Part) -> dict[str, int]:
    amounts = {spice: clause.counted(number) for spice, number in price.value.items() if number}
    if not amounts or ("" in amounts and len(amounts) > 1):
        raise clause.fault('a price is of named spices, or only a number of "spices".')
    return {"amount": sum(amounts.values()), **{spice: n for spice, n in amounts.items() if spice}}


# Ships.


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
    if clause.find("spices"):
        return trade(clause, verb)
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


# Spices, crew and Bonuses.


def gain(clause: Clause, verb: str) -> list[Effect]:
    """Gaining is of spices, a Bonus, crew, moves or range, from the box or from an opponent."""
    if clause.find("number", lambda part: part.value == "range") or clause.find("next attack"):
        return aim(clause, verb)
    if clause.find("number", lambda part: part.value in ("moves", "spaces")):
        return move(clause, verb)
    if verb == "give" or clause.find("opponent", lambda part: part.leads):
        raise clause.fault(
            'nothing is given to an opponent. Write "pay 1 Pepper" for a cost that goes to the bank.'
        )
    if is_against_someone(clause):
        return steal(clause, verb)
    if clause.has_piece(BONUSES):
        return favour(clause, verb)
    if clause.has_piece(CREW):
        return recruit(clause, verb)
    if clause.has_piece(FRIGATES | FORTRESSES) and not clause.find("spices"):
        return build(clause, verb)
    if not clause.find("spices") and "supply" not in clause.text:
        raise clause.fault('say what, as in "gain 2 Pepper" or "gain 1 spice of your choice".')
    order = [part.kind for part in clause.parts if part.kind in ("spices", "per")]
    if "per" in order[1:-1]:
        raise clause.fault('which spices is "for each" for? Give each its own "gain".')
    spices, per = spices_of(clause, 0, 1), clause.take("per")
    clause.take("bank")
    clause.take("chooser", lambda part: part.value == OWN and len(spices) == 1)
    return bought(clause, made("supply", **spices, thing=per.value if per else ""))


def take_spices(clause: Clause, word: str, leads: bool) -> list[Effect]:
    """Whoever does it picks the spices, unless the clause says otherwise."""
    spices = spices_of(clause, 0)
    chooser = clause.take("chooser")
    clause.take("up to")
    theirs = len(spices) == 1 and (chooser.value == ENEMY if chooser else word != "plunder")
    if word == "spoil":
        clause.take("bank")
    else:
        word = "tribute" if theirs else "plunder"
    return made(word, **spices, theirs=theirs, **victim(clause, None, leads))


def take_cards(clause: Clause, words: tuple[str, str], leads: bool) -> list[Effect]:
    """`words` are for crew, which go at random, and for a Bonus, which the player picks."""
    cards = clause.piece(CREW | BONUSES, ENEMY, "")
    is_bonus = cards.value == BONUSES if cards else words[0] == "sabotage"
    amount, parts = how_many(clause, cards), victim(clause, cards, leads)
    if not is_bonus:
        if leads and not clause.find("random"):
            if words[0] == "abduct" or (amount > 1 and parts.get("every")):
                raise clause.fault('these cards can only be random. Add "at random", if that is meant.')
            clause.take("chooser", lambda part: part.value == ENEMY)
            later = made("dismiss", **parts | {"same": True}, theirs=True)
            return made("dismiss", **parts, theirs=True) + later * (amount - 1)
        clause.take("random")
        return made(words[0], amount, **parts)
    if not clause.take("chooser", lambda part: part.value == OWN) and leads:
        raise clause.fault('you pick the Bonus. Add "of your choice", if that is meant.')
    later = made(words[1], **parts | {"same": not parts.get("every", False)})
    return made(words[1], **parts) + later * (amount - 1)


def steal(clause: Clause, verb: str) -> list[Effect]:
    if clause.has_piece(CREW | BONUSES) or verb == "abduct":
        return take_cards(clause, ("abduct", "seize"), False)
    if not clause.find("spices") and verb != "tribute":
        raise clause.fault("spices, crew or a Bonus can be taken from an opponent. Say which.")
    return take_spices(clause, "tribute" if verb == "tribute" else "plunder", False)


def give_you(clause: Clause, verb: str) -> list[Effect]:
    if clause.has_piece(CREW | BONUSES):
        return take_cards(clause, ("abduct", "seize"), True)
    return take_spices(clause, "tribute", True)


def lose(clause: Clause, verb: str) -> list[Effect]:
    leads = bool(clause.find("opponent", lambda part: part.leads))
    if verb == "sabotage":
        return take_cards(clause, ("sabotage", "sabotage"), False)
    if not is_against_someone(clause) and (own := clause.piece(CREW, "", OWN)):
        clause.take("chooser", lambda part: part.value == OWN)
        return made("forfeit") * how_many(clause, own)
    if not is_against_someone(clause):
        raise clause.fault(
            'who does? Begin with "an opponent", or write your own cost first, as in "Pay 1 Pepper:".'
        )
    if clause.has_piece(CREW | BONUSES):
        return take_cards(clause, ("dismiss", "sabotage"), leads)
    if clause.find("number", lambda part: part.value == "moves"):
        return slow(clause, verb)
    if not clause.find("spices"):
        raise clause.fault("an opponent can lose spices, crew or a Bonus. Say which.")
    return take_spices(clause, "spoil", leads)


def look(clause: Clause, verb: str) -> list[Effect]:
    cards = clause.take("piece", lambda part: part.value == CREW and part.side != OWN and not part.number)
    return made("spy", **victim(clause, cards, "show" in clause.text))


def favour(clause: Clause, verb: str) -> list[Effect]:
    clause.take("random")
    return bought(clause, made("favour", how_many(clause, clause.piece(BONUSES, ""))))


def recruit(clause: Clause, verb: str) -> list[Effect]:
    amount = how_many(clause, clause.piece(CREW, ""))
    clause.take("reserve")
    clause.take("chooser", lambda part: part.value == OWN)
    price = clause.find("price")
    if clause.always and price and not price[0].value[""]:
        clause.take("price")
        return made("enlist", **price_in(clause, price[0]) | {"amount": amount})
    clause.could_stand = bool(price)
    return bought(clause, made("recruit", amount))


def build(clause: Clause, verb: str) -> list[Effect]:
    if verb == "build" and clause.piece(GALLEONS, "", OWN):
        clause.could_stand = bool(clause.find("price"))
        return bought(clause, made("galleon"))
    thing = clause.piece(FRIGATES, "") or clause.piece(FORTRESSES, "")
    if thing is None and not clause.text.startswith(("launch", "fortif")):
        raise clause.fault("a Frigate, a Fortress or a new Galleon can be built. Say which.")
    is_fortress = thing.value == FORTRESSES if thing else verb == "fortify"
    if is_fortress:
        clause.take("piece", lambda part: part.value == PLANETS and part.side != ENEMY and not part.every)
    if thing and thing.every:
        raise clause.fault(f'write how many, as in "build a {kinds_named(thing.value)}".')
    clause.could_stand = bool(clause.find("price"))
    return bought(
        clause, made("fortify" if is_fortress else "launch") * clause.counted((thing and thing.number) or 1)
    )


def trade(clause: Clause, verb: str) -> list[Effect]:
    if price := clause.take("price"):
        return made(
            "pay", **spices_of(clause, 0), thing="price", branches=[made("supply", **price_in(clause, price))]
        )
    spices = spices_of(clause, 0)
    if len(spices) > 1:
        raise clause.fault(
            'write both sides, as in "trade 1 Pepper for 2 Vanilla", or "trade up to 2 spices".'
        )
    clause.take("up to")
    clause.take("other kind")
    return made("trade", spices["amount"])


def discount(clause: Clause, verb: str) -> list[Effect]:
    goods = clause.piece(FOR_SALE, OWN, "")
    conquers = clause.take("to conquer")
    if conquers and goods is None:
        goods = Part("piece", PLANETS, every=True)
    if goods is None:
        raise clause.fault('say what is cheaper, as in "Frigates cost 1 Vanilla less".')
    is_less = clause.take("sense", lambda part: part.value < 0)
    if not (is_less or [part for part in clause.parts if part.sense < 0]):
        raise clause.fault('a price can only be lowered, by so much, as in "Frigates cost 1 Vanilla less".')
    every = goods.number is None or clause.always
    clause.could_stand = "next" not in goods.text
    if clause.always and not clause.could_stand:
        raise clause.fault('what is always on is for every purchase. Leave out "next".')
    only_one(
        clause, Part("piece", GALLEONS, goods.text, goods.number), "your next Frigate costs 1 Vanilla less"
    )
    return made("discount", **spices_of(clause, -1, 0), target=goods.value, every=every)


def pay(clause: Clause, verb: str) -> list[Effect]:
    if [part for part in clause.parts if part.sense < 0] or clause.find("sense"):
        return discount(clause, verb)
    if not clause.find("spices"):
        raise clause.fault('a cost is like "Pay 1 Pepper:", "Discard a crew card:" or "Scuttle a Frigate:".')
    clause.take("bank")
    clause.take("chooser", lambda part: part.value == OWN)
    return made("pay", **spices_of(clause, 0))


def scuttle(clause: Clause, verb: str) -> list[Effect]:
    ship = clause.piece(FRIGATES, OWN, "")
    if ship is None:
        raise clause.fault('only a Frigate can be given up. Write "Scuttle a Frigate:".')
    return made("scuttle", ship=FRIGATES, **only_one(clause, ship, "scuttle a Frigate"))


def draw(clause: Clause, verb: str) -> list[Effect]:
    if clause.has_piece(BONUSES) and not is_against_someone(clause):
        return favour(clause, verb)
    if is_against_someone(clause):
        return steal(clause, verb)
    if clause.has_piece(CREW):
        raise clause.fault('crew are chosen from the reserve, not drawn. Write "recruit a crew card".')
    tiles = clause.piece(TILES, "")
    if tiles is None and verb != "survey" and "explore" not in clause.text:
        raise clause.fault('say what, as in "draw a Bonus" or "draw and place 1 more tile".')
    amount, is_placed = how_many(clause, tiles), "place" in clause.text or "explore" in clause.text
    if verb == "survey" or (clause.always and not (tiles and tiles.sense)):
        return made("survey", amount, further=amount * is_placed)
    if clause.always and not is_placed:
        raise clause.fault(
            'are they placed? Write "draw and place 1 more tile", or "draw 3 tiles and place 2".'
        )
    return made("explore", amount)


def limit(clause: Clause, word: str, figure: Part | None) -> list[Effect]:
    """A limit that a captain raises by so many, or sets."""
    clause.take("up to")
    if figure is None or figure.number is None:
        raise clause.fault('say how many, as in "1 more".')
    amount = clause.counted(figure.number, MOST_HELD if word == "hold" else 6)
    return made(word, amount, test="" if figure.sense else "at most")


def have(clause: Clause, verb: str) -> list[Effect]:
    if clause.take("slots"):
        return limit(clause, "slots", clause.take("number", lambda part: part.sense >= 0 and not part.value))
    if clause.find("spices"):
        return limit(
            clause, "hold", clause.take("spices", lambda part: part.value in ("", "both") and part.sense >= 0)
        )
    if fleet := clause.take("piece", lambda part: part.value == FRIGATES and not part.leads and part.number):
        return limit(clause, "fleet", fleet)
    if clause.find("number", lambda part: part.value in ("moves", "spaces")):
        return move(clause, "have")
    if clause.find("range") or clause.find("number", lambda part: part.value == "range"):
        return aim(clause, "have")
    raise clause.fault(
        "a captain can change moves, range, Bonus slots, Frigates afloat or the spices held. Say which."
    )


class Verb(NamedTuple):
    """`example` shows the parts that it takes, to someone who has given it another."""

    build: Callable[[Clause, str], list[Effect]]
    example: str


ATTACK = Verb(attack, "your Galleon attacks an enemy Frigate at range 2")
WIND = Verb(wind, "a Frigate of yours moves 2 more")
SLOW = Verb(slow, "an enemy Frigate within 3 of your Galleon moves 1 less")
JUMP = Verb(jump, "a Frigate of yours jumps to any space within 3")
GAIN = Verb(gain, "gain 1 Pepper and 1 Vanilla for each Frigate you have")
STEAL = Verb(steal, "take 2 Pepper from each opponent")
LOSE = Verb(lose, "an opponent loses 2 Pepper")
BUILD = Verb(build, "build a Frigate for 1 Vanilla")
DRAW = Verb(draw, "draw and place 1 more tile")
HAVE = Verb(have, "you have 1 more Bonus slot")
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
    "aim": Verb(aim, "your next attack has 2 more range"),
    "move": Verb(move, WIND.example),
    "push": Verb(push, "push an enemy Frigate within 3 of your Galleon up to 2 spaces"),
    "pull": Verb(push, "pull an enemy Frigate up to 2 spaces towards your Galleon"),
    "capture": Verb(bribe, "capture an enemy Frigate within 1 of your Galleon"),
    "swap": Verb(swap, "swap your Galleon with a Frigate of yours within 3"),
    "shield": Verb(shield, "your Frigates cannot be attacked until your next turn"),
    "stand fast": Verb(stand_fast, "your ships cannot be moved"),
    "cross": Verb(cross, "cross 2"),
    "hasten": Verb(
        lambda clause, _: made("hasten", clause.counted(clause.number("moves", "spaces"))), "hasten 2"
    ),
    "bribe": Verb(bribe, "bribe an enemy Frigate within 3 of your Galleon for 2 Vanilla"),
    "give you": Verb(give_you, "each opponent gives you 1 spice"),
    "look": Verb(look, "look at each opponent's crew"),
    "favour": Verb(favour, "draw 2 Bonuses"),
    "recruit": Verb(recruit, "recruit 2 crew for 1 Pepper"),
    "trade": Verb(trade, "trade 1 Pepper for 2 Vanilla"),
    "cost": Verb(discount, "your next Frigate costs 1 Vanilla less"),
    "pay": Verb(pay, "pay 1 Pepper and 1 Vanilla"),
    "scuttle": Verb(scuttle, "scuttle a Frigate"),
}
