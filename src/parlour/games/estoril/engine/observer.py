"""The numbers of `features.py`, written straight from the position."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from parlour.core.state import NO_SEAT
from parlour.core.tensor import Scale, Tally, Writer, place_of
from parlour.games.estoril.engine import knowledge, placing, strength
from parlour.games.estoril.engine.box import COUNTER, HAND, NO_TILE, ROUNDS, SKILLS, Reach, Tile
from parlour.games.estoril.engine.grid import MOST_REWARDS, MOST_SPACES, NOWHERE, QUARTERS, SLOTS
from parlour.games.estoril.engine.knowledge import Whereabouts
from parlour.games.estoril.engine.order import DIE_SIDES
from parlour.games.estoril.engine.pieces import Location, Player, Spy
from parlour.games.estoril.engine.position import Phase, Position

MOST_GAINED: Final = SLOTS * MOST_REWARDS  # By one player in one round.
KNOWN_ENDS: Final = 8  # How many tiles at each end of the pile are given by their place.

PHASES: Final = list(Phase)
PEEKS: Final = [reach for reach in Reach if reach is not Reach.NONE]
WHEREABOUTS: Final = list(Whereabouts)
SKILL_COUNT: Final = len(SKILLS)
COUNTER_BITS: Final = 4
USUAL_MOST: Final = 31  # Amounts up to this are squashed beforehand.
# One `Tally` counts for every block, with a row of tiles for each. The dossiers have the last rows.
HAND_ROW: Final = 0
DISCARDS_ROW: Final = 1
UNSEEN_ROW: Final = 2
DOSSIER_ROWS: Final = 3


def squash(amount: int) -> float:
    """Any amount as a number from 0 to 1, since a pack may hold any strengths. Below 0 is as 0."""
    return amount / (amount + 4) if amount > 0 else 0.0


SQUASHED: Final = Scale([squash(amount) for amount in range(USUAL_MOST + 1)])


@final
class EstorilObserver:
    def write(self, state: Position, seat: int, tensor: Any, start: int) -> None:
        Observation(state, seat, Writer(tensor, start, seat, state.box.players)).write()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Observation:
    """One seat's tensor, while it is being written."""

    def __init__(self, position: Position, viewer: int, out: Writer) -> None:
        box = position.box
        self.position = position
        self.box = box
        self.viewer = viewer
        self.out = out
        self.tiles: i64 = len(box.tiles)
        self.counts = Tally((DOSSIER_ROWS + (box.players - 1) * len(WHEREABOUTS)) * len(box.tiles))
        # How many numbers each part has, for passing over one that is not there.
        self.tile_length: i64 = 4 + len(box.flags) + SKILL_COUNT
        self.presence_length = self.tile_length + box.players + 2
        self.piece_length = self.presence_length + 2
        self.standing_length = 2 * out.players + 2 + SKILL_COUNT + 1
        self.space_length = QUARTERS + len(PEEKS) + 2 + self.piece_length + self.standing_length

    def write(self) -> None:
        position, box, out = self.position, self.box, self.out
        own = position.players[self.viewer]
        out.which(position.phase, PHASES)  # phase
        out.one_hot(position.round - 1, ROUNDS)  # round
        out.seat(position.first)  # first
        out.seat(NO_SEAT if position.phase is Phase.OVER else position.actor)  # actor
        out.number(position.die / DIE_SIDES)  # die
        self.missions()
        self.tally(own.hand, HAND_ROW)  # hand
        self.lone_tile(position.picked if position.actor == self.viewer else NO_TILE)  # picked
        self.tally(own.discards, DISCARDS_ROW)  # discards
        for steps in range(box.players):  # players
            self.player(position.players[out.clockwise(steps)])
        for steps in range(1, box.players):  # dossiers
            self.dossier(steps)
        for site in position.sites:  # boards
            self.board(site)
        for site in position.sites:  # spaces
            for space in range(len(site.spies)):
                self.space(site, space)
            out.block((MOST_SPACES - len(site.spies)) * self.space_length)
        for site in position.sites:  # rewards
            self.rewards(site)
        self.pile()  # pile, unseen

    def amount(self, place: i64, amount: int) -> None:
        if amount > USUAL_MOST:
            self.out.put(place, squash(amount))
        elif amount > 0:
            self.out.put_scaled(place, SQUASHED, amount)

    def count(self, start: i64, row: i64, tile: i64) -> None:
        """One more of a tile, in the tally that begins at `start`."""
        self.amount(start + tile, self.counts.add(row * self.tiles + tile, 1))

    def tally(self, tiles: list[int], row: i64) -> None:
        start = self.out.block(self.tiles)
        for tile in tiles:
            self.count(start, row, tile)

    def lone_tile(self, tile: int) -> None:
        start = self.out.block(self.tiles)
        if tile != NO_TILE:
            self.amount(start + tile, 1)

    def missions(self) -> None:
        start = self.out.block(len(self.box.missions))
        for mission in self.position.missions:
            self.out.mark(start + place_of(mission, self.box.missions))

    def player(self, player: Player) -> None:
        out, rounds = self.out, player.discard_rounds
        out.number(player.markers / self.box.markers)
        out.number(len(player.hand) / (HAND + MOST_GAINED))
        start = out.block(ROUNDS)
        made = last = 0
        for when in rounds:  # They are in rising order.
            made, last = made + 1 if when == last else 1, when
            out.put(start + when - 1, made / MOST_GAINED)

    def dossier(self, steps: i64) -> None:
        player = self.position.players[self.out.clockwise(steps)]
        tiles, _, places = knowledge.deductions(self.position, player, self.viewer)
        start = self.out.block(self.tiles * len(WHEREABOUTS))
        first_row = DOSSIER_ROWS + (steps - 1) * len(WHEREABOUTS)
        for number, place in enumerate(places):
            where = place_of(place, WHEREABOUTS)
            self.count(start + where * self.tiles, first_row + where, tiles[number])

    def board(self, site: Location) -> None:
        out, count = self.out, site.count
        out.which(site.board, self.box.boards)
        out.flag(site.slot == self.position.open_slot)
        out.flag(count is not None)
        for place in range(MOST_REWARDS):
            out.seat(count.takers[place] if count is not None and place < len(count.takers) else NO_SEAT)

    def space(self, site: Location, space: int) -> None:
        position, out = self.position, self.out
        printed, spy, spot = site.board.spaces[space], site.spies[space], site.first_spot + space
        out.one_hot(i64(printed.corner + site.turns) % QUARTERS, QUARTERS)
        out.which(printed.peek, PEEKS)
        out.flag(placing.is_outer(site, space))
        out.flag(printed.face_up)
        if spy is None:
            out.block(self.presence_length)
        else:
            self.presence(spy.tile if out.sees(spy.seen_by) else None, spy.seen_by, spy.face_up)
        out.flag(spot == position.active)
        out.flag(position.phase is Phase.LURE and spot == position.target)
        if spy is None:
            out.block(self.standing_length)
        else:
            self.standing(site, spy)

    def standing(self, site: Location, spy: Spy) -> None:
        out = self.out
        out.seat(spy.owner)
        out.seat(spy.controller)
        out.flag(spy.shielded)
        out.flag(spy.seduced)
        self.symbols(spy.unused)
        known = out.sees(spy.seen_by)
        self.amount(out.block(1), strength.strength(self.position, site, spy) if known else 0)

    def rewards(self, site: Location) -> None:
        position, out = self.position, self.out
        plotted = (
            position.target if position.phase is Phase.PLOT and site.slot == position.open_slot else NOWHERE
        )
        for place in range(MOST_REWARDS):
            if place < len(site.rewards):
                reward = site.rewards[place]
                self.presence(
                    reward.tile if out.sees(reward.seen_by) else None, reward.openly, reward.face_up
                )
                out.flag(False)  # A reward never acts.
                out.flag(place == plotted)
            else:
                out.block(self.piece_length)

    def presence(self, tile: Tile | None, seen_by: int, face_up: bool) -> None:
        """What a character and a reward have in common. The tile is None if the viewer does not know it."""
        out = self.out
        if tile is None:
            out.block(self.tile_length)
        else:
            out.flag(True)
            self.amount(out.block(1), tile.strength)
            self.amount(out.block(1), tile.points)
            out.flag(tile.woman)
            out.one_hot(tile.flag, len(self.box.flags))
            self.symbols(tile.symbols)
        out.seats(seen_by)
        out.flag(True)
        out.flag(face_up)

    def symbols(self, symbols: i64) -> None:
        """The counters in a number of symbols are in the order of `SKILLS`."""
        place = self.out.block(SKILL_COUNT)
        while symbols:
            self.amount(place, symbols & COUNTER)
            symbols >>= COUNTER_BITS
            place += 1

    def pile(self) -> None:
        pile, out = self.position.pile, self.out
        size: i64 = len(pile)
        out.number(len(pile) / max(len(self.box.recruits), 1))
        top, bottom = out.block(KNOWN_ENDS * self.tiles), out.block(KNOWN_ENDS * self.tiles)
        unseen = out.block(self.tiles)
        height: i64 = 0
        for recruit in pile:
            tile: i64 = recruit.tile.number
            if not out.sees(recruit.seen_by):
                self.count(unseen, UNSEEN_ROW, tile)
            else:
                depth = size - 1 - height
                if depth < KNOWN_ENDS:
                    self.amount(top + depth * self.tiles + tile, 1)
                if height < KNOWN_ENDS:
                    self.amount(bottom + height * self.tiles + tile, 1)
            height += 1  # noqa: SIM113 - `enumerate` is slower once compiled.
        for site in self.position.sites:
            for reward in site.rewards:
                if not out.sees(reward.seen_by):
                    self.count(unseen, UNSEEN_ROW, reward.tile.number)
