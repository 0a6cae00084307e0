"""Solstice: chart the heavens tile by tile, gather their spices, and conquer the planets."""

from parlour.games.solstice.game import Solstice

__all__ = ["Solstice"]
