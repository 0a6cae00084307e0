"""Which cards a bot starts with in play, where they are free but do nothing as they arrive (P4), and in hand (P5)."""

import math
from typing import Final

from parlour.core.chance import Chance
from parlour.games.pivot.engine.numbering import SUGGESTED
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.resolution import distinct
from parlour.games.pivot.engine.set_up import MOST_REDRAWS
from parlour.games.pivot.engine.strength import Forecast, forecast_of, horizon
from parlour.games.pivot.engine.suggestion import can_open_with, suggested_opening

CHANGE: Final = 0.2  # In victory points: how much better a card must seem than the one that it replaces.
EARLY_TURNS: Final = 0.49  # The share of the game over which opening cards are judged,
HAND_TURNS: Final = 1.13  # and an opening hand.
OTHER_HANDS: Final = 16
CHOOSY: Final = 0.4  # In standard deviations: the worth of a further exchange.


def opening_actions(position: Position) -> list[int]:
    """The rest of the best opening that is found by changing the suggested one, a card at a time."""
    pack, player = position.box.pack, position.players[position.seat]
    suggested = suggested_opening(pack, player.deck, [])
    best, most = suggested, merit(position, suggested)
    for place in range(len(best)):
        rest = best[:place] + best[place + 1 :]
        for number in distinct(player.deck):
            if can_open_with(pack, player.deck, rest, pack.cards[number]):
                opening = [*rest[:place], number, *rest[place:]]
                value = merit(position, opening)
                if value > most + CHANGE:
                    best, most = opening, value
    left = best.copy()
    for number in player.opening:
        if number not in left:
            return [SUGGESTED]
        left.remove(number)
    return [SUGGESTED] if best is suggested or not left else [position.box.choose + number for number in left]


def merit(position: Position, opening: list[int]) -> float:
    forecast, points = Forecast(position, position.players[position.seat], EARLY_TURNS * horizon(position)), 0
    for number in opening:
        forecast.add_in_play(position.box.cards[number], 0)
        points += position.box.cards[number].points
    return points + forecast.total([], position.box.quotas.hand)


def hand_merit(position: Position) -> float:
    """How much better the hand is than what exchanging it should bring, going by some other hands of the deck."""
    player, turns = position.players[position.seat], HAND_TURNS * horizon(position)
    hand, chance = player.hand.cards(), Chance.seeded(0)
    cards = sorted(hand + player.library.cards())
    total = squares = 0.0
    for _ in range(OTHER_HANDS // 4):
        chance.shuffle(cards)
        for part in range(4):
            first = part * (len(cards) - len(hand)) // 3
            value = forecast_of(position, player, turns).total(cards[first : first + len(hand)], 0)
            total, squares = total + value, squares + value * value
    usual = total / OTHER_HANDS
    if player.redraws + 1 < MOST_REDRAWS:  # The next hand could be exchanged too.
        usual += CHOOSY * math.sqrt(max(0.0, squares / OTHER_HANDS - usual * usual))
    return forecast_of(position, player, turns).total(hand, 0) - usual + 1e-6
