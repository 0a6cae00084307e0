"""The words of a phrase, found as parts. Every word must belong to one."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

from parlour.games.solstice.engine import ability as kinds
from parlour.packs import BadCell, cells

BONUSES, TILES = 64, 128  # Kinds of thing, beside the engine's.
OWN, ENEMY = "own", "enemy"


@dataclass(eq=False)
class Part:
    """`sense` is 1 for "more" and -1 for "less". `leads` is whether it comes before its clause's verb.

    The fields from `side` on are of a piece or an opponent: `lead_in` is its preposition, and `is_bare` is true
    of a noun with no word before it.
    """

    kind: str
    value: Any = None
    text: str = ""
    number: int | None = None
    sense: int = 0
    leads: bool = False
    side: str = ""
    lead_in: str = ""
    every: bool = False
    same: bool = False
    is_bare: bool = False
    of_one_opponent: bool = False


class UnknownWord(BadCell):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word


Maker: TypeAlias = Callable[[re.Match[str]], Part]
NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
MORE, LESS = "more|extra|additional|further", "less|fewer"
SENSE = f"{MORE}|{LESS}"
SPICE = r"(?:star )?peppers?(?: seeds?)?|(?:celestial )?vanillas?(?: flowers?)?|spices?(?: tokens?)?"
YOUR = r"(?:your|her|his|my)(?: own)?"
RIVAL = r"opponent|rival|other player|enemy player|opposing player"
HOLD = r"(?:hold|have|own|control)"
WHEN = r"(?:when|whenever|each time|every time|after)"
IF = r"(?:only )?(?:if|as long as|while)"
A_SHIP_OF_YOURS = r"(?:1 of your ships|a ship of yours|any of your ships)"
NOUNS = {
    "galleons?": kinds.GALLEONS,
    "frigates?": kinds.FRIGATES,
    "ships?|fleet": kinds.SHIPS,
    "fortress(?:es)?": kinds.FORTRESSES,
    "tokens?": kinds.TOKENS,
    "crew(?: cards?| members?)?|cards?|hands?": kinds.CREW,
    "planets?|conquests?": kinds.PLANETS,
    "bonus(?:es)?(?: tokens?)?(?: or (?:solstice )?tokens?)?": BONUSES,
    "tiles?": TILES,
}
COUNTED = {
    "planets?": "planet",
    "frigates?": "frigate",
    "ships?": "ship",
    "galleon": "galleon",
    "fortress(?:es)?": "fortress",
    "factor(?:y|ies)(?: you (?:occupy|work))?|ships? on (?:a )?factor(?:y|ies)": "ship on factory",
    "(?:star )?pepper": "pepper",
    "(?:celestial )?vanilla": "vanilla",
    "spices?": "spice",
}
PLACES = {
    rf"(?:(?:1|any) of {YOUR} planets|{YOUR} planet|(?:a|any) planet (?:of yours|you {HOLD}))": "own planet",
    "(?:a|any) planet": "planet",
    "(?:a|any) factory": "factory",
    "(?:an|any) anchorage": "anchorage",
    "the rose(?: of the winds)?": "rose",
}
A_SPACE = r"(?:a|any|another)(?: free| empty)? space"
LANDINGS = {
    **PLACES,
    rf"{A_SPACE} (?:of|on) (?:its|the same|her|his)(?: own)? tile": "tile",
    rf"{A_SPACE} (?:next to|beside|adjacent to) (?:another ship of yours|another of your ships|{A_SHIP_OF_YOURS})": (
        "fleet"
    ),
    A_SPACE: "space",
}
VERBS = {
    "attack": r"attacks?|fires?(?: on)?|shoots?|bombards?",
    "destroy": r"destroys?|sinks?",
    "gain": r"gains?|takes?|gets?|receives?|collects?|earns?|obtains?|supply",
    "draw": r"draws?(?: and places?)?|explores?",
    "steal": r"steals?|plunders?|seizes?",
    "lose": r"loses?|discards?",
    "give": r"gives?",
    "give you": r"(?:gives?|pays?) you",
    "pay": r"pays?|spends?",
    "scuttle": r"scuttles?|sacrifices?",
    "move": r"moves?|sails?",
    "push": r"push(?:es)?",
    "pull": r"pulls?|drags?",
    "slow": r"slows?(?: down)?",
    "halt": r"cannot (?:move|sail)",
    "trade": r"trades?|exchanges?|converts?",
    "recruit": r"recruits?|enlists?|hires?",
    "build": r"builds?|launch(?:es)?",
    "jump": r"jumps?|teleports?|transports?|returns?",
    "swap": r"swaps?(?: places| the places of| the positions of)?|(?:changes?|switch(?:es)?) places",
    "cost": r"costs?(?: you)?",
    "look": r"looks? at|see|spy(?: on)?|shows? you",
    "shield": r"cannot be attacked|(?:is|are) (?:immune to|safe from) attacks?|shields?|protects?",
    "stand fast": r"cannot be (?:moved|pushed)|stands? fast|nobody else can move",
    "hold": r"holds?|stores?",
    "have": r"has|have",
    "cross": r"cross(?:es)?|sails? (?:across|through)|pass(?:es)? through",
    "bribe": r"bribes?",
    "capture": r"captures?|takes? control of",
    **{
        word: word
        for word in ("raid", "wind", "gale", "aim", "tribute", "abduct", "sabotage", "homeward", "hasten")
    },
    "favour": r"favou?r",
    "fortify": r"fortif(?:y|ies)",
    "survey": r"survey",
}
# Effects that have no parts but an amount: the word, or what the card says when the pack gives no wording.
SET_PHRASES = {
    "bribe": r"pay an opponent (\d) vanilla for 1 of their frigates",
    "unchart": r"unchart|(?:destroy|put) a tile with no planet or ship(?: under the pile)?",
    "shift": r"shift|move an astrolabe(?: to another singularity)?(?:\. a ship on it falls)?",
    "levy": r"levy|take a spice from an opponent's planet when it next yields",
    "harvest": r"harvest|(?:collect|gain|take) the (?:yield|spices) of 1 of your planets|1 of your planets yields",
    "annex": rf"conquer (?:a|the) planet (?:that )?{A_SHIP_OF_YOURS} (?:is|stands) on,? for (?:nothing|free)",
    "command": r"command|use your captain's ability",
    "garden": r"garden|(?:plant|place) a skerry garden(?: token)?(?: under your galleon)?(?:\. it bars enemy ships)?",
    "cross": r"sail across (\d) ship, fortress or garden",
    "astrolabe": r"astrolabe|place an astrolabe(?: token)?|cover any singularity with an astrolabe",
    "hasten": r"a frigate that has yet to sail moves (\d) more",
    "lace": r"lace|use a lace(?: token)?|in construction, trade a lace for crew, a frigate or a fortress",
}
PLAIN: dict[str, dict[Any, str]] = {
    "joint": {
        ".": r"[.\n!•]",
        "then": r";|(?:and )?then",
        ",": r"[,:()]|-(?!\d)",
        "and": r"and|&|plus|but|\+(?!\d)",
        "or": r"or",
        "to": r"to|in order to",
    },
    "either": {True: r"either|choose(?: 1)?"},
    "otherwise": {True: r"otherwise|else|if not"},
    "heading": {
        "always": r"always(?:[ -]on| active)?|passive|permanent(?:ly)?|ongoing|throughout the game",
        "played": r"played|when played|active|(?:(?:play|with) a )?chief mate",
    },
    "occasion": {
        kinds.COLLECTION: (
            r"(?:in|during|at|on|after) (?:each |every |of |your |the )*collection(?: phases?|s)?"
            r"|(?:each|every|per) (?:turn|collection)|at the start of (?:each |every |of |your )+(?:turns?|tactics)"
        ),
        "exploration": r"(?:in|during) (?:each |every |of |your |the )*exploration(?: phases?|s)?",
        kinds.CONQUEST: rf"{WHEN} you conquer a planet",
        kinds.SINKING: rf"{WHEN} you (?:destroy|sink) (?:a|an enemy) ship",
        kinds.LOSS: rf"{WHEN} (?:you lose a ship|{A_SHIP_OF_YOURS} is (?:destroyed|sunk))",
    },
    "lasting": {
        "this turn": r"(?:for |during )?this turn|until (?:the )?end of (?:the |your |this )?turn",
        "a round": r"(?:for|during) (?:1|a) round|this round|until (?:the start of )?your next turn",
        "their turn": r"(?:(?:on|in|during|for) )?(?:its|their|its owner's)(?: next)? turns?",
        "next turn": r"next turn",
    },
    "anywhere": {True: r"anywhere(?: on the map)?|(?:at|from) any (?:range|distance)"},
    "bearing": {
        "towards": r"(?:towards?|closer to|nearer to) your galleon",
        "away": r"away from your galleon",
    },
    "in range": {True: r"(?:in|within)(?: its)? range"},
    "next attack": {True: r"(?:(?:on|for|to) )?(?:your|the|its) next attack"},
    "free": {True: r"(?:for )?free|for nothing|at no cost|without paying"},
    "random": {True: r"at random|random(?:ly)?"},
    "chooser": {
        OWN: r"of your choice|of any kind|of either kind",
        ENEMY: r"of (?:their|his|her)(?: own)? choice",
    },
    "reserve": {True: r"from (?:your|the) reserve"},
    "bank": {True: r"(?:from|to) the bank"},
    "other kind": {True: r"for (?:as many of )?the other(?: kind| spice)?"},
    "slots": {True: r"(?:bonus )?slots?"},
    "to conquer": {True: r"to conquer"},
    "up to": {True: r"up to"},
    "may": {True: r"may|can"},
    "you": {True: r"you"},
    "sense": {1: MORE, -1: LESS},
    "filler": {
        True: (
            r"the|also|must|immediately|instantly|now|at once|again|afloat|(?:from|in) (?:their|his|her) hands?"
            r"|\. it can sail at once|,? and put the (?:spare|rest|others?) under the pile"
        )
    },
}


def either_of(table: dict[str, Any]) -> str:
    return "|".join(table)


def meant(table: dict[str, Any], words: str) -> Any:
    return next(value for pattern, value in table.items() if re.fullmatch(pattern, words))


def number_in(words: str | None) -> int | None:
    digits = re.search(r"\d+", words or "")
    return int(digits[0]) if digits else 1 if words in ("a", "an", "another") else None


def sense_of(words: str) -> int:
    return (
        1 if re.search(rf"\+|\b(?:{MORE})\b", words) else -1 if re.search(rf"-|\b(?:{LESS})\b", words) else 0
    )


def spice_in(words: str) -> str:
    return next((spice for spice in ("pepper", "vanilla") if spice in words), "")


def spices(found: re.Match[str]) -> Part:
    words = found[0]
    spice = "both" if "each" in words else spice_in(words)
    number = number_in(words) if re.search(r"\d", words) else number_in(words.split()[0])
    return Part("spices", spice, number=number, sense=sense_of(words))


def price(found: re.Match[str]) -> Part:
    amounts = dict.fromkeys(("pepper", "vanilla", ""), 0)
    for number, spice in re.findall(rf"(\d+) ({SPICE})", found[0]):
        amounts[spice_in(spice)] += int(number)
    return Part("price", amounts)


def piece(found: re.Match[str]) -> Part:
    count, owner, noun = found["count"] or "", found["owner"] or found["after"] or "", found["noun"]
    kind, is_plural = meant(NOUNS, noun), bool(re.match(r"fleet|(?:crew )?\w+[^s]s\b", noun))
    is_rivals = re.search(r"opponent|enemy|opposing|rival|hostile|their", owner)
    every = count in ("all", "each", "every", "both") or (is_plural and not count and not found["next"])
    return Part(
        "piece",
        kind,
        number=number_in(count) or (1 if found["next"] else None),
        sense=sense_of(found["more"] or ""),
        side=ENEMY if is_rivals else OWN if owner else "",
        lead_in=found["lead"] or "",
        every=every or bool(re.search(r"each |every ", owner)),
        same=count == "that" or bool(re.search("their|that", owner)),
        is_bare=not count and not owner and not is_plural,
        of_one_opponent=bool(re.search(r"opponent(?!s)|their", owner)) and not re.search("each|every", owner),
    )


def opponent(found: re.Match[str]) -> Part:
    every = bool(re.search(r"\b(?:each|every|all|opponents|rivals|players)\b", found[0]))
    same = bool(re.search(r"\b(?:that|same|they|them|owner)\b", found[0]))
    return Part("opponent", lead_in="from" * found[0].startswith("from"), every=every, same=same)


def compared(found: re.Match[str]) -> Part:
    test = "more" if (found["way"] == "more") == found[0].split(" than ")[0].count(" you ") else "fewer"
    every = bool(re.search(r"\b(?:each|every|all)\b", found[0]))
    return Part(
        "condition", {"thing": meant(COUNTED, found["thing"]), "test": test, "every": every}, number=1
    )


def bounded(found: re.Match[str]) -> Part:
    bound = found["bound"]
    number = number_in(bound) or 0
    number += 1 if bound.startswith("more") else -1 if "than" in bound else 0
    test = "at most" if re.search(rf"no|most|only|{LESS}", bound) else "at least"
    return Part("condition", {"thing": meant(COUNTED, found["thing"]), "test": test}, number=number)


def holds(thing: str, test: str = "at least") -> Part:
    return Part("condition", {"thing": thing, "test": test}, number=int(test == "at least"))


def placed(found: re.Match[str]) -> Part:
    ship = "galleon" if "galleon" in found["ship"] else "ship"
    return holds(f"{ship} on {meant(PLACES, found['place'])}", "at most" if found["not"] else "at least")


def figure(found: re.Match[str]) -> Part:
    unit = (
        "range"
        if "range" in found[0]
        else "moves"
        if "move" in found[0]
        else "spaces" * ("space" in found[0])
    )
    return Part("number", unit, number=number_in(found[0]), sense=sense_of(found[0]))


def constant(kind: str, value: Any) -> Maker:
    return lambda found: Part(kind, value, number=number_in("".join(filter(None, found.groups()))))


THING = f"(?P<thing>{either_of(COUNTED)})"
# Of those that match at one place the longest is taken, and of equals the first.
PATTERNS: list[tuple[str, Maker]] = [
    *((pattern, constant("set phrase", word)) for word, pattern in SET_PHRASES.items()),
    (rf"{IF} you {HOLD} (?P<way>more|{LESS}) {THING} than (?:an?|each|every|all) (?:{RIVAL})s?", compared),
    (
        rf"{IF} (?:an?|any|each|every) (?:{RIVAL}) (?:holds|has|owns) (?P<way>more|{LESS}) {THING} than you",
        compared,
    ),
    (
        rf"{IF} you {HOLD} (?P<bound>no|an?|only 1|at (?:least|most) \d+|\d+ or (?:more|{LESS})"
        rf"|(?:more|{LESS}) than \d+) {THING}",
        bounded,
    ),
    (
        rf"{IF} (?P<ship>your galleon|{A_SHIP_OF_YOURS}) (?:is|stands) (?P<not>not )?"
        rf"(?:on|at) (?P<place>{either_of(PLACES)})",
        placed,
    ),
    (
        rf"{IF} your galleon has not(?: yet)? (?:moved|sailed)(?: this turn)?",
        lambda _: holds("still galleon"),
    ),
    (rf"{IF} your galleon (?:is|has been) (?:sunk|destroyed)", lambda _: holds("galleon", "at most")),
    (
        rf"(?:for (?:each|every)|per) (?:of )?(?:your )?{THING}(?: (?:that )?you {HOLD}| of yours)?",
        lambda found: Part("per", meant(COUNTED, found["thing"])),
    ),
    (r"(?:for (?:each|every)|per) crew(?: card| member)? in (?:your )?hand", lambda _: Part("per", "crew")),
    (
        rf"(?:to|onto) (?P<place>{either_of(LANDINGS)})(?!'| of)",
        lambda found: Part("place", meant(LANDINGS, found["place"])),
    ),
    *(
        (rf"(?:to|onto) {pattern}", constant("place", place))
        for pattern, place in LANDINGS.items()
        if " of" in pattern
    ),
    (rf"(?:in exchange )?for \d+ (?:{SPICE})(?: and \d+ (?:{SPICE}))?", price),
    (
        rf"(?:(?:[+-]?\d+|an?) ?(?:x )?(?:(?:{SENSE}) )?)?(?:(?:{SPICE})|of each spice)(?: (?:{SENSE}))?",
        spices,
    ),
    (rf"(?:{SPICE}) (?:x ?)?[+-]?\d+", spices),
    (
        r"draws? (\d) tiles?,? (?:and|to) places? (\d)",
        lambda found: Part("tiles", (int(found[1]), int(found[2]))),
    ),
    (
        rf"(?:(?:with|at|by) )?(?:[+-]\d+|\d+ (?:{SENSE})) range"
        r"|(?:with |at )?range (?:[+-]\d+|(?:is )?increased by \d+)",
        lambda found: Part("number", "range", number=number_in(found[0]), sense=sense_of(found[0]) or 1),
    ),
    (
        r"(?:(?:at|with|within) )?(?:a )?range:? (?:of )?(\d+)(?: spaces?)?|within (\d+)(?: spaces?)?",
        constant("range", ""),
    ),
    (r"(?:up to )?(\d+) spaces? away(?! from)", constant("range", "away")),
    (r"adjacent(?: to)?|next to|beside", lambda _: Part("range", "", number=1)),
    (r"twice|(\d) times", lambda found: Part("times", number=int(found[1] or 2))),
    (
        rf"(?:(?P<lead>with|by|from|of|using|to|for|on|at|against) )?"
        rf"(?:(?P<count>an?|another|any|all|each|every|both|that|\d+) (?!opponent's)(?:of )?)?"
        rf"(?:the )?(?:(?P<more>{MORE}) )?"
        rf"(?:(?P<owner>(?:an |each |every |that |your )?opponent's|(?:your )?opponents'|{YOUR}|own|friendly"
        rf"|enemy|opposing|rival|hostile|their) )?(?:(?P<next>next|first) )?(?:new )?"
        rf"(?P<noun>{either_of(NOUNS)})(?! slot)"
        rf"(?P<after> of yours| of (?:an|1|that) opponent| (?:that )?you (?:{HOLD}|build|recruit|conquer|buy))?",
        piece,
    ),
    (r"(?:of )?1 of yours", lambda _: Part("piece", kinds.SHIPS, side=OWN)),
    (r"it", lambda _: Part("piece", kinds.SHIPS, same=True)),
    (
        rf"(?:from )?(?:(?:an?|1|any|each|every|all|that|the same) )?(?:of )?(?:your )?(?:{RIVAL})s?"
        r"|(?:from )?(?:another player|that player|its owner)|they|from them",
        opponent,
    ),
    (rf"(?:by )?[+-]?\d+(?: (?:{SENSE}))?(?: (?:spaces?|moves?|movement))?(?: (?:{SENSE}))?", figure),
    *((pattern, constant("verb", verb)) for verb, pattern in VERBS.items()),
    *((pattern, constant(kind, value)) for kind, table in PLAIN.items() for value, pattern in table.items()),
    (r"an?", constant("filler", True)),
]


@cache
def compiled() -> list[tuple[re.Pattern[str], Maker]]:
    """A pack of lone words never needs them."""
    return [(re.compile(rf"(?:{pattern})(?:(?<!\w)|(?![\w']))"), make) for pattern, make in PATTERNS]


def tidied(cell: str) -> str:
    """In lower case, with numbers as digits, and with a word that stands inside a noun's phrase moved before it."""
    text = cell.casefold().translate(cells.DASHES).translate(str.maketrans("’‘×_", "''x ", '"“”*'))
    text = re.sub(rf"\b(?:{'|'.join(NUMBERS)})\b", lambda found: str(NUMBERS.index(found[0])), text)
    text = re.sub(r"\b(?:can't|can not|may not)\b", "cannot", re.sub(r"\bhasn't\b", "has not", text))
    text = re.sub(r"\ban (?=extra|additional)", "1 ", text)
    text = re.sub(
        r"\bdraw (\w+(?: \w+)? tiles?),? (?:and|then) place (?:it|them)\b", r"draw and place \1", text
    )
    return re.sub(
        r"\b((?:from |on )?(?:an?|\d|all|each|every)) (random|adjacent|free)\b(?! space)", r"\2 \1", text
    )


def scanned(text: str) -> Iterator[Part]:
    place = 0
    while place < len(text):
        if text[place] == " ":
            place += 1
            continue
        matches = ((found, make) for pattern, make in compiled() if (found := pattern.match(text, place)))
        found, make = max(matches, key=lambda match: match[0].end(), default=(None, None))
        if found is None or make is None:
            raise UnknownWord(re.split(r"(?<=.)[^\w']", text[place:])[0])
        part = make(found)
        part.text, place = found[0], found.end()
        yield part


def parts_of(cell: str) -> list[Part]:
    return [part for part in scanned(tidied(cell)) if part.kind != "filler"]


@cache
def known_words() -> set[str]:
    """Each word of the patterns, with and without its ending."""
    patterns = re.sub(r"\?P<\w+>|\\\w", " ", " ".join(pattern for pattern, _ in PATTERNS))
    words = re.findall(r"[a-z]{3,}", patterns) + re.findall(r"[a-z]{3,}", re.sub(r"\w\?", "", patterns))
    return {*words, "factory", "fortify", "fortresses", "bonuses", "favour", *NUMBERS}
