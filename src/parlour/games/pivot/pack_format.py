"""The tables `cards`, `symbols` and `settings`, and the deck lists."""

import re
import unicodedata
from pathlib import Path

from parlour.core.english import listed
from parlour.games.pivot.dialects.markup import cell_without_markup
from parlour.games.pivot.engine.box import GENERIC, TYPES
from parlour.games.pivot.looks import slots
from parlour.games.pivot.meanings import PivotLanguage
from parlour.games.pivot.pack_checks import SETTINGS, check
from parlour.games.pivot.sheet_shapes import reshape
from parlour.packs import BadCell, Column, PackFormat, Table, cells
from parlour.packs.look_columns import LOOK

LANGUAGE = Path(__file__).parent / "language" / "reference.md"
NOTHING = ("0", "-", "free", "none", "na")
SEPARATOR = re.compile(r"[,;+&/\n]|\band\b|\bor\b", re.IGNORECASE)
COUNTED = re.compile(r"(\d+)\s*(?:[x×]\s)?\s*([^\W\d]\D*)")
COUNT_LAST = re.compile(r"([^\W\d]\D*?)\s*(?:\s[x×]|[:×])?\s*(\d+)")


OTHER_NAMES = {
    "points to win": ("points", "victory points", "victory points to win", "VP to win", "winning points"),
    "hand size": ("hand", "opening hand", "starting hand", "starting hand size"),
    "draws a turn": ("draw", "draws", "draws per turn", "cards drawn a turn", "cards drawn per turn"),
    **{f"{cards} a turn": (f"{cards} per turn",) for cards in ("cards", "characters", "resources")},
}
SETTING_NAMES = {cells.key(other): name for name, others in OTHER_NAMES.items() for other in others}


def setting(cell: str) -> str:
    return SETTING_NAMES.get(cells.key(cell)) or cells.OneOf(*SETTINGS)(cell)


def is_nothing(cell: str) -> bool:
    return cells.key(cell.translate(cells.DASHES)) in NOTHING


def cost(cell: str) -> dict[str, int]:
    """Reads `2 Metal, 1 Craft`, `2 Metal 1 Craft`, `Metal 2`, `Metal + Metal` and `{Metal}{Metal}`.

    A number alone, as in `3` and `{2}{Metal}`, is so many of any symbol.
    """
    counts: dict[str, int] = {}
    plain = cell_without_markup(cell)
    parts = [] if is_nothing(plain) else re.split(r"[,;+&\n]|\band\b", plain, flags=re.IGNORECASE)
    for part in filter(None, map(str.strip, parts)):
        if re.match(r"(?i)x\b(?! ?\d)", part):
            raise BadCell(f'"{cell}" has an X. Write that in the text, as in "Pay X Metal. Draw X cards."')
        if part.isascii() and part.isdigit():
            pairs = [(part, GENERIC)]
        elif last := COUNT_LAST.fullmatch(part):
            pairs = [(last[2], last[1])]
        else:
            part = part if part[0].isdigit() else f"1 {part}"
            pairs = [] if COUNTED.sub("", part) else COUNTED.findall(part)
        if not pairs:
            raise BadCell(f'"{cell}" is not a cost. Write counts and symbols, like 2 Metal, 1 Craft.')
        for count, name in pairs:
            counts[name.strip()] = counts.get(name.strip(), 0) + cells.Whole(0, 99)(count)
    return counts


def words(cell: str) -> list[str]:
    parts = [] if is_nothing(cell) else SEPARATOR.split(cell_without_markup(cell))
    return [cells.name(part.strip()) for part in parts if part.strip()]


def traits(cell: str) -> list[str]:
    return [] if is_nothing(cell) else cells.ListOf(cells.name)(cell)


def points(cell: str) -> int:
    return 0 if is_nothing(cell) else cells.Whole(-99, 99)(cell)


def text(cell: str) -> str:
    return "" if cell.translate(cells.DASHES) == "-" else cell


def symbol_name(cell: str) -> str:
    letters = "".join(char for char in cell if not unicodedata.category(char).startswith("M"))
    if not re.fullmatch(r"[^\W\d_]+(?:[ -][^\W\d_]+)*", letters):
        raise BadCell(f'"{cell}" cannot name a symbol. Use letters only, so that a card\'s text can say it.')
    return cells.name(cell)


CARDS = Table(
    "cards",
    (
        Column("name", cells.name, "The name on the card."),
        Column(
            "type",
            cells.OneOf(*TYPES),
            "One of character, resource, product, clash and environment.",
            synonyms=("type line",),
        ),
        Column(
            "cost",
            cost,
            "Talents and resources, such as 2 Metal, 1 Craft. A number alone is of any symbol.",
            empty={},
        ),
        Column(
            "talents",
            words,
            "The talents that a character can be pivoted for.",
            empty=[],
            synonyms=("skills",),
            joiner=", ",
        ),
        Column("points", points, "Its victory points.", empty=0),
        Column(
            "traits",
            traits,
            "Words that other cards can refer to, such as Gadget.",
            empty=[],
            synonyms=("subtypes", "keywords", "tags"),
            joiner=", ",
        ),
        Column(
            "text", text, "What it does, in the card language.", empty="", reference=LANGUAGE, joiner="\n"
        ),
    ),
    unique=("name",),
    size=(63, 88),
    look=LOOK,
    reshape=reshape,
)
SYMBOLS = Table(
    "symbols",
    (
        Column("name", symbol_name, "The name of a talent or a resource.", synonyms=("symbol",)),
        Column("type", cells.OneOf("talent", "resource"), "Either talent or resource.", synonyms=("kind",)),
    ),
    unique=("name",),
)
SETTING_ROWS = Table(
    "settings",
    (
        Column("setting", setting, f"One of {listed(list(SETTINGS))}.", synonyms=("name", "option", "key")),
        Column(
            "value",
            cells.text,
            "Empty means the default, which is the printed rule where there is one.",
            empty=None,
        ),
    ),
    unique=("setting",),
)
KEYWORDS = Table(
    "keywords",
    (
        Column(
            "keyword",
            cells.name,
            "A word of your own, such as Salvage N, in which N is any number.",
            synonyms=("word", "term"),
        ),
        Column(
            "meaning",
            cells.text,
            "The words that it stands for. A whole sentence ends with a full stop.",
            synonyms=("means", "definition"),
            reference=LANGUAGE,
        ),
    ),
    unique=("keyword",),
    optional=True,
)


FORMAT = PackFormat(
    (CARDS, SYMBOLS, SETTING_ROWS, KEYWORDS),
    Path(__file__).parent / "pack",
    check,
    PivotLanguage("cards", "text"),
    slots,
)
