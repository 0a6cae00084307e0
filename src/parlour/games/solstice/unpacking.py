"""From a pack's rows to a `Box`."""

from parlour.core import Json
from parlour.games.solstice.engine.ability import TOKEN_NAMES, Ability
from parlour.games.solstice.engine.box import DEFAULTS, Bonus, Box, Captain, Card, Nation
from parlour.games.solstice.engine.tiles import Tile
from parlour.games.solstice.phrases import reading

# By table: the column that holds the ability, and whose it is.
ABILITIES = {
    "captains": ("ability", reading.CAPTAIN),
    "crew": ("action", reading.CREW),
    "bonuses": ("effect", reading.BONUS),
}


def ability_in(table: str, row: Json) -> Ability:
    column, holder = ABILITIES[table]
    return reading.read(row[column], holder, row["amount"], row.get("second", 1), row.get("text", ""))


def unpack(tables: dict[str, list[Json]], players: int, teams: bool) -> Box:
    settings: dict[str, int] = DEFAULTS | {row["setting"]: row["value"] for row in tables["settings"]}
    box = Box([Tile(number, row) for number, row in enumerate(tables["tiles"])], settings, players, teams)
    nations: dict[str, Nation] = {}
    for number, row in enumerate(tables["captains"]):
        nation = nations.setdefault(row["nation"], Nation(len(nations), row["nation"]))
        box.captains.append(Captain(number, row, ability_in("captains", row), settings))
        nation.captains.append(box.captains[-1])
    box.nations = list(nations.values())
    for number, row in enumerate(tables["crew"]):
        nation = nations[row["nation"]]
        box.cards.append(Card(number, row, ability_in("crew", row), nation))
        nation.enrol(box.cards[-1])
    for number, row in enumerate(tables["bonuses"]):
        box.bonuses.append(Bonus(number, row["name"], ability_in("bonuses", row), ""))
        box.bonus_odds.extend([number] * row["odds"])
    for word, name in TOKEN_NAMES.items():
        box.bonuses.append(Bonus(len(box.bonuses), name, None, word))
    abilities = [ability_in(table, row) for table in ABILITIES for row in tables[table]]
    box.has_parts = not all(ability.is_one_word for ability in abilities)
    choices = (effect for ability in abilities for effect in ability.all_effects if effect.word == "either")
    box.options = max((len(choice.branches) for choice in choices), default=0)
    return box
