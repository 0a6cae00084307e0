"""Learning from simulated games."""
