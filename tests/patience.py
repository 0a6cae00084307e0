"""How long a test waits for anything before it takes it to have hung."""

# Bots, reviews and simulations run at low priority, so beside a busy test they get a tenth of a core or less.
PATIENCE_SECONDS = 240
