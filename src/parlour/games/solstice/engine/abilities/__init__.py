"""What captains, crew and Bonuses do. `vocabulary` has the word that a pack uses for each."""
