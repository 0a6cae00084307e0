"""The bots by name."""

import inspect
import re
from collections.abc import Iterable

from parlour.bots.base import AdvisedBot, Bot
from parlour.bots.greedy import EasyBot, MediumBot, RandomBot
from parlour.bots.own import build, own_bot_type
from parlour.bots.search import SearchBot
from parlour.core.advisor import Advisor
from parlour.core.errors import BadInput, suggestion

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "easy": EasyBot, "medium": MediumBot, "hard": SearchBot}
NICKNAME = re.compile(r"[a-z][a-z0-9_-]{0,19}")


def bot(
    name: str,
    seed: int | None = None,
    simulations: int | None = None,
    seconds: float | None = None,
    advisor: Advisor | None = None,
) -> Bot:
    """A bot: `random`, `easy`, `medium`, `hard`, or your own as `module:Class`.

    `simulations` and `seconds` are the budget for each decision, for `hard` and for any bot of your own
    whose constructor takes them. An `advisor` takes the place of the game's own. A `module:Class` is
    imported, so never pass a name from a stranger.
    """
    is_own = ":" in str(name)
    if not is_own and name not in LEVELS:
        raise BadInput(f'There is no bot "{name}". {suggestion(str(name), LEVELS)}')
    kind = own_bot_type(name) if is_own else LEVELS[name]
    if advisor is not None and "advisor" not in inspect.signature(kind).parameters:
        raise BadInput(f'The bot "{name}" takes no advisor.')
    if is_own:
        advice = {} if advisor is None else {"advisor": advisor}
        return build(kind, seed=seed, simulations=simulations, seconds=seconds, **advice)
    if kind is SearchBot:
        return SearchBot(seed, simulations, seconds, advisor)
    return kind(seed, advisor) if issubclass(kind, AdvisedBot) else kind(seed)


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
