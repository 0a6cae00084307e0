"""Gaining symbols that pay only for certain cards (P52)."""

from typing import ClassVar, final

from parlour.core.events import Event
from parlour.games.pivot.engine import paying, zones
from parlour.games.pivot.engine.agenda import BALANCE_CLAUSE, Lasting, Manner, Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import symbols_in, total_of
from parlour.games.pivot.engine.effect import ONE, Amount
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import ANY_SYMBOL, EARMARKS, MOST, Cards, Duration, Goods, Zone
from parlour.games.pivot.engine.selectors import fits_card
from parlour.games.pivot.engine.speech import Speaker
from parlour.games.pivot.engine.standing import price, within_allowance
from parlour.games.pivot.engine.values import SYMBOL, side_of
from parlour.games.pivot.engine.verbs.goods import adds_to_a_gain
from parlour.games.pivot.engine.verbs.rules import OnPlays


@final
class Earmark(OnPlays):
    """The symbols are not in the pool. They are held by a rule, which takes them off the prices that it governs."""

    NAME: ClassVar[str] = "earmark"

    def __init__(
        self, cards: Cards | None = None, goods: list[Goods] | None = None, amount: Amount = ONE
    ) -> None:
        super().__init__(cards, amount)
        self.goods = goods or []
        self.duration = Duration.END_OF_TURN

    def bears_on(self) -> int:
        return EARMARKS

    def symbols_gained(self) -> int:
        return symbols_in(self.goods)

    def earmarks(self) -> int:
        return self.goods[0].symbol

    def gained(self, position: Position, scope: Scope) -> list[Goods]:
        return [
            Goods(self.earmarks(), min(MOST, total_of(self.goods) * self.amount.value(position, scope, None)))
        ]

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        goods = self.gained(position, play)
        if not total_of(goods):
            return 0
        rule = Lasting(play.seat, play.source, play.ability, self, None, position.turn)
        zones.add_rule(position, rule, play)
        rule.add_pick(BALANCE_CLAUSE, None, total_of(goods))
        if position.watched():
            position.tell(Event("earmark", player.seat, {"goods": paying.goods_shown(position, goods)}))
        own = play.ability.pivots and play.manner is Manner.USUAL and player.seat == play.seat
        if not adds_to_a_gain(play, goods):
            paying.note_gain(position, player.seat, goods, play.source if own else None)
        return 1

    def progress(self, rule: Lasting) -> str:
        return f" ({rule.total(BALANCE_CLAUSE)} left)"

    def usual_value(self) -> float:
        return SYMBOL * 0.7 * total_of(self.goods) * self.amount.usual() * side_of(self.who)

    def value_on_cards(self, judge: Appraiser, scope: Scope) -> float:
        """Only a card in its own hand that fits, and that they help to pay for, makes them worth anything to a bot."""
        position, me = judge.position, judge.me
        if scope.actor != me.seat or position.on_turn != me.seat or position.phase is Phase.END:
            return 0.0
        purse, best = paying.Purse(position, me, paying.NOTHING, True), 0.0
        paying.add(purse.sure, self.gained(position, scope), 1)
        for number in me.hand.cards():
            card = position.box.cards[number]
            cost = price(position, me, card)
            helps = any(goods.count > 0 and goods.symbol in (self.earmarks(), ANY_SYMBOL) for goods in cost)
            fits = fits_card(self.objects().filter, card, scope) and within_allowance(position, me, card)
            if helps and fits and purse.covers(cost):
                best = max(best, SYMBOL + judge.print_value(card) + judge.if_it_wins(me.seat, card.points))
        return best

    def words(self, say: Speaker) -> str:
        return self.gaining(say, say.goods(self.goods))

    def gaining(self, say: Speaker, goods: str) -> str:
        gain = f"gain {goods}{say.per(self.amount)}"
        return f"{gain} that pays only for {say.nouns(self.objects().filter, True, Zone.HAND, False)}"
