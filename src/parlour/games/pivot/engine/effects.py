"""What each effect does. An effect does as much as it can, and skips a target that is gone (P26)."""

from parlour.core.events import EVERYONE, NOBODY, Event
from parlour.games.pivot.engine import hidden, piles, zones
from parlour.games.pivot.engine.agenda import Play, PlayStage, Window
from parlour.games.pivot.engine.paying import NOTHING, gain, pay, purse_of
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import LEAVES, MOST, Cards, Effect, Goods, How, Verb, Zone
from parlour.games.pivot.engine.selectors import all_hold, amount, multiple, referred
from parlour.games.pivot.engine.standing import is_shielded
from parlour.games.pivot.engine.victory import call_off, draw
from parlour.games.pivot.engine.zones import facts_of


def carry_out(position: Position, play: Play, effect: Effect, player: Player) -> bool:
    """One player's part in an effect that needs no choice. Returns whether it did anything."""
    verb, cards = effect.verb, effect.cards
    if verb is Verb.DRAW:
        return draw(position, player, amount(position, effect, play, None)) > 0
    if verb is Verb.GAIN:
        return gain_goods(position, player, effect.goods, multiple(position, effect, play, None))
    if verb is Verb.PAY:
        return pay_goods(position, player, owed(position, play, effect))
    if verb is Verb.DISCARD_AT_RANDOM:
        return piles.discard_at_random(position, player, amount(position, effect, play, None))
    if verb is Verb.MILL:
        return piles.mill(position, player, amount(position, effect, play, None))
    if verb is Verb.SHUFFLE:
        hidden.shuffle_library(position, player)
        if position.watched():
            position.tell(Event("shuffle", player.seat, {}))
        return True
    if verb is Verb.REVEAL_HAND:
        return piles.show_hand(position, player, player, EVERYONE)
    if cards is None:
        return piles.look(position, play, effect, player)
    if verb is Verb.CANCEL:
        return cancel(position, play, cards)
    if verb is Verb.FETCH:
        return piles.fetch_from_pile(position, play, effect, cards, player)
    if effect.lasts and cards.how is How.EACH and verb is not Verb.CONTROL:
        zones.add_rule(position, play, effect, None)
        return True
    things = referred(position, cards, play, None)
    if cards.how is How.EACH and cards.recalled:
        for thing in things:
            play.add_pick(cards.clause, thing)
    elif cards.how is How.TARGET:
        things = [thing for thing in things if not is_shielded(position, thing, play.seat)]
    if verb is Verb.MOVE and len(things) == 1 and not things[0].in_play():
        return move_from_elsewhere(position, play, things[0], cards, effect.to)
    return act_on(position, play, effect, things)


def act_on(position: Position, play: Play, effect: Effect, candidates: list[CardInPlay]) -> bool:
    things = [thing for thing in candidates if thing.in_play() and all_hold(position, effect, play, thing)]
    if effect.verb is Verb.MOVE:
        zones.leave(position, things, effect.to)
        return len(things) > 0
    done = False
    for thing in things:
        if thing.in_play():  # Taking one environment can displace another (P16).
            done = change(position, play, effect, thing) or done
    return done


def change(position: Position, play: Play, effect: Effect, thing: CardInPlay) -> bool:
    verb = effect.verb
    if effect.lasts:
        zones.add_rule(position, play, effect, thing)
        return True
    if verb is Verb.PIVOT or verb is Verb.UNPIVOT:
        turned = zones.pivot(position, thing) if verb is Verb.PIVOT else zones.unpivot(position, thing)
        if turned and position.watched():
            position.tell(Event(verb.value, thing.controller, facts_of(thing)))
        return turned
    before, count = thing.counters, amount(position, effect, play, thing)
    thing.counters = min(MOST, before + count) if verb is Verb.ADD_COUNTERS else max(0, before - count)
    if thing.counters == before:
        return False
    position.stale = True
    if position.watched():
        position.tell(
            Event("counters", thing.controller, {**facts_of(thing), "change": thing.counters - before})
        )
    return True


def move_from_elsewhere(position: Position, play: Play, thing: CardInPlay, cards: Cards, to: Zone) -> bool:
    """Moves a card that is not in play: a resolving clash card, or a trigger's own removed card."""
    owner, card, trigger = position.players[thing.owner], thing.card.number, play.ability.trigger
    follows = trigger is not None and trigger.event == LEAVES and cards.how in (How.THIS, How.CAUSE)
    if to is Zone.REMOVED or not position.is_in(owner.seat):
        return False
    if cards.how is How.THIS and play.holding:
        play.holding = False
    elif follows and thing.removed and card in owner.removed:
        owner.removed.remove(card)
    else:
        return False
    if position.watched():
        position.tell(Event("leave", owner.seat, {**facts_of(thing), "to": to.value}))
    zones.put_away(position, owner, card, to)
    return True


def goods_shown(position: Position, goods: list[Goods], times: int = 1) -> dict[str, int]:
    return {position.box.pack.symbols[each.symbol]: each.count * times for each in goods}


def gain_goods(position: Position, player: Player, goods: list[Goods], times: int) -> bool:
    gain(player, goods, times)
    if times and position.watched():
        position.tell(Event("gain", player.seat, {"goods": goods_shown(position, goods, times)}))
    return times > 0


def owed(position: Position, play: Play, effect: Effect) -> list[Goods]:
    times = multiple(position, effect, play, None)
    return [Goods(goods.symbol, goods.count * times) for goods in effect.goods]


def pay_goods(position: Position, player: Player, price: list[Goods]) -> bool:
    """Pays a price in full or not at all, and returns whether it was paid."""
    if not purse_of(position, player, NOTHING).covers(price):
        return False
    pay(position, player, price, NOTHING)
    if position.watched():
        position.tell(Event("pay", player.seat, {"goods": goods_shown(position, price)}))
    return True


def cancel(position: Position, play: Play, cards: Cards) -> bool:
    done = False
    for pick in play.picks:
        if pick.clause != cards.clause:
            continue
        target, window = position.agenda[pick.number], position.agenda[pick.number + 1]
        if isinstance(target, Play) and target.stage is PlayStage.PENDING:
            if position.watched():
                position.tell(Event("cancel", target.seat, facts_of(target.source)))
            call_off(position, target)
            if isinstance(window, Window):
                window.waiting = NOBODY
            done = True
    return done
