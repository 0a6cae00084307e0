"""Which six tiles a bot keeps (E11), and the points that it expects from them."""

from typing import final

from parlour.core.state import NO_SEAT
from parlour.games.estoril.engine.box import HAND
from parlour.games.estoril.engine.position import Position
from parlour.games.estoril.engine.scoring import measure
from parlour.games.estoril.engine.worths import Worths, chance_of, step_of


@final
class Holding:
    """A player's tiles, parted into the six that are worth most and the spare ones, which count as discards."""

    def __init__(self, worths: Worths, tiles: list[int], discarded: int) -> None:
        self.kept = tiles.copy()
        self.spare: list[int] = []
        while len(self.kept) > HAND:
            least = 0
            for place, tile in enumerate(self.kept):
                if worths.in_all[tile] < worths.in_all[self.kept[least]]:
                    least = place
            self.spare.append(self.kept.pop(least))
        self.discards = discarded + len(self.spare)

    def exchange(self, kept: int, spare: int) -> None:
        self.kept[kept], self.spare[spare] = self.spare[spare], self.kept[kept]


@final
class Race:
    """One seat's race for the missions. `marks` has the best rival's count for each."""

    def __init__(self, position: Position, worths: Worths, holdings: list[Holding], seat: int) -> None:
        self.missions = position.missions
        self.worths = worths
        self.holding = holdings[seat]
        self.marks: list[int] = []
        for mission in self.missions:
            best, leader = 0, NO_SEAT
            for rival, holding in enumerate(holdings):
                if rival != seat:
                    theirs = measure(mission, holding.kept, holding.discards)
                    if leader == NO_SEAT or mission.sign * (theirs - best) > 0:
                        best, leader = theirs, rival
            self.marks.append(best)

    def points(self) -> float:
        """The points to expect, leaving out rewards that anyone might win."""
        holding, worths = self.holding, self.worths
        points = float(holding.discards)
        for tile in holding.kept:
            points += worths.before_missions[tile]
        for place, mission in enumerate(self.missions):
            lead = mission.sign * (measure(mission, holding.kept, holding.discards) - self.marks[place])
            points += mission.points * chance_of(float(lead) / (step_of(mission) * worths.mission_doubt))
        return points

    def points_if_exchanged(self, kept: int, spare: int) -> float:
        self.holding.exchange(kept, spare)
        points = self.points()
        self.holding.exchange(kept, spare)
        return points

    def improve(self) -> None:
        """Gives each spare tile, from the best down, the place of a kept one if that gains points."""
        holding = self.holding
        best = self.points()
        for spare in range(len(holding.spare) - 1, -1, -1):
            found = -1
            for kept in range(len(holding.kept)):
                points = self.points_if_exchanged(kept, spare)
                if points > best:
                    best, found = points, kept
            if found >= 0:
                holding.exchange(found, spare)

    def points_without(self, tile: int) -> float:
        """The points to expect if this tile is one of the discards."""
        holding = self.holding
        if tile in holding.spare:
            return self.points()
        kept = holding.kept.index(tile)
        return max([self.points_if_exchanged(kept, spare) for spare in range(len(holding.spare))])
