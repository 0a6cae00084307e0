"""The bots by name."""

from parlour.bots.base import Bot
from parlour.bots.greedy import EasyBot, MediumBot, RandomBot
from parlour.bots.search import SearchBot
from parlour.core.errors import BadInput, suggestion

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "easy": EasyBot, "medium": MediumBot, "hard": SearchBot}


def bot(
    name: str, seed: int | None = None, simulations: int | None = None, seconds: float | None = None
) -> Bot:
    """A bot: `random`, `easy`, `medium` or `hard`.

    `simulations` and `seconds` are `hard`'s budget for each decision. The others always answer quickly,
    and take no notice of them.
    """
    if name not in LEVELS:
        raise BadInput(f'There is no bot "{name}". {suggestion(str(name), LEVELS)}')
    if LEVELS[name] is SearchBot:
        return SearchBot(seed, simulations, seconds)
    return LEVELS[name](seed)
