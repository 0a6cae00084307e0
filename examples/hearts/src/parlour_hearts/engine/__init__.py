"""The rules and the heuristics. Everything in this folder is compiled."""
