"""What the bots take the players' tiles for, and the table as one seat sees it."""

import math
from typing import Final, final

from mypy_extensions import i64

from parlour.games.estoril.engine.box import HAND, ROUNDS
from parlour.games.estoril.engine.grid import BESIDE, MOST_REWARDS, NOWHERE, RIM, SLOTS, SPOTS
from parlour.games.estoril.engine.pieces import Location, Player
from parlour.games.estoril.engine.position import Position
from parlour.games.estoril.engine.worths import Traits, Worths, worths_for

CROWDING: Final = 2.0  # Times the rivals' placements for each free space: the chance of losing one.
MOST_CROWDING: Final = 0.9
OUT_OF_REACH: Final = 0.1  # The share of that on an inner space that is not yet open to a rival.


def likely_kept(worths: Worths, player: Player, tiles: list[int], last_seen: list[int]) -> list[int]:
    """What is left of these tiles if each of the player's discards was the poorest that it can have been."""
    kept, seen = tiles.copy(), last_seen.copy()
    for when in player.discard_rounds:
        poorest, least = 0, math.inf
        for place, tile in enumerate(kept):
            if seen[place] <= when and worths.in_all[tile] < least:
                poorest, least = place, worths.in_all[tile]
        kept.pop(poorest)
        seen.pop(poorest)
    return kept


@final
class Outlook:
    """What anyone can tell of each player's tiles. It serves every seat, for a whole round."""

    def __init__(self, position: Position) -> None:
        self.position = position
        worths = self.worths = worths_for(position, ROUNDS - position.round)
        self.hands = [likely_kept(worths, each, each.owned, each.last_seen) for each in position.players]
        self.typical = [worths.blend(hand) for hand in self.hands]
        self.least_worths: list[float] = []  # By seat: the tile that a reward would push out of their hand.
        self.flags = [0] * len(position.box.flags)  # How many of the hands' tiles have each.
        self.tiles = 0
        for hand in self.hands:
            least = 0.0 if len(hand) < HAND else math.inf
            for tile in hand:
                least = min(least, worths.in_all[tile])
                self.flags[position.box.tiles[tile].flag] += 1
            self.least_worths.append(least)
            self.tiles += len(hand)
        # What the seat to act has inferred of hidden tiles, numbered as the targets of peeks are.
        self.guesses: list[Traits | None] = [None] * (SPOTS + SLOTS * MOST_REWARDS)

    def gain(self, seat: int, worth: float) -> float:
        """What one more tile is worth to a player. It is at least the point for one more discard (E13)."""
        return self.worths.discard + max(0.0, worth - self.least_worths[seat])

    def chance_of_flag(self, flag: int) -> float:
        """The chance that some other tile has the flag of one that is in play."""
        return float(max(self.flags[flag] - 1, 0)) / float(max(self.tiles - 1, 1))


@final
class Viewpoint:
    """The boards as a seat finds them. It has `turns` placements still to make, and its rivals `to_come`."""

    def __init__(self, outlook: Outlook, sites: list[Location], seat: int, turns: int, to_come: int) -> None:
        self.outlook = outlook
        self.sites = sites
        self.seat = seat
        self.turns = turns
        self.rivals_reach: i64 = RIM
        self.crowding = 0.0
        if to_come > 0:
            free = 0
            for site in sites:
                for space, spy in enumerate(site.spies):
                    if spy is None:
                        free += 1
                    elif spy.owner != seat:
                        self.rivals_reach |= BESIDE[site.cell_of(space)]
            self.crowding = min(CROWDING * float(to_come) / float(max(free, 1)), MOST_CROWDING)

    def rivals_can_take(self, site: Location, space: int) -> bool:
        return site.board.all_outer or self.rivals_reach >> i64(site.cell_of(space)) & 1 == 1  # E6

    def exposure(self, site: Location, space: int) -> float:
        """The chance that a rival will yet take this free space."""
        return self.crowding if self.rivals_can_take(site, space) else self.crowding * OUT_OF_REACH


def actors_viewpoint(outlook: Outlook) -> Viewpoint:
    position = outlook.position
    turns = to_come = 0
    for player in position.players:
        if player.seat == position.actor:
            turns = min(player.markers, len(player.hand))
        else:
            to_come += min(player.markers, len(player.hand))
    if position.open_slot != NOWHERE:  # Tiles that come back to a hand are not placed again.
        turns = to_come = 0
    return Viewpoint(outlook, position.sites, position.actor, turns, to_come)
