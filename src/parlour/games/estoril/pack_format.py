"""The tables `characters`, `boards` and `missions`, and how their cells are read."""

import re
from pathlib import Path

from parlour.core import Json
from parlour.games.estoril.engine.box import CORNERS, MISSION_POINTS, SKILLS
from parlour.games.estoril.looks import slots
from parlour.games.estoril.pack_boards import CELL_NOTE, EFFECT_NOTE, board_cell, board_number
from parlour.games.estoril.pack_checks import check
from parlour.games.estoril.pack_missions import AIM_NOTE, SKILL
from parlour.games.estoril.sheet_shapes import reshape
from parlour.packs import BadCell, Column, PackFormat, Table, cells
from parlour.packs.layout.headers import USUAL
from parlour.packs.look_columns import LOOK

MOST_PLAYERS = 4
MOST_SYMBOLS = 4


def skills(cell: str) -> list[str]:
    """Reads `Assassin, Diplomacy`, `Assassin + Diplomacy` and `Seduction x2`, in the order of the rules."""
    symbols: list[str] = []
    for part in re.split(r"[,;/+&\n]| and ", cell):
        match = re.fullmatch(
            r"(?:(\d) ?[x×]? ?)?(.*?)(?: ?[x×] ?(\d)| ?\([x×]?(\d)\))?", part.strip(), re.IGNORECASE
        )
        if match and part.strip().translate(cells.DASHES).lower() not in ("", "-", "none"):
            symbols += [SKILL(match[2])] * int(match[1] or match[3] or match[4] or 1)
    if len(symbols) > MOST_SYMBOLS:
        raise BadCell(f"these are {len(symbols)} symbols, and a tile has room for {MOST_SYMBOLS}.")
    return sorted(symbols, key=list(SKILLS).index)


def tiles_printed(character: Json) -> int:
    """How many tiles to print. Each player needs a set of the starting characters."""
    return int(character["count"]) * (MOST_PLAYERS if character["set"] == "starting" else 1)


CHARACTERS = Table(
    "characters",
    (
        Column("name", cells.name, "The name on the tile."),
        Column(
            "set",
            cells.OneOf("starting", "recruit"),
            "Starting, for the six that all begin with, or recruit.",
            synonyms=("type", "group", "deck"),
        ),
        Column("flag", cells.name, "Its country, such as PT.", synonyms=("country", "nation", "nationality")),
        Column("strength", cells.Whole(0, 99), "What it adds on a board.", synonyms=("str", "power")),
        Column("points", cells.Whole(0, 99), "What it scores in the final hand."),
        Column(
            "skills",
            skills,
            f"One name for each symbol, from: {', '.join(SKILLS)}.",
            empty=[],
            synonyms=("abilities", "symbols", "icons"),
            joiner=", ",
        ),
        Column(
            "woman",
            cells.flag,
            "Yes, if it has the woman symbol.",
            empty=False,
            synonyms=("female", "woman symbol"),
        ),
        Column("count", cells.Whole(0, 99), "How many copies there are. Empty means one.", empty=1),
    ),
    unique=("name",),
    size=(44, 44),
    look=LOOK,
    copies=tiles_printed,
    grouped_by="set",
    reshape=reshape,
)
BOARDS = Table(
    "boards",
    (
        Column(
            "number",
            board_number,
            "Its place in the order, or ? for the board that a die places.",
            synonyms=("order",),
        ),
        Column("name", cells.name, "The location's name.", synonyms=("location", "location name")),
        Column(
            "effect",
            cells.text,
            f"What the location does. {EFFECT_NOTE}",
            empty="none",
            synonyms=("ability", "special", "rule", "special rule", "special ability", "power"),
        ),
        Column(
            "flag",
            cells.text,
            "The countries that the effect flag favours.",
            empty=None,
            synonyms=("country", "nation", "nationality"),
        ),
        *(Column(corner, board_cell, CELL_NOTE) for corner in CORNERS),
    ),
    unique=("number",),
    size=(96, 113),
    look=LOOK,
)
MISSIONS_TABLE = Table(
    "missions",
    (
        Column("name", cells.name, "The mission's name."),
        Column(
            "most", cells.text, f"What it wants the most of. {AIM_NOTE}", synonyms=("aim", "goal", "majority")
        ),
        Column("of", cells.text, "The skills or countries that count, such as ES, FR, IT.", empty=None),
        Column(
            "points",
            cells.Whole(0, 99),
            f"What it is worth. Empty means {MISSION_POINTS}.",
            empty=MISSION_POINTS,
            optional=True,
            synonyms=(*USUAL["points"], "value", "worth", "reward"),
        ),
    ),
    unique=("name",),
    size=(60, 60),
    look=LOOK,
)


FORMAT = PackFormat((CHARACTERS, BOARDS, MISSIONS_TABLE), Path(__file__).parent / "pack", check, slots=slots)
