"""How strong a player stands between turns, in victory points: what they have, and what they could yet play.

The cards in hand and those to come count for as much as the player's income can pay for in the turns that are left.
So a draw is worth most to a player with symbols to spare, and a card that pays to one with a full hand. The numbers
are fitted to games between bots.
"""

import math
from typing import Final, final

from parlour.core.events import EVERYONE
from parlour.core.pile import AUDIENCE_BITS
from parlour.games.pivot.engine import zones
from parlour.games.pivot.engine.appraisal import library_to_keep, turns_to_go
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import (
    ANY_SYMBOL,
    CHARACTER,
    CLASH,
    DRAW_STEP,
    RESOURCE,
    TURN,
    UNPIVOT_STEP,
    Duration,
)
from parlour.games.pivot.engine.selectors import all_hold
from parlour.games.pivot.engine.standing import scope_of_card
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.values import A_TURN, GLIMPSE, VICTORY
from parlour.games.pivot.engine.victory import count_points

# The turns that are left.
FEWEST_TURNS: Final = 0.15
LEADERS_TURNS: Final = 0.96
RIVALS_START: Final = 0.05  # How many more the rivals have, who play first.
WAIT: Final = 2.31  # How many a card in hand spends there.
LATER: Final = 0.49  # The share of them that a card yet to be drawn spends in play.
FINDING_A_TARGET: Final = 2.34  # With so many left, a removal in hand has half its worth.
# What cards count for, of their worth in play.
HELD: Final = 0.95
HELD_PAYER: Final = 0.75
CROWDING: Final = 0.75  # How much each further character or resource in hand lessens the others.
HELD_ENGINE: Final = 0.85
SCORED: Final = 0.85  # Of the points that a held card's own rule would give it now.
KEPT_ANSWER: Final = 0.2  # Of a removal's worth, however short its holder is of symbols.
DRAWN: Final = 1.92  # Above 1, as what draws cost is weighed heavily too:
DRAWN_DUE: Final = 1.95
DRAWN_PAYER: Final = 0.19  # For the income of the draws to come,
UNSEEN_PAYER: Final = 1.89  # and that of a card drawn now.
# Paying for them.
LACKING: Final = 0.04  # How much each missing symbol hinders a card,
LACKING_LATE: Final = 0.45  # and how much more with one turn left.
LACKING_DRAWN: Final = 3.61  # How many times more it does so for the cards of the deck.
LACKING_KIND: Final = 0.8  # What a missing talent or resource counts for, where the right kinds are there.
DEAREST: Final = 5.42  # The most symbols that a point is worth spending.
BASE_INCOME: Final = 0.13
LOAD: Final = 0.99
SLACK: Final = 1.3  # Above 1, so that even a free card is worth less held than played.
# In victory points.
INCOME: Final = 0.04  # For a symbol a turn, besides what it pays for.
FLEXIBLE: Final = 0.04  # For each further choice of symbol, each turn.
ANY_CARD: Final = 0.1
UNSEEN: Final = 0.2
CLOSE: Final = 6.0  # A rival's points within so many of the goal
THREAT: Final = 1.05  # count this much more.
RIVAL: Final = 0.72  # What all of a rival's strength counts for, against one's own.
SHORT_OF_CARDS: Final = 1.6  # For each card that a library lacks to last the game.
NOTHING_UNSEEN: Final[list[int]] = []


def horizon(position: Position) -> float:
    """How many more turns the player on turn can expect after this one."""
    return FEWEST_TURNS + LEADERS_TURNS * turns_to_go(position)


@final
class Forecast:
    """What one player could make of so many turns. Their cards in play are added first, and `total` is asked once."""

    def __init__(self, position: Position, player: Player, turns: float) -> None:
        self.position = position
        self.player = player
        self.box = position.box
        self.deck = player.deck
        self.turns = turns
        self.are_talents = position.box.pack.talents
        self.sure = 0.0  # The points that need no paying for.
        self.hoped = 0.0  # Those that do.
        self.draws = position.box.quotas.draws * turns
        # The income of each turn. A card that gives one symbol or another counts for both in `symbols`.
        self.symbols = [0.0] * len(player.pool)
        self.talents = 0.0
        self.resources = 0.0
        self.spare = 0.0  # What abilities save or make besides.
        # What the points that are hoped for would cost.
        self.talents_due = 0.0
        self.resources_due = 0.0
        self.any_due = 0.0

    def add_in_play(self, card: Card, counters: int) -> None:
        self.add_income(card, 1.0)
        profile = card.profile
        if profile.engine or profile.growth:
            turns = min(1.0, self.turns) if card.type == CLASH else self.turns
            self.sure += (profile.points + GLIMPSE * profile.draws) * turns + profile.grown(counters, turns)
            if card.activated and not card.makes_goods:  # Other cards may give it a use, as in a loop.
                self.sure += 2 * ANY_CARD
            self.draws += profile.draws * turns
            self.spare += profile.symbols * turns / self.turns

    def add_income(self, card: Card, share: float) -> None:
        ways = 0
        talents = resources = 0.0
        for ability in card.activated:
            if ability.gives:
                ways += 1
                for goods in ability.gives:
                    self.symbols[goods.symbol] += share * goods.count
                    if self.are_talents >> goods.symbol & 1:
                        talents += goods.count
                    else:
                        resources += goods.count
        if ways:
            self.sure += FLEXIBLE * share * (ways - 1) * self.turns
            self.talents += share * talents / ways
            self.resources += share * resources / ways

    def add_held_payers(self, hand: list[int], kind: int) -> None:
        """Only so many can be played a turn, so each counts for less the more there are."""
        count = 0
        for number in hand:
            count += self.box.cards[number].type == kind
        share = HELD_PAYER / (1.0 + (count - 1) * CROWDING / (1.0 + self.turns)) if count else 0.0
        for number in hand:
            card = self.box.cards[number]
            if card.type == kind:
                self.add_income(
                    card, share / (1.0 + LACKING_LATE * self.lacking(card)) if card.cost else share
                )

    def lacking(self, card: Card) -> float:
        """How many more symbols a turn it would take to pay for a card."""
        each = talents = resources = 0.0
        for goods in card.cost:
            if goods.symbol != ANY_SYMBOL:
                each += max(0.0, goods.count - self.symbols[goods.symbol])
                if self.are_talents >> goods.symbol & 1:
                    talents += goods.count
                else:
                    resources += goods.count
        by_kind = max(0.0, talents - self.talents) + max(0.0, resources - self.resources)
        return max(max(each, LACKING_KIND * by_kind), card.total_cost - self.talents - self.resources)

    def reach(self, card: Card, hindrance: float) -> float:
        """1 for a card that the income pays for, and less the more is lacking."""
        return 1.0 / (1.0 + hindrance * self.lacking(card)) if card.cost else 1.0

    def needs_what_the_deck_lacks(self, card: Card) -> bool:
        missing = 0
        for goods in card.cost:
            if goods.symbol != ANY_SYMBOL and not self.symbols[goods.symbol]:
                missing |= 1 << goods.symbol
        for number in self.deck:
            if not missing:
                break
            missing &= ~self.box.cards[number].gives
        return missing != 0

    def worth_once(self, card: Card) -> float:
        return card.profile.worth + self.answer_of(card)

    def answer_of(self, card: Card) -> float:
        return card.profile.answer * self.turns / (self.turns + FINDING_A_TARGET)

    def add_due(self, card: Card, share: float, worth: float) -> None:
        """A card that is worth little for its cost waits for symbols that would go to waste."""
        share *= max(0.0, min(1.0, DEAREST * worth / max(1, card.total_cost)))
        for goods in card.cost:
            if goods.symbol == ANY_SYMBOL:
                self.any_due += share * goods.count
            elif self.are_talents >> goods.symbol & 1:
                self.talents_due += share * goods.count
            else:
                self.resources_due += share * goods.count

    def add_held(self, card: Card, hindrance: float) -> None:
        """It counts for less than it would in play, but for what it may yet find a better use for."""
        profile, reach, worth = card.profile, self.reach(card, hindrance), self.worth_once(card)
        if reach < 1 and self.needs_what_the_deck_lacks(card):
            return
        if not card.makes_goods:
            self.sure += ANY_CARD + reach * (KEPT_ANSWER * self.answer_of(card) + profile.finish)
        self.draws += profile.brings * reach
        for rule in profile.scoring:
            scope = scope_of_card(self.player, card)
            if all_hold(self.position, rule, scope, scope.source):
                worth += SCORED * min(self.player.goal, rule.amount.value(self.position, scope, scope.source))
        turns = 0.0 if card.type == CLASH else max(0.0, self.turns - WAIT)
        if profile.engine and turns:
            self.draws += HELD_ENGINE * reach * profile.draws * turns
            self.spare += HELD_ENGINE * reach * profile.symbols * turns / self.turns
            if not card.makes_goods:
                self.add_income(card, HELD_ENGINE * reach * turns / self.turns)
        self.hoped += HELD * reach * max(0.0, worth + profile.points * turns + profile.grown(0, turns))
        self.add_due(card, reach, worth + profile.over(0, turns))

    def total(self, hand: list[int], unseen: int) -> float:
        turns = self.turns
        self.sure += INCOME * turns * (self.talents + self.resources + self.spare) + UNSEEN * unseen
        self.add_held_payers(hand, CHARACTER)
        self.add_held_payers(hand, RESOURCE)
        hindrance = LACKING + LACKING_LATE / turns
        for number in hand:
            self.add_held(self.box.cards[number], hindrance)
        self.add_draws(unseen, hindrance * LACKING_DRAWN)
        return self.sure + self.hoped * self.affordable()

    def add_draws(self, unseen: int, hindrance: float) -> None:
        """Adds what the deck will give."""
        deck, place = self.deck, 0
        share = (self.draws + unseen) / len(deck)
        by_characters = by_resources = 0
        while place < len(deck):
            first, card = place, self.box.cards[deck[place]]
            while place < len(deck) and deck[place] == deck[first]:
                place += 1
            copies = place - first
            if card.type == CHARACTER:
                by_characters += copies * card.most_given
            elif card.type == RESOURCE:
                by_resources += copies * card.most_given
            else:
                worth = self.worth_once(card) + (
                    0.0 if card.type == CLASH else card.profile.over(0, LATER * self.turns)
                )
                if worth > 0:
                    drawn = share * copies * self.reach(card, hindrance)
                    self.hoped += DRAWN * drawn * worth
                    self.add_due(card, DRAWN_DUE * drawn, worth)
        paying = (DRAWN_PAYER * self.draws + UNSEEN_PAYER * unseen) / len(deck)
        self.talents += paying * by_characters
        self.resources += paying * by_resources

    def affordable(self) -> float:
        """The share of what is hoped for that there will be symbols for."""
        extra = max(0.0, self.spare / 2) + BASE_INCOME
        talents = self.talents_due / (self.talents + extra)
        resources = self.resources_due / (self.resources + extra)
        either = self.any_due / (self.talents + self.resources + 2 * extra)
        load = LOAD / self.turns * (math.sqrt((talents * talents + resources * resources) / 2) + either)
        return 1.0 / math.sqrt(SLACK + load * load)


def forecast_of(position: Position, player: Player, turns: float) -> Forecast:
    forecast = Forecast(position, player, turns)
    for thing in player.things:
        forecast.add_in_play(thing.card, thing.counters)
    return forecast


def strength(position: Position, player: Player, turns: float, unseen: list[int]) -> float:
    """With so many `turns` to come. The `unseen` cards of the hand count as any card would."""
    hand = [entry >> AUDIENCE_BITS for entry in player.hand.entries]
    for number in unseen:
        hand.remove(number)
    total = float(max(player.points, -position.box.quotas.points)) + position.box.quotas.points - player.goal
    if position.box.pack.marks_players:
        total += A_TURN * (position.extra_turns.count(player.seat) - player.skips[TURN])
        total -= A_TURN / 2 * (player.skips[DRAW_STEP] + player.skips[UNPIVOT_STEP])
    forecast, library = forecast_of(position, player, turns), player.library
    if library.size() > 0 and library.audience_at(-1) == EVERYONE:  # It takes the place of an unknown draw.
        hand.append(library.top())
        forecast.draws = max(0.0, forecast.draws - 1)
        total -= UNSEEN
    return total + forecast.total(hand, len(unseen)) + library_worth(position, player)


def library_worth(position: Position, player: Player) -> float:
    size = player.library.size()
    worth = GLIMPSE * size - SHORT_OF_CARDS * max(0, library_to_keep(position) - size)
    if size >= position.box.quotas.draws:
        return worth
    # The player on turn is the last to draw again, and so outlasts a rival who is as short.
    return worth - VICTORY * (1.0 if player.seat == position.on_turn else 2.0)


def strongest_rival(position: Position, seat: int, turns: float) -> float:
    """The strength of the best placed opponent, moved a little towards that of the others."""
    best, total, rivals = 0.0, 0.0, 0
    for player in position.players:
        if player.seat != seat and position.is_in(player.seat):
            each = strength(position, player, turns + RIVALS_START, NOTHING_UNSEEN)
            each += THREAT * max(0.0, player.points + CLOSE - player.goal)
            each = RIVAL * each + (1 - RIVAL) * library_worth(position, player)  # Running out counts in full.
            best = max(best, each) if rivals else each
            total += each
            rivals += 1
    return 0.6 * best + 0.4 * total / max(1, rivals)


def as_the_turn_ends(position: PivotState) -> PivotState:
    """The position without what lasts only this turn. It is the same one if nothing does."""
    if not any(rule.effect.duration is Duration.END_OF_TURN for rule in position.lasting):
        return position
    position = position.clone()
    zones.end_rules(
        position, [rule for rule in position.lasting if rule.effect.duration is Duration.END_OF_TURN]
    )
    count_points(position)
    return position
