"""The rules, the view and the heuristics: the part of the game that is compiled."""
