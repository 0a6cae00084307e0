"""The deck builder, for any game to which players bring decks."""
