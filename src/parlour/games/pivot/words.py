"""Phrases that the log, the terminal and the table share."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.core.english import counted, listed
from parlour.games.pivot.engine.box import GENERIC
from parlour.games.pivot.engine.speech import ANY_SYMBOL_IN_WORDS

# The places that are laid out to choose from, as a view names them and as a player is told.
SPREAD = {
    "library": "your library",
    "top": "the top of your library",
    "removed": "your removed pile",
    "their top": "the top of their library",
    "their removed": "their removed pile",
    "their hand": "their hand",
    "names": "cards to name",
}


def goods_in_words(goods: dict[str, int]) -> str:
    return ", ".join(
        f"{count} {ANY_SYMBOL_IN_WORDS if name == GENERIC else name}" for name, count in goods.items()
    )


def conditions(thing: Json, face: Json) -> list[str]:
    """How a card in play differs from its print."""
    words = {
        "pivoted": "pivoted",
        "waiting": "new",
        "shielded": "cannot be targeted",
        "frozen": "cannot unpivot",
        "guarded": "protected",
        "token": "token",
    }
    found = [word for mark, word in words.items() if thing[mark]]
    if plain := thing["counters"] - sum(thing["kinds"].values()):
        found.append(counted(plain, "counter"))
    found += [counted(count, f"{kind} counter") for kind, count in thing["kinds"].items()]
    if thing["host"]:
        found.append(f"attached to {thing['host']['card']}")
    if thing["named"]:
        found.append(f"has named {thing['named']}")
    if altered := thing["altered"]:
        found += ["has no abilities"] * altered["blank"]
        found += [f"counts as {trait}" for trait in altered["traits"]]
        found += [f"has “{text}”" for text in altered["gained"]]
    if thing["worth"] != face["points"]:
        found.append(f"now worth {thing['worth']}")
    return found


def abilities_of(thing: Json, face: Json) -> list[str]:
    """The text of each ability that a card in play can activate."""
    altered = thing["altered"]
    texts = list(altered["abilities"]) if altered else [ability["text"] for ability in face["abilities"]]
    for place, fee in enumerate(thing.get("fees", ())):
        if fee is not None:
            texts[place] += f" (Its price is now {goods_in_words(fee) or 'nothing'}.)"
    return texts


def goal_of(view: Json) -> int:
    """The points that every player needs, or where they differ, those that the pack asks for."""
    goals = {player["goal"] for player in view["players"]}
    return int(goals.pop() if len(goals) == 1 else view["goal"])


def notices(view: Json, names: Sequence[str]) -> list[tuple[int, str]]:
    """What is so of each seat, apart from its cards, that the usual rules would not lead one to expect."""
    found = [(view["on_turn"], "is taking an extra turn")] if view["extra_turn"] else []
    found += [(seat, "has an extra turn to come") for seat in view["extra_turns"]]
    for seat, player in enumerate(view["players"]):
        for step, times in player["skips"].items():
            found.append((seat, f"will skip their next {step if times == 1 else counted(times, step)}"))
        if player["goal"] != view["goal"]:
            found.append((seat, f"needs {counted(player['goal'], 'point')} to win"))
        if player["awards"]:
            found.append((seat, f"has {counted(player['awards'], 'point')} on no card"))
    return [(seat, f"{names[seat]} {words}.") for seat, words in found]


def rule_in_words(rule: Json) -> str:
    return (
        ("To come: " if rule["waits"] else "")
        + str(rule["text"])
        + (f" ({rule['named']})" if rule["named"] else "")
    )


def aim_of(play: Json, names: Sequence[str]) -> str:
    """A play's mode and targets, to follow its card's name."""
    targets = [target.get("card") or names[target["seat"]] for target in play["targets"]]
    return (f" ({play['mode']})" if play["mode"] else "") + (
        f", targeting {listed(targets)}" if targets else ""
    )
