"""Every installed game, at every table size."""

import parlour
from parlour.core import registry

TABLES = [(game, players) for game in parlour.games() for players in registry.game_type(game).sizes]
