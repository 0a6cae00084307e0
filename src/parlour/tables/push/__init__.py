"""Web Push: telling people what waits for them at a table that they are not looking at."""
