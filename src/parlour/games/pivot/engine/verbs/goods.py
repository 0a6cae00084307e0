"""Gaining and paying talents and resources."""

from typing import ClassVar, final

from parlour.core.events import Event
from parlour.games.pivot.engine import paying
from parlour.games.pivot.engine.agenda import Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import total_of
from parlour.games.pivot.engine.effect import ONE, Amount
from parlour.games.pivot.engine.paying import NOTHING, goods_shown, purse_of
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import Goods
from parlour.games.pivot.engine.speech import Speaker
from parlour.games.pivot.engine.values import SYMBOL, side_of
from parlour.games.pivot.engine.verbs.base import Deed


class Trade(Deed):
    """It comes to its `goods` as many times as its amount."""

    def __init__(self, goods: list[Goods] | None = None, amount: Amount = ONE) -> None:
        super().__init__(None, amount)
        self.goods = goods or []

    def usual_worth(self) -> float:
        return SYMBOL * total_of(self.goods) * self.amount.usual() * side_of(self.who)

    def words(self, say: Speaker) -> str:
        return f"{self.NAME} {say.goods(self.goods)}{say.per(self.amount)}"


@final
class Gain(Trade):
    NAME: ClassVar[str] = "gain"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        times = self.amount.value(position, play, None)
        paying.gain(player, self.goods, times)
        if times and position.watched():
            position.tell(Event("gain", player.seat, {"goods": goods_shown(position, self.goods, times)}))
        return times

    def usual_value(self) -> float:
        return self.usual_worth()

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        times = self.amount.value(judge.position, scope, None)
        return judge.goods_value(player, self.goods, times) * judge.stake(player.seat)


@final
class Pay(Trade):
    """A price is paid in full or not at all."""

    NAME: ClassVar[str] = "pay"

    def owed(self, position: Position, play: Play) -> list[Goods]:
        times = self.amount.value(position, play, None)
        return [Goods(goods.symbol, goods.count * times) for goods in self.goods]

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        price = self.owed(position, play)
        if not purse_of(position, player, NOTHING).covers(price):
            return 0
        paying.pay(position, player, price, NOTHING)
        if position.watched():
            position.tell(Event("pay", player.seat, {"goods": goods_shown(position, price)}))
        return 1

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        return purse_of(position, player, NOTHING).covers(self.owed(position, play))

    def is_price(self) -> bool:
        return True

    def usual_value(self) -> float:
        return -self.usual_worth()

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        return -SYMBOL / 2 * total_of(self.goods) * judge.stake(player.seat)
