"""What the bots expect of a card, apart from what it pays with. `prospects` fills it in."""

from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from parlour.games.pivot.engine.effect import Effect

NO_LIMIT: Final = 1000.0


@final
class Profile:
    def __init__(self) -> None:
        # For each turn that it is in play.
        self.points = 0.0
        self.growth = 0.0  # In counters that score, or rather in their points,
        self.most_growth = NO_LIMIT  # until it has so many.
        self.draws = 0.0
        self.symbols = 0.0
        self.engine = 0.0  # All of those but its growth, in victory points.
        # While it is held.
        self.worth = 0.0  # With its printed points.
        self.answer = 0.0  # What a clash card could do to a rival, given time to find a target.
        self.finish = 0.0  # Points for one turn, which can end a game.
        self.brings = 0.0  # Cards.
        self.scoring: list[Effect] = []  # Its rules on its own worth.

    def grown(self, counters: int, turns: float) -> float:
        return self.growth * max(0.0, min(turns, self.most_growth - counters))

    def over(self, counters: int, turns: float) -> float:
        """What its abilities bring in so many turns, in victory points."""
        return self.engine * turns + self.grown(counters, turns)
