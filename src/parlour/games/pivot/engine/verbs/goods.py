"""Gaining, paying and losing talents and resources."""

from typing import ClassVar, final

from parlour.core.events import Event
from parlour.games.pivot.engine import paying
from parlour.games.pivot.engine.agenda import Manner, Play, Scope
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import symbols_in, total_of
from parlour.games.pivot.engine.effect import ONE, Amount, Number
from parlour.games.pivot.engine.numbering import MOST_OPTIONS, OPTION
from parlour.games.pivot.engine.paying import NOTHING, goods_shown, purse_of
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ANY_SYMBOL, GAINS, YOU, Goods, Who
from parlour.games.pivot.engine.selectors import seats
from parlour.games.pivot.engine.speech import ANY_SYMBOL_IN_WORDS, Speaker
from parlour.games.pivot.engine.values import SYMBOL, THING, side_of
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


def adds_to_a_gain(play: Play, goods: list[Goods]) -> bool:
    """What a trigger adds to a gain of the same symbol sets off nothing further (P51)."""
    trigger = play.ability.trigger
    return trigger is not None and trigger.event == GAINS and symbols_in(goods) >> trigger.symbol & 1 != 0


@final
class Gain(Trade):
    NAME: ClassVar[str] = "gain"

    def symbols_gained(self) -> int:
        return symbols_in(self.goods)

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        times = self.amount.value(position, play, None)
        paying.gain(player, self.goods, times)
        if times and position.watched():
            position.tell(Event("gain", player.seat, {"goods": goods_shown(position, self.goods, times)}))
        if times and total_of(self.goods) and not adds_to_a_gain(play, self.goods):
            own = play.ability.pivots and play.manner is Manner.USUAL and player.seat == play.seat
            paying.note_gain(position, player.seat, self.goods, play.source if own else None)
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


class SettleX(Deed):
    """A player picks a number, and it comes to that (P46)."""

    def asks_a_player(self) -> bool:
        return True

    def begin_choosing(self, position: Position, play: Play, player: Player) -> int:
        return 1

    def value_of_x(self, judge: Appraiser, play: Play, count: int) -> float:
        picks, effects = play.picks, play.script.effects
        play.note_result(self, judge.seat, count)
        value = judge.run_value(effects, play, effects.index(self) + 1, len(effects))
        play.picks = picks
        return value


@final
class ChooseX(SettleX):
    """X is from 0 to its amount."""

    NAME: ClassVar[str] = "choose X"

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        most = max(0, min(MOST_OPTIONS - 1, self.amount.value(position, play, None)))
        return [OPTION + count for count in range(most + 1)]

    def labels(self, position: Position, play: Play, player: Player) -> list[str]:
        return [f"X is {action - OPTION}" for action in self.candidates(position, play, player)]

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        return action - OPTION

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose a number that {card} allows.", "P46"

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        return self.value_of_x(judge, play, action - OPTION)

    def words(self, say: Speaker) -> str:
        if isinstance(self.amount, Number):
            return f"choose X up to {self.amount.count}"
        return f"choose X up to the number of {say.in_the_plural(self.amount)}"


@final
class PayX(SettleX):
    """A player pays as many of a symbol as they like, and it comes to that many (P46)."""

    NAME: ClassVar[str] = "pay X"

    def __init__(self, symbol: int = ANY_SYMBOL) -> None:
        super().__init__()
        self.symbol = symbol

    def most(self, position: Position, player: Player) -> int:
        purse, count = purse_of(position, player, NOTHING), 0
        while count + 1 < MOST_OPTIONS and purse.covers([Goods(self.symbol, count + 1)]):
            count += 1
        return count

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return [OPTION + count for count in range(self.most(position, player) + 1)]

    def labels(self, position: Position, play: Play, player: Player) -> list[str]:
        name = [*position.box.pack.symbols, ANY_SYMBOL_IN_WORDS][self.symbol]
        return [f"Pay {count} {name}" for count in range(self.most(position, player) + 1)]

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        price = [Goods(self.symbol, action - OPTION)]
        paying.pay(position, player, price, NOTHING)
        if position.watched():
            position.tell(Event("pay", player.seat, {"goods": goods_shown(position, price)}))
        return action - OPTION

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose an amount for {card} that you can pay.", "P46"

    def usual_value(self) -> float:
        return -SYMBOL

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        """What follows is valued as if something were paid, which is made up for where nothing can be."""
        return (-SYMBOL if self.most(judge.position, player) else -2 * THING) * judge.stake(player.seat)

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        return self.value_of_x(judge, play, action - OPTION) - SYMBOL / 2 * (action - OPTION)

    def words(self, say: Speaker) -> str:
        return f"pay X {say.symbols[self.symbol]}"


def take_unspent(position: Position, player: Player, goods: list[Goods], times: int) -> list[Goods]:
    """Only what is unspent can be lost. No card is pivoted for it (P47)."""
    lost = [Goods(each.symbol, min(player.pool[each.symbol], each.count * times)) for each in goods]
    lost = [each for each in lost if each.count]
    paying.add(player.pool, lost, -1)
    if lost and position.watched():
        position.tell(Event("lose_goods", player.seat, {"goods": goods_shown(position, lost)}))
    return lost


def unspent(player: Player, goods: list[Goods]) -> int:
    return sum([min(player.pool[each.symbol], each.count) for each in goods])


@final
class Lose(Trade):
    NAME: ClassVar[str] = "lose"

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        return total_of(take_unspent(position, player, self.goods, self.amount.value(position, play, None)))

    def can_do_in_full(self, position: Position, play: Play, player: Player) -> bool:
        times = self.amount.value(position, play, None)
        return all(player.pool[each.symbol] >= each.count * times for each in self.goods)

    def is_price(self) -> bool:
        return True

    def usual_value(self) -> float:
        return -self.usual_worth() / 4

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        return -SYMBOL * unspent(player, self.goods) * judge.stake(player.seat)


@final
class Steal(Deed):
    """A player gains what `whose` players lose."""

    NAME: ClassVar[str] = "steal"

    def __init__(self, goods: list[Goods] | None = None, whose: Who = YOU) -> None:
        super().__init__()
        self.goods = goods or []
        self.whose = whose

    def carry_out(self, position: Position, play: Play, player: Player) -> int:
        total = 0
        for victim in position.clockwise(seats(position, self.whose, play) & ~player.bit):
            taken = take_unspent(position, victim, self.goods, 1)
            if taken:
                paying.gain(player, taken, 1)
                if position.watched():
                    position.tell(Event("gain", player.seat, {"goods": goods_shown(position, taken)}))
                paying.note_gain(position, player.seat, taken, None)
                total += total_of(taken)
        return total

    def usual_value(self) -> float:
        return SYMBOL / 4 * total_of(self.goods) * side_of(self.who)

    def value_for(self, judge: Appraiser, scope: Scope, player: Player) -> float:
        victims = judge.position.clockwise(seats(judge.position, self.whose, scope) & ~player.bit)
        return SYMBOL * sum([unspent(each, self.goods) for each in victims]) * judge.stake(player.seat)

    def words(self, say: Speaker) -> str:
        return f"steal {say.goods(self.goods)} from {say.player(self.whose)}"
