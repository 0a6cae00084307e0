"""What one viewer sees and knows. A tile that they do not know is None."""

from typing import Any

from parlour.core.events import REFEREE, SPECTATOR, seats_in, sees
from parlour.core.state import NO_SEAT
from parlour.games.estoril.engine import knowledge, order, placing, scoring, strength
from parlour.games.estoril.engine.box import (
    NO_CORNER,
    NO_TILE,
    NUMERALS,
    ROUNDS,
    Box,
    Mission,
    Reach,
    Tile,
    names_of,
    one_or_several,
)
from parlour.games.estoril.engine.grid import NOWHERE, QUARTERS
from parlour.games.estoril.engine.pieces import NOT_ROLLED, Count, Location, Player, Spy
from parlour.games.estoril.engine.position import Phase, Position


def tile_view(box: Box, tile: Tile) -> dict[str, Any]:
    return {
        "name": tile.name,
        "flag": box.flags[tile.flag],
        "strength": tile.strength,
        "points": tile.points,
        "skills": names_of(tile.symbols),
        "woman": tile.woman,
    }


def names(box: Box, tiles: list[int]) -> list[str]:
    return [box.tiles[tile].name for tile in tiles]


def spy_view(position: Position, site: Location, spy: Spy, viewer: int) -> dict[str, Any]:
    known = sees(viewer, spy.seen_by)
    return {
        "tile": tile_view(position.box, spy.tile) if known else None,
        "owner": spy.owner,
        "controller": spy.controller,
        "face_up": spy.face_up,
        "seen_by": seats_in(spy.seen_by),
        "shielded": spy.shielded,
        "seduced": spy.seduced,
        "unused": names_of(spy.unused),
        "strength": strength.strength(position, site, spy) if known else None,
        "terms": strength.reasons(position, site, spy) if known else None,
    }


def space_view(position: Position, site: Location, space: int, viewer: int) -> dict[str, Any]:
    printed, spy = site.board.spaces[space], site.spies[space]
    return {
        "at": site.name_of(space),
        "numeral": NUMERALS[space],
        "corner": (printed.corner + site.turns) % QUARTERS,
        "outer": placing.is_outer(site, space),
        "face_up": printed.face_up,
        "peek": None if printed.peek is Reach.NONE else printed.peek.value,
        "character": None if spy is None else spy_view(position, site, spy, viewer),
    }


def count_view(count: Count) -> dict[str, Any]:
    return {
        "ranking": count.ranking.copy(),
        "totals": count.totals.copy(),
        "takers": [None if seat == NO_SEAT else seat for seat in count.takers],
    }


def site_view(position: Position, site: Location, viewer: int) -> dict[str, Any]:
    board = site.board
    return {
        "number": board.label,
        "name": board.name,
        "effect": board.effect,
        "flag": one_or_several(board.favours),
        "turns": site.turns,
        "spaces": [space_view(position, site, space, viewer) for space in range(len(site.spies))],
        "reward_corner": None
        if board.reward_corner == NO_CORNER
        else (board.reward_corner + site.turns) % QUARTERS,
        "rewards": [
            {
                "at": site.name_of_reward(place),
                "tile": tile_view(position.box, reward.tile) if sees(viewer, reward.seen_by) else None,
                "face_up": reward.face_up,
                "seen_by": seats_in(reward.openly),
            }
            for place, reward in enumerate(site.rewards)
        ],
        "count": None if site.count is None else count_view(site.count),
    }


def player_view(position: Position, player: Player, viewer: int) -> dict[str, Any]:
    """`dossier` is what the viewer can deduce of the player's tiles; for their own, what a spectator can."""
    box = position.box
    own = viewer in (player.seat, REFEREE)
    hand_shown = own or position.phase is Phase.OVER
    deduced = knowledge.whereabouts(position, player, SPECTATOR if own else viewer)
    return {
        "markers": player.markers,
        "hand_size": len(player.hand),
        "hand": [tile_view(box, box.tiles[tile]) for tile in player.hand] if hand_shown else None,
        "discard_rounds": player.discard_rounds.copy(),
        "discards": names(box, sorted(player.discards)) if own else None,
        "borrowed": [
            {"name": spy.tile.name, "owner": spy.owner}
            for spy in position.borrowed
            if spy.controller == player.seat
        ],
        "dossier": [{"name": box.tiles[tile].name, "whereabouts": where.value} for tile, where in deduced],
    }


def mission_view(position: Position, mission: Mission, viewer: int) -> dict[str, Any]:
    """`measures` counts a player's hand and placed characters, for the players whose tiles are all known."""
    measures: list[int | None] = []
    for player in position.players:
        placed = [spy.tile.number for spy in position.spies() + position.borrowed if spy.owner == player.seat]
        known = viewer in (player.seat, REFEREE) or position.phase is Phase.OVER
        measures.append(
            scoring.measure(mission, player.hand + placed, len(player.discards)) if known else None
        )
    return {
        "name": mission.name,
        "most": mission.most,
        "of": one_or_several(mission.of),
        "points": mission.points,
        "measures": measures,
    }


def target_view(position: Position) -> str | None:
    if position.phase is Phase.PLOT:
        return position.open_site().name_of_reward(position.target)
    return position.name_of(position.target) if position.phase is Phase.LURE else None


def scores_view(position: Position) -> list[dict[str, Any]]:
    return [
        {
            "characters": each.characters,
            "discards": each.discards,
            "missions": each.missions,
            "total": each.total,
        }
        for each in scoring.scores(position)
    ]


def view(position: Position, viewer: int) -> dict[str, Any]:
    box, over = position.box, position.phase is Phase.OVER
    picked_shown = position.picked != NO_TILE and viewer in (position.actor, REFEREE)
    return {
        "phase": position.phase.value,
        "round": position.round,
        "rounds": ROUNDS,
        "first": position.first,
        "actor": None if over else position.actor,
        "players": [player_view(position, player, viewer) for player in position.players],
        "boards": [site_view(position, site, viewer) for site in position.sites],
        "order": [site.board.label for site in order.in_order(position)],
        "die": None if position.die == NOT_ROLLED else position.die,
        "open": None if position.open_slot == NOWHERE else position.open_site().board.label,
        "active": None if position.active == NOWHERE else position.name_of(position.active),
        "target": target_view(position),
        "picked": box.tiles[position.picked].name if picked_shown else None,
        "missions": [mission_view(position, mission, viewer) for mission in position.missions],
        "pile": [each.tile.name if sees(viewer, each.seen_by) else None for each in position.pile[::-1]],
        "unseen": names(box, knowledge.unseen_recruits(position, viewer)),
        "removed": names(box, position.removed),
        "scores": scores_view(position) if over else None,
        "winners": scoring.winners(position) if over else [],
    }
