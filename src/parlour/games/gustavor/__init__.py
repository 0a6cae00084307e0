"""Gustavor: keep the Prince in your Line-Up while you gather most of the Treasure."""

from parlour.games.gustavor.game import Gustavor

__all__ = ["Gustavor"]
