"""Which portrait, colours and flag a character gets, so that a pack with no art of its own is illustrated."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence

from parlour.core import Json
from parlour.games.estoril.engine.box import BARRED, FEWEST, SKILLS, WANDERING, Effect, names_in, parts_of
from parlour.packs.look_pictures import BACK, ICON, OwnArt, Slot

HUES = 10
COMPLEXIONS = 5
# Symbols in table/places.svg and table/symbols.svg.
EMBLEMS = {each.value: each.value.replace(" ", "-") for each in Effect} | dict.fromkeys(
    ["two rewards", "women", "men"], "gala"
)
SIGNS = {skill: "skill-" + skill.lower().replace(" ", "-") for skill in SKILLS} | {"Woman": "woman"}
AIM_SYMBOLS = {
    "women": "woman",
    "men": "man",
    "strength": "strength",
    "points": "points",
    "starting characters": "old-hand",
    "recruits": "recruit",
    "discards": "discard",
    "different flags": "globe",
}
# Symbols in table/portraits.svg, from the back to the front, for a word in the character's name.
MEN = {
    "newsboy|urchin|boy|docker": "shirt man flat-cap",
    "concierge|bellhop|porter|waiter": "livery man slick pillbox",
    "clerk|secretary|cipher": "shirt man parted glasses",
    "doorman|driver|chauffeur": "livery man peaked-cap moustache",
    "inspector|police|detective": "trench man bowler moustache",
    "minister|judge|banker": "sash man bald beard",
    "poet|writer|professor": "tuxedo man fedora glasses moustache",
    "croupier|dealer|pianist": "tuxedo man slick",
    "colonel|general|major": "uniform man peaked-cap moustache",
    "eye|agent|spy": "trench man fedora cigarette",
    "senator|doctor|lawyer": "suit man bald glasses",
    "ambassador|consul|lord": "sash man top-hat moustache",
    "commander|captain|admiral|sailor": "uniform man peaked-cap beard",
    "idol|actor|playboy": "tuxedo man parted moustache",
    "attach|officer|baron": "uniform man slick monocle",
    "buyer|merchant|smuggler": "suit man bowler glasses",
    "marksman|sniper|killer": "trench man flat-cap eyepatch",
    "commissar|soldier|guard": "trench man peaked-cap glasses",
    "duke|king|prince|count": "sash man parted beard monocle",
    "matador": "livery man montera",
    "saboteur|partisan|painter": "jersey man beret cigarette",
    "aviator|pilot": "trench man flying-cap",
    "fighter|boxer|wrestler": "singlet man parted",
    "gambler|magician": "tuxedo man top-hat shades cigarette",
    "forger|printer|artist": "shirt man beret beard glasses",
    "courier|messenger": "suit man flat-cap",
    "defector|exile|stranger": "trench man fedora shades",
}
WOMEN = {
    "chorus|dancer": "gown woman bob plume",
    "debutante|heiress|princess": "gown woman waves pearls",
    "singer|widow": "shawl woman bun rose",
    "reporter|agent|spy": "trench woman waves fedora",
    "star|actress": "fur woman waves shades",
    "codebreaker|secretary|clerk": "blouse woman bob glasses",
    "baroness|lady": "fur woman bob wide-hat",
    "governess|nurse|maid": "blouse woman bun",
    "countess|duchess|queen": "gown woman bun tiara pearls cigarette",
    "interpreter|student|pilot": "blouse woman waves beret",
}
FLAGS = {
    "pt": "pt|portugal",
    "us": "usa?|united states|america",
    "uk": "uk|gb|united kingdom|(great )?britain",
    "de": "de|germany",
    "ussr": "ussr|su|soviet union",
    "es": "es|spain",
    "fr": "fr|france",
    "it": "it|italy",
    "yu": "yu|yugoslavia",
    "hu": "hu|hungary",
}


def steady_choice(name: str, count: int) -> int:
    return zlib.crc32(name.encode()) % count


def portrait(character: Json) -> list[str]:
    """Picks a portrait by a word in the name. Failing that, the same name always gets the same one."""
    outfits = WOMEN if character["woman"] else MEN
    for words, layers in outfits.items():
        if re.search(words, character["name"], re.IGNORECASE):
            return layers.split()
    return list(outfits.values())[steady_choice(character["name"], len(outfits))].split()


def flag_symbol(flag: str) -> str:
    known = (symbol for symbol, names in FLAGS.items() if re.fullmatch(names, flag, re.IGNORECASE))
    return f"flag-{next(known, 'other')}"


def flag_looks(tables: Mapping[str, Sequence[Json]]) -> dict[str, Json]:
    """Each country that the pack names, with its symbol and the hue of its characters' tiles."""
    named = [flag for row in (*tables["characters"], *tables["boards"]) for flag in names_in(row["flag"])]
    named += [name for row in tables["missions"] for name in names_in(row["of"]) if name not in SKILLS]
    return {
        flag: {"symbol": flag_symbol(flag), "hue": place % HUES}
        for place, flag in enumerate(dict.fromkeys(named))
    }


def emblem_of(board: Json) -> str:
    """The drawing and the colour of a board, by the first part of its effect."""
    word = parts_of(board["effect"])[0][0]
    if word.startswith(BARRED):
        return "sanctuary"
    if word != "none":
        return EMBLEMS.get(word, "flag")
    if board["number"] == WANDERING:
        return "train"
    return "lookout" if board["reward_corner"] is None else "none"


def aim_symbol(mission: Json) -> str | None:
    """The symbol of what a mission counts, or None if that is one country's flag."""
    aim, named = mission["most"].removeprefix(FEWEST), names_in(mission["of"])
    if aim == "flags":
        return "flags" if len(named) > 1 else None
    if aim == "symbols" and len(skills := SKILLS.keys() & named) == 1:
        return SIGNS[skills.pop()]
    return AIM_SYMBOLS.get(aim, "skills")


def looks(characters: list[Json]) -> dict[str, Json]:
    return {
        row["name"]: {"layers": portrait(row), "complexion": steady_choice(row["name"], COMPLEXIONS)}
        for row in characters
    }


def own_signs(art: OwnArt) -> dict[str, str | None]:
    """The pack's icons, by the symbol of ours that each replaces."""
    return {symbol: art.icon(name) for name, symbol in SIGNS.items()}


def slots(tables: Mapping[str, Sequence[Json]]) -> Iterator[Slot]:
    """All characters have one back, as a face-down tile must not show its set."""
    yield Slot(BACK, "", ("characters", {}))
    yield Slot(BACK, "missions", ("missions", {}))
    yield from (Slot(ICON, name) for name in (*SIGNS, *flag_looks(tables)))
