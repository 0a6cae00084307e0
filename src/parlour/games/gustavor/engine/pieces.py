"""A player, with their Line-Up and Treasure."""

from typing import final


@final
class Player:
    def __init__(self, seat: int, line_up: list[int], treasures: int, kinds_used: int) -> None:
        self.seat = seat
        self.line_up = line_up
        self.treasures = treasures
        self.kinds_used = kinds_used  # A bit for each kind that has earned them a Treasure.

    def clone(self) -> "Player":
        return Player(self.seat, self.line_up.copy(), self.treasures, self.kinds_used)
