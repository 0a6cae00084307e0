"""What each ability is said to do, on its card and when it asks for a target."""

from parlour.core import Json
from parlour.games.solstice.engine.abilities.vocabulary import ALWAYS_ON
from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.box import Bonus, Captain
from parlour.games.solstice.engine.tiles import Spices, Terrain, Tile

# In each text, {n} is the ability's amount, and {s} or {es} makes a plural of it.
CARD_TEXTS = {
    "spy": "Look at an opponent's crew.",
    "tribute": "An opponent gives you a spice of their choice.",
    "bribe": "Pay an opponent {n} Vanilla for one of their Frigates.",
    "unchart": "Put a tile with no planet or ship under the pile.",
    "slow": "An enemy ship moves {n} less on its next turn.",
    "shift": "Move an Astrolabe to another Singularity. A ship on it falls.",
    "levy": "Take a spice from an opponent's planet when it next yields.",
    "jump": "Your Galleon jumps to any space of its tile.",
    "survey": "Draw {n} tiles in each Exploration, and put the spare under the pile.",
    "refit": "Your Galleon moves {n}, and attacks at range {reach}.",
    "stand_fast": "Nobody else can move your Galleon.",
    "enlist": "You may recruit {n} crew for {pepper} Pepper.",
    "command": "Use your captain's ability.",
    "abduct": "Take a random crew card from an opponent.",
    "garden": "Plant a Skerry garden under your Galleon. It bars enemy ships.",
    "cross": "Sail across {n} ship, Fortress or garden this turn.",
    "astrolabe": "Cover any Singularity with an Astrolabe.",
    "sabotage": "Discard an opponent's Bonus or token.",
    "hasten": "A Frigate that has yet to sail moves {n} more.",
    "lace": "In Construction, trade a Lace for crew, a Frigate or a Fortress.",
    "attack": "Your Galleon destroys a ship, Fortress or token in range.",
    "trade": "Trade up to {n} spice{s} for the other kind.",
    "wind": "One of your ships moves {n} more.",
    "push": "Push an enemy ship one space.",
    "supply": "Take {n} spice{s} of your choice.",
    "aim": "Your next attack this turn has {n} more range.",
    "raid": "A Frigate of yours attacks, at range {n}.",
    "gale": "All your ships move {n} more.",
    "favour": "Draw {n} Bonus{es}.",
    "homeward": "Your Galleon returns to one of your planets.",
    "fortify": "Build a Fortress for nothing.",
    "launch": "Launch a Frigate for nothing. It can sail at once.",
}
TOKEN_TEXTS = {
    "garden": "An Astronomer plants it under your Galleon, where it bars enemy ships.",
    "astrolabe": "An Engineer sets it on a Singularity, which any ship can then use.",
    "lace": "A Commodore trades it for crew, a Frigate or a Fortress. Three of each take a planet.",
}
TERRAIN_TEXTS = {
    Terrain.PLANET: "A planet: it yields {harvest}, and a ship on it conquers it for {price}.",
    Terrain.FACTORY: "A factory: a ship on it collects {harvest} each turn.",
    Terrain.ANCHORAGE: "An anchorage: a ship on it earns a Bonus each turn.",
    Terrain.SINGULARITY: "A Singularity: no ship enters without an Astrolabe on it.",
}
# What is asked for an ability's first choice, and for its second if it has one.
QUESTIONS = {
    "spy": ["Whose crew do you look at?"],
    "tribute": ["Who must give you a spice?", "{turn} demands tribute. Which spice do you give?"],
    "bribe": ["Pick the Frigate that changes sides."],
    "unchart": ["Pick the tile to destroy."],
    "slow": ["Pick the enemy ship to slow."],
    "shift": ["Pick the Astrolabe to move.", "Pick the Singularity that it moves to."],
    "levy": ["Pick the planet to take a spice from.", "Which spice do you take?"],
    "jump": ["Pick where your Galleon jumps to."],
    "abduct": ["Whose crew do you take a card from?"],
    "astrolabe": ["Pick the Singularity to cover."],
    "sabotage": ["Whose slots do you sabotage?", "Pick what is discarded."],
    "hasten": ["Pick the Frigate to speed up."],
    "attack": ["Pick what your Galleon fires on."],
    "trade": ["Choose your trade."],
    "wind": ["Pick the ship that moves {n} more."],
    "push": ["Pick the enemy ship to push.", "Pick where it is pushed to."],
    "supply": ["Choose your spices."],
    "raid": ["Pick the Frigate that attacks.", "Pick what it fires on."],
    "homeward": ["Pick the planet that your Galleon returns to."],
    "fortify": ["Pick the planet to fortify."],
    "launch": ["Pick where your new Frigate is launched."],
    "galleon": ["Pick where your new Galleon is launched."],
    "recruit": ["Pick a card from your reserve."],
    "annex": ["Pick the planet that your Lace buys."],
}


def card_text(ability: Ability, **figures: int) -> str:
    many = ability.amount > 1
    return CARD_TEXTS[ability.word].format(n=ability.amount, s="s" * many, es="es" * many, **figures)


def captain_text(captain: Captain) -> str:
    pepper = captain.group_price.pepper if captain.group_price else 0
    return card_text(captain.ability, reach=captain.reach, pepper=pepper)


def usage(captain: Captain) -> str:
    return "Always on" if captain.ability.word in ALWAYS_ON else "Play a Chief Mate"


def bonus_text(bonus: Bonus) -> str:
    return card_text(bonus.ability) if bonus.ability else TOKEN_TEXTS[bonus.token]


def landmark(tile: Tile, space: int) -> str:
    """What a space is, with its figures."""
    terrain, harvest = tile.terrains[space], price(tile.harvests[space])
    if terrain is Terrain.PLANET:
        return f"planet {tile.name}, yields {harvest}, costs {price(tile.price)}"
    if terrain is Terrain.FACTORY:
        return f"factory, yields {harvest}"
    return {Terrain.SINGULARITY: "Singularity", Terrain.ROSE: "Rose of the winds"}.get(terrain, terrain.value)


def tile_caption(tile: Tile) -> str:
    marks = [
        landmark(tile, space) for space, terrain in enumerate(tile.terrains) if terrain is not Terrain.PLAIN
    ]
    return f"{tile.name} ({'; '.join(marks) or 'open sky'})".replace(f"planet {tile.name}", "planet")


def tile_kind(tile: Tile) -> str:
    return (
        ", ".join(terrain.value.title() for terrain in TERRAIN_TEXTS if terrain in tile.terrains)
        or "Open sky"
    )


def tile_text(tile: Tile) -> str:
    """What a tile is good for."""
    texts = (
        TERRAIN_TEXTS[terrain].format(harvest=price(harvest), price=price(tile.price))
        for terrain, harvest in zip(tile.terrains, tile.harvests, strict=True)
        if terrain in TERRAIN_TEXTS
    )
    return " ".join(dict.fromkeys(texts)) or "Open sky."


def question(pending: Json, on_turn: str) -> str:
    second = pending["space"] is not None or pending["seat"] is not None
    return QUESTIONS[pending["word"]][second].format(n=pending["amount"], turn=on_turn)


def spices(pepper: int, vanilla: int) -> str:
    parts = [f"{count} {name}" for count, name in ((pepper, "Pepper"), (vanilla, "Vanilla")) if count]
    return " and ".join(parts) or "nothing"


def price(amount: Spices) -> str:
    return spices(amount.pepper, amount.vanilla)


def ship_title(name: str) -> str:
    """`frigate2` is Frigate 2."""
    return name.title().replace("Frigate", "Frigate ")
