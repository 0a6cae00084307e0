"""Everything that changes during a deal. The rules are functions over it."""

from typing import Final, final

from mypy_extensions import i64

from parlour.core.events import Event, Log
from parlour_hearts.engine.cards import NO_CARDS

SEATS: Final = 4
NO_SEAT: Final = -1
NO_CARD: Final = -1
HAND_SIZE: Final = 13
PASS_SIZE: Final = 3
DIRECTIONS: Final = ["none", "left", "across", "right"]  # By how many seats on the passed cards go.
NO_PASS: Final = 0


@final
class Player:
    def __init__(self, hand: i64, passed: i64, played: i64, taken: i64, lacks: i64) -> None:
        self.hand = hand
        self.passed = passed
        self.played = played
        self.taken = taken  # The cards in the tricks that they won.
        self.lacks = lacks  # The cards that their plays have shown everyone they do not hold.

    def clone(self) -> "Player":
        return Player(self.hand, self.passed, self.played, self.taken, self.lacks)


class Position:
    def __init__(self, players: list[Player], direction: i64) -> None:
        self.players = players
        self.direction = direction
        self.passing = direction != NO_PASS
        self.on_turn: i64 = 0
        self.played: i64 = NO_CARDS
        self.trick: i64 = NO_CARDS
        self.last_trick: i64 = NO_CARDS
        self.leader: i64 = NO_SEAT
        self.top_card: i64 = NO_CARD  # The highest of the suit led, which wins the trick so far.
        self.top_seat: i64 = NO_SEAT
        self.log: Log | None = None  # Only while somebody is watching, so that a playout builds no events.

    def player_on_turn(self) -> Player:
        return self.players[self.on_turn]

    def receiver(self, seat: i64) -> i64:
        """The seat that this one passes to."""
        return (seat + self.direction) % SEATS

    def giver(self, seat: i64) -> i64:
        return (seat + SEATS - self.direction) % SEATS

    def watched(self) -> bool:
        return self.log is not None

    def tell(self, event: Event, reveals: bool = False) -> None:
        if self.log is not None:
            self.log.events.append(event)
            self.log.reveals |= reveals

    def pause(self) -> None:
        """Ends a scene, so that a table shows this moment."""
        raise NotImplementedError
