"""Hearts for four, as a plug-in for Parlour."""

from parlour_hearts.game import Hearts

__all__ = ["Hearts"]
