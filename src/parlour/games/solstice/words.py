"""What each ability is said to do, on its card and when it asks for a target."""

from typing import Any

from parlour.core import Json
from parlour.core.english import counted
from parlour.games.solstice.engine.abilities.vocabulary import restored_effect
from parlour.games.solstice.engine.ability import GALLEONS, SHIPS, Ability, Effect, kinds_named
from parlour.games.solstice.engine.box import Bonus, Captain
from parlour.games.solstice.engine.tiles import Spices, Terrain, Tile
from parlour.games.solstice.phrases.wording import joined, phrase, sentence, wording
from parlour.games.solstice.phrases.wording import spices as spices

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
# What is asked for an effect's first choice, and for its second if it has one.
QUESTIONS = {
    "spy": ["Whose crew do you look at?"],
    "tribute": ["Who must give you {spices}?", "{turn} demands tribute. Which spice{s} do you give?"],
    "bribe": ["Pick the Frigate that changes sides."],
    "unchart": ["Pick the tile to destroy."],
    "slow": ["Pick the enemy {target} to slow."],
    "shift": ["Pick the Astrolabe to move.", "Pick the Singularity that it moves to."],
    "levy": ["Pick the planet to take a spice from.", "Which spice do you take?"],
    "jump": ["Pick where your Galleon jumps to."],
    "abduct": ["Whose crew do you take a card from?"],
    "astrolabe": ["Pick the Singularity to cover."],
    "sabotage": ["Whose slots do you sabotage?", "Pick what is discarded."],
    "hasten": ["Pick the Frigate to speed up."],
    "attack": ["Pick what your Galleon fires on."],
    "trade": ["Choose your trade."],
    "wind": ["Pick the {ship} that moves {n} more."],
    "push": ["Pick the enemy {target} to push.", "Pick where it is pushed to."],
    "supply": ["Choose your spices."],
    "raid": ["Pick the {ship} that attacks.", "Pick what it fires on."],
    "homeward": ["Pick the planet that your Galleon returns to."],
    "fortify": ["Pick the planet to fortify."],
    "launch": ["Pick where your new Frigate is launched."],
    "galleon": ["Pick where your new Galleon is launched."],
    "recruit": ["Pick a card from your reserve."],
    "annex": ["Pick the planet that you conquer."],
    "plunder": ["Whom do you take {spices} from?", "Which spice{s} do you take?"],
    "spoil": ["Who loses {spices}?", "Which spice{s} do they lose?"],
    "dismiss": ["Who discards crew at random?"],
    "seize": ["Whose Bonus do you take?", "Pick the Bonus that you take."],
    "shield": ["Pick the {ship} to shield."],
    "swap": ["Pick the ship that changes places with your Galleon."],
    "pay": ["Pay {spices}{bought}."],
    "scuttle": ["Pick the Frigate that you give up{bought}."],
    "forfeit": ["Pick the card that you discard{bought}."],
    "destroy": ["Pick what is destroyed."],
    "harvest": ["Pick the planet that yields again."],
    "discount": ["Which spice{s} do you take off the price?"],
    "either": ["Choose one."],
}
LONGEST_REMINDER = 70  # Of what a cost buys. A longer one would crowd out a phone's map.
THEIR_QUESTIONS = {
    "spoil": ["Who loses {spices}?", "{turn} makes you lose {spices}. Which do you give up?"],
    "dismiss": ["Who discards a crew card?", "{turn} makes you discard a crew card. Which?"],
    "slow": ["Whose ships do you slow?"],
}


def card_text(ability: Ability) -> str:
    return ability.wording or wording(ability)


def captain_text(captain: Captain) -> str:
    return card_text(captain.ability)


def usage(captain: Captain) -> str:
    ability = captain.ability
    if not ability.effects:
        return "Always on"
    return "Always on, and by Chief Mate" if ability.standing or ability.triggers else "Play a Chief Mate"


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


def pending_effect(view: Json) -> Effect:
    pending = view["pending"]
    return restored_effect(
        view["parts"]["pending"] if "parts" in view else [pending["word"], pending["amount"]]
    )


def is_second_choice(pending: Json) -> bool:
    return pending["space"] is not None or pending["seat"] is not None


def question(view: Json, on_turn: str) -> str:
    effect, second = pending_effect(view), is_second_choice(view["pending"])
    questions = QUESTIONS[effect.word]
    if effect.word in ("jump", "homeward") and effect.ship != GALLEONS:
        questions = ["Pick the {ship} that jumps.", "Pick where it jumps to."]
    elif effect.thing == "towards":
        questions = [each.replace("pushed", "pulled").replace("push", "pull") for each in questions]
    elif effect.theirs and effect.word in THEIR_QUESTIONS:
        questions = THEIR_QUESTIONS[effect.word]
    bought = joined(effect.branches[0]) if effect.branches else ""
    total = counted(effect.amount, "spice").replace("1 spice", "a spice")
    return questions[second].format(
        n=effect.amount,
        turn=on_turn,
        ship=kinds_named(effect.ship or SHIPS),
        target=kinds_named(effect.target or SHIPS),
        spices=spices(effect.pepper, effect.vanilla) if effect.names_spices() else total,
        s="s" * (effect.amount > 1),
        bought=f", for this: {bought}" if 0 < len(bought) <= LONGEST_REMINDER else "",
    )


def option_text(view: Json, action: str) -> str:
    """One of the effects that an ability offers to choose between."""
    return sentence(joined(pending_effect(view).branches[int(action.split()[1]) - 1]))


def boons(view: Json) -> list[str]:
    """The discounts in force, and the effects that are still to come."""
    parts = view.get("parts", {"discounts": [], "agenda": []})
    coming = [f"Next: {effect_text(stored)}." for stored in parts["agenda"]]
    return [sentence(effect_text(stored)) for stored in parts["discounts"]] + coming


def effect_text(stored: list[Any]) -> str:
    return phrase(restored_effect(stored))


def price(amount: Spices) -> str:
    return spices(amount.pepper, amount.vanilla)


def ship_title(name: str) -> str:
    """`frigate2` is Frigate 2."""
    return name.title().replace("Frigate", "Frigate ")
