"""Estoril 1942: place spies on six locations, and recruit the best hand in four rounds."""

from parlour.games.estoril.game import Estoril

__all__ = ["Estoril"]
