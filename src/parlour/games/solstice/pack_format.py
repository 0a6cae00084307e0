"""The pack's five tables, and how their cells are read. `pack_checks` looks at the pack as a whole."""

import re
from pathlib import Path

from parlour.games.solstice.engine.box import CREW_A_NATION, DEFAULTS, SETTINGS
from parlour.games.solstice.engine.hexes import COMPASS
from parlour.games.solstice.engine.numbering import AMOUNTS
from parlour.games.solstice.engine.tiles import Role, Terrain
from parlour.games.solstice.looks import slots
from parlour.games.solstice.pack_checks import check
from parlour.games.solstice.phrases import reading
from parlour.games.solstice.unpacking import ABILITIES
from parlour.packs import BadCell, Column, PackFormat, Table, cells
from parlour.packs.look_columns import ARTIST, FRAME, LOOK, RARITY

SPICE = cells.Whole(0, 20)
SECOND_YIELD = "On a tile with two yields, the {} of the planet or factory that comes second in spaces."
AMOUNT = cells.Whole(1, AMOUNTS - 1)
LONGEST_WORDING = 600


def path(cell: str) -> str:
    ends = re.fullmatch(r"([a-e]) ?-? ?([a-e])", cell.lower().translate(cells.DASHES))
    if ends is None or ends[1] == ends[2]:
        raise BadCell(f'"{cell}" is not a path. Join the letters of two spaces, as in a-b.')
    return "-".join(sorted(ends.groups()))


def way_out(cell: str) -> str:
    parts = re.fullmatch(r"([a-e])[ :-]+([a-z]+)", cell.lower().translate(cells.DASHES))
    if parts is None or parts[2].upper() not in COMPASS:
        raise BadCell(f'"{cell}" is not an exit. Write a space and one of {", ".join(COMPASS)}, as in a NW.')
    return f"{parts[1]} {parts[2].upper()}"


def ability_column(table: str, example: str, *synonyms: str) -> Column:
    """A lone word is kept as the word, and a phrase as it was written."""
    name, holder = ABILITIES[table]

    def ability(cell: str) -> str:
        reading.read(cell, holder)
        return reading.lone_word_in(cell) or cell

    return Column(
        name, ability, f"What it does, in a word or in short phrases, such as: {example}.", synonyms=synonyms
    )


def wording(cell: str) -> str:
    if len(cell) > LONGEST_WORDING:
        raise BadCell(f"this is {len(cell):,} characters long, and a card has room for {LONGEST_WORDING}.")
    return cell


WORDING = Column(
    "text",
    wording,
    "The printed wording. Left empty, it is made from what the card does.",
    empty="",
    optional=True,
    synonyms=("wording", "printed wording", "printed text", "card text", "rules text"),
)
TILES = Table(
    "tiles",
    (
        Column(
            "name",
            cells.name,
            "The tile's name, which is also its planet's.",
            synonyms=("planet", "planet name"),
        ),
        Column(
            "role",
            cells.OneOf(*(role.value for role in Role)),
            "Where it starts.",
            empty="pile",
            synonyms=("type",),
        ),
        Column(
            "spaces",
            cells.ListOf(cells.OneOf(*(terrain.value for terrain in Terrain))),
            "What the spaces a, b, c... are, such as: plain, planet, plain.",
        ),
        Column(
            "paths",
            cells.ListOf(path),
            "The paths between its spaces, such as: a-b, b-c.",
            empty=[],
            synonyms=("routes",),
        ),
        Column("exits", cells.ListOf(way_out), "The spaces that lead off an edge, such as: a W, c NE."),
        Column(
            "pepper",
            SPICE,
            "The Pepper that its planet or factory yields.",
            empty=0,
            synonyms=("pepper yield", "yield pepper"),
        ),
        Column(
            "vanilla",
            SPICE,
            "The Vanilla that its planet or factory yields.",
            empty=0,
            synonyms=("vanilla yield", "yield vanilla"),
        ),
        Column(
            "price_pepper",
            SPICE,
            "The Pepper that its planet costs.",
            empty=0,
            synonyms=("pepper price", "pepper cost", "cost pepper"),
        ),
        Column(
            "price_vanilla",
            SPICE,
            "The Vanilla that its planet costs.",
            empty=0,
            synonyms=("vanilla price", "vanilla cost", "cost vanilla"),
        ),
        Column("second_pepper", SPICE, SECOND_YIELD.format("Pepper"), empty=0, optional=True),
        Column("second_vanilla", SPICE, SECOND_YIELD.format("Vanilla"), empty=0, optional=True),
    ),
    unique=("name",),
    size=(62, 71.6),
    look=(RARITY, ARTIST, FRAME),
    grouped_by="role",
)
CAPTAINS = Table(
    "captains",
    (
        Column("name", cells.name, "The captain's name."),
        Column(
            "nation",
            cells.name,
            "Their nation, as an adjective: Dutch.",
            synonyms=("nationality", "country", "faction"),
        ),
        Column(
            "galleon",
            cells.name,
            "The name of their Galleon.",
            empty="",
            synonyms=("ship", "ship name", "galleon name", "flagship"),
        ),
        ability_column("captains", "Always: your Frigates move 1 more", "effect", "action", "power"),
        Column("amount", AMOUNT, "The number for a word that has none. Empty means 1.", empty=1),
        Column("second", AMOUNT, "The range for refit, or the Pepper for enlist. Empty means 1.", empty=1),
        WORDING,
    ),
    unique=("name",),
    size=(63, 88),
    look=LOOK,
    grouped_by="nation",
)
CREW = Table(
    "crew",
    (
        Column("name", cells.name, "The name on the card."),
        Column(
            "nation",
            cells.name,
            "Its nation, as in the table of captains.",
            synonyms=("nationality", "country", "faction"),
        ),
        ability_column("crew", "Pay 1 Pepper: attack at range 2", "effect", "ability"),
        Column("amount", AMOUNT, "The number for a word that has none. Empty means 1.", empty=1),
        Column("count", cells.Whole(1, CREW_A_NATION), "How many copies there are. Empty means 1.", empty=1),
        Column(
            "quick",
            cells.Whole(0, CREW_A_NATION),
            "How many a quick start always takes.",
            empty=0,
            synonyms=("quick start",),
        ),
        WORDING,
    ),
    unique=("nation", "name"),
    size=(44, 63),
    look=LOOK,
    grouped_by="nation",
)
BONUSES = Table(
    "bonuses",
    (
        Column("name", cells.name, "The Bonus's name."),
        ability_column("bonuses", "Gain 1 Vanilla, then push an enemy ship", "ability", "action"),
        Column("amount", AMOUNT, "The number for a word that has none. Empty means 1.", empty=1),
        Column(
            "odds",
            cells.Whole(1, 99),
            "Its share of the draws. Empty means 1.",
            empty=1,
            synonyms=("weight", "count", "qty", "quantity", "copies"),
        ),
        WORDING,
    ),
    unique=("name",),
    size=(38, 38),
    look=LOOK,
    copies=lambda row: DEFAULTS["bonus_slots"] * int(row["odds"]),
)
FIGURES = Table(
    "settings",
    (
        Column(
            "setting",
            cells.OneOf(*SETTINGS),
            "Which figure this is. One left out keeps its default.",
            synonyms=("name", "option", "key"),
        ),
        Column("value", cells.Whole(0, 99), "The figure."),
    ),
    unique=("setting",),
)

FORMAT = PackFormat(
    (TILES, CAPTAINS, CREW, BONUSES, FIGURES), Path(__file__).parent / "pack", check, slots=slots
)
