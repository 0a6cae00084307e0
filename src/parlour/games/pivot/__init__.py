"""Pivot: a customizable card game, whose cards are written in plain English."""

from parlour.games.pivot.game import Pivot

__all__ = ["Pivot"]
