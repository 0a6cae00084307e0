"""A table in play: its page, its frames, and what people do from their seats."""
