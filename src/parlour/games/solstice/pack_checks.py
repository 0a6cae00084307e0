"""What a pack needs, beyond readable cells, for its games to be played and won."""

from collections import Counter

from parlour.core.errors import suggestion
from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.ability import TOKEN_NAMES
from parlour.games.solstice.engine.box import (
    CAPTAINS_CHOSEN,
    CREW_A_NATION,
    CREW_CHOSEN,
    PLANETS_IN_FREE_FOR_ALL,
)
from parlour.games.solstice.engine.hexes import LETTERS, SPACES_A_TILE
from parlour.packs import CheckedPack, Row, cells

GOALS = ("duel_planets", "three_player_planets", "team_planets")
PRICES = [
    f"{thing}_{spice}"
    for thing in ("crew", "frigate", "fortress", "galleon")
    for spice in ("pepper", "vanilla")
]
SETTINGS = {
    "duel_planets": (2, 20),
    "three_player_planets": (2, 20),
    "team_planets": (3, 20),
    "tiles_a_turn": (1, 6),
    "spice_maximum": (2, 20),
    "galleon_move": (1, 9),
    "galleon_range": (1, 9),
    "frigate_move": (1, 9),
    "frigates_afloat": (0, 6),
    "frigates_a_game": (0, 9),
    **dict.fromkeys(PRICES, (0, 20)),
    "stalemate_rounds": (1, 99),
}
"""Each setting's lowest and highest value."""
MOST_ROWS = {
    "tiles": numbering.MOST_TILES,
    "captains": numbering.MOST_CAPTAINS,
    "crew": numbering.MOST_CARDS,
    "bonuses": numbering.MOST_BONUSES - len(TOKEN_NAMES),
}
EXITS_NEEDED = {"centre": ["E", "SE", "SW", "W", "NW", "NE"], "approach": ["W", "E"], "home": ["W"]}


def check(checked: CheckedPack) -> None:
    for table, most in MOST_ROWS.items():
        if len(rows := checked.tables[table]) > most:
            checked.refuse(f"the table {table} can have {most} rows, and has {len(rows)}.", rows[most])
    settings = check_settings(checked)
    for row in checked.rows("tiles"):
        check_layout(checked, row)
        check_figures(checked, row, settings)
    if checked.is_sound("tiles"):
        check_sky(checked)
    if checked.is_sound("captains") and checked.is_sound("crew"):
        check_nations(checked)
    check_bonuses(checked)


def check_settings(checked: CheckedPack) -> dict[str, int]:
    settings = {row["setting"]: row["value"] for row in checked.rows("settings")}
    for row in checked.rows("settings"):
        lowest, highest = SETTINGS[row["setting"]]
        if not lowest <= row["value"] <= highest:
            checked.refuse(f"{row['setting']} runs from {lowest} to {highest}.", row, "value")
        elif row["setting"] in PRICES:
            check_price(checked, row, "value", settings)
    missing = [setting for setting in SETTINGS if setting not in settings]
    if missing and checked.is_sound("settings"):
        checked.refuse(f"The table settings needs a row for each of: {', '.join(missing)}.")
    return settings


def check_layout(checked: CheckedPack, row: Row) -> None:
    spaces = row["spaces"]
    fewest = 1 if row["role"] == "centre" else 2
    if not fewest <= len(spaces) <= SPACES_A_TILE:
        checked.refuse(f"a tile has 2 to 5 spaces, and this has {len(spaces)} (S9).", row, "spaces")
        return
    letters = LETTERS[: len(spaces)]
    edges = [way_out.split()[1] for way_out in row["exits"]]
    named = {"paths": "".join(row["paths"]).replace("-", ""), "exits": [way[0] for way in row["exits"]]}
    for column, used in named.items():
        for letter in sorted(set(used) - set(letters)):
            checked.refuse(f"there is no space {letter}: this tile's are a to {letters[-1]}.", row, column)
    for column, items in (("paths", row["paths"]), ("exits", edges)):
        for item in (item for item, times in Counter(items).items() if times > 1):
            checked.refuse(f"{item} is there twice.", row, column)
    if not edges:
        checked.refuse("a tile needs an exit to be placed by (S12).", row, "exits")
    if missing := [edge for edge in EXITS_NEEDED.get(row["role"], []) if edge not in edges]:
        checked.refuse(f"this starting tile needs exits to the {', '.join(missing)} (S8).", row, "exits")
    for letter in letters:
        if letter not in named["paths"] and letter not in named["exits"]:
            checked.warn(f"no path or exit reaches space {letter}.", row, "paths")


def check_figures(checked: CheckedPack, row: Row, settings: dict[str, int]) -> None:
    spaces, role = Counter(row["spaces"]), row["role"]
    if spaces["planet"] + spaces["factory"] > 1:
        checked.refuse("a tile has one yield, so it can hold one planet or one factory.", row, "spaces")
    if spaces["rose"] != (role == "centre"):
        checked.refuse("the central tile has one rose, and no other tile has any (S8).", row, "spaces")
    if role != "pile" and bool(spaces["planet"]) != (role == "home"):
        checked.refuse("of the starting tiles, each home has a planet and no other does (S8).", row, "spaces")
    yields, price = row["pepper"] + row["vanilla"], row["price_pepper"] + row["price_vanilla"]
    if (spaces["planet"] or spaces["factory"]) and not yields:
        checked.warn("this tile's planet or factory yields nothing.", row, "pepper")
    if yields and not (spaces["planet"] or spaces["factory"]):
        checked.warn("only a planet or a factory yields spices, so this is ignored.", row, "pepper")
    if spaces["planet"] and not price:
        checked.refuse("a planet needs a price (S17).", row, "price_pepper")
    if spaces["planet"]:
        check_price(checked, row, "price_pepper", settings)
        check_price(checked, row, "price_vanilla", settings)


def check_price(checked: CheckedPack, row: Row, column: str, settings: dict[str, int]) -> None:
    if row[column] > settings.get("spice_maximum", row[column]):
        checked.refuse(
            f"nobody can hold more than {settings['spice_maximum']} of a spice (S14).", row, column
        )


def check_sky(checked: CheckedPack) -> None:
    roles = Counter(row["role"] for row in checked.rows("tiles"))
    if roles["centre"] != 1:
        checked.refuse(f"One tile must have the role centre, and {roles['centre']} do (S8).")
    for role in ("approach", "home"):
        if roles[role] < numbering.MOST_SEATS:
            checked.refuse(f"Four tiles must have the role {role}, and {roles[role]} do (S8).")
    planets = sum("planet" in row["spaces"] for row in checked.rows("tiles"))
    for row in checked.rows("settings"):
        if row["setting"] in GOALS and row["value"] > planets >= PLANETS_IN_FREE_FOR_ALL:
            checked.refuse(f"the tiles have only {planets} planets (S3).", row, "value")


def check_nations(checked: CheckedPack) -> None:
    spellings: dict[str, str] = {}
    for row in checked.rows("captains"):
        row.values["nation"] = spellings.setdefault(cells.key(row["nation"]), row["nation"])
    for row in checked.rows("crew"):
        if cells.key(row["nation"]) not in spellings:
            advice = suggestion(row["nation"], spellings.values())
            checked.refuse(f'no captain is of the nation "{row["nation"]}". {advice}'.strip(), row, "nation")
        row.values["nation"] = spellings.get(cells.key(row["nation"]), row["nation"])
        if row["quick"] > row["count"]:
            checked.refuse(f"there are only {row['count']} of this card.", row, "quick")
    if not 2 <= len(spellings) <= numbering.MOST_NATIONS:
        checked.refuse(
            f"There must be 2 to {numbering.MOST_NATIONS} nations, and there are {len(spellings)} (S1)."
        )
    for nation in spellings.values():
        check_nation(checked, nation)


def check_nation(checked: CheckedPack, nation: str) -> None:
    captains = [row for row in checked.rows("captains") if row["nation"] == nation]
    crew = [row for row in checked.rows("crew") if row["nation"] == nation]
    if len(captains) < CAPTAINS_CHOSEN:
        checked.refuse(
            f"the nation {nation} has one captain, and a player needs two (S5).", captains[0], "nation"
        )
    if (cards := sum(row["count"] for row in crew)) != CREW_A_NATION:
        checked.refuse(f"The nation {nation} has {cards} crew cards, and must have {CREW_A_NATION} (S5).")
    if (quick := sum(row["quick"] for row in crew)) > CREW_CHOSEN:
        checked.refuse(
            f"The column quick takes {quick} {nation} crew, and a hand starts with {CREW_CHOSEN} (S5)."
        )
    if len({row["action"] for row in crew} & set(TOKEN_NAMES)) > 1:
        checked.refuse(f"The {nation} crew use more than one kind of token, and a nation has one (S6).")


def check_bonuses(checked: CheckedPack) -> None:
    if not checked.tables["bonuses"]:
        checked.refuse("The table bonuses is empty, and an anchorage must have something to give (S13).")
    for row in checked.rows("bonuses"):
        if cells.key(row["name"]) in map(cells.key, TOKEN_NAMES.values()):
            checked.refuse("this is the name of a Solstice token. Choose another.", row, "name")
