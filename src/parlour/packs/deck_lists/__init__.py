"""The parts of reading a deck list. `parlour.packs.decks` puts them together."""
