"""What cards and abilities are worth to one seat as the table stands, in victory points. No card is known by name."""

from typing import Final, final

from parlour.games.pivot.engine import paying
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.agenda import Play, PlayStage, Scope
from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import (
    CLASH,
    ENTERS,
    ENVIRONMENT,
    PLAYED,
    SCORES,
    Goods,
)
from parlour.games.pivot.engine.selectors import governs, worth
from parlour.games.pivot.engine.standing import price, scope_of_card, within_allowance
from parlour.games.pivot.engine.values import CARD, SYMBOL, VICTORY, is_about_itself
from parlour.games.pivot.engine.zones import environment

POINTS_A_TURN: Final = 3.0
MOST_TURNS_TO_SPARE: Final = 6  # Drawing is shunned once a library would last neither these nor the game.
RIVAL_BEHIND: Final = -0.4  # The stake in an opponent who is not the leading one.


def turns_to_go(position: Position) -> float:
    """How many more turns each player can expect."""
    fewest = position.box.quotas.points
    for player in position.players:
        fewest = min(fewest, player.goal - player.points)
    return max(0.3, fewest / POINTS_A_TURN)


def library_to_keep(position: Position) -> int:
    return min(MOST_TURNS_TO_SPARE, int(turns_to_go(position)) + 2) * position.box.quotas.draws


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
        self.turns_left = turns_to_go(position)

    def stake(self, seat: int) -> float:
        """What a point for some seat is worth to this one."""
        if seat == self.seat:
            return 1.0
        return -1.0 if self.position.players[seat].points >= self.lead else RIVAL_BEHIND

    def if_it_wins(self, seat: int, points: int) -> float:
        wins = self.position.players[seat].points + points >= self.position.players[seat].goal
        return max(VICTORY, float(self.goal)) * self.stake(seat) if wins else 0.0

    # Cards.

    def to_come(self, card: Card, counters: int, turns: float) -> float:
        """What a card's abilities bring in so many turns."""
        return card.profile.over(counters, turns)

    def print_value(self, card: Card) -> float:
        """What a card that is out of play would be worth to whoever played it, its cost apart."""
        return card.points + self.to_come(card, 0, self.turns_left) + card.impact

    def held_value(self, card: Card) -> float:
        return max(0.1, self.print_value(card) - card.total_cost * SYMBOL / 2)

    def chosen(self, action: int) -> Card:
        return self.position.box.cards[action - self.position.box.choose]

    def thing_value(self, thing: CardInPlay) -> float:
        """What it is worth to this seat that a card is in play, with the points that it gives other cards."""
        position = self.position
        value = (
            worth(position, thing) + self.to_come(thing.card, thing.counters, self.turns_left)
        ) * self.stake(thing.controller)
        if thing.card.standing:
            for rule in position.lasting:
                if rule.source is thing and rule.thing is None and rule.effect.bit == SCORES:
                    for player in position.players:
                        for other in player.things:
                            if other is not thing and governs(position, rule, other):
                                value += rule.effect.amount.value(position, rule, other) * self.stake(
                                    player.seat
                                )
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
                for effect in ability.rules:
                    if effect.bit == SCORES:
                        value += effect.value(self, scope)
        return value

    def arrival_value(self, player: Player, card: Card) -> float:
        turns = min(1.0, self.turns_left) if card.type == CLASH else self.turns_left
        value = (card.points + self.to_come(card, 0, turns)) * self.stake(player.seat)
        old = environment(self.position, player.seat) if card.type == ENVIRONMENT else None
        if old is not None:
            value -= self.thing_value(old)
        return value + self.if_it_wins(player.seat, card.points)

    # Scripts.

    def best_mode(self, ability: Ability, scope: Scope) -> float:
        best = -VICTORY
        for script in ability.scripts:
            best = max(best, self.run_value(script.effects, scope, 0, len(script.effects)))
        return best

    def run_value(self, effects: list[Effect], scope: Scope, at: int, end: int) -> float:
        """The effects from `at` up to `end`."""
        value = 0.0
        while at < end:
            effect = effects[at]
            at += 1
            value += effect.value_among(self, scope, effects, at)
            at += effect.passed_over(self, scope)
        return value

    def off_the_library(self, player: Player, count: int, each: float) -> float:
        """What it is worth that cards leave a player's library, where each is worth so much to them."""
        left, draws = player.library.size() - count, self.position.box.quotas.draws
        if left < library_to_keep(self.position):
            return (-VICTORY if left < draws else -CARD) * self.stake(player.seat)
        return each * count * self.stake(player.seat)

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

    def pending_value(self, play: Play) -> float:
        """What a waiting play is worth, by its printed card, so that two cancels never depend on each other."""
        card = play.source.card
        if play.stage is not PlayStage.PENDING:
            return 0.0
        if not play.holding:
            return play.ability.usual_value * self.stake(play.seat)
        return self.print_value(card) * self.stake(play.seat) + self.if_it_wins(play.seat, card.points)
