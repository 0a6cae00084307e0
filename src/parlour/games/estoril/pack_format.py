"""The tables `characters`, `boards` and `missions`, and what a game needs of them."""

import re
from pathlib import Path

from parlour.core import Json
from parlour.core.errors import suggestion
from parlour.games.estoril.engine.box import (
    CORNERS,
    HAND,
    MISSIONS,
    NUMERALS,
    ROUNDS,
    SKILLS,
    WANDERING,
    Effect,
    Majority,
    Reach,
)
from parlour.games.estoril.engine.grid import SLOTS
from parlour.packs import BadCell, Column, Draft, PackFormat, Row, Table, cells

MOST_PLAYERS = 4
MOST_SYMBOLS = 4
MOST_CHARACTERS = 500
SKILL = cells.OneOf(*SKILLS)
CELL_WORD = cells.OneOf(
    "reward", *NUMERALS, "up", "down", *(each.value for each in Reach if each is not Reach.NONE)
)
CELL = re.compile(r"reward|(I|II|III|IV) (up|down)( here| adjacent| any)?")
CELL_NOTE = (
    "Either reward, or a space, its face and any peek: I down, II up here, III down adjacent, IV up any."
)


def skills(cell: str) -> list[str]:
    """Reads `Assassin, Diplomacy`, `Assassin + Diplomacy` and `Seduction x2`, in the order of the rules."""
    symbols: list[str] = []
    for part in re.split(r"[,;/+&\n]| and ", cell):
        match = re.fullmatch(r"(?:(\d) ?[x×]? ?)?(.*?)(?: ?[x×] ?(\d))?", part.strip(), re.IGNORECASE)
        if match and part.strip().translate(cells.DASHES).lower() not in ("", "-", "none"):
            symbols += [SKILL(match[2])] * int(match[1] or match[3] or 1)
    if len(symbols) > MOST_SYMBOLS:
        raise BadCell(f"these are {len(symbols)} symbols, and a tile has room for {MOST_SYMBOLS}.")
    return sorted(symbols, key=list(SKILLS).index)


def board_number(cell: str) -> int | str:
    digits = cell.lstrip("# ")
    return WANDERING if digits == WANDERING else cells.Whole(0, 99)(digits)


def board_cell(cell: str) -> str:
    words = [word for word in re.split(r"[\s,;/-]+", cell) if word.lower() not in ("", "face", "peek")]
    text = " ".join(map(CELL_WORD, words))
    if not CELL.fullmatch(text):
        raise BadCell(f'"{cell}" is not a cell of a board. {CELL_NOTE}')
    return text


def tiles_printed(character: Json) -> int:
    """Each player needs a set of the starting ones."""
    return int(character["count"]) * (MOST_PLAYERS if character["set"] == "starting" else 1)


CHARACTERS = Table(
    "characters",
    (
        Column("name", cells.name, "The name on the tile."),
        Column(
            "set",
            cells.OneOf("starting", "recruit"),
            "Starting, for the six that all begin with, or recruit.",
        ),
        Column("flag", cells.name, "Its country, such as PT."),
        Column("strength", cells.Whole(0, 99), "What it adds on a board."),
        Column("points", cells.Whole(0, 99), "What it scores in the final hand."),
        Column("skills", skills, f"One name for each symbol, from: {', '.join(SKILLS)}.", empty=[]),
        Column("woman", cells.flag, "Yes, if it has the woman symbol.", empty=False),
        Column("count", cells.Whole(0, 99), "How many copies there are. Empty means one.", empty=1),
    ),
    unique=("name",),
    size=(44, 44),
    copies=tiles_printed,
)
BOARDS = Table(
    "boards",
    (
        Column("number", board_number, "Its place in the order, or ? for the board that a die places."),
        Column("name", cells.name, "The location's name."),
        Column(
            "effect", cells.OneOf(*(each.value for each in Effect)), "What the location does.", empty="none"
        ),
        Column("flag", cells.name, "The country that the effect flag favours.", empty=None),
        *(Column(corner, board_cell, CELL_NOTE) for corner in CORNERS),
    ),
    unique=("number",),
    size=(96, 113),
)
MISSIONS_TABLE = Table(
    "missions",
    (
        Column("name", cells.name, "The mission's name."),
        Column("most", cells.OneOf(*(each.value for each in Majority)), "What it wants the most of."),
        Column("of", cells.name, "The skill, for symbols, or the country, for flags.", empty=None),
    ),
    unique=("name",),
    size=(60, 60),
)


def settle_flag(draft: Draft, row: Row, column: str, flags: dict[str, str]) -> None:
    """Spells a board's or a mission's country as the characters do."""
    if row[column] is None:
        draft.refuse("this needs a country, such as PT.", row, column)
    elif cells.key(row[column]) in flags:
        row.values[column] = flags[cells.key(row[column])]
    elif draft.is_sound("characters"):
        advice = suggestion(row[column], flags.values())
        draft.warn(f'no character has the flag "{row[column]}". {advice}'.strip(), row, column)


def ignore(draft: Draft, row: Row, column: str, reason: str) -> None:
    if row[column] is not None:
        draft.warn(f"{reason}, so it is ignored here.", row, column)
        row.values[column] = None


def check_board(draft: Draft, row: Row, flags: dict[str, str]) -> None:
    parts = sorted(row[corner].split()[0] for corner in CORNERS)
    if parts not in (NUMERALS, [*NUMERALS[:-1], "reward"]):
        message = f"its cells are {', '.join(parts)}. A board needs I, II and III, and either a reward or IV (E3, L8)."
        draft.refuse(message, row)
    if row["effect"] == Effect.FLAG.value:
        settle_flag(draft, row, "flag", flags)
    else:
        ignore(draft, row, "flag", "only the effect flag uses this")


def check_mission(draft: Draft, row: Row, flags: dict[str, str]) -> None:
    if row["most"] == Majority.FLAGS.value:
        settle_flag(draft, row, "of", flags)
    elif row["most"] != Majority.SYMBOLS.value:
        ignore(draft, row, "of", "only symbols and flags use this")
    elif row["of"] is None:
        draft.refuse("this needs a skill, such as Assassin.", row, "of")
    else:
        try:
            row.values["of"] = SKILL(row["of"])
        except BadCell as error:
            draft.refuse(str(error), row, "of")


def check_characters(draft: Draft) -> None:
    starting, recruits = (
        sum(row["count"] for row in draft.rows("characters") if row["set"] == of_set)
        for of_set in ("starting", "recruit")
    )
    if starting != HAND:
        draft.refuse(f"There are {starting} starting characters, and each player begins with {HAND} (E1).")
    if starting + recruits > MOST_CHARACTERS:
        draft.refuse(f"There are {starting + recruits:,} characters, and the limit is {MOST_CHARACTERS}.")
    if recruits < ROUNDS * SLOTS:
        draft.warn(
            f"There are {recruits} recruits for {ROUNDS * SLOTS} boards, so some will have no reward (E12)."
        )


def check(draft: Draft) -> None:
    flags: dict[str, str] = {}
    for row in draft.rows("characters"):
        row.values["flag"] = flags.setdefault(cells.key(row["flag"]), row["flag"])
    for row in draft.rows("boards"):
        check_board(draft, row, flags)
    for row in draft.rows("missions"):
        check_mission(draft, row, flags)
    if draft.is_sound("characters"):
        check_characters(draft)
    for table, needed, rule in (("boards", SLOTS, "E2"), ("missions", MISSIONS, "E1")):
        if draft.is_sound(table) and len(draft.rows(table)) < needed:
            draft.refuse(f"There are {len(draft.rows(table))} {table}, and a game needs {needed} ({rule}).")


FORMAT = PackFormat((CHARACTERS, BOARDS, MISSIONS_TABLE), Path(__file__).parent / "pack", check)
