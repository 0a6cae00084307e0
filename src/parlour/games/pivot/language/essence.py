"""What abilities do, apart from how they were worded, so that two meanings can be compared."""

from enum import Enum

from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.amounts import CardCount, Result
from parlour.games.pivot.engine.effect import Condition
from parlour.games.pivot.engine.script import ENDLESS, YOU, Cards, Filter, Goods, How, Party, Span, Who, Zone
from parlour.games.pivot.engine.speech import is_anyone
from parlour.games.pivot.language.parts import all_of

WORDING = ("text", "label", "recalled", "usual_value", "rules", "targets", "quoted", "ranked")


def essence(abilities: list[Ability]) -> list[object]:
    """Plain data that is equal for abilities that the engine cannot tell apart. Each standing rule is one item."""
    found: list[object] = []
    for ability in abilities:
        found += [Distiller(ability).of(each) for each in ability.rules] or [Distiller(ability).of(ability)]
    return found


class Distiller:
    def __init__(self, ability: Ability) -> None:
        effects = [effect for script in ability.scripts for effect in script.effects]
        self.recalled = {cards.clause for cards in all_of(Cards, *effects) if cards.how is How.RECALLED}
        self.recalled |= {result.clause for result in all_of(Result, *effects)}
        self.clauses: dict[int, int] = {}
        self.in_costs = False

    def of(self, value: object) -> object:
        match value:
            case None | int() | str() | Enum():
                return value
            case [Goods(), *_]:
                return sorted((goods.symbol, goods.count) for goods in value if isinstance(goods, Goods))
            case list():
                return [self.of(each) for each in value]
            case Span():
                return value.low, min(value.high, ENDLESS - 1)
            case Who():
                return value.party, self.of(value.cards), self.of(value.test), self.of(value.but)
            case Cards():
                return self.of_cards(value)
        names = [name for name in dir(value) if name.islower() and name[0] != "_" and name not in WORDING]
        fields = {name: getattr(value, name) for name in names if not callable(getattr(value, name))}
        if isinstance(value, Condition):
            fields["each"] = [
                who.each and who.party is not Party.YOU for who in (value.who, value.rival) if who
            ]
            if value.who and isinstance(value.tally, CardCount):
                fields["tally"] = CardCount(value.tally.filter, value.tally.zone)
        if isinstance(value, Filter) and (is_anyone(value.whose) or (self.in_costs and value.whose is YOU)):
            fields["whose"] = None
        return type(value).__name__, {name: self.of_field(name, each) for name, each in fields.items()}

    def of_field(self, name: str, value: object) -> object:
        if name in ("result", "clause") and isinstance(value, int):
            return (
                self.clauses.setdefault(value, len(self.clauses))
                if value in self.recalled
                else value >= 0 and "unasked"
            )
        if name == "lent" and isinstance(value, list):
            return essence(value)
        before = self.in_costs
        self.in_costs |= name in ("demands", "discards")
        found = self.of(value)
        self.in_costs = before
        return found

    def of_cards(self, cards: Cards) -> object:
        """A clause is numbered by when it is first met, and only if other words can refer to it."""
        if cards.how in (How.THIS, How.CAUSE, How.AFFECTED, How.HOST):
            return cards.how
        if cards.how is How.EACH:
            is_recalled = (cards.recalled or cards.zone is Zone.TOP) and cards.clause in self.recalled
            return cards.how, self.number(cards) if is_recalled else None, cards.zone, self.of(cards.filter)
        if cards.how is How.RECALLED:
            return cards.how, self.number(cards)
        number = self.number(cards) if cards.how is How.TARGET or cards.clause in self.recalled else None
        manner = cards.count, self.of(cards.times), cards.up_to, cards.aimed, cards.at_random
        return cards.how, number, cards.zone, manner, self.of(cards.filter)

    def number(self, cards: Cards) -> int:
        return self.clauses.setdefault(cards.clause, len(self.clauses))
