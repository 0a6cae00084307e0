"""Reading a mission's parts: what it counts, whether the most or the fewest wins, and which tiles count."""

import re

from parlour.core.errors import nearest
from parlour.games.estoril.engine.box import FEWEST, MISSION_POINTS, SKILLS, Aim, one_or_several
from parlour.games.estoril.pack_flags import Flags
from parlour.packs import BadCell, CheckedPack, Row, cells

SKILL = cells.OneOf(*SKILLS)
DIRECTION = re.compile(
    r"(?:the )?(?:(?P<fewest>fewest|fewer|least|less|lowest|smallest|min(?:imum)?)"
    r"|most|more|highest|greatest|largest|biggest|max(?:imum)?)\b[ :]*",
    re.IGNORECASE,
)
FILLERS = re.compile(r"^(?:(?:total|combined|number of) )+|(?: (?:in hand|kept|held|in total))+$", re.I)
OTHER_WORDS = {
    Aim.SYMBOLS: "symbol, skills, skill, skill symbols, icons",
    Aim.FLAGS: "flag",
    Aim.WOMEN: "woman, female characters, females, woman symbols",
    Aim.MEN: "man, male characters, males",
    Aim.POINTS: "victory points, VP, VPs",
    Aim.DIFFERENT_FLAGS: "different nationalities, different countries, distinct flags, unique flags",
    Aim.DIFFERENT_SKILLS: "different symbols, distinct skills, unique skills",
    Aim.DISCARDS: "discard, discarded, discarded characters, discarded tiles, discard pile",
    Aim.STARTING: "starting, starters, starting tiles, initial characters",
    Aim.RECRUITS: "recruit, recruited characters",
}
AIMS = {word: aim for aim in Aim for word in [aim.value, *OTHER_WORDS.get(aim, aim.value).split(", ")]}
AIM_WORD = cells.OneOf(*AIMS)
LONGEST_AIM = max(len(word.split()) for word in AIMS)
AIM_NOTE = f"Choose from: {', '.join(aim.value for aim in Aim)}. Put fewest in front if the fewest wins."
EVERY_SKILL = ("any", "all", "any skill", "all skills")


def aim_named(words: str) -> Aim | None:
    try:
        return AIMS[AIM_WORD(words)]
    except BadCell:
        return None


def skill_named(word: str) -> str | None:
    try:
        return SKILL(word.removesuffix("s"))
    except BadCell:
        return None


def read_most(cell: str, flags: Flags) -> tuple[str, Aim, list[str]]:
    """`FEWEST` or nothing, the aim, and any countries or skills before it, as in `most DE and IT flags`."""
    direction = DIRECTION.match(cell)
    lead = FEWEST if direction and direction["fewest"] else ""
    counted = FILLERS.sub("", cell[direction.end() if direction else 0 :])
    words = counted.split()
    for start in range(max(len(words) - LONGEST_AIM, 0), len(words)):
        if aim := aim_named(" ".join(words[start:])):
            named = [
                flags.spelling(part) or skill_named(part) for part in flags.split(" ".join(words[:start]))
            ]
            if all(named):
                return lead, aim, list(filter(None, named))
    raise BadCell(f'"{cell}" is not known here. {advice_for(counted, lead)}')


def advice_for(counted: str, lead: str) -> str:
    """Only a slip of the pen gets a suggestion, and it never changes which way the mission goes."""
    if skill := skill_named(counted):
        return f'Did you mean "{lead}{skill} symbols"?'
    if (close := nearest(counted, AIMS)) and abs(len(close) - len(counted)) <= 1:
        return f'Did you mean "{lead}{AIMS[close].value}"?'
    return f'{AIM_NOTE} Countries and skills go under "of".'


def read_part(checked: CheckedPack, row: Row, aim: Aim, part: str, flags: Flags) -> list[str]:
    """The countries or skills that one part of `of` stands for."""
    if known := flags.spelling(part) or skill_named(part):
        return [known]
    if aim is Aim.FLAGS:
        return [flags.settle(part, row, "of")]
    if aim is Aim.SYMBOLS:
        return list(SKILLS) if part.lower() in EVERY_SKILL else [SKILL(part)]
    advice = f' Did you mean "{close}"?' if (close := nearest(part, [*flags.names, *SKILLS])) else ""
    checked.warn(f'"{part}" is no country or skill of this pack, so it is ignored.{advice}', row, "of")
    return []


def read_of(checked: CheckedPack, row: Row, aim: Aim, in_most: list[str], flags: Flags) -> list[str]:
    found = [name for part in flags.split(row["of"]) for name in read_part(checked, row, aim, part, flags)]
    if found and in_most and set(found) != set(in_most):
        raise BadCell(f'this differs from "{row["most"]}" under "most". Name them in one place.')
    found = found or in_most
    if aim is Aim.DISCARDS and found:
        raise BadCell("discards lie face down, so they all count. Name no country or skill.")
    if aim is Aim.SYMBOLS and not SKILLS.keys() & found:
        raise BadCell("this needs a skill, such as Assassin, or the word any.")
    if aim is Aim.FLAGS and not set(found) - SKILLS.keys():
        raise BadCell("this needs a country, such as PT.")
    return list(dict.fromkeys(found))


def check_mission(checked: CheckedPack, row: Row, flags: Flags) -> None:
    if row["points"] == MISSION_POINTS:
        del row.values["points"]  # So that a pack without the column stays the same pack.
    column = "most"
    try:
        lead, aim, named = read_most(row["most"], flags)
        column = "of"
        row.values |= {
            "most": lead + aim.value,
            "of": one_or_several(read_of(checked, row, aim, named, flags)),
        }
    except BadCell as error:
        checked.refuse(str(error), row, column)
