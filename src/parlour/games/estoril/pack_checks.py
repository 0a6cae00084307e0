"""What a pack needs, beyond readable cells, for a game to be played."""

from parlour.games.estoril.engine.box import HAND, MISSIONS, ROUNDS
from parlour.games.estoril.engine.grid import SLOTS
from parlour.games.estoril.pack_boards import check_board
from parlour.games.estoril.pack_flags import Flags
from parlour.games.estoril.pack_missions import check_mission
from parlour.packs import CheckedPack

MOST_CHARACTERS = 500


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
    flags = Flags(checked)
    for row in checked.rows("boards"):
        check_board(checked, row, flags)
    for row in checked.rows("missions"):
        check_mission(checked, row, flags)
    if checked.is_sound("characters"):
        check_characters(checked)
        flags.warn_of_stand_ins()
    for table, needed, rule in (("boards", SLOTS, "E2"), ("missions", MISSIONS, "E1")):
        if checked.is_sound(table) and len(checked.rows(table)) < needed:
            checked.refuse(
                f"There are {len(checked.rows(table))} {table}, and a game needs {needed} ({rule})."
            )
