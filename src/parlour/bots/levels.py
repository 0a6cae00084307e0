"""The bots by name."""

import re
from collections.abc import Iterable

from parlour.bots.base import Bot
from parlour.bots.greedy import EasyBot, MediumBot, RandomBot
from parlour.bots.own import build, own_bot_type
from parlour.bots.search import SearchBot
from parlour.core.errors import BadInput, suggestion

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "easy": EasyBot, "medium": MediumBot, "hard": SearchBot}
NICKNAME = re.compile(r"[a-z][a-z0-9_-]{0,19}")


def bot(
    name: str, seed: int | None = None, simulations: int | None = None, seconds: float | None = None
) -> Bot:
    """A bot: `random`, `easy`, `medium`, `hard`, or your own as `module:Class`.

    `simulations` and `seconds` are the budget for each decision, for `hard` and for any bot of your own
    whose constructor takes them. A `module:Class` is imported, so never pass a name from a stranger.
    """
    if ":" in str(name):
        return build(own_bot_type(name), seed=seed, simulations=simulations, seconds=seconds)
    if name not in LEVELS:
        raise BadInput(f'There is no bot "{name}". {suggestion(str(name), LEVELS)}')
    if LEVELS[name] is SearchBot:
        return SearchBot(seed, simulations, seconds)
    return LEVELS[name](seed)


def roster(own: Iterable[str] = ()) -> dict[str, str]:
    """The names that a server's visitors may ask for, each with the name to give `bot`.

    They are the levels, and the host's own bots, each written `NAME=module:Class` and tried here once.
    """
    names = {level: level for level in LEVELS}
    for entry in own:
        nickname, _, name = (part.strip() for part in entry.partition("="))
        if ":" not in name:
            raise BadInput(f'"{entry}" is not of the form NAME=module:Class.')
        if not NICKNAME.fullmatch(nickname):
            raise BadInput(f'A bot\'s name is up to 20 small letters, digits, - and _, not "{nickname}".')
        if nickname in names or nickname == "human":
            raise BadInput(f'The name "{nickname}" is taken. Give the bot {name} another.')
        bot(name)
        names[nickname] = name
    return names
