"""Rules that change what it costs to use a card's abilities, or to target it (P58)."""

from typing import ClassVar, final

from parlour.games.pivot.engine.agenda import Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import total_of
from parlour.games.pivot.engine.effect import USUAL_MOST
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ANYONE, FEES, TOLLS, Cards, Goods, Who
from parlour.games.pivot.engine.speech import DURATIONS, Speaker
from parlour.games.pivot.engine.values import SYMBOL
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.rules import Protection, changes_in_words, repriced


@final
class Fee(Rule):
    """Its cards' activated abilities cost its `goods` more, as `Cost` has it for playing cards."""

    NAME: ClassVar[str] = "fee"

    def __init__(self, cards: Cards | None = None) -> None:
        super().__init__(cards)
        self.goods: list[Goods] = []
        self.floor = 0

    def bears_on(self) -> int:
        return FEES

    def charged(self, position: Position, scope: Scope, thing: CardInPlay, cost: list[Goods]) -> list[Goods]:
        return repriced(cost, self.goods, self.amount.value(position, scope, thing), self.floor)

    def benefit(self) -> float:
        return -SYMBOL / 4 * self.amount.usual() * max(-USUAL_MOST, min(USUAL_MOST, total_of(self.goods)))

    def value_on(self, judge: Appraiser, scope: Scope, thing: CardInPlay) -> float:
        turns = min(1.0, judge.turns_left) if self.is_brief() else judge.turns_left
        has_some = any(not ability.gives for ability in thing.card.activated)
        return self.benefit() * turns * judge.stake(thing.controller) if has_some else 0.0

    def words(self, say: Speaker) -> str:
        cards, changes = say.cards(self.objects()), changes_in_words(say, self.goods, self.floor)
        return f"abilities of {cards} cost {changes}{say.per(self.amount)}{DURATIONS[self.duration]}"


@final
class Toll(Protection):
    """`whose` players pay its `goods` for each of its cards that they target."""

    NAME: ClassVar[str] = "toll"

    def __init__(self, cards: Cards | None = None, whose: Who = ANYONE) -> None:
        super().__init__(cards, whose)
        self.goods: list[Goods] = []

    def bears_on(self) -> int:
        return TOLLS

    def charged(self, position: Position, scope: Scope, thing: CardInPlay, cost: list[Goods]) -> list[Goods]:
        return repriced(cost, self.goods, 1, 0)

    def words(self, say: Speaker) -> str:
        cards, payer = say.cards(self.objects()), say.player(self.whose, False)
        return f"targeting {cards} costs {payer} {say.goods(self.goods)}{DURATIONS[self.duration]}"
