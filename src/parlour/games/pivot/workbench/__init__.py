"""Pivot's side of "Try this card"."""
