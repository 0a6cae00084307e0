"""The first half of a round: placing characters, turning #0, and peeking."""

from mypy_extensions import i64

from parlour.core.events import EVERYONE, Event, only, sees
from parlour.games.estoril.engine.box import NO_TILE, Effect, Reach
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
from parlour.games.estoril.engine.pieces import Site, Spy
from parlour.games.estoril.engine.position import Phase, Position


def find_placer(table: Position) -> None:
    """From `actor` on, the first with both a tile and a marker. Without one, placing is over (E5, E8)."""
    players = table.box.players
    for step in range(players):
        player = table.players[(table.actor + step) % players]
        if player.markers > 0 and len(player.hand) > 0:
            table.actor = player.seat
            table.phase = Phase.PICK
            return
    table.phase = Phase.ORDERING


def end_turn(table: Position) -> None:
    table.pause()
    table.active = NOWHERE
    table.actor = (table.actor + 1) % table.box.players
    table.phase = Phase.PLACING


def is_outer(site: Site, space: int) -> bool:
    return RIM >> site.cell_of(space) & 1 == 1 or site.board.effect is Effect.ALL_OUTER  # L5


def open_spots(table: Position, offset: int) -> list[int]:
    """Outer spaces, and inner ones beside the actor's characters (E6). Failing those, any free one (E8).

    Here and in the other lists of targets, `offset` is added to each, which makes it an action.
    """
    reached: i64 = RIM
    for site in table.sites:
        for space, spy in enumerate(site.spies):
            if spy is not None and spy.owner == table.actor:
                reached |= BESIDE[site.cell_of(space)]
    spots: list[int] = []
    for site in table.sites:
        all_outer = site.board.effect is Effect.ALL_OUTER
        for space, spy in enumerate(site.spies):
            if spy is None and (all_outer or reached >> i64(site.cell_of(space)) & 1):
                spots.append(offset + site.first_spot + space)
    return spots or [spot for site in table.sites for spot in free_spots(site, offset)]


def free_spots(site: Site, offset: int) -> list[int]:
    return [offset + site.first_spot + space for space, spy in enumerate(site.spies) if spy is None]


def pick(table: Position, tile: int) -> None:
    table.picked = tile
    table.phase = Phase.PLACE


def place(table: Position, spot: int) -> None:
    player, site, space = table.players[table.actor], table.site_at(spot), spot % MOST_SPACES
    may_turn = site.board.effect is Effect.TURNTABLE and len(free_spots(site, 0)) == len(site.spies)  # L0
    spy = site.spies[space] = Spy(table.box.tiles[table.picked], player.seat, False, only(player.seat))
    player.give_up(table.picked)
    player.markers -= 1
    table.picked = NO_TILE
    table.active = spot
    if site.board.spaces[space].face_up:
        turn_up(table, spy)
    if table.watched():
        facts = {"at": site.name_of(space), "face_up": spy.face_up}
        audience = EVERYONE if spy.face_up else only(player.seat)
        table.tell(Event("place", player.seat, facts, {"card": spy.tile.name}, audience))
    if may_turn:
        table.phase = Phase.TURN
    else:
        offer_peek(table)


def turn_board(table: Position, quarters: int) -> None:
    """Clockwise, with its tiles (L0)."""
    site = table.site_at(table.active)
    site.turns = (site.turns + quarters) % QUARTERS
    if table.watched():
        table.tell(Event("turn", table.actor, {"board": site.board.label, "quarters": quarters}))
    offer_peek(table)


def reach_of(table: Position, spot: int) -> Reach:
    return table.site_at(spot).board.spaces[spot % MOST_SPACES].peek


def slots_in_reach(table: Position) -> list[int]:
    reach, slot = reach_of(table, table.active), table.active // MOST_SPACES
    if reach is Reach.ANY:
        return ALL_SLOTS
    return HERE_OR_ADJACENT[slot] if reach is Reach.ADJACENT else [slot]


def peek_targets(table: Position, offset: int) -> list[int]:
    """Spots, and after them rewards (E7, E8). Only tiles that the actor is known to know are left out."""
    targets: list[int] = []
    for slot in slots_in_reach(table):
        site = table.sites[slot]
        for space, spy in enumerate(site.spies):
            if spy is not None and not sees(table.actor, spy.seen_by):
                targets.append(offset + site.first_spot + space)
        for place, reward in enumerate(site.rewards):
            if not sees(table.actor, reward.openly):
                targets.append(offset + SPOTS + slot * MOST_REWARDS + place)
    return targets


def name_of_peek_target(table: Position, target: int) -> str:
    if target < SPOTS:
        return table.name_of(target)
    return table.sites[(target - SPOTS) // MOST_REWARDS].name_of_reward(target % MOST_REWARDS)


def offer_peek(table: Position) -> None:
    if reach_of(table, table.active) is not Reach.NONE and peek_targets(table, 0):
        table.phase = Phase.PEEK
    else:
        end_turn(table)


def peek(table: Position, target: int) -> None:
    audience = only(table.actor)
    if target < SPOTS:
        spy = table.spy_at(target)
        spy.seen_by |= audience
        tile = spy.tile
    else:
        rewards, place = table.sites[(target - SPOTS) // MOST_REWARDS].rewards, target % MOST_REWARDS
        rewards[place] = rewards[place].shown_to(audience)
        tile = rewards[place].tile
    if table.watched():
        facts = {"at": name_of_peek_target(table, target)}
        table.tell(Event("peek", table.actor, facts, {"card": tile.name}, audience))
        table.reveal()
    end_turn(table)
