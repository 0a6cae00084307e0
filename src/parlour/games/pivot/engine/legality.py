"""Which cards can be played and which abilities activated: their timing, their targets and their costs."""

from mypy_extensions import i64

from parlour.core.chance import Chance
from parlour.core.pile import AUDIENCE_BITS
from parlour.games.pivot.engine import history, piles
from parlour.games.pivot.engine.ability import Ability, Kind, Script
from parlour.games.pivot.engine.agenda import COST_CLAUSE, Manner, Play, PlayStage, Scope
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.numbering import MOST_OPTIONS, OPTION, PASS, PICK, SEAT
from parlour.games.pivot.engine.paying import (
    NOTHING,
    Purse,
    can_raise,
    is_among,
    is_in_pool,
    purse_of,
    settled,
)
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ABILITY, FEES, MOST, MUTES, TOLLS, Cards, Goods, Party, Zone
from parlour.games.pivot.engine.selectors import are_met, eligible_seats, fits, fits_card, removed_pile
from parlour.games.pivot.engine.standing import (
    ability_price,
    barrier,
    is_locked,
    is_muted,
    is_shielded,
    price,
    price_with,
    scope_of_card,
    with_toll,
    with_tolls,
    within_allowance,
)


def free_actions(position: Position, player: Player, own_turn: bool, gathering: bool = True) -> list[int]:
    """All that a player may do in their own turn (P7), or else in a window (P18). They can always pass (P25).

    Without `gathering`, it leaves out pivoting a character or a resource only for what it gives.
    """
    actions = [PASS]
    add_cards(position, player, own_turn, actions)
    box = position.box
    for thing in player.things:
        card = thing.card
        if card.only_pays and (thing.pivoted or not gathering):
            continue
        action = box.use + thing.number * box.stride
        for index, ability in enumerate(card.activated):
            if (gathering or not (card.makes_goods and ability.gives)) and can_activate(
                position, player, thing, index
            ):
                actions.append(action + index)
    add_rare_actions(position, player, actions)
    return actions


def add_rare_actions(position: Position, player: Player, actions: list[int]) -> None:
    """Every other kind of free action goes here, where `random_free_action` finds it too."""
    if position.box.pack.shares:
        add_shared(position, player, actions)
    if position.box.pile_actions:
        add_in_piles(position, player, actions)


def random_free_action(position: Position, player: Player, own_turn: bool, chance: Chance) -> int:
    """Any of `free_actions`, all equally likely. It tries cards and abilities by lot, so most need no looking at."""
    box, things = position.box, player.things
    found: list[int] = []
    add_rare_actions(position, player, found)
    if found:
        return chance.pick(free_actions(position, player, own_turn))
    in_hand: i64 = len(player.hand.entries)
    stride: i64 = box.stride
    abilities = stride * len(things)
    while not found:
        lot = chance.below(abilities + in_hand + 1)
        if lot < abilities:
            thing, index = things[lot // stride], lot % stride
            if index < len(thing.card.activated) and can_activate(position, player, thing, index):
                return box.use + thing.number * box.stride + int(index)
        elif lot < abilities + in_hand:
            add_cards(position, player, own_turn, found, lot - abilities)
        else:
            return PASS
    return found[0]


def add_shared(position: Position, player: Player, actions: list[int]) -> None:
    """Adds the abilities of others' cards that any player may use."""
    box = position.box
    for thing in [thing for other in position.players if other is not player for thing in other.things]:
        for index, ability in enumerate(thing.card.activated):
            if ability.shared and can_activate(position, player, thing, index):
                actions.append(box.use + thing.number * box.stride + index)


def add_in_piles(position: Position, player: Player, actions: list[int]) -> None:
    """Adds the abilities of the cards in a player's hand and removed pile (P55)."""
    box = position.box
    for number in sorted(set(player.hand.cards() + player.removed)):
        for ability in box.cards[number].in_piles:
            if can_activate_in_pile(position, player, box.cards[number], ability):
                actions.append(box.pile_actions[ability])


def is_in_pile(player: Player, card: Card, zone: Zone) -> bool:
    return card.number in (player.hand.cards() if zone is Zone.HAND else player.removed)


def is_used_up_in_pile(position: Position, player: Player, card: Card, ability: Ability) -> bool:
    most = min(position.box.pack.most_uses, ability.most_uses)
    return history.uses_in_a_pile(position, player.seat, card.number) >= most


def scope_in_pile(player: Player, card: Card, ability: Ability) -> Scope:
    return Scope(player.seat, CardInPlay(card, player.seat, player.seat, AWAY), ability)


def can_activate_in_pile(position: Position, player: Player, card: Card, ability: Ability) -> bool:
    if not is_in_pile(player, card, ability.zone) or is_used_up_in_pile(position, player, card, ability):
        return False
    if ability.own_turn_only and player.seat != position.on_turn:
        return False
    scope = scope_in_pile(player, card, ability)
    begins = any(
        all(effect.can_be_begun(position, player, card.number) for effect in script.effects)
        for script in ability.scripts
    )
    return begins and meets_what_it_asks(position, scope) and has_a_mode(position, scope)


def can_play_free(position: Position, player: Player, card: Card) -> bool:
    """No cost is paid, nor any allowance used up, but all else is asked as usual (P39)."""
    play = Play(player.seat, CardInPlay(card, player.seat, player.seat, AWAY), card.on_play)
    play.manner = Manner.FREE
    if barrier(position, player, card) is not None or (card.targets and not has_a_mode(position, play)):
        return False
    return are_met(position, card.on_play.conditions, play, None)


def can_play_paying(position: Position, player: Player, card: Card, discount: list[Goods]) -> bool:
    """For a card in hand that an effect has its player play."""
    scope = scope_of_card(player, card)
    for goods in discount:
        scope.note_discount(goods)
    allowed = within_allowance(position, player, card) and can_play_free(position, player, card)
    return allowed and meets_what_it_asks(position, scope) and has_a_mode(position, scope)


def add_cards(position: Position, player: Player, own_turn: bool, actions: list[int], only: int = -1) -> None:
    """Adds the cards in hand that can be played, or `only` the one in that place if it is the first copy.

    It builds a `Purse` only if one may be affordable.
    """
    box, entries = position.box, player.hand.entries
    purse: Purse | None = None
    previous = entries[only - 1] >> AUDIENCE_BITS if only > 0 else -1
    for place in range(max(only, 0), len(entries) if only < 0 else only + 1):
        card = box.cards[entries[place] >> AUDIENCE_BITS]
        if card.number == previous or not (own_turn or card.answers):
            continue
        previous = card.number
        if not within_allowance(position, player, card):
            continue
        cost = price(position, player, card)
        if cost:
            if purse is None and can_raise(player, cost, None):
                purse = purse_of(position, player, NOTHING)
            if purse is None or not purse.covers(cost):
                continue
        if card.asks_more and not meets_what_it_asks(position, scope_of_card(player, card)):
            continue
        if barrier(position, player, card) is None and card_has_targets(position, player, card):
            actions.append(box.play + card.number)


def meets_what_it_asks(position: Position, scope: Scope) -> bool:
    """Whether a card's conditions for being played hold, and its additional costs can be paid (P30)."""
    ability = scope.ability
    return (
        are_met(position, ability.conditions, scope, None)
        and has_discards(position, scope)
        and can_meet(position, scope, NOTHING, 0, 0)
    )


def price_of(position: Position, scope: Scope) -> list[Goods]:
    cost = own_price(position, scope)
    if not position.ruling & TOLLS or not with_tolls(position, scope, []):
        return cost
    return with_tolls(
        position, scope, settled(position, position.players[scope.seat], cost, reserved_by(scope))
    )


def own_price(position: Position, scope: Scope) -> list[Goods]:
    if scope.ability.kind is not Kind.ON_PLAY:
        return ability_price(position, scope.source, scope.ability)
    player, card, discount = position.players[scope.seat], scope.source.card, scope.discount()
    return price(position, player, card) if discount is None else price_with(position, player, card, discount)


def card_has_targets(position: Position, player: Player, card: Card) -> bool:
    return not card.targets or has_a_mode(position, scope_of_card(player, card))


def can_activate(position: Position, player: Player, thing: CardInPlay, index: int) -> bool:
    ability = thing.card.activated[index]
    if ability.pivots and (thing.pivoted or thing.is_waiting()):
        return False
    if is_used_up(position, thing, index):
        return False
    if position.ruling & MUTES and (
        (index >= thing.card.talent_count() and is_muted(position, thing))
        or (ability.pivots and is_locked(position, thing))
    ):
        return False
    if ability.gives:
        return True
    if ability.own_turn_only and player.seat != position.on_turn:
        return False
    if not has_counters(thing, ability):
        return False
    cost = ability_price(position, thing, ability) if position.ruling & FEES else ability.price
    if cost and not can_raise(player, cost, thing if ability.pivots else None):
        return False
    scope = Scope(player.seat, thing, ability)
    if not has_discards(position, scope) or not are_met(position, ability.conditions, scope, None):
        return False
    costly = len(cost) + len(ability.demands) > 0
    return (not costly or can_meet(position, scope, reserved_by(scope), 0, 0)) and has_a_mode(position, scope)


def is_used_up(position: Position, thing: CardInPlay, index: int) -> bool:
    ability = thing.card.activated[index]
    if ability.by_name:
        return position.players[thing.controller].uses_by_name(thing, ability) >= ability.most_uses
    if not thing.uses:
        return False
    return thing.times_used(index) >= min(position.box.pack.most_uses, ability.most_uses)


def has_counters(thing: CardInPlay, ability: Ability) -> bool:
    return thing.counters >= ability.own_counters and all(
        cost.can_pay_with(thing) for cost in ability.own_costs
    )


def has_discards(position: Position, scope: Scope) -> bool:
    """Whether the hand can meet an ability's discards. A whole hand can be discarded even when empty."""
    ability = scope.ability
    if ability.discards is not None:
        return len(discard_options(position, scope)) >= ability.discards.amount.printed()
    others = position.players[scope.seat].hand.size() - (1 if ability.kind is Kind.ON_PLAY else 0)
    return ability.random_discards == MOST or ability.random_discards <= others


def discard_options(position: Position, scope: Scope) -> list[int]:
    """An action for each card in hand that an ability's cost can take. A card cannot pay for itself."""
    discards, hand = scope.ability.discards, position.players[scope.seat].hand.cards()
    assert discards is not None and discards.cards is not None
    if scope.ability.is_from_the_hand() and scope.source.card.number in hand:
        hand.remove(scope.source.card.number)
    return piles.choices(position, hand, discards.cards.filter, scope)


def reserved_by(scope: Scope) -> list[CardInPlay]:
    """The cards that are already promised to an ability's cost. No card pays twice (P30)."""
    ability = scope.ability
    reserved = [scope.source] if ability.pivots or ability.own_costs else []
    return reserved + given_for(scope) if scope.picks else reserved


def given_for(scope: Scope) -> list[CardInPlay]:
    """The cards in play that were chosen to meet an ability's demands."""
    return [pick.thing for pick in scope.picks if pick.clause == COST_CLAUSE and pick.thing is not None]


def serves(position: Position, thing: CardInPlay, scope: Scope, met: int) -> bool:
    """Whether a card can meet the demand of a cost that follows the first `met`."""
    demand = scope.ability.demands[met]
    if position.ruling & MUTES and demand.is_a_pivot() and is_locked(position, thing):
        return False
    return demand.can_pay_with(thing) and fits(position, demand.objects().filter, thing, scope)


def can_meet(position: Position, scope: Scope, reserved: list[CardInPlay], met: int, start: int) -> bool:
    """Whether cards can be found for an ability's demands after the first `met`, and its price still be paid."""
    ability, player = scope.ability, position.players[scope.seat]
    cost = price_of(position, scope)
    if not is_in_pool(player, cost) and not purse_of(position, player, reserved).covers(cost):
        return False
    demands = ability.demands
    if met == len(demands):
        return True
    again = met + 1 < len(demands) and demands[met + 1] is demands[met]
    for place in range(start, len(player.things)):
        thing = player.things[place]
        if (
            not is_among(thing, reserved)
            and serves(position, thing, scope, met)
            and can_meet(position, scope, [*reserved, thing], met + 1, place + 1 if again else 0)
        ):
            return True
    return False


def cost_options(position: Position, play: Play) -> list[int]:
    """The cards that can meet the next demand, and leave the rest of the cost payable."""
    met, reserved = play.picked(COST_CLAUSE), reserved_by(play)
    return [
        PICK + thing.number
        for thing in position.players[play.seat].things
        if not is_among(thing, reserved)
        and serves(position, thing, play, met)
        and can_meet(position, play, [*reserved, thing], met + 1, 0)
    ]


def has_a_mode(position: Position, scope: Scope) -> bool:
    return any(has_targets(position, script, scope) for script in scope.ability.scripts)


def has_targets(position: Position, script: Script, scope: Scope) -> bool:
    """Whether a script has the legal targets that a play needs (P26)."""
    return all(cards.up_to or can_target(position, cards, scope, cards.count) for cards in script.targets)


def can_target(position: Position, cards: Cards, scope: Scope, count: int) -> bool:
    """Whether a clause has so many further targets."""
    if cards.zone is not Zone.PLAY:
        return len(target_options(position, cards, scope)) >= count
    for player in position.players:
        for thing in player.things:
            if is_a_target(position, cards, scope, thing):
                count -= 1
                if count <= 0:
                    return True
    return count <= 0


def is_a_target(position: Position, cards: Cards, scope: Scope, thing: CardInPlay) -> bool:
    return (
        fits(position, cards.filter, thing, scope)
        and not is_shielded(position, thing, scope.seat, scope.source.card)
        and not scope.has_picked(cards.clause, thing)
        and (not position.ruling & TOLLS or can_pay_to_target(position, cards, scope, thing))
    )


def can_pay_to_target(position: Position, cards: Cards, scope: Scope, thing: CardInPlay) -> bool:
    """Together with all else that the play costs (P58)."""
    if not with_toll(position, thing, scope.seat, []):
        return True
    picks = scope.picks
    scope.add_pick(cards.clause, thing)
    if isinstance(scope, Play) and not scope.has_a_price():
        able = purse_of(position, position.players[scope.seat], NOTHING).covers(
            with_tolls(position, scope, [])
        )
    else:
        able = can_meet(position, scope, reserved_by(scope), 0, 0)
    scope.picks = picks
    return able


def mode_options(position: Position, play: Play) -> list[int]:
    """The modes that have targets. A trigger with none takes the first, and does what it can.

    One that starts with a price that cannot be met is not offered while another is (P26).
    """
    scripts = play.ability.scripts
    modes = [OPTION + index for index, script in enumerate(scripts) if has_targets(position, script, play)]
    if position.box.pack.whole_choices:
        modes = [mode for mode in modes if can_start(position, scripts[mode - OPTION], play)] or modes
    return modes or [OPTION]


def can_start(position: Position, script: Script, play: Play) -> bool:
    """Whether the first thing that a script does, if it is a price for its own player, can be done in full."""
    for effect in script.effects:
        if effect.asks_a_player() or not effect.governed():
            is_price = effect.is_price() and effect.who.party is Party.YOU and not script.targets
            return not is_price or effect.can_do_in_full(position, play, position.players[play.seat])
    return True


def target_options(position: Position, cards: Cards, scope: Scope) -> list[int]:
    """The actions that name a further target for a clause."""
    options: list[int] = []
    clause = cards.clause
    if cards.zone is Zone.PLAY:
        for player in position.players:
            for thing in player.things:
                if is_a_target(position, cards, scope, thing):
                    options.append(PICK + thing.number)
    elif cards.zone is Zone.SEATS:
        for player in position.clockwise(eligible_seats(position, cards, scope)):
            if not scope.has_picked_number(clause, player.seat):
                options.append(SEAT + player.seat)
    elif cards.zone is Zone.REMOVED:
        for card in removed_pile(position, position.players[scope.seat], cards.filter, scope):
            if fits_card(cards.filter, position.box.cards[card], scope):
                options.append(position.box.choose + card)
        if cards.filter.distinct:
            options = sorted(set(options))
        for pick in scope.picks:
            if pick.clause == clause:
                options.remove(position.box.choose + pick.number)
    else:
        for index, place in enumerate(pending_places(position)):
            if can_cancel(position, cards, scope, place) and not scope.has_picked_number(clause, place):
                options.append(OPTION + index)
    return options


def pending_places(position: Position) -> list[int]:
    """Where on the agenda the plays are that wait to resolve, the latest first."""
    places: list[int] = []
    for place in range(len(position.agenda) - 1, -1, -1):
        step = position.agenda[place]
        if isinstance(step, Play) and step.stage is PlayStage.PENDING and len(places) < MOST_OPTIONS:
            places.append(place)
    return places


def can_cancel(position: Position, cards: Cards, scope: Scope, place: int) -> bool:
    play = position.agenda[place]
    assert isinstance(play, Play)
    if play.ability.kind is Kind.ON_PLAY:
        return fits(position, cards.filter, play.source, scope)
    return bool(cards.filter.types & ABILITY and eligible_seats(position, cards, scope) >> play.seat & 1)
