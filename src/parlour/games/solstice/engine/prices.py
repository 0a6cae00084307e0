"""What a player pays for something, after their captain's discounts and those that they have played."""

from parlour.games.solstice.engine.ability import PLANETS, Effect
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices


def discounts(position: Position, player: Player) -> list[Effect]:
    standing = player.captain().discounts
    return (
        standing + position.discounts if position.discounts and player.seat == position.on_turn else standing
    )


def price_for(position: Position, player: Player, kind: int, price: Spices) -> Spices:
    """A discount that names no spice comes off the one that the player would have less left of."""
    if not position.box.has_parts:
        return price
    pepper, vanilla, either = price.pepper, price.vanilla, 0
    for discount in discounts(position, player):
        if discount.target & kind:
            pepper, vanilla = max(0, pepper - discount.pepper), max(0, vanilla - discount.vanilla)
            either += 0 if discount.names_spices() else discount.amount
    for _ in range(min(either, pepper + vanilla)):
        if vanilla == 0 or (pepper > 0 and player.pepper - pepper <= player.vanilla - vanilla):
            pepper -= 1
        else:
            vanilla -= 1
    return Spices(pepper, vanilla)


def of_planet(position: Position, player: Player, planet: int) -> Spices:
    return price_for(position, player, PLANETS, position.chart.tile_under(planet).price)


def use_up(position: Position, kind: int) -> None:
    """A played discount is for the next purchase that it fits, unless it is for every one this turn."""
    if position.discounts:
        position.discounts = [each for each in position.discounts if each.every or each.target & kind == 0]
