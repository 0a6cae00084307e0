"""What a pack needs, beyond readable cells, for its games to be played and won."""

from collections import Counter
from collections.abc import Sequence

from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.abilities.vocabulary import UNCOUNTED
from parlour.games.solstice.engine.ability import TOKEN_NAMES
from parlour.games.solstice.engine.box import (
    CAPTAINS_CHOSEN,
    CREW_A_NATION,
    DEFAULTS,
    PLANETS_IN_FREE_FOR_ALL,
    SETTINGS,
)
from parlour.games.solstice.engine.hexes import LETTERS, SPACES_A_TILE
from parlour.games.solstice.engine.tiles import YIELD_COLUMNS
from parlour.games.solstice.phrases.reading import AmountClash
from parlour.games.solstice.unpacking import ABILITIES, ability_in
from parlour.packs import CheckedPack, Row
from parlour.packs.names import Names, identity
from parlour.packs.spellings import Spellings

GOALS = ("duel_planets", "three_player_planets", "team_planets")
PRICES = [
    f"{thing}_{spice}"
    for thing in ("crew", "frigate", "fortress", "galleon")
    for spice in ("pepper", "vanilla")
]
# A row holds these only where they are filled in, so that a pack without them keeps its digest.
SPARSE_COLUMNS = ("second_pepper", "second_vanilla", "text")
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
        check_sky(checked, settings)
    for table in ABILITIES:
        for row in checked.rows(table):
            check_numbers(checked, row)
    if checked.is_sound("captains") and checked.is_sound("crew"):
        check_nations(checked, settings["hand_size"])
    check_bonuses(checked)
    for row in (row for rows in checked.tables.values() for row in rows):
        for column in SPARSE_COLUMNS:
            if not row.values.get(column):
                row.values.pop(column, None)


def left_out(checked: CheckedPack, settings: Sequence[str]) -> list[str]:
    """Those of these settings that have no row, and so keep their defaults."""
    given = [row.values.get("setting") for row in checked.tables["settings"]]
    return [setting for setting in settings if setting not in given]


def check_settings(checked: CheckedPack) -> dict[str, int]:
    settings = DEFAULTS | {row["setting"]: row["value"] for row in checked.rows("settings")}
    dearer = [price for price in left_out(checked, PRICES) if settings[price] > settings["spice_maximum"]]
    for row in checked.rows("settings"):
        _, lowest, highest = SETTINGS[row["setting"]]
        if not lowest <= row["value"] <= highest:
            checked.refuse(f"{row['setting']} runs from {lowest} to {highest}.", row, "value")
        elif row["setting"] in PRICES:
            check_price(checked, row, "value", settings)
        elif row["setting"] == "spice_maximum" and dearer:
            checked.refuse(f"this is below the default of {', '.join(dearer)}. Set those too.", row, "value")
    return settings


def check_numbers(checked: CheckedPack, row: Row) -> None:
    """The columns beside an ability hold numbers for it, which it must have a use for."""
    try:
        ability = ability_in(row.table, row.values)
    except AmountClash as clash:
        checked.refuse(str(clash), row, "amount")
        row.sound = False
        return
    word = row[ABILITIES[row.table][0]]
    if word in UNCOUNTED and row["amount"] != 1:
        advice = 'Write what is meant in the ability, as in "push 2 spaces" or "attack at range 2".'
        checked.warn(f"{word} takes no number from here, so this is ignored. {advice}", row, "amount")
    if row.values.get("second", 1) != 1 and word not in ("refit", "enlist"):
        report = checked.warn if ability.is_one_word else checked.refuse
        report("this is only for refit and enlist. Write the number in the ability.", row, "second")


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
    sources = [space for space in row["spaces"] if space in ("planet", "factory")]
    if spaces["planet"] > 1:
        checked.refuse("a planet has its tile's name and price, so a tile can hold one.", row, "spaces")
    elif len(sources) > len(YIELD_COLUMNS):
        checked.refuse(
            "a tile has two yields at most: a planet and a factory, or two factories.", row, "spaces"
        )
    if spaces["rose"] != (role == "centre"):
        checked.refuse("the central tile has one rose, and no other tile has any (S8).", row, "spaces")
    if role != "pile" and bool(spaces["planet"]) != (role == "home"):
        checked.refuse("of the starting tiles, each home has a planet and no other does (S8).", row, "spaces")
    price = row["price_pepper"] + row["price_vanilla"]
    for place, (pepper, vanilla) in enumerate(YIELD_COLUMNS):
        yields, is_there = row[pepper] + row[vanilla], place < len(sources)
        if is_there and not yields and place:
            message = f"the second yield, of the {sources[place]}, goes in {pepper} and {vanilla}."
            checked.refuse(f"this tile has a {sources[0]} and a {sources[1]}: {message}", row, "spaces")
        elif is_there and not yields:
            checked.warn("this tile's planet or factory yields nothing.", row, pepper)
        elif yields and not is_there:
            source = "second planet or factory" if place else "planet or a factory"
            checked.warn(f"only a {source} yields {'these ' * place}spices, so this is ignored.", row, pepper)
    if spaces["planet"] and not price:
        checked.refuse("a planet needs a price (S17).", row, "price_pepper")
    if spaces["planet"]:
        check_price(checked, row, "price_pepper", settings)
        check_price(checked, row, "price_vanilla", settings)


def check_price(checked: CheckedPack, row: Row, column: str, settings: dict[str, int]) -> None:
    if row[column] > settings["spice_maximum"]:
        checked.refuse(
            f"nobody can hold more than {settings['spice_maximum']} of a spice (S14).", row, column
        )


def check_sky(checked: CheckedPack, settings: dict[str, int]) -> None:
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
    for goal in left_out(checked, GOALS):
        if settings[goal] > planets >= PLANETS_IN_FREE_FOR_ALL:
            checked.refuse(f"The tiles have only {planets} planets, so settings needs a row for {goal} (S3).")


def has_stale_stand_in(checked: CheckedPack, nations: Names) -> bool:
    """Refuses once if only one of the captains and the crew is the user's, and their nations differ."""
    ours = [table for table in ("captains", "crew") if table in checked.stand_ins]
    crewed = [nations.find(row["nation"]) or row["nation"] for row in checked.rows("crew")]
    uncrewed = [nation for nation in nations.all if nation not in crewed]
    uncaptained = [nation for nation in dict.fromkeys(crewed) if nation not in nations.all]
    # A nation in one row only is more likely a slip, which is refused at its cell.
    written = [row["nation"] for table in ("captains", "crew") for row in checked.rows(table)]
    if len(ours) != 1 or all(written.count(nation) < 2 for nation in (*uncrewed, *uncaptained)):
        return False
    checked.refuse(
        f"The table {ours[0]} is still our stand-in, and its nations are not yours. Fill it in with your "
        f"own. A nation needs both captains and crew (S5), and these do not have both: "
        f"{', '.join([*uncrewed, *uncaptained])}."
    )
    return True


def check_nations(checked: CheckedPack, hand: int) -> None:
    spellings = Spellings(checked, "nation")
    for row in checked.rows("captains"):
        row.values["nation"] = spellings.settle(row["nation"], row)
    nations = Names(spellings.words)
    if has_stale_stand_in(checked, nations):
        return
    for row in checked.rows("crew"):
        if (nation := nations.find(row["nation"])) is None:
            advice = nations.advice(row["nation"])
            checked.refuse(f'no captain is of the nation "{row["nation"]}". {advice}'.strip(), row, "nation")
        row.values["nation"] = nation or row["nation"]
        if row["quick"] > row["count"]:
            checked.refuse(f"there are only {row['count']} of this card.", row, "quick")
    if not 2 <= len(nations.all) <= numbering.MOST_NATIONS:
        checked.refuse(
            f"There must be 2 to {numbering.MOST_NATIONS} nations, and there are {len(nations.all)} (S1)."
        )
    for nation in nations.all:
        check_nation(checked, nation, hand)


def check_nation(checked: CheckedPack, nation: str, hand: int) -> None:
    captains = [row for row in checked.rows("captains") if row["nation"] == nation]
    crew = [row for row in checked.rows("crew") if row["nation"] == nation]
    if len(captains) < CAPTAINS_CHOSEN:
        checked.refuse(
            f"the nation {nation} has one captain, and a player needs two (S5).", captains[0], "nation"
        )
    if (cards := sum(row["count"] for row in crew)) != CREW_A_NATION:
        checked.refuse(f"The nation {nation} has {cards} crew cards, and must have {CREW_A_NATION} (S5).")
    if (quick := sum(row["quick"] for row in crew)) > hand:
        message = f"The column quick takes {quick} {nation} crew, and a hand starts with {hand} (S5)."
        if quick > DEFAULTS["hand_size"]:
            checked.refuse(message)
        elif "crew" not in checked.stand_ins:
            checked.warn(f"{message} A quick start takes the first {hand}.")
    words = {effect.word for row in crew for effect in ability_in("crew", row.values).all_effects}
    for row in captains:
        if (
            "command" not in words
            and ability_in("captains", row.values).effects
            and "captains" not in checked.stand_ins
        ):
            message = (
                f'this takes a Chief Mate, and no {nation} crew card has "command". Should it be "Always:"?'
            )
            checked.warn(message, row, "ability")
    if len(words & set(TOKEN_NAMES)) > 1:
        checked.refuse(f"The {nation} crew use more than one kind of token, and a nation has one (S6).")


def check_bonuses(checked: CheckedPack) -> None:
    if not checked.tables["bonuses"]:
        checked.refuse("The table bonuses is empty, and an anchorage must have something to give (S13).")
    for row in checked.rows("bonuses"):
        if identity(row["name"]) in map(identity, TOKEN_NAMES.values()):
            checked.refuse("this is the name of a Solstice token. Choose another.", row, "name")
