"""The bots' sense of the game. Ratings are in spices, more or less."""
