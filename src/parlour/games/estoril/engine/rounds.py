"""The deal, and what happens between rounds."""

from typing import Any

from parlour.core.events import EVERYONE, NOBODY, Event, only
from parlour.core.state import NO_SEAT
from parlour.games.estoril.engine.box import HAND, MISSIONS, ROUNDS, Effect
from parlour.games.estoril.engine.grid import QUARTERS, SLOTS
from parlour.games.estoril.engine.knowledge import FINAL_SHOWING, note_gain, note_sighting
from parlour.games.estoril.engine.order import in_order
from parlour.games.estoril.engine.pieces import NOT_ROLLED, Player, Recruit, Site, Spy
from parlour.games.estoril.engine.position import Phase, Position


def deal(table: Position) -> None:
    """The same six characters each, a pile of recruits, four missions (E1), and a first player (E16)."""
    box = table.box
    for seat in range(box.players):
        table.players.append(Player(seat, box.starting.copy(), [], [], box.starting.copy(), [0] * HAND))
    table.pile = [Recruit(box.tiles[tile], NOBODY, NOBODY) for tile in box.recruits]
    table.chance.shuffle(table.pile)
    missions = box.missions.copy()
    table.chance.shuffle(missions)
    table.missions = missions[:MISSIONS]
    table.first = table.chance.below(box.players)


def start_round(table: Position) -> None:
    """Six boards, turned at random (E2), with rewards for as long as the pile lasts (E12)."""
    table.round += 1
    table.die = NOT_ROLLED
    boards = table.box.boards_in_play.copy()
    table.chance.shuffle(boards)
    table.sites = []
    for slot in range(SLOTS):
        empty: list[Spy | None] = [None] * len(boards[slot].spaces)
        table.sites.append(Site(boards[slot], slot, table.chance.below(QUARTERS), empty, []))
    for site in in_order(table):
        while table.pile and len(site.rewards) < site.board.rewards:
            reward = table.pile.pop()
            site.rewards.append(reward.turned_up() if site.board.effect is Effect.FACE_UP else reward)  # L3
    for player in table.players:
        player.markers = table.box.markers
    table.actor = table.first
    table.phase = Phase.PLACING
    if table.watched():
        tell_of_round(table)


def tell_of_round(table: Position) -> None:
    layout = [{"board": site.board.label, "rewards": len(site.rewards)} for site in in_order(table)]
    table.tell(Event("round", table.first, {"round": table.round, "boards": layout}))
    for site in in_order(table):
        for place, reward in enumerate(site.rewards):
            if reward.face_up:
                table.tell(
                    Event("reward", None, {"at": site.name_of_reward(place), "card": reward.tile.name})
                )
    table.reveal()
    table.pause()


def going_home(table: Position) -> list[dict[str, Any]]:
    """The tiles on the boards that go to a hand. By now they are all face up."""
    tiles: list[dict[str, Any]] = []
    for site in table.sites:
        assert site.count is not None
        for space, spy in enumerate(site.spies):
            if spy is not None:
                tiles.append({"at": site.name_of(space), "card": spy.tile.name, "to": spy.owner})
        for place, seat in enumerate(site.count.takers):
            if seat != NO_SEAT:
                tiles.append(
                    {"at": site.name_of_reward(place), "card": site.rewards[place].tile.name, "to": seat}
                )
    return tiles


def gather(table: Position) -> None:
    """Characters go home (E11, E23, E32), rewards to their winners, and the rest under the pile (E10, E16)."""
    for spy in table.borrowed:
        table.players[spy.owner].take(spy.tile.number)
    table.borrowed = []
    if table.watched():
        table.tell(Event("gather", None, {"round": table.round, "tiles": going_home(table)}))
    for site in in_order(table):
        for space, each in enumerate(site.spies):
            if each is not None:
                table.players[each.owner].take(each.tile.number)
                site.spies[space] = None
        assert site.count is not None
        for place, reward in enumerate(site.rewards):
            seat = site.count.takers[place]
            if seat == NO_SEAT:
                table.pile.insert(0, Recruit(reward.tile, EVERYONE, EVERYONE))
            else:
                table.players[seat].take(reward.tile.number)
                note_gain(table.players[seat], reward.tile.number, table.round)
        site.rewards = []
    table.phase = Phase.CLEARING
    table.pause()


def clear_up(table: Position) -> None:
    """Everyone discards down to six, from the first player on, after the last round too (E11, E12)."""
    players = table.box.players
    for step in range(players):
        player = table.players[(table.first + step) % players]
        if len(player.hand) > HAND:
            table.actor = player.seat
            table.phase = Phase.DISCARD
            return
    table.pause()
    if table.round < ROUNDS:
        table.first = (table.first + 1) % players  # E3
        start_round(table)
    else:
        show_hands(table)


def discard(table: Position, tile: int) -> None:
    player = table.players[table.actor]
    player.give_up(tile)
    player.discards = [*player.discards, tile]
    player.discard_rounds = [*player.discard_rounds, table.round]
    table.phase = Phase.CLEARING
    if table.watched():
        facts = {"left": len(player.hand) - HAND, "made": player.discard_rounds.count(table.round)}
        table.tell(
            Event("discard", player.seat, facts, {"card": table.box.tiles[tile].name}, only(player.seat))
        )


def show_hands(table: Position) -> None:
    for player in table.players:
        for tile in player.hand:
            note_sighting(player, tile, FINAL_SHOWING)
        if table.watched():
            table.tell(
                Event("hand", player.seat, {"cards": [table.box.tiles[tile].name for tile in player.hand]})
            )
    table.phase = Phase.OVER
    table.reveal()
