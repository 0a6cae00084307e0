"""What an effect would be worth to one seat as the table stands, in victory points. No card is known by name."""

from typing import Final, final

from parlour.games.pivot.engine import paying
from parlour.games.pivot.engine.agenda import Play, PlayStage, Scope
from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.legality import can_cancel, pending_places
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import (
    CLASH,
    ENTERS,
    ENVIRONMENT,
    LEAVES,
    PLAYED,
    Ability,
    Cards,
    Duration,
    Effect,
    Goods,
    How,
    Measure,
    Party,
    Script,
    Verb,
    Zone,
)
from parlour.games.pivot.engine.selectors import (
    all_hold,
    amount,
    fits,
    fits_card,
    governs,
    multiple,
    referred,
    seats,
    worth,
)
from parlour.games.pivot.engine.standing import is_shielded, price, scope_of_card, within_allowance
from parlour.games.pivot.engine.values import (
    CARD,
    GLIMPSE,
    SYMBOL,
    ability_value,
    effect_value,
    is_about_itself,
)
from parlour.games.pivot.engine.zones import environment

VICTORY: Final = 20.0
POINTS_A_TURN: Final = 3.0
TURNS_TO_SPARE: Final = 3  # Drawing is shunned once the library would last for fewer.
RIVAL_BEHIND: Final = -0.4  # The stake in an opponent who is not the leading one.


@final
class Appraiser:
    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.me = position.players[seat]
        self.goal = position.box.quotas.points
        self.lead = 0  # The most points that an opponent has.
        for player in position.players:
            if player is not self.me and player.points > self.lead:
                self.lead = player.points
        self.turns_left = max(0.3, (self.goal - max(self.lead, self.me.points)) / POINTS_A_TURN)

    def stake(self, seat: int) -> float:
        """What a point for some seat is worth to this one."""
        if seat == self.seat:
            return 1.0
        return -1.0 if self.position.players[seat].points >= self.lead else RIVAL_BEHIND

    def if_it_wins(self, seat: int, points: int) -> float:
        wins = self.position.players[seat].points + points >= self.goal
        return max(VICTORY, float(self.goal)) * self.stake(seat) if wins else 0.0

    # Cards.

    def print_value(self, card: Card) -> float:
        """What a card that is out of play would be worth to whoever played it, its cost apart."""
        return card.points + card.promise * self.turns_left + card.impact

    def held_value(self, card: Card) -> float:
        return max(0.1, self.print_value(card) - card.total_cost * SYMBOL / 2)

    def thing_value(self, thing: CardInPlay) -> float:
        """What it is worth to this seat that a card is in play, with the points that it gives other cards."""
        position = self.position
        value = (worth(position, thing) + thing.card.promise * self.turns_left) * self.stake(thing.controller)
        if thing.card.standing:
            for rule in position.lasting:
                if rule.source is thing and rule.thing is None and rule.effect.verb is Verb.WORTH:
                    for player in position.players:
                        for other in player.things:
                            if other is not thing and governs(position, rule, other):
                                value += amount(position, rule.effect, rule, other) * self.stake(player.seat)
        return value

    def card_value(self, player: Player, card: Card) -> float:
        """What it is worth to this seat that a player plays a card now."""
        if not card.has_text:
            return self.arrival_value(player, card)
        scope = scope_of_card(player, card)
        value = self.best_mode(card.on_play, scope)
        for ability in card.triggered:
            if is_about_itself(ability, PLAYED | ENTERS):
                value += max(0.0, self.best_mode(ability, scope))
        if card.stays:
            value += self.arrival_value(player, card)
            for ability in card.standing:
                for effect in ability.scripts[0].effects:
                    if effect.verb is Verb.WORTH and effect.cards is not None:
                        value += self.on_cards(effect, effect.cards, scope)
        return value

    def arrival_value(self, player: Player, card: Card) -> float:
        turns = min(1.0, self.turns_left) if card.type == CLASH else self.turns_left
        value = (card.points + card.promise * turns) * self.stake(player.seat)
        old = environment(self.position, player.seat) if card.type == ENVIRONMENT else None
        if old is not None:
            value -= self.thing_value(old)
        return value + self.if_it_wins(player.seat, card.points)

    # Scripts.

    def best_mode(self, ability: Ability, scope: Scope) -> float:
        best = -VICTORY
        for script in ability.scripts:
            best = max(best, self.run_value(script, scope, 0, len(script.effects)))
        return best

    def run_value(self, script: Script, scope: Scope, at: int, end: int) -> float:
        """The effects from `at` up to `end`. What is only offered is taken to be declined where it does harm."""
        value = 0.0
        while at < end:
            effect = script.effects[at]
            at += 1
            if effect.verb is Verb.MAY:
                offered = self.run_value(script, scope, at, at + effect.span)
                value += offered if asks_next(script, at + effect.span) else max(0.0, offered)
                at += effect.span
            elif effect.verb is Verb.IF:
                if not asks_if_done(effect) and not all_hold(self.position, effect, scope, None):
                    at += effect.span
            elif effect.verb is Verb.ELSE:
                at += effect.span
            else:
                value += self.effect_value(effect, scope)
        return value

    def effect_value(self, effect: Effect, scope: Scope) -> float:
        cards, position = effect.cards, self.position
        if cards is not None and cards.zone is Zone.PENDING:
            return self.cancel_value(cards, scope)
        if cards is not None and cards.zone is Zone.PLAY and effect.who.party is Party.YOU:
            return self.on_cards(effect, cards, scope)
        among = seats(position, effect.who, scope)
        one = effect.who.party is Party.TARGET
        value = -VICTORY if one else 0.0
        for player in position.players:
            if among & player.bit:
                scope.actor = player.seat
                part = self.player_value(effect, scope, player)
                value = max(value, part) if one else value + part
        scope.actor = scope.seat
        return value

    def player_value(self, effect: Effect, scope: Scope, player: Player) -> float:
        """One player's part in an effect."""
        verb, cards, position = effect.verb, effect.cards, self.position
        stake = self.stake(player.seat)
        if cards is not None and cards.zone is Zone.PLAY:
            value = self.on_cards(effect, cards, scope)
            return value / 2 if cards.how is How.CHOSEN and player is not self.me else value
        if verb is Verb.GAIN:
            return self.goods_value(player, effect.goods, multiple(position, effect, scope, None)) * stake
        if verb is Verb.PAY:
            return -SYMBOL / 2 * total_of(effect.goods) * stake
        count = amount(position, effect, scope, None)
        if verb is Verb.DRAW or verb is Verb.MILL:
            left, draws = player.library.size() - count, position.box.quotas.draws
            if left < TURNS_TO_SPARE * draws:
                return (-VICTORY if left < draws else -CARD) * stake
            return (CARD if verb is Verb.DRAW else -GLIMPSE) * count * stake
        if verb is Verb.DISCARD or verb is Verb.DISCARD_AT_RANDOM:
            return -CARD * min(count, player.hand.size()) * stake * (0.8 if verb is Verb.DISCARD else 1.1)
        if verb is Verb.FETCH and cards is not None:
            return self.fetch_value(effect, cards, player) * stake
        return effect_value(effect)

    def fetch_value(self, effect: Effect, cards: Cards, player: Player) -> float:
        pile = player.removed
        if cards.zone is not Zone.REMOVED:
            pile = (player.hand if cards.zone is Zone.HAND else player.library).cards()
        best, found = 0.0, 0
        for number in pile:
            card = self.position.box.cards[number]
            if fits_card(cards.filter, card):
                best = max(best, self.print_value(card) if effect.to is Zone.PLAY else self.held_value(card))
                found += 1
        return best * min(found, cards.count) * (0.5 if cards.zone is Zone.HAND else 0.9)

    def goods_value(self, player: Player, goods: list[Goods], times: int) -> float:
        """What gained symbols are worth. They vanish with the turn, so only what they can buy now counts."""
        position = self.position
        if player.seat != position.on_turn or position.phase is Phase.END:
            return 0.0
        purse = paying.Purse(position, player, paying.NOTHING, True)
        best = 0.0
        for place in range(player.hand.size()):
            card = position.box.cards[player.hand.card_at(place)]
            cost = price(position, player, card)
            if within_allowance(position, player, card) and not purse.covers(cost):
                paying.add(purse.sure, goods, times)
                if purse.covers(cost):
                    best = max(best, self.print_value(card) / 2 + self.if_it_wins(player.seat, card.points))
                paying.add(purse.sure, goods, -times)
        return best + 0.01 * total_of(goods) * times

    def cancel_value(self, cards: Cards, scope: Scope) -> float:
        best = -VICTORY
        for place in pending_places(self.position):
            play = self.position.agenda[place]
            if isinstance(play, Play) and can_cancel(self.position, cards, scope, place):
                best = max(best, -self.pending_value(play))
        return best

    def pending_value(self, play: Play) -> float:
        """What a waiting play is worth, by its printed card, so that two cancels never depend on each other."""
        card = play.source.card
        if play.stage is not PlayStage.PENDING:
            return 0.0
        if not play.holding:
            return ability_value(play.ability) * self.stake(play.seat)
        return self.print_value(card) * self.stake(play.seat) + self.if_it_wins(play.seat, card.points)

    # Cards in play.

    def on_cards(self, effect: Effect, cards: Cards, scope: Scope) -> float:
        position = self.position
        if effect.verb is Verb.COST or effect.verb is Verb.BAR or effect.verb is Verb.EXTRA_PLAY:
            return effect_value(effect) if position.on_turn == self.seat or effect.verb is Verb.BAR else 0.0
        if (cards.how is How.TARGET or cards.how is How.CHOSEN) and not scope.picked(cards.clause):
            return self.on_best(effect, cards, scope)
        value, points = 0.0, 0
        for thing in referred(position, cards, scope, None):
            if all_hold(position, effect, scope, thing):
                value += self.on_thing(effect, scope, thing)
                if effect.verb is Verb.WORTH and thing.controller == self.seat:
                    points += amount(position, effect, scope, thing)
        return value + self.if_it_wins(self.seat, points)

    def on_best(self, effect: Effect, cards: Cards, scope: Scope) -> float:
        values: list[float] = []
        for player in self.position.players:
            for thing in player.things:
                if fits(self.position, cards.filter, thing, scope) and (
                    cards.how is How.CHOSEN or not is_shielded(self.position, thing, scope.seat)
                ):
                    values.append(self.on_thing(effect, scope, thing))
        if not values:
            return 0.0
        values.sort()
        total = 0.0
        for _ in range(min(cards.count, len(values))):
            value = values.pop()
            if value > 0 or not cards.up_to:
                total += value
        return total

    def on_thing(self, effect: Effect, scope: Scope, thing: CardInPlay) -> float:
        verb, position = effect.verb, self.position
        stake = self.stake(thing.controller)
        brief = effect.duration is not Duration.ALWAYS and effect.duration is not Duration.WHILE_IN_PLAY
        if verb is Verb.MOVE:
            return self.leaving_value(thing, effect.to) if thing.in_play() else 0.0
        if verb is Verb.WORTH:
            points = amount(position, effect, scope, thing)
            return points * stake * (0.05 if brief else 1.0) + self.if_it_wins(thing.controller, points)
        if verb is Verb.CONTROL:
            if thing.controller == scope.actor:
                return 0.0
            swing = self.thing_value(thing) * (self.stake(scope.actor) / stake - 1)
            return swing * (0.05 if brief else 1.0) + self.if_it_wins(scope.actor, worth(position, thing))
        if verb is Verb.ADD_COUNTERS or verb is Verb.REMOVE_COUNTERS:
            count = amount(position, effect, scope, thing)
            return self.counters_value(thing, count if verb is Verb.ADD_COUNTERS else -count)
        if verb is Verb.PIVOT or verb is Verb.UNPIVOT:
            return self.turning_value(thing, verb is Verb.PIVOT) * stake
        if verb is Verb.FREEZE:
            return -thing.card.promise * stake * (1.0 if brief else self.turns_left) * float(thing.pivoted)
        return GLIMPSE * stake * float(verb is Verb.SHIELD)

    def leaving_value(self, thing: CardInPlay, to: Zone) -> float:
        card, owner = thing.card, self.stake(thing.owner)
        value = -self.thing_value(thing)
        if to is Zone.HAND:
            value += max(0.0, self.print_value(card) - card.total_cost * SYMBOL - 0.1) * owner
        elif to is Zone.TOP:
            value += max(0.0, self.print_value(card) - card.total_cost * SYMBOL - CARD) * owner
        for ability in card.triggered:
            if is_about_itself(ability, LEAVES):
                value += ability_value(ability) * self.stake(thing.controller)
        return value

    def counters_value(self, thing: CardInPlay, change: int) -> float:
        before, points = thing.counters, worth(self.position, thing)
        thing.counters = max(0, before + change)
        gained, change = worth(self.position, thing) - points, thing.counters - before
        thing.counters = before
        value = gained + change * (SYMBOL if thing.card.spends_counters else 0.02)
        return value * self.stake(thing.controller) + self.if_it_wins(thing.controller, gained)

    def turning_value(self, thing: CardInPlay, pivoting: bool) -> float:
        """What pivoting or unpivoting a card is worth to its controller. It matters only in their own turn."""
        position = self.position
        if thing.pivoted == pivoting or thing.controller != position.on_turn or position.phase is Phase.END:
            return 0.0
        value = thing.card.promise if thing.card.activated else 0.0
        return -value if pivoting else value


def asks_if_done(effect: Effect) -> bool:
    return any(condition.tally.measure is Measure.DONE for condition in effect.conditions)


def asks_next(script: Script, at: int) -> bool:
    """Whether the effect here is an "if you do" or an "if you don't"."""
    return (
        at < len(script.effects) and script.effects[at].verb is Verb.IF and asks_if_done(script.effects[at])
    )
