"""What is for sale in Construction, whether or not a player can have it now."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.games.solstice.engine.ability import LACE, TOKEN_NAMES
from parlour.games.solstice.engine.construction import LACE_FOR_A_PLANET
from parlour.games.solstice.engine.tiles import NO_SPICES, Spices
from parlour.games.solstice.staging import Sky


class Purchase(NamedTuple):
    action: str
    glyph: str
    title: str
    note: str
    price: Spices = NO_SPICES
    lace: int = 0


def purchases(sky: Sky, seat: int) -> Iterator[Purchase]:
    for purchase in at_listed_prices(sky, seat):
        yield purchase._replace(price=sky.price(purchase.action, purchase.price, seat))


def at_listed_prices(sky: Sky, seat: int) -> Iterator[Purchase]:
    box, player = sky.prints.box, sky.view["players"][seat]
    captain, *next_captain = map(sky.prints.captains.__getitem__, player["captains"][player["command"] :])
    prizes = sky.prizes(seat)
    for planet in prizes:
        tile = sky.tile(planet)
        yield Purchase(
            f"conquer {planet}", "conquer", f"Conquer {tile.name}", "Your ship is there", tile.price
        )
    yield Purchase("build frigate", "launch", "Frigate", f"Sails {captain.frigate_moves}", box.frigate_price)
    yield Purchase("recruit", "enlist", "Crew", f"{len(player['reserve'])} in reserve", box.crew_price)
    yield Purchase("build fortress", "fortify", "Fortress", "Bars enemies", box.fortress_price)
    if next_captain and not any(ship["name"] == "galleon" for ship in player["ships"]):
        yield Purchase("build galleon", "galleon", "Galleon", "New captain", box.galleon_price)
    if captain.group_price:
        yield Purchase(
            "enlist", "enlist", f"{captain.group_size} crew", "By your captain", captain.group_price
        )
    if lace := player["slots"].count(TOKEN_NAMES[LACE]):
        for thing, glyph in (("frigate", "launch"), ("crew", "enlist"), ("fortress", "fortify")):
            yield Purchase(f"lace {thing}", glyph, thing.title(), "By Commodore", lace=1)
        if prizes and lace >= LACE_FOR_A_PLANET:
            yield Purchase("lace planet", "conquer", "Conquer", "By three Commodores", lace=LACE_FOR_A_PLANET)
