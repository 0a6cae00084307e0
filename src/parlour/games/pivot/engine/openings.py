"""Which cards `hard` starts with in play. They are free there, but do nothing as they arrive (P4)."""

from typing import Final

from parlour.games.pivot.engine.appraisal import turns_to_go
from parlour.games.pivot.engine.numbering import SUGGESTED
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.resolution import distinct
from parlour.games.pivot.engine.strength import PROMISE_KEPT, Income, unpayable
from parlour.games.pivot.engine.suggestion import can_open_with, suggested_opening

SAVED: Final = 0.5  # For each symbol that a card would have cost.
FIRST_INCOME: Final = 10.0  # How much more than later it matters that the first income suits the deck.


def opening_action(position: Position) -> int:
    """The next card of the best opening that is found by changing the suggested one, a card at a time."""
    pack, player = position.box.pack, position.players[position.seat]
    suggested = suggested_opening(pack, player.deck, [])
    best, most = suggested, merit(position, suggested)
    for place in range(len(best)):
        rest = best[:place] + best[place + 1 :]
        for number in distinct(player.deck):
            if can_open_with(pack, player.deck, rest, pack.cards[number]):
                opening = [*rest[:place], number, *rest[place:]]
                value = merit(position, opening)
                if value > most + 1e-9:
                    best, most = opening, value
    left = best.copy()
    for number in player.opening:
        if number not in left:
            return SUGGESTED
        left.remove(number)
    return SUGGESTED if best is suggested or not left else position.box.choose + left[0]


def merit(position: Position, opening: list[int]) -> float:
    player, turns = position.players[position.seat], turns_to_go(position)
    income, total = Income(position, player, []), 0.0
    for number in opening:
        card = position.box.cards[number]
        income.add(card, 1.0)
        total += card.points + card.promise * PROMISE_KEPT * turns + SAVED * card.total_cost - card.impact
    return total - FIRST_INCOME * unpayable(position, player, income) * turns
