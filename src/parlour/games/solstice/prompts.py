"""What a seat is asked, and what each answer is called."""

from collections.abc import Sequence

from parlour.core import Json, Prompt
from parlour.core.english import counted
from parlour.games.solstice import terminal, words
from parlour.games.solstice.engine.abilities.vocabulary import ALL_WORDS
from parlour.games.solstice.engine.hexes import CELL_NAMES
from parlour.games.solstice.places import Codes, Landmarks
from parlour.games.solstice.prints import SolsticePrints
from parlour.games.solstice.staging import Sky

TIPS = {
    "nation": ("New here? Quick start picks your nation, captains and crew.", "S5"),
    "captains": (
        "Your first captain commands the Galleon, and the second any that you build to replace it.",
        "S7",
    ),
    "crew": ("Your hand is secret. The other cards are your reserve, to recruit from later.", "S5"),
    "tokens": ("Tokens fill Bonus slots, and you never get more. Each needs its crew card to be used.", "S6"),
    "exploration": ("Each turn you add two tiles to the map. Keep planets and factories near you.", "S11"),
    "placement": ("One of its paths must meet a path on the map.", "S12"),
    "tactics": (
        "Stop on a factory to earn spices, or on a planet to conquer it next.",
        "S15",
    ),
    "construction": ("Planets win the game, so save for them. Frigates are cheap and quick.", "S17"),
    "vote": ("The game ends with no winner only if everyone agrees.", "S22"),
}
# For an ability's first choice and its second, where either is not a space or a thing that stands on one.
PICKS = {
    "spy": ("player", ""),
    "abduct": ("player", ""),
    "tribute": ("player", "spices"),
    "sabotage": ("player", "slot"),
    "levy": ("space", "spices"),
    "trade": ("spices", ""),
    "supply": ("spices", ""),
    "unchart": ("tile", ""),
    "recruit": ("reserve", ""),
    "plunder": ("player", "spices"),
    "spoil": ("player", "spices"),
    "dismiss": ("player", "hand"),
    "forfeit": ("hand", ""),
    "discount": ("spices", ""),
    "seize": ("player", "slot"),
    "pay": ("spices", ""),
    "either": ("option", ""),
}
PLAIN_LABELS = {
    "quick start": "Quick start",
    "propose draw": "Propose a draw",
    "agree": "Agree to a draw",
    "refuse": "Play on",
    "lace crew": "Trade a Lace for a crew card",
    "lace frigate": "Trade a Lace for a Frigate",
    "lace fortress": "Trade a Lace for a Fortress",
    "lace planet": "Trade three Lace for a planet",
}


def prompt(prints: SolsticePrints, view: Json, seat: int, names: Sequence[str]) -> Prompt:
    if view["voters"]:
        why = (
            "The game is at a standstill." if view["stalemate"] else f"{names[view['on_turn']]} proposes it."
        )
        return Prompt(f"End the game as a draw? {why}", "vote", *TIPS["vote"])
    if pending := view["pending"]:
        return Prompt(
            words.question(view, names[view["on_turn"]]), kind_of(view), rule=ALL_WORDS[pending["word"]][1]
        )
    player, phase = view["players"][seat], view["phase"]
    texts = {
        "nation": "Choose your nation.",
        "captains": f"Choose your {'second' if player['captains'] else 'first'} captain.",
        "crew": f"Choose your crew: {prints.box.hand_size - len(player['hand'])} more.",
        "tokens": "How many tokens do you take?",
        "exploration": "Exploration: pick a tile to place.",
        "placement": f"Pick a cell for {view['drawn'][-1] if view['drawn'] else 'the tile'}, and turn it.",
        "tactics": "Tactics: sail, play crew, spend Bonuses.",
        "construction": "Construction: conquer, build or recruit.",
    }
    if phase == "construction" and (planets := affordable(prints, view, seat)):
        return Prompt(f"Construction: you can conquer {' or '.join(planets)}.", phase, *TIPS[phase])
    return Prompt(texts[phase], phase, *TIPS[phase])


def kind_of(view: Json) -> str:
    """What an effect asks to be picked."""
    effect = words.pending_effect(view)
    picks = PICKS.get(effect.word, ("player" if effect.theirs else "space", "space"))
    return picks[words.is_second_choice(view["pending"])]


def affordable(prints: SolsticePrints, view: Json, seat: int) -> list[str]:
    sky, player = Sky(prints, view), view["players"][seat]
    prices = {planet: sky.price(f"conquer {planet}", sky.tile(planet).price) for planet in sky.prizes(seat)}
    return [
        sky.tile(planet).name
        for planet, price in prices.items()
        if price.pepper <= player["pepper"] and price.vanilla <= player["vanilla"]
    ]


def label(prints: SolsticePrints, view: Json, action: str, names: Sequence[str], places: Codes) -> str:
    verb, _, rest = action.partition(" ")
    if action == "done" and view["pending"]:
        return "Skip"
    if verb == "option":
        return words.option_text(view, action)
    if action == "done":
        return "End Tactics" if view["phase"] == "tactics" else "End turn"
    if verb in ("sail", "space", "ship", "fortress", "token", "conquer", "place", "cell"):
        return map_label(prints, view, verb, rest, names, places)
    if verb == "player":
        return names[int(rest) - 1]
    if verb == "spices":
        pepper, vanilla = map(int, rest.split())
        trade = view["pending"]["word"] == "trade"
        return words.spices(pepper, vanilla) + (f" for {words.spices(vanilla, pepper)}" if trade else "")
    if verb == "tokens":
        return counted(int(rest), "token")
    return PLAIN_LABELS.get(action) or card_label(prints, view, action)


def card_label(prints: SolsticePrints, view: Json, action: str) -> str:
    box = prints.box
    verb, _, name = action.partition(" ")
    match verb:
        case "nation":
            return name + (" (stand-in)" if prints.is_stand_in(name) else "")
        case "tile":
            return words.tile_caption(prints.tiles[name])
        case "captain":
            return f"{name}: {words.captain_text(prints.captains[name])}"
        case "crew" | "play":
            card = prints.cards[name]
            return f"{'Play ' * (verb == 'play')}{card.name}: {words.card_text(card.ability)}"
        case "spend":
            return f"Spend {name}: {words.bonus_text(prints.bonuses[name])}"
        case "discard":
            return f"{'Take' if view['pending']['word'] == 'seize' else 'Discard'} {name}"
        case "enlist":
            player = view["players"][view["on_turn"]]
            captain = prints.captains[player["captains"][player["command"]]]
            assert captain.group_price is not None
            return f"Recruit {captain.group_size} crew for {words.price(captain.group_price)}"
        case "recruit":
            return f"Recruit a crew card for {words.price(Sky(prints, view).price(action, box.crew_price))}"
    prices = {"frigate": box.frigate_price, "fortress": box.fortress_price, "galleon": box.galleon_price}
    return f"Build a {name.title()} for {words.price(Sky(prints, view).price(action, prices[name]))}"


def map_label(
    prints: SolsticePrints, view: Json, verb: str, rest: str, names: Sequence[str], places: Codes
) -> str:
    sky = Sky(prints, view)
    if verb == "cell":
        return f"{sky.tile(rest).name} {places.at(rest)}"
    if verb == "place":
        cell, rotation = rest.split()
        tile = prints.tiles[view["drawn"][-1]]
        if isinstance(places, Landmarks):
            return f"Place {tile.name} {places.at(cell)}"
        return f"Place at {cell}, {terminal.joins(sky.chart, tile, CELL_NAMES.index(cell), int(rotation))}"
    *ship, space = rest.split()
    tile, where = sky.tile(space), places.name(space) if isinstance(places, Landmarks) else sky.called(space)
    if verb == "sail":
        onward = "" if isinstance(places, Landmarks) else terminal.nearest_planet(sky.chart, view, space)
        return f"Sail {words.ship_title(ship[0])} to {where}{onward}"
    if verb == "conquer":
        return f"Conquer {tile.name} for {words.price(sky.price(f'conquer {space}', tile.price))}"
    if verb == "ship":
        return next(
            f"{name}'s {words.ship_title(each['name'])} {places.at(space)}"
            for name, player in zip(names, view["players"], strict=True)
            for each in player["ships"]
            if each["at"] == space
        )
    if verb == "token":
        return next(
            f"The {token['token']} {places.at(space)}" for token in view["tokens"] if token["at"] == space
        )
    return f"The Fortress on {tile.name}" if verb == "fortress" else where
