"""Every installed game, for PettingZoo and for OpenSpiel. They need the extra `research`."""
