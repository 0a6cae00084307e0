"""What to buy, and what to save for."""

from typing import Final

from parlour.games.solstice.engine import conquest, construction, hands, numbering, prices, sailing
from parlour.games.solstice.engine.ability import LACE, PLANETS, TOKEN_NAMES, Effect
from parlour.games.solstice.engine.advice.outlook import Outlook
from parlour.games.solstice.engine.advice.promise import promise
from parlour.games.solstice.engine.advice.values import A_CARD, A_SPICE_IN_HAND, CONQUEST, turns_to_afford
from parlour.games.solstice.engine.box import Card
from parlour.games.solstice.engine.chart import FAR
from parlour.games.solstice.engine.pieces import GALLEON, Player, Ship
from parlour.games.solstice.engine.position import Phase
from parlour.games.solstice.engine.tiles import Terrain

A_LACE: Final = 1.0


def savings(outlook: Outlook, pepper: int, vanilla: int) -> float:
    """What a purse is worth: mostly for how soon it pays for a planet that a ship can get to."""
    position = outlook.position
    most = position.most_spice(outlook.player)
    pepper, vanilla = min(pepper, most), min(vanilla, most)
    best = 0.0
    for goal in outlook.goals:
        if goal.soon > 0.0 and position.chart.terrain(goal.space) is Terrain.PLANET:
            wait = turns_to_afford(
                pepper, vanilla, outlook.income, prices.of_planet(position, outlook.player, goal.space)
            )
            prize = outlook.prize(goal.space, max(wait, turns_to_reach(outlook, goal.distances)))
            best = max(best, prize * (0.5 if position.is_fortified(goal.space) else 1.3))
    kept = min(pepper, most - outlook.income.pepper) + min(vanilla, most - outlook.income.vanilla)
    return best + A_SPICE_IN_HAND * kept


def turns_to_reach(outlook: Outlook, distances: list[int]) -> int:
    position = outlook.position
    least = FAR
    for ship in outlook.player.ships:
        left = distances[ship.space] - (ship.moves_left() if position.phase is Phase.TACTICS else 0)
        speed = sailing.full_moves(position, ship)
        least = min(least, (max(left, 0) + speed - 1) // speed)
    return least


def worth_of_change(outlook: Outlook, pepper: int, vanilla: int) -> float:
    player = outlook.player
    after = savings(outlook, player.pepper + pepper, player.vanilla + vanilla)
    change = after - savings(outlook, player.pepper, player.vanilla)
    return change + 0.5 * (pepper + vanilla) if pepper + vanilla > 0 else change


def worth_of_fortress(outlook: Outlook, planet: int) -> float:
    guarded = outlook.position.barred[planet] != 0
    return 0.4 + outlook.threat(planet, 0.3) * (0.15 if guarded else 0.7) + outlook.relief_by_a_wall(planet)


def worth_of_berth(outlook: Outlook, galleon: bool, space: int) -> float:
    """A new ship's worth, with a little for how well it would stand."""
    player = outlook.player
    ship = Ship(player.seat, GALLEON if galleon else outlook.position.box.largest_fleet, space)
    if not player.ships:
        worth = CONQUEST
    elif galleon:
        worth = 6.5
    else:
        worth = 5.0 if player.frigates() == 0 else 2.4
    relief = outlook.relief(ship, space)
    return worth + 0.4 * (outlook.standing(ship, space) - relief) + relief


def worth_of_keeping(card: Card, holder: Player) -> float:
    """For choosing which card to give up."""
    return promise(card.ability.effects, holder.captain())


def worth_of_discount(outlook: Outlook, discount: Effect) -> float:
    """What it saves on the best purchase that it would be used for this turn, or makes possible."""
    position = outlook.position
    before, played = best_purchase(outlook, discount.target), position.discounts
    position.discounts = [*played, discount]
    after = best_purchase(outlook, discount.target)
    position.discounts = played
    return after - before + A_CARD if after > before else 0.0


def best_purchase(outlook: Outlook, kinds: int) -> float:
    position, player = outlook.position, outlook.player
    best = 0.0
    for action in range(numbering.RECRUIT, numbering.LACE_CREW):
        price = construction.price(position, player, action)
        if price is not None and construction.kind_bought(action) & kinds and player.can_pay(price):
            best = max(best, rate_purchase(outlook, action))
    for ship in player.ships:
        if kinds & PLANETS and conquest.can_claim(position, ship):
            price = prices.of_planet(position, player, ship.space)
            if player.can_pay(price):
                best = max(best, outlook.prize(ship.space) - A_SPICE_IN_HAND * price.total)
    return best


def worth_of_recruit(outlook: Outlook, card: Card) -> float:
    player, word = outlook.player, card.ability.role
    held = hands.holding(outlook.position, player.seat, word)
    if word == "attack":
        return 0.2 if player.galleon() is None else 4.0 if held == 0 else 1.5 if held == 1 else 0.4
    if word in TOKEN_NAMES:
        return (1.6 if word == LACE else 0.6) if player.tokens(word) > held else 0.0
    if word == "command" and player.captain().ability.word == "shift" and not outlook.position.tokens:
        return 0.0
    return worth_of_keeping(card, player) / (held + 1)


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
    price = construction.price(outlook.position, outlook.player, action)
    if price is None:
        return worth_of_goods(outlook, action) - (CONQUEST if outlook.saving_lace() else A_LACE)
    return worth_of_goods(outlook, action) + worth_of_change(outlook, -price.pepper, -price.vanilla)
