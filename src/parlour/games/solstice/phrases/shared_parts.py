"""Taking from a clause the parts that several verbs share."""

from typing import Any

from parlour.games.solstice.engine.abilities import vocabulary
from parlour.games.solstice.engine.ability import (
    ANYWHERE,
    GALLEONS,
    SHIPS,
    Effect,
)
from parlour.games.solstice.phrases.clauses import Clause
from parlour.games.solstice.phrases.lexicon import ENEMY, OWN, Part


def made(word: str, amount: int = 1, **parts: Any) -> list[Effect]:
    return [vocabulary.effect(word, amount, parts)]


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
