"""Phrases that the log, the terminal and the table share."""

from collections.abc import Sequence

from parlour.core import Json
from parlour.core.english import counted, listed


def goods_in_words(goods: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in goods.items())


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
    if thing["worth"] != face["points"]:
        found.append(f"now worth {thing['worth']}")
    return found


def aim_of(play: Json, names: Sequence[str]) -> str:
    """A play's mode and targets, to follow its card's name."""
    targets = [target.get("card") or names[target["seat"]] for target in play["targets"]]
    return (f" ({play['mode']})" if play["mode"] else "") + (
        f", targeting {listed(targets)}" if targets else ""
    )
