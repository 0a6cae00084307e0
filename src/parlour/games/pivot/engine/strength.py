"""How strong a player stands between turns, in victory points: on the table, in the hand and in the library."""

from typing import Final, final

from parlour.core.pile import AUDIENCE_BITS
from parlour.games.pivot.engine.appraisal import library_to_keep
from parlour.games.pivot.engine.box import Card, total_of
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ANY_SYMBOL, CLASH, DRAW_STEP, TURN, UNPIVOT_STEP
from parlour.games.pivot.engine.values import A_TURN, GLIMPSE, VICTORY

PROMISE_KEPT: Final = 0.9  # The share of a card's promise that comes true.
HELD: Final = 0.3  # The share of its worth that a card has in hand, if it cannot be paid for,
HELD_PAYABLE: Final = 0.4  # and how much more if it can.
HELD_PROMISE: Final = 0.6  # Its promise shrinks while it waits.
PUT_OFF: Final = 0.65  # What is left of all that to a player who could have played it this turn.
HELD_CLASH: Final = 0.7
MOST_FOR_A_CLASH: Final = 0.8
LEAST_FOR_A_CLASH: Final = 0.25
UNSEEN: Final = 1.1  # A card that is drawn.
OWED: Final = 0.05  # For each symbol that a card in hand has yet to cost.
OUT_OF_REACH: Final = 0.15  # What is lost, of each card to come, for not being able to pay for it.
SHORT_OF_CARDS: Final = 1.6  # For each card that a library lacks to last the game.
NOTHING_UNSEEN: Final[list[int]] = []


@final
class Income:
    """What a player's cards give each turn, with part of what those in hand will."""

    def __init__(self, position: Position, player: Player, hand: list[int]) -> None:
        self.symbols = [0.0] * len(player.pool)
        self.total = 0.0
        for thing in player.things:
            self.add(thing.card, 1.0)
        for number in hand:
            card = position.box.cards[number]
            if card.makes_goods:
                self.add(card, 0.6)

    def add(self, card: Card, share: float) -> None:
        most = 0
        for ability in card.activated:
            most = max(most, total_of(ability.gives))
            for goods in ability.gives:
                self.symbols[goods.symbol] += share * goods.count
        self.total += share * most

    def reach(self, card: Card) -> float:
        """1 for a card that it pays for, and less the more is lacking."""
        lacking = 0.0
        for goods in card.cost:
            if goods.symbol != ANY_SYMBOL:
                lacking += max(0.0, goods.count - self.symbols[goods.symbol])
        return 1.0 / (1.0 + 0.6 * max(lacking, card.total_cost - self.total))


def strength(position: Position, player: Player, turns: float, unseen: list[int], patience: float) -> float:
    """With so many `turns` to come. The `unseen` cards of the hand count as any card would.

    `patience` is the share of their usual worth that the other cards in hand have, if they are not clash cards.
    """
    hand = [entry >> AUDIENCE_BITS for entry in player.hand.entries]
    for number in unseen:
        hand.remove(number)
    income, time = Income(position, player, hand), min(1.0, 0.4 + turns / 5)
    total = float(max(player.points, -position.box.quotas.points)) + UNSEEN * time * len(unseen)
    total += position.box.quotas.points - player.goal
    if position.box.pack.marks_players:
        total += A_TURN * (position.extra_turns.count(player.seat) - player.skips[TURN])
        total -= A_TURN / 2 * (player.skips[DRAW_STEP] + player.skips[UNPIVOT_STEP])
    for thing in player.things:
        total += thing.card.promise * PROMISE_KEPT * turns
    for number in hand:
        card = position.box.cards[number]
        total += held(card, income.reach(card), turns, patience) * time
    return total - unpayable(position, player, income) * turns + library_worth(position, player)


def held(card: Card, reach: float, turns: float, patience: float) -> float:
    """It is always less than the card brings when it is played."""
    if card.type == CLASH:
        return max(LEAST_FOR_A_CLASH, min(MOST_FOR_A_CLASH, card.impact * HELD_CLASH) * (0.5 + reach / 2))
    worth = card.points + max(0.0, card.impact) + card.promise * HELD_PROMISE * turns
    return max(0.0, worth * (HELD + HELD_PAYABLE * reach) * patience - OWED * card.total_cost)


def unpayable(position: Position, player: Player, income: Income) -> float:
    """What is lost each turn by drawing cards of the deck that the income does not reach."""
    total = loss = 0.0
    last = -1
    for number in player.deck:
        if number != last:
            last, card = number, position.box.cards[number]
            loss = (1.0 - income.reach(card)) * (1 + max(0, card.points)) if card.cost else 0.0
        total += loss
    return OUT_OF_REACH * position.box.quotas.draws * total / len(player.deck)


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
            each = strength(position, player, turns, NOTHING_UNSEEN, 1.0)
            best = max(best, each) if rivals else each
            total += each
            rivals += 1
    return 0.6 * best + 0.4 * total / max(1, rivals)


def own_strength(position: Position, seat: int, turns: float, unseen: list[int]) -> float:
    """That of a player who ends their turn now."""
    return strength(position, position.players[seat], turns, unseen, PUT_OFF)
