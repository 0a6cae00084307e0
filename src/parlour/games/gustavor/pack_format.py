"""The table `cards`, and how its cells are read."""

import re
from pathlib import Path

from parlour.games.gustavor.engine.box import LINE_UP, CardType
from parlour.games.gustavor.looks import slots
from parlour.games.gustavor.pack_checks import check
from parlour.packs import BadCell, Column, PackFormat, Table, cells
from parlour.packs.look_columns import LOOK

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
        Column(
            "kind",
            cells.name,
            "A character's kind. Four of one kind earn a Treasure.",
            empty=None,
            synonyms=("suit", "family", "faction", "group", "class", "subtype", "character kind"),
        ),
        Column(
            "points",
            cells.Whole(-99, 99),
            "What a character adds in a Conflict.",
            empty=None,
            synonyms=("value", "strength", "power"),
        ),
        Column(
            "positions",
            positions,
            "The positions that a Conflict scores: 1 & 2, or all.",
            empty=[],
            synonyms=("slots", "scored positions", "positions scored", "conflict positions"),
        ),
        Column("count", cells.Whole(0, 999), "How many copies there are. Empty means one.", empty=1),
    ),
    unique=("type", "kind", "points", "positions", "picture", "name"),
    size=(63, 88),
    look=LOOK,
)


FORMAT = PackFormat((CARDS,), Path(__file__).parent / "pack", check, slots=slots)
