"""What to buy, and what to save for."""

from typing import Final

from parlour.games.solstice.engine import construction, hands, numbering
from parlour.games.solstice.engine.ability import LACE, TOKEN_NAMES
from parlour.games.solstice.engine.advice.outlook import Outlook
from parlour.games.solstice.engine.advice.values import CONQUEST, turns_to_afford
from parlour.games.solstice.engine.box import Card
from parlour.games.solstice.engine.chart import FAR
from parlour.games.solstice.engine.pieces import GALLEON, Ship
from parlour.games.solstice.engine.position import Phase
from parlour.games.solstice.engine.tiles import Terrain

A_SPICE_IN_HAND: Final = 0.45
A_LACE: Final = 1.0
STRONG_CAPTAINS: Final = ["bribe", "raid", "launch", "fortify", "push"]


def savings(outlook: Outlook, pepper: int, vanilla: int) -> float:
    """What a purse is worth: mostly for how soon it pays for a planet that a ship can get to."""
    position = outlook.position
    most = position.box.most_spice
    pepper, vanilla = min(pepper, most), min(vanilla, most)
    best = 0.0
    for goal in outlook.goals:
        if goal.soon > 0.0 and position.chart.terrain(goal.space) is Terrain.PLANET:
            wait = turns_to_afford(
                pepper, vanilla, outlook.income, position.chart.tile_under(goal.space).price
            )
            prize = outlook.prize(goal.space, max(wait, turns_to_reach(outlook, goal.distances)))
            best = max(best, prize * (0.4 if position.is_fortified(goal.space) else 1.0))
    kept = min(pepper, most - outlook.income.pepper) + min(vanilla, most - outlook.income.vanilla)
    return best + A_SPICE_IN_HAND * kept


def turns_to_reach(outlook: Outlook, distances: list[int]) -> int:
    position = outlook.position
    least = FAR
    for ship in outlook.player.ships:
        left = distances[ship.space] - (ship.moves_left() if position.phase is Phase.TACTICS else 0)
        speed = outlook.player.captain().moves if ship.number == GALLEON else position.box.frigate_moves
        least = min(least, (max(left, 0) + speed - 1) // speed)
    return least


def worth_of_change(outlook: Outlook, pepper: int, vanilla: int) -> float:
    player = outlook.player
    after = savings(outlook, player.pepper + pepper, player.vanilla + vanilla)
    change = after - savings(outlook, player.pepper, player.vanilla)
    return change + 0.5 * (pepper + vanilla) if pepper + vanilla > 0 else change


def worth_of_fortress(outlook: Outlook, planet: int) -> float:
    guarded = outlook.position.barred[planet] != 0
    return 0.4 + outlook.threat(planet, 0.3) * (0.15 if guarded else 0.7)


def worth_of_berth(outlook: Outlook, galleon: bool, space: int) -> float:
    """A new ship's worth, with a little for how well it would stand."""
    player = outlook.player
    ship = Ship(player.seat, GALLEON if galleon else GALLEON + 1, space)
    if not player.ships:
        worth = CONQUEST
    elif galleon:
        worth = 6.5
    else:
        worth = 5.0 if player.frigates() == 0 else 3.2
    return worth + 0.4 * outlook.standing(ship, space)


def worth_of_recruit(outlook: Outlook, card: Card) -> float:
    player, word = outlook.player, card.ability.word
    held = hands.holding(outlook.position, player.seat, word)
    if word == "attack":
        return 0.2 if player.galleon() is None else 4.0 if held == 0 else 1.5 if held == 1 else 0.4
    if word in TOKEN_NAMES:
        return (1.6 if word == LACE else 0.6) if player.tokens(word) > held else 0.0
    if word == "command":
        strong = player.captain().ability.word in STRONG_CAPTAINS
        return (2.0 if strong else 0.7) / (held + 1)
    return (1.2 if word == "abduct" or word == "push" else 0.6) / (held + 1)


def worth_of_goods(outlook: Outlook, action: int) -> float:
    position = outlook.position
    goods = construction.goods(position, action)
    best = 0.0
    for target in goods.targets(position):
        if target < numbering.SPACE:
            worth = worth_of_recruit(outlook, position.box.cards[target - numbering.CREW]) + 0.6 * (
                goods.amount - 1
            )
        elif goods is construction.FORTRESS:
            worth = worth_of_fortress(outlook, numbering.space_in(target))
        else:
            worth = worth_of_berth(outlook, goods is construction.GALLEON, numbering.space_in(target))
        best = max(best, worth)
    return best


def rate_purchase(outlook: Outlook, action: int) -> float:
    if action >= numbering.CONQUER:
        return outlook.prize(numbering.space_in(action))
    if action == numbering.LACE_PLANET:
        return 2 * CONQUEST
    price = construction.price(outlook.position, action)
    if price is None:
        return worth_of_goods(outlook, action) - (CONQUEST if outlook.saving_lace() else A_LACE)
    return worth_of_goods(outlook, action) + worth_of_change(outlook, -price.pepper, -price.vanilla)
