"""Players that know only what their seat knows, written once for all games."""

from parlour.bots.base import Bot, Situation
from parlour.bots.levels import LEVELS, bot, roster

__all__ = ["LEVELS", "Bot", "Situation", "bot", "roster"]
