"""Phrases that the log, the terminal and the table share."""

from parlour.core import Json
from parlour.core.english import counted

EFFECTS = {
    "turntable": ("The first here may turn the board.", "L0"),
    "sanctuary": ("No Assassin works here.", "L1"),
    "flag": ("{flag} characters get +1.", "L2"),
    "face up": ("Every tile lies face up.", "L3"),
    "all outer": ("Every space is outer.", "L5"),
    "dice": ("Each adds the gap of two dice.", "L6"),
    "cliff": ("The weakest leaves the game.", "L7"),
    "patriots": ("Nationalists here or adjacent get +1.", "L9"),
    "gala": ("Two rewards. Women get +2.", "L10"),
}
SKILL_HELP = {
    "Assassin": "Sends a character on this board back to hand.",
    "Seduction": "Brings a character here from an adjacent board.",
    "Conspiracy": "May swap the reward for the top of the pile.",
    "Diplomacy": "Shields a character here or on an adjacent board.",
    "Nationalism": "+1 for each matching flag here or adjacent.",
    "Double Agent": "Leaves, to control a rival on an adjacent board.",
}
SCORING = "score your last six tiles’ gold numbers, 1 a discard and 6 a mission."
PEEKS = {"here": "on this board", "adjacent": "on this or an adjacent board", "any": "on any board"}
REASONS = {
    "printed": "printed",
    "flag": "flag",
    "woman": "woman",
    "patriot": "near #{board}",
    "nationalism": "Nationalism",
    "dice": "dice {dice[0]} and {dice[1]}",
}


def effect_of(board: Json) -> str:
    """What a board of a view does, in a line."""
    lines = [EFFECTS[board["effect"]][0].format(flag=board["flag"])] if board["effect"] in EFFECTS else []
    if board["number"] == "?":
        lines.append("A die gives its place in the order.")
    if board["reward_corner"] is None:
        lines.append("Four spaces.")
    return " ".join(lines)


def aim_of(mission: Json) -> str:
    return " ".join(filter(None, ["Most", mission["of"], mission["most"]]))


def caption(tile: Json) -> str:
    """A tile's name with all that is printed on it."""
    printed = [figures_of(tile), *tile["skills"], *["woman"] * tile["woman"]]
    return f"{tile['name']} ({', '.join(printed)})"


def figures_of(tile: Json) -> str:
    return f"{tile['flag']}, strength {tile['strength']}, {counted(tile['points'], 'point')}"


def reason_for(term: Json) -> str:
    return REASONS[term["why"]].format_map(term)


def sum_of(terms: list[Json]) -> str:
    """Such as `2 + 1 (flag) + 3 (dice 6 and 3) = 6`."""
    printed, *bonuses = terms
    parts = [str(printed["amount"]), *(f"{term['amount']} ({reason_for(term)})" for term in bonuses)]
    return " + ".join(parts) + (f" = {sum(term['amount'] for term in terms)}" if bonuses else "")


def space_at(view: Json, at: str) -> Json:
    space: Json = next(space for board in view["boards"] for space in board["spaces"] if space["at"] == at)
    return space
