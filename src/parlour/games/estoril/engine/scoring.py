"""Missions and the final score (E13 to E15)."""

from typing import Final, final

from parlour.games.estoril.engine.box import Box, Majority, Mission
from parlour.games.estoril.engine.position import Position

MISSION_POINTS: Final = 6


def measure(box: Box, mission: Mission, hand: list[int]) -> int:
    """How much of what the mission wants is in this hand."""
    total = 0
    if mission.most is Majority.DIFFERENT_FLAGS:
        flags = 0
        for tile in hand:
            flag = 1 << box.tiles[tile].flag
            total += 0 if flags & flag else 1
            flags |= flag
    else:
        shares = mission.shares
        for tile in hand:
            total += shares[tile]
    return total


def mission_awards(measures: list[int]) -> list[int]:
    """Those with the most, if that is at least one, split the points and round down (E14, E15)."""
    most = max(measures)
    share = MISSION_POINTS // measures.count(most) if most > 0 else 0
    return [share if each == most else 0 for each in measures]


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
        mission_awards([measure(box, mission, player.hand) for player in position.players])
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
