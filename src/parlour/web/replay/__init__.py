"""Finished games: the replay, the review, and opening a record."""
