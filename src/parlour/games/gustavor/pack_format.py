"""The table `cards`, and what a deck needs for a game to be finished."""

import re
from pathlib import Path

from parlour.games.gustavor.engine.box import LINE_UP, CardType
from parlour.packs import BadCell, Column, Draft, PackFormat, Row, Table, cells

CHARACTERS = ("character", "prince")
MOST_CARDS = 2_000
EVERY_POSITION = list(range(1, LINE_UP + 1))
FILLER = re.compile(r"\b(?:cards?|positions?|and|only)\b|(?<=\d)(?:st|nd|rd|th)\b|[&,+;#/]")


def positions(cell: str) -> list[int]:
    """Reads `1 & 2`, `1,2`, `1+2`, `Cards 1 and 2`, `1-3` and `all`."""
    if cells.looks_like_date(cell):
        raise BadCell(f'"{cell}" is a date: a spreadsheet turns positions such as 1-2 into one. Write 1 & 2.')
    words = FILLER.sub(" ", cell.lower().translate(cells.DASHES)).strip(" .'")
    if words in ("all", "all four", "all 4"):
        return EVERY_POSITION.copy()
    chosen: list[int] = []
    for word in re.sub(r"\s*(?:-|to)\s*", "-", words).split():
        span = re.fullmatch(r"([1-4])(?:-([1-4]))?(?:\.0+)?", word)
        if span is None or int(span[2] or span[1]) < int(span[1]):
            chosen = []
            break
        chosen += range(int(span[1]), int(span[2] or span[1]) + 1)
    if not chosen or len(set(chosen)) < len(chosen):
        raise BadCell(
            f'"{cell}" does not name different positions from 1 to 4. Write them like 1 & 2, or all.'
        )
    return sorted(chosen)


CARDS = Table(
    "cards",
    (
        Column("name", cells.name, "The name on the card."),
        Column(
            "type", cells.OneOf(*(each.value for each in CardType)), "What the card is, such as character."
        ),
        Column("kind", cells.name, "A character's kind. Four of one kind earn a Treasure.", empty=None),
        Column("points", cells.Whole(-99, 99), "What a character adds in a Conflict.", empty=None),
        Column("positions", positions, "The positions that a Conflict scores: 1 & 2, or all.", empty=[]),
        Column("count", cells.Whole(0, 999), "How many copies there are. Empty means one.", empty=1),
    ),
    unique=("points", "positions", "name"),
    size=(63, 88),
)


def check_row(draft: Draft, row: Row) -> None:
    if row["type"] in CHARACTERS:
        if row["points"] is None:
            draft.refuse("a character needs points. Write 0 if it has none.", row, "points")
        if row["kind"] is None and row["type"] == "character":
            draft.warn("this character has no kind, so it is never part of four of a kind.", row, "kind")
    else:
        for column in ("kind", "points"):
            if row[column]:
                draft.warn(f"only characters use this, so it is ignored for a {row['type']}.", row, column)
            row.values[column] = None
    if row["type"] == "conflict" and not row["positions"]:
        draft.refuse("a Conflict needs the positions that it scores, such as 1 & 2.", row, "positions")
    if row["type"] != "conflict" and row["positions"]:
        draft.refuse(f"only a Conflict scores positions, and this is a {row['type']}.", row, "positions")


def check_deck(draft: Draft) -> None:
    def copies(*types: str) -> int:
        return sum(row["count"] for row in draft.rows("cards") if row["type"] in types)

    if copies("prince") == 0:
        draft.refuse("There is no card of type prince, and nobody could win without a Prince (G4).")
    if copies("prince") > 1:
        draft.refuse(f"There are {copies('prince')} Princes, and the game is played with one (G4).")
    if copies("treasure") == 0:
        draft.refuse("There is no card of type treasure, and nobody could win without Treasure (G4).")
    if copies("rock") == 0:
        draft.refuse("There is no card of type rock, so the Treasure might never be earned (G14).")
    if copies("devol", "conflict") == 0:
        draft.refuse(
            "There is no devol and no conflict, so Treasure that is split could never move (G10, G15)."
        )
    if (total := sum(row["count"] for row in draft.rows("cards"))) > MOST_CARDS:
        draft.refuse(f"There are {total:,} cards, and the limit is {MOST_CARDS:,}.")
    seats = (copies(*CHARACTERS) - 1) // LINE_UP
    if seats < 2:
        draft.refuse(f"There are {copies(*CHARACTERS)} characters, and two players need at least 9 (G1).")
    elif seats < 4:
        draft.warn(
            f"There are {copies(*CHARACTERS)} characters, which is enough for {seats} players at most."
        )


def check(draft: Draft) -> None:
    spellings: dict[str, str] = {}
    for row in draft.rows("cards"):
        check_row(draft, row)
        if row["kind"]:
            row.values["kind"] = spellings.setdefault(cells.key(row["kind"]), row["kind"])
    if draft.is_sound("cards"):
        check_deck(draft)


FORMAT = PackFormat((CARDS,), Path(__file__).parent / "pack", check)
