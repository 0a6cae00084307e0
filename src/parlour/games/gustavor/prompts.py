"""What a seat is asked, and what each answer is called."""

from collections.abc import Callable, Sequence

from parlour.core import Json, Prompt
from parlour.games.gustavor.words import caption

TIPS = {
    "replace": (
        "A drawn character must join your Line-Up. High points win Conflicts, and four of a kind earn a Treasure.",
        "G6",
    ),
    "arrange": (
        "Conflicts score only some positions. Put your strongest cards where most of them look.",
        "G7",
    ),
    "challenge": (
        "You see that a Conflict is coming, but not which positions it scores. Pick someone weak or rich.",
        "G8",
    ),
    "spoils": ("The victor must take a Treasure or trade a card. A trade can win you the Prince.", "G10"),
    "trade": ("The two cards change places, and nobody rearranges afterwards.", "G11"),
}


def prompt(view: Json, names: Sequence[str], title: Callable[[Json], str]) -> Prompt:
    phase = view["phase"]
    if phase == "replace":
        text = f"You drew {title(view['drawn'])}. Pick the card that it replaces."
    elif phase == "arrange":
        text = "Swap your cards into any order, or keep them as they are."
    elif phase == "challenge":
        text = "A Conflict is on top of the pile. Name your opponent."
    elif phase == "trade":
        text = f"Pick the card that you take from {names[view['conflict']['loser']]}."
    elif view["players"][view["conflict"]["loser"]]["treasures"]:
        text = "You won. Take a Treasure, or pick a card of yours to trade."
    else:
        text = "You won, and must trade. Pick the card that you give."
    return Prompt(text, phase, *TIPS[phase])


def label(view: Json, action: str, names: Sequence[str]) -> str:
    verb, *numbers = action.split()
    if verb == "keep":
        return "Keep this order"
    if verb == "treasure":
        return "Take a Treasure"
    if verb == "challenge":
        return f"Challenge {names[int(numbers[0]) - 1]}"
    owner = view["conflict"]["loser" if verb == "take" else "victor"] if view["conflict"] else view["on_turn"]
    cards = [view["players"][owner]["line_up"][int(number) - 1] for number in numbers]
    return f"{verb.title()} {' and '.join(map(caption, cards))}"
