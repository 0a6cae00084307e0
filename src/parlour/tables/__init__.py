"""Running tables: seats, moves, undo, clocks and bots, over the store. It knows nothing of HTTP."""
