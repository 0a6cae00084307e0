"""The first half of a round: placing characters, turning #0, and peeking."""

from mypy_extensions import i64

from parlour.core.events import EVERYONE, Event, only, sees
from parlour.games.estoril.engine.box import NO_TILE, Reach
from parlour.games.estoril.engine.grid import (
    ALL_SLOTS,
    BESIDE,
    HERE_OR_ADJACENT,
    MOST_REWARDS,
    MOST_SPACES,
    NOWHERE,
    QUARTERS,
    RIM,
    SPOTS,
)
from parlour.games.estoril.engine.knowledge import turn_up
from parlour.games.estoril.engine.pieces import Location, Placement, Spy
from parlour.games.estoril.engine.position import Phase, Position


def find_placer(position: Position) -> None:
    """Gives the turn to the next player with a tile and a marker, or else ends the placing (E5, E8)."""
    players = position.box.players
    for step in range(players):
        player = position.players[(position.actor + step) % players]
        if player.markers > 0 and len(player.hand) > 0:
            position.actor = player.seat
            position.phase = Phase.PICK
            return
    position.phase = Phase.ORDERING


def end_turn(position: Position) -> None:
    position.pause()
    position.active = NOWHERE
    position.actor = (position.actor + 1) % position.box.players
    position.phase = Phase.PLACING


def is_outer(site: Location, space: int) -> bool:
    return RIM >> site.cell_of(space) & 1 == 1 or site.board.all_outer  # L5


def open_spots(position: Position, offset: int) -> list[int]:
    """Outer spaces, and inner ones beside the actor's characters (E6). Failing those, any free one (E8).

    Here and in the other lists of targets, `offset` is added to each, which makes it an action.
    """
    reached: i64 = RIM
    for site in position.sites:
        for space, spy in enumerate(site.spies):
            if spy is not None and spy.owner == position.actor:
                reached |= BESIDE[site.cell_of(space)]
    spots: list[int] = []
    for site in position.sites:
        all_outer = site.board.all_outer
        for space, spy in enumerate(site.spies):
            if spy is None and (all_outer or reached >> i64(site.cell_of(space)) & 1):
                spots.append(offset + site.first_spot + space)
    return spots or [spot for site in position.sites for spot in free_spots(site, offset)]


def free_spots(site: Location, offset: int) -> list[int]:
    return [offset + site.first_spot + space for space, spy in enumerate(site.spies) if spy is None]


def pick(position: Position, tile: int) -> None:
    position.picked = tile
    position.phase = Phase.PLACE


def place(position: Position, spot: int) -> None:
    player, site, space = position.players[position.actor], position.site_at(spot), spot % MOST_SPACES
    may_turn = site.board.turntable and len(free_spots(site, 0)) == len(site.spies)  # L0
    spy = site.spies[space] = Spy(position.box.tiles[position.picked], player.seat, False, only(player.seat))
    player.give_up(position.picked)
    player.markers -= 1
    position.picked = NO_TILE
    position.active = spot
    position.placements.append(Placement(player.seat, spot, NOWHERE))
    if site.board.spaces[space].face_up:
        turn_up(position, spy)
    if position.watched():
        facts = {"at": site.name_of(space), "face_up": spy.face_up}
        audience = EVERYONE if spy.face_up else only(player.seat)
        position.tell(Event("place", player.seat, facts, {"card": spy.tile.name}, audience))
    if may_turn:
        position.phase = Phase.TURN
    else:
        offer_peek(position)


def turn_board(position: Position, quarters: int) -> None:
    """Turns a board clockwise, with its tiles (L0)."""
    site = position.site_at(position.active)
    site.turns = (site.turns + quarters) % QUARTERS
    if position.watched():
        position.tell(Event("turn", position.actor, {"board": site.board.label, "quarters": quarters}))
    offer_peek(position)


def reach_of(position: Position, spot: int) -> Reach:
    return position.site_at(spot).board.spaces[spot % MOST_SPACES].peek


def slots_in_reach(position: Position) -> list[int]:
    reach, slot = reach_of(position, position.active), position.active // MOST_SPACES
    if reach is Reach.ANY:
        return ALL_SLOTS
    return HERE_OR_ADJACENT[slot] if reach is Reach.ADJACENT else [slot]


def peek_targets(position: Position, offset: int) -> list[int]:
    """The spots and rewards that can be peeked at (E7, E8), less those that all know the actor has seen."""
    targets: list[int] = []
    for slot in slots_in_reach(position):
        site = position.sites[slot]
        for space, spy in enumerate(site.spies):
            if spy is not None and not sees(position.actor, spy.seen_by):
                targets.append(offset + site.first_spot + space)
        for place, reward in enumerate(site.rewards):
            if not sees(position.actor, reward.openly):
                targets.append(offset + SPOTS + slot * MOST_REWARDS + place)
    return targets


def name_of_peek_target(position: Position, target: int) -> str:
    if target < SPOTS:
        return position.name_of(target)
    return position.sites[(target - SPOTS) // MOST_REWARDS].name_of_reward(target % MOST_REWARDS)


def offer_peek(position: Position) -> None:
    if reach_of(position, position.active) is not Reach.NONE and peek_targets(position, 0):
        position.phase = Phase.PEEK
    else:
        end_turn(position)


def peek(position: Position, target: int) -> None:
    audience = only(position.actor)
    if target < SPOTS:
        spy = position.spy_at(target)
        spy.seen_by |= audience
        tile = spy.tile
    else:
        rewards, place = position.sites[(target - SPOTS) // MOST_REWARDS].rewards, target % MOST_REWARDS
        rewards[place] = rewards[place].shown_to(audience)
        tile = rewards[place].tile
    if position.placements:  # A snapshot may have none.
        position.placements[-1] = Placement(position.actor, position.active, target)
    if position.watched():
        facts = {"at": name_of_peek_target(position, target)}
        position.tell(Event("peek", position.actor, facts, {"card": tile.name}, audience))
        position.reveal()
    end_turn(position)
