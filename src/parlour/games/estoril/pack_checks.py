"""What a pack needs, beyond readable cells, for a game to be played."""

from parlour.core.errors import suggestion
from parlour.games.estoril.engine.box import (
    CORNERS,
    HAND,
    MISSIONS,
    NUMERALS,
    ROUNDS,
    SKILLS,
    Effect,
    Majority,
)
from parlour.games.estoril.engine.grid import SLOTS
from parlour.packs import BadCell, Draft, Row, cells

MOST_CHARACTERS = 500
SKILL = cells.OneOf(*SKILLS)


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
