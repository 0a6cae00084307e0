"""From a pack's rows to a `Box`."""

from typing import Any

from parlour.games.solstice.engine.abilities.vocabulary import ability
from parlour.games.solstice.engine.ability import TOKEN_NAMES
from parlour.games.solstice.engine.box import DEFAULTS, Bonus, Box, Captain, Card, Nation
from parlour.games.solstice.engine.tiles import Tile


def unpack(tables: dict[str, list[dict[str, Any]]], players: int, teams: bool) -> Box:
    settings: dict[str, int] = DEFAULTS | {row["setting"]: row["value"] for row in tables["settings"]}
    box = Box([Tile(number, row) for number, row in enumerate(tables["tiles"])], settings, players, teams)
    nations: dict[str, Nation] = {}
    for number, row in enumerate(tables["captains"]):
        nation = nations.setdefault(row["nation"], Nation(len(nations), row["nation"]))
        box.captains.append(Captain(number, row, ability(row["ability"], row["amount"]), settings))
        nation.captains.append(box.captains[-1])
    box.nations = list(nations.values())
    for number, row in enumerate(tables["crew"]):
        nation = nations[row["nation"]]
        box.cards.append(Card(number, row, ability(row["action"], row["amount"]), nation))
        nation.enrol(box.cards[-1])
    for number, row in enumerate(tables["bonuses"]):
        box.bonuses.append(Bonus(number, row["name"], ability(row["effect"], row["amount"]), ""))
        box.bonus_odds.extend([number] * row["odds"])
    for word, name in TOKEN_NAMES.items():
        box.bonuses.append(Bonus(len(box.bonuses), name, None, word))
    return box
