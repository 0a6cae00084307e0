"""What spices and Lace buy (S17, S18, C12, K7)."""

from typing import Final

from parlour.games.solstice.engine import conquest, hands, numbering, prices, sky
from parlour.games.solstice.engine.abilities.building import (
    Annex,
    Enlist,
    Fortify,
    LaunchFrigate,
    LaunchGalleon,
    Recruit,
)
from parlour.games.solstice.engine.ability import CREW, FORTRESSES, FRIGATES, GALLEONS, LACE, PLANETS
from parlour.games.solstice.engine.behaviour import Behaviour
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position
from parlour.games.solstice.engine.tiles import Spices

LACE_FOR_A_PLANET: Final = 3
RECRUIT: Final = Recruit("recruit", "S17", 1)
FRIGATE: Final = LaunchFrigate("launch", "S18", 1)
FORTRESS: Final = Fortify("fortify", "S17", 1)
GALLEON: Final = LaunchGalleon("galleon", "S18", 1)
ANNEX: Final = Annex("annex", "K7", 1)


def goods(position: Position, action: int) -> Behaviour:
    """What a purchase, from `numbering.RECRUIT` to `numbering.LACE_PLANET`, sets going."""
    if action == numbering.RECRUIT or action == numbering.LACE_CREW:
        return RECRUIT
    if action == numbering.BUILD_FRIGATE or action == numbering.LACE_FRIGATE:
        return FRIGATE
    if action == numbering.BUILD_FORTRESS or action == numbering.LACE_FORTRESS:
        return FORTRESS
    if action == numbering.ENLIST:
        return Enlist(RECRUIT.word, RECRUIT.rule, position.player_on_turn().captain().group_size)
    return GALLEON if action == numbering.BUILD_GALLEON else ANNEX


def kind_bought(action: int) -> int:
    """What a discount must be for. None is for several crew at one price."""
    if action == numbering.RECRUIT:
        return CREW
    if action == numbering.BUILD_FRIGATE:
        return FRIGATES
    if action == numbering.BUILD_FORTRESS:
        return FORTRESSES
    return GALLEONS if action == numbering.BUILD_GALLEON else 0


def price(position: Position, player: Player, action: int) -> Spices | None:
    """What a purchase costs in spices, or None if spices do not buy it."""
    box = position.box
    if action == numbering.RECRUIT:
        listed = box.crew_price
    elif action == numbering.BUILD_FRIGATE:
        listed = box.frigate_price
    elif action == numbering.BUILD_FORTRESS:
        listed = box.fortress_price
    elif action == numbering.BUILD_GALLEON:
        listed = box.galleon_price
    else:
        return player.captain().group_price if action == numbering.ENLIST else None
    return prices.price_for(position, player, kind_bought(action), listed)


def lace_price(action: int) -> int:
    return LACE_FOR_A_PLANET if action == numbering.LACE_PLANET else 1


def lace_in_reach(position: Position, player: Player) -> int:
    """How much Lace the player can trade. Each takes a Commodore from the hand."""
    lace = player.tokens(LACE)
    return min(lace, hands.holding(position, player.seat, LACE)) if lace else 0


def add_purchases(position: Position, actions: list[int]) -> None:
    player = position.player_on_turn()
    for action in range(numbering.RECRUIT, numbering.LACE_CREW):
        cost = price(position, player, action)
        if cost is not None and player.can_pay(cost) and goods(position, action).usable(position):
            actions.append(action)
    lace = lace_in_reach(position, player)
    for action in range(numbering.LACE_CREW, numbering.LACE_PLANET + 1):
        if lace >= lace_price(action) and goods(position, action).usable(position):
            actions.append(action)
    for ship in player.ships:
        if conquest.can_claim(position, ship) and player.can_pay(
            prices.of_planet(position, player, ship.space)
        ):
            actions.append(numbering.CONQUER + ship.space)


def buy(position: Position, action: int) -> None:
    player = position.player_on_turn()
    if action >= numbering.CONQUER:
        planet = numbering.space_in(action)
        player.pay(prices.of_planet(position, player, planet))
        prices.use_up(position, PLANETS)
        conquest.conquer(position, planet)
        return
    cost = price(position, player, action)
    if cost is not None:
        player.pay(cost)
        prices.use_up(position, kind_bought(action))
    else:
        for commodore in hands.cards_with(position, player.seat, LACE)[: lace_price(action)]:
            hands.play(position, commodore)
            sky.spend_token(position, LACE)
    goods(position, action).begin(position)
