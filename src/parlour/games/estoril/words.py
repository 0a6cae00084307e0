"""Phrases that the log, the terminal and the table share."""

from parlour.core import Json
from parlour.core.english import counted, listed
from parlour.games.estoril.engine.box import BARRED, FEWEST, MISSION_POINTS, SKILLS, names_in, parts_of

EFFECTS = {
    "turntable": "The first here may turn the board.",
    "flag": "{flags} characters get {amount}.",
    "face up": "Every tile lies face up.",
    "all outer": "Every space is outer.",
    "dice": "Each adds the gap of two dice.",
    "cliff": "The weakest leaves the game.",
    "patriots": "Nationalists here or adjacent get {amount}.",
    "gala": "Two rewards. Women get {amount}.",
    "two rewards": "Two rewards.",
    "women": "Women get {amount}.",
    "men": "Men get {amount}.",
}
SKILL_HELP = {
    "Assassin": "Sends a character on this board back to hand.",
    "Seduction": "Brings a character here from an adjacent board.",
    "Conspiracy": "May swap the reward for the top of the pile.",
    "Diplomacy": "Shields a character here or on an adjacent board.",
    "Nationalism": "+1 for each matching flag here or adjacent.",
    "Double Agent": "Leaves, to control a rival on an adjacent board.",
}
PEEKS = {"here": "on this board", "adjacent": "on this or an adjacent board", "any": "on any board"}
REASONS = {
    "printed": "printed",
    "flag": "flag",
    "woman": "woman",
    "man": "man",
    "patriot": "near #{board}",
    "nationalism": "Nationalism",
    "dice": "dice {dice[0]} and {dice[1]}",
}


def line_for(word: str, amount: int, board: Json) -> str:
    """A word that is no effect is a country."""
    flags = listed(names_in(board["flag"])) if word == "flag" else word
    return EFFECTS.get(word, EFFECTS["flag"]).format(flags=flags, amount=f"{amount:+}".replace("-", "−"))


def effect_of(board: Json) -> str:
    """What a board of a view does, in a line."""
    parts = parts_of(board["effect"].replace("sanctuary", f"{BARRED}Assassin"))
    barred = [word.removeprefix(BARRED) for word, _ in parts if word.startswith(BARRED)]
    lines = [line_for(*part, board) for part in parts if part[0] != "none" and not part[0].startswith(BARRED)]
    if barred:
        lines.append(f"No {'skill' if len(barred) == len(SKILLS) else ' or '.join(barred)} works here.")
    if board["number"] == "?":
        lines.append("A die gives its place in the order.")
    if board["reward_corner"] is None:
        lines.append("Four spaces.")
    return " ".join(lines)


def aim_of(mission: Json) -> str:
    """Such as `Most ES and FR flags`, `Least strength` or `Most DE women with Assassin`."""
    aim, named = mission["most"].removeprefix(FEWEST), names_in(mission["of"])
    lead = "Most" if aim == mission["most"] else "Least" if aim == "strength" else "Fewest"
    countries = listed([name for name in named if name not in SKILLS], none="")
    skills = [name for name in named if name in SKILLS]
    if aim == "symbols":
        words = [
            "skill" if len(skills) == len(SKILLS) else listed(skills),
            aim,
            countries and f"from {countries}",
        ]
    else:
        words = [countries, aim, "with " + " or ".join(skills) if skills else ""]
    return " ".join(filter(None, [lead, *words]))


def points_of(mission: Json) -> str:
    return counted(mission.get("points", MISSION_POINTS), "point")


def worth_alike(missions: list[Json]) -> bool:
    return len({mission["points"] for mission in missions}) == 1


def scoring(missions: list[Json]) -> str:
    each = f"{missions[0]['points']} a mission" if worth_alike(missions) else "each mission’s points"
    return f"score your last six tiles’ gold numbers, 1 a discard and {each}."


def aim_and_points(mission: Json) -> str:
    return f"{aim_of(mission)}: {points_of(mission)}"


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
    parts = [
        f" {'−' if term['amount'] < 0 else '+'} {abs(term['amount'])} ({reason_for(term)})"
        for term in bonuses
    ]
    return (
        str(printed["amount"])
        + "".join(parts)
        + (f" = {sum(term['amount'] for term in terms)}" if bonuses else "")
    )


def space_at(view: Json, at: str) -> Json:
    space: Json = next(space for board in view["boards"] for space in board["spaces"] if space["at"] == at)
    return space
