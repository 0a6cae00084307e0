"""Missions and the final score (E13 to E15)."""

from typing import final

from parlour.games.estoril.engine.box import HAND, Aim, Mission
from parlour.games.estoril.engine.position import Position


def measure(mission: Mission, hand: list[int], discards: int) -> int:
    """How much a player has of what the mission counts. Tiles beyond six will be discards."""
    if mission.aim is Aim.DISCARDS:
        return discards + max(len(hand) - HAND, 0)
    total, shares = 0, mission.shares
    if mission.counts_kinds:
        for tile in hand:
            total |= shares[tile]
        return total.bit_count()
    for tile in hand:
        total += shares[tile]
    return total


def mission_awards(mission: Mission, measures: list[int]) -> list[int]:
    """The best split the points and round down. The most must be at least one, and the fewest need not (E15)."""
    best = max(measures) if mission.sign > 0 else min(measures)
    share = mission.points // measures.count(best) if best > 0 or mission.sign < 0 else 0
    return [share if each == best else 0 for each in measures]


@final
class Score:
    def __init__(self, characters: int, discards: int, missions: list[int]) -> None:
        self.characters = characters
        self.discards = discards
        self.missions = missions
        self.total = characters + discards + sum(missions)


def scores(position: Position) -> list[Score]:
    box = position.box
    awards = [
        mission_awards(
            mission, [measure(mission, each.hand, len(each.discards)) for each in position.players]
        )
        for mission in position.missions
    ]
    return [
        Score(
            sum([box.tiles[tile].points for tile in player.hand]),
            len(player.discards),
            [each[player.seat] for each in awards],
        )
        for player in position.players
    ]


def winners(position: Position) -> list[int]:
    """The highest score, then the most mission points, and then the win is shared (E15)."""
    ranks = [(score.total, sum(score.missions)) for score in scores(position)]
    best = max(ranks)
    return [seat for seat, rank in enumerate(ranks) if rank == best]
