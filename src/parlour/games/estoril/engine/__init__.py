"""The rules, the knowledge model and the heuristics: the part of the game that is compiled."""
