"""What a seat is asked, and what each answer is called."""

from collections.abc import Sequence

from parlour.core import Json, Prompt
from parlour.core.english import counted
from parlour.games.estoril import terminal
from parlour.games.estoril.engine.box import HAND
from parlour.games.estoril.words import PEEKS, caption, space_at

TIPS = {
    "pick": ("The most strength on a board wins its reward. The top left of a tile is its strength.", "E5"),
    "place": ("Spaces on the rim are open to all. An inner one needs a character of yours beside it.", "E6"),
    "turn": ("Your tile turns with the board, and so other spaces become the inner ones.", "L0"),
    "peek": (
        "Only you will see the tile, and it stays readable to you. Everyone sees where you looked.",
        "E7",
    ),
    "shift": ("The die is this board's place in the order. It goes before a board of the same number.", "L?"),
    "skill": ("Each symbol on a tile can be used once, or not at all.", "E20"),
    "lure": ("It keeps its owner and its strength, but not its skills. Lower spaces win ties.", "E24"),
    "plot": ("Leave the better tile if you expect to win here. The other goes under the pile.", "E26"),
    "split": ("The runner-up on this board gets the one that you leave.", "L10"),
    "discard": (
        "Each discard scores 1. The six that you hold at the end score their points and missions.",
        "E11",
    ),
}
SKILL_ASKS = {
    "Assassin": "assassinate a character here",
    "Seduction": "seduce one from an adjacent board",
    "Conspiracy": "conspire over the reward",
    "Diplomacy": "shield a character",
    "Nationalism": "rally matching flags",
    "Double Agent": "leave, and control a rival on an adjacent board",
}
MOST_ASKS = 2  # More would fill a phone's screen, and the buttons name the skills.
PASSES = {"peek": "Don’t peek", "turn": "Leave it", "skill": "Pass"}
TURNS = {"right": "Turn it right", "half": "Turn it half round", "left": "Turn it left"}
AIMED = {
    "peek": "Peek at",
    "assassinate": "Assassinate",
    "seduce": "Seduce",
    "shield": "Shield",
    "control": "Control",
}


def prompt(view: Json, seat: int, names: Sequence[str]) -> Prompt:
    return Prompt(question(view, seat), view["phase"], *TIPS[view["phase"]])


def question(view: Json, seat: int) -> str:
    match view["phase"]:
        case "pick":
            return "Pick a character to place."
        case "place":
            return f"Pick a space for {view['picked']}."
        case "turn":
            return "You are the first here. Turn the board?"
        case "peek":
            return f"You may peek at a face-down tile {PEEKS[space_at(view, view['active'])['peek']]}."
        case "shift":
            return f"The die for #? shows {view['die']}. You may shift it."
        case "skill":
            user = space_at(view, view["active"])["character"]
            asks = [SKILL_ASKS[skill] for skill in dict.fromkeys(user["unused"])]
            if len(asks) > MOST_ASKS:
                return f"{user['tile']['name']} may use a skill. Pick one."
            return f"{user['tile']['name']} may {', or '.join(asks)}."
        case "lure":
            return "Pick a space here for the seduced character."
        case "plot":
            return "Pick the tile that will be the reward."
        case "split":
            return "You won. Pick the reward that you take."
    return f"Discard {counted(view['players'][seat]['hand_size'] - HAND, 'character')}, to keep six."


def label(tiles: Json, view: Json, action: str, names: Sequence[str]) -> str:
    verb, _, rest = action.partition(" ")
    if verb in AIMED:
        if "reward" in rest:
            return f"{AIMED[verb]} {rest}"
        piece = space_at(view, rest)["character"]
        name = piece["tile"]["name"] if piece["tile"] else "face-down character"
        return f"{AIMED[verb]} {names[piece['controller']]}’s {name} on {rest}"
    match verb:
        case "pass":
            return PASSES[view["phase"]]
        case "place":
            return f"Place on {rest}" + (
                f" ({terminal.space_line(space_at(view, rest))})" if view["phase"] == "place" else ""
            )
        case "turn":
            return TURNS[rest]
        case "die":
            return f"{'Leave it on' if int(rest) == view['die'] else 'Shift to'} {rest}"
        case "conspire":
            rewards = next(board["rewards"] for board in view["boards"] if board["number"] == view["open"])
            return f"Conspire over reward {rest or 1}" if len(rewards) > 1 else "Conspire"
        case "rally":
            return "Use Nationalism"
    return f"{verb.title()} {caption(tiles[rest])}"
