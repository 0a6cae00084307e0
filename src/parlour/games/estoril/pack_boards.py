"""Reading a board: its number, its cells, and the parts of its effect."""

import re

from parlour.core.errors import nearest
from parlour.games.estoril.engine.box import (
    BARRED,
    CORNERS,
    NUMERALS,
    SKILLS,
    USUAL_AMOUNTS,
    WANDERING,
    Effect,
    Reach,
    one_or_several,
    parts_of,
)
from parlour.games.estoril.pack_flags import Flags
from parlour.packs import BadCell, CheckedPack, Row, cells

CELL_WORD = cells.OneOf(
    "reward", *NUMERALS, "up", "down", *(each.value for each in Reach if each is not Reach.NONE)
)
CELL = re.compile(r"reward|(I|II|III|IV) (up|down)( here| adjacent| any)?")
CELL_NOTE = (
    "Either reward, or a space, its face and any peek: I down, II up here, III down adjacent, IV up any."
)
EFFECT_NOTE = (
    "Any of these, between commas: turntable, sanctuary, no Seduction, no skills, face up, all outer, dice, cliff, "
    "two rewards, gala, flag +1, women +2, men -1, patriots +1, or a country, as in PT +1."
)
EFFECTS = (
    {each.value: each.value for each in Effect}
    | {BARRED + skill + ending: BARRED + skill for skill in SKILLS for ending in ("", "s")}
    | dict.fromkeys(["no Assassin", "no Assassins"], Effect.SANCTUARY.value)
    | {"flags": "flag", "woman": "women", "man": "men", "nationalists": "patriots"}
    | dict.fromkeys(["2 rewards", "double reward"], Effect.TWO_REWARDS.value)
)
EFFECT_WORD = cells.OneOf(*EFFECTS)
NEED_AMOUNTS = (Effect.WOMEN.value, Effect.MEN.value)
AMOUNT = re.compile(r"(?<!\w)[-+] ?\d+\b|[-+]\d+$|(?<= )\d+$")
FILLERS = re.compile(r"\b(?:strength|characters?|gets?|for|here)\b|[:()]", re.IGNORECASE)
PARTS = re.compile(r"[,;&\n]| and | \+ (?!\d)")
STRENGTH = cells.Whole(-9, 9)


def board_number(cell: str) -> int | str:
    digits = cell.lstrip("# ")
    return WANDERING if digits == WANDERING else cells.Whole(0, 99)(digits)


def board_cell(cell: str) -> str:
    words = [word for word in re.split(r"[\s,;/-]+", cell) if word.lower() not in ("", "face", "peek")]
    text = " ".join(map(CELL_WORD, words))
    if not CELL.fullmatch(text):
        raise BadCell(f'"{cell}" is not a cell of a board. {CELL_NOTE}')
    return text


def effect_word(written: str, part: str, flags: Flags) -> str:
    try:
        return EFFECTS[EFFECT_WORD(written)]
    except BadCell:
        if country := flags.spelling(written):
            return country
    # Only a slip of the pen gets a suggestion: "not face up" is close to "face up", and means the opposite.
    close = nearest(
        written, (each for each in [*EFFECTS, *flags.names] if each.count(" ") == written.count(" "))
    )
    advice = f'Did you mean "{part.replace(written, close)}"?' if close and written in part else EFFECT_NOTE
    raise BadCell(f'"{part}" is not known here. {advice}')


def effect_part(part: str, flags: Flags) -> str:
    """One part as it is kept, such as `flag +2`. The usual amount is left out."""
    amounts = AMOUNT.findall(part)
    word = effect_word(" ".join(FILLERS.sub(" ", AMOUNT.sub(" ", part, 1)).split()), part, flags)
    needs_amount = word in NEED_AMOUNTS or word not in EFFECTS
    if not amounts:
        if needs_amount:
            raise BadCell(f'"{part}" needs an amount of strength, as in "{word} +1".')
        return word
    if not needs_amount and word not in USUAL_AMOUNTS:
        raise BadCell(f'"{word}" takes no amount. Write it by itself.')
    amount = STRENGTH(amounts[0])
    return word if amount == USUAL_AMOUNTS.get(word) else f"{word} {amount:+}"


def effect_parts(part: str, flags: Flags) -> list[str]:
    if re.fullmatch(r"no skills?( here)?", part, re.IGNORECASE):
        return [EFFECTS[BARRED + skill] for skill in SKILLS]
    return [effect_part(part, flags)]


def effect(cell: str, flags: Flags) -> str:
    written = filter(None, (part.strip(" .") for part in PARTS.split(cell.translate(cells.DASHES))))
    parts = [each for part in written for each in effect_parts(part, flags)]
    text = ", ".join(part for part in parts if part != Effect.NONE.value) or Effect.NONE.value
    words = [word for word, _ in parts_of(text)]
    if repeated := next((word for word in words if words.count(word) > 1), None):
        raise BadCell(f'"{repeated}" is here twice. Write it once.')
    if Effect.GALA.value in words and Effect.WOMEN.value in words:
        raise BadCell('gala already makes women stronger. Write "two rewards" in its place.')
    return text


def check_board(checked: CheckedPack, row: Row, flags: Flags) -> None:
    spaces = sorted(row[corner].split()[0] for corner in CORNERS)
    if spaces not in (NUMERALS, [*NUMERALS[:-1], "reward"]):
        message = f"its cells are {', '.join(spaces)}. A board needs I, II and III, and either a reward or IV (E3, L8)."
        checked.refuse(message, row)
    try:
        row.values["effect"] = effect(row["effect"], flags)
    except BadCell as error:
        checked.refuse(str(error), row, "effect")
        return
    countries = flags.split(row["flag"])
    if Effect.FLAG.value not in dict(parts_of(row["effect"])):
        if countries:
            checked.warn("only the effect flag uses this, so it is ignored here.", row, "flag")
        countries = []
    elif not countries:
        checked.refuse("this needs a country, such as PT.", row, "flag")
    settled = dict.fromkeys(flags.settle(country, row, "flag") for country in countries)
    row.values["flag"] = one_or_several(list(settled))
