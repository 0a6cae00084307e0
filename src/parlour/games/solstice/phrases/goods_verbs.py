"""The effects of clauses about spices, cards, tiles and purchases. Each builder takes the parts that apply to it."""

from parlour.games.solstice.engine.ability import (
    CREW,
    FORTRESSES,
    FRIGATES,
    GALLEONS,
    PLANETS,
    SHIPS,
    Effect,
    kinds_named,
)
from parlour.games.solstice.phrases.clauses import Clause
from parlour.games.solstice.phrases.lexicon import BONUSES, ENEMY, OWN, TILES, Part
from parlour.games.solstice.phrases.shared_parts import (
    bought,
    how_many,
    is_against_someone,
    made,
    only_one,
    price_in,
    spices_of,
    victim,
)
from parlour.games.solstice.phrases.ship_verbs import aim, move, slow

MOST_HELD = 20
FOR_SALE = SHIPS | FORTRESSES | CREW | PLANETS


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
