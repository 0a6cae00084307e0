"""A sense of the game for the bots, in units of about one Treasure. It knows cards by their numbers only."""

from typing import Final

from parlour.games.gustavor.engine import actions, numbering
from parlour.games.gustavor.engine.box import LINE_UP, NO_KIND, Box
from parlour.games.gustavor.engine.conflict import conflict_winner
from parlour.games.gustavor.engine.pieces import Player
from parlour.games.gustavor.engine.position import Phase, Position
from parlour.games.gustavor.engine.state import GustavorState
from parlour.games.gustavor.engine.treasure import has_prince, kinds_closed_to

WIN: Final = 50.0
STRENGTH: Final = 1.0  # For each typical step in points that every Conflict would score.
THREE_OF_A_KIND: Final = 0.25
PRINCE_WHEN_POOR: Final = -0.2
PRINCE_WHEN_RICH: Final = 3.0
FUSS: Final = 0.001  # What a swap costs, so that a pointless one is never made.


def strength(box: Box, line_up: list[int]) -> float:
    """The points that the next Conflict can be expected to find, against the pack's usual spread."""
    expected = 0.0
    for slot in range(LINE_UP):
        expected += box.conflict_odds[slot] * box.cards[line_up[slot]].points
    return expected / box.spread_of_points


def most_of_an_open_kind(position: Position, player: Player, line_up: list[int]) -> int:
    closed = kinds_closed_to(position, player)
    most = 0
    for first in range(2):  # Any three of four include one of the first two.
        kind = position.card(line_up[first]).kind
        if kind != NO_KIND and not closed >> kind & 1:
            alike = 0
            for card in line_up:
                if position.card(card).kind == kind:
                    alike += 1
            most = max(most, alike)
    return most


def standing(position: Position, player: Player, line_up: list[int], treasures: int) -> float:
    """How well off the player would be with this Line-Up and chest."""
    box = position.box
    worth = STRENGTH * strength(box, line_up)
    if position.treasures > 0:
        alike = most_of_an_open_kind(position, player, line_up)
        if alike == LINE_UP:
            treasures += 1
        elif alike == LINE_UP - 1:
            worth += THREE_OF_A_KIND
    if has_prince(box, line_up):
        if treasures >= box.majority:
            return WIN
        nearness = (treasures + 1) / box.majority
        worth += PRINCE_WHEN_POOR + (PRINCE_WHEN_RICH - PRINCE_WHEN_POOR) * nearness * nearness
    return worth + min(treasures, box.majority + 1)


def standing_with(position: Position, player: Player, slot: int, card: int) -> float:
    line_up = player.line_up.copy()
    line_up[slot] = card
    return standing(position, player, line_up, player.treasures)


def balance(position: Position, own: float, rivals: float) -> float:
    """Weighs a player's gain against the rivals'. A rival counts for less at a full table, unless they win."""
    return own - (rivals if rivals == WIN else rivals / (position.box.players - 1))


def rate_treasure(position: Position, victor: Player, loser: Player) -> float:
    own = standing(position, victor, victor.line_up, victor.treasures + 1)
    return balance(position, own, standing(position, loser, loser.line_up, loser.treasures - 1))


def rate_trade(position: Position, victor: Player, loser: Player, given: int, taken: int) -> float:
    own = standing_with(position, victor, given, loser.line_up[taken])
    return balance(position, own, standing_with(position, loser, taken, victor.line_up[given]))


def rate_offer(position: Position, victor: Player, loser: Player, given: int) -> float:
    best = -2 * WIN
    for taken in range(LINE_UP):
        best = max(best, rate_trade(position, victor, loser, given, taken))
    return best


def spoils(position: Position, victor: Player, loser: Player) -> float:
    """What winning a Conflict would be worth to its victor."""
    own = standing(position, victor, victor.line_up, victor.treasures)
    before = balance(position, own, standing(position, loser, loser.line_up, loser.treasures))
    best = rate_treasure(position, victor, loser) if loser.treasures > 0 else -2 * WIN
    for given in range(LINE_UP):
        best = max(best, rate_offer(position, victor, loser, given))
    return best - before


def rate_challenge(position: Position, defender: Player) -> float:
    """The spoils won and lost over every Conflict that the top card could be."""
    attacker = position.player_on_turn()
    wins = losses = conflicts = 0
    for place in range(position.pile.size()):
        card = position.card(position.pile.card_at(place))
        if card.is_conflict:
            victor = conflict_winner(position.box, attacker, defender, card)
            conflicts += 1
            wins += int(victor is attacker)
            losses += int(victor is defender)
    return (
        wins * spoils(position, attacker, defender) - losses * spoils(position, defender, attacker)
    ) / conflicts


def rate_swap(position: Position, first: int, second: int) -> float:
    box = position.box
    line_up = position.player_on_turn().line_up
    points = position.card(line_up[first]).points - position.card(line_up[second]).points
    return (
        STRENGTH * points * (box.conflict_odds[second] - box.conflict_odds[first]) / box.spread_of_points
        - FUSS
    )


def rate_replacement(position: Position, slot: int) -> float:
    """Rates a replacement by the best order of the new Line-Up, since it can be rearranged next."""
    player = position.player_on_turn()
    line_up = player.line_up.copy()
    line_up[slot] = position.drawn
    odds = position.box.conflict_odds
    for first, second in numbering.PAIRS:
        points = position.card(line_up[first]).points - position.card(line_up[second]).points
        if points * (odds[second] - odds[first]) > 0:
            line_up[first], line_up[second] = line_up[second], line_up[first]
    return standing(position, player, line_up, player.treasures)


def rate_action(position: Position, action: int) -> float:
    if position.phase is Phase.REPLACE:
        return rate_replacement(position, action - numbering.REPLACE)
    if position.phase is Phase.CHALLENGE:
        return rate_challenge(position, position.players[action - numbering.CHALLENGE])
    if position.phase is Phase.ARRANGE:
        if action == numbering.KEEP:
            return 0.0
        first, second = numbering.PAIRS[action - numbering.SWAP]
        return rate_swap(position, first, second)
    victor, loser = position.players[position.victor], position.loser()
    if position.phase is Phase.TRADE:
        return rate_trade(position, victor, loser, position.offered, action - numbering.TAKE)
    if action == numbering.TAKE_TREASURE:
        return rate_treasure(position, victor, loser)
    return rate_offer(position, victor, loser, action - numbering.GIVE)


def rate(position: GustavorState) -> list[float]:
    return [rate_action(position, action) for action in actions.allowed(position)]
