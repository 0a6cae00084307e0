"""A position as it is stored. Tiles, boards and missions are their rows' numbers in the pack.

A spot is four times its board's place in `boards`, plus its space from 0. -1 is no tile, spot or seat.
`placements` may be absent.
"""

from typing import Any

from parlour.core.events import audience_of, seats_in
from parlour.games.estoril.engine.box import MARKERS, Box, names_of, symbols_of
from parlour.games.estoril.engine.grid import MOST_REWARDS, MOST_SPACES, NOWHERE, SLOTS, SPOTS
from parlour.games.estoril.engine.pieces import Count, Location, Placement, Player, Recruit, Spy
from parlour.games.estoril.engine.position import Phase, Position


def save_spy(spy: Spy) -> dict[str, Any]:
    return {
        "tile": spy.tile.number,
        "owner": spy.owner,
        "controller": spy.controller,
        "face_up": spy.face_up,
        "seen_by": seats_in(spy.seen_by),
        "unused": names_of(spy.unused),
        "shielded": spy.shielded,
        "seduced": spy.seduced,
        "nationalism": spy.nationalism,
        "dice": [spy.first_die, spy.second_die],
    }


def load_spy(box: Box, stored: dict[str, Any]) -> Spy:
    spy = Spy(box.tiles[stored["tile"]], stored["owner"], stored["face_up"], audience_of(stored["seen_by"]))
    spy.controller = stored["controller"]
    spy.unused = symbols_of(stored["unused"])
    spy.shielded = stored["shielded"]
    spy.seduced = stored["seduced"]
    spy.nationalism = stored["nationalism"]
    spy.first_die, spy.second_die = stored["dice"]
    return spy


def save_recruit(recruit: Recruit) -> Any:
    """A recruit as it is stored. One that nobody has seen is only its number."""
    if not recruit.seen_by:
        return recruit.tile.number
    return {
        "tile": recruit.tile.number,
        "seen_by": seats_in(recruit.seen_by),
        "openly": seats_in(recruit.openly),
        "face_up": recruit.face_up,
    }


def load_recruit(box: Box, stored: Any) -> Recruit:
    if isinstance(stored, int):
        return Recruit(box.tiles[stored], 0, 0)
    seen_by, openly = audience_of(stored["seen_by"]), audience_of(stored["openly"])
    return Recruit(box.tiles[stored["tile"]], seen_by, openly, stored["face_up"])


def save_site(box: Box, site: Location) -> dict[str, Any]:
    count = site.count
    return {
        "board": box.boards.index(site.board),
        "turns": site.turns,
        "spaces": [None if spy is None else save_spy(spy) for spy in site.spies],
        "rewards": [save_recruit(reward) for reward in site.rewards],
        "count": None
        if count is None
        else {"ranking": count.ranking.copy(), "totals": count.totals.copy(), "takers": count.takers.copy()},
    }


def load_site(box: Box, slot: int, stored: dict[str, Any]) -> Location:
    spies = [None if spy is None else load_spy(box, spy) for spy in stored["spaces"]]
    rewards = [load_recruit(box, reward) for reward in stored["rewards"]]
    site = Location(box.boards[stored["board"]], slot, stored["turns"], spies, rewards)
    if len(spies) != len(site.board.spaces):
        raise ValueError("its boards are not this pack's")
    if count := stored["count"]:
        site.count = Count(list(count["ranking"]), list(count["totals"]), list(count["takers"]))
    return site


def save_player(player: Player) -> dict[str, Any]:
    discards = sorted(zip(player.discard_rounds, player.discards, strict=True))
    return {
        "markers": player.markers,
        "hand": player.hand.copy(),
        "discards": [[tile, when] for when, tile in discards],
        "last_seen": [[tile, when] for tile, when in zip(player.owned, player.last_seen, strict=True)],
    }


def load_player(seat: int, stored: dict[str, Any]) -> Player:
    discards, sightings = stored["discards"], stored["last_seen"]
    player = Player(
        seat,
        sorted(stored["hand"]),
        [pair[0] for pair in discards],
        [pair[1] for pair in discards],
        [pair[0] for pair in sightings],
        [pair[1] for pair in sightings],
    )
    player.markers = stored["markers"]
    return player


def save(position: Position) -> dict[str, Any]:
    box = position.box
    stored: dict[str, Any] = {
        "players": [save_player(player) for player in position.players],
        "boards": [save_site(box, site) for site in position.sites],
        "pile": [save_recruit(recruit) for recruit in position.pile],
        "missions": [box.missions.index(mission) for mission in position.missions],
        "borrowed": [save_spy(spy) for spy in position.borrowed],
        "removed": position.removed.copy(),
        "phase": position.phase.value,
        "round": position.round,
        "first": position.first,
        "actor": position.actor,
        "picked": position.picked,
        "die": position.die,
        "open": position.open_slot,
        "active": position.active,
        "target": position.target,
    }
    if position.placements:
        stored["placements"] = [[each.seat, each.spot, each.peek] for each in position.placements]
    return stored


def is_spot(position: Position, spot: int) -> bool:
    return 0 <= spot < SPOTS and spot % MOST_SPACES < len(position.site_at(spot).spies)


def could_be_made(position: Position, placement: Placement) -> bool:
    peek = placement.peek
    return (
        0 <= placement.seat < position.box.players
        and is_spot(position, placement.spot)
        and (peek == NOWHERE or is_spot(position, peek) or 0 <= peek - SPOTS < SLOTS * MOST_REWARDS)
    )


def load(position: Position, stored: dict[str, Any]) -> None:
    box = position.box
    position.players = [load_player(seat, player) for seat, player in enumerate(stored["players"])]
    position.sites = [load_site(box, slot, site) for slot, site in enumerate(stored["boards"])]
    position.pile = [load_recruit(box, recruit) for recruit in stored["pile"]]
    position.missions = [box.missions[mission] for mission in stored["missions"]]
    position.borrowed = [load_spy(box, spy) for spy in stored["borrowed"]]
    position.removed = list(stored["removed"])
    position.placements = [Placement(seat, spot, peek) for seat, spot, peek in stored.get("placements", [])]
    position.phase = Phase(stored["phase"])
    position.round = stored["round"]
    position.first = stored["first"]
    position.actor = stored["actor"]
    position.picked = stored["picked"]
    position.die = stored["die"]
    position.open_slot = stored["open"]
    position.active = stored["active"]
    position.target = stored["target"]
    if len(position.players) != box.players:
        raise ValueError(f"it is for {len(position.players)} players")
    if len(position.sites) != SLOTS:
        raise ValueError(f"it has {len(position.sites)} boards")
    if len(position.placements) > MARKERS or not all(
        could_be_made(position, each) for each in position.placements
    ):
        raise ValueError("its placements do not fit its boards")
    if sorted(tiles_in_play(position)) != sorted(tiles_in_box(box)):
        raise ValueError("its characters are not this pack's")


def tiles_in_box(box: Box) -> list[int]:
    return box.starting * box.players + box.recruits


def tiles_in_play(position: Position) -> list[int]:
    recruits = position.pile + [reward for site in position.sites for reward in site.rewards]
    return (
        [tile for player in position.players for tile in player.hand + player.discards]
        + [spy.tile.number for spy in position.spies() + position.borrowed]
        + [recruit.tile.number for recruit in recruits]
        + position.removed
    )
