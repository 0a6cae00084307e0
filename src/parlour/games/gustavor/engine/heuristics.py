"""A sense of the game for the bots, in units of about one Treasure. It knows cards by their numbers only."""

from typing import Final

from parlour.core.chance import Chance
from parlour.games.gustavor.engine import actions
from parlour.games.gustavor.engine.cards import LINE_UP, NO_KIND, Box
from parlour.games.gustavor.engine.conflict import conflict_winner
from parlour.games.gustavor.engine.position import Phase, Player, Position
from parlour.games.gustavor.engine.state import GustavorState
from parlour.games.gustavor.engine.treasure import has_prince, kinds_closed_to

WIN: Final = 50.0
STRENGTH: Final = 1.0  # For each typical step in points that every Conflict would score.
THREE_OF_A_KIND: Final = 0.25
PRINCE_WHEN_POOR: Final = -0.2
PRINCE_WHEN_RICH: Final = 3.0
FUSS: Final = 0.001  # What a swap costs, so that a pointless one is never made.
LONGEST_PLAYOUT: Final = 600


def strength(box: Box, line_up: list[int]) -> float:
    """The points that the next Conflict can be expected to find, against the pack's usual spread."""
    expected = 0.0
    for position in range(LINE_UP):
        expected += box.conflict_odds[position] * box.cards[line_up[position]].points
    return expected / box.spread_of_points


def most_of_an_open_kind(table: Position, player: Player, line_up: list[int]) -> int:
    closed = kinds_closed_to(table, player)
    most = 0
    for first in range(2):  # Any three of four include one of the first two.
        kind = table.card(line_up[first]).kind
        if kind != NO_KIND and not closed >> kind & 1:
            alike = 0
            for card in line_up:
                if table.card(card).kind == kind:
                    alike += 1
            most = max(most, alike)
    return most


def standing(table: Position, player: Player, line_up: list[int], treasures: int) -> float:
    """How well off the player would be with this Line-Up and chest."""
    box = table.box
    worth = STRENGTH * strength(box, line_up)
    if table.treasures > 0:
        alike = most_of_an_open_kind(table, player, line_up)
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


def standing_with(table: Position, player: Player, position: int, card: int) -> float:
    line_up = player.line_up.copy()
    line_up[position] = card
    return standing(table, player, line_up, player.treasures)


def balance(table: Position, own: float, rivals: float) -> float:
    """One rival's loss matters less at a full table, but their win is always the end."""
    return own - (rivals if rivals == WIN else rivals / (table.box.players - 1))


def rate_treasure(table: Position, victor: Player, loser: Player) -> float:
    own = standing(table, victor, victor.line_up, victor.treasures + 1)
    return balance(table, own, standing(table, loser, loser.line_up, loser.treasures - 1))


def rate_trade(table: Position, victor: Player, loser: Player, given: int, taken: int) -> float:
    own = standing_with(table, victor, given, loser.line_up[taken])
    return balance(table, own, standing_with(table, loser, taken, victor.line_up[given]))


def rate_offer(table: Position, victor: Player, loser: Player, given: int) -> float:
    best = -2 * WIN
    for taken in range(LINE_UP):
        best = max(best, rate_trade(table, victor, loser, given, taken))
    return best


def spoils(table: Position, victor: Player, loser: Player) -> float:
    """What winning a Conflict would be worth to its victor."""
    own = standing(table, victor, victor.line_up, victor.treasures)
    before = balance(table, own, standing(table, loser, loser.line_up, loser.treasures))
    best = rate_treasure(table, victor, loser) if loser.treasures > 0 else -2 * WIN
    for given in range(LINE_UP):
        best = max(best, rate_offer(table, victor, loser, given))
    return best - before


def rate_challenge(table: Position, defender: Player) -> float:
    """The spoils won and lost over every Conflict that the top card could be."""
    attacker = table.player_on_turn()
    wins = losses = conflicts = 0
    for place in range(table.pile.size()):
        card = table.card(table.pile.card_at(place))
        if card.is_conflict:
            victor = conflict_winner(table.box, attacker, defender, card)
            conflicts += 1
            wins += int(victor is attacker)
            losses += int(victor is defender)
    return (wins * spoils(table, attacker, defender) - losses * spoils(table, defender, attacker)) / conflicts


def rate_swap(table: Position, first: int, second: int) -> float:
    box = table.box
    line_up = table.player_on_turn().line_up
    points = table.card(line_up[first]).points - table.card(line_up[second]).points
    return (
        STRENGTH * points * (box.conflict_odds[second] - box.conflict_odds[first]) / box.spread_of_points
        - FUSS
    )


def rate_replacement(table: Position, position: int) -> float:
    """The Line-Up can be put in order next, so it is judged in its best order."""
    player = table.player_on_turn()
    line_up = player.line_up.copy()
    line_up[position] = table.drawn
    odds = table.box.conflict_odds
    for first, second in actions.PAIRS:
        points = table.card(line_up[first]).points - table.card(line_up[second]).points
        if points * (odds[second] - odds[first]) > 0:
            line_up[first], line_up[second] = line_up[second], line_up[first]
    return standing(table, player, line_up, player.treasures)


def rate_action(table: Position, action: int) -> float:
    if table.phase is Phase.REPLACE:
        return rate_replacement(table, action - actions.REPLACE)
    if table.phase is Phase.CHALLENGE:
        return rate_challenge(table, table.players[action - actions.CHALLENGE])
    if table.phase is Phase.ARRANGE:
        if action == actions.KEEP:
            return 0.0
        first, second = actions.PAIRS[action - actions.SWAP]
        return rate_swap(table, first, second)
    victor, loser = table.players[table.victor], table.loser()
    if table.phase is Phase.TRADE:
        return rate_trade(table, victor, loser, table.offered, action - actions.TAKE)
    if action == actions.TAKE_TREASURE:
        return rate_treasure(table, victor, loser)
    return rate_offer(table, victor, loser, action - actions.GIVE)


def rate(table: GustavorState) -> list[float]:
    return [rate_action(table, action) for action in actions.allowed(table)]


def play_out(table: GustavorState, seed: int) -> None:
    """Everyone takes the best-rated action, with a slight tremor to part ties."""
    chance = Chance.seeded(seed)
    for _ in range(LONGEST_PLAYOUT):
        if table.phase is Phase.OVER:
            return
        best_action, best = 0, -4 * WIN
        for action in actions.allowed(table):
            rating = rate_action(table, action) + chance.fraction() * FUSS / 2
            if rating > best:
                best_action, best = action, rating
        actions.perform(table, best_action)
