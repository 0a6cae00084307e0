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
from parlour.packs import BadCell, CheckedPack, Row, cells

MOST_CHARACTERS = 500
SKILL = cells.OneOf(*SKILLS)


def settle_flag(checked: CheckedPack, row: Row, column: str, flags: dict[str, str]) -> None:
    """Spells a board's or a mission's country as the characters do."""
    if row[column] is None:
        checked.refuse("this needs a country, such as PT.", row, column)
    elif cells.key(row[column]) in flags:
        row.values[column] = flags[cells.key(row[column])]
    elif checked.is_sound("characters"):
        advice = suggestion(row[column], flags.values())
        checked.warn(f'no character has the flag "{row[column]}". {advice}'.strip(), row, column)


def ignore(checked: CheckedPack, row: Row, column: str, reason: str) -> None:
    if row[column] is not None:
        checked.warn(f"{reason}, so it is ignored here.", row, column)
        row.values[column] = None


def check_board(checked: CheckedPack, row: Row, flags: dict[str, str]) -> None:
    parts = sorted(row[corner].split()[0] for corner in CORNERS)
    if parts not in (NUMERALS, [*NUMERALS[:-1], "reward"]):
        message = f"its cells are {', '.join(parts)}. A board needs I, II and III, and either a reward or IV (E3, L8)."
        checked.refuse(message, row)
    if row["effect"] == Effect.FLAG.value:
        settle_flag(checked, row, "flag", flags)
    else:
        ignore(checked, row, "flag", "only the effect flag uses this")


def check_mission(checked: CheckedPack, row: Row, flags: dict[str, str]) -> None:
    if row["most"] == Majority.FLAGS.value:
        settle_flag(checked, row, "of", flags)
    elif row["most"] != Majority.SYMBOLS.value:
        ignore(checked, row, "of", "only symbols and flags use this")
    elif row["of"] is None:
        checked.refuse("this needs a skill, such as Assassin.", row, "of")
    else:
        try:
            row.values["of"] = SKILL(row["of"])
        except BadCell as error:
            checked.refuse(str(error), row, "of")


def check_characters(checked: CheckedPack) -> None:
    starting, recruits = (
        sum(row["count"] for row in checked.rows("characters") if row["set"] == of_set)
        for of_set in ("starting", "recruit")
    )
    if starting != HAND:
        checked.refuse(f"There are {starting} starting characters, and each player begins with {HAND} (E1).")
    if starting + recruits > MOST_CHARACTERS:
        checked.refuse(f"There are {starting + recruits:,} characters, and the limit is {MOST_CHARACTERS}.")
    if recruits < ROUNDS * SLOTS:
        checked.warn(
            f"There are {recruits} recruits for {ROUNDS * SLOTS} boards, so some will have no reward (E12)."
        )


def check(checked: CheckedPack) -> None:
    flags: dict[str, str] = {}
    for row in checked.rows("characters"):
        row.values["flag"] = flags.setdefault(cells.key(row["flag"]), row["flag"])
    for row in checked.rows("boards"):
        check_board(checked, row, flags)
    for row in checked.rows("missions"):
        check_mission(checked, row, flags)
    if checked.is_sound("characters"):
        check_characters(checked)
    for table, needed, rule in (("boards", SLOTS, "E2"), ("missions", MISSIONS, "E1")):
        if checked.is_sound(table) and len(checked.rows(table)) < needed:
            checked.refuse(
                f"There are {len(checked.rows(table))} {table}, and a game needs {needed} ({rule})."
            )
