"""The seeds of an environment's deals."""

import secrets

from parlour.core import Chance

SEED_BITS = 62  # Such a seed drives the fast stream.


class Seeds:
    """Until it is given a seed it keeps nothing, so copies of an environment deal different games."""

    def __init__(self) -> None:
        self.later: Chance | None = None

    def for_deal(self, seed: int | None) -> int:
        """A seed that is given also settles those of later deals."""
        if seed is not None:
            self.later = Chance.seeded(Chance.seeded(seed).seed())
            return seed
        return secrets.randbits(SEED_BITS) if self.later is None else self.later.seed()
