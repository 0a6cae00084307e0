"""The rules of Pivot and its heuristics. All of this folder is compiled."""
