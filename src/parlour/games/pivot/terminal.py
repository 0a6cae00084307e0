"""The table as text."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from parlour.core import Json
from parlour.core.english import listed
from parlour.games.pivot.engine.box import TYPES
from parlour.games.pivot.words import aim_of, conditions, notices, rule_in_words

WIDTH = 100
NAME_WIDTH = 36
LONGEST_TRACK = 30

Faces = Mapping[str, Json]


def text(view: Json, seat: int | None, names: Sequence[str], faces: Faces) -> str:
    """The table as text. The viewer's own cards come last, next to the question."""
    if view["phase"] == "opening":
        return "\n".join(opening_lines(None if seat is None else view["players"][seat], faces))
    first = 0 if seat is None else seat + 1
    seats = [(first + step) % len(names) for step in range(len(names))]
    parts = [player_lines(view["players"][each], names[each], faces) for each in seats]
    shared = [f"In force, from {rule['card']}: {rule_in_words(rule)}" for rule in view["rules"]]
    shared += [words for _, words in notices(view, names)]
    shared += [
        f"Under way: {names[play['seat']]}'s {play['card']}{aim_of(play, names)}" for play in view["plays"]
    ]
    parts.append([textwrap.fill(line, WIDTH, subsequent_indent="  ") for line in shared])
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def entry(head: str, words: str, width: int = NAME_WIDTH) -> str:
    start = f"{head} ".ljust(width)
    return textwrap.fill(words, WIDTH, initial_indent=start, subsequent_indent=" " * width) or head


def card_lines(cards: Iterable[str], faces: Faces) -> list[str]:
    return [entry(f"  {count:>3}x {card}", faces[card]["caption"]) for card, count in Counter(cards).items()]


def opening_lines(own: Json | None, faces: Faces) -> list[str]:
    if own is None:
        return ["The players are choosing, in secret, the cards that they start with."]
    lines = [f"Your deck is {own['deck_name']}. Its characters and resources:"]
    for type in ("character", "resource"):
        lines += card_lines(
            (card for card in Counter[str](own["deck"]).elements() if faces[card]["type"] == type), faces
        )
    return [*lines, f"Chosen so far: {listed(own['opening'])}."]


def player_lines(player: Json, name: str, faces: Faces) -> list[str]:
    if player["out"]:
        return [f"{name} is out of the game."]
    goal = player["goal"]
    spaces = min(goal, LONGEST_TRACK)
    track = ("#" * (min(player["points"], goal) * spaces // goal)).ljust(spaces, ".")
    lines = [
        f"{name}  {track} {player['points']} of {goal} points, "
        f"{player['hand_size']} in hand, {player['library_size']} in the library"
    ]
    for type in TYPES:
        things = [thing for thing in player["in_play"] if faces[thing["card"]]["type"] == type]
        lines += [f"  {'Clash cards' if type == 'clash' else type.title() + 's'}"] if things else []
        lines += [thing_line(thing, faces[thing["card"]]) for thing in things]
    removed = [
        card if count == 1 else f"{count}x {card}" for card, count in Counter[str](player["removed"]).items()
    ]
    notes = {
        "Removed": removed,
        "Library": [f"{known['card']} ({known['depth']} from the top)" for known in player["library"]],
        "Unspent": [f"{count} {symbol}" for symbol, count in player["pool"].items()],
    }
    lines += [
        entry(f"  {label}:", ", ".join(items), len(label) + 4) for label, items in notes.items() if items
    ]
    return lines + (["  In hand", *card_lines(player["hand"], faces)] if player["hand"] else [])


def thing_line(thing: Json, face: Json) -> str:
    """A line for a card in play, without its cost."""
    marks = ", ".join(conditions(thing, face))
    facts = [f"{face['points']} VP."] * bool(face["points"])
    facts += [f"Gives {' or '.join(face['talents'])}."] * bool(face["talents"])
    facts += [f"({', '.join(face['traits'])})"] * bool(face["traits"])
    head = f"  {thing['id']:>4} {thing['card']}" + (f" [{marks}]" if marks else "")
    return entry(head, " ".join([*facts, face["text"]]))
