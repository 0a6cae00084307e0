"""Paying in talents and resources: from what is unspent, and then by pivoting characters and resources."""

from typing import Final, final

from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.box import symbols_in
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import MOST, Goods
from parlour.games.pivot.engine.zones import pivot

NOTHING: Final[list[CardInPlay]] = []
OTHER_ABILITY: Final = 5  # How much a card is spared for having another use,
WANTED_SYMBOL: Final = 2  # and for each symbol of its that another card in hand needs.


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
            lacking = goods.count - self.sure[goods.symbol]
            if lacking > 0:
                if lacking > most_of(self.flexible, 1 << goods.symbol, 0):
                    return False
                short += lacking
        return short <= 1 or cover(shortfall(price, self.sure), self.flexible, 0, 0, 0, None)


def purse_of(position: Position, player: Player, reserved: list[CardInPlay]) -> Purse:
    """What a player can pay with. Where each pivot opens a window (P19), that is only what is unspent."""
    return Purse(position, player, reserved, not position.box.resource_window)


def can_raise(player: Player, price: list[Goods], spared: CardInPlay | None) -> bool:
    """A quick test that never rejects a payable price, but may accept one that cannot be paid."""
    for goods in price:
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
    if thing.uses:
        for index, ability in enumerate(thing.card.activated):
            if ability.gives and thing.times_used(index) >= position.box.pack.most_uses:
                return False
    return True


def shortfall(price: list[Goods], held: list[int]) -> list[int]:
    need = [0] * len(held)
    for goods in price:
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
    need: list[int], sources: list[CardInPlay], used: int, symbol: int, start: int, taps: list[Tap] | None
) -> bool:
    """Searches for pivots that meet a need, a symbol at a time, trying earlier sources first."""
    while symbol < len(need) and need[symbol] <= 0:
        symbol += 1
        start = 0
    if symbol == len(need):
        return True
    if start == 0 and is_out_of_reach(need, sources, used):
        return False
    tried = -1
    for place in range(start, len(sources)):
        card = sources[place].card
        if card.number == tried or not card.gives >> symbol & 1 or used >> place & 1:
            continue
        tried = card.number
        for ability in card.sources:
            if gives_symbol(ability, symbol):
                add(need, ability.gives, -1)
                found = cover(need, sources, used | 1 << place, symbol, place + 1, taps)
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
    if is_in_pool(player, price):
        return taps
    wanted = 0
    for place in range(player.hand.size()):
        if player.hand.card_at(place) != playing:
            wanted |= position.box.cards[player.hand.card_at(place)].needs
    sources: list[CardInPlay] = []
    reluctances: list[int] = []
    needed = symbols_in(price)
    for thing in player.things:
        if thing.card.gives & needed and is_source(position, thing) and not is_among(thing, reserved):
            place, spared = len(sources), reluctance(thing, wanted)
            while place > 0 and reluctances[place - 1] > spared:
                place -= 1
            sources.insert(place, thing)
            reluctances.insert(place, spared)
    need = shortfall(price, player.pool)
    cover(need, sources, 0, 0, 0, taps)
    return without_spares(taps, need) if any(tap.thing.card.most_given > 1 for tap in taps) else taps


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
    return all(player.pool[goods.symbol] >= goods.count for goods in price)


def gain(player: Player, goods: list[Goods], times: int) -> None:
    add(player.pool, goods, times)
    spill(player)


def tap_source(position: Position, thing: CardInPlay, ability: Ability) -> None:
    thing.note_use(index_of(thing, ability))
    pivot(position, thing)
    add(position.players[thing.controller].pool, ability.gives, 1)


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
    if price:
        for tap in plan(position, player, price, reserved, playing):
            tap_source(position, tap.thing, tap.ability)
        gain(player, price, -1)
        for (
            goods
        ) in price:  # A price can rise as cards are discarded for it, by when it is too late to refuse.
            player.pool[goods.symbol] = max(0, player.pool[goods.symbol])


def goods_shown(position: Position, goods: list[Goods], times: int = 1) -> dict[str, int]:
    return {position.box.pack.symbols[each.symbol]: each.count * times for each in goods}
