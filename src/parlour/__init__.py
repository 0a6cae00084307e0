"""Tabletop games with every rule enforced and every secret kept."""

# The subpackage is imported first, or importing it later would replace the function of the same name.
import parlour.games as _games  # noqa: F401
from parlour.bots import Bot, Situation, bot
from parlour.catalog import games, load
from parlour.core import COMPILED, Game, IllegalAction, ParlourError, State
from parlour.core.recorded_game import read_record

__all__ = [
    "COMPILED",
    "Bot",
    "Game",
    "IllegalAction",
    "ParlourError",
    "Situation",
    "State",
    "bot",
    "games",
    "load",
    "read_record",
]
