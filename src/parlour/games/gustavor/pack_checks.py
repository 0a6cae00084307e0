"""What a deck needs, beyond readable cells, for a game to be finished."""

from parlour.games.gustavor.engine.box import LINE_UP
from parlour.packs import CheckedPack, Row
from parlour.packs.spellings import Spellings

CHARACTERS = ("character", "prince")
MOST_CARDS = 2_000


def check_row(checked: CheckedPack, row: Row) -> None:
    if row["type"] in CHARACTERS:
        if row["points"] is None:
            checked.refuse("a character needs points. Write 0 if it has none.", row, "points")
        if row["kind"] is None and row["type"] == "character":
            checked.warn("this character has no kind, so it is never part of four of a kind.", row, "kind")
    else:
        for column in ("kind", "points"):
            if row[column]:
                checked.warn(f"only characters use this, so it is ignored for a {row['type']}.", row, column)
            row.values[column] = None
    if row["type"] == "conflict" and not row["positions"]:
        checked.refuse("a Conflict needs the positions that it scores, such as 1 & 2.", row, "positions")
    if row["type"] != "conflict" and row["positions"]:
        checked.refuse(f"only a Conflict scores positions, and this is a {row['type']}.", row, "positions")


def check_deck(checked: CheckedPack) -> None:
    def copies(*types: str) -> int:
        return sum(row["count"] for row in checked.rows("cards") if row["type"] in types)

    if copies("prince") == 0:
        checked.refuse("There is no card of type prince, and nobody could win without a Prince (G4).")
    if copies("prince") > 1:
        checked.refuse(f"There are {copies('prince')} Princes, and the game is played with one (G4).")
    if copies("treasure") == 0:
        checked.refuse("There is no card of type treasure, and nobody could win without Treasure (G4).")
    if copies("rock") == 0:
        checked.refuse("There is no card of type rock, so the Treasure might never be earned (G14).")
    if copies("devol", "conflict") == 0:
        checked.refuse(
            "There is no devol and no conflict, so Treasure that is split could never move (G10, G15)."
        )
    if (total := sum(row["count"] for row in checked.rows("cards"))) > MOST_CARDS:
        checked.refuse(f"There are {total:,} cards, and the limit is {MOST_CARDS:,}.")
    seats = (copies(*CHARACTERS) - 1) // LINE_UP
    if seats < 2:
        checked.refuse(f"There are {copies(*CHARACTERS)} characters, and two players need at least 9 (G1).")
    elif seats < 4:
        checked.warn(
            f"There are {copies(*CHARACTERS)} characters, which is enough for {seats} players at most."
        )


def check(checked: CheckedPack) -> None:
    kinds = Spellings(checked, "kind")
    for row in checked.rows("cards"):
        check_row(checked, row)
        if row["kind"]:
            row.values["kind"] = kinds.settle(row["kind"], row)
    if checked.is_sound("cards"):
        check_deck(checked)
