"""What spices and Lace buy (S17, S18, C12, K7)."""

from typing import Final

from parlour.games.solstice.engine import codes, conquest, hands, sky
from parlour.games.solstice.engine.abilities.building import (
    Annex,
    Fortify,
    LaunchFrigate,
    LaunchGalleon,
    Recruit,
)
from parlour.games.solstice.engine.ability import LACE, Ability
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices

LACE_FOR_A_PLANET: Final = 3
RECRUIT: Final = Recruit("recruit", "S17", 1)
FRIGATE: Final = LaunchFrigate("launch", "S18", 1)
FORTRESS: Final = Fortify("fortify", "S17", 1)
GALLEON: Final = LaunchGalleon("galleon", "S18", 1)
ANNEX: Final = Annex("annex", "K7", 1)


def goods(table: Position, action: int) -> Ability:
    """What a purchase, from `codes.RECRUIT` to `codes.LACE_PLANET`, sets going."""
    if action == codes.RECRUIT or action == codes.LACE_CREW:
        return RECRUIT
    if action == codes.BUILD_FRIGATE or action == codes.LACE_FRIGATE:
        return FRIGATE
    if action == codes.BUILD_FORTRESS or action == codes.LACE_FORTRESS:
        return FORTRESS
    if action == codes.ENLIST:
        return Recruit(RECRUIT.word, RECRUIT.rule, table.player_on_turn().captain().ability.amount)
    return GALLEON if action == codes.BUILD_GALLEON else ANNEX


def price(table: Position, action: int) -> Spices | None:
    """None for a purchase that spices do not make."""
    if action == codes.RECRUIT:
        return table.box.crew_price
    if action == codes.BUILD_FRIGATE:
        return table.box.frigate_price
    if action == codes.BUILD_FORTRESS:
        return table.box.fortress_price
    if action == codes.BUILD_GALLEON:
        return table.box.galleon_price
    return table.player_on_turn().captain().group_price if action == codes.ENLIST else None


def lace_price(action: int) -> int:
    return LACE_FOR_A_PLANET if action == codes.LACE_PLANET else 1


def lace_in_reach(table: Position, player: Player) -> int:
    """Each Lace takes a Commodore to trade it."""
    lace = player.tokens(LACE)
    return min(lace, hands.holding(table, player.seat, LACE)) if lace else 0


def add_purchases(table: Position, actions: list[int]) -> None:
    player = table.player_on_turn()
    for action in range(codes.RECRUIT, codes.LACE_CREW):
        cost = price(table, action)
        if cost is not None and player.can_pay(cost) and goods(table, action).usable(table):
            actions.append(action)
    lace = lace_in_reach(table, player)
    for action in range(codes.LACE_CREW, codes.LACE_PLANET + 1):
        if lace >= lace_price(action) and goods(table, action).usable(table):
            actions.append(action)
    for ship in player.ships:
        if conquest.can_claim(table, ship) and player.can_pay(table.chart.tile_under(ship.space).price):
            actions.append(codes.CONQUER + ship.space)


def buy(table: Position, action: int) -> None:
    player = table.player_on_turn()
    if action >= codes.CONQUER:
        planet = codes.space_in(action)
        player.pay(table.chart.tile_under(planet).price)
        conquest.conquer(table, planet)
        return
    cost = price(table, action)
    if cost is not None:
        player.pay(cost)
    else:
        for commodore in hands.cards_with(table, player.seat, LACE)[: lace_price(action)]:
            hands.play(table, commodore)
            sky.spend_token(table, LACE)
    goods(table, action).begin(table)
