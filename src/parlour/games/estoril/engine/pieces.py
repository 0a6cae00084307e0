"""The things on the table: placed characters, recruits, boards as they lie, and the players."""

from typing import Final, final

from mypy_extensions import i64

from parlour.core.events import EVERYONE
from parlour.games.estoril.engine.box import NUMERALS, Board, Tile
from parlour.games.estoril.engine.grid import CELLS, MOST_SPACES, QUARTERS

NOT_ROLLED: Final = 0


@final
class Spy:
    """A character on a space. Everyone sees who looks at one, so `seen_by` is no secret."""

    def __init__(self, tile: Tile, owner: int, face_up: bool, seen_by: int) -> None:
        self.tile = tile
        self.owner = owner
        self.controller = owner
        self.face_up = face_up
        self.seen_by = seen_by
        self.unused = 0  # Symbols that it may still use, from when its board is opened.
        self.shielded = False
        self.seduced = False
        self.nationalism = 0
        self.first_die = NOT_ROLLED
        self.second_die = NOT_ROLLED

    def under_double_agent(self) -> bool:
        """Whether somebody other than its owner controls it (E31)."""
        return self.controller != self.owner

    def clone(self) -> "Spy":
        copy = Spy(self.tile, self.owner, self.face_up, self.seen_by)
        copy.controller = self.controller
        copy.unused = self.unused
        copy.shielded = self.shielded
        copy.seduced = self.seduced
        copy.nationalism = self.nationalism
        copy.first_die = self.first_die
        copy.second_die = self.second_die
        return copy


@final
class Placement:
    """A turn of placing as everyone saw it (E5, E8). It is never changed, so clones share it.

    `peek` is the spot or reward that was then looked at, as `placing.peek_targets` numbers them, or NOWHERE.
    """

    def __init__(self, seat: int, spot: int, peek: int) -> None:
        self.seat = seat
        self.spot = spot
        self.peek = peek


@final
class Recruit:
    """A tile in the pile or on offer as a reward. It is never changed, so clones share it.

    `seen_by` know which tile it is. After a Conspiracy that can itself be a secret (E34), so `openly` holds
    those of them whom everybody knows to know.
    """

    def __init__(self, tile: Tile, seen_by: int, openly: int, face_up: bool = False) -> None:
        self.tile = tile
        self.seen_by = seen_by
        self.openly = openly
        self.face_up = face_up

    def shown_to(self, audience: int) -> "Recruit":
        return Recruit(self.tile, self.seen_by | audience, self.openly | audience, self.face_up)

    def turned_up(self) -> "Recruit":
        return Recruit(self.tile, EVERYONE, EVERYONE, True)


@final
class Location:
    """A board as it lies this round, `turns` quarter turns clockwise from upright."""

    def __init__(
        self, board: Board, slot: int, turns: int, spies: list[Spy | None], rewards: list[Recruit]
    ) -> None:
        self.board = board
        self.slot = slot
        self.first_spot = slot * MOST_SPACES
        self.turns = turns
        self.spies = spies
        self.rewards = rewards
        self.count: Count | None = None

    def cell_of(self, space: int) -> int:
        corner: i64 = self.board.spaces[space].corner + self.turns
        return CELLS[i64(self.slot) * QUARTERS + corner % QUARTERS]

    def name_of(self, space: int) -> str:
        """A space as actions and events name it, such as `#7 II`."""
        return f"#{self.board.label} {NUMERALS[space]}"

    def name_of_reward(self, place: int) -> str:
        return f"#{self.board.label} reward" + (f" {place + 1}" if place or self.board.rewards > 1 else "")

    def clone(self) -> "Location":
        spies = [None if spy is None else spy.clone() for spy in self.spies]
        copy = Location(self.board, self.slot, self.turns, spies, self.rewards.copy())
        copy.count = self.count
        return copy


@final
class Count:
    """How a board was decided. It is never changed (E10), so clones share it.

    `ranking` is the seats that were there, from the best down, `totals` each seat's strength, and `takers`
    the seat that gets each reward that is still on the board.
    """

    def __init__(self, ranking: list[int], totals: list[int], takers: list[int]) -> None:
        self.ranking = ranking
        self.totals = totals
        self.takers = takers


@final
class Player:
    """`hand`, which is sorted, and `discards` are secret. The rest is what anyone could have noted down.

    `owned` is every tile that they have been dealt or have won, and not lost from the game. `last_seen`
    is the round in which each was last seen to be theirs, and `discard_rounds` when each discard was made.
    `discards`, `discard_rounds` and `owned` are replaced, never changed, so clones share them.
    """

    def __init__(
        self,
        seat: int,
        hand: list[int],
        discards: list[int],
        discard_rounds: list[int],
        owned: list[int],
        last_seen: list[int],
    ) -> None:
        self.seat = seat
        self.hand = hand
        self.discards = discards
        self.discard_rounds = discard_rounds
        self.owned = owned
        self.last_seen = last_seen
        self.markers = 0

    def take(self, tile: int) -> None:
        hand = self.hand
        place = len(hand)
        hand.append(tile)
        while place > 0 and hand[place - 1] > tile:
            hand[place] = hand[place - 1]
            place -= 1
        hand[place] = tile

    def give_up(self, tile: int) -> None:
        hand = self.hand
        for place in range(len(hand) - 1):
            if hand[place] >= tile:
                hand[place] = hand[place + 1]
        hand.pop()

    def clone(self) -> "Player":
        hand, last_seen = self.hand.copy(), self.last_seen.copy()
        copy = Player(self.seat, hand, self.discards, self.discard_rounds, self.owned, last_seen)
        copy.markers = self.markers
        return copy
