"""The home page, setting a table up, and filling its seats."""
