"""Laying out a round, and clearing up after it."""

from typing import Any

from parlour.core.events import EVERYONE, Event, only
from parlour.core.state import NO_SEAT
from parlour.games.estoril.engine.box import HAND, ROUNDS
from parlour.games.estoril.engine.grid import QUARTERS, SLOTS
from parlour.games.estoril.engine.knowledge import FINAL_SHOWING, note_gain, note_sighting
from parlour.games.estoril.engine.order import in_order
from parlour.games.estoril.engine.pieces import NOT_ROLLED, Count, Location, Recruit, Spy
from parlour.games.estoril.engine.position import Phase, Position


def start_round(position: Position) -> None:
    """Six boards, turned at random (E2), with rewards for as long as the pile lasts (E12)."""
    position.round += 1
    position.die = NOT_ROLLED
    position.placements = []
    boards = position.box.boards_in_play.copy()
    position.chance.shuffle(boards)
    position.sites = []
    for slot in range(SLOTS):
        empty: list[Spy | None] = [None] * len(boards[slot].spaces)
        position.sites.append(Location(boards[slot], slot, position.chance.below(QUARTERS), empty, []))
    for site in in_order(position):
        while position.pile and len(site.rewards) < site.board.rewards:
            reward = position.pile.pop()
            site.rewards.append(reward.turned_up() if site.board.face_up else reward)  # L3
    for player in position.players:
        player.markers = position.box.markers
    position.actor = position.first
    position.phase = Phase.PLACING
    if position.watched():
        tell_of_round(position)


def tell_of_round(position: Position) -> None:
    layout = [{"board": site.board.label, "rewards": len(site.rewards)} for site in in_order(position)]
    position.tell(Event("round", position.first, {"round": position.round, "boards": layout}))
    for site in in_order(position):
        for place, reward in enumerate(site.rewards):
            if reward.face_up:
                position.tell(
                    Event("reward", None, {"at": site.name_of_reward(place), "card": reward.tile.name})
                )
    position.reveal()
    position.pause()


def going_home(position: Position) -> list[dict[str, Any]]:
    """The tiles on the boards that go to a hand. By now they are all face up."""
    tiles: list[dict[str, Any]] = []
    for site in position.sites:
        for space, spy in enumerate(site.spies):
            if spy is not None:
                tiles.append({"at": site.name_of(space), "card": spy.tile.name, "to": spy.owner})
        tiles.extend(rewards_won(site))
    return tiles


def rewards_won(site: Location) -> list[dict[str, Any]]:
    assert site.count is not None
    return [
        {"at": site.name_of_reward(place), "card": site.rewards[place].tile.name, "to": seat}
        for place, seat in enumerate(site.count.takers)
        if seat != NO_SEAT
    ]


def hand_out_rewards(position: Position, site: Location) -> None:
    """Moves a decided board's rewards to their winners' hands. Unclaimed ones stay on the board (E10)."""
    count = site.count
    assert count is not None
    unclaimed: list[Recruit] = []
    for place, reward in enumerate(site.rewards):
        seat = count.takers[place]
        if seat == NO_SEAT:
            unclaimed.append(reward)
        else:
            position.players[seat].take(reward.tile.number)
            note_gain(position.players[seat], reward.tile.number, position.round)
    site.rewards = unclaimed
    site.count = Count(count.ranking, count.totals, [NO_SEAT] * len(unclaimed))


def gather(position: Position) -> None:
    """Characters go home (E11, E23, E32), with any late rewards. Unclaimed ones go under the pile (E10, E16)."""
    for spy in position.borrowed:
        position.players[spy.owner].take(spy.tile.number)
    position.borrowed = []
    if position.watched():
        facts = {"round": position.round, "tiles": going_home(position), "early": position.box.early_rewards}
        position.tell(Event("gather", None, facts))
    for site in in_order(position):
        for space, each in enumerate(site.spies):
            if each is not None:
                position.players[each.owner].take(each.tile.number)
                site.spies[space] = None
        hand_out_rewards(position, site)
        for reward in site.rewards:
            position.pile.insert(0, Recruit(reward.tile, EVERYONE, EVERYONE))
        site.rewards = []
    position.phase = Phase.CLEARING
    position.pause()


def clear_up(position: Position) -> None:
    """Everyone discards down to six, from the first player on, after the last round too (E11, E12)."""
    players = position.box.players
    for step in range(players):
        player = position.players[(position.first + step) % players]
        if len(player.hand) > HAND:
            position.actor = player.seat
            position.phase = Phase.DISCARD
            return
    position.pause()
    if position.round < ROUNDS:
        position.first = (position.first + 1) % players  # E3
        start_round(position)
    else:
        show_hands(position)


def discard(position: Position, tile: int) -> None:
    player = position.players[position.actor]
    player.give_up(tile)
    player.discards = [*player.discards, tile]
    player.discard_rounds = [*player.discard_rounds, position.round]
    position.phase = Phase.CLEARING
    if position.watched():
        facts = {"left": len(player.hand) - HAND, "made": player.discard_rounds.count(position.round)}
        position.tell(
            Event("discard", player.seat, facts, {"card": position.box.tiles[tile].name}, only(player.seat))
        )


def show_hands(position: Position) -> None:
    for player in position.players:
        for tile in player.hand:
            note_sighting(player, tile, FINAL_SHOWING)
        if position.watched():
            position.tell(
                Event("hand", player.seat, {"cards": [position.box.tiles[tile].name for tile in player.hand]})
            )
    position.phase = Phase.OVER
    position.reveal()
