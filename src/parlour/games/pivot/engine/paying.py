"""Paying in talents and resources: from what is unspent, and then by pivoting characters and resources."""

from typing import Final, final

from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.box import GENERIC, Card, symbols_in, total_of
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ANY_SYMBOL, ENDLESS, GAINS, MOST, MUTES, WAITS, YIELDS, Goods
from parlour.games.pivot.engine.standing import is_locked, is_muted
from parlour.games.pivot.engine.triggers import fire
from parlour.games.pivot.engine.zones import pivot

NOTHING: Final[list[CardInPlay]] = []
OTHER_ABILITY: Final = 5  # How much a card is spared for having another use,
WANTED_SYMBOL: Final = 2  # and for each symbol of its that another card in hand needs.
EVERY_SYMBOL: Final = -1  # As a mask.


@final
class Tap:
    """A card, and the ability that it is pivoted for."""

    def __init__(self, thing: CardInPlay, ability: Ability) -> None:
        self.thing = thing
        self.ability = ability


@final
class Purse:
    """What a player could raise, without the `reserved` cards. It settles most prices without a search."""

    def __init__(
        self, position: Position, player: Player, reserved: list[CardInPlay], pivoting: bool
    ) -> None:
        self.pool = player.pool
        self.sure = player.pool.copy()  # With every card that gives just one thing.
        self.flexible: list[CardInPlay] = []
        if pivoting:
            for thing in player.things:
                if is_source(position, thing) and not is_among(thing, reserved):
                    sources = thing.card.sources
                    if len(sources) > 1:
                        self.flexible.append(thing)
                    else:
                        for goods in sources[0].gives:
                            self.sure[goods.symbol] += goods.count

    def covers(self, price: list[Goods]) -> bool:
        short = 0
        for goods in price:
            if goods.symbol == ANY_SYMBOL:
                return self.covers_generic(price)
            lacking = goods.count - self.sure[goods.symbol]
            if lacking > 0:
                if lacking > most_of(self.flexible, 1 << goods.symbol, 0):
                    return False
                short += lacking
        return short <= 1 or cover(shortfall(price, self.sure), self.flexible, 0, 0, 0, None, ENDLESS)

    def covers_generic(self, price: list[Goods]) -> bool:
        if generic_in(price) < 0:
            return self.covers(self.settled(price))
        spare = sum(self.sure) + most_of(self.flexible, EVERY_SYMBOL, 0) - total_of(price)
        if spare < 0 or not self.covers(named_part(price)):
            return False
        return cover(shortfall(price, self.sure), self.flexible, 0, 0, 0, None, spare)

    def settled(self, price: list[Goods]) -> list[Goods]:
        """Takes a discount of any symbol off a price, keeping what is unspent and then what can be raised (P37)."""
        if generic_in(price) >= 0:
            return price
        named, due = named_part(price), max(0, total_of(price))
        kept: list[Goods] = []
        for first in range(len(named)):
            kept = [Goods(goods.symbol, 0) for goods in named]
            for place, goods in enumerate(named):
                kept[place].count = min(goods.count, self.pool[goods.symbol], due - total_of(kept))
            for step in range(len(named)):
                place = (first + step) % len(named)
                while total_of(kept) < due and kept[place].count < named[place].count:
                    kept[place].count += 1
                    if not self.covers(kept):
                        kept[place].count -= 1
                        break
            if total_of(kept) == due:
                break
        for place, goods in enumerate(named):  # What is still due cannot be paid.
            kept[place].count = min(goods.count, kept[place].count + due - total_of(kept))
        return [goods for goods in kept if goods.count]


def generic_in(price: list[Goods]) -> int:
    for goods in price:
        if goods.symbol == ANY_SYMBOL:
            return goods.count
    return 0


def named_part(price: list[Goods]) -> list[Goods]:
    return [goods for goods in price if goods.symbol != ANY_SYMBOL]


def settled(
    position: Position, player: Player, price: list[Goods], reserved: list[CardInPlay]
) -> list[Goods]:
    """A price as it would be paid now."""
    return price if generic_in(price) >= 0 else Purse(position, player, reserved, True).settled(price)


def purse_of(position: Position, player: Player, reserved: list[CardInPlay]) -> Purse:
    """What a player can pay with. Where each pivot opens a window (P19), that is only what is unspent."""
    return Purse(position, player, reserved, not position.box.resource_window)


def can_raise(player: Player, price: list[Goods], spared: CardInPlay | None) -> bool:
    """A quick test that never rejects a payable price, but may accept one that cannot be paid."""
    for goods in price:
        if goods.symbol == ANY_SYMBOL:
            return True
        lacking, symbol = goods.count - player.pool[goods.symbol], 1 << goods.symbol
        for thing in player.things:
            if lacking <= 0:
                break
            if not thing.pivoted and thing.card.gives & symbol and thing is not spared:
                lacking -= thing.card.most_given
        if lacking > 0:
            return False
    return True


def is_among(thing: CardInPlay, things: list[CardInPlay]) -> bool:
    return any(other is thing for other in things)


def is_source(position: Position, thing: CardInPlay) -> bool:
    if thing.pivoted or not thing.card.gives:
        return False
    if position.ruling & MUTES and (
        is_locked(position, thing)
        or (len(thing.card.sources) > thing.card.talent_count() and is_muted(position, thing))
    ):
        return False
    if thing.uses:
        for index, ability in enumerate(thing.card.activated):
            if ability.gives and thing.times_used(index) >= position.box.pack.most_uses:
                return False
    return True


def shortfall(price: list[Goods], held: list[int]) -> list[int]:
    need = [0] * len(held)
    for goods in price:
        if goods.symbol != ANY_SYMBOL:
            need[goods.symbol] = goods.count - held[goods.symbol]
    return need


def most_of(sources: list[CardInPlay], symbols: int, used: int) -> int:
    """An upper bound on what the unused sources could give of these symbols."""
    total = 0
    for place, thing in enumerate(sources):
        if thing.card.gives & symbols and not (used and used >> place & 1):
            total += thing.card.most_given
    return total


def is_out_of_reach(need: list[int], sources: list[CardInPlay], used: int) -> bool:
    total = symbols = 0
    for symbol, count in enumerate(need):
        if count > 0:
            total += count
            symbols |= 1 << symbol
    return total > most_of(sources, symbols, used)


def cover(
    need: list[int],
    sources: list[CardInPlay],
    used: int,
    symbol: int,
    start: int,
    taps: list[Tap] | None,
    spare: int,
) -> bool:
    """Searches for pivots that meet a need, a symbol at a time, trying earlier sources first.

    Together they may give only `spare` fewer than the most that they could, as the rest is wanted too.
    """
    while symbol < len(need) and need[symbol] <= 0:
        symbol += 1
        start = 0
    if symbol == len(need):
        return True
    if start == 0 and is_out_of_reach(need, sources, used):
        return False
    tried: Card | None = None
    for place in range(start, len(sources)):
        card = sources[place].card
        if card is tried or not card.gives >> symbol & 1 or used >> place & 1:
            continue
        tried = card
        for ability in card.sources:
            left = spare - card.most_given + total_of(ability.gives)
            if left >= 0 and gives_symbol(ability, symbol):
                add(need, ability.gives, -1)
                found = cover(need, sources, used | 1 << place, symbol, place + 1, taps, left)
                add(need, ability.gives, 1)
                if found:
                    if taps is not None:
                        taps.append(Tap(sources[place], ability))
                    return True
    return False


def gives_symbol(ability: Ability, symbol: int) -> bool:
    return any(goods.symbol == symbol for goods in ability.gives)


def add(counts: list[int], goods: list[Goods], times: int) -> None:
    for each in goods:
        counts[each.symbol] += each.count * times


def reluctance(thing: CardInPlay, wanted: int) -> int:
    card = thing.card
    total = len(card.sources) + OTHER_ABILITY * (len(card.activated) - len(card.sources))
    symbols = card.gives & wanted
    while symbols:
        total += WANTED_SYMBOL
        symbols &= symbols - 1
    return total


def plan(
    position: Position, player: Player, price: list[Goods], reserved: list[CardInPlay], playing: int
) -> list[Tap]:
    """What to pivot for a price that can be paid, sparing what the rest of the hand is likeliest to need."""
    taps: list[Tap] = []
    price = settled(position, player, price, reserved)
    if is_in_pool(player, price):
        return taps
    wanted, generic = wanted_by_hand(position, player, playing), generic_in(price)
    sources: list[CardInPlay] = []
    reluctances: list[int] = []
    needed = EVERY_SYMBOL if generic else symbols_in(price)
    for thing in player.things:
        if thing.card.gives & needed and is_source(position, thing) and not is_among(thing, reserved):
            place, spared = len(sources), reluctance(thing, wanted)
            while place > 0 and reluctances[place - 1] > spared:
                place -= 1
            sources.insert(place, thing)
            reluctances.insert(place, spared)
    need = shortfall(price, player.pool)
    if generic:
        lacking = total_of(price) - sum(player.pool)
        cover(need, sources, 0, 0, 0, taps, most_of(sources, EVERY_SYMBOL, 0) - lacking)
        return topped_up(taps, sources, lacking)
    cover(need, sources, 0, 0, 0, taps, ENDLESS)
    return without_spares(taps, need) if any(tap.thing.card.most_given > 1 for tap in taps) else taps


def wanted_by_hand(position: Position, player: Player, playing: int) -> int:
    wanted = 0
    for place in range(player.hand.size()):
        if player.hand.card_at(place) != playing:
            wanted |= position.box.cards[player.hand.card_at(place)].needs
    return wanted


def topped_up(taps: list[Tap], sources: list[CardInPlay], lacking: int) -> list[Tap]:
    """Adds further pivots, each for the most that it gives, until they all come to so many symbols."""
    used = [tap.thing for tap in taps]
    for tap in taps:
        lacking -= total_of(tap.ability.gives)
    for thing in sources:
        if lacking > 0 and not is_among(thing, used):
            card = thing.card
            taps.append(
                Tap(thing, next(each for each in card.sources if total_of(each.gives) == card.most_given))
            )
            lacking -= card.most_given
    return taps


def without_spares(taps: list[Tap], need: list[int]) -> list[Tap]:
    """Drops any pivot that a later one, which gives several symbols, has made needless."""
    for tap in taps:
        add(need, tap.ability.gives, -1)
    kept: list[Tap] = []
    for tap in taps:
        add(need, tap.ability.gives, 1)
        if any(need[goods.symbol] > 0 for goods in tap.ability.gives):
            add(need, tap.ability.gives, -1)
            kept.append(tap)
    return kept


def is_in_pool(player: Player, price: list[Goods]) -> bool:
    for goods in price:
        if goods.symbol == ANY_SYMBOL:
            if sum(player.pool) < total_of(price):
                return False
        elif player.pool[goods.symbol] < goods.count:
            return False
    return True


def gain(player: Player, goods: list[Goods], times: int) -> None:
    add(player.pool, goods, times)
    spill(player)


def tap_source(position: Position, thing: CardInPlay, ability: Ability) -> None:
    thing.note_use(index_of(thing, ability))
    pivot(position, thing)
    add(position.players[thing.controller].pool, ability.gives, 1)
    note_gain(position, thing.controller, ability.gives, thing)


def note_gain(position: Position, seat: int, goods: list[Goods], pivoted: CardInPlay | None) -> None:
    if position.listening & (GAINS | YIELDS) or position.ruling & WAITS:
        fire(position, GAINS, seat, None, symbols_in(goods))
        if pivoted is not None:
            fire(position, YIELDS, seat, pivoted, symbols_in(goods))


def spill(player: Player) -> None:
    """Caps each unspent symbol at `MOST` (P29)."""
    for symbol, count in enumerate(player.pool):
        if count > MOST:
            player.pool[symbol] = MOST


def index_of(thing: CardInPlay, ability: Ability) -> int:
    index = 0
    while thing.card.activated[index] is not ability:
        index += 1
    return index


def pay(
    position: Position, player: Player, price: list[Goods], reserved: list[CardInPlay], playing: int = -1
) -> None:
    if not price:
        return
    price, pool = settled(position, player, price, reserved), player.pool
    for tap in plan(position, player, price, reserved, playing):
        tap_source(position, tap.thing, tap.ability)
    generic = 0
    for goods in price:
        if goods.symbol == ANY_SYMBOL:
            generic = goods.count
        else:  # A price can rise as cards are discarded for it, by when it is too late to refuse.
            pool[goods.symbol] = max(0, pool[goods.symbol] - goods.count)
    if generic:
        wanted = wanted_by_hand(position, player, playing)
        for needed in (0, 1):  # What the rest of the hand needs goes last.
            for symbol in range(len(pool)):
                taken = min(generic, pool[symbol]) if wanted >> symbol & 1 == needed else 0
                pool[symbol] -= taken
                generic -= taken
    spill(player)


def goods_shown(position: Position, goods: list[Goods], times: int = 1) -> dict[str, int]:
    names = position.box.pack.symbols
    return {
        GENERIC if each.symbol == ANY_SYMBOL else names[each.symbol]: each.count * times for each in goods
    }
