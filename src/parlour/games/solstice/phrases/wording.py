"""What an ability is said to do, made from its parts. The words read back as the same ability."""

import re

from parlour.core.english import counted
from parlour.games.solstice.engine.abilities.vocabulary import stored_effect
from parlour.games.solstice.engine.abilities.voyages import BEARINGS
from parlour.games.solstice.engine.ability import (
    ANY_MARK,
    ANYWHERE,
    COLLECTION,
    CONQUEST,
    CREW,
    FORTRESSES,
    FRIGATES,
    GALLEONS,
    LOSS,
    PLANETS,
    SHIPS,
    SINKING,
    Ability,
    Effect,
    kinds_named,
    own_named,
    range_named,
)

# For a word with no parts. {n} is its amount, and {s} or {es} makes a plural of it.
CARD_TEXTS = {
    "spy": "look at an opponent's crew",
    "tribute": "an opponent gives you a spice of their choice",
    "bribe": "pay an opponent {n} Vanilla for one of their Frigates",
    "unchart": "put a tile with no planet or ship under the pile",
    "shift": "move an Astrolabe to another Singularity. A ship on it falls",
    "levy": "take a spice from an opponent's planet when it next yields",
    "survey": "draw {n} tiles in each Exploration, and put the spare under the pile",
    "stand_fast": "nobody else can move your Galleon",
    "command": "use your captain's ability",
    "abduct": "take a random crew card from an opponent",
    "garden": "plant a Skerry garden under your Galleon. It bars enemy ships",
    "cross": "sail across {n} ship, Fortress or garden this turn",
    "astrolabe": "cover any Singularity with an Astrolabe",
    "sabotage": "discard an opponent's Bonus or token",
    "hasten": "a Frigate that has yet to sail moves {n} more",
    "lace": "in Construction, trade a Lace for crew, a Frigate or a Fortress",
    "attack": "your Galleon destroys a ship, Fortress or token in range",
    "trade": "trade up to {n} spice{s} for the other kind",
    "wind": "one of your ships moves {n} more",
    "push": "push an enemy ship one space",
    "supply": "take {n} spice{s} of your choice",
    "aim": "your next attack this turn has {n} more range",
    "raid": "a Frigate of yours attacks, at range {n}",
    "favour": "draw {n} Bonus{es}",
    "harvest": "collect the yield of one of your planets",
    "annex": "conquer a planet that a ship of yours stands on, for nothing",
    "galleon": "build a new Galleon for nothing",
    "fortify": "build a Fortress for nothing",
    "launch": "launch a Frigate for nothing. It can sail at once",
}
COSTS = {"pay": "pay {spices}", "scuttle": "scuttle {which} Frigate", "forfeit": "discard a crew card"}
OCCASIONS = {
    COLLECTION: "in your Collection",
    CONQUEST: "whenever you conquer a planet",
    SINKING: "whenever you destroy a ship",
    LOSS: "whenever you lose a ship",
}
PLACES = {
    "own planet": "one of your planets",
    "planet": "a planet",
    "factory": "a factory",
    "anchorage": "an anchorage",
    "rose": "the Rose of the winds",
    "tile": "any space of its tile",
    "space": "any space",
    "fleet": "a space next to another ship of yours",
}
THINGS = {
    "planet": ("planet", "planets"),
    "frigate": ("Frigate", "Frigates"),
    "ship": ("ship", "ships"),
    "galleon": ("Galleon", "Galleon"),
    "fortress": ("Fortress", "Fortresses"),
    "ship on factory": ("ship on a factory", "ships on factories"),
    "pepper": ("Pepper", "Pepper"),
    "vanilla": ("Vanilla", "Vanilla"),
    "spice": ("spice", "spices"),
}


def spices(pepper: int, vanilla: int) -> str:
    parts = [f"{count} {name}" for count, name in ((pepper, "Pepper"), (vanilla, "Vanilla")) if count]
    return " and ".join(parts) or "nothing"


def spices_of(effect: Effect) -> str:
    return spices(effect.pepper, effect.vanilla) if effect.names_spices() else counted(effect.amount, "spice")


def all_named(kinds: int) -> str:
    """As in "ships and Fortresses"."""
    ships = ["", "Galleon", "Frigates", "ships"][kinds & SHIPS]
    others = [("Fortresses", FORTRESSES), ("crew", CREW), ("planets", PLANETS)]
    return " and ".join(filter(None, [ships, *(name for name, kind in others if kinds & kind)]))


def own_subject(effect: Effect, singular: str, plural: str) -> str:
    """The player's ships, with the verb that agrees with them."""
    if effect.ship == GALLEONS:
        return f"your Galleon {singular}"
    if effect.every or effect.word in ("refit", "range", "stand_fast"):
        return f"{'all ' * (effect.word == 'gale' and effect.ship == SHIPS)}your {all_named(effect.ship)} {plural}"
    return f"{'that ' + kinds_named(effect.ship) if effect.same else own_named(effect.ship)} {singular}"


def enemy(effect: Effect) -> str:
    return f"{'that' if effect.same else 'an'} enemy {kinds_named(effect.target)}{range_named(effect)}"


def opponent(effect: Effect) -> str:
    who = "each opponent" if effect.every else "that opponent" if effect.same else "an opponent"
    return f"{who} with a {kinds_named(effect.target)}{range_named(effect)}" if effect.reach else who


def doing(effect: Effect, verb: str) -> tuple[str, str]:
    """A ship's verb, for one and for several."""
    return (f"may {verb}",) * 2 if effect.may else (f"{verb}s", verb)


def condition(effect: Effect) -> str:
    ship, _, place = effect.thing.partition(" on ")
    if effect.thing == "still galleon":
        return "if your Galleon has not moved"
    if place and (effect.thing not in THINGS):
        who = "your Galleon" if ship == "galleon" else "a ship of yours"
        return f"if {who} is {'not ' * (effect.test == 'at most')}on {PLACES[place]}"
    one, many = THINGS[effect.thing]
    if effect.test in ("fewer", "more"):
        return f"if you have {effect.test} {many} than {'every' if effect.every else 'an'} opponent"
    if (effect.test, effect.amount) == ("at most", 0):
        return f"if you have no {one}"
    return f"if you have {effect.test} {effect.amount} {one if effect.amount == 1 else many}"


def on_ships(effect: Effect, standing: bool) -> str | None:
    n, this_turn = effect.amount, "" if standing else " this turn"
    match effect.word:
        case "attack" | "raid":
            mark = "" if effect.target == ANY_MARK else f" an enemy {kinds_named(effect.target)}"
            reach = (
                " anywhere" if effect.reach == ANYWHERE else f" at range {effect.reach}" * bool(effect.reach)
            )
            further = f" with {effect.further} more range" * bool(effect.further)
            return f"{own_subject(effect, *doing(effect, 'attack'))}{mark}{reach}{further}"
        case "wind" | "gale":
            return f"{own_subject(effect, 'moves', 'move')} {abs(n)} {'more' if n > 0 else 'less'}"
        case "refit":
            return f"{own_subject(effect, 'moves', 'move')} {n}"
        case "range":
            reach = "anywhere" if n == ANYWHERE else f"at range {n}"
            return f"{own_subject(effect, 'attacks', 'can attack')} {reach}"
        case "aim":
            return f"your Galleon has {n} more range"
        case "stand_fast":
            return own_subject(effect, "cannot be moved", "cannot be moved")
        case "shield":
            shielded = own_subject(effect, "cannot be attacked", "cannot be attacked")
            return shielded if standing else f"{shielded} until your next turn"
        case "slow" if effect.every or effect.theirs:
            whose = "all enemy" if effect.every else "that opponent's" if effect.same else "an opponent's"
            ships = f"{whose} {kinds_named(effect.target)}s{range_named(effect)}"
            return f"{ships} {f'move {n} less' if n else 'cannot move'} on their next turn"
        case "slow":
            return f"{enemy(effect)} {f'moves {n} less' if n else 'cannot move'} on its next turn"
        case "push":
            verb, far = (
                "pull" if effect.thing == "towards" else "push",
                "up to " * (n > 1) + counted(n, "space"),
            )
            return f"{'you may ' * effect.may}{verb} {enemy(effect)} {far}{BEARINGS[effect.thing]}"
        case "destroy":
            return f"{'you may ' * effect.may}destroy {enemy(effect)} anywhere"
        case "bribe" if n == 0:
            return f"{'you may ' * effect.may}capture {enemy(effect)}"
        case "jump" | "homeward":
            ship = own_subject(effect, *doing(effect, "jump" if effect.word == "jump" else "return"))
            return f"{ship} to {PLACES[effect.thing]}" + f" within {effect.reach}" * bool(effect.reach)
        case "swap":
            other = f"an enemy {kinds_named(effect.target)}" if effect.target else own_named(FRIGATES)
            return (
                f"{'you may ' * effect.may}swap your Galleon with {other}"
                + f" within {effect.reach}" * bool(effect.reach)
            )
        case "bribe":
            return f"{'you may ' * effect.may}bribe {enemy(effect)} for {n} Vanilla"
        case "discount" if effect.every:
            costs = "costs" if effect.target == GALLEONS else "cost"
            return f"your {all_named(effect.target)} {costs} {spices_of(effect)} less{this_turn}"
        case "discount":
            return f"your next {kinds_named(effect.target)} costs {spices_of(effect)} less this turn"
    return None


def on_holdings(effect: Effect) -> str:
    n, more = effect.amount, "" if effect.test else " more"
    cards = "a random crew card" if n == 1 else f"{n} random crew cards"
    picked = "" if effect.names_spices() else f" of {'their' if effect.theirs else 'your'} choice"
    each = "" if effect.word != "supply" or not effect.thing else " for each crew card in your hand"
    if each and effect.thing != "crew":
        each = f" for each {THINGS[effect.thing][0]} you have"
    tiles = f"{counted(n + effect.further, 'tile')} and place {n}"
    whose = f"the crew of {opponent(effect)}" if effect.reach else f"{opponent(effect)}'s crew"
    return {
        "supply": f"gain {spices_of(effect)}{picked}{each}",
        "plunder": f"take {spices_of(effect)}{picked} from {opponent(effect)}",
        "tribute": f"{opponent(effect)} gives you {spices_of(effect)}{picked}",
        "spoil": f"{opponent(effect)} loses {spices_of(effect)}{picked}",
        "spy": f"{opponent(effect)} shows you their crew" if effect.reach else f"look at {whose}",
        "abduct": f"take {cards} from {opponent(effect)}",
        "dismiss": f"{opponent(effect)} discards {'a crew card of their choice' if effect.theirs else cards}",
        "sabotage": f"discard a Bonus or token from {opponent(effect)}",
        "seize": f"take a Bonus from {opponent(effect)}",
        "recruit": f"recruit {'a crew card' if n == 1 else f'{n} crew'} for nothing",
        "enlist": f"you may recruit {n} crew for {spices_of(effect)}",
        "explore": f"draw {tiles}" if effect.further else f"draw and place {counted(n, 'more tile')}",
        "survey": f"draw {counted(n, 'tile')} and place {effect.further} in each Exploration",
        "hold": f"you can hold {n}{more} of each spice",
        "slots": f"you have {n}{more} Bonus slot{'s' * (n > 1)}",
        "fleet": f"you can have {n}{more} Frigate{'s' * (n > 1)}",
    }[effect.word]


def purchase(cost: Effect) -> str:
    """A price that buys one thing, rather than all that follows it."""
    goods = cost.branches[0]
    first = goods[0]
    if first.word == "supply" and not first.thing:
        return f"trade {spices_of(cost)} for {spices_of(first)}"
    if first.word in ("launch", "fortify"):
        one, many = THINGS["frigate" if first.word == "launch" else "fortress"]
        return f"build {f'{len(goods)} {many}' if goods[1:] else f'a {one}'} for {spices_of(cost)}"
    return f"{phrase(first).removesuffix(' for nothing')} for {spices_of(cost)}"


def phrase(effect: Effect, standing: bool = False) -> str:
    """One effect, with any that it holds, and with no capital or full stop."""
    word, many = effect.word, effect.amount > 1
    if word == "if":
        return f"{condition(effect)}, " + "; otherwise ".join(map(joined, effect.branches))
    if word == "either":
        return "either " + ", or ".join(map(joined, effect.branches))
    if effect.thing == "price":
        return f"{'you may ' * effect.may}{purchase(effect)}"
    if word in COSTS:
        cost = COSTS[word].format(spices=spices_of(effect), which="that" if effect.same else "a")
        bought = re.sub(r"(?<!,) for nothing", "", joined(effect.branches[0]))
        return f"{'you may ' * effect.may}{cost}: {bought}"
    is_plain = len(stored_effect(effect.with_parts({"may": False}))) == 2
    has_subject = word in ("attack", "raid")
    if (
        is_plain
        and effect.amount
        and word in CARD_TEXTS
        and not (standing and word == "aim")
        and not (effect.may and has_subject)
    ):
        text = CARD_TEXTS[word].format(n=effect.amount, s="s" * many, es="es" * many)
        return "you may " * effect.may + text
    return on_ships(effect, standing) or on_holdings(effect)


def joined(effects: list[Effect]) -> str:
    return ", then ".join(map(phrase, effects))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def sentences(effects: list[Effect]) -> str:
    """A sentence for each effect. A cost runs on to the end, so all but the first that it buys stand alone too."""
    if effects and effects[-1].word in COSTS and effects[-1].thing != "price":
        first, *rest = effects[-1].branches[0]
        effects = [*effects[:-1], effects[-1].with_parts({"branches": [[first]]})]
        return f"{' '.join(sentence(phrase(effect)) for effect in effects)} {sentences(rest)}".strip()
    return " ".join(sentence(phrase(effect)) for effect in effects)


def standing_text(effects: list[Effect]) -> str:
    """ "Your Galleon" is said once for its moves and its range."""
    text = " ".join(sentence(phrase(effect, True)) for effect in effects)
    words = [(effect.word, effect.ship) for effect in effects]
    return (
        text.replace(". Your Galleon", ", and")
        if words == [("refit", GALLEONS), ("range", GALLEONS)]
        else text
    )


def wording(ability: Ability) -> str:
    """Where a captain has both, it says what is always on and what takes a Chief Mate."""
    played = sentences(ability.effects)
    standing = sorted(ability.standing, key=lambda effect: effect.word == "survey")
    always = [standing_text(standing)] * bool(standing)
    always += [
        sentence(f"{OCCASIONS[when]}, {joined(effects)}") for when, effects in ability.triggers.items()
    ]
    if played and always:
        return f"Always: {' '.join(always)} Chief Mate: {played}"
    return played or " ".join(always)
