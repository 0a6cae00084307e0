"""What a seat is asked, and what each answer is called."""

from collections.abc import Mapping, Sequence

from parlour.core import Json, Prompt
from parlour.core.english import counted, listed
from parlour.games.pivot.words import SPREAD, abilities_of, aim_of, goods_in_words

# The opening hand is asked about in every game, so its tip is the one that tells of answering.
TIPS = {
    "opening": ("Characters give talents and resource cards give resources. Products cost both.", "P3"),
    "hands": (
        "Keep a mix of characters, resources and products. "
        "Clash cards and abilities can also answer in others' turns.",
        "P18",
    ),
    "main": (
        "First to {goal} wins. Pick a lit card. To choose what pays, pivot those cards first.",
        "P7",
    ),
    "window": (
        "Clash cards and abilities can answer. The menu sets when you are asked, and Hold asks every time.",
        "P18",
    ),
    "order": ("Several of your cards triggered at once, so you choose their order.", "P25"),
    "mode": ("This card does one of several things.", "P26"),
    "target": ("The legal targets are lit.", "P26"),
    "cost": ("This costs a card as well. No card pays twice.", "P30"),
    "consent": ("A card offers you something, which you may refuse.", "P26"),
    "choose": ("A card that is resolving leaves this choice to you.", "P27"),
}
WORDS = {"yes": "Yes", "no": "No", "keep": "Keep this hand", "redraw": "Take a new hand"}
SORTED = {
    "hand": "put into your hand",
    "play": "put into play",
    "removed": "discard",
    "top": "put back, from the top down",
    "bottom": "put on the bottom of your library",
}
PILES = {"hand": "your hand", "removed": "your removed pile", "their removed": "their removed pile"}


def prompt(view: Json, seat: int, names: Sequence[str]) -> Prompt:
    kind = view["decision"]["kind"]
    tip, rule = TIPS[kind]
    tip = tip.format(goal=counted(view["players"][seat]["goal"], "point"))
    if view["decision"].get("zone") == "play" and kind == "target" and len(names) > 2:
        tip += " A number on a seat counts those on its playmat."
    return Prompt(question(view, seat, names), kind, tip, rule)


def question(view: Json, seat: int, names: Sequence[str]) -> str:
    own = view["players"][seat]
    match view["decision"]:
        case {"kind": "opening"}:
            return "Choose up to two characters and two resources to start in play."
        case {"kind": "hands"}:
            return "Keep this hand, or exchange it" + (" one last time?" if own["redraws"] else "?")
        case {"kind": "main"}:
            return "Your turn. Play cards and use abilities."
        case {"kind": "window"} as window:
            return f"{occasion(window, view, names)} Answer, or pass."
        case {"kind": "order"}:
            return "Pick the card whose trigger resolves next."
        case {"kind": "mode", "card": card}:
            return f"{card}: choose one."
        case {"kind": "target", "card": card, "text": text, "left": left}:
            mode = view["plays"][-1]["mode"]
            purpose = f"{mode}." if mode else text
            return f"{card}: choose {'a target' if left == 1 else 'targets'}. {purpose}".strip()
        case {"kind": "cost", "card": card, "text": text}:
            return f"{card}: choose a card to pay with. {text}."
        case {"kind": "consent", "card": card, "text": text}:
            return f"{card}: {text} Will you {consented(view['decision'])}?"
        case {"zone": "their hand", "card": card}:
            return f"{card}: choose a card in their hand for them to discard."
        case {"zone": "names", "card": card}:
            return f"{card}: name a card."
        case {"verb": "unpivot step", "card": card}:
            return f"{card}: choose a card to unpivot."
        case {"verb": "discard", "card": card, "left": left}:
            return f"{card}: choose {'a card' if left == 1 else f'{left} cards'} to discard."
        case {"zone": "library", "card": card, "text": text}:
            return f"{card}: {text}"
        case {"zone": "top", "card": card, "to": to}:
            return f"{card}: choose a card to {SORTED[to]}."
        case {"zone": "their top", "card": card, "to": to}:
            return f"{card}: choose a card of theirs to {SORTED[to].replace('your', 'their')}."
        case asked:
            where = f" from {PILES[asked['zone']]}" if asked["zone"] in PILES else ""
            return f"{asked['card']}: choose a card{where}. {asked['text']}"


def consented(asked: Json) -> str:
    return "pay" if asked["verb"] == "pay" else "do it"


def occasion(window: Json, view: Json, names: Sequence[str]) -> str:
    who = names[window["opener"]]
    match window["occasion"]:
        case "play" | "ability" as kind:
            pending = view["plays"][-1] if view["timing"] == "stack" and view["plays"] else None
            aim = aim_of(pending, names) if pending else ""
            verb = {"play": ("played", "plays"), "ability": ("used", "uses")}[kind][pending is not None]
            return f"{who} {verb} {window['card']}{aim}."
        case "unpivot":
            return f"{who} has unpivoted, and their turn begins."
        case "draw":
            return f"{who} has drawn for their turn."
    return f"{who} is ending their turn."


def thing_with(view: Json, id: int) -> tuple[int, Json]:
    """A card in play, with its controller's seat before it."""
    players = enumerate(view["players"])
    return next((seat, thing) for seat, each in players for thing in each["in_play"] if thing["id"] == id)


def label(view: Json, action: str, names: Sequence[str], faces: Mapping[str, Json]) -> str:
    asked = view["decision"]
    own = view["players"][asked["seat"]]
    verb, _, rest = action.partition(" ")
    match verb:
        case "pass":
            return "End turn" if asked["kind"] == "main" else "Pass"
        case "done" if asked["kind"] == "opening":
            return "Start with only these" if own["opening"] else "Start with none"
        case "done":
            return "Choose no more"
        case "suggested":
            return f"Start with {listed(own['suggested'])}"
        case "player":
            return names[int(rest) - 1]
        case "option":
            return str(asked["options"][int(rest) - 1])
        case "pick":
            seat, thing = thing_with(view, int(rest))
            return f"{names[seat]}'s {thing['card']}" + (" (pivoted)" if thing["pivoted"] else "")
        case "use":
            id, index = map(int, rest.split("."))
            thing = thing_with(view, id)[1]
            return f"{thing['card']}. {abilities_of(thing, faces[thing['card']])[index - 1]}"
        case "activate":
            card, _, place = rest.rpartition(".")
            abilities = faces[card]["in_piles"]
            used = abilities[int(place) - 1]
            return f"Use {card} from your {used['pile']}" + f". {used['text']}" * (len(abilities) > 1)
        case "play":
            price = goods_in_words(own["prices"][rest])
            return f"Play {rest}" + (f" for {price}" if price else "")
        case "choose" if asked.get("zone") in SPREAD:
            return f"Choose {rest}. {faces[rest]['caption']}"
        case "choose":
            return f"{'Discard' if asked.get('verb') == 'discard' else 'Choose'} {rest}"
    return WORDS[verb]
